/* What a game that was lowered for tracing calls. */
#include "lol_maps.h"
#include "lol_primitives.h"

/* Values that take longer than this to compare count as different, since shared lists could take for ever. */
enum { MOST_STEPS_TO_COMPARE = 10 * 1000 };

static bool is_news(lol_world *world, const lol_trace *trace) {
  if (!trace->old) {
    return true;
  }
  const lol_datum *latest = &trace->values[trace->count - 1];
  lol_status status = world->status;
  world->steps_left = MOST_STEPS_TO_COMPARE;
  bool is_same = lol_cells_equal(world, lol_shape_of(latest->type), *trace->old, latest->value);
  world->failed = false;
  world->status = status;
  return !is_same;
}

static void tell(lol_world *world, lol_trace trace) {
  if (!world->tracer || world->failed) {
    return;
  }
  lol_watch watch;
  lol_watch_begin(world, &watch);
  if (is_news(world, &trace)) {
    world->steps_left = INT64_MAX;
    world->tracer(world->options.context, world, &trace);
  }
  world->steps_left = world->watch_steps_left;
  lol_watch_end(world, &watch);
}

void lol_trace_enter(lol_world *world, const char *name, lol_site site, const lol_object *self, const lol_object *actor,
                     size_t count, const lol_datum *arguments) {
  tell(world, (lol_trace){LOL_TRACE_ENTER, name, site, self, count, arguments, .actor = actor});
}

void lol_trace_leave(lol_world *world, const char *name) {
  tell(world, (lol_trace){.kind = LOL_TRACE_LEAVE, .name = name});
}

void lol_trace_write(lol_world *world, lol_site site) {
  world->trace_site = site;
}

void lol_trace_edit(lol_world *world, const lol_object *self, const lol_type *type, const lol_block *whole,
                    size_t count, const lol_datum *values) {
  lol_cell index = values[count - 2].value;
  const lol_cell *member = NULL;
  if (type->kind == LOL_MAP && (type->key->kind != LOL_CLASS || index.number != 0)) {
    int64_t steps_left = world->steps_left;
    member = lol_map_find(world, type, whole, index);
    world->steps_left = steps_left;
  } else if (type->kind == LOL_LIST && index.number % LOL_ONE == 0 &&
             (uint64_t)index.number / LOL_ONE < lol_length(whole)) {
    member = lol_cells(whole) + index.number / LOL_ONE;
  } else {
    return; /* the write is about to fail */
  }
  world->traced_edit = values->name;
  tell(world, (lol_trace){LOL_TRACE_EDIT, values->name, world->trace_site, self, count, values, .old = member});
}

void lol_trace_change(lol_world *world, const lol_object *self, const char *name, const lol_type *type, int64_t offset,
                      lol_cell value) {
  if (world->traced_edit && strcmp(world->traced_edit, name) == 0) {
    world->traced_edit = NULL;
    return;
  }
  tell(world, (lol_trace){LOL_TRACE_CHANGE, name, world->trace_site, self, 1, &(lol_datum){name, type, value},
                          .old = lol_field_cell(self, offset)});
}

void lol_trace_skip(lol_world *world, const char *name, lol_site site, const lol_object *self, const char *reason,
                    lol_number seconds) {
  tell(world, (lol_trace){LOL_TRACE_SKIP, name, site, self, 1, &(lol_datum){reason, &lol_number_type, {seconds}},
                          .old = NULL});
}
