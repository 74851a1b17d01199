/* What the files of the checker share. A function that checks a node leaves it either typed or a NODE_INVALID, and
   one that gives a type gives NULL for the second. */
#ifndef CODEGEN_CHECK_CHECKER_H
#define CODEGEN_CHECK_CHECKER_H

#include "codegen/check/builtins.h"
#include "codegen/check/check.h"
#include "codegen/check/reading.h"
#include "codegen/check/references.h"
#include "codegen/check/types.h"

#include <string.h>

struct binding {
  struct local *local, *hidden;
};

/* What an `is` has shown: wherever this formula stands, it has this type. */
struct fact {
  const struct node *path;
  const lol_type *type;
};

struct knowledge {
  size_t fact_count;
  bool facts_missing;
};

/* The innermost block whose changes are undone: a `trial` or an `expect error`. */
struct undone_block {
  const char *name;     /* NULL outside any */
  uint32_t first_local; /* the locals below this outlive it */
};

struct checker {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct game *game;
  struct body *body;     /* NULL in a script */
  struct class *class;   /* that of `self` */
  enum script_kind kind; /* with no body, or in an example */

  const struct checker *waiting; /* the one that needs the type of this body */
  unsigned depth;                /* of formulas, with those that are waiting */

  VECTOR(struct binding) bindings;
  struct map locals; /* those in sight, by name */
  uint32_t local_count;
  VECTOR(struct fact) facts;
  bool facts_missing; /* a condition with an `is` had an error, so a lack of narrowing is not reported */
  struct map reports;

  const struct node *being_set; /* what stands before the `=` of the last plain assignment */
  struct undone_block undone;
  unsigned block_depth; /* 1 at the top level */
  bool in_loop, loop_breaks, in_expect;
  bool pure; /* whether this code must be */
};

/* check.c */
LOL_PRINTF(4, 5)
const lol_type *reject(struct checker *checker, struct node *node, struct place place, const char *format, ...);
const lol_type *invalidate(struct node *node);
const char *shown_type(const struct checker *checker, const lol_type *type);
struct place name_place_of(const struct node *node);
const char *purity_demand(const struct body *body); /* "a stat", or NULL if the body need not be pure */

/* The version that was there before any patch, which is the one to give a type. NULL for NULL. */
struct body *oldest_version(struct body *body);

/* Checks the first formula of a field, stat or constant that `user` names, to learn its type. */
void infer(struct checker *checker, const struct node *user, struct body *body);

/* scope.c */
struct local *local_new(struct checker *checker, const char *name, struct place place, const lol_type *type);
void local_bind(struct checker *checker, struct local *local);
struct local *local_declare(struct checker *checker, const struct node *named, const lol_type *type);
void locals_forget(struct checker *checker, size_t kept_count);

/* Checks a condition, and learns what then holds in `branch`, which is not checked yet. Gives what was known before. */
struct knowledge check_guard(struct checker *checker, struct node *condition, struct node *branch);
void knowledge_restore(struct checker *checker, struct knowledge knowledge);
void apply_facts(const struct checker *checker, struct node *node);

/* The type of something that has passed the test of a node with a class or a tag. */
const lol_type *narrowed_type(const struct checker *checker, const lol_type *type, const struct node *test);

/* formulas.c */
void check_formula(struct checker *checker, struct node *node); /* which may be a call that gives nothing */
const lol_type *check_value(struct checker *checker, struct node *node);

/* For where nothing asks for a type: a bare `[]` becomes a list of numbers. */
const lol_type *check_lone_value(struct checker *checker, struct node *node);

/* For what gives its type to a name, so that a bare `none` or `[]` will not do. `advice` says how to declare one. */
const lol_type *check_defining_value(struct checker *checker, struct node *node, const char *name, const char *advice);

/* `wanted` is NULL if it had an error. The format says what the value is for. */
LOL_PRINTF(4, 5)
bool check_as(struct checker *checker, struct node *node, const lol_type *wanted, const char *role, ...);

/* The same for a formula that is checked already, and has a type. */
bool check_fit(struct checker *checker, struct node *node, const lol_type *wanted, const char *role);
bool check_condition(struct checker *checker, struct node *node);

/* Gives a bare `none`, `[]` or `{}` in a checked formula the type that is asked for. */
void settle(struct checker *checker, struct node *node, const lol_type *type);
const lol_type *settle_alone(struct checker *checker, struct node *node);
const lol_type *give_list_of(struct checker *checker, struct node *node, const lol_type *element);
const lol_type *check_list(struct checker *checker, struct node *node); /* of the node's children */

/* operators.c */
const lol_type *check_binary(struct checker *checker, struct node *node);
const lol_type *check_is(struct checker *checker, struct node *node);

/* Sets node->class or node->tag, or invalidates the node. */
bool resolve_kind(struct checker *checker, struct node *node, const char *name, struct place place);

/* Whether == may stand between values of these types. */
bool types_may_be_equal(struct checker *checker, const lol_type *a, const lol_type *b);

/* Whether two checked formulas can be compared, which is reported at `node` if not. */
bool check_comparable(struct checker *checker, struct node *node, const lol_type *left, const lol_type *right);

/* maps.c */
const lol_type *check_map(struct checker *checker, struct node *node);
const lol_type *check_index(struct checker *checker, struct node *node);
const lol_type *check_map_function(struct checker *checker, struct node *node);

/* For a checked formula that is looked for among values of this type, and for the checked right side of map - keys. */
bool check_sought(struct checker *checker, struct node *sought, const lol_type *type, const char *role);
bool check_dropped_keys(struct checker *checker, struct node *keys, const lol_type *map);

/* The declared type of a checked target, given that of its local or field, which may be NULL after an error. */
const lol_type *check_written_member(struct checker *checker, struct node *target, const lol_type *declared);

void check_failing_block(struct checker *checker, struct node *block); /* of an `expect error` */

/* classes.c. In the last three, node->left is checked and is a class. */
const lol_type *become_class(struct checker *checker, struct node *node, const struct class *class);
bool names_classes(struct checker *checker, const struct node *node); /* whether it is NAME.classes */
const lol_type *check_classes(struct checker *checker, struct node *node);
bool check_makeable(struct checker *checker, const struct node *list); /* each class in it, with no arguments */
const lol_type *check_make(struct checker *checker, struct node *node);
const lol_type *check_reading(struct checker *checker, struct node *node, const lol_layer *layer); /* or NULL */
const lol_type *reject_call_on_class(struct checker *checker, struct node *node);

/* names.c */
const lol_type *check_name(struct checker *checker, struct node *node);
const lol_type *check_member(struct checker *checker, struct node *node);
const lol_type *member_of_value(struct checker *checker, struct node *node);             /* whose left is checked */
const lol_type *read_layer(struct checker *checker, struct node *node, lol_layer layer); /* likewise */
const lol_type *check_super(struct checker *checker, struct node *node);
struct node *implied_self(struct checker *checker, struct place place);

/* The class of `self` that has this member: the one where the code is written, else the one it is narrowed to. */
struct class *self_class_with(struct checker *checker, const char *name);

/* Whether an item's `x.name` is the sum of its layers, or with `anywhere`, whether its `x.base.name` can be read. */
bool item_has_layers(const struct game *game, const struct class *item, const char *name, bool anywhere);

/* Rejects a read of a layer of the stat that the node names, if that takes arguments. */
bool rejects_layer(struct checker *checker, struct node *node, const struct class *class);

/* among.c */
void check_among(struct checker *checker);
bool is_own_owner(const struct checker *checker, const char *name); /* whether it is the `owner` that means `self` */
bool is_unit_remaining(const struct game *game, const struct class *class, const char *name);

/* calls.c and functions.c */
const char *signature_of(struct checker *checker, const struct member *member);
const lol_type *check_call(struct checker *checker, struct node *node);
const lol_type *check_builtin(struct checker *checker, struct node *node, const struct builtin *builtin);
struct member *find_field(struct checker *checker, const struct class *class, struct node *argument);
const lol_type *check_construction(struct checker *checker, struct node *node, struct class *class);

/* Checks a constructor's arguments against node->class. Gives a letter for each field that is given, else 0; or NULL.
 */
const char *check_field_arguments(struct checker *checker, struct node *node);

/* Leaves the first arguments, up to `most`, as plain formulas. Any others must be named, if `named` allows them. */
bool unwrap_arguments(struct checker *checker, struct node *node, size_t least, size_t most, bool named);

/* The built-in of this name that follows a dot after a list or a map of this type, or NULL. */
const struct builtin *builtin_of(const lol_type *type, const char *name);

/* unknown.c. Each rejects the node, with the best advice there is. */
const lol_type *reject_unknown_name(struct checker *checker, struct node *node);
const lol_type *reject_unknown_member(struct checker *checker, struct node *node);
const lol_type *reject_unknown_call(struct checker *checker, struct node *node);
const lol_type *reject_unknown_value(struct checker *checker, struct node *node, const lol_enum *enumeration);
const lol_type *reject_unknown_layer(struct checker *checker, struct node *node);
void consider_members(struct suggestion *suggestion, const struct class *class);

/* How to write a checked text, or a list of them, as the value of an enum. NULL unless `wanted` is one. */
const char *enum_advice(const struct checker *checker, const struct node *text, const lol_type *wanted);

/* references.c. They do nothing unless game->references is set. */
void note_scope(const struct checker *checker, const struct node *formula); /* before it is checked */
void note_local(const struct checker *checker, const struct local *local, struct place place, const lol_type *type);
void note_call(const struct checker *checker, const struct node *call, const struct member *member,
               const struct class *class); /* one of the two is NULL */

/* After it is checked. `written` and `before` are the kind and the left that the parser gave it. */
void note_formula(const struct checker *checker, const struct node *node, enum node_kind written,
                  const struct node *before, const lol_type *type);

/* shares.c. Both look at a formula before it is checked. */
void warn_of_sure_odds(struct checker *checker, const struct node *odds);
void warn_of_bare_percent(struct checker *checker, const struct body *body);

/* statements.c and script_statements.c */
bool check_block(struct checker *checker, struct node *block);      /* gives whether its end can be reached */
bool check_statements(struct checker *checker, struct node *block); /* the same, and its locals stay in sight */
bool check_undone_block(struct checker *checker, struct node *block, const char *name);
void check_script_statement(struct checker *checker, struct node *node, bool is_first);

#endif
