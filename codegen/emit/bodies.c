/* Each formula and block of a spec as a C function, under a comment with its source. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

bool has_owner(enum slot_kind kind) {
  return (kind >= SLOT_ON_EQUIP && kind <= SLOT_ON_EXPIRE) || kind == SLOT_BEFORE || kind == SLOT_AFTER;
}

const char *slot_title(struct emitter *emitter, const struct slot *slot) {
  static const char *const parts[] = {
      [SLOT_DEFAULT] = ".default", [SLOT_MIN] = ".min", [SLOT_MAX] = ".max",          [SLOT_OWN] = ".own",
      [SLOT_FINAL] = ".final",     [SLOT_DO] = "",      [SLOT_ARGUMENT] = ".argument"};
  if (slot->kind < HOOK_COUNT) {
    return slot->name;
  }
  switch (slot->kind) {
  case SLOT_MODIFIER:
    return FORMAT(emitter, "%s.%s", layer_names[slot->layer], slot->name);
  case SLOT_BEFORE:
  case SLOT_AFTER:
    return FORMAT(emitter, "%s.%s", slot->kind == SLOT_BEFORE ? "before" : "after", slot->name);
  case SLOT_REQUIREMENT:
    return "requirement";
  case SLOT_EXAMPLE:
    return FORMAT(emitter, "example: %s", slot->name);
  default:
    return FORMAT(emitter, "%s%s", slot->member->name, parts[slot->kind]);
  }
}

static const char *body_title(struct emitter *emitter, const struct body *body) {
  const char *title = slot_title(emitter, body->slot);
  return body->class ? FORMAT(emitter, "%s.%s", body->class->name, title) : title;
}

const lol_type *body_result(const struct body *body) {
  if (body->slot->kind == SLOT_BEFORE) {
    return &lol_bool_type; /* whether it cancelled */
  }
  return body->type || body->code->kind == NODE_BLOCK ? body->type : body->code->type;
}

const char *declare_local(struct function *function, const struct local *local) {
  struct arena *arena = function->emitter->arena;
  function->locals[local->index] =
      c_unique_name(arena, &function->taken, TEXT(function, "v_%s", c_identifier(arena, local->name)));
  return function->locals[local->index];
}

struct signature declare_parameters(struct function *function, const struct body *body) {
  bool by_address = body->slot->kind == SLOT_BEFORE;
  struct signature signature = {body->class ? ", lol_object *self" : "", body->class ? ", self" : ""};
  function->locals = NEW_ARRAY(function->emitter->arena, const char *, body->local_count + body->parameters.count);
  if (has_owner(body->slot->kind)) {
    signature = (struct signature){", lol_object *self, lol_object *owner", ", self, owner"};
  }
  EACH (struct local, parameter, body->parameters) {
    const char *name = declare_local(function, parameter);
    signature.parameters =
        TEXT(function, "%s, %s%s%s", signature.parameters, c_type(parameter->type), by_address ? "*" : "", name);
    signature.arguments = TEXT(function, "%s, %s", signature.arguments, name);
    if (by_address) {
      function->locals[parameter->index] = TEXT(function, "(*%s)", name);
      function->leaves_temporaries |= is_block(parameter->type); /* the caller's argument may be one of them */
    }
  }
  return signature;
}

static void write_trace_entry(struct function *function, const char *title) {
  struct emitter *emitter = function->emitter;
  const struct body *body = function->body;
  const char *data = "{0}";
  EACH (struct local, parameter, body->parameters) {
    const char *datum =
        datum_initialiser(emitter, parameter->name, parameter->type, function->locals[parameter->index]);
    data = parameter_index ? TEXT(function, "%s, %s", data, datum) : datum;
  }
  LINE(function, "LOL_ON_ENTER(%s, %s, %s, %zu, %s);", title, site_of(emitter, body->place),
       body->class ? "self" : "NULL", body->parameters.count, data);
}

static const char *write_block_body(struct function *function) {
  const struct body *body = function->body;
  bool traced = !function->borrowing && body->slot->kind != SLOT_EXAMPLE;
  const char *title = c_string(function->emitter->arena, body_title(function->emitter, body));
  if (function->gives) {
    LINE(function, "%sresult = 0;", c_type(function->gives));
  }
  if (traced) {
    write_trace_entry(function, title);
  }
  emit_statement(function, body->code);
  if (function->jumps_to_end) {
    buffer_add(&function->text, "done:;\n");
  }
  if (traced) {
    LINE(function, "LOL_ON_LEAVE(%s);", title);
  }
  return function->gives ? "result" : NULL;
}

static void write_body(struct function *function, const struct routine *routine) {
  const struct body *body = routine->subject;
  const struct vertex *vertex = body->vertex;
  bool is_example = body->slot->kind == SLOT_EXAMPLE;
  function->body = body;
  function->rechecks = (vertex->facts & FACT_DESTROYS) && (function->emitter->analysis->can_destroy || is_example);
  write_comment(function->out,
                TEXT(function, "%s, in %s:\n%s", body_title(function->emitter, body),
                     body->place.source ? body->place.source->spec_path : "the spec", body->text ? body->text : ""));
  function_start_giving(function, routine, body_result(body), declare_parameters(function, body).parameters);
  /* What a trigger puts in an argument has to outlive the writes of the action. */
  function->borrowing = !(vertex->facts & FACT_IMPURE) && !function->leaves_temporaries;
  if (vertex->recursive) {
    attempt(function, NULL, NULL, "lol_descend(world)");
  }
  if (vertex->toll || (vertex->recursive && vertex->weight >= NODES_A_STEP)) {
    attempt(function, NULL, NULL, "lol_spend(world, %u)", vertex->toll + vertex->weight / NODES_A_STEP);
  }
  const char *result = body->code->kind == NODE_BLOCK ? write_block_body(function) : emit_value(function, body->code);
  if (vertex->recursive) {
    LINE(function, "world->depth--;");
  }
  function_finish(function, result);
}

const char *body_routine(struct emitter *emitter, const struct body *body) {
  return routine_for(emitter, write_body, body, NULL, body_title(emitter, body));
}

bool is_idle(const struct body *body) {
  for (size_t index = 0; body && index < body->code->children.count; index++) {
    if (body->code->children.at[index]->kind != NODE_NOTHING) {
      return false;
    }
  }
  return true;
}

const char *body_call(struct emitter *emitter, const struct body *body, const char *arguments) {
  lol_cell constant;
  if (is_constant(body->code, &constant)) {
    return value_literal(emitter, body->code->type, constant);
  }
  return FORMAT(emitter, "%s(world%s)", body_routine(emitter, body), arguments);
}
