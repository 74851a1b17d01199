/* What the core shares of its collector. */
#ifndef LOL_COLLECT_H
#define LOL_COLLECT_H

#include "lol_objects.h"

/* Makes every list count as not yet visited: its `mark` then differs from world->collections. */
void lol_start_marking(lol_world *world);

/* The objects made since a `wait` began. The code that waits may point to any older object, but to none of these, so
   between two timer events those of them that nothing reaches can be freed. */
typedef struct lol_nursery {
  uint64_t first_id;
  size_t collect_at_objects, collect_at_memory;
} lol_nursery;

/* How much may be made, beyond doubling what was left, before the next collection. */
enum { LOL_SPARE_OBJECTS = 256, LOL_SPARE_BYTES = 256 * 1024 };

LOL_INLINE lol_nursery lol_nursery_from(const lol_world *world, uint64_t first_id) {
  size_t work = world->live.count + world->block_memory / sizeof(lol_object);
  return (lol_nursery){first_id, world->live.count + work + LOL_SPARE_OBJECTS,
                       world->block_memory + work * sizeof(lol_object) + LOL_SPARE_BYTES};
}

void lol_collect_nursery(lol_world *world, lol_nursery *nursery);

/* Call it between timer events. It cannot fail. */
LOL_INLINE void lol_tend_nursery(lol_world *world, lol_nursery *nursery) {
  if (LOL_UNLIKELY(world->live.count >= nursery->collect_at_objects ||
                   world->block_memory >= nursery->collect_at_memory)) {
    lol_collect_nursery(world, nursery);
  }
}

#endif
