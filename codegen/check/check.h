/* The type checker of specs, examples and scripts. It rewrites the parser's tree in place, as tree.h describes. */
#ifndef CODEGEN_CHECK_CHECK_H
#define CODEGEN_CHECK_CHECK_H

#include "codegen/base/diagnostics.h"
#include "codegen/check/game.h"

enum script_kind {
  SCRIPT_FILE,
  SCRIPT_EXAMPLE, /* has no `game`, `param`, `report` or `load` */
  SCRIPT_REPL     /* has no `game` or `param`, and a formula at its top level is not taken for a slip */
};

/* The top level of a script. Starts as {.arena, .diagnostics, .game, .kind}; the game must know what is pure. */
struct script_scope {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct game *game;
  enum script_kind kind;
  VECTOR(struct local *) locals; /* those of the top level so far; lower its count to forget the latest */
  uint32_t local_count;          /* above the index of every local, at any level, in all that was checked so far */
};

/* Checks a NODE_BLOCK, purity included, and adds its top-level locals to the scope. If it has an error, it gives
   false and adds none. It does not ask for a `game` line, nor compare the name in one. */
bool check_script(struct script_scope *scope, struct node *block);

/* Checks one formula, purity included, with the scope's locals in sight. `expected` may be NULL for any type. */
bool check_script_formula(struct script_scope *scope, struct node *formula, const lol_type *expected);

/* Adds a local that no statement declares, such as a report that a formula may read. It hides any of its name. */
struct local *script_scope_add(struct script_scope *scope, const char *name, const lol_type *type);

/* Checks a body of a spec, unless that is done, but not its purity. Its `parameters` are numbered from 0, and its
   `type` is set, unless it is the first formula of a field, stat or constant that takes its type from it. */
void check_body(struct game *game, struct diagnostics *diagnostics, struct body *body);

/* Whether a field, stat or constant is still to take its type from this body. */
bool body_gives_type(const struct body *body);

/* Gives a constant that is patched the type of its first version. It does nothing to any other body. */
void inherit_constant_type(struct body *body);

/* While types are being inferred, a stat that has none yet is taken for a number where one of its layers is read.
   This checks those reads, once all the types are known. */
void check_early_layers(struct game *game, struct diagnostics *diagnostics);

/* The type that a NODE_TYPE names, or NULL after an error. */
const lol_type *check_type(struct arena *arena, struct diagnostics *diagnostics, const struct game *game,
                           const struct node *node);

/* Reports what is impure in a checked tree. `what` names the code if all of it must be pure ("a stat"); if it is NULL,
   only the formulas that are pure anywhere are looked at, such as those given to list functions. */
bool check_purity(const struct game *game, struct diagnostics *diagnostics, struct node *tree, const char *what);

/* The same for a body of a spec, as its kind demands. */
void check_body_purity(const struct game *game, struct diagnostics *diagnostics, const struct body *body);

/* Reports each map in a checked tree that is known to have a key twice. The constants must be worked out. */
void check_repeated_keys(const struct game *game, struct diagnostics *diagnostics, struct node *tree);

/* The classes in these ranges that are not abstract, in byte order of their names, as a constant list. */
const lol_block *classes_in(struct arena *arena, const struct game *game, const lol_class_range *ranges, size_t count);

/* Whether the language gives objects of this class a member of this name, such as `owner` or `equip`. */
bool is_built_in_member(const struct class *class, const char *name);

/* Reports that a local or argument would hide a member of the class, if it would. `class` may be NULL. */
bool report_hidden_member(struct diagnostics *diagnostics, const struct class *class, const char *name,
                          struct place place);

/* "a class", "a tag"; "a field", "an action". */
const char *symbol_noun(const struct symbol *symbol);
const char *member_noun(lol_member_kind kind);

/* Adds "did you mean" to the last error, from the game's names of these kinds: 1U << SYMBOL_CLASS and so on. */
bool suggest_symbol(const struct game *game, struct diagnostics *diagnostics, const char *name, unsigned kinds);

/* Why a statement that starts with this word is impure, as in "'print' is output". NULL for one that is not. */
struct statement_effect {
  const char *word, *reason;
};

const struct statement_effect *statement_effect(enum node_kind kind);

#endif
