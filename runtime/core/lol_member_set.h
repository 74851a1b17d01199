/* A hash table over the members of a list, for the list functions that compare each member with many. */
#ifndef LOL_MEMBER_SET_H
#define LOL_MEMBER_SET_H

#include "lol_blocks.h"

/* An entry is a position in the list plus 1, or 0 if it is empty. */
typedef struct lol_member_set {
  const lol_block *list;
  uint32_t *entries;
  size_t mask;
} lol_member_set;

/* An empty set, in a temporary, with room for all of a list that is not empty. It has no entries if it failed. */
lol_member_set lol_set_new(lol_world *world, const lol_block *list);

/* The entry of a member that equals this one, or else the empty entry where it belongs. */
uint32_t *lol_set_entry(lol_world *world, const lol_member_set *set, lol_cell member);

#endif
