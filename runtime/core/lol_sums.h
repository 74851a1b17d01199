/* A unit caches what its items add to a stat. The formulas that cannot change until an item does are added up in
   `fixed`. Each of the others is a term, worked out on every read; items whose formula reads only their owner share
   one. The sums lie after the unit's state, so undo never copies them: it drops them. */
#ifndef LOL_SUMS_H
#define LOL_SUMS_H

#include "lol_primitives.h"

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

/* Where a sum lies in a unit whose family has at most so many cells of state. */
#define LOL_SUM_OFFSET(cells, index) (LOL_UNIT_SIZE(cells) + (index) * sizeof(lol_sum))

LOL_INLINE lol_sum *lol_sum_of(lol_object *unit, int64_t offset) {
  return (lol_sum *)(void *)((char *)unit + offset);
}

LOL_INLINE bool lol_sum_is_current(const lol_object *unit, unsigned index) {
  return LOL_CACHES_SUMS && !LOL_UNLIKELY(!(unit->current >> index & 1U));
}

/* What a watcher reads is not cached, or the game's own next read would cost fewer steps. */
LOL_INLINE bool lol_may_cache(const lol_world *world) {
  return LOL_CACHES_SUMS && world->watchers == 0;
}

/* Starts to bring a sum up to date, and gives the first item that it lacks. */
LOL_INLINE lol_object *lol_sum_resume(lol_world *world, lol_object *unit, lol_sum *sum, unsigned index) {
  if (unit->summed >> index & 1U) {
    unit->summed &= ~(1U << index);
    return lol_as_item(unit->first)->previous;
  }
  sum->fixed = 0;
  sum->term_count = 0;
  return lol_walk_held(world, unit);
}

LOL_INLINE void lol_sum_add_fixed(lol_world *world, lol_sum *sum, lol_number share) {
  sum->fixed = lol_add(world, sum->fixed, share);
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

LOL_INLINE bool lol_sum_fits(const lol_sum *sum) {
  return !LOL_UNLIKELY(sum->term_count > LOL_MOST_TERMS);
}

LOL_INLINE lol_number lol_sum_fixed(const lol_sum *sum) {
  return sum->fixed;
}

LOL_INLINE uint32_t lol_term_count(const lol_sum *sum) {
  return sum->term_count;
}

LOL_INLINE uint32_t lol_term_formula(const lol_sum *sum, int64_t term) {
  return sum->terms[term].formula;
}

LOL_INLINE lol_object *lol_term_item(const lol_sum *sum, int64_t term, const lol_object *unit) {
  (void)unit;
  LOL_ASSUME(lol_owner_of(sum->items[term]) == unit);
  return sum->items[term];
}

/* Adds a term's share once for each item that has it. */
LOL_INLINE lol_number lol_add_term(lol_world *world, lol_number total, lol_number share, const lol_sum *sum,
                                   int64_t term) {
  return lol_add(world, total, lol_times(world, share, sum->terms[term].count));
}

/* The `multiply` shares of a sum's terms, in ascending order. */
typedef struct lol_factors {
  lol_number at[LOL_MOST_TERMS];
} lol_factors;

LOL_INLINE void lol_factors_insert(lol_factors *factors, int64_t count, lol_number factor) {
  for (; count > 0 && factors->at[count - 1] > factor; count--) {
    factors->at[count] = factors->at[count - 1];
  }
  factors->at[count] = factor;
}

LOL_INLINE lol_number lol_factors_apply(lol_world *world, const lol_factors *factors, int64_t count, lol_number value) {
  for (int64_t index = 0; index < count; index++) {
    value = lol_multiply(world, value, factors->at[index]);
  }
  return value;
}

#endif
