/* The queue of timers, in order of when they are due.

   Timers of one class mostly come in the order in which they will fire, as when each lasts three seconds. So the queue
   is a few sorted chains of alarms, and a binary heap of just the first alarm of each chain. A new alarm goes at the
   end of its lane's latest chain if it fits there, in constant time, and otherwise starts a chain. The order in which
   alarms come out depends only on their times and their `order`, never on the chains.

   An alarm is known by its index plus 1, so that 0 is none. */
#include "queue.h"

static lol_alarm *alarm_at(const lol_world *world, uint32_t number) {
  return &world->alarms.at[number - 1];
}

static bool comes_before(const lol_alarm *a, const lol_alarm *b) {
  /* A comparison of the pairs, with no branch. Times are never negative, so the difference fits. */
  return a->due - b->due < (a->order < b->order);
}

/* Moves the hole at `index` of the heap up or down to where the alarm belongs, and puts it there. */
static void settle(lol_world *world, size_t index, uint32_t number) {
  uint32_t *heap = world->chains.at;
  lol_alarm *alarm = alarm_at(world, number);
  for (; index > 0 && comes_before(alarm, alarm_at(world, heap[(index - 1) / 2])); index = (index - 1) / 2) {
    heap[index] = heap[(index - 1) / 2];
    alarm_at(world, heap[index])->chain = (uint32_t)index;
  }
  for (size_t child = 2 * index + 1; child < world->chains.count; child = 2 * index + 1) {
    child +=
        child + 1 < world->chains.count && comes_before(alarm_at(world, heap[child + 1]), alarm_at(world, heap[child]));
    if (!comes_before(alarm_at(world, heap[child]), alarm)) {
      break;
    }
    heap[index] = heap[child];
    alarm_at(world, heap[index])->chain = (uint32_t)index;
    index = child;
  }
  heap[index] = number;
  alarm->chain = (uint32_t)index;
}

LOL_INLINE void unlink_alarm(lol_world *world, uint32_t number) {
  const lol_alarm *alarm = alarm_at(world, number);
  if (alarm->next) {
    alarm_at(world, alarm->next)->previous = alarm->previous;
  } else if (world->lane_ends[alarm->lane] == number) {
    world->lane_ends[alarm->lane] = alarm->previous;
  }
  if (alarm->previous) {
    alarm_at(world, alarm->previous)->next = alarm->next;
  } else if (alarm->next) {
    settle(world, alarm->chain, alarm->next);
  } else if (alarm->chain < --world->chains.count) {
    settle(world, alarm->chain, world->chains.at[world->chains.count]);
  }
}

void lol_dequeue(lol_world *world, lol_timer *timer) {
  if (timer->alarm) {
    unlink_alarm(world, timer->alarm);
    *alarm_at(world, timer->alarm) = (lol_alarm){.next = world->free_alarms};
    world->free_alarms = timer->alarm;
    timer->alarm = 0;
  }
}

/* The heap always has room for every alarm, so only a new alarm can fail. */
static uint32_t new_alarm(lol_world *world) {
  uint32_t number = world->free_alarms;
  if (number) {
    world->free_alarms = alarm_at(world, number)->next;
    return number;
  }
  bool has_room = LOL_RESERVE(world, world->alarms, 1) &&
                  LOL_RESERVE(world, world->chains, world->alarms.capacity - world->chains.count);
  return has_room ? (uint32_t)++world->alarms.count : 0;
}

void lol_enqueue(lol_world *world, lol_object *item, lol_timer *timer, lol_number due, uint64_t order) {
  if (timer->alarm) {
    unlink_alarm(world, timer->alarm);
  } else {
    timer->alarm = new_alarm(world);
  }
  uint32_t number = timer->alarm;
  if (!number) {
    return;
  }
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
    alarm.item = alarm.item ? world->slots.at[alarm.item->slot] : NULL;
    world->alarms.at[index] = alarm;
  }
  world->chains.count = source->chains.count;
  for (size_t index = 0; index < source->chains.count; index++) {
    world->chains.at[index] = source->chains.at[index];
  }
  world->free_alarms = source->free_alarms;
  memcpy(world->lane_ends, source->lane_ends, sizeof(world->lane_ends));
}
