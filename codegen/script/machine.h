/* The interpreter's state, and what its files call in each other.

   It fails as generated code does: world->failed is set, and each function returns at once. A text or list that a
   formula gives is a temporary, a constant, or borrowed from a variable, so it lasts until its statement ends. */
#ifndef CODEGEN_SCRIPT_MACHINE_H
#define CODEGEN_SCRIPT_MACHINE_H

#include "codegen/check/builtins.h"
#include "codegen/script/script.h"
#include "lol_engine.h"

/* Keeps a rare case out of the function that dispatches to it, whose frame is paid for at every node. */
#if defined(__GNUC__)
#define OUT_OF_LINE __attribute__((noinline))
#else
#define OUT_OF_LINE
#endif

struct variable {
  lol_cell value;
  char shape; /* 0 unless it was stored: the `it` of a list function is only borrowed */
};

struct frame {
  struct variable *at; /* by local->index */
  size_t count;
};

enum flow { FLOW_ON, FLOW_BREAK, FLOW_CONTINUE, FLOW_RETURN, FLOW_ABORT };

struct machine {
  lol_world *world;
  struct frame frame;
  uint32_t work;              /* the nodes run that are not yet charged as steps */
  bool in_scope;              /* the statement at hand has opened `scope` */
  const struct node *culprit; /* the innermost node that failed */
  lol_scope scope;

  /* The arguments of the calls that are being evaluated, and whether each is given. */
  lol_cell *arguments;
  char *given;
  size_t argument_count, argument_capacity;

  struct game *game;
  const struct script *script; /* NULL in a session and in a constant */
  const char *folder;
  struct script_hooks hooks;
  struct diagnostics *diagnostics;  /* may be NULL */
  size_t param_count, report_count; /* met so far */
  unsigned catching, refills;       /* open `expect error` blocks, and how often one caught the end of the steps */
  size_t first_temporary, first_scratch;
  uint32_t first_depth;
  lol_cell result; /* of a `return`; a block here is retained */

  enum outcome outcome;
  struct buffer message;
  struct place place;

  struct asking *asking;       /* params.c */
  struct loaded_table *tables; /* load.c */

  /* While constants are worked out, there is no compiled code to read or call. */
  lol_cell (*read_constant)(struct machine *machine, const struct node *node);
  lol_cell (*call_rule)(struct machine *machine, const struct node *node, size_t first_argument);
};

/* machine.c. A run lies between machine_start and machine_stop, which undoes and reports a failed statement. */
void machine_start(struct machine *machine, lol_world *world, struct diagnostics *diagnostics);
enum outcome machine_stop(struct machine *machine);
void machine_free(struct machine *machine);
void machine_collect(struct machine *machine);

/* Sets the outcome with its one-line message, unless a graver one is set, and reports that as an error. */
LOL_PRINTF(4, 5)
void machine_complain(struct machine *machine, enum outcome outcome, struct place place, const char *format, ...);

/* Adds the places in the spec that the last failure passed through to the last diagnostic. */
void machine_report_chain(const struct machine *machine);

void frame_reserve(struct frame *frame, size_t count);
void frame_clear(lol_world *world, struct frame *frame);

/* show.c */

/* Adds a piece of source, with each line break and the indentation after it as one space. */
void add_on_one_line(struct buffer *out, const char *text, size_t length);
void add_source(struct buffer *out, struct place place);

/* Prints `name = value`. */
void print_named(lol_world *world, const char *name, const lol_type *type, lol_cell value);

LOL_INLINE void variable_store(lol_world *world, struct variable *variable, char shape, lol_cell value) {
  if (shape == 'b') {
    lol_block_retain(value.block);
  }
  if (variable->shape == 'b') {
    lol_block_release(world, variable->value.block);
  }
  *variable = (struct variable){value, shape};
}

LOL_INLINE void machine_store(struct machine *machine, const struct local *local, lol_cell value) {
  variable_store(machine->world, &machine->frame.at[local->index], lol_shape_of(local->type), value);
}

/* Goes before anything that may change the world, so that a statement that only computes needs no scope. */
LOL_INLINE void machine_will_change(struct machine *machine) {
  if (machine->world->open_scopes == 0) {
    lol_scope_open(machine->world, &machine->scope);
    machine->in_scope = true;
  }
}

/* Keeps what a statement, or the head of one, has done. False if it failed. */
LOL_INLINE bool machine_commit(struct machine *machine) {
  if (LOL_UNLIKELY(machine->world->failed)) {
    return false;
  }
  if (machine->in_scope) {
    lol_scope_commit(machine->world, &machine->scope);
    machine->in_scope = false;
  }
  return true;
}

LOL_INLINE void machine_blame(struct machine *machine, const struct node *node) {
  if (!machine->culprit) {
    machine->culprit = node;
  }
}

/* So many nodes take about as long as one step of generated code may. */
enum { WORK_A_STEP = 4 };

/* Charges one pass of a loop, with the work done since the last. */
LOL_INLINE void machine_charge(struct machine *machine) {
  lol_spend(machine->world, 1 + machine->work / WORK_A_STEP);
  machine->work = 0;
}

LOL_INLINE lol_cell number_cell(lol_number number) {
  return (lol_cell){.number = number};
}

LOL_INLINE lol_cell block_cell(const lol_block *block) {
  lol_cell cell = {0};
  cell.block = block;
  return cell;
}

/* evaluate.c */
lol_cell evaluate_compound(struct machine *machine, const struct node *node);

LOL_INLINE lol_cell evaluate(struct machine *machine, const struct node *node) {
  if (node->kind == NODE_LOCAL) {
    return machine->frame.at[node->local->index].value;
  }
  return node->kind == NODE_LITERAL ? node->value : evaluate_compound(machine, node);
}

/* The ends of a NODE_RANGE, with no list built. False if it failed. */
bool evaluate_range(struct machine *machine, const struct node *range, lol_number *low, lol_number *high);

/* `in`, and the operators of objects, texts and lists. */
lol_cell operate_on_others(lol_world *world, enum operation operation, const lol_type *type, lol_cell left,
                           lol_cell right);

/* Applies any operator but `and` and `or`. `type` is that of its left side. */
LOL_INLINE lol_cell operate(lol_world *world, enum operation operation, const lol_type *type, lol_cell left,
                            lol_cell right) {
  if (operation == OPERATION_IN || lol_shape_of(type) != 'n') {
    return operate_on_others(world, operation, type, left, right);
  }
  switch (operation) {
  case OPERATION_ADD:
    return number_cell(lol_add(world, left.number, right.number));
  case OPERATION_SUBTRACT:
    return number_cell(lol_subtract(world, left.number, right.number));
  case OPERATION_MULTIPLY:
    return number_cell(lol_multiply(world, left.number, right.number));
  case OPERATION_DIVIDE:
    return number_cell(lol_divide(world, left.number, right.number));
  case OPERATION_EQUAL:
    return number_cell(left.number == right.number);
  case OPERATION_NOT_EQUAL:
    return number_cell(left.number != right.number);
  case OPERATION_LESS:
    return number_cell(left.number < right.number);
  case OPERATION_LESS_OR_EQUAL:
    return number_cell(left.number <= right.number);
  case OPERATION_GREATER:
    return number_cell(left.number > right.number);
  default:
    return number_cell(left.number >= right.number);
  }
}

/* Whether the object, which may be NULL, is of the node's class or tag. */
bool is_of_kind(const struct node *node, const lol_object *object);

/* Writes the children of a NODE_TEXT or a NODE_PRINT to the world's scratch text. */
void write_pieces(struct machine *machine, const struct node *node, const char *separator);

/* members.c */
lol_cell evaluate_member(struct machine *machine, const struct node *node);
lol_cell member_value(struct machine *machine, const struct node *node, lol_object *object);
lol_cell evaluate_call(struct machine *machine, const struct node *node);
lol_cell evaluate_construct(struct machine *machine, const struct node *node);
void assign_member(struct machine *machine, const struct node *assignment);

/* The object whose member `node` names, or NULL after a failure. */
lol_object *object_for(struct machine *machine, const struct node *node, lol_cell reference);

/* What this world's items add to the stats of a name; never NULL. */
const lol_modifier *modifier_for(const struct machine *machine, const char *stat);

/* Makes room for `count` arguments, none given, and gives the first. The caller lowers argument_count again. */
size_t machine_push_arguments(struct machine *machine, size_t count);

/* Fails if the declared type is `whole`, or a list of such, and the value has a fraction. */
void check_declared(lol_world *world, const lol_type *type, lol_cell value, const char *name);

/* functions.c */
lol_cell evaluate_builtin(struct machine *machine, const struct node *node);

/* execute.c */
enum flow execute(struct machine *machine, const struct node *block);

/* expect.c */
void execute_expect(struct machine *machine, const struct node *node);
enum flow execute_expect_error(struct machine *machine, const struct node *node);

/* explain.c */
void execute_explain(struct machine *machine, const struct node *node);

/* load.c */
lol_cell evaluate_load(struct machine *machine, const struct node *node);
uint64_t tables_hash(const struct loaded_table *tables);
void tables_free(struct loaded_table *tables);

/* params.c */
enum flow execute_param(struct machine *machine, const struct node *node);
void asking_free(struct asking *asking);

/* Whether a path is, or starts with, a text that was typed in as the answer to a param. */
bool path_was_typed(const struct machine *machine, const lol_block *path);

#endif
