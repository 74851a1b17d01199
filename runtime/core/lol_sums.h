/* A unit caches what its items add to a stat. The formulas that cannot change until an item does are added up in
   `fixed`. Each of the others is a term, worked out on every read; items whose formula reads only their owner share
   one. The sums lie after the unit's state, so undo never copies them: it drops them. */
#ifndef LOL_SUMS_H
#define LOL_SUMS_H

#include "lol_engine.h"

#ifdef LOL_PLAIN_STATS
#define LOL_CACHES_SUMS false
#else
#define LOL_CACHES_SUMS true
#endif

enum { LOL_MOST_TERMS = 8 };

typedef struct lol_sum {
  lol_number fixed;
  uint32_t term_count; /* more than LOL_MOST_TERMS if they did not fit, so that the sum is of no use */
  struct lol_term {
    uint32_t formula, count;
  } terms[LOL_MOST_TERMS];
  lol_object *items[LOL_MOST_TERMS]; /* one that has each term */
} lol_sum;

LOL_INLINE lol_sum *lol_sum_of(lol_object *unit, uint32_t fields, unsigned index) {
  return (lol_sum *)(void *)(lol_unit_fields(unit) + fields) + index;
}

/* Starts to bring a sum up to date, and gives the first item that it lacks. */
LOL_INLINE lol_object *lol_sum_resume(lol_world *world, lol_object *unit, lol_sum *sum, unsigned index) {
  if (unit->summed >> index & 1U) {
    unit->summed &= ~(1U << index);
    return lol_as_item(unit->first)->previous;
  }
  sum->fixed = 0;
  sum->term_count = 0;
  return lol_first_held(world, unit);
}

LOL_INLINE void lol_sum_complete(lol_object *unit, unsigned index) {
  unit->summed |= (1U << index);
  unit->current |= (1U << index);
}

LOL_INLINE void lol_sum_add_term(lol_sum *sum, uint32_t formula, lol_object *item) {
  if (sum->term_count < LOL_MOST_TERMS) {
    sum->items[sum->term_count] = item;
    sum->terms[sum->term_count++] = (struct lol_term){formula, 1};
  } else {
    sum->term_count = LOL_MOST_TERMS + 1;
  }
}

LOL_INLINE void lol_sum_share_term(lol_sum *sum, uint32_t formula, lol_object *item) {
  for (uint32_t index = 0; index < sum->term_count && index < LOL_MOST_TERMS; index++) {
    if (sum->terms[index].formula == formula) {
      sum->terms[index].count++;
      return;
    }
  }
  lol_sum_add_term(sum, formula, item);
}

/* Applies the `multiply` layer of the sum's terms, one at a time in ascending order. */
LOL_INLINE lol_number lol_sum_multiply(lol_world *world, const lol_sum *sum, lol_formula *layer, lol_number value) {
  lol_number factors[LOL_MOST_TERMS];
  uint32_t count = 0;
  for (; count < sum->term_count && !world->failed; count++) {
    lol_number factor = layer(world, sum->items[count]);
    uint32_t index = count;
    for (; index > 0 && factors[index - 1] > factor; index--) {
      factors[index] = factors[index - 1];
    }
    factors[index] = factor;
  }
  for (uint32_t index = 0; index < count; index++) {
    value = lol_multiply(world, value, factors[index]);
  }
  return value;
}

#endif
