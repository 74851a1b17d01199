/* Follows the tables of keys down through a spec's YAML. */
#include "tools/lolrun/editor/spots.h"

const struct key_table *spot_keys(struct spot spot) {
  if (spot.is_unknown || spot.has_names) {
    return NULL;
  }
  if (!spot.key) {
    return &spec_keys;
  }
  if (spot.value == KEY_FILES || spot.value == KEY_COLUMN) {
    return spot.value == KEY_FILES ? &import_keys : &column_keys;
  }
  bool is_class =
      spot.value == KEY_UNIT || spot.value == KEY_ITEM || spot.value == KEY_MIXIN || spot.value == KEY_PATCH;
  return is_class ? &class_keys : long_form_keys(spot.value);
}

enum key_value spot_value(struct spot spot) {
  if (spot.is_unknown || spot.has_names || !spot.key) {
    return KEY_TEXT;
  }
  if (spot.value == KEY_PATCH) {
    return KEY_FORMULA;
  }
  const char *main = main_key(spot.value);
  return main ? key_find(long_form_keys(spot.value), main)->value : spot.value;
}

bool spot_is_code(struct spot spot) {
  enum key_value value = spot_value(spot);
  return value == KEY_FORMULA || value == KEY_MODIFIER || value == KEY_STATEMENTS;
}

bool spot_is_member(struct spot spot) {
  return spot.has_names && spot.owner &&
         (spot.value == KEY_FIELD || spot.value == KEY_STAT || spot.value == KEY_ACTION);
}

const struct class *spot_class(const struct game *game, struct spot spot) {
  const struct symbol *symbol = game && spot.owner ? map_get(&game->symbols_by_name, spot.owner) : NULL;
  return symbol ? symbol->class : NULL;
}

/* What is patched is written as what it changes. It stays a KEY_PATCH, which may be anything, where that is unknown. */
static struct spot enter_patch(const struct game *game, struct spot spot) {
  const struct symbol *symbol = game ? map_get(&game->symbols_by_name, spot.owner) : NULL;
  spot.is_patch = true;
  spot.is_item = !symbol || !symbol->class || symbol->class->is_item;
  if (symbol && symbol->kind == SYMBOL_RULE) {
    spot.value = KEY_ACTION;
  } else if (symbol && symbol->kind == SYMBOL_CONSTANT) {
    spot.value = KEY_FORMULA;
  }
  return spot;
}

static struct spot enter_name(const struct game *game, struct spot map, const char *name) {
  struct spot spot = map;
  spot.has_names = false;
  if (spot_is_member(map)) {
    spot.member = name;
  } else if (!map.owner && (map.value == KEY_PATCH || key_declares_names(map.key))) {
    spot.owner = name;
    spot.is_item = map.value != KEY_UNIT;
  }
  return spot.value == KEY_PATCH ? enter_patch(game, spot) : spot;
}

struct spot spot_enter(const struct game *game, struct spot map, const char *key) {
  if (map.has_names) {
    return enter_name(game, map, key);
  }
  const struct key_table *table = spot_keys(map);
  if (!table && spot_value(map) == KEY_FORMULA) {
    return map; /* a map of formulas is a formula */
  }
  const struct key *found = table ? key_find(table, key) : NULL;
  if (!found && table && map.value == KEY_PATCH) {
    found = key_find(&action_keys, key);
  }
  struct spot spot = map;
  spot.is_unknown = !found;
  if (found) {
    spot.key = found;
    spot.value = found->value;
    spot.has_names = found->is_map || found->value == KEY_PATCH;
  }
  return spot;
}
