/* Picking the version of a method for an object: directly where its class leaves one, and else by a switch. */
#include "codegen/lower/function.h"

#include "lol_blocks.h"

static bool counts(const struct body *body, const struct class *unit) {
  return !unit || can_carry(unit, body->class);
}

/* The version at the top of a tree of overrides that covers the most classes. A range test stands for its cases. */
static const struct body *widest_version(const struct method *method, const struct class *unit) {
  const struct body *widest = NULL;
  EACH (struct body, body, method->bodies) {
    bool is_top = !method_body(method, body->class->parent) || !body->class->parent;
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
    if (method_body(body->method, class) != body) {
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

bool write_switch(struct function *function, const struct method *method, const struct class *unit,
                  case_writer *write_case, const void *context) {
  const struct body *widest = widest_version(method, unit);
  bool total = widest && method->member &&
               (widest->class == method->member->class || method->kind == METHOD_OWN || method->kind == METHOD_DO);
  if (widest && !total && widest->class->last == widest->class->id) {
    widest = NULL;
  }
  bool switched = false;
  EACH (struct body, body, method->bodies) {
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

/* What a method comes to for a class that has no version of it. */
static struct ir_value *neutral_value(struct function *function, const struct method *method) {
  struct lowering *lowering = function->lowering;
  if (method->kind == METHOD_MIN || method->kind == METHOD_MAX) {
    return method->kind == METHOD_MIN ? NAMED(lowering, INT64_MIN) : NAMED(lowering, INT64_MAX);
  }
  if (method->kind == METHOD_FINAL) {
    return function->locals[0]; /* its one parameter, `it` */
  }
  bool is_factor = method->kind == METHOD_MODIFIER && method->layer == LOL_MULTIPLY;
  return is_factor ? number(lowering, LOL_ONE) : zero(lowering, function->code.function->result);
}

static void write_dispatch(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct method *method = subject;
  struct arguments arguments = declare_parameters(function, method->bodies.at[0]);
  if (write_switch(function, method, NULL, write_return, &arguments)) {
    RETURN(function, neutral_value(function, method));
  }
}

struct ir_function *dispatch_function(struct lowering *lowering, const struct method *method) {
  const char *name = FORMAT(lowering, "any_%s_%s", method->member ? method->member->class->name : "item",
                            method_title(lowering, method));
  return function_for(lowering, write_dispatch, method, NULL, body_result(method->bodies.at[0]), name);
}

struct ir_value *method_call(struct function *function, const struct method *method, const struct class *class,
                             struct arguments arguments) {
  struct lowering *lowering = function->lowering;
  if (class && method_position(method, class->id + 1) != method_position(method, class->last + 1)) {
    return ir_call(lowering->arena, dispatch_function(lowering, method), arguments.all.count, arguments.all.at);
  }
  const struct body *body = method_body(method, class);
  return body ? body_call(function, body, arguments) : NULL;
}

struct ir_value *run_method(struct function *function, const struct node *node, const struct method *method,
                            const struct class *class, struct arguments arguments, const lol_type *type) {
  struct ir_value *call = method_call(function, method, class, arguments);
  return call ? run(function, node, call) : zero(function->lowering, ir_type_of(type));
}
