/* Keeps a unit's caches in step with its items, where that takes more than lol_sums.h and lol_holding.h do inline. */
#include "lol_holding.h"
#include "lol_sums.h"

void lol_terms_change(lol_terms *terms, uint32_t formula, lol_object *item, int64_t sign) {
  if (!lol_terms_fit(terms)) {
    return;
  }
  uint32_t index = 0;
  while (index < terms->count && (terms->at[index].formula != formula || terms->at[index].item != item)) {
    index++;
  }
  if (index == terms->count && terms->count++ < LOL_MOST_TERMS) {
    terms->at[index] = (struct lol_term){formula, 0, item};
  }
  if (lol_terms_fit(terms)) {
    terms->at[index].count += (uint32_t)sign;
    terms->count -= terms->at[index].count == 0;
  }
  for (bool is_gone = lol_terms_fit(terms) && terms->at[index].count == 0; is_gone && index < terms->count; index++) {
    terms->at[index] = terms->at[index + 1];
  }
}

/* Adds or takes the shares that a container would have if it held just this item, or with NULL nothing. */
static void adjust_as_if_holding(lol_world *world, lol_object *container, lol_object *item, bool comes) {
  lol_object *first = container->first;
  uint32_t held = container->held;
  lol_object *next = item ? lol_next_held(item) : NULL;
  container->first = item;
  container->held = item != NULL;
  if (item) {
    lol_as_item(item)->next = NULL;
  }
  lol_adjust_caches(world, lol_owner_of(container), container, comes);
  if (item) {
    lol_as_item(item)->next = next;
  }
  container->first = first;
  container->held = held;
}

/* What one item does to a sum over a container's items is the difference between holding just it and holding nothing.
 */
static void note_move_in_sum(lol_world *world, lol_object *owner, lol_object *item, bool comes) {
  lol_object *container = lol_as_item(item)->holder;
  const lol_class *class_of = lol_class_of(world, container);
  if (container->held <= LOL_FREE_WALK || lol_as_item(container)->holder != owner) {
    owner->current &= ~class_of->additive_caches;
  } else if (owner->current & class_of->additive_caches) {
    adjust_as_if_holding(world, container, NULL, !comes);
    adjust_as_if_holding(world, container, item, comes);
  }
}

void lol_note_nested_move(lol_world *world, lol_object *owner, lol_object *item, bool comes) {
  bool counts = true;
  for (const lol_object *outer = lol_as_item(item)->holder; outer != owner; outer = lol_as_item(outer)->holder) {
    if (!outer) {
      return; /* it is inside the newcomer of an `on_renew`, which has an owner but no holder */
    }
    owner->current &= ~lol_class_of(world, outer)->deep_caches;
    if (outer == lol_as_item(item)->holder) {
      note_move_in_sum(world, owner, item, comes);
    } else {
      owner->current &= ~lol_class_of(world, outer)->additive_caches;
    }
    counts = counts && (lol_class_of(world, outer)->traits & LOL_ACTIVE);
  }
  if (counts && item->first && (lol_class_of(world, item)->traits & LOL_ACTIVE)) {
    owner->current &= LOL_HOLDER_CACHES;
  } else if (counts) {
    lol_adjust_caches(world, owner, item, comes);
  }
}
