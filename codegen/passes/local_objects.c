/* Keeps a short-lived unit in a local variable, where the C compiler can take it apart: no pool, no log, no undo.

   It must be of a plain class (see `new_plain`), and be used only for its fields, by the block that makes it and by the
   functions that it is passed to. Each of those gets a copy that knows the unit's class. No scope may open while it is
   at hand, since undoing one could not restore it. */
#include "codegen/passes/passes.h"

#include "codegen/base/map.h"
#include "codegen/passes/copy.h"
#include "lol_objects.h"

#include <inttypes.h>
#include <string.h>

/* These bound the growth of the code, and the time that the pass takes. */
enum { MOST_COPIES = 100, MOST_FOLLOWED = 300, DEEPEST_CALL = 8 };

struct localiser {
  struct ir_program *program;
  struct map verdicts; /* by function, parameter and class */
  unsigned copies, depth;
};

struct verdict {
  bool stays;
  struct ir_function *copy;
};

/* Follows one unit through one function: first to see whether it stays, and then to rewrite its uses. */
struct tracker {
  struct localiser *localiser;
  const struct usage *usage;
  const struct ir_value *class;
  VECTOR(const struct ir_value *) names; /* the variables that hold it */
  unsigned followed;                     /* statements */
  bool rewrites, escapes;
};

static bool is_tracked(const struct tracker *tracker, const struct ir_value *value) {
  while (ir_is_operation(value, OP_alive)) {
    value = value->operands[0];
  }
  EACH (const struct ir_value, name, tracker->names) {
    if (name == value) {
      return true;
    }
  }
  return false;
}

static bool only_looks_inside(const struct ir_value *value) {
  static const enum lol_operation harmless[] = {OP_exists,      OP_class_id,    OP_is,           OP_has_tag,
                                                OP_load_number, OP_load_object, OP_store_number, OP_store_object,
                                                OP_bound_field, OP_need,        OP_touch};
  for (size_t index = 0; index < COUNT_OF(harmless); index++) {
    if (ir_is_operation(value, harmless[index])) {
      return true;
    }
  }
  return false;
}

static void follow_block(struct tracker *tracker, struct ir_statement **link);

static bool follow_parameter(const struct tracker *caller, struct ir_function *function, size_t position,
                             bool rewrites) {
  struct localiser *localiser = caller->localiser;
  struct usage *usage = count_usage(function);
  struct tracker tracker = {.localiser = localiser, .usage = usage, .class = caller->class, .rewrites = rewrites};
  PUSH(localiser->program->arena, tracker.names, function->parameters.at[position]);
  tracker.escapes = usage[function->parameters.at[position]->number].written;
  localiser->depth++;
  follow_block(&tracker, &function->body);
  localiser->depth--;
  memory_free(usage);
  return !tracker.escapes;
}

static void follow_call(struct tracker *tracker, struct ir_value *call, size_t position) {
  struct localiser *localiser = tracker->localiser;
  struct arena *arena = localiser->program->arena;
  const char *key = arena_format(arena, "%s %zu %" PRId64, call->function->name, position, tracker->class->number);
  struct verdict *verdict = map_get(&localiser->verdicts, key);
  if (!verdict) {
    verdict = NEW(arena, struct verdict); /* which is also the answer for a call that comes round again */
    map_put(arena, &localiser->verdicts, key, verdict);
    verdict->stays = localiser->depth < DEEPEST_CALL && follow_parameter(tracker, call->function, position, false);
  }
  tracker->escapes |= !verdict->stays;
  if (tracker->rewrites && !verdict->copy) {
    const char *rest = strchr(call->function->name + strlen("lol_"), '_');
    verdict->copy = copy_function(arena, call->function, arena_format(arena, "lol_v%u%s", ++localiser->copies, rest));
    verdict->copy->comment = arena_format(arena, "%s, where '%s' is a local %s.", call->function->name,
                                          call->function->parameters.at[position]->name, tracker->class->name);
    PUSH(arena, localiser->program->functions, verdict->copy);
    follow_parameter(tracker, verdict->copy, position, true);
  }
  if (tracker->rewrites) {
    call->function = verdict->copy;
  }
}

static void follow_value(struct tracker *tracker, struct ir_value *value) {
  tracker->escapes |=
      is_tracked(tracker, value) || ir_is_operation(value, OP_scope_open) || ir_is_operation(value, OP_trial_open);
  size_t passed = 0;
  for (size_t index = 0; index < value->count && !tracker->escapes; index++) {
    if (!is_tracked(tracker, value->operands[index])) {
      follow_value(tracker, value->operands[index]);
    } else if (value->kind == IR_CALL && passed++ == 0) {
      follow_call(tracker, value, index);
    } else {
      tracker->escapes |= index > 0 || !only_looks_inside(value);
    }
  }
  for (size_t row = 0; value->kind == IR_ARRAY && row < value->data->rows.count; row++) {
    for (size_t index = 0; index < value->data->rows.at[row]->columns.count; index++) {
      follow_value(tracker, value->data->rows.at[row]->columns.at[index].value);
    }
  }
}

/* What a switch on the unit's class runs. */
static struct ir_statement *case_taken(const struct tracker *tracker, const struct ir_statement *statement) {
  for (struct ir_statement *branch = statement->body; branch; branch = branch->next) {
    EACH (struct ir_value, label, branch->labels) {
      if (label->number == tracker->class->number) {
        return branch->body;
      }
    }
  }
  return NULL;
}

static void follow_block(struct tracker *tracker, struct ir_statement **link) {
  while (*link && !tracker->escapes) {
    struct ir_statement *statement = *link;
    struct ir_value *value = statement->value;
    bool is_on_it = value && value->count > 0 && is_tracked(tracker, value->operands[0]);
    tracker->escapes = ++tracker->followed > MOST_FOLLOWED;
    if (statement->kind == IR_SWITCH && is_on_it && ir_is_operation(value, OP_class_id)) {
      struct ir_statement *taken = case_taken(tracker, statement);
      follow_block(tracker, &taken);
      if (tracker->rewrites && (!taken || ir_block_leaves(taken))) {
        *link = taken ? taken : statement->next;
      } else if (tracker->rewrites) {
        *statement =
            (struct ir_statement){.kind = IR_GROUP, .label = statement->label, .body = taken, .next = statement->next};
      }
      if (ir_block_leaves(taken)) {
        return;
      }
    } else if (is_on_it && (ir_is_operation(value, OP_touch) || ir_is_operation(value, OP_need))) {
      *link = tracker->rewrites ? statement->next : statement;
    } else if (statement->kind == IR_LET && value && is_tracked(tracker, value) &&
               !tracker->usage[statement->variable->number].written) {
      PUSH(tracker->localiser->program->arena, tracker->names, statement->variable);
    } else {
      if (value) {
        follow_value(tracker, value);
      }
      follow_block(tracker, &statement->body);
      follow_block(tracker, &statement->other);
    }
    link = *link == statement ? &statement->next : link;
  }
}

struct search {
  struct localiser *localiser;
  struct ir_function *function;
  struct usage *usage; /* counted when first needed */
};

static void consider(void *context, struct ir_statement **link) {
  struct search *search = context;
  struct ir_statement *statement = *link;
  if (statement->kind != IR_LET || !ir_is_operation(statement->value, OP_new_plain) ||
      search->localiser->copies > MOST_COPIES) {
    return;
  }
  struct arena *arena = search->localiser->program->arena;
  search->usage = search->usage ? search->usage : count_usage(search->function);
  struct ir_value *class = statement->value->operands[0];
  struct tracker tracker = {.localiser = search->localiser, .usage = search->usage, .class = class};
  tracker.escapes = search->usage[statement->variable->number].written;
  PUSH(arena, tracker.names, statement->variable);
  follow_block(&tracker, &statement->next);
  if (tracker.escapes) {
    return;
  }
  tracker.rewrites = true;
  tracker.followed = 0;
  follow_block(&tracker, &statement->next);
  struct ir_builder before = ir_builder_at(arena, search->function, link);
  struct ir_value *room = IR_RECORD_OF(&before, "room", lol_local);
  statement->value = ir_operate(arena, OP_new_local, IR_VALUES(class, room));
}

void localise_objects(struct ir_program *program) {
  struct localiser localiser = {.program = program};
  for (size_t index = 0, count = program->functions.count; index < count; index++) {
    struct search search = {&localiser, program->functions.at[index], NULL};
    ir_visit(&search.function->body, consider, &search);
    memory_free(search.usage);
  }
}
