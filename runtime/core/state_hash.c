/* Which objects belong to the state of a world, and a hash of that state that ignores where they lie in memory. */
#include "collect.h"
#include "lol_host.h"
#include "lol_unfolded.h"

/* ---- Marking ----
   Unlike a collection, this has no temporaries or lent lists among its roots, and it frees nothing. */

static void reach(lol_object *object, lol_object **unscanned) {
  if (lol_alive(object) && !(object->flags & LOL_MARKED)) {
    object->flags |= LOL_MARKED;
    object->link = *unscanned;
    *unscanned = object;
  }
}

/* A constant, which counts no references, holds no objects. */
static bool may_hold_unseen_objects(const lol_world *world, const lol_block *list) {
  return list && (list->shape == 'o' || list->shape == 'b') && list->references > 0 && list->mark != world->collections;
}

static void reach_cell(const lol_world *world, char shape, lol_cell cell, lol_object **unscanned) {
  if (shape == 'o') {
    reach(lol_resolve(world, cell.ref), unscanned);
  } else if (shape == 'b' && may_hold_unseen_objects(world, cell.block)) {
    ((lol_block *)cell.block)->mark = world->collections;
    for (uint32_t i = 0; i < cell.block->count; i++) {
      reach_cell(world, cell.block->shape, lol_cells(cell.block)[i], unscanned);
    }
  }
}

static void scan(const lol_world *world, const lol_object *object, lol_object **unscanned) {
  const lol_class *class_of = lol_class_of(world, object);
  for (uint32_t i = 0; i < class_of->field_count; i++) {
    reach_cell(world, class_of->shape[i], lol_fields(class_of, object)[i], unscanned);
  }
  for (lol_object *item = object->first; item; item = lol_next_held(item)) {
    reach(item, unscanned);
  }
  if (class_of->traits & LOL_ITEM) {
    reach(lol_as_item(object)->holder, unscanned);
  }
}

size_t lol_mark_state(lol_world *world) {
  lol_object *unscanned = NULL;
  lol_start_marking(world);
  for (size_t i = 0; i < world->live.count; i++) {
    if (world->live.at[i]->flags & LOL_KEPT) {
      reach(world->live.at[i], &unscanned);
    }
  }
  for (size_t i = 0; i < world->alarms.count; i++) {
    reach(world->alarms.at[i].item, &unscanned);
  }
  for (size_t i = 0; i < world->host.roots.count; i++) {
    const lol_datum *root = &world->host.roots.at[i]->datum;
    reach_cell(world, lol_shape_of(root->type), root->value, &unscanned);
  }
  size_t count = 0;
  for (; unscanned; count++) {
    const lol_object *object = unscanned;
    unscanned = object->link;
    scan(world, object, &unscanned);
  }
  return count;
}

void lol_unmark_state(lol_world *world) {
  for (size_t i = 0; i < world->live.count; i++) {
    world->live.at[i]->flags &= ~(uint32_t)LOL_MARKED;
  }
}

/* ---- Hashing ---- */

/* For a given hash, no two words give the same result; so a change to one word always shows. */
uint64_t lol_hash_word(uint64_t hash, uint64_t word) {
  uint64_t mixed = (hash ^ word) + UINT64_C(0x9E3779B97F4A7C15);
  mixed = (mixed ^ mixed >> 32) * UINT64_C(0xD6E8FEB86659FD93);
  return mixed ^ mixed >> 32;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
  uint64_t word = 0;
  size_t length = 0;
  for (; text[length]; length++) {
    word = word << 8 | (unsigned char)text[length];
    if (length % 8 == 7) {
      hash = lol_hash_word(hash, word);
      word = 0;
    }
  }
  return lol_hash_word(lol_hash_word(hash, word), length);
}

static uint64_t hash_cell(const lol_world *world, uint64_t hash, char shape, lol_cell cell) {
  if (shape == 'n') {
    return lol_hash_word(hash, (uint64_t)cell.number);
  }
  if (shape == 'o') {
    const lol_object *object = lol_alive(lol_resolve(world, cell.ref));
    return lol_hash_word(hash, object ? object->id : 0);
  }
  hash = lol_hash_word(hash, lol_length(cell.block));
  if (lol_length(cell.block) > 0 && cell.block->shape == 't') {
    return hash_text(hash, lol_characters(cell.block));
  }
  for (uint32_t i = 0; i < lol_length(cell.block); i++) {
    hash = hash_cell(world, hash, cell.block->shape, lol_cells(cell.block)[i]);
  }
  return hash;
}

static uint64_t hash_timer(uint64_t hash, const lol_timer *timer) {
  hash = lol_hash_word(hash, (timer->expires ? 1 : 0) | (timer->ticks ? 2 : 0));
  if (timer->expires) {
    hash = lol_hash_word(hash, (uint64_t)timer->expires_at);
  }
  if (timer->ticks) {
    hash = lol_hash_word(lol_hash_word(hash, (uint64_t)timer->ticks_at), (uint64_t)timer->period);
  }
  return hash;
}

static uint64_t hash_object(const lol_world *world, uint64_t hash, const lol_object *object) {
  const lol_class *class_of = lol_class_of(world, object);
  hash = hash_text(lol_hash_word(hash, object->id), class_of->name);
  for (uint32_t i = 0; i < class_of->field_count; i++) {
    hash = hash_cell(world, hash, class_of->shape[i], lol_fields(class_of, object)[i]);
  }
  for (const lol_object *item = object->first; item; item = lol_next_held(item)) {
    hash = lol_hash_word(hash, item->id);
  }
  hash = lol_hash_word(hash, 0);
  if (class_of->traits & (LOL_ITEM | LOL_TIMED)) {
    hash = lol_hash_word(hash, *lol_order_of(class_of, object));
  }
  for (uint32_t i = 0; i < lol_cooldown_count(class_of); i++) {
    lol_number ends = lol_cooldowns(class_of, object)[i].number;
    hash = ends > world->now ? lol_hash_word(hash_text(hash, class_of->extras->cooldowns[i]), (uint64_t)ends) : hash;
  }
  return class_of->traits & LOL_TIMED ? hash_timer(hash, lol_timer_of(class_of, object)) : hash;
}

static uint64_t hash_state(lol_world *world) {
  uint64_t words[] = {(uint64_t)world->now, world->random, world->next_id, world->equippings, lol_mark_state(world)};
  if (!lol_check_unfolded_state(world)) {
    lol_unmark_state(world);
    return 0;
  }
  uint64_t hash = 0;
  for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
    hash = lol_hash_word(hash, words[i]);
  }
  for (size_t i = 0; i < world->live.count; i++) {
    if (world->live.at[i]->flags & LOL_MARKED) {
      hash = hash_object(world, hash, world->live.at[i]);
    }
  }
  lol_unmark_state(world);
  for (size_t i = 0; i < world->host.roots.count; i++) {
    const lol_datum *root = &world->host.roots.at[i]->datum;
    hash = hash_cell(world, hash_text(hash, root->name), lol_shape_of(root->type), root->value);
  }
  return hash;
}

lol_status lol_world_hash(lol_world *world, uint64_t *hash) {
  lol_host_call call;
  uint64_t value = lol_host_call_begin(&call, world, LOL_CHANGES) ? hash_state(world) : 0;
  if (hash) {
    *hash = value;
  }
  return lol_host_call_end(&call);
}
