/* What a unit caches of its items. The caches lie after its state, so undo never copies them: it drops them. Each has a
   bit of lol_object.current, which is set while it is up to date.

   A sum is what the items add to one part of a stat. The shares that cannot change until an item does are added up in
   its first cell. Each other formula is a term, worked out on every read. Items whose formula reads only their owner
   share a term, and the first few such terms of a sum are just a count, in a cell each. The rest are in a lol_terms.

   An item that comes or goes is added to the sums that are up to date, or taken from them. Any other cache that it can
   affect is dropped. */
#ifndef LOL_SUMS_H
#define LOL_SUMS_H

#include "lol_primitives.h"

#ifdef LOL_PLAIN_STATS
#define LOL_CACHES_SUMS false
#else
#define LOL_CACHES_SUMS true
#endif

enum { LOL_MOST_TERMS = 8, LOL_TERMS_CELLS = 1 + 2 * LOL_MOST_TERMS };

typedef struct lol_terms {
  uint32_t count; /* more than LOL_MOST_TERMS if they did not fit, so that the sum is of no use */
  struct lol_term {
    uint32_t formula, count;
    lol_object *item; /* NULL in one that is shared */
  } at[LOL_MOST_TERMS];
} lol_terms;

_Static_assert(sizeof(lol_terms) <= LOL_TERMS_CELLS * sizeof(lol_cell), "the terms fit their cells on every platform");

LOL_INLINE void *lol_cache_at(lol_object *unit, int64_t offset) {
  return (char *)unit + offset;
}

LOL_INLINE bool lol_happens_to_be_current(const lol_object *unit, unsigned index) {
  return LOL_CACHES_SUMS && (unit->current >> index & 1U);
}

/* The same for a cache that mostly is. */
LOL_INLINE bool lol_is_current(const lol_object *unit, unsigned index) {
  return !LOL_UNLIKELY(!lol_happens_to_be_current(unit, index));
}

/* What a watcher reads is not cached, or the game's own next read would cost fewer steps. */
LOL_INLINE bool lol_may_cache(const lol_world *world) {
  return LOL_CACHES_SUMS && world->watchers == 0;
}

LOL_INLINE void lol_mark_current(lol_object *unit, unsigned index) {
  unit->current |= UINT64_C(1) << index;
}

LOL_INLINE void lol_drop_caches(lol_object *unit, uint64_t bits) {
  unit->current &= ~bits;
}

/* Whether a sum is up to date, and an item of this class has a part in it. */
LOL_INLINE bool lol_has_part(const lol_world *world, const lol_object *unit, const lol_object *item, unsigned index) {
  return (lol_class_of(world, item)->caches & unit->current) >> index & 1U;
}

/* Goes after a write to a field that one of the item's cached shares may read. */
LOL_INLINE void lol_item_changed(const lol_world *world, const lol_object *item) {
  lol_object *owner = lol_owner_of(item);
  if (owner) {
    owner->current &= lol_as_item(item)->holder == owner ? ~lol_class_of(world, item)->caches : LOL_HOLDER_CACHES;
  }
}

/* `sign` is 1 for an item that comes, and -1 for one that goes. */
LOL_INLINE void lol_sum_add(lol_world *world, lol_object *unit, int64_t offset, lol_number share, int64_t sign) {
  lol_number sum = lol_load_number(unit, offset);
  lol_store_number(unit, offset, sign > 0 ? lol_add(world, sum, share) : lol_subtract(world, sum, share));
}

LOL_INLINE void lol_sum_count(lol_object *unit, int64_t offset, int64_t sign) {
  lol_store_number(unit, offset, lol_load_number(unit, offset) + sign);
}

void lol_terms_change(lol_terms *terms, uint32_t formula, lol_object *item, int64_t sign);

LOL_INLINE void lol_terms_clear(lol_terms *terms) {
  terms->count = 0;
}

LOL_INLINE bool lol_terms_fit(const lol_terms *terms) {
  return !LOL_UNLIKELY(terms->count > LOL_MOST_TERMS);
}

LOL_INLINE uint32_t lol_term_count(const lol_terms *terms) {
  return terms->count;
}

LOL_INLINE uint32_t lol_term_formula(const lol_terms *terms, int64_t term) {
  return terms->at[term].formula;
}

LOL_INLINE uint32_t lol_term_weight(const lol_terms *terms, int64_t term) {
  return terms->at[term].count;
}

LOL_INLINE lol_object *lol_term_item(const lol_terms *terms, int64_t term, const lol_object *unit) {
  (void)unit;
  LOL_ASSUME(lol_owner_of(terms->at[term].item) == unit);
  return terms->at[term].item;
}

/* What a formula that reads only its owner is given in place of an item. */
LOL_INLINE lol_object *lol_stand_in(lol_item *room, lol_object *owner) {
  room->owner = owner;
  return &room->object;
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
