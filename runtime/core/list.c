/* Building lists from lists. Every result is a temporary. */
#include "lol_engine.h"

/* Puts members in a block's own cells, from `start` on. */
LOL_INLINE void put_all(lol_block *list, size_t start, const lol_cell *members, size_t count) {
  bool counted = list->shape == 'b';
  for (size_t index = 0; index < count; index++) {
    lol_own_cells(list)[start + index] = members[index];
    if (counted) {
      lol_block_retain(members[index].block);
    }
  }
}

const lol_block *lol_list_of(lol_world *world, char shape, size_t count, const lol_cell *members) {
  lol_block *list = count ? lol_list_new(world, shape, count) : NULL;
  if (list) {
    put_all(list, 0, members, count);
    list->count = (uint32_t)count;
  }
  return list;
}

const lol_block *lol_list_range(lol_world *world, lol_number low, lol_number high) {
  int64_t first = lol_range_first(low);
  size_t count = lol_range_size(first, lol_range_last(high));
  lol_block *list = count ? lol_list_new(world, 'n', count) : NULL;
  for (int64_t index = 0; list && index < (int64_t)count; index++) {
    lol_list_push(list, (lol_cell){.number = (first + index) * LOL_ONE});
  }
  return list;
}

static lol_block *backing_of(const lol_block *list) {
  return list->backing ? list->backing : (lol_block *)list;
}

/* A list whose cells are those of another. */
static const lol_block *view_of(lol_world *world, const lol_block *list, uint32_t first, uint32_t count) {
  lol_block *view = lol_list_new(world, list->shape, 0);
  if (view) {
    view->data = lol_cells(list) + first;
    view->count = count;
    view->backing = (lol_block *)lol_block_retain(backing_of(list));
  }
  return view;
}

const lol_block *lol_list_join(lol_world *world, const lol_block *left, const lol_block *right) {
  if (lol_length(left) == 0 || lol_length(right) == 0) {
    const lol_block *other = lol_length(left) ? left : right;
    lol_hold(world, other);
    return other;
  }
  size_t count = (size_t)left->count + right->count;
  /* No list sees the cells past `used`, so the one that ends there may grow in place: `xs += [x]` takes constant time.
   */
  lol_block *backing = backing_of(left);
  uint32_t used = backing->count + backing->lent;
  if (count > LOL_SMALL_BLOCK && count <= LOL_MAX_LENGTH && world->watchers == 0 &&
      used + right->count <= backing->capacity && lol_cells(left) + left->count == lol_own_cells(backing) + used) {
    put_all(backing, used, lol_cells(right), right->count);
    backing->lent += right->count;
    return view_of(world, left, 0, (uint32_t)count);
  }
  size_t roomy = count > LOL_SMALL_BLOCK ? count + left->count / 2 : count;
  size_t capacity = roomy <= LOL_MAX_LENGTH ? roomy : LOL_MAX_LENGTH;
  lol_block *list = lol_list_new(world, left->shape, count > capacity ? count : capacity);
  if (list) {
    put_all(list, 0, lol_cells(left), left->count);
    put_all(list, left->count, lol_cells(right), right->count);
    list->count = (uint32_t)count;
  }
  return list;
}

static const lol_block *slice(lol_world *world, const lol_block *list, uint32_t first, uint32_t count) {
  if (count == 0) {
    return NULL;
  }
  if (count <= LOL_SMALL_BLOCK || count < backing_of(list)->capacity / LOL_LEAST_SHARE) {
    return lol_list_of(world, list->shape, count, lol_cells(list) + first);
  }
  return view_of(world, list, first, count);
}

/* How many members `take` or `drop` means. */
static uint32_t portion(lol_world *world, const lol_block *list, lol_number count, const char *function) {
  if (count < 0 || count % LOL_ONE != 0) {
    lol_digits digits = lol_digits_of(count, -1);
    lol_fail(world, LOL_ERROR_RULE, "%s needs a count that is whole and not negative, not %s", function, digits.text);
    return 0;
  }
  return count / LOL_ONE < lol_length(list) ? (uint32_t)(count / LOL_ONE) : lol_length(list);
}

const lol_block *lol_list_take(lol_world *world, const lol_block *list, lol_number count) {
  return slice(world, list, 0, portion(world, list, count, "take"));
}

const lol_block *lol_list_drop(lol_world *world, const lol_block *list, lol_number count) {
  uint32_t dropped = portion(world, list, count, "drop");
  return slice(world, list, dropped, lol_length(list) - dropped);
}

/* Merges two sorted runs of positions, from[start..middle) and from[middle..end). */
static void merge(const lol_cell *keys, const lol_cell *from, lol_cell *to, size_t start, size_t middle, size_t end) {
  size_t left = start;
  size_t right = middle;
  for (size_t index = start; index < end; index++) {
    bool left_first =
        right == end || (left < middle && keys[from[left].number].number <= keys[from[right].number].number);
    to[index] = from[left_first ? left++ : right++];
  }
}

const lol_block *lol_list_sort(lol_world *world, const lol_block *list, const lol_block *keys) {
  size_t count = lol_length(list);
  lol_block *sorted = count ? lol_list_new(world, list->shape, count) : NULL;
  lol_block *work = sorted ? lol_list_new(world, 'n', count) : NULL;
  if (!work) {
    return NULL;
  }
  lol_cell *from = lol_own_cells(work);
  lol_cell *to = lol_own_cells(sorted);
  for (size_t index = 0; index < count; index++) {
    from[index].number = (lol_number)index;
  }
  for (size_t run = 1; run < count; run *= 2) {
    for (size_t start = 0; start < count; start += 2 * run) {
      size_t middle = start + run < count ? start + run : count;
      merge(lol_cells(keys), from, to, start, middle, middle + run < count ? middle + run : count);
    }
    lol_cell *merged = to;
    to = from;
    from = merged;
    lol_spend(world, (int64_t)(count / LOL_MEMBERS_A_STEP));
  }
  for (size_t index = 0; index < count; index++) {
    lol_list_push(sorted, lol_cells(list)[from[index].number]);
  }
  return sorted;
}

void lol_fail_position(lol_world *world, size_t length, lol_number index) {
  lol_digits digits = lol_digits_of(index, -1);
  if (length == 0) {
    lol_fail(world, LOL_ERROR_RULE, "bad index %s: the list is empty", digits.text);
  } else {
    lol_fail(world, LOL_ERROR_RULE, "bad index %s: the indexes of this list go from 0 to %lu", digits.text,
             (unsigned long)length - 1);
  }
}

lol_cell lol_list_pick(lol_world *world, const lol_block *list) {
  if (lol_length(list) == 0) {
    lol_fail_empty(world, "pick");
    return (lol_cell){0};
  }
  return lol_cells(list)[lol_random_below(world, list->count)];
}

void lol_check_whole_list(lol_world *world, const lol_block *list, const char *name) {
  lol_spend(world, lol_length(list) / LOL_MEMBERS_A_STEP);
  for (uint32_t index = 0; index < lol_length(list) && !world->failed; index++) {
    if (list->shape == 'b') {
      lol_spend(world, 1);
      lol_check_whole_list(world, lol_cells(list)[index].block, name);
    } else {
      lol_check_whole(world, lol_cells(list)[index].number, name);
    }
  }
}
