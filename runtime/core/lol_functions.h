/* Built-ins that have files of their own, so that a game links only those that it uses. */
#ifndef LOL_FUNCTIONS_H
#define LOL_FUNCTIONS_H

#include "lol_blocks.h"

/* copy(object). It fails for NULL. */
lol_object *lol_copy_object(lol_world *world, const lol_object *object);

enum lol_number_style { LOL_WITH_SIGN = 1 << 0, LOL_AS_PERCENT = 1 << 1 };

/* lol_write_value for a number, as {x:+} and {x:%} show it. */
void lol_write_styled(lol_world *world, lol_number x, int width, int places, int style);

#endif
