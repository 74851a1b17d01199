/* Moves a world to another version of its game, by way of a save.

   The save is read into a new world whose objects are laid out beforehand, so that each gets the index, generation and
   serial that it had and its handle stays good. Only when all is well do the two worlds change places. */
#include "snapshot_input.h"

static bool keeps_name(const lol_game *game, const char *old_name, const char *name) {
  return strcmp(lol_present_name(game, "", old_name), name) == 0;
}

bool lol_keeps_type(const lol_game *old_game, const lol_type *old, const lol_game *game, const lol_type *type) {
  if (!old || !type || old->kind != type->kind) {
    return !old && !type;
  }
  if (type->kind == LOL_ENUM) {
    return keeps_name(game, old->enumeration->name, type->enumeration->name);
  }
  if (type->kind == LOL_OBJECT || type->kind == LOL_CLASS) {
    if (old->class_id >= old_game->class_count || type->class_id >= game->class_count) {
      return old->class_id == type->class_id;
    }
    return keeps_name(game, old_game->classes[old->class_id].name, game->classes[type->class_id].name);
  }
  return lol_keeps_type(old_game, old->key, game, type->key) &&
         lol_keeps_type(old_game, old->element, game, type->element);
}

/* ---- What can fail ---- */

typedef LOL_STACK(unsigned char) byte_stack;

typedef struct saver {
  lol_world *world;
  byte_stack bytes;
} saver;

static void put_bytes(void *context, const unsigned char *bytes, size_t size) {
  saver *out = context;
  if (!out->world->failed && LOL_RESERVE(out->world, out->bytes, size)) {
    memcpy(out->bytes.at + out->bytes.count, bytes, size);
    out->bytes.count += size;
  }
}

/* For each class of the old game, the one that its objects get, or NULL. A temporary of the new world. */
static const lol_class **match_classes(const lol_game *old_game, lol_world *loaded) {
  const lol_class **matches = (const lol_class **)lol_temporary_array(loaded, old_game->class_count, sizeof(void *));
  uint32_t next = 0;
  for (uint32_t id = 0; matches && id < old_game->class_count; id++) {
    const lol_class *match = lol_present_class(loaded->game, old_game->classes[id].name, &next);
    matches[id] = match && !(match->traits & LOL_ABSTRACT) ? match : NULL;
  }
  return matches;
}

/* A load makes the saved objects in order of id, each from the front of its free list. */
static void lay_out(lol_world *world, lol_world *loaded) {
  const lol_class **matches = match_classes(world->game, loaded);
  lol_mark_state(world);
  for (size_t index = 1; index < world->objects.count && loaded->game->class_count > 0 && !loaded->failed; index++) {
    const lol_object *old = world->objects.at[index];
    const lol_class *match = old->flags & LOL_MARKED ? matches[old->class_id] : NULL;
    uint32_t pool = match ? match->pool : loaded->classes[0].pool;
    if (lol_stock(loaded, pool) && match) {
      loaded->free_objects[pool] = loaded->objects.at[index]->link;
      loaded->objects.at[index]->generation = old->generation;
    }
  }
  for (size_t i = world->live.count; i-- > 0 && !loaded->failed;) {
    const lol_object *old = world->live.at[i];
    if ((old->flags & LOL_MARKED) && matches[old->class_id]) {
      lol_object *object = loaded->objects.at[old->index];
      object->link = loaded->free_objects[object->pool];
      loaded->free_objects[object->pool] = object;
    }
  }
  lol_unmark_state(world);
}

static bool keeps_signature(const lol_game *old_game, const lol_member *old, const lol_game *game,
                            const lol_member *rule) {
  bool same = rule && rule->is_host && rule->parameter_count == old->parameter_count &&
              lol_keeps_type(old_game, old->type, game, rule->type);
  for (uint32_t i = 0; same && i < old->parameter_count; i++) {
    same = lol_keeps_type(old_game, old->parameters[i].type, game, rule->parameters[i].type);
    for (uint32_t other = 0; other < old->parameter_count; other++) {
      same = same && (other == i || strcmp(old->parameters[i].name, rule->parameters[other].name) != 0);
    }
  }
  return same;
}

static void bind_again(const lol_world *world, lol_world *loaded, lol_load_mode mode) {
  const lol_game *old_game = world->game;
  for (uint32_t id = old_game->first_rule; id < old_game->member_count && !loaded->failed; id++) {
    const lol_member *old = &old_game->members[id];
    const lol_member *rule = lol_is_bound(world, id) ? lol_member_named(loaded->game, NULL, old->name) : NULL;
    if (keeps_signature(old_game, old, loaded->game, rule)) {
      lol_bind(loaded, rule, world->host.bindings[id - old_game->first_rule]);
    } else if (lol_is_bound(world, id)) {
      lol_misfit(&(lol_reader){.world = loaded, .mode = mode, .subject = {.name = old->name}},
                 "the host has bound the rule '%s', which is gone, or takes or gives something else", old->name);
    }
  }
}

/* ---- What cannot ---- */

static void keep_serials(const lol_world *world, lol_world *loaded) {
  for (size_t i = 0; i < loaded->live.count; i++) {
    lol_object *object = loaded->live.at[i];
    if (object->id < world->next_id) {
      object->serial = world->objects.at[object->index]->serial;
    }
  }
}

/* The texts that the host holds are copies, which belong to no game. */
static void hand_over_held_texts(lol_world *world, lol_world *loaded) {
  size_t size = world->host.held.capacity * sizeof(lol_held);
  for (size_t i = 0; i < world->host.held.count; i++) {
    size += strlen(world->host.held.at[i].text) + 1;
  }
  world->memory -= size;
  loaded->memory += size;
  loaded->host.held = world->host.held;
  memset(&world->host.held, 0, sizeof world->host.held);
}

/* Afterwards `loaded` has what the world had, to be destroyed. */
static void change_places(lol_world *world, lol_world *loaded) {
  keep_serials(world, loaded);
  lol_recall_loans(world);
  hand_over_held_texts(world, loaded);
  lol_drop_events(world);
  loaded->options = world->options;
  loaded->host.identity = world->host.identity;
  loaded->host.uses = world->host.uses;
  loaded->host.events = world->host.events;
  world->host.events = (lol_event_queue){0};

  /* The places of the last error were in the old game's files, so only its words are kept. */
  loaded->status = world->status;
  loaded->refusal.reason = world->refusal.reason;
  memcpy(loaded->message, world->message, sizeof world->message);

  lol_world old = *world;
  *world = *loaded;
  *loaded = old;
  world->objects.at[0] = &world->nobody;
  loaded->objects.at[0] = &loaded->nobody;
}

/* Gives the new world, at rest, or NULL if it failed. */
static lol_world *load_again(lol_world *world, const lol_game *game, lol_load_mode mode) {
  lol_world *loaded = lol_start_load(world, game);
  if (!loaded) {
    return NULL;
  }
  saver out = {.world = loaded};
  lol_write_save(world, put_bytes, &out);
  if (!world->failed && !loaded->failed) {
    lay_out(world, loaded);
  }
  if (!world->failed && !loaded->failed) {
    lol_read_state(loaded, out.bytes.at, out.bytes.count, mode);
  }
  lol_deallocate(loaded, out.bytes.at, out.bytes.capacity);
  bind_again(world, loaded, mode);
  if (!lol_finish_load(world, loaded)) {
    lol_world_destroy(loaded);
    return NULL;
  }
  return loaded;
}

lol_status lol_world_reload(lol_world *world, const lol_game *game, lol_load_mode mode) {
  lol_host_call call;
  lol_world *loaded = NULL;
  if (lol_host_call_begin(&call, world, LOL_CHANGES_FOR_GOOD) && lol_expect_pointer(world, game, "the game")) {
    if (game->format != LOL_TABLE_FORMAT) {
      lol_fail(world, LOL_ERROR_USAGE, "the game was compiled for another version of lol");
    } else {
      loaded = load_again(world, game, mode);
    }
  }
  lol_status status = lol_host_call_end(&call);
  if (loaded) {
    change_places(world, loaded);
    lol_world_destroy(loaded);
  }
  return status;
}
