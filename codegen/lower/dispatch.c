/* Picking the version of a slot for an object: directly where its class leaves one, and else by a switch. */
#include "codegen/lower/function.h"

#include "lol_blocks.h"

static bool counts(const struct body *body, const struct class *unit) {
  return !unit || can_carry(unit, body->class);
}

/* The version at the top of a tree of overrides that covers the most classes. A range test stands for its cases. */
static const struct body *widest_version(const struct slot *slot, const struct class *unit) {
  const struct body *widest = NULL;
  EACH (struct body, body, slot->bodies) {
    bool is_top = !slot_body(slot, body->class->parent) || !body->class->parent;
    if (is_top && counts(body, unit) &&
        (!widest || body->class->last - body->class->id > widest->class->last - widest->class->id)) {
      widest = body;
    }
  }
  return widest;
}

/* Opens a case for the classes that run this version, and the switch if this is its first. False if there are none. */
static bool open_case(struct function *function, const struct body *body, bool *switched) {
  struct lowering *lowering = function->lowering;
  struct ir_statement *branch = NULL;
  for (uint32_t id = body->class->id; id <= body->class->last; id++) {
    const struct class *class = lowering->game->classes.at[id];
    if (slot_body(body->slot, class) != body) {
      id = class->last;
    } else if (!class->is_abstract) {
      if (!*switched) {
        ir_open(&function->code, IR_SWITCH, VALUE(function, class_id, function->self));
        *switched = true;
      }
      branch = branch ? branch : ir_open(&function->code, IR_CASE, NULL);
      PUSH(lowering->arena, branch->labels, class_id(lowering, class));
    }
  }
  return branch != NULL;
}

bool write_switch(struct function *function, const struct slot *slot, const struct class *unit, case_writer *write_case,
                  const void *context) {
  const struct body *widest = widest_version(slot, unit);
  bool total = widest && slot->member &&
               (widest->class == slot->member->class || slot->kind == SLOT_OWN || slot->kind == SLOT_DO);
  if (widest && !total && widest->class->last == widest->class->id) {
    widest = NULL;
  }
  bool switched = false;
  EACH (struct body, body, slot->bodies) {
    if (body != widest && counts(body, unit) && open_case(function, body, &switched)) {
      write_case(function, body, context);
      END(function);
    }
  }
  if (switched) {
    END(function);
  }
  if (total) {
    write_case(function, widest, context);
  } else if (widest) {
    IF(function, class_test(function, widest->class, function->self));
    write_case(function, widest, context);
    END(function);
  }
  return !total;
}

static void write_return(struct function *function, const struct body *body, const void *arguments) {
  RETURN(function, run(function, NULL, body_call(function, body, *(const struct arguments *)arguments)));
}

/* What a slot comes to for a class that has no version of it. */
static struct ir_value *neutral_value(struct function *function, const struct slot *slot) {
  struct lowering *lowering = function->lowering;
  if (slot->kind == SLOT_MIN || slot->kind == SLOT_MAX) {
    return slot->kind == SLOT_MIN ? NAMED(lowering, INT64_MIN) : NAMED(lowering, INT64_MAX);
  }
  if (slot->kind == SLOT_FINAL) {
    return function->locals[0]; /* its one parameter, `it` */
  }
  bool is_factor = slot->kind == SLOT_MODIFIER && slot->layer == LOL_MULTIPLY;
  return is_factor ? number(lowering, LOL_ONE) : zero(lowering, function->code.function->result);
}

static void write_dispatch(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct slot *slot = subject;
  struct arguments arguments = declare_parameters(function, slot->bodies.at[0]);
  if (write_switch(function, slot, NULL, write_return, &arguments)) {
    RETURN(function, neutral_value(function, slot));
  }
}

struct ir_function *dispatch_function(struct lowering *lowering, const struct slot *slot) {
  const char *name =
      FORMAT(lowering, "any_%s_%s", slot->member ? slot->member->class->name : "item", slot_title(lowering, slot));
  return function_for(lowering, write_dispatch, slot, NULL, body_result(slot->bodies.at[0]), name);
}

struct ir_value *slot_call(struct function *function, const struct slot *slot, const struct class *class,
                           struct arguments arguments) {
  struct lowering *lowering = function->lowering;
  if (class && slot_position(slot, class->id + 1) != slot_position(slot, class->last + 1)) {
    return ir_call(lowering->arena, dispatch_function(lowering, slot), arguments.all.count, arguments.all.at);
  }
  const struct body *body = slot_body(slot, class);
  return body ? body_call(function, body, arguments) : NULL;
}

struct ir_value *run_slot(struct function *function, const struct node *node, const struct slot *slot,
                          const struct class *class, struct arguments arguments, const lol_type *type) {
  struct ir_value *call = slot_call(function, slot, class, arguments);
  return call ? run(function, node, call) : zero(function->lowering, ir_type_of(type));
}
