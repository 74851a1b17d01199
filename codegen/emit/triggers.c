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

/* C that says whether `item` has a version of this trigger. */
static const char *watches(struct function *function, const struct call *call, const struct slot *slot,
                           const char *item) {
  if (!any_carried(slot, call->action->class)) {
    return "false";
  }
  const char *hint = TEXT(function, "has_%s", slot_title(function->emitter, slot));
  return TEXT(function, "%s(world, %s)", routine_for(function->emitter, write_watches, slot, call->action->class, hint),
              item);
}

static void write_triggers(struct function *function, const struct call *call, const struct slot *slot,
                           const char *arguments) {
  if (!any_carried(slot, call->action->class)) {
    return;
  }
  bool before = slot->kind == SLOT_BEFORE;
  OPEN(function, "for (size_t index = first; index < end; index++)");
  LINE(function, "static const char name[] = \"%s\";", before ? "before" : "after");
  LINE(function, "const lol_watcher watcher = world->watchers.at[index];");
  LINE(function, "lol_running frame;");
  OPEN(function, "if (%s && lol_trigger_starts(world, watcher, name, &frame))",
       watches(function, call, slot, "watcher.item"));
  const char *cancelled = temporary(function, before ? &lol_bool_type : NULL, "%s(world, watcher.item, self%s)",
                                    dispatch_routine(function->emitter, slot, call->action->class), arguments);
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

static bool has_priorities(const struct game *game, const struct slot *slot) {
  EACH (struct body, body, slot->bodies) {
    for (uint32_t id = body->class->id; !body->parent && id <= body->class->last; id++) {
      if (game->classes.at[id]->priority != 0) {
        return true;
      }
    }
  }
  return false;
}

static const char *declare_arguments(struct function *function, struct call *call) {
  const char *parameters = ", lol_object *self";
  EACH (struct parameter, parameter, call->action->parameters) {
    const char *name = fresh_name(function, "argument");
    parameters = TEXT(function, "%s, %s%s", parameters, c_type(parameter->type), name);
    call->addresses = TEXT(function, "%s, &%s", call->addresses, name);
    call->values = TEXT(function, "%s, %s", call->values, still_alive(function, parameter->type, name));
    function->temporaries += is_block(parameter->type);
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
  LINE(function, "const size_t first = world->watchers.count;");
  OPEN(function, "for (lol_object *item = self->first; item; item = lol_next_equipped(world, self, item))");
  const char *before = watches(function, &call, &call.trigger->before, "item");
  OPEN(function, "if (%s || %s)", before, watches(function, &call, &call.trigger->after, "item"));
  attempt(function, NULL, NULL, "lol_enlist(world, item)");
  CLOSE(function);
  CLOSE(function);
  if (has_priorities(emitter->game, &call.trigger->before) || has_priorities(emitter->game, &call.trigger->after)) {
    LINE(function, "lol_sort_watchers(world, first);");
  }
  LINE(function, "const size_t end = world->watchers.count;");
  write_triggers(function, &call, &call.trigger->before, call.addresses);
  const char *result = attempt(function, NULL, action->type, "%s",
                               slot_call(emitter, &action->value, action->class,
                                         TEXT(function, ", self%s", call.values), action->type ? "0" : "(void)0"));
  if (is_block(action->type)) {
    attempt(function, NULL, NULL, "lol_hold(world, %s)", result);
  }
  result = result ? still_alive(function, action->type, result) : NULL;
  write_triggers(function, &call, &call.trigger->after,
                 result ? TEXT(function, "%s, %s", call.values, result) : call.values);
  if (function->jumps_to_end) {
    buffer_add(&function->text, "done:\n");
  }
  LINE(function, "world->watchers.count = first;");
  function_finish(function, result);
}

const char *triggered_routine(struct emitter *emitter, const struct member *action) {
  return routine_for(emitter, write_triggered, action, NULL, FORMAT(emitter, "call_%s", member_title(emitter, action)));
}
