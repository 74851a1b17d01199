/* Options that change once a world exists. They need no struct, so a binding for another language outlasts new ones. */
#include "lol_host.h"

const char *lol_version(void) {
  return LOL_VERSION;
}

static void set_option(lol_world *world, lol_option option, uint64_t value) {
  switch (option) {
  case LOL_OPTION_MAX_STEPS:
    world->options.max_steps = value;
    return;
  case LOL_OPTION_MAX_DEPTH:
    world->options.max_depth = value < UINT32_MAX ? (uint32_t)value : UINT32_MAX;
    return;
  case LOL_OPTION_MAX_MEMORY:
    world->options.max_memory = value < SIZE_MAX ? (size_t)value : SIZE_MAX;
    return;
  case LOL_OPTION_MAX_EVENTS:
    world->host.events.limit = value;
    return;
  }
  lol_fail(world, LOL_ERROR_USAGE, "lol %s has no option %d", LOL_VERSION, (int)option);
}

lol_status lol_world_set_option(lol_world *world, lol_option option, uint64_t value) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    set_option(world, option, value);
  }
  return lol_host_call_end(&call);
}

lol_status lol_world_listen(lol_world *world, void (*on_print)(void *context, const char *line, size_t length),
                            void (*on_event)(void *context, lol_world *world, const lol_event *event)) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES)) {
    world->options.on_print = on_print;
    world->options.on_event = on_event;
  }
  return lol_host_call_end(&call);
}
