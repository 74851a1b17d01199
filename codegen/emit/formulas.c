/* Formulas to C. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

/* `self`, and the `owner` of an effect or trigger, stay usable once destroyed, and are never NULL. */
static const char *lasting_object(const struct function *function, const struct node *node) {
  if (node->kind == NODE_SELF) {
    return "self";
  }
  return node->kind == NODE_LOCAL && node->local == function->body->owner ? "owner" : NULL;
}

const char *emit_object(struct function *function, const struct node *node) {
  const char *object = lasting_object(function, node);
  return object ? object : emit_value(function, node);
}

const char *need_object(struct function *function, const struct node *member, const char *object, const char *name) {
  if (lasting_object(function, member->left)) {
    return object;
  }
  const char *alive = still_alive(function, member->left->type, object);
  attempt(function, member, NULL, "lol_need(world, %s, %s)", alive, c_string(function->emitter->arena, name));
  return member->left->kind == NODE_LOCAL ? function->locals[member->left->local->index] : object;
}

static const char *object_of(struct function *function, const struct node *member, const char *name) {
  return need_object(function, member, emit_object(function, member->left), name);
}

static const char *emit_reference(struct function *function, const struct node *node) {
  const char *object = lasting_object(function, node);
  if (!object) {
    return still_alive(function, node->type, function->locals[node->local->index]);
  }
  return function->emitter->analysis->can_destroy ? TEXT(function, "lol_alive(%s)", object) : object;
}

const char *emit_writing(struct function *function, const struct node *node, const char *separator) {
  struct emitter *emitter = function->emitter;
  const char *start = fresh_name(function, "start");
  LINE(function, "const size_t %s = world->scratch.count;", start);
  EACH (struct node, piece, node->children) {
    bool formatted = piece->kind == NODE_FORMAT;
    const struct node *formula = formatted ? piece->left : piece;
    if (separator && piece_index > 0) {
      attempt(function, piece, NULL, "lol_write(world, \"%s\", 1)", separator);
    }
    const char *value = emit_value(function, formula);
    attempt(function, piece, NULL, "lol_write_value(world, %s, %s, %d, %d)", type_address(emitter, formula->type),
            to_cell(emitter, formula->type, value), formatted ? piece->width : 0, formatted ? piece->places : -1);
  }
  return start;
}

static const char *emit_list(struct function *function, const struct node *node) {
  const char *list = fresh_name(function, "list");
  LINE(function, "lol_block *%s = lol_list_new(world, '%c', %zu);", list, lol_shape_of(node->type->element),
       node->children.count);
  function->temporaries++;
  check_failure(function, node);
  EACH (struct node, member, node->children) {
    const char *value = emit_value(function, member);
    push_member(function, list, member->type, value);
  }
  return list;
}

static const char *emit_index(struct function *function, const struct node *node) {
  const char *list = emit_value(function, node->left);
  const char *index = emit_value(function, node->right);
  const char *cell = TEXT(function, "lol_list_at(world, %s, %s%s)", list, index,
                          node->right->type->kind == LOL_ENUM ? " * LOL_ONE" : "");
  return attempt(function, node, node->type, "%s", from_cell(function->emitter, node->type, cell));
}

static const char *emit_short_circuit(struct function *function, const struct node *node) {
  const char *result = temporary(function, node->type, "%s", emit_value(function, node->left));
  OPEN(function, "if (%s%s)", node->operation == OPERATION_AND ? "" : "!", result);
  LINE(function, "%s = %s;", result, emit_value(function, node->right));
  CLOSE(function);
  return result;
}

/* A chain of `elif` jumps to its end, so that it does not nest deeper than a C compiler allows. */
static const char *emit_choice(struct function *function, const struct node *node) {
  const char *result = temporary(function, node->type, "0");
  const char *end = node->third->kind == NODE_CHOICE ? fresh_name(function, "chosen") : NULL;
  for (;; node = node->third) {
    OPEN(function, "if (%s)", emit_value(function, node->left));
    LINE(function, "%s = %s;", result, emit_value(function, node->right));
    if (node->third->kind != NODE_CHOICE) {
      break;
    }
    LINE(function, "goto %s;", end);
    CLOSE(function);
  }
  write_else(function->out);
  LINE(function, "%s = %s;", result, emit_value(function, node->third));
  CLOSE(function);
  if (end) {
    LINE(function, "%s:;", end);
  }
  return result;
}

const char *emit_comparison(struct function *function, const struct node *node, const char *left, const char *right) {
  static const char *const signs[] = {
      [OPERATION_EQUAL] = "==",         [OPERATION_NOT_EQUAL] = "!=", [OPERATION_LESS] = "<",
      [OPERATION_LESS_OR_EQUAL] = "<=", [OPERATION_GREATER] = ">",    [OPERATION_GREATER_OR_EQUAL] = ">="};
  const lol_type *type = node->left->type;
  if (node->operation == OPERATION_IN) {
    return attempt(function, node, node->type, "lol_list_contains(world, %s, %s)", right,
                   to_cell(function->emitter, type, left));
  }
  if (is_block(type)) {
    return attempt(function, node, node->type, "%slol_blocks_equal(world, %s, %s)",
                   node->operation == OPERATION_EQUAL ? "" : "!", left, right);
  }
  return temporary(function, node->type, "%s %s %s", still_alive(function, type, left), signs[node->operation], right);
}

static const char *emit_binary(struct function *function, const struct node *node) {
  if (node->operation == OPERATION_AND || node->operation == OPERATION_OR) {
    return emit_short_circuit(function, node);
  }
  const char *left = emit_value(function, node->left);
  if (node->operation == OPERATION_IN && node->right->kind == NODE_RANGE) {
    const char *low = emit_value(function, node->right->left);
    const char *high = emit_value(function, node->right->right);
    return temporary(function, node->type, "%s <= %s && %s <= %s", low, left, left, high);
  }
  const char *right = emit_value(function, node->right);
  return node->operation <= OPERATION_DIVIDE ? emit_arithmetic(function, node, node->type, left, right)
                                             : emit_comparison(function, node, left, right);
}

static const char *emit_member(struct function *function, const struct node *node) {
  struct emitter *emitter = function->emitter;
  switch (node->kind) {
  case NODE_FIELD: {
    const char *cell = field_cell(emitter, node->member, object_of(function, node, node->member->name));
    return temporary(function, node->type, "%s", from_cell(emitter, node->type, cell));
  }
  case NODE_STAT: {
    const char *object = object_of(function, node, node->member->name);
    const struct class *class = game_class_of(emitter->game, node->left->type);
    return attempt(function, node, node->type, "%s", stat_call(emitter, node->member, class, object));
  }
  case NODE_OWNER:
    return temporary(function, node->type, "lol_as_item(%s)->owner", object_of(function, node, "owner"));
  case NODE_ITEMS:
    return attempt(function, node, node->type, "lol_items_of(world, %s)", object_of(function, node, "items"));
  case NODE_EQUIPPED:
    return attempt(function, node, node->type, "lol_equipped_of(world, %s)", object_of(function, node, "equipped"));
  default:
    return temporary(function, node->type, "lol_remaining(world, %s)", object_of(function, node, "remaining"));
  }
}

static const char *emit_by_kind(struct function *function, const struct node *node) {
  switch (node->kind) {
  case NODE_SELF:
  case NODE_LOCAL:
    return emit_reference(function, node);
  case NODE_TEXT:
    return attempt(function, node, node->type, "lol_text_finish(world, %s)", emit_writing(function, node, NULL));
  case NODE_LIST:
    return emit_list(function, node);
  case NODE_RANGE: {
    const char *low = emit_value(function, node->left);
    return attempt(function, node, node->type, "lol_list_range(world, %s, %s)", low, emit_value(function, node->right));
  }
  case NODE_INDEX:
    return emit_index(function, node);
  case NODE_NEGATE:
    return attempt(function, node, node->type, "lol_negate(world, %s)", emit_value(function, node->left));
  case NODE_NOT:
    return temporary(function, node->type, "!%s", emit_value(function, node->left));
  case NODE_BINARY:
    return emit_binary(function, node);
  case NODE_IS:
    return temporary(function, node->type, "%s", kind_test(function->emitter, node, emit_object(function, node->left)));
  case NODE_CHOICE:
    return emit_choice(function, node);
  case NODE_SUPER:
    return emit_super(function, node);
  case NODE_NOW:
    return temporary(function, node->type, "world->now");
  case NODE_LAYER:
    return emit_layer(function, node);
  case NODE_CALL:
    return emit_call(function, node);
  case NODE_CONSTRUCT:
    return emit_constructor(function, node);
  case NODE_BUILTIN:
    return emit_builtin(function, node);
  default:
    return emit_member(function, node);
  }
}

/* Whether the list or text that this gives may belong to a field, which a later write would free. */
static bool may_be_borrowed(const struct node *node) {
  switch (node->kind) {
  case NODE_LOCAL:
  case NODE_TEXT:
  case NODE_LIST:
  case NODE_RANGE:
  case NODE_BINARY:
  case NODE_ITEMS:
  case NODE_EQUIPPED:
    return false;
  case NODE_BUILTIN:
    return node->builtin->form == BUILTIN_FIRST || node->builtin->form == BUILTIN_BEST ||
           node->builtin->form == BUILTIN_LEAST;
  default:
    return true;
  }
}

const char *emit_value(struct function *function, const struct node *node) {
  lol_cell constant;
  if (is_constant(node, &constant)) {
    return value_literal(function->emitter, node->type, constant);
  }
  bool borrowing = function->borrowing;
  function->borrowing = borrowing || is_pure(node);
  const char *value = emit_by_kind(function, node);
  function->borrowing = borrowing;
  if (!borrowing && is_block(node->type) && may_be_borrowed(node)) {
    attempt(function, node, NULL, "lol_hold(world, %s)", value);
    function->temporaries++;
  }
  return value;
}
