/* Works out k.cost at build time: for each class, it fills in what the member needs of a new object, and reads it. */
#include "codegen/check/reading.h"
#include "codegen/check/types.h"
#include "codegen/script/folder.h"
#include "lol_maps.h"

/* Most of what is read of a class is a field whose default is written out, and that needs no object. */
static bool read_literal(const struct reading *reading, const struct class *class, lol_cell *value) {
  const struct member *field = reading->body->code->kind == NODE_FIELD ? reading->body->code->member : NULL;
  const struct body *body = field ? method_body(&field->value, class) : NULL;
  if (!body || body->code->kind != NODE_LITERAL || method_body(&field->min, class) || method_body(&field->max, class)) {
    return false;
  }
  *value = body->code->value;
  return !type_has_whole(field->type) || (field->type->whole && value->number % LOL_ONE == 0);
}

static const lol_game *whole_game(struct folder *folder) {
  struct game *game = folder->game;
  if (!folder->whole) {
    struct lowering_options options = {.target = LOWER_CONSTANTS, .passes = PASS_FUSE_WALKS, .script = folder};
    folder->whole = lowering_new(game->arena, game, game->analysis, options);
    lower_game(folder->whole);
    bytecode_finish(folder->whole);
  }
  return lowering_finish(folder->whole)->game->memory;
}

static const char circle[] = "it depends on itself";

/* Each class on the way round a circle would otherwise add its own words in front. */
static const char *reason_for_failure(const struct folder *folder) {
  const char *message = folder->world->message;
  const char *last = strrchr(message, ':');
  return last && strcmp(last + 1 + strspn(last + 1, " "), circle) == 0
             ? "it needs a value that depends on itself"
             : arena_format(folder->game->arena, "%s", message);
}

/* Each object gets a world of its own, since one reading may be in the middle of another. */
static void read_new_object(struct folder *folder, const struct reading *reading, const struct class *class,
                            const struct plan *plan, struct reading_result *result) {
  lol_world *outer = folder_open_world(folder, whole_game(folder));
  lol_world *world = folder->world;
  uint64_t random = world->random;
  world->depth = outer ? outer->depth : 0;
  folder->wanted_now = false;
  result->value =
      folder_run(folder, folder->whole, lower_sample(folder->whole, reading, class, plan), reading->body->type);
  if (world->random != random) {
    result->reason = "it needs chance";
  } else if (world->failed) {
    result->reason = folder->wanted_now ? "it needs 'now'" : reason_for_failure(folder);
  }
  folder->wanted_now = false;
  folder_close_world(folder, outer);
}

static const struct reading_result *result_for(struct folder *folder, struct reading *reading, uint32_t class_id) {
  static const struct reading_result circular = {.state = READING_KNOWN, .reason = circle};
  struct game *game = folder->game;
  const struct class *class = game->classes.at[class_id];
  if (!reading->results) {
    reading->results = NEW_ARRAY(game->arena, struct reading_result, reading->last - reading->first + 1);
  }
  struct reading_result *result = &reading->results[class_id - reading->first];
  if (result->state != READING_PENDING) {
    return result->state == READING_KNOWN ? result : &circular;
  }
  result->state = READING_WORKING;
  if (!class->is_abstract && !read_literal(reading, class, &result->value)) {
    struct plan *plan = NEW(game->arena, struct plan);
    result->reason = plan_reading(game->analysis, reading, class, plan);
    if (!result->reason) {
      read_new_object(folder, reading, class, plan, result);
    }
  }
  result->state = READING_KNOWN;
  return result;
}

static const lol_block *reason_text(struct arena *arena, const char *reason) {
  return reason ? constant_text(arena, reason, strlen(reason)) : NULL;
}

lol_cell serve_reading(struct folder *folder, struct reading *reading, lol_number class_value) {
  const struct reading_result *result = class_value ? result_for(folder, reading, (uint32_t)class_value - 1) : NULL;
  if (result && !result->reason) {
    return result->value;
  }
  lol_fail_reading(folder->world, class_value, reading->body->method->name,
                   reason_text(folder->game->arena, result ? result->reason : NULL));
  return lol_number_cell(0);
}

static void work_out(struct folder *folder, struct reading *reading) {
  struct arena *arena = folder->game->arena;
  uint32_t count = reading->last - reading->first + 1;
  lol_cell *values = NEW_ARRAY(arena, lol_cell, count);
  lol_cell *reasons = NEW_ARRAY(arena, lol_cell, count);
  bool has_reasons = false;
  for (uint32_t index = 0; index < count; index++) {
    const struct reading_result *result = result_for(folder, reading, reading->first + index);
    values[index] = result->reason ? lol_number_cell(0) : result->value;
    reasons[index].block = reason_text(arena, result->reason);
    has_reasons |= result->reason != NULL;
  }
  reading->values = constant_list(arena, lol_shape_of(reading->body->type), values, count);
  reading->reasons = has_reasons ? constant_list(arena, 'b', reasons, count) : NULL;
}

/* The first class that it could be, if none of those has a value; else NULL. */
static const struct class *first_if_all_lack(const struct game *game, const struct reading *reading) {
  const struct class *first = NULL;
  for (uint32_t id = reading->first; id <= reading->last; id++) {
    const struct class *class = game->classes.at[id];
    if (!class->is_abstract && !reading->results[id - reading->first].reason) {
      return NULL;
    }
    first = first || class->is_abstract ? first : class;
  }
  return first;
}

struct reading_search {
  struct game *game;
  struct diagnostics *diagnostics;
};

static void report_lack(const struct reading_search *search, const struct node *node, const struct class *class) {
  const struct reading *reading = node->reading;
  const char *reason = reading->results[class->id - reading->first].reason;
  if (reading->first == reading->last) {
    report_error(search->diagnostics, node->place, "the class %s has no value for '%s': %s", class->name, node->name,
                 reason);
  } else {
    report_error(search->diagnostics, node->place, "no class of %s has a value for '%s'; for %s, %s",
                 reading->body->class->name, node->name, class->name, reason);
  }
  report_hint(search->diagnostics, "a class has what a new object has whatever the chance, the time and its owner; "
                                   "for anything else, make an object and read that");
}

static void find_readings(void *context, struct node *node) {
  const struct reading_search *search = context;
  size_t errors = search->diagnostics->error_count;
  node_visit_children(node, find_readings, context);
  if (node->kind != NODE_READING) {
    return;
  }
  if (!node->reading->values) {
    work_out(folder_start(search->game, search->diagnostics), node->reading);
  }
  const struct class *lacking = first_if_all_lack(search->game, node->reading);
  if (lacking && search->diagnostics->error_count == errors) {
    report_lack(search, node, lacking);
  }
}

bool readings_evaluate(struct game *game, struct diagnostics *diagnostics, struct node *tree) {
  size_t errors = diagnostics->error_count;
  find_readings(&(struct reading_search){game, diagnostics}, tree);
  return diagnostics->error_count == errors;
}
