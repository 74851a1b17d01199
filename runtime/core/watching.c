/* Working out what a listener or a tracer is told, in such a way that the game cannot tell. */
#include "lol_primitives.h"

void lol_watch_begin(lol_world *world, lol_watch *watch) {
  *watch = (lol_watch){world->steps_left, world->scratch.count, world->depth};
  if (world->watchers++ == 0) {
    world->steps_left = world->watch_steps_left;
  }
}

void lol_watch_end(lol_world *world, const lol_watch *watch) {
  if (--world->watchers == 0) {
    world->watch_steps_left = world->steps_left;
  }
  world->steps_left = watch->steps_left;
  world->scratch.count = watch->scratch;
  world->depth = watch->depth;
}

void lol_event_end(lol_world *world, const lol_watch *watch, const char *name) {
  bool dropped = world->failed;
  lol_watch_end(world, watch);
  world->failed = false;
  if (dropped && world->host.events.limit > 0) {
    world->host.events.refused++;
    world->host.events.unsettled = true;
  }
  if (dropped && world->on_dropped_event) {
    world->on_dropped_event(world->options.context, world, name);
  }
}
