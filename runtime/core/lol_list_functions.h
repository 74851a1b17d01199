/* The list functions that are one call each. They are inline, so a game has only those that it uses.

   A function that takes a formula gets a second list, of the formula's value for each member. One that needs a type
   gets that of the list. To add one, write it here, and give it a row in runtime/vm/operation_table.h and another in
   codegen/check/builtins.c. */
#ifndef LOL_LIST_FUNCTIONS_H
#define LOL_LIST_FUNCTIONS_H

#include "lol_member_set.h"
#include "lol_number.h"

static inline lol_cell lol_list_pick_weighted(lol_world *world, const lol_block *list, const lol_block *weights) {
  lol_number total = 0;
  for (uint32_t index = 0; index < lol_length(weights) && !world->failed; index++) {
    lol_number weight = lol_cells(weights)[index].number;
    if (weight < 0) {
      lol_fail(world, LOL_ERROR_RULE, "'pick' needs weights that are not negative, not %s",
               lol_digits_of(weight, -1).text);
    }
    total = lol_add(world, total, weight);
  }
  if (total == 0) {
    lol_fail(world, LOL_ERROR_RULE, "'pick' has nothing to give: %s",
             lol_length(list) ? "every weight is 0" : "the list is empty");
  }
  if (world->failed || total == 0) {
    return (lol_cell){0};
  }
  lol_number draw = (lol_number)lol_random_below(world, (uint64_t)total);
  uint32_t index = 0;
  for (; draw >= lol_cells(weights)[index].number; index++) {
    draw -= lol_cells(weights)[index].number;
  }
  return lol_cells(list)[index];
}

static inline lol_block *lol_list_like(lol_world *world, const lol_block *list) {
  return lol_length(list) ? lol_list_new(world, list->shape, list->count) : NULL;
}

static inline const lol_block *lol_list_distinct(lol_world *world, const lol_block *list, const lol_block *keys) {
  lol_block *firsts = lol_list_like(world, list);
  lol_member_set seen = firsts ? lol_set_new(world, keys) : (lol_member_set){0};
  if (!seen.entries) {
    return NULL;
  }
  lol_spend(world, list->count);
  for (uint32_t index = 0; index < list->count && !world->failed; index++) {
    uint32_t *entry = lol_set_entry(world, &seen, lol_cells(keys)[index]);
    if (*entry == 0) {
      *entry = index + 1;
      lol_list_push(firsts, lol_cells(list)[index]);
    }
  }
  return lol_list_trim(world, firsts);
}

static inline lol_number lol_list_product(lol_world *world, const lol_block *list, const lol_block *factors) {
  lol_number product = LOL_ONE;
  lol_spend(world, lol_length(list) / LOL_MEMBERS_A_STEP);
  for (uint32_t index = 0; index < lol_length(factors) && !world->failed; index++) {
    product = lol_multiply(world, product, lol_cells(factors)[index].number);
  }
  return product;
}

/* Each member in turn takes a place chosen by chance among those so far (Fisher and Yates). */
static inline const lol_block *lol_list_shuffle(lol_world *world, const lol_block *list) {
  lol_block *shuffled = lol_list_like(world, list);
  lol_spend(world, lol_length(list));
  for (uint32_t index = 0; shuffled && index < list->count; index++) {
    lol_list_push(shuffled, lol_cells(list)[index]);
    lol_cell *place = lol_own_cells(shuffled) + (index ? lol_random_below(world, index + 1) : 0);
    lol_own_cells(shuffled)[index] = *place;
    *place = lol_cells(list)[index];
  }
  return shuffled;
}

/* list.without(index) */
static inline const lol_block *lol_list_omit(lol_world *world, const lol_block *list, lol_number index) {
  lol_list_at(world, list, index);
  lol_block *rest = world->failed || lol_length(list) < 2 ? NULL : lol_list_like(world, list);
  for (uint32_t position = 0; rest && position < list->count; position++) {
    if (position != index / LOL_ONE) {
      lol_list_push(rest, lol_cells(list)[position]);
    }
  }
  return rest;
}

static inline const lol_block *lol_list_reverse(lol_world *world, const lol_block *list) {
  lol_block *reversed = lol_list_like(world, list);
  for (uint32_t index = lol_length(list); reversed && index-- > 0;) {
    lol_list_push(reversed, lol_cells(list)[index]);
  }
  return reversed;
}

static inline const lol_block *lol_list_flatten(lol_world *world, const lol_block *list) {
  size_t count = 0;
  char shape = 'n';
  lol_spend(world, lol_length(list) / LOL_MEMBERS_A_STEP);
  for (uint32_t index = 0; index < lol_length(list) && count <= LOL_MAX_LENGTH; index++) {
    const lol_block *part = lol_cells(list)[index].block;
    if (lol_length(part) > 0) {
      count += part->count;
      shape = part->shape;
    }
  }
  lol_block *joined = count ? lol_list_new(world, shape, count) : NULL;
  for (uint32_t index = 0; joined && index < list->count; index++) {
    const lol_block *part = lol_cells(list)[index].block;
    for (uint32_t inner = 0; inner < lol_length(part); inner++) {
      lol_list_push(joined, lol_cells(part)[inner]);
    }
  }
  return joined;
}

static inline lol_number lol_list_index(lol_world *world, const lol_type *type, const lol_block *list,
                                        lol_cell member) {
  uint32_t index = 0;
  while (index < lol_length(list) && !lol_cells_equal(world, list->shape, lol_cells(list)[index], member)) {
    index++;
  }
  lol_spend(world, index / LOL_MEMBERS_A_STEP);
  if (index == lol_length(list)) {
    size_t start = world->scratch.count;
    lol_write_quoted(world, type->element, member);
    lol_fail(world, LOL_ERROR_RULE, "'index' has nothing to give: %s is not in the list",
             lol_characters(lol_text_finish(world, start)));
  }
  return index * LOL_ONE;
}

static inline const lol_block *lol_list_join_text(lol_world *world, const lol_type *type, const lol_block *list,
                                                  const lol_block *separator) {
  size_t start = world->scratch.count;
  for (uint32_t index = 0; index < lol_length(list) && !world->failed; index++) {
    lol_write(world, lol_characters(separator), index ? lol_length(separator) : 0);
    lol_write_value(world, type->element, lol_cells(list)[index], 0, -1);
  }
  return lol_text_finish(world, start);
}

#endif
