/* Keeps a unit's caches in step with its items, where that takes more than lol_sums.h and holding.h do inline. */
#include "holding.h"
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

void lol_note_nested_move(lol_world *world, lol_object *owner, lol_object *item, bool comes) {
  bool counts = true;
  for (const lol_object *outer = lol_as_item(item)->holder; outer != owner; outer = lol_as_item(outer)->holder) {
    owner->current &= ~lol_class_of(world, outer)->deep_caches;
    counts = counts && (lol_class_of(world, outer)->traits & LOL_ACTIVE);
  }
  if (counts && item->first && (lol_class_of(world, item)->traits & LOL_ACTIVE)) {
    owner->current &= LOL_HOLDER_CACHES;
  } else if (counts) {
    lol_adjust_caches(world, owner, item, comes);
  }
}
