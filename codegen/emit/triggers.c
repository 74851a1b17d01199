/* An action with the `before` and `after` triggers of its unit's items around it. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

struct call {
  const struct member *action;
  const struct trigger *trigger;
  const char *addresses, *values;
};

static void write_true(struct function *function, const struct body *body, const void *context) {
  (void)body;
  (void)context;
  LINE(function, "return true;");
}

static void write_watches(struct function *function, const struct routine *routine) {
  function_start_giving(function, routine, &lol_bool_type, ", const lol_object *self");
  write_switch(function, routine->subject, routine->detail, write_true, NULL);
  function_finish(function, "false");
}

static void list_triggers(struct function *function, const struct call *call, bool before) {
  struct emitter *emitter = function->emitter;
  const struct class *unit = call->action->class;
  const struct slot *slot = before ? &call->trigger->before : &call->trigger->after;
  const struct sum_place *place = &emitter->sums[call->action->id].places[before ? SUM_BEFORE : SUM_AFTER];
  const char *name = before ? "before" : "after";
  if (!place->needed) {
    return;
  }
  const char *test =
      routine_for(emitter, write_watches, slot, unit, TEXT(function, "has_%s", slot_title(emitter, slot)));
  LINE(function, "lol_triggers %s;", name);
  if (place->cached) {
    attempt(function, NULL, NULL, "lol_recall_triggers(world, &%s, self, %s, %u, %u)", name, test,
            emitter->families[unit->id]->most_fields, place->index);
  } else {
    attempt(function, NULL, NULL, "lol_list_triggers(world, &%s, self, %s)", name, test);
  }
  function->temporaries++;
}

static void run_triggers(struct function *function, const struct call *call, bool before, const char *arguments) {
  const struct slot *slot = before ? &call->trigger->before : &call->trigger->after;
  const char *name = before ? "before" : "after";
  if (!function->emitter->sums[call->action->id].places[before ? SUM_BEFORE : SUM_AFTER].needed) {
    return;
  }
  OPEN(function, "for (size_t index = 0; index < %s.count; index++)", name);
  LINE(function, "static const char name[] = \"%s\";", name);
  LINE(function, "lol_running frame;");
  OPEN(function, "if (lol_trigger_starts(world, &%s, index, name, &frame))", name);
  const char *cancelled = temporary(function, before ? &lol_bool_type : NULL, "%s(world, %s.at[index], self%s)",
                                    dispatch_routine(function->emitter, slot, call->action->class), name, arguments);
  LINE(function, "world->running = frame.outer;");
  check_failure(function, NULL);
  if (before && !call->action->type) {
    OPEN(function, "if (%s)", cancelled);
    LINE(function, "goto done;");
    CLOSE(function);
    function->jumps_to_end = true;
  }
  CLOSE(function);
  CLOSE(function);
}

static const char *declare_arguments(struct function *function, struct call *call) {
  const char *parameters = ", lol_object *self";
  EACH (struct parameter, parameter, call->action->parameters) {
    const char *name = fresh_name(function, "argument");
    parameters = TEXT(function, "%s, %s%s", parameters, c_type(parameter->type), name);
    call->addresses = TEXT(function, "%s, &%s", call->addresses, name);
    call->values = TEXT(function, "%s, %s", call->values, still_alive(function, parameter->type, name));
  }
  return parameters;
}

static void write_triggered(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct member *action = routine->subject;
  struct call call = {action, triggers_of(emitter->game, action), "", ""};
  function->rechecks = emitter->analysis->can_destroy;
  write_comment(function->out, TEXT(function, "%s with its triggers.", member_title(emitter, action)));
  function_start_giving(function, routine, action->type, declare_arguments(function, &call));
  list_triggers(function, &call, true);
  list_triggers(function, &call, false);
  run_triggers(function, &call, true, call.addresses);
  const char *result = attempt(function, NULL, action->type, "%s",
                               slot_call(emitter, &action->value, action->class,
                                         TEXT(function, ", self%s", call.values), action->type ? "0" : "(void)0"));
  if (is_block(action->type)) {
    attempt(function, NULL, NULL, "lol_hold(world, %s)", result);
  }
  result = result ? still_alive(function, action->type, result) : NULL;
  run_triggers(function, &call, false, result ? TEXT(function, "%s, %s", call.values, result) : call.values);
  if (function->jumps_to_end) {
    buffer_add(&function->text, "done:;\n");
  }
  function_finish(function, result);
}

const char *triggered_routine(struct emitter *emitter, const struct member *action) {
  return routine_for(emitter, write_triggered, action, NULL, FORMAT(emitter, "call_%s", member_title(emitter, action)));
}
