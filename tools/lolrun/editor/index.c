/* Records what the keys and plain names of a spec's YAML refer to. The checker records those inside formulas. */
#include "codegen/syntax/lexer.h"
#include "tools/lolrun/editor/spots.h"
#include "tools/lolrun/editor/workspace.h"

#include <string.h>

/* The member of this name that the spot's class has. One of a mixin is taken from the first class that has it. */
static const struct member *member_at(const struct game *game, struct spot spot, const char *name) {
  const struct symbol *owner = spot.owner ? map_get(&game->symbols_by_name, spot.owner) : NULL;
  if (!owner || !name) {
    return owner ? owner->rule : NULL;
  }
  bool is_taken = owner->tag && owner->tag->table.count > 0;
  return class_member(is_taken ? game->classes.at[owner->tag->table.ranges[0].first] : owner->class, name);
}

static void index_parameter(const struct game *game, struct spot spot, struct reference reference) {
  reference.kind = REFERS_TO_PARAMETER;
  reference.member = member_at(game, spot, spot.member);
  for (size_t index = 0; reference.member && index < reference.member->parameters.count; index++) {
    const struct parameter *parameter = reference.member->parameters.at[index];
    if (strcmp(parameter->name, reference.name) == 0) {
      const struct class *class = spot_class(game, spot);
      reference.type = parameter->type;
      reference.declares = !spot.is_patch && (!class || class == reference.member->class);
      note_reference(game, reference);
    }
  }
}

static const struct member *first_named(const struct game *game, const char *name, lol_member_kind kind) {
  const struct member *member = map_get(&game->members_by_name, name);
  while (member && member->kind != kind) {
    member = member->next_of_name;
  }
  return member;
}

static void index_name(const struct game *game, struct spot map, const struct yaml *name) {
  struct reference reference = {REFERS_TO_MEMBER, name->scalar.text, .place = name->place};
  if (spot_is_member(map)) {
    reference.member = member_at(game, map, reference.name);
    reference.declares = reference.member && places_coincide(reference.member->place, name->place);
  } else if (map.value == KEY_MODIFIER || map.value == KEY_TRIGGER) {
    reference.kind = REFERS_BY_NAME;
    reference.member = first_named(game, reference.name, map.value == KEY_MODIFIER ? LOL_STAT : LOL_ACTION);
  } else if (map.value == KEY_ARGUMENT) {
    index_parameter(game, map, reference);
  } else if (!map.owner && map.value != KEY_STATEMENTS) {
    note_symbol(game, reference.name, name->place);
  }
  if (reference.member) {
    note_reference(game, reference);
  }
}

/* One value may hold several names, as the tags in a table's cell do. */
static void index_plain_names(const struct game *game, struct spot spot, const struct snippet *scalar) {
  const struct symbol *owner = spot.owner ? map_get(&game->symbols_by_name, spot.owner) : NULL;
  for (struct token token = token_at(scalar->text, scalar->length, 0); token.kind != TOKEN_FINISH;
       token = token_at(scalar->text, scalar->length, token.end)) {
    const char *name = arena_copy(game->arena, scalar->text + token.start, token.end - token.start);
    struct place place =
        scalar->source ? snippet_place(scalar, token.start, token.end - token.start) : (struct place){0};
    if (owner && owner->kind == SYMBOL_ENUM) {
      note_reference(game, (struct reference){REFERS_TO_ENUM_VALUE, name, place, true, .type = owner->enum_type});
    } else if (spot.value != KEY_NAME) {
      note_symbol(game, name, place);
    } else if (member_at(game, spot, name)) {
      note_reference(game, (struct reference){REFERS_TO_MEMBER, name, place, .member = member_at(game, spot, name)});
    }
  }
}

static void index_value(const struct game *game, const struct yaml *value, struct spot spot) {
  enum key_value kind = spot_value(spot);
  if (value->kind == YAML_SCALAR && (kind == KEY_CLASS_NAME || kind == KEY_ITEM_NAME || kind == KEY_AUDIENCE ||
                                     kind == KEY_NAMES || kind == KEY_NAME)) {
    index_plain_names(game, spot, &value->scalar);
  }
  EACH (struct yaml, item, value->items) {
    index_value(game, item, spot);
  }
  EACH (struct yaml_entry, entry, value->entries) {
    struct spot inner = spot_enter(game, spot, entry->key->scalar.text);
    if (spot.has_names) {
      index_name(game, spot, entry->key);
    } else if (spot_keys(spot) && !inner.is_unknown) {
      note_reference(game, (struct reference){REFERS_TO_KEY, inner.key->name, entry->key->place, .key = inner.key});
    }
    index_value(game, entry->value, inner);
  }
}

void index_document(const struct game *game, const struct yaml *document) {
  index_value(game, document, (struct spot){0});
}
