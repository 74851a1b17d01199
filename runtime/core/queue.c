/* The queue of timers, in order of when they are due.

   Timers of one class mostly come in the order in which they will fire, as when each lasts three seconds. So the queue
   is a few sorted chains of alarms, and a binary heap of just the first alarm of each chain. A new alarm goes at the
   end of its lane's latest chain if it fits there, in constant time, and otherwise starts a chain. The order in which
   alarms come out depends only on their times and their `order`, never on the chains.

   An alarm is known by its index plus 1, so that 0 is none. */
#include "lol_queue.h"

static lol_alarm *alarm_at(const lol_world *world, uint32_t number) {
  return &world->alarms.at[number - 1];
}

static bool comes_before(const lol_alarm *a, const lol_alarm *b) {
  /* A comparison of the pairs, with no branch. Times are never negative, so the difference fits. */
  return a->due - b->due < (a->order < b->order);
}

/* Moves the hole at `index` of the heap down to where the alarm belongs, and puts it there. */
LOL_INLINE void sink(lol_world *world, size_t index, uint32_t number) {
  uint32_t *heap = world->chains.at;
  lol_alarm *alarms = world->alarms.at;
  size_t count = world->chains.count;
  for (size_t child = 2 * index + 1; child < count; child = 2 * index + 1) {
    child += child + 1 < count && comes_before(&alarms[heap[child + 1] - 1], &alarms[heap[child] - 1]);
    if (!comes_before(&alarms[heap[child] - 1], &alarms[number - 1])) {
      break;
    }
    heap[index] = heap[child];
    alarms[heap[index] - 1].chain = (uint32_t)index;
    index = child;
  }
  heap[index] = number;
  alarms[number - 1].chain = (uint32_t)index;
}

/* The same, up or down. */
LOL_OUT_OF_LINE static void settle(lol_world *world, size_t index, uint32_t number) {
  uint32_t *heap = world->chains.at;
  const lol_alarm *alarm = alarm_at(world, number);
  for (; index > 0 && comes_before(alarm, alarm_at(world, heap[(index - 1) / 2])); index = (index - 1) / 2) {
    heap[index] = heap[(index - 1) / 2];
    alarm_at(world, heap[index])->chain = (uint32_t)index;
  }
  sink(world, index, number);
}

/* Its successor is no sooner than the alarm that was there, so it can only sink. */
LOL_OUT_OF_LINE static void succeed(lol_world *world, size_t index, uint32_t number) {
  sink(world, index, number);
}

LOL_INLINE void unlink_alarm(lol_world *world, const lol_alarm *alarm, uint32_t number) {
  if (alarm->next) {
    alarm_at(world, alarm->next)->previous = alarm->previous;
  } else if (world->lane_ends[alarm->lane] == number) {
    world->lane_ends[alarm->lane] = alarm->previous;
  }
  if (alarm->previous) {
    alarm_at(world, alarm->previous)->next = alarm->next;
  } else if (alarm->next) {
    succeed(world, alarm->chain, alarm->next);
  } else if (alarm->chain < --world->chains.count) {
    settle(world, alarm->chain, world->chains.at[world->chains.count]);
  }
}

void lol_dequeue(lol_world *world, lol_timer *timer) {
  uint32_t number = timer->alarm;
  if (number) {
    lol_alarm *freed = alarm_at(world, number);
    lol_alarm alarm = *freed;
    timer->alarm = 0;
    freed->item = NULL;
    freed->next = world->free_alarms;
    world->free_alarms = number;
    unlink_alarm(world, &alarm, number);
  }
}

LOL_INLINE void link_alarm(lol_world *world, lol_object *item, uint32_t number, lol_number due, uint64_t order) {
  uint32_t lane = (2 * item->class_id + (uint32_t)(order >> 63)) % LOL_LANE_COUNT;
  uint32_t last = world->lane_ends[lane];
  lol_alarm *alarm = alarm_at(world, number);
  *alarm = (lol_alarm){.due = due, .order = order, .item = item, .lane = lane};
  world->lane_ends[lane] = number;
  if (last && comes_before(alarm_at(world, last), alarm)) {
    alarm->previous = last;
    alarm_at(world, last)->next = number;
  } else {
    settle(world, world->chains.count++, number);
  }
}

/* The heap always has room for every alarm, so only a new alarm can fail. */
LOL_OUT_OF_LINE static void move_or_add(lol_world *world, lol_object *item, lol_timer *timer, lol_number due,
                                        uint64_t order) {
  if (timer->alarm) {
    unlink_alarm(world, alarm_at(world, timer->alarm), timer->alarm);
  } else if (LOL_RESERVE(world, world->alarms, 1) &&
             LOL_RESERVE(world, world->chains, world->alarms.capacity - world->chains.count)) {
    timer->alarm = (uint32_t)++world->alarms.count;
  } else {
    return;
  }
  link_alarm(world, item, timer->alarm, due, order);
}

void lol_enqueue(lol_world *world, lol_object *item, lol_timer *timer, lol_number due, uint64_t order) {
  uint32_t number = world->free_alarms;
  if (timer->alarm || !number) {
    move_or_add(world, item, timer, due, order);
    return;
  }
  timer->alarm = number;
  world->free_alarms = alarm_at(world, number)->next;
  link_alarm(world, item, number, due, order);
}

void lol_reserve_queue(lol_world *world, const lol_world *source) {
  if (source->alarms.count > world->alarms.count &&
      LOL_RESERVE(world, world->alarms, source->alarms.count - world->alarms.count)) {
    (void)LOL_RESERVE(world, world->chains, world->alarms.capacity - world->chains.count);
  }
}

void lol_copy_queue(lol_world *world, const lol_world *source) {
  world->alarms.count = source->alarms.count;
  for (size_t index = 0; index < source->alarms.count; index++) {
    lol_alarm alarm = source->alarms.at[index];
    alarm.item = alarm.item ? world->objects.at[alarm.item->index] : NULL;
    world->alarms.at[index] = alarm;
  }
  world->chains.count = source->chains.count;
  for (size_t index = 0; index < source->chains.count; index++) {
    world->chains.at[index] = source->chains.at[index];
  }
  world->free_alarms = source->free_alarms;
  memcpy(world->lane_ends, source->lane_ends, sizeof(world->lane_ends));
}
