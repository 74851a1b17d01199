/* A function under construction, and the parts of the lowering that write into one.

   A function here that takes a node and gives a value has written whatever it takes to work that value out. So never
   call two of them in one list of arguments: C leaves their order open. */
#ifndef CODEGEN_LOWER_FUNCTION_H
#define CODEGEN_LOWER_FUNCTION_H

#include "codegen/ir/names.h"
#include "codegen/lower/lower.h"

struct function;

/* Writes a function about these two things. */
typedef void function_writer(struct function *function, const void *subject, const void *detail);

struct lowering {
  struct arena *arena;
  const struct game *game;
  struct analysis *analysis;
  struct lowering_options options;
  struct ir_program program;
  struct map taken; /* names */
  struct map known; /* functions and data, by what they are for */
  VECTOR(struct pending_function *) pending;
  size_t finished; /* how many of the program's functions are */

  const char **class_names, **field_names; /* by id */
  struct ir_data *classes, *enums, *tags;
  int64_t contests; /* how many `unique`s remember their winners */
  struct cache_layout *caches;
  const struct class **fill_classes; /* by class->id: the ancestor whose fields are set up in the same way */
};

/* A `trial` or an `expect error` that is open, and must be closed by any jump out of it. */
struct open_scope {
  const struct node *node;
  struct ir_value *record, *wanted;
  struct open_scope *outer;
};

struct loop {
  struct ir_statement *statement;
  struct open_scope *scopes;
  struct loop *outer;
};

struct function {
  struct lowering *lowering;
  struct ir_builder code;
  struct ir_value *self, *owner;
  struct ir_value *result;    /* where a `before` puts the result as it cancels, or what an `after` was given */
  struct ir_value *is_steady; /* in a stat that is cached when finished: whether this value may be */
  bool borrowing;             /* nothing can change just now, so a list or text that is read need not be held */
  bool rechecks;              /* an object that a variable refers to may be destroyed meanwhile */

  /* Only where there is a designer's code. */
  const struct body *body;  /* NULL in a script */
  struct ir_value **locals; /* by local->index */
  const char *traced;       /* its title, if the tracer is told of it */
  struct loop *loop;
  struct ir_statement *path; /* in a plain path of `among`: the group to leave on meeting none */
  struct open_scope *scopes;
  struct script_state *script;
  bool counts_references; /* it writes to a member of a list or a map: see edits.c */
  struct ir_value *frame;
};

#define FORMAT(lowering, ...) arena_format((lowering)->arena, __VA_ARGS__)

/* An operation that only reads, as a value that is worked out wherever it is used. */
#define VALUE(function, operation, ...) ir_operate((function)->code.arena, OP_##operation, IR_VALUES(__VA_ARGS__))

/* An operation that is worked out here and now. A failure is blamed on the node, or with NULL on the caller. */
#define RUN(function, node, operation, ...) run(function, node, VALUE(function, operation, __VA_ARGS__))

/* A call of a function of the program, as a value to give to `run`. */
#define CALL(function, callee, ...)                                                                                    \
  ir_call((function)->code.arena, callee, COUNT_OF(IR_VALUES(__VA_ARGS__)), IR_VALUES(__VA_ARGS__))

#define LET(function, name, type, value) ir_let(&(function)->code, name, type, value)
#define SET(function, variable, value) ir_set(&(function)->code, variable, value)
#define IF(function, condition) ir_open(&(function)->code, IR_IF, condition)
#define ELSE(function) ir_else(&(function)->code)
#define END(function) ir_close(&(function)->code)
#define RETURN(function, value) ir_return(&(function)->code, value)

/* The arguments of a call under construction. */
struct arguments {
  VECTOR(struct ir_value *) all;
};

/* program.c */

/* The function that `write` makes of these two things. Only those that are asked for are written. */
struct ir_function *function_for(struct lowering *lowering, function_writer *write, const void *subject,
                                 const void *detail, enum ir_type result, const char *name);
const char *unique_name(struct lowering *lowering, const char *hint);
const char *member_title(struct lowering *lowering, const struct member *member); /* "hero.health" */

/* Gives a variable with the result of an operation or a call, or NULL if it has none. Any other value is given back. */
struct ir_value *run(struct function *function, const struct node *node, struct ir_value *value);

struct ir_value *parameter(struct function *function, const char *name, enum ir_type type);
void take_self(struct function *function);
void add_argument(struct function *function, struct arguments *arguments, struct ir_value *value);
struct arguments arguments_of(struct function *function, struct ir_value *first); /* which may be NULL */

struct arguments followed_by(struct function *function, struct arguments first, struct arguments rest);
struct ir_value *call_with(struct function *function, struct ir_function *callee, struct arguments arguments);

/* Gives the function a parameter for each that the member takes, and gives those. `member` may be NULL. */
struct arguments take_arguments(struct function *function, const struct member *member);

/* values.c */

enum ir_type ir_type_of(const lol_type *type); /* IR_VOID for NULL */
bool is_block(const lol_type *type);

struct ir_value *integer(struct lowering *lowering, int64_t value);
struct ir_value *number(struct lowering *lowering, lol_number value);
struct ir_value *truth(struct lowering *lowering, bool value);
struct ir_value *zero(struct lowering *lowering, enum ir_type type);
struct ir_value *string(struct lowering *lowering, const char *text);
struct ir_value *named_integer(struct lowering *lowering, int64_t value, const char *spelling);
#define NAMED(lowering, constant) named_integer(lowering, constant, #constant)

struct ir_value *class_id(struct lowering *lowering, const struct class *class); /* LOL_NO_CLASS for NULL */
struct ir_value *field_offset(struct lowering *lowering, const struct member *field);
struct ir_value *site_of(struct lowering *lowering, struct place place);
struct ir_value *shape_of(struct lowering *lowering, const lol_type *type);
struct ir_value *type_address(struct lowering *lowering, const lol_type *type);
struct ir_value *literal(struct lowering *lowering, const lol_type *type, lol_cell value);

/* Whether the formula is a literal or a known constant, perhaps with a minus before it. */
bool is_constant(const struct node *node, lol_cell *value);

struct ir_value *to_cell(struct function *function, struct ir_value *value);
struct ir_value *from_cell(struct function *function, const lol_type *type, struct ir_value *cell);

/* An array of lol_datum: start it, add to it, and give it to ir_array as IR_DATA. */
struct ir_data *datums_new(struct function *function);
void add_datum(struct function *function, struct ir_data *datums, const char *name, const lol_type *type,
               struct ir_value *value);

/* Whether an object or a class value, which may be none, is of the class, or of the node's class or tag. */
struct ir_value *class_test(struct function *function, const struct class *class, struct ir_value *object);
struct ir_value *kind_test(struct function *function, const struct node *node, struct ir_value *object);

/* `value`, read again as none if it is an object that may have been destroyed. */
struct ir_value *still_alive(struct function *function, struct ir_value *value);

void check_whole(struct function *function, const struct node *node, const lol_type *declared, struct ir_value *value,
                 const char *name);
void push_member(struct function *function, struct ir_value *list, struct ir_value *value);

/* formulas.c */

struct ir_value *lower_value(struct function *function, const struct node *node);

/* The object of a member, which may be `self` or `owner` even once destroyed. Follow it with need_object. */
struct ir_value *lower_object(struct function *function, const struct node *node);
struct ir_value *need_object(struct function *function, const struct node *member, struct ir_value *object,
                             const char *name);

/* The node's + - * or / of two numbers or lists, and its comparison or `in` of two values. */
struct ir_value *lower_arithmetic(struct function *function, const struct node *node, const lol_type *type,
                                  struct ir_value *left, struct ir_value *right);
struct ir_value *lower_comparison(struct function *function, const struct node *node, struct ir_value *left,
                                  struct ir_value *right);
struct ir_value *is_between(struct function *function, struct ir_value *value, struct ir_value *low,
                            struct ir_value *high);

/* maps.c. In the last two, the node is a NODE_INDEX; its subscript is a position in a list, or the cell of a key. */

struct ir_value *lower_map_literal(struct function *function, const struct node *node);
struct ir_value *lower_map_function(struct function *function, const struct node *node);
struct ir_value *lower_subscript(struct function *function, const struct node *node);
struct ir_value *read_member_at(struct function *function, const struct node *node, struct ir_value *whole,
                                struct ir_value *subscript);

/* edits.c */

void prepare_edits(struct function *function); /* before the statements of its body */
void assign_indexed(struct function *function, const struct node *node);

/* class_values.c */

struct ir_value *lower_make(struct function *function, const struct node *node);
struct ir_value *lower_reading(struct function *function, const struct node *node);

/* output.c */

struct ir_value *lower_text(struct function *function, const struct node *node);

/* Fails with the message of a `require`, and with its text and values for the host. */
void lower_refusal(struct function *function, const struct node *node);
void lower_print(struct function *function, const struct node *node);
void lower_emit(struct function *function, const struct node *node);

/* Tells the tracer which statement the next changes come from. NULL is from outside the spec. */
void trace_write(struct function *function, const struct node *node);

/* walks.c */

/* A loop over the members of a list, of which as little is built as `fusion` allows. */
struct walk {
  const struct node *list, *source; /* `source` is what is left of `list` without the fused `of` and `filter` */
  enum { WALK_RANGE, WALK_ITEMS, WALK_CELLS } kind;
  struct ir_value *subject, *second; /* the ends of the range; the holder; the list and any that is joined to it */
  struct ir_value *most;             /* how many members it can have */
  struct ir_value *cell, *index;     /* of the present member of a built list */
  bool may_stop;                     /* before the end; set it before walk_open */
  struct ir_statement *loop;
};

void walk_prepare(struct function *function, struct walk *walk, const struct node *list, enum fusion fusion);

/* Opens the loop, and gives its member. `body` is what a pass runs, if that is statements. Close it with END. */
struct ir_value *walk_open(struct function *function, struct walk *walk, const struct node *body);

/* These open a loop and give its variable: over 0 to count - 1; and over a holder's items, or all that is equipped on
   it, from the one given on. */
struct ir_value *open_counting(struct function *function, struct ir_value *count);
struct ir_value *open_over_items(struct function *function, struct ir_value *holder, struct ir_value *first,
                                 bool equipped);

/* The steps that one pass over this tree counts as, where every so many of its nodes count as one. */
struct ir_value *cost_of_pass(struct function *function, const struct node *tree, uint32_t nodes_a_step);

/* Spends steps on so many nodes, unless they are few enough to be free. */
void spend_on_nodes(struct function *function, uint64_t nodes);

/* The formula that a list function works out for each member. */
struct ir_value *lower_list_formula(struct function *function, const struct node *formula);

/* The nodes that it takes to run a body, which may be NULL; all of a list of bodies; and the bounds of these fields.
   With no class, each bound counts as its heaviest version. */
uint64_t body_weight(const struct body *body);
uint64_t bodies_weight(struct body_list bodies);
uint64_t bounds_weight(struct member *const *fields, size_t count, const struct class *class);

/* lists.c, calls.c */

struct ir_value *lower_list_function(struct function *function, const struct node *node);
struct ir_value *lower_list_call(struct function *function, const struct node *node);
struct ir_value *lower_call(struct function *function, const struct node *node);
struct ir_value *lower_unique(struct function *function, const struct node *node); /* in unique.c */
struct ir_value *lower_super(struct function *function, const struct node *node);
struct ir_value *lower_builtin(struct function *function, const struct node *node);

/* The object, if there is one, and a value for each parameter. See the next for `values` and `given`. */
struct arguments complete_arguments(struct function *function, const struct node *node, const struct member *member,
                                    struct ir_value *object, struct ir_value **values, struct ir_value **given);

/* Runs an action, a rule or a stat that takes arguments. `values` has one for each parameter, or NULL for its default.
   `given`, if there is one, may have for each a condition without which it takes its default too. */
struct ir_value *lower_invocation(struct function *function, const struct node *node, const struct member *member,
                                  struct ir_value *object, struct ir_value **values, struct ir_value **given);

/* statements.c, expect.c */

void lower_statement(struct function *function, const struct node *node);

/* Closes the scopes that a jump leaves, innermost first. */
void close_scopes(struct function *function, const struct open_scope *until);
void lower_expect(struct function *function, const struct node *node);
void lower_expect_error(struct function *function, const struct node *node);
void close_expect_error(struct function *function, const struct open_scope *scope, struct ir_value *failed);

/* bodies.c */

bool has_owner(enum method_kind kind);
const char *method_title(struct lowering *lowering, const struct method *method); /* "bonus.life" */
enum ir_type body_result(const struct body *body);

/* Gives the function the parameters of a body, and gives the arguments that pass them all on. */
struct arguments declare_parameters(struct function *function, const struct body *body);

/* The arguments for `callee`, taken by name from those of `caller`, a body of the same method that has at least those.
 */
struct arguments passed_arguments(struct function *function, const struct body *caller, const struct body *callee);

/* Ends the function of a body with this value, which may be NULL. */
void lower_leaving(struct function *function, struct ir_value *value);

/* Whether a block does nothing at all, or is missing. */
bool is_idle(const struct body *body);

/* What runs exactly this version: a call, or its value if that is constant. Give it to `run`. */
struct ir_value *body_call(struct function *function, const struct body *body, struct arguments arguments);

/* dispatch.c */

/* What runs the version of a method for an object of this class or below; NULL where there is none. */
struct ir_value *method_call(struct function *function, const struct method *method, const struct class *class,
                             struct arguments arguments);

/* `run` of the same, where a method with no version gives the zero of `type`. */
struct ir_value *run_method(struct function *function, const struct node *node, const struct method *method,
                            const struct class *class, struct arguments arguments, const lol_type *type);
struct ir_function *dispatch_function(struct lowering *lowering, const struct method *method);

typedef void case_writer(struct function *function, const struct body *body, const void *context);

/* Writes a switch on the class of `self`, with `write_case` for each version, which must end by returning. With a
   `unit`, only the items that it can carry count. What has no version falls out at the end; it gives false if none can.
 */
bool write_switch(struct function *function, const struct method *method, const struct class *unit,
                  case_writer *write_case, const void *context);

/* stats.c */

struct ir_value *read_stat(struct function *function, const struct node *node, const struct member *stat,
                           const struct class *class, struct ir_value *object);
struct ir_value *call_stat(struct function *function, const struct node *node, const struct member *stat,
                           const struct class *class, struct arguments arguments);
struct ir_value *lower_layer(struct function *function, const struct node *node);
struct ir_function *layer_function(struct lowering *lowering, const struct modifier *modifier, lol_layer layer);

/* What a share adds to its unit's stat: nothing while its item, which is the first argument, is off. */
struct ir_value *counted_share(struct function *function, const struct body *share, struct arguments arguments);

/* portions.c. LOL_LAYER_COUNT stands for every layer, and `given` are the stat's arguments. */

bool auras_change(const struct game *game, const struct member *stat, lol_layer layer);

/* Whether the stat has a table of lol_portion_lister. */
bool lists_portions(const struct game *game, const struct member *stat);
struct ir_value *lister_table(struct lowering *lowering, const struct member *stat);

/* Gives the lol_portions of all the auras on a stat of `self`, folded. */
struct ir_value *fold_auras(struct function *function, const struct member *stat, struct arguments given);
void list_items(struct function *function, const struct member *stat, lol_layer layer, struct ir_value *unit,
                struct ir_value *portions, struct arguments given);

/* `value` plus the portions of one layer, or times them. */
struct ir_value *add_portions(struct function *function, struct ir_value *portions, lol_layer layer,
                              struct ir_value *value);
struct ir_value *read_listed_layer(struct function *function, const struct node *node, lol_layer layer,
                                   struct ir_value *unit);

/* among.c */

/* A call that fills a lol_among with the items and units that broadcast on the channel to `self`. With `of_others` it
   leaves out `self` and its own items. */
struct ir_value *sources_call(struct function *function, struct ir_value *sources, uint32_t channel, bool of_others);

/* Opens a loop over those, and gives its variable. */
struct ir_value *open_over_sources(struct function *function, struct ir_value *sources);

/* Whether the audience covers a unit, which is known to be of that class. */
struct ir_value *audience_test(struct function *function, const struct audience *audience, const struct class *known,
                               struct ir_value *unit);

/* Classes that are described alike share a case, and one with an empty description has none. */
struct class_cases {
  void (*describe)(struct buffer *key, const struct class *class, const void *context);
  void (*write)(struct function *function, const struct class *class, const void *context);
  const void *context;
};

void write_class_switch(struct function *function, struct ir_value *object, const struct class_cases *cases);

/* drift.c */

struct ir_function *drift_reader(struct lowering *lowering, const struct member *field);
void settle_field(struct function *function, const struct member *field, struct ir_value *object); /* if it drifts */
struct ir_function *class_settling_function(struct lowering *lowering, const struct class *class);

/* triggers.c */

struct ir_function *triggered_function(struct lowering *lowering, const struct member *action);

/* fields.c */

/* `object.field` as the language reads and writes it. */
struct ir_value *read_field(struct function *function, const struct node *node, const struct member *field,
                            struct ir_value *object);
void write_field(struct function *function, const struct node *node, const struct member *field,
                 struct ir_value *object, struct ir_value *value);

/* Settles the drifting fields that a write to this one would clamp. write_field does so itself. */
void prepare_write(struct function *function, const struct member *field, struct ir_value *object);

/* Stores a value in a field of `self`, with undo and the trace but with no bounds. */
void change_field(struct function *function, const struct member *field, struct ir_value *value);

/* The field's cell alone. */
struct ir_value *load_field(struct function *function, const struct member *field, struct ir_value *object);
void store_field(struct function *function, const struct member *field, struct ir_value *object,
                 struct ir_value *value);

/* Goes just before the field takes this value in some other way; see lol_among.h. */
void outdate_memories(struct function *function, const struct member *field, struct ir_value *object,
                      struct ir_value *value);

/* `value` within the bounds of the field of `self`, as they are for exactly this class, or for any if it is NULL. */
struct ir_value *lower_bounding(struct function *function, const struct member *field, const struct class *class,
                                struct ir_value *value);
struct ir_function *field_clamp_function(struct lowering *lowering, const struct member *field);

/* creation.c; each function is NULL if the class has nothing to do. */

struct ir_value *lower_constructor(struct function *function, const struct node *node);
const struct class *fill_class(struct lowering *lowering, const struct class *class);
struct ir_function *fill_function(struct lowering *lowering, const struct class *class);
struct ir_function *class_clamp_function(struct lowering *lowering, const struct class *class);
struct ir_function *requirements_function(struct lowering *lowering, const struct class *class);

/* What puts on the item that this formula gives, in place of lol_equip. */
struct ir_function *equipping_function(struct lowering *lowering, const struct node *item);

/* tables.c, class_rows.c, member_rows.c, catalog_rows.c */

struct ir_data *table_new(struct lowering *lowering, const char *hint, const char *c_type, size_t row_size);
#define TABLE(lowering, hint, type) table_new(lowering, hint, #type, sizeof(type))

/* Adds it to the program, and gives its address. C has no empty arrays, so a table with no rows gives NULL. */
struct ir_value *table_finish(struct lowering *lowering, struct ir_data *table);

/* The address of the class's lol_class_extras, or NULL if it needs none. `more_slots` may be NULL. */
struct ir_value *extras_of(struct lowering *lowering, const struct class *class, struct ir_value *more_slots);

/* Gives the function the parameters of a lol_function, and gives `self` and the member's arguments from those. */
struct arguments open_entry(struct function *function, const struct member *member);

/* These add their tables to the row of the lol_game. */
void add_class_tables(struct lowering *lowering, struct ir_row *game);
void add_member_table(struct lowering *lowering, struct ir_row *game);
void add_catalog_tables(struct lowering *lowering, struct ir_row *game);

/* scripts.c. Those that take a node may be called in any function. */

struct ir_value *serve(struct function *function, struct request request, size_t count, struct ir_value *const *values);
struct ir_value *read_local(struct function *function, const struct local *local);
void declare_local(struct function *function, const struct local *local, struct ir_value *value);
void write_local(struct function *function, const struct local *local, struct ir_value *value);

/* In a script, all that is written between the first two is kept or undone whole. Objects may be collected at the
   third, where only the script's variables and the temporaries may refer to any. Elsewhere they do nothing. */
struct ir_statement **transaction_begin(struct function *function);
void transaction_commit(struct function *function, struct ir_statement **start);
void sweep_statement(struct function *function, struct ir_statement **start);

/* Notes the count of temporaries at `start`, since when at least one statement has been written. */
struct ir_value *mark_temporaries(struct function *function, struct ir_statement **start);

/* Keeps what a trial at the top level of a script has left, which is the random stream. */
void trial_begin(struct function *function);
void trial_commit(struct function *function);

void leave_script(struct function *function);
void lower_script_statement(struct function *function, const struct node *node);
struct ir_value *lower_load(struct function *function, const struct node *node);
struct ir_value *call_through_table(struct function *function, const struct node *node, const struct member *member,
                                    struct ir_value *object, size_t count, struct ir_value **values);
struct ir_value *cells_and_given(struct function *function, size_t count, struct ir_value **values,
                                 struct ir_value **given);

/* sweeps.c */

void add_sweeps(struct arena *arena, struct ir_function *function);

#endif
