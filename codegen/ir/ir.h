/* The IR: a whole game, or a script, as small typed functions and constant tables. Both back ends work from it alone.

   Code is structured, as in WebAssembly. A value is a tree that only reads, and is worked out where it is used.
   Whatever writes, calls or can fail is the root of a statement of its own, so the order of effects is always explicit.

   A statement whose root fails blames its site, and leaves for the end of the nearest IR_TRY or else out of the
   function. Nothing is cleaned up on the way: whoever opened a scope undoes it. */
#ifndef CODEGEN_IR_IR_H
#define CODEGEN_IR_IR_H

#include "codegen/base/buffer.h"
#include "codegen/base/source.h"
#include "runtime/vm/lol_bytecode.h"

enum ir_type {
  IR_VOID,
  IR_NUMBER,  /* also an enum value or a class value */
  IR_INTEGER, /* a plain count or position */
  IR_BOOL,
  IR_OBJECT,
  IR_BLOCK,    /* a text, a list or a map */
  IR_NEW_LIST, /* one that is still being filled */
  IR_CELL,
  IR_CELLS,
  IR_STRING,
  IR_DATA,    /* the address of something constant */
  IR_POINTER, /* the address of something that the runtime writes */
  IR_RECORD   /* a variable that only the runtime looks into, such as a lol_scope */
};

enum ir_effect {
  IR_PURE = 0,
  IR_RETYPES = 1 << 0, /* it gives the bits of its operand as another type */
  IR_READS = 1 << 1,
  IR_WRITES = 1 << 2,  /* to something that is no part of the game's state */
  IR_CHANGES = 1 << 3, /* the game's state, so it needs a scope around it */
  IR_FAILS = 1 << 4,
  IR_LEAVES = 1 << 5,  /* a temporary list or text on the world's stack */
  IR_BORROWS = 1 << 6, /* it neither keeps nor gives back a short list that it takes; see local_lists.c */
  IR_HARMLESS = IR_RETYPES | IR_READS | IR_BORROWS /* all that a value may do below the root of a statement */
};

enum { IR_MOST_OPERANDS = 6 };

/* A row of runtime/vm/operation_table.h. */
struct ir_operation {
  const char *name, *sign; /* only an operator has a sign */
  bool takes_world, asserts;
  unsigned effects;
  enum ir_type result, operands[IR_MOST_OPERANDS + 1]; /* which end with IR_VOID */
};

extern const struct ir_operation ir_operations[OP_COUNT];

/* OP_COUNT if there is none. */
enum lol_operation ir_operation_named(const char *name);

enum ir_value_kind {
  IR_CONSTANT,  /* number, or a null pointer */
  IR_TEXT,      /* the C string at pointer */
  IR_LITERAL,   /* the constant lol_block at pointer */
  IR_FOREIGN,   /* pointer, to something that the program did not define; in C, name */
  IR_ROW,       /* the address of row `number` of data */
  IR_ENTRY,     /* function, as a column of a table holds it */
  IR_VARIABLE,  /* every use of a variable is the same ir_value */
  IR_ADDRESS,   /* of the variable operands[0] */
  IR_ARRAY,     /* the address of data, whose columns are worked out here; it lasts until its statement ends */
  IR_OPERATION, /* operation(operands) */
  IR_CALL       /* function(operands) */
};

struct ir_value {
  enum ir_value_kind kind;
  enum ir_type type;
  const char *name; /* of a variable, or how a constant or a row's number is best written in C; may be NULL */
  int64_t number;   /* of a variable, its index in its function */
  enum lol_operation operation;
  uint32_t count;
  struct ir_value **operands;
  union {
    const void *pointer;
    struct ir_data *data;
    struct ir_function *function;
    struct {
      bool by_reference;  /* a parameter that stands for its caller's variable, which is passed as an IR_ADDRESS */
      uint32_t size;      /* of an IR_RECORD, in bytes */
      const char *c_type; /* the same */
    };
  };
};

/* Where a failure is blamed. Inlining adds the site of the call as `outer`. */
struct ir_site {
  struct place place;
  const struct ir_site *outer;
};

enum ir_statement_kind {
  IR_LET, /* declares variable, until the end of the block that it is in; with no value, it must be written before it is
             read */
  IR_SET, /* variable = value; if that fails, the variable is as it was */
  IR_DO,  /* value, with any result dropped */
  IR_IF,  /* if value then body else other */
  IR_SWITCH,   /* on value; body is IR_CASEs, and one that ends or none that matches goes on after the switch */
  IR_CASE,     /* body, for the constants in labels */
  IR_LOOP,     /* body while value, which may be NULL; other, if there is one, is an IR_SET that ends each pass */
  IR_GROUP,    /* body, which an IR_BREAK can leave */
  IR_TRY,      /* the same, and a failure leaves it too, with world->failed still set */
  IR_BREAK,    /* leaves target */
  IR_CONTINUE, /* ends this pass of target, which is the innermost loop */
  IR_RETURN    /* value, or NULL */
};

struct ir_statement {
  enum ir_statement_kind kind;
  uint32_t label; /* unique in its function, for what can be left */
  struct ir_value *variable, *value;
  const struct ir_site *site; /* NULL where the caller is to blame */
  struct ir_statement *next, *body, *other;
  struct ir_statement *target; /* in a compound statement under construction, the one around it */
  VECTOR(struct ir_value *) labels;
};

struct ir_function {
  const char *name, *comment;
  enum ir_type result;
  VECTOR(struct ir_value *) parameters; /* after the world, which every function has */
  struct ir_statement *body;
  uint32_t variable_count, label_count;
  bool rare;              /* keep it out of its callers */
  bool keeps_temporaries; /* its caller sweeps what it leaves */

  bool can_fail; /* see ir_find_failures */
  enum { IR_UNVISITED, IR_VISITING, IR_VISITED } inlining;
  size_t size;          /* in statements, once it is IR_VISITED */
  lol_routine *routine; /* its bytecode */
};

/* A member of a C struct, or with no name the whole of a row. */
struct ir_column {
  const char *name;
  size_t offset, size;
  struct ir_value *value;
};

struct ir_row {
  VECTOR(struct ir_column) columns; /* the others are zero */
};

/* A constant array. The C back end writes its columns by name, and the other lays them out by offset. */
struct ir_data {
  const char *name, *c_type;
  size_t row_size;
  VECTOR(struct ir_row *) rows;
  bool single;  /* one struct and no array */
  void *memory; /* where the bytecode back end has laid it out */
};

struct ir_definition {
  const char *name, *value; /* with no value, it counts on from the one before */
};

/* Constants that C should have names for. */
struct ir_names {
  const char *comment;
  VECTOR(struct ir_definition) definitions;
};

struct ir_program {
  struct arena *arena;
  VECTOR(struct ir_function *) functions;
  VECTOR(struct ir_data *) data; /* each after those that it refers to */
  VECTOR(struct ir_names *) names;
  bool is_game;               /* its failures are blamed by lol_site; in other code, by world->culprit */
  const char **file_names;    /* by source->index, as LOL_AT takes them */
  struct ir_data *game;       /* the lol_game, in a whole game */
  size_t assembled, laid_out; /* how many functions and tables the bytecode back end has done */
};

/* ---- Making values ---- */

struct ir_value *ir_constant(struct arena *arena, enum ir_type type, int64_t number, const char *spelling);
struct ir_value *ir_pointer(struct arena *arena, enum ir_value_kind kind, enum ir_type type, const void *pointer);
struct ir_value *ir_row_address(struct arena *arena, struct ir_data *data, size_t row, const char *spelling);
struct ir_value *ir_entry(struct arena *arena, struct ir_function *function); /* NULL gives NULL */
struct ir_value *ir_address(struct arena *arena, struct ir_value *variable);
struct ir_value *ir_array(struct arena *arena, enum ir_type type, struct ir_data *data);
struct ir_value *ir_cells(struct arena *arena, size_t count, struct ir_value *const *cells);
struct ir_value *ir_operate(struct arena *arena, enum lol_operation operation, struct ir_value *const *operands);
struct ir_value *ir_call(struct arena *arena, struct ir_function *function, size_t count,
                         struct ir_value *const *arguments);

#define IR_VALUES(...) ((struct ir_value *const[]){__VA_ARGS__})

/* ---- Making tables ---- */

struct ir_data *ir_data_new(struct arena *arena, const char *name, const char *c_type, size_t row_size);
struct ir_row *ir_row_new(struct arena *arena, struct ir_data *data);

/* These do nothing if the value is NULL. */
void ir_column_add(struct arena *arena, struct ir_row *row, struct ir_column column);
void ir_scalar_row(struct arena *arena, struct ir_data *data, struct ir_value *value);

#define IR_COLUMN(arena, row, type, member, value)                                                                     \
  ir_column_add(arena, row, (struct ir_column){#member, offsetof(type, member), sizeof(((type *)0)->member), value})

/* ---- Making code ---- */

struct ir_builder {
  struct arena *arena;
  struct ir_function *function;
  struct ir_statement **link; /* where the next statement goes */
  struct ir_statement *open;  /* the innermost compound statement under construction */
};

struct ir_builder ir_builder_at(struct arena *arena, struct ir_function *function, struct ir_statement **link);

struct ir_value *ir_variable(struct ir_builder *builder, const char *name, enum ir_type type);
struct ir_value *ir_parameter(struct ir_builder *builder, const char *name, enum ir_type type);
struct ir_statement *ir_add(struct ir_builder *builder, struct ir_statement statement);

struct ir_value *ir_let(struct ir_builder *builder, const char *name, enum ir_type type, struct ir_value *value);
void ir_set(struct ir_builder *builder, struct ir_value *variable, struct ir_value *value);

/* Declares an IR_RECORD, and gives its address. */
struct ir_value *ir_record(struct ir_builder *builder, const char *name, const char *c_type, size_t size);
#define IR_RECORD_OF(builder, name, type) ir_record(builder, name, #type, sizeof(type))

/* Works out an operation or a call here and now. Gives a variable with its result, or NULL if it has none. */
struct ir_value *ir_run(struct ir_builder *builder, struct place blame, struct ir_value *value);

/* Starts an IR_IF, IR_SWITCH, IR_CASE, IR_LOOP, IR_GROUP or IR_TRY, into which what follows goes until ir_close. */
struct ir_statement *ir_open(struct ir_builder *builder, enum ir_statement_kind kind, struct ir_value *value);
struct ir_statement *ir_open_loop(struct ir_builder *builder, struct ir_value *condition, struct ir_value *counter,
                                  struct ir_value *next);
void ir_else(struct ir_builder *builder);
void ir_close(struct ir_builder *builder);

void ir_jump(struct ir_builder *builder, enum ir_statement_kind kind, struct ir_statement *target);
void ir_return(struct ir_builder *builder, struct ir_value *value);

/* ---- Looking at code ---- */

/* Calls `visit` with the link to each statement of a block, and then goes into the statement that was there. */
void ir_visit(struct ir_statement **block, void (*visit)(void *context, struct ir_statement **link), void *context);

/* Those of its root alone; 0 for NULL. */
unsigned ir_effects(const struct ir_value *value);

/* Those of all the statements in a block. */
unsigned ir_block_effects(struct ir_statement *block);

bool ir_is_operation(const struct ir_value *value, enum lol_operation operation); /* false for NULL */
bool ir_is_constant(const struct ir_value *value, int64_t number);

/* Whether control cannot go on after the last statement of a block. */
bool ir_block_leaves(const struct ir_statement *block);

/* Clears can_fail in those functions, from `first` on, in which nothing can. */
void ir_find_failures(struct ir_program *program, size_t first);

/* NULL if the function is well formed, and else what is wrong with it, which is a fault of the compiler. */
const char *ir_verify(struct arena *arena, struct ir_function *function);

/* Of a whole game. Two that have the same one differ in no more than their fingerprints. */
uint64_t ir_hash(const struct ir_program *program);

void ir_print(const struct ir_program *program, struct buffer *out);

#endif
