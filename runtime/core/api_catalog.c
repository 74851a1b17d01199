/* The part of reflection that only editors and bindings use: docs, tags, slots, bounds, constants and events. */
#include "lol_host.h"

const char *lol_game_doc(const lol_game *game, const char *class_name, const char *member) {
  if (!game) {
    return NULL;
  }
  const char *doc = lol_find_label(game->docs, game->doc_count, class_name ? class_name : "", member ? member : "");
  for (const lol_class *above = member ? lol_class_named(game, class_name) : NULL; above && !doc;
       above = lol_parent_of(game, above)) {
    doc = lol_find_label(game->docs, game->doc_count, above->name, member);
  }
  return doc;
}

const char *lol_game_enum(const lol_game *game, size_t index) {
  return game && index < game->enum_count ? game->enums[index].name : NULL;
}

const char *lol_game_tag(const lol_game *game, const char *class_name, size_t index) {
  const lol_class *class_of = lol_class_named(game, class_name);
  for (uint32_t i = 0; game && (class_of || !class_name) && i < game->tag_count; i++) {
    if ((!class_of || lol_has_tag(&(lol_object){.class_id = class_of->id}, &game->tags[i])) && index-- == 0) {
      return game->tags[i].name;
    }
  }
  return NULL;
}

/* The slots that an item takes, where one that it takes twice is there twice. 0 past the last. */
static uint32_t slot_taken(const lol_class *class_of, size_t index) {
  if (index == 0) {
    return class_of->slot;
  }
  const lol_class_extras *extras = class_of->extras;
  return extras && index <= extras->more_slot_count ? extras->more_slots[index - 1] : 0;
}

static uint32_t times_taken(const lol_class *class_of, uint32_t slot, size_t before) {
  uint32_t times = 0;
  for (size_t i = 0; i < before && slot_taken(class_of, i); i++) {
    times += slot_taken(class_of, i) == slot;
  }
  return times;
}

static lol_slot_info slot_at(const lol_game *game, const lol_class *class_of, size_t index) {
  if (index < class_of->capacity_count) {
    lol_capacity capacity = class_of->capacities[index];
    return (lol_slot_info){game->slots[capacity.slot - 1], capacity.count, false};
  }
  index -= class_of->capacity_count;
  for (size_t i = 0; slot_taken(class_of, i); i++) {
    uint32_t slot = slot_taken(class_of, i);
    if (times_taken(class_of, slot, i) == 0 && index-- == 0) {
      return (lol_slot_info){game->slots[slot - 1], times_taken(class_of, slot, SIZE_MAX), true};
    }
  }
  return (lol_slot_info){0};
}

bool lol_game_slot(const lol_game *game, const char *class_name, size_t index, lol_slot_info *info) {
  const lol_class *class_of = lol_class_named(game, class_name);
  lol_slot_info found = class_of ? slot_at(game, class_of, index) : (lol_slot_info){0};
  if (info) {
    *info = found;
  }
  return found.name != NULL;
}

const char *lol_game_host_rule(const lol_game *game, size_t index) {
  for (uint32_t id = game ? game->first_rule : 0; game && id < game->member_count; id++) {
    if (game->members[id].is_host && index-- == 0) {
      return game->members[id].name;
    }
  }
  return NULL;
}

const char *lol_game_event(const lol_game *game, size_t index) {
  return game && index < game->event_count ? game->events[index].name : NULL;
}

bool lol_game_event_key(const lol_game *game, const char *event, size_t index, lol_parameter_info *info) {
  lol_parameter_info found = {0};
  for (uint32_t i = 0; game && event && i < game->event_count; i++) {
    if (strcmp(game->events[i].name, event) == 0 && index < game->events[i].key_count) {
      const lol_parameter *key = &game->events[i].keys[index];
      found = (lol_parameter_info){key->name, lol_type_describe(game, key->type), !key->optional};
    }
  }
  if (info) {
    *info = found;
  }
  return found.name != NULL;
}

const char *lol_game_constant(const lol_game *game, size_t index) {
  return game && index < game->constant_count ? game->constants[index].name : NULL;
}

static lol_value read_constant(lol_world *world, const char *name) {
  const lol_game *game = world->game;
  for (uint32_t i = 0; i < game->constant_count; i++) {
    if (strcmp(game->constants[i].name, name) == 0) {
      return lol_export(world, game->constants[i].type, game->constants[i].value);
    }
  }
  lol_fail(world, LOL_ERROR_USAGE, "%s has no constant '%s'", game->name, name);
  return (lol_value){0};
}

lol_status lol_world_constant(lol_world *world, const char *name, lol_value *value) {
  lol_host_call call;
  bool begun = lol_host_call_begin(&call, world, LOL_READS) && lol_expect_pointer(world, name, "the constant's name");
  lol_value found = begun ? read_constant(world, name) : (lol_value){0};
  if (value) {
    *value = found;
  }
  return lol_host_call_end(&call);
}

/* The bounds are what the least and the greatest number would be clamped to. */
static void read_bounds(lol_world *world, lol_object *object, const char *name, lol_cell *bounds) {
  const lol_class *class_of = lol_class_of(world, object);
  const lol_member *field = lol_member_named(world->game, class_of, name);
  if (!field || field->kind != LOL_FIELD || field->type->kind != LOL_NUMBER) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no number field '%s'", class_of->name, name);
    return;
  }
  for (size_t i = 0; i < 2 && field->bound.run && !world->failed; i++) {
    bounds[i] = LOL_RUN(world, field->bound, object, &bounds[i], NULL);
  }
}

lol_status lol_object_bounds(lol_world *world, lol_handle object, const char *field, lol_number *min, lol_number *max) {
  lol_host_call call;
  lol_cell bounds[] = {{.number = INT64_MIN}, {.number = INT64_MAX}};
  lol_object *found = lol_host_call_begin(&call, world, LOL_READS) ? lol_handle_require(world, object) : NULL;
  if (found && lol_expect_pointer(world, field, "the field's name")) {
    read_bounds(world, found, field, bounds);
  }
  lol_status status = lol_host_call_end(&call);
  if (min) {
    *min = status == LOL_OK ? bounds[0].number : 0;
  }
  if (max) {
    *max = status == LOL_OK ? bounds[1].number : 0;
  }
  return status;
}
