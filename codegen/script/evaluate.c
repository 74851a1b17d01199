/* Evaluates formulas: operators, texts and lists here, and members and functions in their own files. */
#include "codegen/script/machine.h"

OUT_OF_LINE lol_cell operate_on_others(lol_world *world, enum operation operation, const lol_type *type, lol_cell left,
                                       lol_cell right) {
  switch (operation) {
  case OPERATION_ADD:
    return block_cell(lol_list_join(world, left.block, right.block));
  case OPERATION_SUBTRACT:
    return block_cell(lol_list_without(world, left.block, right.block));
  case OPERATION_IN:
    return number_cell(lol_list_contains(world, right.block, left));
  default:
    return number_cell(lol_cells_equal(world, lol_shape_of(type), left, right) == (operation == OPERATION_EQUAL));
  }
}

bool evaluate_range(struct machine *machine, const struct node *range, lol_number *low, lol_number *high) {
  *low = evaluate(machine, range->left).number;
  *high = machine->world->failed ? 0 : evaluate(machine, range->right).number;
  return !machine->world->failed;
}

static OUT_OF_LINE lol_cell is_in_range(struct machine *machine, lol_number number, const struct node *range) {
  lol_number low = 0;
  lol_number high = 0;
  return number_cell(evaluate_range(machine, range, &low, &high) && low <= number && number <= high);
}

LOL_INLINE lol_cell evaluate_binary(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  lol_cell left = evaluate(machine, node->left);
  if (LOL_UNLIKELY(world->failed)) {
    return left;
  }
  if (node->operation == OPERATION_AND || node->operation == OPERATION_OR) {
    return left.number == (node->operation == OPERATION_OR) ? left : evaluate(machine, node->right);
  }
  if (node->operation == OPERATION_IN && node->right->kind == NODE_RANGE) {
    return is_in_range(machine, left.number, node->right);
  }
  lol_cell right = evaluate(machine, node->right);
  return LOL_UNLIKELY(world->failed) ? right : operate(world, node->operation, node->left->type, left, right);
}

bool is_of_kind(const struct node *node, const lol_object *object) {
  return node->tag ? lol_has_tag(object, &node->tag->table) : lol_is(object, node->class->id, node->class->last);
}

/* An operator that needs the value of its left side before anything else. */
static OUT_OF_LINE lol_cell evaluate_from_left(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  lol_cell left = evaluate(machine, node->left);
  if (world->failed) {
    return left;
  }
  switch (node->kind) {
  case NODE_NEGATE:
    return number_cell(lol_negate(world, left.number));
  case NODE_NOT:
    return number_cell(!left.number);
  case NODE_IS:
    return number_cell(is_of_kind(node, lol_resolve(world, left.ref)));
  case NODE_CHOICE:
    return evaluate(machine, left.number ? node->right : node->third);
  default:
    break;
  }
  lol_cell right = evaluate(machine, node->right);
  if (world->failed) {
    return right;
  }
  if (node->kind == NODE_RANGE) {
    return block_cell(lol_list_range(world, left.number, right.number));
  }
  return lol_list_at(world, left.block, node->right->type->kind == LOL_ENUM ? right.number * LOL_ONE : right.number);
}

void write_pieces(struct machine *machine, const struct node *node, const char *separator) {
  lol_world *world = machine->world;
  for (size_t index = 0; index < node->children.count && !world->failed; index++) {
    const struct node *piece = node->children.at[index];
    bool is_format = piece->kind == NODE_FORMAT;
    const struct node *formula = is_format ? piece->left : piece;
    lol_cell value = evaluate(machine, formula);
    if (!world->failed) {
      lol_write(world, separator, index > 0 ? strlen(separator) : 0);
      lol_write_value(world, formula->type, value, is_format ? piece->width : 0, is_format ? piece->places : -1);
    }
  }
}

static OUT_OF_LINE lol_cell evaluate_text(struct machine *machine, const struct node *node) {
  size_t start = machine->world->scratch.count;
  write_pieces(machine, node, "");
  return block_cell(machine->world->failed ? NULL : lol_text_finish(machine->world, start));
}

static OUT_OF_LINE lol_cell evaluate_list(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  size_t count = node->children.count;
  lol_block *list = count > 0 ? lol_list_new(world, lol_shape_of(node->type->element), count) : NULL;
  for (size_t index = 0; index < count && !world->failed; index++) {
    lol_cell member = evaluate(machine, node->children.at[index]);
    if (!world->failed) {
      lol_list_push(list, member);
    }
  }
  return block_cell(list);
}

LOL_INLINE lol_cell dispatch(struct machine *machine, const struct node *node) {
  switch (node->kind) {
  case NODE_BINARY:
    return evaluate_binary(machine, node);
  case NODE_CONSTANT:
    return node->constant->state == CONSTANT_KNOWN ? node->constant->value : machine->read_constant(machine, node);
  case NODE_NOW:
    if (machine->read_constant) {
      lol_fail(machine->world, LOL_ERROR_RULE, "there is no 'now' at build time");
    }
    return number_cell(machine->world->now);
  case NODE_TEXT:
    return evaluate_text(machine, node);
  case NODE_LIST:
    return evaluate_list(machine, node);
  case NODE_CALL:
    return evaluate_call(machine, node);
  case NODE_CONSTRUCT:
    return evaluate_construct(machine, node);
  case NODE_BUILTIN:
    return evaluate_builtin(machine, node);
  case NODE_FIELD:
  case NODE_STAT:
  case NODE_LAYER:
  case NODE_OWNER:
  case NODE_ITEMS:
  case NODE_EQUIPPED:
  case NODE_REMAINING:
    return evaluate_member(machine, node);
  default:
    return evaluate_from_left(machine, node);
  }
}

lol_cell evaluate_compound(struct machine *machine, const struct node *node) {
  machine->work++;
  lol_cell value = dispatch(machine, node);
  if (LOL_UNLIKELY(machine->world->failed)) {
    machine_blame(machine, node);
    return number_cell(0);
  }
  return value;
}
