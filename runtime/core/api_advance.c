/* Letting time pass so that a tick or an expiry that fails holds up no other. Each is a call of its own. */
#include "lol_holding.h"
#include "lol_host.h"

/* What is tried in turn, until the timer is out of the way. */
typedef enum remedy { WITHOUT_ITS_EFFECT, WITHOUT_ANY_EFFECT, WITHOUT_BOUNDS, REMEDY_COUNT } remedy;

static void apply(lol_world *world, remedy chosen) {
  lol_object *object = lol_next_alarm(world)->item;
  if (chosen == WITHOUT_ITS_EFFECT) {
    lol_run_timer(world, false);
    return;
  }
  lol_object *owner = lol_carrier(world, object);
  world->now = lol_next_alarm(world)->due;
  if ((owner == object || lol_detach(world, object)) && lol_kill(world, object) && chosen == WITHOUT_ANY_EFFECT) {
    lol_clamp_fields(world, owner);
  }
}

/* The next timer has failed and was undone. Gives the status to report. */
static lol_status pass_over(lol_world *world) {
  /* A world at its memory limit must still have room to log this. */
  size_t max_memory = world->options.max_memory;
  lol_status status = world->status;
  for (remedy next = 0; next < REMEDY_COUNT && status != LOL_OK && status != LOL_ERROR_MEMORY; next++) {
    lol_host_call call;
    lol_host_call_open(&call, world);
    world->options.max_memory = next == WITHOUT_BOUNDS ? SIZE_MAX : max_memory;
    world->waiting = true;
    apply(world, next);
    world->waiting = false;
    world->options.max_memory = max_memory;
    status = lol_host_call_end(&call);
  }
  return world->status;
}

lol_status lol_world_advance(lol_world *world, lol_number until) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES) && until < world->now) {
    lol_fail(world, LOL_ERROR_USAGE, "cannot advance to %s: the clock is at %s already", lol_number_format(until).text,
             lol_number_format(world->now).text);
  }
  int64_t allowance = world ? world->steps_left : 0;
  int64_t steps_left = allowance;
  while (world && !world->failed && lol_timer_is_due(world, until)) {
    if (steps_left < 0) {
      lol_raise(world, LOL_FAULT_STEPS);
      break;
    }
    world->waiting = true;
    lol_run_timer(world, true);
    world->waiting = false;
    steps_left -= allowance - world->steps_left;
    if (lol_host_call_end(&call) != LOL_OK) {
      return pass_over(world);
    }
    lol_host_call_open(&call, world);
  }
  if (world && !world->failed) {
    world->now = until;
  }
  return lol_host_call_end(&call);
}
