/* The small operations that lowered code is made of, beside those of the other headers. Generated C calls them by name,
   and the VM has an instruction for each. */
#ifndef LOL_PRIMITIVES_H
#define LOL_PRIMITIVES_H

#include "lol_engine.h"

/* The size of an object with so many fields, and so the offset of the field with that index. */
#define LOL_UNIT_SIZE(fields) (sizeof(lol_object) + (fields) * sizeof(lol_cell))
#define LOL_ITEM_SIZE(fields) (sizeof(lol_item) + (fields) * sizeof(lol_cell))

LOL_INLINE bool lol_not(bool condition) {
  return !condition;
}

/* ---- Cells ---- */

LOL_INLINE lol_cell lol_number_cell(lol_number number) {
  return (lol_cell){.number = number};
}

LOL_INLINE lol_cell lol_block_cell(const lol_block *block) {
  lol_cell cell = {0};
  cell.block = block;
  return cell;
}

LOL_INLINE lol_cell lol_object_cell(const lol_object *object) {
  return (lol_cell){.ref = lol_ref_of(object)};
}

LOL_INLINE lol_number lol_cell_number(lol_cell cell) {
  return cell.number;
}

LOL_INLINE const lol_block *lol_cell_block(lol_cell cell) {
  return cell.block;
}

/* Destroying an object raises its generation, so no reference that a game has made leads to a dead one. */
LOL_INLINE lol_object *lol_cell_object(const lol_world *world, lol_cell cell) {
  lol_object *object = lol_resolve(world, cell.ref);
  LOL_ASSUME(object == lol_alive(object));
  return object;
}

LOL_INLINE lol_cell lol_cell_at(const lol_cell *cells, int64_t index) {
  return cells[index];
}

/* A member of two lists, one after the other, for a loop that need not join them. */
LOL_INLINE lol_cell lol_joined_cell_at(const lol_cell *left, int64_t left_count, const lol_cell *right, int64_t index) {
  return index < left_count ? left[index] : right[index - left_count];
}

/* ---- Failure, steps and depth ---- */

LOL_INLINE bool lol_failed(const lol_world *world) {
  return world->failed;
}

/* Fails unless there is an object to use `member` of. */
LOL_INLINE void lol_need(lol_world *world, const lol_object *object, const char *member) {
  LOL_ASSUME(!world->failed);
  if (LOL_UNLIKELY(!object)) {
    lol_fail_none(world, member);
    world->failed = true;
  }
}

LOL_INLINE void lol_spend_on_walk(lol_world *world, int64_t members) {
  LOL_ASSUME(!world->failed);
  lol_spend(world, (int64_t)((uint64_t)members / LOL_MEMBERS_A_STEP) + 1);
}

/* A walk that may stop early pays as it goes. This cannot fail: the next lol_spend meets the limit. */
LOL_INLINE void lol_count_pass(lol_world *world, int64_t index) {
  if (LOL_UNLIKELY((uint64_t)index % LOL_FREE_WALK == LOL_FREE_WALK - 1)) {
    world->steps_left -= LOL_FREE_WALK / LOL_MEMBERS_A_STEP;
  }
}

LOL_INLINE void lol_ascend(lol_world *world) {
  world->depth--;
}

/* ---- Lists and texts ---- */

LOL_INLINE const lol_cell *lol_members(const lol_block *list) {
  return list ? lol_cells(list) : NULL;
}

LOL_INLINE void lol_list_put(lol_block *list, int64_t index, lol_cell member) {
  lol_own_cells(list)[index] = member;
}

LOL_INLINE void lol_list_set_length(lol_block *list, int64_t count) {
  list->count = (uint32_t)count;
}

LOL_INLINE int64_t lol_temporary_count(const lol_world *world) {
  return (int64_t)world->temporaries.count;
}

LOL_INLINE int64_t lol_text_start(const lol_world *world) {
  return (int64_t)world->scratch.count;
}

/* Pays for a line of so many values and bytes of text, and gives whether to write it: if someone reads it, or if it may
   be too long, which has to fail whoever reads. Write it between lol_suspend_steps and lol_resume_steps. */
LOL_INLINE bool lol_charge_print(lol_world *world, int64_t values, int64_t bytes) {
  enum { STEPS_A_VALUE = 2, BYTES_A_STEP = 32, LONGEST_NUMBER = 256 };
  lol_spend(world, LOL_OUTPUT_STEPS + values * STEPS_A_VALUE + bytes / BYTES_A_STEP);
  return world->options.on_print || bytes + values * LONGEST_NUMBER > LOL_MAX_LENGTH / 2;
}

LOL_INLINE int64_t lol_suspend_steps(lol_world *world) {
  int64_t steps_left = world->steps_left;
  world->steps_left = INT64_MAX;
  return steps_left;
}

LOL_INLINE void lol_resume_steps(lol_world *world, int64_t steps_left) {
  world->steps_left = steps_left;
}

/* ---- Objects ---- */

LOL_INLINE bool lol_exists(const lol_object *object) {
  return object != NULL;
}

LOL_INLINE uint32_t lol_class_id(const lol_object *object) {
  return object->class_id;
}

LOL_INLINE lol_cell *lol_field_cell(const lol_object *object, int64_t offset) {
  return (lol_cell *)(void *)((char *)object + offset);
}

LOL_INLINE lol_number lol_load_number(const lol_object *object, int64_t offset) {
  return lol_field_cell(object, offset)->number;
}

LOL_INLINE const lol_block *lol_load_block(const lol_object *object, int64_t offset) {
  return lol_field_cell(object, offset)->block;
}

LOL_INLINE lol_object *lol_load_object(const lol_world *world, const lol_object *object, int64_t offset) {
  return lol_cell_object(world, *lol_field_cell(object, offset));
}

/* A store straight into the union would make gcc forget all that it knows of memory. */
LOL_INLINE void lol_store_number(lol_object *object, int64_t offset, lol_number number) {
  lol_number *place = &lol_field_cell(object, offset)->number;
  *place = number;
}

LOL_INLINE void lol_store_object(lol_object *object, int64_t offset, const lol_object *value) {
  lol_ref *place = &lol_field_cell(object, offset)->ref;
  *place = lol_ref_of(value);
}

LOL_INLINE void lol_store_block(lol_world *world, lol_object *object, int64_t offset, const lol_block *block) {
  const lol_block *old = lol_load_block(object, offset);
  lol_field_cell(object, offset)->block = lol_block_retain(block);
  lol_block_release(world, old);
}

/* `given` may be NULL if all are given. */
LOL_INLINE bool lol_is_defaulted(const char *given, int64_t index) {
  return given && given[index] == LOL_DEFAULTED;
}

/* If a new object's field is outside its bounds, that is an error where the constructor was given it, and elsewhere it
   is clamped. */
LOL_INLINE void lol_bound_field(lol_world *world, lol_object *object, int64_t offset, lol_number bounded,
                                const char *given, int64_t index, const char *name) {
  if (LOL_UNLIKELY(lol_load_number(object, offset) != bounded)) {
    if (given[index] == LOL_GIVEN) {
      lol_fail_bounds(world, name, lol_load_number(object, offset), bounded);
      world->failed = true;
    }
    lol_store_number(object, offset, bounded);
  }
}

/* ---- Items and time ---- */

LOL_INLINE lol_object *lol_owner_of(const lol_object *item) {
  return lol_as_item(item)->owner;
}

LOL_INLINE uint32_t lol_held_count(const lol_object *holder) {
  return holder->held;
}

LOL_INLINE lol_object *lol_oldest_held(const lol_object *holder) {
  return holder->first;
}

/* Pays for a walk over all that a holder holds directly, and gives the first. */
LOL_INLINE lol_object *lol_walk_held(lol_world *world, const lol_object *holder) {
  lol_spend_on_walk(world, holder->held);
  return holder->first;
}

LOL_INLINE lol_number lol_clock(const lol_world *world) {
  return world->now;
}

LOL_INLINE lol_cell lol_tuned(const lol_world *world, int64_t index) {
  return world->game->tuned[index];
}

#endif
