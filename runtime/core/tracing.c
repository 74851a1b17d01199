/* What a game that was lowered for tracing calls. */
#include "lol_primitives.h"

static void tell(lol_world *world, lol_trace trace) {
  if (!world->tracer) {
    return;
  }
  lol_watch watch;
  lol_watch_begin(world, &watch);
  world->steps_left = INT64_MAX;
  bool is_news = trace.kind != LOL_TRACE_CHANGE || !lol_cells_equal(world, lol_shape_of(trace.values[0].type),
                                                                    trace.values[0].value, trace.values[1].value);
  if (is_news) {
    world->tracer(world->options.context, world, &trace);
  }
  world->steps_left = world->watch_steps_left;
  lol_watch_end(world, &watch);
}

void lol_trace_enter(lol_world *world, const char *name, lol_site site, const lol_object *self, const lol_object *actor,
                     size_t count, const lol_datum *arguments) {
  tell(world, (lol_trace){LOL_TRACE_ENTER, name, site, self, count, arguments, actor});
}

void lol_trace_leave(lol_world *world, const char *name) {
  tell(world, (lol_trace){.kind = LOL_TRACE_LEAVE, .name = name});
}

void lol_trace_write(lol_world *world, lol_site site) {
  world->trace_site = site;
}

void lol_trace_change(lol_world *world, const lol_object *self, const char *name, const lol_type *type, int64_t offset,
                      lol_cell value) {
  const lol_datum values[] = {{name, type, *lol_field_cell(self, offset)}, {name, type, value}};
  tell(world, (lol_trace){LOL_TRACE_CHANGE, name, world->trace_site, self, 2, values, NULL});
}

void lol_trace_skip(lol_world *world, const char *name, lol_site site, const lol_object *self, const char *reason,
                    lol_number seconds) {
  tell(world,
       (lol_trace){LOL_TRACE_SKIP, name, site, self, 1, &(lol_datum){reason, &lol_number_type, {seconds}}, NULL});
}
