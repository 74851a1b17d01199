/* Picking the version of a slot for an object: directly where its class leaves one, and else by a switch. */
#include "codegen/emit/function.h"

static bool counts(const struct body *body, const struct class *unit) {
  return !unit || can_carry(unit, body->class);
}

/* The version at the top of a tree of overrides that covers the most classes. A range test stands for its cases. */
static const struct body *widest_version(const struct slot *slot, const struct class *unit) {
  const struct body *widest = NULL;
  EACH (struct body, body, slot->bodies) {
    if (!body->parent && counts(body, unit) &&
        (!widest || body->class->last - body->class->id > widest->class->last - widest->class->id)) {
      widest = body;
    }
  }
  return widest;
}

/* Writes a label for each class that runs this version, and gives whether there is one. */
static bool write_labels(struct function *function, const struct body *body, bool *opened) {
  bool any = false;
  for (uint32_t id = body->class->id; id <= body->class->last; id++) {
    const struct class *class = function->emitter->game->classes.at[id];
    if (slot_body(body->slot, class) != body) {
      id = class->last;
    } else if (!class->is_abstract) {
      if (!*opened) {
        OPEN(function, "switch (self->class_id)");
      }
      LINE(function, "case %s:", class_id(function->emitter, class));
      *opened = any = true;
    }
  }
  return any;
}

bool write_switch(struct function *function, const struct slot *slot, const struct class *unit,
                  void (*write_case)(struct function *, const struct body *, const void *), const void *context) {
  const struct body *widest = widest_version(slot, unit);
  bool total = widest && slot->member &&
               (widest->class == slot->member->class || slot->kind == SLOT_OWN || slot->kind == SLOT_DO);
  if (widest && !total && widest->class->last == widest->class->id) {
    widest = NULL;
  }
  bool opened = false;
  EACH (struct body, body, slot->bodies) {
    if (body != widest && counts(body, unit) && write_labels(function, body, &opened)) {
      write_block(function->out);
      write_case(function, body, context);
      CLOSE(function);
    }
  }
  if (opened) {
    LINE(function, "default:");
    LINE(function, "  break;");
    CLOSE(function);
  }
  if (widest && !total) {
    OPEN(function, "if (%s)", class_test(function->emitter, widest->class, "self"));
  }
  if (widest) {
    write_case(function, widest, context);
  }
  if (widest && !total) {
    CLOSE(function);
  }
  return !total;
}

static void write_return(struct function *function, const struct body *body, const void *arguments) {
  const char *call = body_call(function->emitter, body, arguments);
  if (function->gives) {
    LINE(function, "return %s;", call);
  } else {
    LINE(function, "%s;", call);
    LINE(function, "return;");
  }
}

/* What a slot comes to for a class that has no version of it. */
static const char *neutral_value(struct function *function, const struct body *sample) {
  switch (sample->slot->kind) {
  case SLOT_MIN:
    return "INT64_MIN";
  case SLOT_MAX:
    return "INT64_MAX";
  case SLOT_FINAL:
    return function->locals[0]; /* its one parameter, `it` */
  default:
    return sample->slot->kind == SLOT_MODIFIER && sample->slot->layer == LOL_MULTIPLY ? "LOL_ONE" : "0";
  }
}

static void write_trigger_return(struct function *function, const struct body *body, const void *caller) {
  write_return(function, body, passed_arguments(function, caller, body));
}

/* A trigger may take fewer than all the arguments of this unit's action, so its dispatch has a signature of its own. */
static const struct body *trigger_caller(struct arena *arena, const struct body *trigger, const struct class *unit) {
  const struct member *action = class_member(unit, trigger->slot->name);
  struct body *caller = NEW(arena, struct body);
  *caller = (struct body){.slot = trigger->slot, .class = trigger->class, .code = trigger->code};
  EACH (struct parameter, parameter, action->parameters) {
    body_add_parameter(arena, caller, parameter->name, parameter->type);
  }
  if (trigger->slot->kind == SLOT_AFTER && action->type) {
    body_add_parameter(arena, caller, "result", action->type);
  }
  return caller;
}

static void write_dispatch(struct function *function, const struct routine *routine) {
  const struct slot *slot = routine->subject;
  const struct class *unit = routine->detail;
  size_t position = 0;
  while (!counts(slot->bodies.at[position], unit)) {
    position++;
  }
  const struct body *sample = slot->bodies.at[position];
  bool is_trigger = slot->kind == SLOT_BEFORE || slot->kind == SLOT_AFTER;
  sample = is_trigger ? trigger_caller(function->emitter->arena, sample, unit) : sample;
  struct signature signature = declare_parameters(function, sample);
  function_start_giving(function, routine, body_result(sample), signature.parameters);
  bool falls_out = is_trigger ? write_switch(function, slot, unit, write_trigger_return, sample)
                              : write_switch(function, slot, unit, write_return, signature.arguments);
  if (falls_out && function->gives) {
    LINE(function, "return %s;", neutral_value(function, sample));
  }
  CLOSE(function);
}

const char *dispatch_routine(struct emitter *emitter, const struct slot *slot, const struct class *unit) {
  const struct class *home = slot->member ? slot->member->class : unit;
  const char *hint = FORMAT(emitter, "any_%s_%s", home ? home->name : "item", slot_title(emitter, slot));
  return routine_for(emitter, write_dispatch, slot, unit, hint);
}

const char *slot_call(struct emitter *emitter, const struct slot *slot, const struct class *class,
                      const char *arguments, const char *absent) {
  if (class && slot_position(slot, class->id + 1) != slot_position(slot, class->last + 1)) {
    return FORMAT(emitter, "%s(world%s)", dispatch_routine(emitter, slot, NULL), arguments);
  }
  const struct body *body = slot_body(slot, class);
  return body ? body_call(emitter, body, arguments) : absent;
}
