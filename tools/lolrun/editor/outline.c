/* Lists what one file declares, each inside what it belongs to. */
#include "codegen/syntax/parser.h"
#include "tools/lolrun/editor/features.h"
#include "tools/lolrun/editor/spots.h"

static struct outline_entry *add_entry(struct arena *arena, struct outline_entry *parent, struct outline_entry entry) {
  struct outline_entry *added = NEW(arena, struct outline_entry);
  *added = entry;
  PUSH(arena, parent->children, added);
  return added;
}

static uint32_t end_of(const struct yaml *value, uint32_t end) {
  EACH (struct yaml, item, value->items) {
    end = end_of(item, end);
  }
  EACH (struct yaml_entry, entry, value->entries) {
    end = end_of(entry->value, end_of(entry->key, end));
  }
  uint32_t own = value->place.offset + value->place.length;
  while (own > value->place.offset && value->place.source->text[own - 1] == '\n') {
    own--;
  }
  return value->place.length > 0 && own > end ? own : end;
}

/* THING_KEY for names that declare nothing, such as the stats under `bonus`. */
static enum thing thing_named_in(struct spot map, struct spot inner) {
  enum key_value value = inner.value;
  if (value == KEY_FIELD || value == KEY_STAT) {
    return value == KEY_FIELD ? THING_FIELD : THING_STAT;
  }
  if (value == KEY_ACTION || value == KEY_STATEMENTS) {
    return value == KEY_STATEMENTS ? THING_EXAMPLE : map.owner ? THING_ACTION : THING_FUNCTION;
  }
  if (map.owner || !inner.owner) {
    return THING_KEY;
  }
  return value == KEY_FORMULA ? THING_CONSTANT : value == KEY_NAMES ? THING_ENUM : THING_CLASS;
}

static void outline_yaml(struct arena *arena, const struct game *game, const struct yaml *value, struct spot spot,
                         struct outline_entry *parent) {
  EACH (struct yaml, item, value->items) {
    if (parent->thing == THING_ENUM && item->kind == YAML_SCALAR && item->scalar.length > 0) {
      add_entry(arena, parent,
                (struct outline_entry){THING_ENUM_VALUE, item->scalar.text, item->place, .place = item->place});
    }
  }
  EACH (struct yaml_entry, entry, value->entries) {
    const struct yaml *key = entry->key;
    struct spot inner = spot_enter(game, spot, key->scalar.text);
    enum thing thing = spot.has_names && key->scalar.length > 0 ? thing_named_in(spot, inner) : THING_KEY;
    struct outline_entry *holder = parent;
    if (thing != THING_KEY && key->place.source) {
      struct place place = key->place;
      place.length = end_of(entry->value, place.offset + place.length) - place.offset;
      holder = add_entry(arena, parent, (struct outline_entry){thing, key->scalar.text, key->place, .place = place});
    }
    outline_yaml(arena, game, entry->value, inner, holder);
  }
}

static void outline_script(struct arena *arena, const struct source *source, struct outline_entry *top) {
  struct snippet snippet = snippet_of_source(source);
  const struct node *code = parse_statements(arena, &(struct diagnostics){.arena = arena}, &snippet);
  EACH (struct node, statement, code->children) {
    enum node_kind kind = statement->kind;
    if ((kind == NODE_LET || kind == NODE_PARAM || kind == NODE_REPORT) && statement->name) {
      enum thing thing = kind == NODE_LET ? THING_VARIABLE : kind == NODE_PARAM ? THING_FIELD : THING_STAT;
      add_entry(arena, top,
                (struct outline_entry){thing, statement->name, statement->name_place, .place = statement->place});
    }
  }
}

struct outline_entry *find_outline(struct arena *arena, const struct workspace *workspace,
                                   const struct document *document) {
  project_index(workspace, document->project);
  struct outline_entry *top = NEW(arena, struct outline_entry);
  const struct checked_spec *spec = &document->project->spec;
  if (document->source && document->is_script) {
    outline_script(arena, document->source, top);
  } else if (document->source) {
    outline_yaml(arena, spec->game, spec->files.documents.at[document->source->index], (struct spot){0}, top);
  }
  return top;
}
