/* Reads the objects and roots of a save into a new world, which replaces the host's only once all is well. */
#include "lol_holding.h"
#include "snapshot_input.h"

/* Where a value is going: a field, or a root. */
typedef struct target {
  const char *holder, *name; /* for messages */
  bool fits;                 /* while it does, the value is built; else it is only passed over */
} target;

static lol_cell read_enum_value(lol_reader *in, const lol_saved_enum *saved, target *to) {
  size_t index = lol_read_index(in, saved->count);
  if (!to->fits || in->world->failed) {
    return (lol_cell){0};
  }
  const lol_enum *current = saved->current;
  const char *name = saved->values[index];
  bool unmoved = index < current->count && strcmp(current->values[index], name) == 0;
  size_t position = unmoved ? index : lol_enum_position(current, name);
  if (position == current->count) {
    lol_misfit(in, "%s has no value '%s', which %s.%s holds", saved->name, name, to->holder, to->name);
    to->fits = false;
  }
  return (lol_cell){.number = (lol_number)position};
}

static lol_object *read_object_number(lol_reader *in) {
  size_t number = lol_read_index(in, in->object_count + 1);
  return number > 0 ? in->objects[number - 1].object : NULL;
}

static lol_cell read_reference(lol_reader *in, uint32_t class_id, const target *to) {
  const lol_object *object = read_object_number(in);
  if (object && to->fits && !lol_object_fits(in->world, object, class_id)) {
    lol_misfit(in, "%s.%s cannot refer to %s", to->holder, to->name, lol_class_of(in->world, object)->name);
    object = NULL;
  }
  return (lol_cell){.ref = lol_ref_of(object)};
}

static lol_cell read_class_value(lol_reader *in, const lol_type *current, target *to) {
  const char *name = lol_read_text(in);
  if (!to->fits || !*name) {
    return (lol_cell){0};
  }
  const lol_class *class_of = lol_present_class(in->world->game, name, &(uint32_t){0});
  if (!class_of) {
    lol_misfit(in, "there is no class '%s', which %s.%s holds", name, to->holder, to->name);
  } else if (class_of->traits & LOL_ABSTRACT) {
    lol_misfit(in, "the class '%s', which %s.%s holds, is abstract", name, to->holder, to->name);
  } else if (!lol_class_fits(in->world, class_of->id, current->class_id)) {
    lol_misfit(in, "%s.%s cannot hold the class '%s'", to->holder, to->name, name);
  } else {
    return (lol_cell){.number = lol_class_value(class_of->id)};
  }
  to->fits = false;
  return (lol_cell){0};
}

static const lol_block *read_list(lol_reader *in, lol_saved_type element, const lol_type *current, size_t count,
                                  target *to);

/* A patch may have put the values of an enum in another order, so the keys are sorted again. */
static const lol_block *read_map(lol_reader *in, lol_saved_type saved, const lol_type *current, target *to) {
  size_t count = lol_read_count(in);
  const lol_block *keys = read_list(in, saved.parts[LOL_MAP_KEYS], current ? current->key : NULL, count, to);
  const lol_block *values = read_list(in, saved.parts[LOL_MAP_VALUES], current ? current->element : NULL, count, to);
  return to->fits ? lol_map_sort(in->world, current, keys, values, LOL_ERROR_SNAPSHOT) : NULL;
}

static lol_cell read_leaf(lol_reader *in, lol_saved_type saved, const lol_type *current, target *to) {
  lol_cell cell = {0};
  if (saved.kind == LOL_NUMBER) {
    cell.number = lol_read_signed(in);
    if (to->fits && current->whole && cell.number % LOL_ONE != 0) {
      lol_misfit(in, "%s.%s must be whole", to->holder, to->name);
      to->fits = false;
    }
  } else if (saved.kind == LOL_BOOL) {
    cell.number = (lol_number)lol_read_index(in, 2);
  } else if (saved.kind == LOL_TEXT) {
    const char *text = lol_read_text(in);
    cell.block = to->fits ? lol_text_new(in->world, text, strlen(text)) : NULL;
  } else if (saved.kind == LOL_ENUM) {
    cell = read_enum_value(in, saved.enumeration, to);
  } else if (saved.kind == LOL_OBJECT) {
    cell = read_reference(in, to->fits ? current->class_id : LOL_NO_CLASS, to);
  } else if (saved.kind == LOL_CLASS) {
    cell = read_class_value(in, current, to);
  } else if (saved.kind == LOL_MAP) {
    cell.block = read_map(in, saved, current, to);
  } else {
    lol_fail_damaged(in->world, "a value has no type");
  }
  return cell;
}

/* While `to` fits, `current` has the depth and the kind of `saved`. A block comes back as a temporary. */
static lol_cell read_value(lol_reader *in, lol_saved_type saved, const lol_type *current, target *to) {
  if (saved.depth == 0) {
    return read_leaf(in, saved, current, to);
  }
  saved.depth--;
  return (lol_cell){.block = read_list(in, saved, to->fits ? current->element : NULL, lol_read_count(in), to)};
}

static const lol_block *read_list(lol_reader *in, lol_saved_type element, const lol_type *current, size_t count,
                                  target *to) {
  lol_block *list = to->fits && count > 0 ? lol_list_new(in->world, lol_shape_of(current), count) : NULL;
  size_t mark = in->world->temporaries.count;
  for (size_t i = 0; i < count && !in->world->failed; i++) {
    lol_cell member = read_value(in, element, current, to);
    if (list && to->fits) {
      lol_list_push(list, member);
    }
    lol_sweep(in->world, mark);
  }
  return list;
}

/* The object gets letters of its own the first time that it differs from the rest of its class. */
static void take_default(lol_reader *in, lol_saved_object *saved, uint32_t index) {
  const lol_class *class_of = saved->saved_class->current;
  lol_need_default(in, class_of, index);
  if (saved->given == saved->saved_class->given) {
    char *own = lol_temporary_array(in->world, class_of->field_count, 1);
    if (!own) {
      return;
    }
    saved->given = memcpy(own, saved->given, class_of->field_count);
  }
  saved->given[index] = LOL_DEFAULTED;
}

static void read_field(lol_reader *in, lol_saved_object *saved, const lol_saved_field *field) {
  const lol_member *member = field->current;
  target to = {saved->saved_class->name, field->name, member != NULL};
  in->subject = (lol_loss){.id = saved->id, .class_name = to.holder, .name = to.name};
  size_t mark = in->world->temporaries.count;
  lol_cell cell = read_value(in, field->type, member ? member->type : NULL, &to);
  if (member && to.fits && !in->world->failed) {
    lol_fields(saved->saved_class->current, saved->object)[member->index] = cell;
    lol_block_retain(lol_shape_of(member->type) == 'b' ? cell.block : NULL);
  }
  lol_sweep(in->world, mark);
  if (member && !to.fits) {
    take_default(in, saved, member->index);
  }
}

/* An item with nowhere to go is marked, to be destroyed once all the links are known to be sound. */
static void read_held_item(lol_reader *in, lol_object *holder) {
  lol_world *world = in->world;
  lol_object *item = read_object_number(in);
  if (!item) {
    return;
  }
  in->subject = (lol_loss){.id = item->id, .class_name = lol_class_of(world, item)->name};
  const lol_class *class_of = holder ? lol_class_of(world, holder) : NULL;
  if ((item->flags & LOL_DYING) || (lol_is_item(world, item) && lol_as_item(item)->holder)) {
    lol_fail_damaged(world, "an item is in two places");
  } else if (class_of && (class_of->traits & LOL_HOLDER) && lol_object_fits(world, item, class_of->holds)) {
    lol_link(world, holder, item);
  } else {
    item->flags |= LOL_DYING;
    if (class_of) {
      lol_misfit(in, "%s cannot hold %s", class_of->name, lol_class_of(world, item)->name);
    } else {
      lol_misfit(in, "what held it is gone");
    }
  }
}

static lol_timer read_timer(lol_reader *in, size_t flags) {
  lol_timer timer = {.expires = flags & LOL_SAVED_EXPIRES, .ticks = flags & LOL_SAVED_TICKS};
  if (timer.expires) {
    timer.expires_at = lol_read_signed(in);
  }
  if (timer.ticks) {
    timer.ticks_at = lol_read_signed(in);
    timer.period = lol_read_signed(in);
  }
  lol_number now = in->world->now;
  if ((timer.expires && timer.expires_at < now) || (timer.ticks && (timer.ticks_at < now || timer.period <= 0))) {
    lol_fail_damaged(in->world, "a timer is in the past");
  }
  return timer;
}

/* That of a trigger which a patch has removed is forgotten, as a removed timer is. */
static void read_cooldown(lol_reader *in, const lol_object *object) {
  const char *name = lol_read_text(in);
  lol_number ends = lol_read_signed(in);
  const lol_class *class_of = object ? lol_class_of(in->world, object) : NULL;
  if (ends <= in->world->now) {
    lol_fail_damaged(in->world, "a cooldown is in the past");
  }
  for (uint32_t i = 0; class_of && i < lol_cooldown_count(class_of); i++) {
    if (strcmp(class_of->extras->cooldowns[i], name) == 0) {
      lol_cooldowns(class_of, object)[i].number = ends;
    }
  }
}

static void read_object_body(lol_reader *in, lol_saved_object *saved) {
  size_t flags = lol_read_index(in, in->format == LOL_FIRST_SAVE_FORMAT ? LOL_SAVED_COOLING : LOL_SAVED_FLAGS + 1);
  if (saved->object && (flags & LOL_SAVED_KEPT)) {
    saved->object->flags |= LOL_KEPT;
  }
  saved->equipped_at = lol_read_unsigned(in);
  if (saved->equipped_at > in->world->equippings) {
    lol_fail_damaged(in->world, "an item was equipped in the future");
  }
  saved->timer = read_timer(in, flags);
  for (size_t left = flags & LOL_SAVED_COOLING ? lol_read_count(in) : 0; left > 0 && !in->world->failed; left--) {
    read_cooldown(in, saved->object);
  }
  for (size_t left = lol_read_count(in); left > 0 && !in->world->failed; left--) {
    read_held_item(in, saved->object);
  }
  for (size_t i = 0; i < saved->saved_class->field_count && !in->world->failed; i++) {
    read_field(in, saved, &saved->saved_class->fields[i]);
  }
}

/* The table is left out of the memory limit, or a world that is near the limit could be saved but never loaded. */
static void make_object_table(lol_reader *in, size_t count) {
  size_t *limit = &in->world->options.max_memory;
  size_t size = count < SIZE_MAX / sizeof(lol_saved_object) ? count * sizeof(lol_saved_object) : SIZE_MAX;
  if (size <= *limit) {
    *limit = *limit < SIZE_MAX - size ? *limit + size : SIZE_MAX;
  }
  in->objects = count > 0 ? lol_allocate(in->world, size) : NULL;
  in->object_count = in->objects ? count : 0;
}

/* Makes every object before any is filled in, since references run both ways. */
static void read_object_heads(lol_reader *in) {
  lol_world *world = in->world;
  uint64_t next_id = world->next_id;
  uint64_t last_id = 0;
  make_object_table(in, lol_read_count(in));
  for (size_t i = 0; i < in->object_count && !world->failed; i++) {
    uint64_t id = lol_read_unsigned(in);
    size_t index = lol_read_index(in, in->class_count);
    if (id <= last_id || id >= next_id) {
      lol_fail_damaged(world, "the ids are out of order");
    }
    if (!world->failed) {
      const lol_saved_class *saved = &in->classes[index];
      world->next_id = last_id = id;
      in->objects[i] = (lol_saved_object){.object = saved->current ? lol_new(world, saved->current) : NULL,
                                          .saved_class = saved,
                                          .id = id,
                                          .given = saved->given};
      if (!saved->current) {
        in->subject = (lol_loss){.id = id, .class_name = saved->name};
        lol_misfit(in, saved->is_abstract ? "the class '%s' is abstract" : "there is no class '%s'", saved->name);
      }
    }
  }
  world->next_id = next_id;
}

static uint32_t read_bound(lol_reader *in, target *to) {
  size_t bound = lol_read_index(in, LOL_SAVED_CLASS + 1);
  if (bound != LOL_SAVED_CLASS) {
    return bound == LOL_SAVED_NONE ? LOL_NO_CLASS : LOL_ANY_OBJECT;
  }
  const char *name = lol_read_text(in);
  const lol_class *class_of = lol_present_class(in->world->game, name, &(uint32_t){0});
  if (!class_of) {
    lol_misfit(in, "there is no class '%s'", name);
    to->fits = false;
  }
  return class_of ? class_of->id : LOL_NO_CLASS;
}

/* The type of a root as the game has it now. It reads a bound for each object or class in the type. */
static const lol_type *read_root_type(lol_reader *in, lol_saved_type saved, target *to) {
  lol_type type = {.kind = saved.kind};
  if (saved.depth > 0) {
    saved.depth--;
    type = (lol_type){.kind = LOL_LIST, .element = read_root_type(in, saved, to)};
  } else if (saved.kind == LOL_MAP) {
    type.key = read_root_type(in, saved.parts[LOL_MAP_KEYS], to);
    type.element = read_root_type(in, saved.parts[LOL_MAP_VALUES], to);
  } else if (saved.kind == LOL_OBJECT || saved.kind == LOL_CLASS) {
    type.class_id = read_bound(in, to);
  } else if (saved.kind == LOL_ENUM && saved.enumeration->current) {
    type.enumeration = saved.enumeration->current;
  } else if (saved.kind == LOL_ENUM) {
    lol_misfit(in, "there is no enum '%s'", saved.enumeration->name);
    to->fits = false;
  }
  return type.kind ? lol_keep_type(in->world, &type) : NULL;
}

/* Gives its name, which must come after `previous`. */
static const char *read_root(lol_reader *in, const char *previous) {
  target to = {"root", lol_read_text(in), true};
  in->subject = (lol_loss){.name = to.name};
  if (previous && strcmp(previous, to.name) >= 0) {
    lol_fail_damaged(in->world, "the roots are out of order");
  }
  lol_saved_type saved = lol_read_type(in);
  const lol_type *type = read_root_type(in, saved, &to);
  to.fits = to.fits && type;
  lol_cell value = read_value(in, saved, type, &to);
  if (to.fits && !in->world->failed) {
    lol_root_put(in->world, &(lol_datum){to.name, type, value});
  }
  return to.name;
}

/* Gives the fingerprint of the spec that was saved. */
static uint64_t read_head(lol_reader *in) {
  lol_world *world = in->world;
  const char *game = lol_read_text(in);
  if (strcmp(game, world->game->name) != 0) {
    lol_fail(world, LOL_ERROR_SNAPSHOT, "this is a save of %s, not of %s", game, world->game->name);
  }
  uint64_t fingerprint = lol_read_unsigned(in);
  world->now = lol_read_signed(in);
  world->random = lol_read_unsigned(in);
  world->next_id = lol_read_unsigned(in);
  world->equippings = lol_read_unsigned(in);
  if (world->now < 0 || world->next_id == 0 || world->next_id > INT64_MAX || world->equippings > INT64_MAX) {
    lol_fail_damaged(world, "the clock or a counter is out of range");
  }
  return fingerprint;
}

/* Those that were themselves refused have been noted; what was inside them has gone too. */
static void note_lost_contents(lol_reader *in) {
  for (size_t i = 0; i < in->object_count && !in->world->failed; i++) {
    const lol_object *object = in->objects[i].object;
    if (object && (object->flags & (LOL_DEAD | LOL_DYING)) == LOL_DEAD && in->mode == LOL_LOAD_DROP) {
      in->subject = (lol_loss){.id = object->id, .class_name = in->objects[i].saved_class->name};
      lol_misfit(in, "what held it is gone");
    }
  }
}

static void read_state(lol_reader *in) {
  lol_world *world = in->world;
  uint64_t fingerprint = read_head(in);
  lol_read_names(in);
  read_object_heads(in);
  for (size_t i = 0; i < in->object_count && !world->failed; i++) {
    read_object_body(in, &in->objects[i]);
  }
  const char *root = NULL;
  for (size_t left = lol_read_count(in); left > 0 && !world->failed; left--) {
    root = read_root(in, root);
  }
  if (in->at != in->end) {
    lol_fail_damaged(world, "it goes on past its end");
  }
  if (!world->failed) {
    lol_restore_objects(world, in->objects, in->object_count, fingerprint != world->game->fingerprint);
    note_lost_contents(in);
  }
}

lol_world *lol_start_load(lol_world *world, const lol_game *game) {
  /* A default may print or emit, but nothing has happened in the host's world yet. */
  lol_options options = world->options;
  options.on_print = NULL;
  options.on_event = NULL;
  lol_world *loaded = lol_world_create(game, &options);
  if (!loaded) {
    lol_fail(world, LOL_ERROR_MEMORY, "out of memory");
    return NULL;
  }
  lol_scope_open(loaded, &(lol_scope){0});
  lol_lift_step_limit(loaded);
  return loaded;
}

void lol_read_state(lol_world *loaded, const unsigned char *bytes, size_t size, lol_load_mode mode) {
  lol_reader in = {.world = loaded, .mode = mode};
  lol_read_envelope(&in, bytes, size);
  if (!loaded->failed) {
    read_state(&in);
  }
  lol_deallocate(loaded, in.objects, in.object_count * sizeof(lol_saved_object));
}

bool lol_finish_load(lol_world *world, lol_world *loaded) {
  if (loaded->failed && !world->failed) {
    lol_fail(world, loaded->status, "%s", loaded->message);
    world->refusal.reason = loaded->refusal.reason;
    /* The places are those of the loaded game's files, which the world cannot name if that is another. */
    for (uint32_t i = 0; i < loaded->chain_length && loaded->game == world->game; i++) {
      lol_blame(world, loaded->chain[i]);
    }
  }
  if (world->failed) {
    return false;
  }
  lol_scope_commit(loaded, &(lol_scope){0});
  lol_sweep(loaded, 0);
  lol_plan_collection(loaded);
  return true;
}

void lol_read_save(lol_world *world, const unsigned char *bytes, size_t size, lol_load_mode mode) {
  lol_world *loaded = lol_start_load(world, world->game);
  if (!loaded) {
    return;
  }
  lol_read_state(loaded, bytes, size, mode);
  if (lol_finish_load(world, loaded)) {
    lol_copy_state(world, loaded);
  }
  if (!world->failed) {
    lol_take_losses(world, loaded);
  }
  lol_world_destroy(loaded);
}

lol_status lol_world_load(lol_world *world, const void *save, size_t size, lol_load_mode mode) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES_FOR_GOOD) && lol_expect_pointer(world, save, "the save")) {
    lol_read_save(world, save, size, mode);
  }
  return lol_host_call_end(&call);
}
