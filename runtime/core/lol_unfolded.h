/* The size of values when they are written out, where a list or text that is shared counts each time that it occurs.
   A world of two megabytes can hold a list of lists with ten thousand million members. */
#ifndef LOL_UNFOLDED_H
#define LOL_UNFOLDED_H

#include "lol_state.h"

/* The bytes that one value, event or save may unfold to: the world's limit on memory, or 128 MiB if that is more. */
uint64_t lol_unfolding_limit(const lol_world *world);

/* Takes from `room` the bytes that the value would need with nothing shared. Gives false as soon as it runs out. */
bool lol_unfolds_within(char shape, lol_cell value, uint64_t *room);

/* Fails, and gives false, if the marked objects and the roots together unfold past the limit. */
bool lol_check_unfolded_state(lol_world *world);

#endif
