/* The built-in functions that are one call each. They have files of their own, so a game links only those that it uses.
   Every list, text or object that they give is new. */
#ifndef LOL_FUNCTIONS_H
#define LOL_FUNCTIONS_H

#include "lol_blocks.h"

/* `weights` and `keys` have the formula's value for each member. */
lol_cell lol_list_pick_weighted(lol_world *world, const lol_block *list, const lol_block *weights);
const lol_block *lol_list_distinct(lol_world *world, const lol_block *list, const lol_block *keys);
lol_number lol_list_product(lol_world *world, const lol_block *list, const lol_block *factors);

const lol_block *lol_list_shuffle(lol_world *world, const lol_block *list);
const lol_block *lol_list_omit(lol_world *world, const lol_block *list, lol_number index); /* list.without(index) */
const lol_block *lol_list_reverse(lol_world *world, const lol_block *list);
const lol_block *lol_list_flatten(lol_world *world, const lol_block *list);

/* `type` is that of the list. */
lol_number lol_list_index(lol_world *world, const lol_type *type, const lol_block *list, lol_cell member);
const lol_block *lol_list_join_text(lol_world *world, const lol_type *type, const lol_block *list,
                                    const lol_block *separator);

/* copy(object). It fails for NULL. */
lol_object *lol_copy_object(lol_world *world, const lol_object *object);

enum lol_number_style { LOL_WITH_SIGN = 1 << 0, LOL_AS_PERCENT = 1 << 1 };

/* lol_write_value for a number, as {x:+} and {x:%} show it. */
void lol_write_styled(lol_world *world, lol_number x, int width, int places, int style);

#endif
