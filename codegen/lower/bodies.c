/* Each formula and block of a spec as a function, under a comment with its source. */
#include "codegen/lower/function.h"

#include "lol_blocks.h"

#include <string.h>

bool has_owner(enum method_kind kind) {
  return (kind >= METHOD_ON_EQUIP && kind <= METHOD_ON_RENEW) || kind == METHOD_BEFORE || kind == METHOD_AFTER;
}

const char *method_title(struct lowering *lowering, const struct method *method) {
  static const char *const parts[] = {
      [METHOD_DEFAULT] = ".default", [METHOD_MIN] = ".min", [METHOD_MAX] = ".max",          [METHOD_OWN] = ".own",
      [METHOD_FINAL] = ".final",     [METHOD_DO] = "",      [METHOD_ARGUMENT] = ".argument"};
  if (method->kind < HOOK_COUNT) {
    return method->name;
  }
  switch (method->kind) {
  case METHOD_MODIFIER:
    return FORMAT(lowering, "%s.%s", layer_names[method->layer], method->name);
  case METHOD_BEFORE:
  case METHOD_AFTER:
    return FORMAT(lowering, "%s.%s", method->kind == METHOD_BEFORE ? "before" : "after", method->name);
  case METHOD_TRIGGER_CONDITION:
    return FORMAT(lowering, "%s.if", method->name);
  case METHOD_COOLDOWN:
    return FORMAT(lowering, "%s.cooldown", method->name);
  case METHOD_AURA_CONDITION:
    return FORMAT(lowering, "auras.%s.if", method->name);
  case METHOD_AURA_SHARE:
    return FORMAT(lowering, "auras.%s.%s.%s", method->aura, layer_names[method->layer], method->name);
  case METHOD_MOST:
    return "stacks.most";
  case METHOD_ACCEPTANCE:
    return "acceptance";
  case METHOD_REQUIREMENT:
    return "requirement";
  case METHOD_CONSTANT:
    return "constant";
  case METHOD_EXAMPLE:
    return FORMAT(lowering, "example: %s", method->name);
  default:
    return FORMAT(lowering, "%s%s", method->member->name, parts[method->kind]);
  }
}

static const char *body_title(struct lowering *lowering, const struct body *body) {
  const char *title = method_title(lowering, body->method);
  if (body_mixin(body)) {
    title = FORMAT(lowering, "%s.%s", body_mixin(body), title);
  }
  return body->class ? FORMAT(lowering, "%s.%s", body->class->name, title) : title;
}

enum ir_type body_result(const struct body *body) {
  if (body->method->kind == METHOD_BEFORE) {
    return IR_BOOL; /* whether it cancelled */
  }
  if (body->method->kind == METHOD_AFTER) {
    return ir_type_of(body->result);
  }
  return ir_type_of(body->type || body->code->kind == NODE_BLOCK ? body->type : body->code->type);
}

static struct ir_value *passed_on(struct function *function, struct ir_value *parameter) {
  return parameter->by_reference ? ir_address(function->code.arena, parameter) : still_alive(function, parameter);
}

struct arguments declare_parameters(struct function *function, const struct body *body) {
  function->locals = NEW_ARRAY(function->code.arena, struct ir_value *, body->local_count + body->parameters.count);
  if (body->class) {
    take_self(function);
  }
  struct arguments arguments = arguments_of(function, function->self);
  if (has_owner(body->method->kind)) {
    function->owner = parameter(function, "owner", IR_OBJECT);
    add_argument(function, &arguments, function->owner);
  }
  EACH (struct local, local, body->parameters) {
    struct ir_value *value =
        parameter(function, FORMAT(function->lowering, "v_%s", local->name), ir_type_of(local->type));
    function->locals[local->index] = value;
    value->by_reference = body->method->kind == METHOD_BEFORE && !local->like_self;
    /* What a trigger puts in an argument has to outlive the trigger, and the writes of the action. */
    function->code.function->keeps_temporaries |= value->by_reference && value->type == IR_BLOCK;
    add_argument(function, &arguments, passed_on(function, value));
  }
  if (body->method->kind == METHOD_BEFORE && body->result) {
    function->result = parameter(function, "result", ir_type_of(body->result));
    function->result->by_reference = true;
    function->code.function->keeps_temporaries |= is_block(body->result);
  }
  return arguments;
}

struct arguments passed_arguments(struct function *function, const struct body *caller, const struct body *callee) {
  struct arguments arguments = arguments_of(function, function->self);
  if (has_owner(caller->method->kind)) {
    add_argument(function, &arguments, function->owner);
  }
  EACH (struct local, local, callee->parameters) {
    size_t index = caller->parameters.count - 1; /* from the end, since `result` hides an argument of that name */
    while (strcmp(caller->parameters.at[index]->name, local->name) != 0) {
      index--;
    }
    struct ir_value *value = read_local(function, caller->parameters.at[index]);
    add_argument(function, &arguments, local->like_self ? value : passed_on(function, value));
  }
  if (callee->method->kind == METHOD_BEFORE && callee->result) {
    add_argument(function, &arguments, ir_address(function->code.arena, function->result));
  }
  return arguments;
}

static void trace_entry(struct function *function) {
  struct lowering *lowering = function->lowering;
  const struct body *body = function->body;
  struct ir_data *arguments = datums_new(function);
  struct ir_value *actor = zero(lowering, IR_OBJECT);
  EACH (struct local, local, body->parameters) {
    add_datum(function, arguments, local->name, local->type, function->locals[local->index]);
    actor = local->like_self ? function->locals[local->index] : actor;
  }
  RUN(function, NULL, trace_enter, string(lowering, function->traced), site_of(lowering, body->place),
      function->self ? function->self : zero(lowering, IR_OBJECT), actor,
      integer(lowering, (int64_t)body->parameters.count), ir_array(lowering->arena, IR_DATA, arguments));
}

void lower_leaving(struct function *function, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  if (!value && function->body->method->kind == METHOD_AFTER) {
    value = function->result;
  }
  if (value && function->scopes) {
    value = run(function, NULL, value);
  }
  close_scopes(function, NULL);
  if (function->traced) {
    RUN(function, NULL, trace_leave, string(lowering, function->traced));
  }
  if (function->body->vertex->recursive) {
    RUN(function, NULL, ascend, NULL);
  }
  RETURN(function, value ? value : zero(lowering, function->code.function->result));
}

/* Where the host has bound a function to the rule, its statements do not run. */
static void ask_host(struct function *function, const struct member *rule) {
  struct lowering *lowering = function->lowering;
  struct ir_value **values = NEW_ARRAY(lowering->arena, struct ir_value *, rule->parameters.count);
  struct ir_value *given = NULL;
  IF(function, VALUE(function, is_bound, integer(lowering, rule->id)));
  EACH (struct local, local, function->body->parameters) {
    values[local_index] = function->locals[local->index];
  }
  struct ir_value *cells = cells_and_given(function, rule->parameters.count, values, &given);
  struct ir_value *answer = RUN(function, NULL, ask_host, integer(lowering, rule->id), cells);
  lower_leaving(function, rule->type ? from_cell(function, rule->type, answer) : NULL);
  END(function);
}

static struct ir_value *self_is_alive(struct function *function) {
  return VALUE(function, exists, RUN(function, NULL, alive, function->self));
}

/* The effects of a class's mixins, then its own. Once one destroys the object the rest drop out, but all of them run
   for an object that was destroyed before, as `on_unequip` does. */
static void lower_effects(struct function *function, const struct body *joined) {
  struct ir_value *was_alive = NULL;
  EACH (struct node, call, joined->code->children) {
    bool may_destroy = (call->body->vertex->facts & FACT_DESTROYS) && call_index + 1 < joined->pieces.count;
    if (may_destroy && !was_alive) {
      was_alive = LET(function, "was_alive", IR_BOOL, self_is_alive(function));
    }
    lower_statement(function, call);
    if (may_destroy) {
      IF(function, was_alive);
      IF(function, VALUE(function, not, self_is_alive(function)));
      lower_leaving(function, NULL);
      END(function);
      END(function);
    }
  }
  lower_leaving(function, NULL);
}

static void write_body(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  struct ir_function *made = function->code.function;
  const struct body *body = function->body = subject;
  const struct vertex *vertex = body->vertex;
  bool is_example = body->method->kind == METHOD_EXAMPLE;
  made->comment = FORMAT(lowering, "%s, in %s:\n%s", body_title(lowering, body),
                         body->place.source ? body->place.source->spec_path : "the spec", body->text ? body->text : "");
  declare_parameters(function, body);
  if (body->method->kind == METHOD_AFTER && body->result) {
    function->result = LET(function, "given", made->result, function->locals[body_parameter(body, "result")->index]);
  }
  function->rechecks = (vertex->facts & FACT_DESTROYS) && (lowering->analysis->can_destroy || is_example);
  function->borrowing = !(vertex->facts & FACT_IMPURE) && !made->keeps_temporaries;
  if (vertex->recursive) {
    RUN(function, NULL, descend, NULL);
  }
  if (vertex->cost || (vertex->recursive && vertex->weight >= NODES_A_STEP)) {
    RUN(function, NULL, spend, integer(lowering, vertex->cost + vertex->weight / NODES_A_STEP));
  }
  if (body->code->kind != NODE_BLOCK) {
    lower_leaving(function, lower_value(function, body->code));
    return;
  }
  if (body->pieces.count) {
    lower_effects(function, body);
    return;
  }
  if (lowering->options.traces && !function->borrowing) {
    function->traced = body_title(lowering, body);
    trace_entry(function);
  }
  if (is_host_rule(body) && lowering->options.target == LOWER_GAME) {
    ask_host(function, body->method->member);
  }
  prepare_edits(function);
  lower_statement(function, body->code);
  if (!ir_block_leaves(made->body)) {
    lower_leaving(function, NULL);
  }
}

struct ir_function *lower_body(struct lowering *lowering, const struct body *body) {
  return function_for(lowering, write_body, body, NULL, body_result(body), body_title(lowering, body));
}

bool is_idle(const struct body *body) {
  for (size_t index = 0; body && index < body->code->children.count; index++) {
    if (body->code->children.at[index]->kind != NODE_NOTHING) {
      return false;
    }
  }
  return true;
}

struct ir_value *body_call(struct function *function, const struct body *body, struct arguments arguments) {
  struct lowering *lowering = function->lowering;
  lol_cell constant;
  if (is_constant(body->code, &constant)) {
    return literal(lowering, body->code->type, constant);
  }
  return ir_call(lowering->arena, lower_body(lowering, body), arguments.all.count, arguments.all.at);
}
