/* Reads, writes, calls and constructs, through the tables of the compiled game. */
#include "codegen/script/machine.h"

/* What running compiled code counts as, in nodes. */
enum { CALL_WORK = 6, CONSTRUCT_WORK = 12 };

static const char *member_name(const struct node *node) {
  switch (node->kind) {
  case NODE_OWNER:
    return "owner";
  case NODE_ITEMS:
    return "items";
  case NODE_EQUIPPED:
    return "equipped";
  case NODE_REMAINING:
    return "remaining";
  case NODE_BUILTIN:
    return node->builtin->name;
  default:
    return node->member ? node->member->name : node->name;
  }
}

lol_object *object_for(struct machine *machine, const struct node *node, lol_cell reference) {
  if (LOL_UNLIKELY(machine->world->failed)) {
    return NULL;
  }
  lol_object *object = lol_resolve(machine->world, reference.ref);
  if (LOL_UNLIKELY(!object)) {
    lol_fail_none(machine->world, member_name(node));
  }
  return object;
}

static const lol_member *compiled(const lol_world *world, const struct member *member) {
  return &world->game->members[member->id];
}

const lol_modifier *modifier_for(const struct machine *machine, const char *stat) {
  static const lol_modifier unmodified = {0};
  const struct modifier *modifier = map_get(&machine->game->modifiers_by_name, stat);
  return modifier ? &machine->world->game->modifiers[modifier->id] : &unmodified;
}

static lol_number layer_of_item(lol_world *world, lol_formula layer, lol_object *item) {
  return layer.run && !world->failed ? LOL_RUN(world, layer, item) : 0;
}

static OUT_OF_LINE lol_number read_layer(struct machine *machine, const struct node *node, lol_object *object) {
  lol_world *world = machine->world;
  const lol_formula *layers = modifier_for(machine, member_name(node))->layers;
  if (node->member) {
    lol_number own = node->layer == LOL_BASE ? LOL_RUN(world, compiled(world, node->member)->own, object) : 0;
    machine->work += object->held;
    for (lol_object *item = lol_first_held(world, object); item; item = lol_next_equipped(world, object, item)) {
      own = lol_add(world, own, layer_of_item(world, layers[node->layer], item));
    }
    return own;
  }
  lol_number base = node->layer == LOL_BONUS ? 0 : layer_of_item(world, layers[LOL_BASE], object);
  lol_number bonus = node->layer == LOL_BASE ? 0 : layer_of_item(world, layers[LOL_BONUS], object);
  return lol_add(world, base, bonus);
}

/* Keeps a borrowed text or list for the rest of the statement. */
LOL_INLINE lol_cell held(lol_world *world, const lol_type *type, lol_cell value) {
  if (lol_shape_of(type) == 'b' && !world->failed) {
    lol_hold(world, value.block);
  }
  return value;
}

LOL_INLINE lol_cell read_member(struct machine *machine, const struct node *node, lol_object *object) {
  lol_world *world = machine->world;
  switch (node->kind) {
  case NODE_FIELD:
    return held(world, node->type, lol_fields(lol_class_of(world, object), object)[node->member->index]);
  case NODE_STAT:
    machine->work += CALL_WORK;
    return held(world, node->type, LOL_RUN(world, compiled(world, node->member)->call, object, NULL, NULL));
  case NODE_LAYER:
    return number_cell(read_layer(machine, node, object));
  case NODE_OWNER:
    return (lol_cell){.ref = lol_ref_of(lol_as_item(object)->owner)};
  case NODE_ITEMS:
    return block_cell(lol_items_of(world, object));
  case NODE_EQUIPPED:
    return block_cell(lol_equipped_of(world, object));
  default:
    return number_cell(lol_remaining(world, object));
  }
}

lol_cell member_value(struct machine *machine, const struct node *node, lol_object *object) {
  return read_member(machine, node, object);
}

lol_cell evaluate_member(struct machine *machine, const struct node *node) {
  lol_object *object = object_for(machine, node, evaluate(machine, node->left));
  return object ? read_member(machine, node, object) : number_cell(0);
}

void assign_member(struct machine *machine, const struct node *assignment) {
  lol_world *world = machine->world;
  const struct node *target = assignment->left;
  lol_cell reference = evaluate(machine, target->left);
  lol_cell value = world->failed ? reference : evaluate(machine, assignment->right);
  lol_object *object = object_for(machine, target, reference);
  if (object && assignment->operation != OPERATION_NONE) {
    value = operate(world, assignment->operation, target->type, member_value(machine, target, object), value);
  }
  if (world->failed) {
    return;
  }
  machine->work += CALL_WORK;
  machine_will_change(machine);
  if (target->kind == NODE_REMAINING) {
    lol_set_remaining(world, object, value.number);
  } else {
    LOL_RUN(world, compiled(world, target->member)->call, object, &value, NULL);
  }
}

void check_declared(lol_world *world, const lol_type *type, lol_cell value, const char *name) {
  if (type->whole) {
    lol_check_whole(world, value.number, name);
  } else if (type->kind == LOL_LIST && type_has_whole(type)) {
    lol_check_whole_list(world, value.block, name);
  }
}

size_t machine_push_arguments(struct machine *machine, size_t count) {
  size_t first = machine->argument_count;
  machine->argument_count += count;
  if (LOL_UNLIKELY(machine->argument_count >= machine->argument_capacity)) {
    machine->argument_capacity = 2 * machine->argument_count + 1;
    machine->arguments = reallocate(machine->arguments, machine->argument_capacity, sizeof(lol_cell));
    machine->given = reallocate(machine->given, machine->argument_capacity, sizeof(char));
  }
  for (size_t index = first; index < first + count; index++) {
    machine->arguments[index] = number_cell(0);
    machine->given[index] = LOL_DEFAULTED;
  }
  return first;
}

/* Gives the argument `items` of a constructor, which has no place among the others. */
static const lol_block *evaluate_arguments(struct machine *machine, const struct node *node, size_t first) {
  const lol_block *items = NULL;
  for (size_t index = 0; index < node->children.count && !machine->world->failed; index++) {
    const struct node *argument = node->children.at[index];
    lol_cell value = evaluate(machine, argument->left);
    if (node->kind == NODE_CONSTRUCT && !argument->member) {
      items = value.block;
    } else {
      machine->arguments[first + argument->index] = value;
      machine->given[first + argument->index] = LOL_GIVEN;
    }
  }
  return items;
}

lol_cell evaluate_call(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const struct member *member = node->member;
  lol_cell result = node->left ? evaluate(machine, node->left) : number_cell(0);
  size_t first = machine_push_arguments(machine, member->parameters.count);
  evaluate_arguments(machine, node, first);
  lol_object *self = node->left ? object_for(machine, node, result) : NULL;
  machine->work += CALL_WORK;
  if (!world->failed && machine->call_rule) {
    result = machine->call_rule(machine, node, first);
  } else if (!world->failed) {
    if (!member->pure) {
      machine_will_change(machine);
    }
    result = LOL_RUN(world, compiled(world, member)->call, self, machine->arguments + first, machine->given + first);
    result = held(world, node->type, result);
  }
  machine->argument_count = first;
  return result;
}

lol_cell evaluate_construct(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const lol_class *class_of = &world->classes[node->class->id];
  size_t first = machine_push_arguments(machine, class_of->field_count);
  const lol_block *items = evaluate_arguments(machine, node, first);
  lol_object *object = NULL;
  if (!world->failed) {
    machine->work += CONSTRUCT_WORK;
    machine_will_change(machine);
    object = lol_construct(world, class_of, machine->arguments + first, machine->given + first, items);
  }
  machine->argument_count = first;
  return (lol_cell){.ref = lol_ref_of(object)};
}
