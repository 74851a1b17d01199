/* A C function under construction, and the parts of the emitter that write into one.

   A "value" here is C text with no effect that cannot fail, mostly the name of a temporary: what it takes to work it
   out has been written already, so C's open order of evaluation never matters. */
#ifndef CODEGEN_EMIT_FUNCTION_H
#define CODEGEN_EMIT_FUNCTION_H

#include "codegen/emit/emitter.h"

/* A `trial` or an `expect error` that is open, and must be closed by any jump out of it. */
struct open_scope {
  const struct node *node;
  const char *name;
  struct open_scope *outer;
};

struct loop {
  struct bookmark before, top;
  unsigned temporaries;
  const char *kept; /* the outer lists and texts that it assigns, with commas */
  size_t kept_count;
  struct open_scope *scopes;
  struct loop *outer;
};

struct function {
  struct emitter *emitter;
  struct buffer text;
  struct writer *out;
  struct bookmark start;
  const char *linkage; /* if not "static inline" */
  const lol_type *gives;
  unsigned counter;
  unsigned temporaries; /* how many of its steps so far may leave a list or text on the world's stack */
  bool can_fail, jumps_to_end, leaves_temporaries;
  bool borrowing; /* nothing can change just now, so a list or text that is read need not be held */

  /* Only in the function of a body. */
  const struct body *body;
  const char **locals; /* by local->index */
  struct map taken;
  bool rechecks; /* an object that a local refers to may be destroyed meanwhile */
  struct loop *loop;
  struct open_scope *scopes;
  const char *catcher; /* the label of the `expect error` around */
  bool caught;
};

#define LINE(function, ...) write_line((function)->out, __VA_ARGS__)
#define OPEN(function, ...) write_open((function)->out, __VA_ARGS__)
#define CLOSE(function) write_close((function)->out, "")
#define TEXT(function, ...) FORMAT((function)->emitter, __VA_ARGS__)

/* routines.c */

/* `parameters` follow the world's, each after a comma. */
void function_start(struct function *function, const struct routine *routine, const char *result_type,
                    const char *parameters);
void function_start_giving(struct function *function, const struct routine *routine, const lol_type *gives,
                           const char *parameters);

/* Sweeps what it left, returns `result` (NULL if it gives nothing), and writes the way out for failures. */
void function_finish(struct function *function, const char *result);

const char *fresh_name(struct function *function, const char *stem);

/* Declares a temporary. If `type` is NULL, it writes the C as a statement and gives NULL. */
LOL_PRINTF(3, 4) const char *temporary(struct function *function, const lol_type *type, const char *format, ...);

/* Leaves if the last step failed. With no node, the caller is to blame. */
void check_failure(struct function *function, const struct node *node);

/* A temporary for the result of a step that can fail, and may leave that result on the world's stack. */
LOL_PRINTF(4, 5)
const char *attempt(struct function *function, const struct node *node, const lol_type *type, const char *format, ...);

void check_whole(struct function *function, const struct node *node, const lol_type *declared, const char *value,
                 const char *name);

/* `value`, read again as none if it is an object that may have been destroyed. */
const char *still_alive(struct function *function, const lol_type *type, const char *value);

void push_member(struct function *function, const char *list, const lol_type *element, const char *value);

/* formulas.c */

const char *emit_value(struct function *function, const struct node *node);

/* The object of a member, which may be `self` or `owner` even once destroyed. Follow it with need_object. */
const char *emit_object(struct function *function, const struct node *node);
const char *need_object(struct function *function, const struct node *member, const char *object, const char *name);

/* A comparison, or `in` a list, of two values. */
const char *emit_comparison(struct function *function, const struct node *node, const char *left, const char *right);

/* Writes each value to the world's scratch text, and gives the name of where that starts. */
const char *emit_writing(struct function *function, const struct node *node, const char *separator);

/* arithmetic.c: + - * / of numbers or lists. The nodes of the operands, where there are any, reveal constants. */
const char *emit_arithmetic(struct function *function, const struct node *node, const lol_type *type, const char *left,
                            const char *right);
const char *emit_numeric(struct function *function, const struct node *node);

/* walks.c */

/* `header` is the C `for`. Lists and texts that a pass drops are freed at the top of the next. */
void loop_open(struct function *function, struct loop *loop, const struct node *body, const char *header);
void loop_close(struct function *function, struct loop *loop);

/* How much of a list need not be built in order to visit it. */
enum fusion { FUSE_RANGES /* and joins */, FUSE_KINDS /* and items, and `of` */, FUSE_FILTERS };

struct walk {
  const struct node *list, *source; /* `source` is what is left of `list` without the fused `of` and `filter` */
  const char *subject, *last;       /* the built list, the holder, or the ends of the range */
  const char *most;                 /* how many members it can have, as a size_t */
  const char *second;               /* the right side, if the list is a join of two */
  const char *cell;                 /* of the present member of a built list */
  bool built;
  bool may_stop; /* before the end; set it before walk_open */
  struct loop loop;
};

void walk_prepare(struct function *function, struct walk *walk, const struct node *list, enum fusion fusion);

/* Opens the loop, and gives the name of its member. Close it with loop_close. */
const char *walk_open(struct function *function, struct walk *walk, const struct node *body);

/* lists.c, calls.c, statements.c, tests.c */

const char *emit_list_function(struct function *function, const struct node *node);
const char *emit_call(struct function *function, const struct node *node);
const char *emit_constructor(struct function *function, const struct node *node);
const char *emit_super(struct function *function, const struct node *node);
const char *emit_builtin(struct function *function, const struct node *node);
void emit_statement(struct function *function, const struct node *node);
void emit_expectation(struct function *function, const struct node *node);
void emit_error_match(struct function *function, const struct node *node, const char *wanted);
void emit_missing_error(struct function *function, const struct node *node);

/* Ends the function with this value, which may be NULL. */
void emit_leaving(struct function *function, const char *value);

/* Runs an action or rule. `values` has one for each parameter; `given` is C that says if it is there, or NULL if so. */
const char *emit_invocation(struct function *function, const struct node *node, const struct member *member,
                            const char *object, const char **values, const char **given);

/* bodies.c */

/* What follows the world in a C function's head, and in a call that passes the same on. */
struct signature {
  const char *parameters, *arguments;
};

bool has_owner(enum slot_kind kind);
const char *slot_title(struct emitter *emitter, const struct slot *slot); /* "bonus.life" */
const lol_type *body_result(const struct body *body);
struct signature declare_parameters(struct function *function, const struct body *body);

/* The arguments for `callee`, taken by name from those of `caller`, a body of the same slot that has at least those. */
const char *passed_arguments(struct function *function, const struct body *caller, const struct body *callee);
const char *body_routine(struct emitter *emitter, const struct body *body);
const char *declare_local(struct function *function, const struct local *local);

/* Whether a block does nothing at all, or is missing. */
bool is_idle(const struct body *body);

/* C that runs exactly this version. `arguments` follow the world's, each after a comma. */
const char *body_call(struct emitter *emitter, const struct body *body, const char *arguments);

/* dispatch.c */

/* C that runs the version of a slot for an object of this class or below; `absent` where there is none. */
const char *slot_call(struct emitter *emitter, const struct slot *slot, const struct class *class,
                      const char *arguments, const char *absent);
const char *dispatch_routine(struct emitter *emitter, const struct slot *slot, const struct class *unit);

/* Writes a switch on the class of `self`, with `write_case` for each version, which must end by returning. With a
   `unit`, only the items that it can carry count. What has no version falls out at the end; it gives false if none can.
 */
bool write_switch(struct function *function, const struct slot *slot, const struct class *unit,
                  void (*write_case)(struct function *, const struct body *, const void *), const void *context);

/* stats.c, layout.c, sums.c, triggers.c, fields.c, creation.c */

const char *stat_call(struct emitter *emitter, const struct member *stat, const struct class *class,
                      const char *object);
const char *emit_layer(struct function *function, const struct node *node);
const char *layer_routine(struct emitter *emitter, const struct modifier *modifier, lol_layer layer); /* or "NULL" */
void place_sums(struct emitter *emitter);

/* Takes a unit and the stat's value so far, and gives what its items make of that. NULL if no item can. */
const char *sum_routine(struct emitter *emitter, const struct member *stat, enum sum_kind kind);

const char *triggered_routine(struct emitter *emitter, const struct member *action);
const char *setter_routine(struct emitter *emitter, const struct member *field);
const char *field_clamp_routine(struct emitter *emitter, const struct member *field);

/* Puts a value in a field, and does nothing else. */
void emit_store(struct function *function, const struct member *field, const char *object, const char *value);

/* `value` within the field's bounds, as they are for exactly this class, or for any if it is NULL. */
const char *emit_bounding(struct function *function, const struct member *field, const struct class *class,
                          const char *value);

/* Each is NULL if the class has nothing to do. */
const char *fill_routine(struct emitter *emitter, const struct class *class);
const char *class_clamp_routine(struct emitter *emitter, const struct class *class);
const char *requirements_routine(struct emitter *emitter, const struct class *class);

#endif
