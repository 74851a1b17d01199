/* The table of built-in functions, from which their checks, their calls and their lines in the manual follow. */
#ifndef CODEGEN_CHECK_BUILTINS_H
#define CODEGEN_CHECK_BUILTINS_H

#include "lol_tables.h"

/* What a checked NODE_BUILTIN holds. */
enum builtin_form {
  /* children are numbers, passed to the runtime's function; a variadic one is applied pair by pair from the left. */
  BUILTIN_NUMERIC,

  /* left is the list, local its member, and right the formula over that, or NULL where the function stands bare. */
  BUILTIN_COUNT,
  BUILTIN_SUM,
  BUILTIN_MIN,
  BUILTIN_MAX,
  BUILTIN_ANY,
  BUILTIN_ALL,
  BUILTIN_FILTER,
  BUILTIN_MAP,
  BUILTIN_FIRST,
  BUILTIN_BEST,
  BUILTIN_LEAST,
  BUILTIN_SORT,

  BUILTIN_TAKE, /* left.take(children[0]) */
  BUILTIN_DROP,
  BUILTIN_OF,   /* left.of(class or tag) */
  BUILTIN_PICK, /* left.pick */

  /* One call of the runtime, on the list `left` and what `operand` says: children[0], or a formula as above. */
  BUILTIN_LIST_CALL,

  BUILTIN_KEY_COUNT, /* left is a map */
  BUILTIN_KEYS,
  BUILTIN_VALUES,
  BUILTIN_GET, /* left.get(children[0], children[1]) */

  BUILTIN_UNIQUE, /* left is a NODE_SELF; class or tag; local and right are NULL if there is no formula */

  BUILTIN_EQUIP, /* left.equip(children[0]) */
  BUILTIN_UNEQUIP,
  BUILTIN_REPLACE,
  BUILTIN_WAIT, /* children[0] */
  BUILTIN_DESTROY,
  BUILTIN_COPY,

  /* children[0] is the path; class; each later child is a NODE_ARGUMENT with a field as member and a text as left. */
  BUILTIN_LOAD
};

enum builtin_receiver { BUILTIN_ALONE, BUILTIN_ON_LIST, BUILTIN_ON_MAP, BUILTIN_ON_HOLDER };

/* What a BUILTIN_LIST_CALL takes. For a formula, the runtime gets the list of its values, or the list itself if bare.
 */
enum builtin_operand {
  OPERAND_NONE,
  OPERAND_NUMBER,
  OPERAND_TEXT,
  OPERAND_MEMBER,
  OPERAND_NUMBER_FORMULA,
  OPERAND_ANY_FORMULA
};

/* What it gives. RESULT_JOINED is the type of the members, which must be lists. */
enum builtin_result { RESULT_LIST, RESULT_MEMBER, RESULT_JOINED, RESULT_NUMBER, RESULT_TEXT };

struct builtin {
  const char *name;
  enum builtin_receiver receiver;
  enum builtin_form form;
  const char *usage, *doc; /* "clamp(x, low, high)", and its line in the manual */
  bool impure;
  bool draws;      /* it is impure only in that it draws from the random stream */
  bool bare;       /* a list function that may stand with no formula */
  bool overloaded; /* with more than `arity` arguments, the next row stands in its place */
  bool yields; /* came after the first release, so even a member that `self` has only where it is narrowed hides it */

  const char *operation; /* of a BUILTIN_NUMERIC or a BUILTIN_LIST_CALL: its row in runtime/vm/operation_table.h */

  /* BUILTIN_LIST_CALL only. */
  enum builtin_operand operand;
  enum builtin_result result;

  /* BUILTIN_NUMERIC only. */
  bool variadic, gives_bool;
  unsigned arity;
};

extern const struct builtin builtins[];
extern const size_t builtin_count;

const struct builtin *builtin_find(const char *name, enum builtin_receiver receiver);

#endif
