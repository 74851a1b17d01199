/* An action with the `before` and `after` triggers of its unit's items around it. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_triggers.h"

/* The triggers on one side of an action. */
struct side {
  const struct member *action;
  enum sum_kind kind;
  const struct slot *slot;
  struct ir_value *listed; /* the lol_triggers; NULL if no item has any */
};

static void write_true(struct function *function, const struct body *body, const void *context) {
  (void)body;
  (void)context;
  RETURN(function, truth(function->lowering, true));
}

static void write_has_trigger(struct function *function, const void *slot, const void *unit) {
  take_self(function);
  write_switch(function, slot, unit, write_true, NULL);
  RETURN(function, truth(function->lowering, false));
}

static struct ir_function *has_trigger_function(struct lowering *lowering, const struct slot *slot,
                                                const struct class *unit) {
  return function_for(lowering, write_has_trigger, slot, unit, IR_BOOL,
                      FORMAT(lowering, "has_%s", slot_title(lowering, slot)));
}

static void write_listing(struct function *function, const void *slot, const void *unit) {
  function->code.function->rare = function->lowering->options.passes & PASS_CACHE_SUMS;
  function->code.function->keeps_temporaries = true;
  take_self(function);
  struct ir_value *listed = parameter(function, "triggers", IR_POINTER);
  RUN(function, NULL, triggers_make_room, listed, function->self);
  struct ir_value *item =
      open_over_items(function, function->self, RUN(function, NULL, walk_held, function->self), true);
  IF(function, run(function, NULL, CALL(function, has_trigger_function(function->lowering, slot, unit), item)));
  RUN(function, NULL, triggers_add, listed, item);
  END(function);
  END(function);
}

/* The items are listed as the call starts, so one that is equipped during it does not join in. */
static struct side list_triggers(struct function *function, const struct member *action, enum sum_kind kind) {
  struct lowering *lowering = function->lowering;
  const struct trigger *trigger = triggers_of(lowering->game, action);
  struct side side = {action, kind, kind == SUM_BEFORE ? &trigger->before : &trigger->after, NULL};
  if (!lowering->caches->members[action->id].places[kind].needed) {
    return side;
  }
  struct ir_function *listing = function_for(lowering, write_listing, side.slot, action->class, IR_VOID,
                                             FORMAT(lowering, "list_%s", slot_title(lowering, side.slot)));
  side.listed = IR_RECORD_OF(&function->code, kind == SUM_BEFORE ? "before" : "after", lol_triggers);
  RUN(function, NULL, triggers_clear, side.listed);
  IF(function, VALUE(function, exists, VALUE(function, oldest_held, function->self)));
  recall_triggers(function, action, kind, has_trigger_function(lowering, side.slot, action->class), side.listed,
                  CALL(function, listing, function->self, side.listed));
  END(function);
  return side;
}

static void run_triggers(struct function *function, const struct side *side, struct arguments passed) {
  struct lowering *lowering = function->lowering;
  if (!side->listed) {
    return;
  }
  struct ir_value *index = open_counting(function, VALUE(function, trigger_count, side->listed));
  struct ir_value *running = IR_RECORD_OF(&function->code, "running", lol_running);
  struct ir_value *identity = integer(lowering, 2 * (int64_t)side->action->id + (side->kind == SUM_AFTER));
  struct ir_value *item = RUN(function, NULL, trigger_start, side->listed, index, identity, running);
  IF(function, VALUE(function, exists, item));
  struct arguments arguments = arguments_of(function, item);
  add_argument(function, &arguments, function->self);
  EACH (struct ir_value, value, passed.all) {
    add_argument(function, &arguments, value);
  }
  struct ir_value *cancelled =
      run(function, NULL,
          ir_call(lowering->arena, dispatch_function(lowering, side->slot, side->action->class), arguments.all.count,
                  arguments.all.at));
  RUN(function, NULL, trigger_end, running);
  if (cancelled && !side->action->type) {
    IF(function, cancelled);
    RETURN(function, NULL);
    END(function);
  }
  END(function);
  END(function);
}

static void write_triggered(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *action = subject;
  function->code.function->comment = FORMAT(lowering, "%s with its triggers.", member_title(lowering, action));
  function->rechecks = lowering->analysis->can_destroy;
  take_self(function);
  struct arguments addresses = {0};
  struct arguments values = {0};
  struct arguments own = arguments_of(function, function->self);
  EACH (struct parameter, declared, action->parameters) {
    struct ir_value *argument =
        parameter(function, FORMAT(lowering, "v_%s", declared->name), ir_type_of(declared->type));
    add_argument(function, &addresses, ir_address(lowering->arena, argument));
    add_argument(function, &values, still_alive(function, argument));
    add_argument(function, &own, still_alive(function, argument));
  }
  struct side before = list_triggers(function, action, SUM_BEFORE);
  struct side after = list_triggers(function, action, SUM_AFTER);
  run_triggers(function, &before, addresses);
  struct ir_value *result = run_slot(function, NULL, &action->value, action->class, own, action->type);
  if (is_block(action->type)) {
    RUN(function, NULL, hold, result);
  }
  if (result) {
    result = still_alive(function, result);
    add_argument(function, &values, result);
  }
  run_triggers(function, &after, values);
  RETURN(function, result);
}

struct ir_function *triggered_function(struct lowering *lowering, const struct member *action) {
  return function_for(lowering, write_triggered, action, NULL, ir_type_of(action->type),
                      FORMAT(lowering, "call_%s", member_title(lowering, action)));
}
