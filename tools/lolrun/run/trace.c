/* --trace: tells each action, effect, trigger and changed field as it happens. */
#include "tools/lolrun/run/trace.h"

#include "lol_engine.h"
#include "lol_maps.h"
#include "tools/lolrun/columns.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_INDENTS = 30, MOST_MEMBERS = 8, LONGEST_VALUE = 400 };

static void add_object(const lol_world *world, const lol_object *object, struct buffer *line) {
  if (object) {
    buffer_format(line, "%s#%" PRIu64, lol_class_of(world, object)->name, object->id);
  } else {
    buffer_add(line, "none");
  }
}

/* Once the line has the length `end`, the members that are left are only counted. */
static void add_value_until(lol_world *world, const lol_type *type, lol_cell value, size_t end, struct buffer *line) {
  if (type->kind == LOL_OBJECT) {
    add_object(world, lol_resolve(world, value.ref), line);
  } else if (type->kind == LOL_LIST || type->kind == LOL_MAP) {
    uint32_t count = type->kind == LOL_MAP ? lol_map_length(value.block) : lol_length(value.block);
    lol_map_cursor cursor = {0};
    buffer_add(line, type->kind == LOL_MAP ? "{" : "[");
    uint32_t index = 0;
    for (; index < count && (index == 0 || (index < MOST_MEMBERS && line->length < end)); index++) {
      buffer_add(line, index ? ", " : "");
      if (type->kind == LOL_MAP) {
        lol_key_and_value entry = lol_map_entry_at(value.block, &cursor, index);
        add_value_until(world, type->key, entry.key, end, line);
        buffer_add(line, ": ");
        add_value_until(world, type->element, entry.value, end, line);
      } else {
        add_value_until(world, type->element, lol_cells(value.block)[index], end, line);
      }
    }
    if (count > index) {
      buffer_format(line, ", and %" PRIu32 " more", count - index);
    }
    buffer_add(line, type->kind == LOL_MAP ? "}" : "]");
  } else {
    value_quote(world, type, value, line);
  }
}

/* As `print` shows it, but each object has its id, and a long list or map is cut short. */
static void add_value(lol_world *world, const lol_type *type, lol_cell value, struct buffer *line) {
  add_value_until(world, type, value, line->length + LONGEST_VALUE, line);
}

static void add_change(lol_world *world, const lol_trace *trace, struct buffer *line) {
  const lol_datum *latest = &trace->values[trace->count - 1];
  for (const lol_datum *index = trace->values; index < latest; index++) {
    buffer_add(line, "[");
    add_value(world, index->type, index->value, line);
    buffer_add(line, "]");
  }
  buffer_add(line, trace->old ? ": " : " is new: ");
  if (trace->old) {
    add_value(world, latest->type, *trace->old, line);
    buffer_add(line, " -> ");
  }
  add_value(world, latest->type, latest->value, line);
}

/* Only a cooldown has a number: the seconds that are left of it. */
static void add_reason(lol_world *world, const lol_datum *reason, struct buffer *line) {
  buffer_format(line, " is skipped: %s", reason->name);
  if (reason->value.number != 0) {
    buffer_add(line, " ");
    add_value(world, reason->type, reason->value, line);
    buffer_add(line, " s");
  }
}

static void add_step(lol_world *world, const lol_trace *trace, struct buffer *line) {
  if (trace->self) {
    add_object(world, trace->self, line);
    buffer_add(line, ".");
  }
  const char *dot = trace->self ? strchr(trace->name, '.') : NULL; /* after the class that wrote it */
  buffer_add(line, dot ? dot + 1 : trace->name);
  if (trace->kind == LOL_TRACE_SKIP) {
    add_reason(world, trace->values, line);
    return;
  }
  if (trace->kind != LOL_TRACE_ENTER) {
    add_change(world, trace, line);
    return;
  }
  for (size_t index = 0; index < trace->count; index++) {
    const lol_datum *datum = &trace->values[index];
    buffer_format(line, "%s%s = ", index ? ", " : "(", datum->name);
    if (trace->actor && strcmp(datum->name, "it") == 0) {
      add_object(world, trace->actor, line);
    } else {
      add_value(world, datum->type, datum->value, line);
    }
  }
  buffer_add(line, trace->count > 0 ? ")" : "");
}

void trace_describe(struct tracer *tracer, lol_world *world, const lol_trace *trace, struct buffer *line) {
  if (world->failed) {
    return;
  }
  if (world->status != LOL_OK) {
    /* An `expect error` caught a failure, and the calls that were open then have ended without a word. */
    world->status = LOL_OK;
    tracer->depth = 0;
  }
  if (trace->kind == LOL_TRACE_LEAVE) {
    tracer->depth -= tracer->depth > 0;
    return;
  }
  buffer_add(line, "[");
  value_format(world, &lol_number_type, (lol_cell){.number = world->now}, line);
  int indents = tracer->depth < MOST_INDENTS ? (int)tracer->depth : MOST_INDENTS;
  buffer_format(line, " s%s] %*s", world->trials ? ", trial" : "", 2 * indents, "");
  add_step(world, trace, line);
  add_origin(line, NULL, game_place(tracer->game, trace->site));
  tracer->depth += trace->kind == LOL_TRACE_ENTER;
}
