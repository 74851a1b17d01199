/* An action with the `before` and `after` triggers around it: its unit's own, those of the unit's items, and those that
   hear it from the units that it is among. */
#include "codegen/lower/function.h"

#include "codegen/analysis/graph.h"
#include "codegen/passes/caches.h"
#include "lol_among.h"
#include "lol_triggers.h"

#include <stdlib.h>
#include <string.h>

/* The triggers that there can be on one side of an action. */
struct side {
  const struct member *action;
  enum sum_kind kind;
  VECTOR(const struct reaction *) reactions;
  VECTOR(lol_number) priorities; /* all that they can have, from the highest down */
  bool on_units, on_items, heard;
  bool is_quiet; /* no item can come or go, and no unit be destroyed, from the start of the call until they have run */
};

static bool is_on_side(const struct side *side, const struct reaction *reaction, const struct trigger *trigger) {
  return reaction->trigger == trigger && reaction->is_before == (side->kind == SUM_BEFORE) &&
         reach_meets(reaction_reach(reaction), side->action->class);
}

static lol_number priority_of(const struct reaction *reaction, const struct class *class) {
  return reaction->priority ? reaction->priority->value.number : class->priority;
}

static int descending(const void *a, const void *b) {
  lol_number first = *(const lol_number *)a;
  lol_number second = *(const lol_number *)b;
  return (first < second) - (first > second);
}

static struct side *plan_side(struct lowering *lowering, const struct member *action, enum sum_kind kind) {
  const struct trigger *trigger = triggers_of(lowering->game, action);
  struct side *side = NEW(lowering->arena, struct side);
  unsigned facts = kind == SUM_AFTER ? member_vertex(lowering->analysis, action, action->class)->facts : 0;
  *side = (struct side){.action = action, .kind = kind};
  EACH (struct reaction, reaction, trigger->reactions) {
    if (!is_on_side(side, reaction, trigger)) {
      continue;
    }
    PUSH(lowering->arena, side->reactions, reaction);
    side->on_items |= reaction->class->is_item;
    side->on_units |= !reaction->class->is_item;
    facts |= reaction->code->vertex->facts | (reaction->cooldown ? reaction->cooldown->vertex->facts : 0);
    side->heard |= reaction->of != NULL;
    for (uint32_t id = reaction->class->id; id <= reaction->class->last; id++) {
      lol_number priority = priority_of(reaction, lowering->game->classes.at[id]);
      if (side->priorities.count == 0 || side->priorities.at[side->priorities.count - 1] != priority) {
        PUSH(lowering->arena, side->priorities, priority);
      }
    }
  }
  side->is_quiet = (lowering->options.passes & PASS_LEAN_TRIGGERS) && !(facts & FACT_DESTROYS);
  if (side->priorities.count > 1) {
    qsort(side->priorities.at, side->priorities.count, sizeof(lol_number), descending);
  }
  return side;
}

static const char *side_title(struct lowering *lowering, const struct side *side) {
  return FORMAT(lowering, "%s_%s", side->kind == SUM_BEFORE ? "before" : "after", member_title(lowering, side->action));
}

/* ---- Listing ---- */

/* Whose triggers a function lists: the actor's own and its items', or those of another unit that have `of`. */
enum { OF_ACTOR, OF_OTHER };
static const int listeners[] = {OF_ACTOR, OF_OTHER};

struct listing {
  const struct side *side;
  bool of_other;
  struct ir_value *triggers, *actor;
};

static int by_id(const void *a, const void *b) {
  uint32_t first = (*(const struct reaction *const *)a)->id;
  uint32_t second = (*(const struct reaction *const *)b)->id;
  return (first > second) - (first < second);
}

/* Its code, or -1 if it is not to be listed. */
static int64_t listed_code(const struct listing *listing, const struct reaction *reaction) {
  const struct side *side = listing->side;
  const struct reaction **found =
      (const struct reaction **)bsearch((const void *)&reaction, (const void *)side->reactions.at,
                                        side->reactions.count, sizeof(struct reaction *), by_id);
  return found && (reaction->of || !listing->of_other) ? found - side->reactions.at : -1;
}

static int64_t rank_of(const struct side *side, lol_number priority) {
  const lol_number *found =
      bsearch(&priority, side->priorities.at, side->priorities.count, sizeof priority, descending);
  return found - side->priorities.at;
}

static void describe_turns(struct buffer *key, const struct class *class, const void *context) {
  const struct listing *listing = context;
  EACH (struct reaction, reaction, class->reactions) {
    if (listed_code(listing, reaction) >= 0) {
      buffer_format(key, "%u@%lld ", reaction->id, (long long)priority_of(reaction, class));
    }
  }
}

static void write_turns(struct function *function, const struct class *class, const void *context) {
  struct lowering *lowering = function->lowering;
  const struct listing *listing = context;
  EACH (struct reaction, reaction, class->reactions) {
    int64_t code = listed_code(listing, reaction);
    if (code >= 0) {
      IF(function, reaction->of ? audience_test(function, reaction->of, listing->side->action->class, listing->actor)
                                : truth(lowering, true));
      RUN(function, NULL, triggers_add, listing->triggers, function->self, integer(lowering, code),
          integer(lowering, rank_of(listing->side, priority_of(reaction, class))));
      END(function);
    }
  }
}

static struct listing open_listing(struct function *function, const struct side *side, const int *listener) {
  function->code.function->keeps_temporaries = true;
  take_self(function);
  struct listing listing = {side, *listener == OF_OTHER, parameter(function, "triggers", IR_POINTER), NULL};
  listing.actor = parameter(function, "actor", IR_OBJECT);
  return listing;
}

/* The triggers of one item or unit. */
static void write_source(struct function *function, const void *side, const void *listener) {
  struct listing listing = open_listing(function, side, listener);
  write_class_switch(function, function->self, &(struct class_cases){describe_turns, write_turns, &listing});
}

static void add_source(struct function *function, const struct side *side, int listener, struct ir_value *source,
                       struct ir_value *triggers) {
  struct lowering *lowering = function->lowering;
  const char *name = FORMAT(lowering, "%s_%s", listener == OF_OTHER ? "hear" : "add", side_title(lowering, side));
  struct ir_function *adding = function_for(lowering, write_source, side, &listeners[listener], IR_VOID, name);
  run(function, NULL, CALL(function, adding, source, triggers, function->self));
}

/* Adds those that hear `self` from other units, and sorts them in. */
static void list_others(struct function *function, const struct side *side, struct ir_value *triggers) {
  uint32_t channel = triggers_of(function->lowering->game, side->action)->channel;
  IF(function, VALUE(function, is_broadcast, integer(function->lowering, channel)));
  struct ir_value *sources = IR_RECORD_OF(&function->code, "sources", lol_among);
  run(function, NULL, sources_call(function, sources, channel, true));
  add_source(function, side, OF_OTHER, open_over_sources(function, sources), triggers);
  END(function);
  if (side->priorities.at[0] != side->priorities.at[side->priorities.count - 1]) {
    RUN(function, NULL, triggers_sort, triggers);
  }
  END(function);
}

/* Those of the actor and of all that it has equipped, and of other units too if they are cached with those. */
static void write_listing(struct function *function, const void *subject, const void *listener) {
  struct lowering *lowering = function->lowering;
  const struct side *side = subject;
  struct listing listing = open_listing(function, side, listener);
  struct ir_value *unit = function->self;
  function->code.function->rare = lowering->options.passes & PASS_CACHE_SUMS;
  if (side->on_units) {
    IF(function, VALUE(function, exists, VALUE(function, alive, unit)));
    add_source(function, side, OF_ACTOR, unit, listing.triggers);
    END(function);
  }
  if (side->on_items) {
    struct ir_value *item = open_over_items(function, unit, RUN(function, NULL, walk_held, unit), true);
    add_source(function, side, OF_ACTOR, item, listing.triggers);
    END(function);
  }
  if (side->heard && caches_others(lowering, side->action, side->kind)) {
    list_others(function, side, listing.triggers);
  }
}

/* The triggers of one side of a call. Both are NULL if there can be none. */
struct turns {
  struct ir_value *at, *count;
};

static struct turns turns_in(struct function *function, struct ir_value *triggers) {
  return (struct turns){VALUE(function, turns_of, triggers), VALUE(function, trigger_count, triggers)};
}

/* They are those in the unit's cache itself where that cannot change. */
static struct turns list_triggers(struct function *function, const struct side *side) {
  if (side->reactions.count == 0) {
    return (struct turns){0};
  }
  struct ir_function *walk = function_for(function->lowering, write_listing, side, &listeners[OF_ACTOR], IR_VOID,
                                          FORMAT(function->lowering, "list_%s", side_title(function->lowering, side)));
  struct ir_value *cache = cached_triggers(function, side->action, side->kind, walk);
  if (cache && side->is_quiet && !side->heard) {
    return turns_in(function, cache);
  }
  struct ir_value *triggers =
      IR_RECORD_OF(&function->code, side->kind == SUM_BEFORE ? "before" : "after", lol_triggers);
  bool lacks_others = side->heard && !caches_others(function->lowering, side->action, side->kind);
  if (cache && !lacks_others) {
    struct ir_value *copy = RUN(function, NULL, copy_turns, triggers, cache);
    return (struct turns){copy, LET(function, "listed", IR_INTEGER, VALUE(function, trigger_count, cache))};
  }
  if (cache) {
    RUN(function, NULL, triggers_recall, triggers, cache);
  } else {
    RUN(function, NULL, triggers_clear, triggers);
    run(function, NULL, CALL(function, walk, function->self, triggers, function->self));
    RUN(function, NULL, triggers_sort, triggers);
  }
  if (lacks_others) {
    list_others(function, side, triggers);
  }
  return turns_in(function, triggers);
}

/* ---- Running ---- */

enum { BEFORE, AFTER, SIDE_COUNT };

/* The variables of one call of the action, and of the turn at hand. */
struct call {
  const struct member *action;
  struct arguments given;
  struct ir_value *result, *equippings;
  struct ir_value *source, *cancelled;
  struct ir_value *destroyed_itself; /* whether the action did; NULL where no `after` needs to know */
  struct side *sides[SIDE_COUNT];
  struct turns turns[SIDE_COUNT];
};

static struct ir_value *value_for(struct function *function, const struct call *call, const struct body *body,
                                  const struct local *wanted, bool is_before) {
  if (wanted->like_self) {
    return function->self;
  }
  struct ir_value *variable = call->result;
  EACH (struct parameter, parameter, call->action->parameters) {
    if (strcmp(parameter->name, wanted->name) == 0 &&
        (is_before || !call->result || strcmp(wanted->name, "result") != 0)) {
      variable = call->given.all.at[parameter_index];
    }
  }
  return body->method->kind == METHOD_BEFORE ? ir_address(function->code.arena, variable)
                                             : still_alive(function, variable);
}

static struct ir_value *run_part(struct function *function, const struct call *call, const struct reaction *reaction,
                                 const struct body *body) {
  struct arguments arguments = arguments_of(function, call->source);
  if (has_owner(body->method->kind)) {
    struct ir_value *owner = reaction->of ? call->source : function->self;
    bool is_carried = reaction->of && reaction->class->is_item;
    add_argument(function, &arguments, is_carried ? RUN(function, NULL, owner_of, call->source) : owner);
  }
  EACH (struct local, wanted, body->parameters) {
    add_argument(function, &arguments, value_for(function, call, body, wanted, reaction->is_before));
  }
  if (body->method->kind == METHOD_BEFORE && body->result) {
    add_argument(function, &arguments, ir_address(function->code.arena, call->result));
  }
  return run(function, NULL, body_call(function, body, arguments));
}

static void trace_skip(struct function *function, const struct call *call, const struct reaction *reaction,
                       const char *reason, struct ir_value *seconds) {
  struct lowering *lowering = function->lowering;
  const char *name = FORMAT(lowering, "%s.%s", reaction->class->name, method_title(lowering, reaction->code->method));
  RUN(function, NULL, trace_skip, string(lowering, name), site_of(lowering, reaction->place), call->source,
      string(lowering, reason), seconds ? seconds : number(lowering, 0));
}

/* Opens the branch in which the trigger is not skipped for this reason. */
static void unless_skipped(struct function *function, const struct call *call, const struct reaction *reaction,
                           struct ir_value *is_skipped, const char *reason, struct ir_value *seconds) {
  if (!function->lowering->options.traces) {
    bool is_denial = ir_is_operation(is_skipped, OP_not);
    IF(function, is_denial ? is_skipped->operands[0] : VALUE(function, not, is_skipped));
    return;
  }
  IF(function, is_skipped);
  trace_skip(function, call, reaction, reason, seconds);
  ELSE(function);
}

static struct ir_value *cooldown_offset(struct function *function, const struct reaction *reaction,
                                        struct ir_value *source) {
  struct lowering *lowering = function->lowering;
  const struct class *class = reaction->class;
  size_t position = cooldown_position(lowering->analysis, reaction);
  bool is_fixed = class->is_item;
  for (uint32_t id = class->id; is_fixed && id <= class->last; id++) {
    is_fixed = lowering->game->classes.at[id]->field_count == class->field_count;
  }
  if (!is_fixed) {
    return RUN(function, NULL, cooldown_offset, source, integer(lowering, (int64_t)position));
  }
  size_t cell = class->field_count + position;
  return named_integer(lowering, (int64_t)LOL_ITEM_SIZE(cell), FORMAT(lowering, "LOL_ITEM_SIZE(%zu)", cell));
}

static void run_reaction(struct function *function, const struct call *call, const struct reaction *reaction) {
  struct lowering *lowering = function->lowering;
  bool can_be_off = lowering->analysis->plans[reaction->class->id].can_be_off;
  struct ir_value *offset = reaction->cooldown ? cooldown_offset(function, reaction, call->source) : NULL;
  if (can_be_off) {
    struct ir_value *is_off = VALUE(function, not, RUN(function, NULL, is_on, call->source));
    unless_skipped(function, call, reaction, is_off, "the item is off, by a 'while'", NULL);
  }
  if (offset) {
    struct ir_value *left = RUN(function, NULL, cooldown_left, call->source, offset);
    unless_skipped(function, call, reaction, VALUE(function, greater, left, number(lowering, 0)),
                   "its cooldown ends in", left);
  }
  if (reaction->condition) {
    struct ir_value *is_false = VALUE(function, not, run_part(function, call, reaction, reaction->condition));
    unless_skipped(function, call, reaction, is_false, "its 'if' is false", NULL);
  }
  if (offset) {
    struct ir_value *seconds = run_part(function, call, reaction, reaction->cooldown);
    RUN(function, reaction->cooldown->code, start_cooldown, call->source, offset, seconds);
  }
  struct ir_value *outcome = run_part(function, call, reaction, reaction->code);
  if (outcome) {
    SET(function, reaction->is_before ? call->cancelled : call->result, outcome);
  }
  if (outcome && outcome->type == IR_BLOCK) {
    RUN(function, NULL, hold, outcome);
  }
  for (int open = can_be_off + (offset != NULL) + (reaction->condition != NULL); open > 0; open--) {
    END(function);
  }
}

static struct ir_value *is_standing(struct function *function, struct ir_value *unit) {
  return VALUE(function, exists, VALUE(function, alive, unit));
}

/* An item drops out once it is unequipped, and a unit once it is destroyed, unless its own action did that. */
static void unless_dropped_out(struct function *function, const struct call *call, const struct reaction *reaction) {
  if (reaction->class->is_item) {
    struct ir_value *stands = VALUE(function, equipped_since, call->source, call->equippings);
    unless_skipped(function, call, reaction, VALUE(function, not, stands), "the item was unequipped during the call",
                   NULL);
    return;
  }
  struct ir_value *is_gone = VALUE(function, not, is_standing(function, call->source));
  if (!reaction->is_before) {
    struct ir_value *is_rattle =
        VALUE(function, both, call->destroyed_itself, VALUE(function, same, call->source, function->self));
    is_gone = VALUE(function, both, is_gone, VALUE(function, not, is_rattle));
  }
  unless_skipped(function, call, reaction, is_gone, "the unit was destroyed", NULL);
}

/* Whether a trigger could be led back to, by calls or by the effects of items that come and go. */
static bool can_come_round(const struct analysis *analysis, const struct vertex *trigger) {
  unsigned facts = (trigger->facts & FACT_WAITS) | (trigger->facts & FACT_DESTROYS ? analysis->effect_facts : 0);
  return trigger->recursive || (facts & (FACT_REACTS | FACT_WAITS));
}

/* A trigger that is running does not start again; one with `of`, not around the same actor. */
static void run_once(struct function *function, const struct call *call, const struct reaction *reaction) {
  struct lowering *lowering = function->lowering;
  bool can_restart = can_come_round(lowering->analysis, reaction->code->vertex) ||
                     (reaction->cooldown && can_come_round(lowering->analysis, reaction->cooldown->vertex));
  if ((lowering->options.passes & PASS_LEAN_TRIGGERS) && !can_restart) {
    run_reaction(function, call, reaction);
    return;
  }
  struct ir_value *identity = integer(lowering, (int64_t)call->action->id << 32 | reaction->id);
  struct ir_value *actor = reaction->of ? function->self : zero(lowering, IR_OBJECT);
  unless_skipped(function, call, reaction, VALUE(function, is_running, call->source, identity, actor),
                 "it is running already", NULL);
  struct ir_value *running = IR_RECORD_OF(&function->code, "running", lol_running);
  RUN(function, NULL, trigger_start, running, call->source, identity, actor);
  run_reaction(function, call, reaction);
  RUN(function, NULL, trigger_end, running);
  END(function);
}

/* Tells of the triggers of one side that a `cancel` leaves out: those after the position `last`. */
static void trace_cancelled(struct function *function, struct call call, size_t side, struct ir_value *last) {
  struct ir_value *turns = call.turns[side].at;
  if (!turns) {
    return;
  }
  struct ir_value *index = open_counting(function, call.turns[side].count);
  IF(function, VALUE(function, greater, index, last));
  call.source = LET(function, "source", IR_OBJECT, VALUE(function, turn_source, turns, index));
  ir_open(&function->code, IR_SWITCH, VALUE(function, turn_code, turns, index));
  EACH (const struct reaction, reaction, call.sides[side]->reactions) {
    struct ir_statement *branch = ir_open(&function->code, IR_CASE, NULL);
    PUSH(function->lowering->arena, branch->labels, integer(function->lowering, (int64_t)reaction_index));
    trace_skip(function, &call, reaction, "the action was cancelled", NULL);
    END(function);
  }
  END(function);
  END(function);
  END(function);
}

static void run_triggers(struct function *function, struct call call, size_t which) {
  struct lowering *lowering = function->lowering;
  const struct side *side = call.sides[which];
  if (!call.turns[which].at) {
    return;
  }
  struct ir_value *turns = LET(function, "turns", IR_DATA, call.turns[which].at);
  struct ir_value *count = LET(function, "count", IR_INTEGER, call.turns[which].count);
  RUN(function, NULL, spend, count);
  struct ir_value *index = open_counting(function, count);
  call.source = LET(function, "source", IR_OBJECT, VALUE(function, turn_source, turns, index));
  call.cancelled = side->kind == SUM_BEFORE ? LET(function, "cancelled", IR_BOOL, truth(lowering, false)) : NULL;
  ir_open(&function->code, IR_SWITCH, VALUE(function, turn_code, turns, index));
  EACH (const struct reaction, reaction, side->reactions) {
    struct ir_statement *branch = ir_open(&function->code, IR_CASE, NULL);
    PUSH(lowering->arena, branch->labels, integer(lowering, (int64_t)reaction_index));
    if (!side->is_quiet) {
      unless_dropped_out(function, &call, reaction);
    }
    run_once(function, &call, reaction);
    if (!side->is_quiet) {
      END(function);
    }
    END(function);
  }
  END(function);
  if (call.cancelled) {
    IF(function, call.cancelled);
    if (lowering->options.traces) {
      trace_cancelled(function, call, BEFORE, index);
      trace_cancelled(function, call, AFTER, integer(lowering, -1));
    }
    RETURN(function, call.result ? still_alive(function, call.result) : NULL);
    END(function);
  }
  END(function);
}

/* The triggers are listed as the call starts, so one that comes during it does not join in. */
static void write_triggered(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *action = subject;
  function->code.function->comment = FORMAT(lowering, "%s with its triggers.", member_title(lowering, action));
  function->rechecks = lowering->analysis->can_destroy;
  take_self(function);
  struct call call = {.action = action, .given = take_arguments(function, action)};
  call.sides[BEFORE] = plan_side(lowering, action, SUM_BEFORE);
  call.sides[AFTER] = plan_side(lowering, action, SUM_AFTER);
  call.equippings = RUN(function, NULL, equippings, NULL);
  call.turns[BEFORE] = list_triggers(function, call.sides[BEFORE]);
  call.turns[AFTER] = list_triggers(function, call.sides[AFTER]);
  enum ir_type type = ir_type_of(action->type);
  call.result = action->type ? LET(function, "result", type, zero(lowering, type)) : NULL;
  run_triggers(function, call, BEFORE);
  struct arguments own = arguments_of(function, function->self);
  EACH (struct ir_value, argument, call.given.all) {
    add_argument(function, &own, still_alive(function, argument));
  }
  if (call.sides[AFTER]->on_units && !call.sides[AFTER]->is_quiet) {
    call.destroyed_itself = LET(function, "destroyed_itself", IR_BOOL, is_standing(function, function->self));
  }
  struct ir_value *result = run_method(function, NULL, &action->value, action->class, own, action->type);
  if (is_block(action->type)) {
    RUN(function, NULL, hold, result);
  }
  if (result) {
    SET(function, call.result, result);
  }
  if (call.destroyed_itself) {
    SET(function, call.destroyed_itself,
        VALUE(function, both, call.destroyed_itself, VALUE(function, not, is_standing(function, function->self))));
  }
  run_triggers(function, call, AFTER);
  RETURN(function, call.result ? still_alive(function, call.result) : NULL);
}

struct ir_function *triggered_function(struct lowering *lowering, const struct member *action) {
  return function_for(lowering, write_triggered, action, NULL, ir_type_of(action->type),
                      FORMAT(lowering, "call_%s", member_title(lowering, action)));
}
