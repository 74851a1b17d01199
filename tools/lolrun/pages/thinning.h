/* Makes a reel smaller by leaving out events of the shapes that take the most room, so that rare events all stay. */
#ifndef TOOLS_LOLRUN_PAGES_THINNING_H
#define TOOLS_LOLRUN_PAGES_THINNING_H

#include "tools/lolrun/pages/reel.h"

/* Applies each shape's stride and share, and makes them coarser until the reel's size is at most `size`. A series that
   is kept keeps its first and its last event. */
void reel_thin(struct reel *reel, struct reel_shape *const *shapes, size_t shape_count, size_t size);

#endif
