/* Evaluates the built-in functions. */
#include "codegen/script/machine.h"

enum { MAX_ARITY = 3, EQUIP_WORK = 8 };

static lol_number evaluate_numeric(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const struct builtin *builtin = node->builtin;
  lol_number operands[MAX_ARITY] = {0};
  for (unsigned index = 0; index < builtin->arity && !world->failed; index++) {
    operands[index] = evaluate(machine, node->children.at[index]).number;
  }
  if (world->failed) {
    return 0;
  }
  if (builtin->impure) {
    machine_will_change(machine);
  }
  if (builtin->arity == 1) {
    return builtin->runtime.of_one(world, operands[0]);
  }
  if (builtin->arity == MAX_ARITY) {
    return builtin->runtime.of_three(world, operands[0], operands[1], operands[2]);
  }
  lol_number result = builtin->runtime.of_two(world, operands[0], operands[1]);
  for (size_t index = 2; index < node->children.count && !world->failed; index++) {
    result = builtin->runtime.of_two(world, result, evaluate(machine, node->children.at[index]).number);
  }
  return result;
}

/* One list function's way over its list. */
struct walk {
  enum builtin_form form;
  lol_block *gathered; /* by filter, of, map and sort */
  lol_number number;   /* the count, the sum, or the best value so far */
  lol_cell member;     /* the one that has that value */
  bool found;
};

/* Takes in a member and what the formula gave for it. False once the answer is known. */
LOL_INLINE bool visit(lol_world *world, struct walk *walk, lol_cell member, lol_cell value) {
  switch (walk->form) {
  case BUILTIN_COUNT:
    walk->number += value.number ? LOL_ONE : 0;
    return true;
  case BUILTIN_SUM:
    walk->number = lol_add(world, walk->number, value.number);
    return true;
  case BUILTIN_ANY:
  case BUILTIN_FIRST:
  case BUILTIN_ALL:
    walk->found = value.number == (walk->form != BUILTIN_ALL);
    walk->member = member;
    return !walk->found;
  case BUILTIN_FILTER:
  case BUILTIN_OF:
    if (value.number) {
      lol_list_push(walk->gathered, member);
    }
    return true;
  case BUILTIN_MAP:
  case BUILTIN_SORT:
    lol_list_push(walk->gathered, value);
    return true;
  default: {
    bool wants_highest = walk->form == BUILTIN_MAX || walk->form == BUILTIN_BEST;
    if (!walk->found || (wants_highest ? value.number > walk->number : value.number < walk->number)) {
      *walk = (struct walk){.form = walk->form, .number = value.number, .member = member, .found = true};
    }
    return true;
  }
  }
}

static lol_cell conclude(lol_world *world, const struct node *node, const struct walk *walk, const lol_block *list) {
  switch (walk->form) {
  case BUILTIN_COUNT:
  case BUILTIN_SUM:
    return number_cell(walk->number);
  case BUILTIN_ANY:
  case BUILTIN_ALL:
    return number_cell(walk->found == (walk->form == BUILTIN_ANY));
  case BUILTIN_FILTER:
  case BUILTIN_OF:
  case BUILTIN_MAP:
    return block_cell(walk->gathered ? lol_list_trim(world, walk->gathered) : NULL);
  case BUILTIN_SORT:
    return block_cell(lol_list_sort(world, list, walk->gathered));
  default:
    if (walk->found) {
      return walk->form == BUILTIN_MIN || walk->form == BUILTIN_MAX ? number_cell(walk->number) : walk->member;
    }
    if (node->type->kind != LOL_OBJECT) {
      lol_fail_empty(world, node->builtin->name);
    }
    return number_cell(0);
  }
}

static lol_cell walk_list(struct machine *machine, const struct node *node, const lol_block *list) {
  lol_world *world = machine->world;
  enum builtin_form form = node->builtin->form;
  struct walk walk = {.form = form};
  uint32_t count = lol_length(list);
  if (count > 0 && (form == BUILTIN_FILTER || form == BUILTIN_OF)) {
    walk.gathered = lol_list_new(world, list->shape, count);
  } else if (count > 0 && (form == BUILTIN_MAP || form == BUILTIN_SORT)) {
    walk.gathered = lol_list_new(world, lol_shape_of(node->right->type), count);
  }
  size_t mark = world->temporaries.count;
  bool going = !world->failed;
  for (uint32_t index = 0; index < count && going; index++) {
    lol_cell member = lol_cells(list)[index];
    lol_cell value = form == BUILTIN_FIRST ? number_cell(true) : member;
    if (node->right) {
      machine->frame.at[node->local->index].value = member;
      value = evaluate(machine, node->right);
    } else if (form == BUILTIN_OF) {
      value = number_cell(is_of_kind(node, lol_resolve(world, member.ref)));
    }
    machine_charge(machine);
    going = !world->failed && visit(world, &walk, member, value);
    lol_sweep(world, mark);
  }
  return world->failed ? number_cell(0) : conclude(world, node, &walk, list);
}

static OUT_OF_LINE lol_cell evaluate_on_list(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  enum builtin_form form = node->builtin->form;
  const lol_block *list = evaluate(machine, node->left).block;
  bool is_slice = form == BUILTIN_TAKE || form == BUILTIN_DROP;
  lol_number count = is_slice && !world->failed ? evaluate(machine, node->children.at[0]).number : 0;
  if (world->failed) {
    return number_cell(0);
  }
  if (is_slice) {
    return block_cell((form == BUILTIN_TAKE ? lol_list_take : lol_list_drop)(world, list, count));
  }
  if (form == BUILTIN_PICK) {
    machine_will_change(machine);
    return lol_list_pick(world, list);
  }
  if (form == BUILTIN_COUNT && !node->right) {
    return number_cell(lol_length(list) * LOL_ONE);
  }
  return walk_list(machine, node, list);
}

/* equip, unequip, replace, wait and destroy */
static OUT_OF_LINE void change_world(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  enum builtin_form form = node->builtin->form;
  bool has_holder = node->builtin->receiver == BUILTIN_ON_HOLDER;
  lol_cell reference = has_holder ? evaluate(machine, node->left) : number_cell(0);
  lol_cell first = world->failed ? reference : evaluate(machine, node->children.at[0]);
  lol_cell second = world->failed || form != BUILTIN_REPLACE ? first : evaluate(machine, node->children.at[1]);
  lol_object *holder = has_holder ? object_for(machine, node, reference) : NULL;
  if (world->failed) {
    return;
  }
  machine->work += EQUIP_WORK;
  machine_will_change(machine);
  if (form == BUILTIN_WAIT) {
    lol_advance(world, first.number);
  } else if (form == BUILTIN_DESTROY) {
    lol_destroy_object(world, lol_resolve(world, first.ref));
  } else if (form == BUILTIN_REPLACE) {
    lol_replace(world, holder, lol_resolve(world, first.ref), lol_resolve(world, second.ref));
  } else {
    (form == BUILTIN_EQUIP ? lol_equip : lol_unequip)(world, holder, lol_resolve(world, first.ref));
  }
}

lol_cell evaluate_builtin(struct machine *machine, const struct node *node) {
  if (node->builtin->form == BUILTIN_NUMERIC) {
    return number_cell(evaluate_numeric(machine, node));
  }
  if (node->builtin->receiver == BUILTIN_ON_LIST) {
    return evaluate_on_list(machine, node);
  }
  if (node->builtin->form == BUILTIN_LOAD) {
    return evaluate_load(machine, node);
  }
  change_world(machine, node);
  return number_cell(0);
}
