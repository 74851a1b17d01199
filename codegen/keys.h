/* The keys that each map of a spec may have. Both the checks and the JSON Schema follow from these tables. */
#ifndef CODEGEN_KEYS_H
#define CODEGEN_KEYS_H

#include <stdbool.h>
#include <stddef.h>

enum key_value {
  KEY_FORMAT,
  KEY_FILES,   /* a path, a glob or a map of import_keys, or a list of them */
  KEY_COLUMN,  /* a header, or a map of column_keys */
  KEY_TEXT,    /* free text */
  KEY_PATCH,   /* a map from names to changes */
  KEY_RENAMES, /* a map from old names to new ones */
  KEY_NAME,
  KEY_NAMES,      /* a list of names, or one */
  KEY_CLASS_NAME, /* of the same kind as the class that has the key */
  KEY_ITEM_NAME,
  KEY_FLAG,       /* true or false */
  KEY_CHOICE,     /* one of `choices` */
  KEY_TYPE,       /* a name, or a list of one type */
  KEY_FORMULA,    /* a scalar, or a list of formulas */
  KEY_MODIFIER,   /* a formula, in a map whose keys are number stats of units */
  KEY_STATEMENTS, /* a scalar, or a list of scalars */
  KEY_TRIGGER,    /* statements or a map of trigger_keys, in a map whose keys are actions of units */
  KEY_AURA,       /* a map of aura_keys */
  KEY_AUDIENCE,   /* the name of a class or a tag of units */
  KEY_SLOTS,      /* a name, or a list of names that may repeat */
  KEY_STACKS,     /* a formula, or a map of stacks_keys */
  KEY_EVERY,      /* a formula, or a map of every_keys */
  KEY_RENEWS,     /* true, false or soonest */
  KEY_UNIT,       /* a map of class_keys, less those for items */
  KEY_ITEM,       /* a map of class_keys */
  KEY_MIXIN,      /* the same, less those that it cannot have */
  KEY_FIELD,      /* a formula, or a map of field_keys */
  KEY_STAT,       /* a formula, or a map of stat_keys */
  KEY_ACTION,     /* statements, or a map of action_keys */
  KEY_ARGUMENT    /* a type, or a map of argument_keys */
};

struct key {
  const char *name;
  enum key_value value;
  enum {
    MIXIN_ACTS_AS_PARENT, /* the class may override it */
    MIXIN_STANDS_BESIDE,  /* it applies as well as the class's own */
    MIXIN_KEEPS,          /* it is about the mixin itself */
    MIXIN_CANNOT_HAVE
  } in_mixin;
  bool is_map; /* it holds a map, from the designer's own names to such values */
  bool items_only, units_only;
  bool items_first; /* units may have it too, but in a table it suggests an item, and on a unit it yields */
  bool yields;      /* in a table, a column that names an inherited member sets that member instead */
  const char *doc;
  const char *choices[2];
};

struct key_table {
  const char *owner; /* "a field" */
  const struct key *keys;
  size_t count;
};

extern const struct key_table spec_keys, class_keys, field_keys, stat_keys, action_keys, argument_keys;
extern const struct key_table trigger_keys, aura_keys, stacks_keys, every_keys;
extern const struct key_table import_keys, column_keys;

/* NULL if the table has no such key. */
const struct key *key_find(const struct key_table *table, const char *name);

/* The keys of the long form of a field, a stat, a trigger and so on; NULL for a value that has none. */
const struct key_table *long_form_keys(enum key_value value);

/* The key of a long form that its short form gives: `default` for a field. NULL for what has no long form. */
const char *main_key(enum key_value value);

/* Whether the main part goes by the name of the whole, as `stacks` does for `stacks.most`. */
bool is_mostly_short(enum key_value value);

/* Whether the names under this key of a spec are names of the game. */
bool key_declares_names(const struct key *key);

#endif
