/* The public calls on holders and items. */
#include "lol_host.h"

static lol_object *open_with_trait(lol_world *world, lol_handle handle, uint32_t trait, const char *otherwise) {
  lol_object *object = lol_handle_require(world, handle);
  if (object && !(lol_class_of(world, object)->traits & trait)) {
    lol_fail(world, LOL_ERROR_USAGE, "%s %s", lol_class_of(world, object)->name, otherwise);
    return NULL;
  }
  return object;
}

static lol_object *open_holder(lol_world *world, lol_handle holder) {
  return open_with_trait(world, holder, LOL_HOLDER, "holds no items");
}

static lol_object *open_item(lol_world *world, lol_handle item) {
  return open_with_trait(world, item, LOL_ITEM, "is not an item");
}

static lol_object *open_timed(lol_world *world, lol_handle object) {
  return open_with_trait(world, object, LOL_ITEM | LOL_TIMED, "is not an item");
}

/* An item that the holder, which may be NULL after a failure, is able to hold. */
static lol_object *open_holdable(lol_world *world, const lol_object *holder, lol_handle item) {
  lol_object *object = holder ? lol_handle_require(world, item) : NULL;
  if (object && !lol_object_fits(world, object, lol_class_of(world, holder)->holds)) {
    const lol_class *class_of = lol_class_of(world, holder);
    lol_fail(world, LOL_ERROR_USAGE, "%s holds %s, not %s", class_of->name, world->classes[class_of->holds].name,
             lol_class_of(world, object)->name);
    return NULL;
  }
  return object;
}

static lol_status move_item(lol_world *world, lol_handle holder, lol_handle item,
                            void (*move)(lol_world *, lol_object *, lol_object *)) {
  lol_host_call call;
  lol_object *self = lol_host_call_begin(&call, world, LOL_CHANGES) ? open_holder(world, holder) : NULL;
  lol_object *moved = open_holdable(world, self, item);
  if (moved) {
    move(world, self, moved);
  }
  return lol_host_call_end(&call);
}

lol_status lol_holder_equip(lol_world *world, lol_handle holder, lol_handle item) {
  return move_item(world, holder, item, lol_equip);
}

lol_status lol_holder_unequip(lol_world *world, lol_handle holder, lol_handle item) {
  return move_item(world, holder, item, lol_unequip);
}

lol_status lol_holder_replace(lol_world *world, lol_handle holder, lol_handle old_item, lol_handle new_item) {
  lol_host_call call;
  lol_object *self = lol_host_call_begin(&call, world, LOL_CHANGES) ? open_holder(world, holder) : NULL;
  lol_object *leaving = open_holdable(world, self, old_item);
  lol_object *coming = open_holdable(world, self, new_item);
  if (leaving && coming) {
    lol_replace(world, self, leaving, coming);
  }
  return lol_host_call_end(&call);
}

static lol_status list_held(lol_world *world, lol_handle holder, lol_list *items,
                            const lol_block *(*gather)(lol_world *, const lol_object *)) {
  lol_host_call call;
  const lol_object *self = lol_host_call_begin(&call, world, LOL_READS) ? open_holder(world, holder) : NULL;
  const lol_block *list = self ? gather(world, self) : NULL;
  if (items) {
    *items = lol_export_objects(world, list);
  }
  return lol_host_call_end(&call);
}

lol_status lol_holder_items(lol_world *world, lol_handle holder, lol_list *items) {
  return list_held(world, holder, items, lol_items_of);
}

lol_status lol_holder_equipped(lol_world *world, lol_handle holder, lol_list *items) {
  return list_held(world, holder, items, lol_equipped_of);
}

lol_status lol_item_owner(lol_world *world, lol_handle item, lol_handle *owner) {
  lol_host_call call;
  const lol_object *self = lol_host_call_begin(&call, world, LOL_READS) ? open_item(world, item) : NULL;
  if (owner) {
    *owner = lol_handle_of(world, self ? lol_as_item(self)->owner : NULL);
  }
  return lol_host_call_end(&call);
}

lol_status lol_item_remaining(lol_world *world, lol_handle item, lol_number *seconds) {
  lol_host_call call;
  const lol_object *self = lol_host_call_begin(&call, world, LOL_READS) ? open_timed(world, item) : NULL;
  if (seconds) {
    *seconds = self ? lol_remaining(world, self) : 0;
  }
  return lol_host_call_end(&call);
}

lol_status lol_item_set_remaining(lol_world *world, lol_handle item, lol_number seconds) {
  lol_host_call call;
  lol_object *self = lol_host_call_begin(&call, world, LOL_CHANGES) ? open_timed(world, item) : NULL;
  if (self) {
    lol_set_remaining(world, self, seconds);
  }
  return lol_host_call_end(&call);
}

static bool is_number_stat(const lol_game *game, const char *name, bool with_arguments) {
  for (uint32_t i = 0; i < game->first_rule; i++) {
    const lol_member *member = &game->members[i];
    if (member->kind == LOL_STAT && member->type->kind == LOL_NUMBER &&
        (member->parameter_count > 0) == with_arguments && !(game->classes[member->class_id].traits & LOL_ITEM) &&
        strcmp(member->name, name) == 0) {
      return true;
    }
  }
  return false;
}

static lol_layers read_layers(lol_world *world, lol_object *item, const char *stat) {
  const lol_modifier *modifier = lol_modifier_named(world->game, stat);
  if (!is_number_stat(world->game, stat, false)) {
    lol_fail(world, LOL_ERROR_USAGE,
             is_number_stat(world->game, stat, true) ? "'%s' takes arguments, so its layers cannot be read apart"
                                                     : "no unit has a number stat '%s'",
             stat);
  }
  lol_number values[LOL_LAYER_COUNT] = {[LOL_MULTIPLY] = LOL_ONE};
  for (int layer = 0; modifier && layer < LOL_LAYER_COUNT && !world->failed; layer++) {
    if (modifier->layers[layer].run) {
      values[layer] = LOL_RUN(world, modifier->layers[layer], item);
    }
  }
  if (world->failed) {
    return (lol_layers){0};
  }
  return (lol_layers){values[LOL_BASE], values[LOL_BONUS], values[LOL_PERCENT], values[LOL_MULTIPLY]};
}

lol_status lol_item_layers(lol_world *world, lol_handle item, const char *stat, lol_layers *layers) {
  lol_host_call call;
  lol_object *self = lol_host_call_begin(&call, world, LOL_READS) ? open_item(world, item) : NULL;
  lol_layers found = {0};
  if (self && lol_expect_pointer(world, stat, "the stat's name")) {
    found = read_layers(world, self, stat);
  }
  if (layers) {
    *layers = found;
  }
  return lol_host_call_end(&call);
}
