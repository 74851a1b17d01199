/* What the files that turn YAML into a game share. */
#ifndef CODEGEN_DECLARE_DECLARER_H
#define CODEGEN_DECLARE_DECLARER_H

#include "codegen/check/check.h"
#include "codegen/check/reactions.h"
#include "codegen/check/types.h"
#include "codegen/keys.h"
#include "codegen/load/document.h"
#include "codegen/spec.h"
#include "codegen/syntax/parser.h"

#include <string.h>

/* A class, with what only its declaration needs. */
struct draft {
  struct class *class;
  const struct yaml *map;
  struct draft *parent;
  VECTOR(struct draft *) children;
  enum { DRAFT_UNSEEN, DRAFT_ON_PATH, DRAFT_ROOTED } state;
  struct map settings;                      /* those written here, by key or by "slots." and a name */
  VECTOR(struct member *) abstract_members; /* with those that it inherits */

  /* See mixins.h. None of these takes in what is inherited. */
  VECTOR(struct taking *) takings;
  struct map takings_by_name;
  VECTOR(struct restatement *) restatements;
  VECTOR(struct body *) pieces;
};

/* A body is parsed only once its type is known, since that decides what a quoted scalar means. */
struct unparsed_body {
  struct body *body;
  const struct yaml *yaml;
};

struct declarer {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct game *game;
  VECTOR(struct draft *) drafts; /* as written, then by class id */
  struct map drafts_by_name;
  VECTOR(struct yaml_entry *) rules;
  VECTOR(struct unparsed_body *) bodies;
  VECTOR(struct mixin *) mixins;
  struct map mixins_by_name;
  VECTOR(struct clash *) clashes;
  struct map slot_names; /* all that some class has under `slots` */
  size_t first_of_mods;  /* the index of the first source that belongs to a mod, or the count of all */
};

/* values.c. Those that read a value report what is wrong with it, unless it is NULL or broken. */
bool is_empty(const struct yaml *value);
bool is_quoted(const struct yaml *value);
const char *key_of(const struct yaml_entry *entry);

/* Gives a map with no entries in place of what is not one. `*lost` is then set, if there was an error. */
const struct yaml *read_map(struct declarer *declarer, const struct yaml *value, const char *key, bool *lost);

/* Reports the keys that are not in the table. Gives false if one may have been meant to declare names. */
bool check_keys(struct declarer *declarer, const struct yaml *map, const struct key_table *table, bool is_item);

/* Gives the key that was probably meant, or NULL. */
const struct key *report_unknown_key(struct declarer *declarer, const struct yaml_entry *entry,
                                     const struct key_table *table);

/* For a key that reads like a trigger, such as on_rest or before_rest, the action that it would name; otherwise NULL.
 */
const char *action_in_key(const char *key);

const char *read_text(struct declarer *declarer, const struct yaml *map, const char *key);
bool read_flag(struct declarer *declarer, const struct yaml *map, const char *key, bool fallback);
int read_choice(struct declarer *declarer, const struct yaml *map, const struct key *key); /* 0, 1, or -1 for neither */
bool check_new_name(struct declarer *declarer, const struct yaml *name);
const struct yaml *read_names(struct declarer *declarer, const struct yaml *value); /* as a list */
const lol_type *read_type(struct declarer *declarer, const struct yaml *value);

/* A part of a long form. A short form is its own main part, and has no other. */
const struct yaml *form_part(const struct yaml *form, enum key_value kind, const char *key);

/* parts.c */
const char *yaml_text(struct arena *arena, const struct yaml *value, bool is_statements);
void record_parts(struct declarer *declarer, struct class *class, const struct key *key, const struct yaml *value);
void record_parts_under(struct declarer *declarer, struct class *class, const char *path,
                        const struct yaml_entry *entry); /* a key of a mixin */
void mark_parts_with_super(struct game *game);           /* once the bodies are checked */

/* bodies.c */
struct body *add_body(struct declarer *declarer, struct method *method, struct class *class, const struct yaml *yaml,
                      const lol_type *type);
void register_body(struct declarer *declarer, struct body *body,
                   const struct yaml *yaml); /* to be parsed and checked */
void add_action_parameters(struct declarer *declarer, struct body *body, const struct member *action, size_t count);
struct body *add_lone_body(struct declarer *declarer, enum method_kind kind, struct class *class,
                           const struct yaml_entry *entry, const lol_type *type); /* in a method named by the key */
void add_constant_body(struct declarer *declarer, struct constant *constant, const struct yaml_entry *entry);
void infer_types(struct declarer *declarer);
void check_bodies(struct declarer *declarer);

/* cells.c */
struct node *cell_literal(struct declarer *declarer, const struct yaml *cell, const lol_type *wanted);
void declare_table_constants(struct declarer *declarer);

/* symbols.c */
struct symbol *add_symbol(struct declarer *declarer, const struct yaml *name, struct symbol symbol);
void declare_symbols(struct declarer *declarer, const struct yaml *document);

/* hierarchy.c */
void order_classes(struct declarer *declarer);
struct tag *add_tag(struct declarer *declarer, const struct yaml *name); /* NULL after an error */
void declare_tags(struct declarer *declarer, struct draft *draft);
void declare_holds(struct declarer *declarer, struct draft *draft);
void find_carriers(struct declarer *declarer);

/* members.c and actions.c */
void declare_members(struct declarer *declarer, struct draft *draft);
void check_member_types(struct declarer *declarer, const struct draft *draft);
struct member *member_new(struct declarer *declarer, lol_member_kind kind, struct class *class,
                          const struct yaml *name);
void keep_type(struct declarer *declarer, const struct member *member, const char *name, const lol_type *type,
               const struct yaml *restated);
bool declare_action(struct declarer *declarer, struct member *action, struct class *class,
                    const struct yaml *form); /* gives whether it has a `do` */

void declare_takes(struct declarer *declarer, struct member *member, struct class *class, const struct yaml *form);
void check_argument_names(struct declarer *declarer, const struct draft *draft);

/* renames.c */
void declare_renames(struct declarer *declarer, const struct spec_files *files);

/* overrides.c. It needs the checked bodies. */
void warn_of_misspelt_overrides(struct declarer *declarer);

/* targets.c */
const struct audience *read_audience(struct declarer *declarer, const struct yaml *form, const char *key);

/* The first of the stats or actions that an entry names; NULL if there is none, which is reported. */
struct member *find_target(struct declarer *declarer, struct reach reach, const struct yaml_entry *entry,
                           lol_member_kind kind);

/* That of the stats of this name. NULL if one of them cannot be changed, which is reported at `place`. */
struct modifier *find_modifier(struct declarer *declarer, struct reach reach, const char *name, struct place place);
void add_share_parameters(struct declarer *declarer, struct body *share, const struct modifier *modifier);

/* One part of an aura, a trigger or `stacks`: a body like the model if it is written, and else the inherited one. */
struct body *declare_part(struct declarer *declarer, const struct body *model, const struct yaml *written,
                          struct body *inherited);

/* auras.c, triggers.c and stacks.c. `map` is that of the class, or of a mixin that it takes; `mixin` may be NULL. */
void declare_auras(struct declarer *declarer, struct class *class, const struct yaml *map, const char *mixin);
void declare_reactions(struct declarer *declarer, struct class *class, const struct yaml *map, const char *mixin);
void declare_acceptances(struct declarer *declarer, struct class *class, const struct yaml *map);
void declare_stacking(struct declarer *declarer, struct draft *draft);
void check_stacking(struct declarer *declarer, const struct draft *draft);

/* settings.c and items.c */
struct setting *find_setting(const struct draft *draft, const char *path); /* its own, or the one that it inherits */
void add_setting(struct declarer *declarer, struct draft *draft, enum setting_kind kind,
                 const struct yaml_entry *entry);
struct place key_place(const struct draft *draft, const char *key); /* where the class writes it, or nowhere */
void name_hooks(struct game *game);
void declare_settings(struct declarer *declarer, struct draft *draft);
void check_settings(struct declarer *declarer, const struct draft *draft);
void declare_item(struct declarer *declarer, struct draft *draft);

/* Its auras, triggers and `accepts`, which a unit may have as well as an item. */
void declare_standing(struct declarer *declarer, const struct draft *draft);

#endif
