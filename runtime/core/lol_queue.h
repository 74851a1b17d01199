/* The queue of timers. lol_next_alarm, in lol_items.h, gives the one that is due first. */
#ifndef LOL_QUEUE_H
#define LOL_QUEUE_H

#include "lol_engine.h"

/* At one instant, ticks come before expiries, and each in the order of equipping. */
LOL_INLINE uint64_t lol_alarm_order(bool is_tick, uint64_t equipped_at) {
  return (uint64_t)!is_tick << 63 | equipped_at;
}

/* Puts a timer in the queue, or moves it there. At one instant the lower `order` comes first. It can fail only if the
   queue has never been as long. */
void lol_enqueue(lol_world *world, lol_object *item, lol_timer *timer, lol_number due, uint64_t order);

/* It need not be in the queue. */
void lol_dequeue(lol_world *world, lol_timer *timer);

/* The two halves of copying a world's queue: the first may fail, and the second goes after its objects are copied. */
void lol_reserve_queue(lol_world *world, const lol_world *source);
void lol_copy_queue(lol_world *world, const lol_world *source);

#endif
