/* Writes to a member of a list or a map, such as grid[x][y] += 1.

   The runtime changes a block in place if it has no other reference, so the references must be true ones. A function
   with such a write therefore keeps its lists as a script does: each variable has a counted reference, in a frame, and
   each statement frees its own temporaries. */
#include "codegen/lower/function.h"

#include "lol_blocks.h"

struct survey {
  bool edits, has_blocks;
};

static void look_for_edits(void *context, struct node *node) {
  struct survey *survey = context;
  survey->edits |= node->kind == NODE_ASSIGN && node->left->kind == NODE_INDEX;
  survey->has_blocks |= (node->kind == NODE_LET || node->kind == NODE_FOR) && is_block(node->local->type);
  node_visit_children(node, look_for_edits, survey);
}

/* What a trigger assigns to an argument outlives the trigger, so there a write to a local always copies. */
void prepare_edits(struct function *function) {
  const struct body *body = function->body;
  struct survey survey = {0};
  look_for_edits(&survey, body->code);
  function->counts_references = survey.edits && !function->code.function->keeps_temporaries;
  EACH (struct local, local, body->parameters) {
    survey.has_blocks |= is_block(local->type);
  }
  if (!function->counts_references || !survey.has_blocks) {
    return;
  }
  struct ir_value *frame = RUN(function, body->code, frame_new, integer(function->lowering, body->local_count));
  function->frame = LET(function, "frame", IR_BLOCK, frame);
  EACH (struct local, local, body->parameters) {
    if (is_block(local->type)) {
      struct ir_value *argument = function->locals[local->index];
      function->locals[local->index] = NULL;
      write_local(function, local, argument);
    }
  }
}

/* One index of a target. */
struct level {
  const struct node *node;
  const lol_type *declared; /* of the list or map that it goes into */
  struct ir_value *subscript, *whole;
};

struct edit {
  VECTOR(struct level) levels; /* outermost first */
  struct ir_value *logged;     /* whether changes in place go in the scope's log */
  struct ir_value *object;     /* whose field it is, or NULL */
  const char *name;
};

/* Works out each index once. Gives the declared type of the target. */
static const lol_type *lower_subscripts(struct function *function, struct edit *edit, const struct node *target) {
  if (target->kind != NODE_INDEX) {
    return target->kind == NODE_LOCAL ? target->local->type : target->member->type;
  }
  const lol_type *declared = lower_subscripts(function, edit, target->left);
  PUSH(function->code.arena, edit->levels, (struct level){target, declared, lower_subscript(function, target), NULL});
  return declared->element;
}

/* Frees what the indexes and the value left behind, such as a hold on the very list that is written. A key may be
   borrowed from a member that the write replaces, so it gets a hold of its own. */
static void sweep_operands(struct function *function, const struct edit *edit, struct ir_statement **start,
                           struct ir_value *value) {
  struct arguments kept =
      arguments_of(function, value->type == IR_BLOCK || value->type == IR_NEW_LIST ? to_cell(function, value) : NULL);
  for (size_t index = 0; index < edit->levels.count; index++) {
    const struct level *level = &edit->levels.at[index];
    if (is_block(level->node->right->type)) {
      RUN(function, level->node, hold, VALUE(function, cell_block, level->subscript));
      add_argument(function, &kept, level->subscript);
    }
  }
  if (ir_block_effects(*start) & IR_LEAVES) {
    RUN(function, NULL, sweep_keeping, mark_temporaries(function, start),
        integer(function->lowering, (int64_t)kept.all.count),
        ir_cells(function->code.arena, kept.all.count, kept.all.at));
  }
}

/* Goes down to the list or map whose member is written, and makes each on the way editable. */
static void open_levels(struct function *function, struct edit *edit, struct ir_value *whole) {
  for (struct level *level = edit->levels.at; level < edit->levels.at + edit->levels.count - 1; level++) {
    if (level->declared->kind == LOL_MAP) {
      level->whole = RUN(function, level->node, map_editable, type_address(function->lowering, level->node->left->type),
                         whole, level->subscript, edit->logged);
    } else {
      level->whole = RUN(function, level->node, list_editable, whole, edit->logged);
    }
    whole = read_member_at(function, level->node, level->whole, level->subscript);
  }
  edit->levels.at[edit->levels.count - 1].whole = whole;
}

/* For += and -= on numbers, a missing key counts as 0. */
static struct ir_value *old_member(struct function *function, const struct node *node, const struct level *level) {
  bool adds = node->operation == OPERATION_ADD || node->operation == OPERATION_SUBTRACT;
  if (level->declared->kind != LOL_MAP || level->node->type->kind != LOL_NUMBER || !adds) {
    return read_member_at(function, level->node, level->whole, level->subscript);
  }
  struct ir_value *nothing = to_cell(function, number(function->lowering, 0));
  return from_cell(function, level->node->type,
                   RUN(function, level->node, map_value_or, type_address(function->lowering, level->node->left->type),
                       level->whole, level->subscript, nothing));
}

/* The tracer is told of the one member, since it could be shown the whole old value only by way of a copy. */
static void trace_edit(struct function *function, const struct edit *edit, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  const struct level *last = &edit->levels.at[edit->levels.count - 1];
  struct ir_data *values = datums_new(function);
  for (const struct level *level = edit->levels.at; level <= last; level++) {
    const lol_type *key = level->declared->key;
    add_datum(function, values, edit->name, key ? key : &lol_number_type,
              key ? from_cell(function, key, level->subscript) : level->subscript);
  }
  add_datum(function, values, edit->name, last->declared->element, value);
  RUN(function, NULL, trace_edit, edit->object, type_address(lowering, last->declared), last->whole,
      integer(lowering, (int64_t)values->rows.count), ir_array(lowering->arena, IR_DATA, values));
}

/* Gives what the variable or the field is to hold. */
static struct ir_value *edited(struct function *function, const struct node *node, struct edit *edit,
                               struct ir_value *whole, struct ir_value *value) {
  open_levels(function, edit, whole);
  const struct level *last = &edit->levels.at[edit->levels.count - 1];
  if (node->operation != OPERATION_NONE) {
    value = lower_arithmetic(function, node, node->left->type, old_member(function, node, last), value);
  }
  check_whole(function, node, last->declared->element, value, edit->name);
  if (last->declared->key && last->declared->key->whole) {
    check_whole(function, node, last->declared->key, VALUE(function, cell_number, last->subscript), edit->name);
  }
  if (edit->object && function->lowering->options.traces) {
    trace_edit(function, edit, value);
  } else if (edit->object && function->script) { /* which is lowered alike whether or not its game is traced */
    IF(function, VALUE(function, tracing, NULL));
    RUN(function, NULL, trace_write, integer(function->lowering, 0));
    trace_edit(function, edit, value);
    END(function);
  }
  for (size_t index = edit->levels.count; index-- > 0;) {
    const struct level *level = &edit->levels.at[index];
    struct ir_value *member = to_cell(function, value);
    if (level->declared->kind == LOL_MAP) {
      value = RUN(function, level->node, map_set, type_address(function->lowering, level->node->left->type),
                  level->whole, level->subscript, member, edit->logged);
    } else {
      value = RUN(function, level->node, list_set, level->whole, level->subscript, member, edit->logged);
    }
  }
  return value;
}

void assign_indexed(struct function *function, const struct node *node) {
  const struct node *root = node_without_indexes(node->left);
  struct ir_statement **start = function->code.link;
  struct ir_value *object = root->kind == NODE_FIELD ? lower_object(function, root->left) : NULL;
  struct edit edit = {.name = root->name, .logged = truth(function->lowering, false)};
  lower_subscripts(function, &edit, node->left);
  struct ir_value *value = lower_value(function, node->right);
  sweep_operands(function, &edit, start, value);
  if (!object) {
    struct ir_value *whole = read_local(function, root->local);
    if (!function->script && !function->frame) {
      RUN(function, node, hold, whole);
    }
    write_local(function, root->local, edited(function, node, &edit, whole, value));
    return;
  }
  object = need_object(function, root, object, root->name);
  prepare_write(function, root->member, object);
  RUN(function, node, touch, object);
  struct ir_value *whole = load_field(function, root->member, object);
  edit.logged = RUN(function, node, logs_edits, whole);
  if (function->lowering->analysis->fields[root->member->id].is_roster) {
    RUN(function, NULL, note_roster, whole, whole); /* alike whether or not the list has to be copied */
  }
  edit.object = object;
  trace_write(function, node);
  value = edited(function, node, &edit, whole, value);
  write_field(function, node, root->member, object, value);
}
