/* Works out how the classes relate: their parents and ids, their tags, and which units can carry which items. */
#include "codegen/declare/mixins.h"

/* Finding a member takes a step for each parent, and the tree is walked by recursion. */
enum { LONGEST_CYCLE_SHOWN = 12 };

static void mark_incomplete(struct declarer *declarer, struct draft *draft) {
  draft->class->incomplete = true;
  declarer->game->carriers_missing = true;
}

/* The class that a key names. NULL if the key is not there, or after an error, which leaves the class incomplete. */
static struct draft *read_class(struct declarer *declarer, struct draft *draft, const char *key, bool is_item) {
  const struct yaml *value = document_find(draft->map, key);
  const char *name = read_text(declarer, draft->map, key);
  struct draft *found = name ? map_get(&declarer->drafts_by_name, name) : NULL;
  if (!value || (found && found->class->is_item == is_item)) {
    return found;
  }
  mark_incomplete(declarer, draft);
  const struct symbol *symbol = name ? map_get(&declarer->game->symbols_by_name, name) : NULL;
  if (symbol) {
    const char *other_kind = is_item ? "a unit" : "an item";
    report_error(declarer->diagnostics, value->place, "'%s' must name %s class here, but '%s' is %s", key,
                 is_item ? "an item" : "a unit", name, found ? other_kind : symbol_noun(symbol));
  } else if (name && !declarer->game->names_missing) {
    report_error(declarer->diagnostics, value->place, "unknown class '%s'", name);
    suggest_symbol(declarer->game, declarer->diagnostics, name, 1U << SYMBOL_CLASS);
  } else if (value->kind == YAML_LIST) {
    report_hint(
        declarer->diagnostics, "%s",
        strcmp(key, "holds") == 0
            ? "give these classes one abstract parent with 'extends', and hold that; 'slots' can limit each kind"
            : "a class has one parent; for what else it counts as, use 'tags'");
  }
  return NULL;
}

static void report_cycle(struct declarer *declarer, const struct draft *draft) {
  struct buffer path = {0};
  buffer_add(&path, draft->class->name);
  const struct draft *step = draft->parent;
  for (unsigned length = 1; step && step != draft && length < LONGEST_CYCLE_SHOWN; step = step->parent, length++) {
    buffer_format(&path, " -> %s", step->class->name);
  }
  report_error(declarer->diagnostics, document_find(draft->map, "extends")->place, "%s extends itself: %s%s -> %s",
               draft->class->name, buffer_text(&path), step == draft ? "" : " -> ...", draft->class->name);
  buffer_free(&path);
}

static void cut_parent(struct declarer *declarer, struct draft *draft) {
  draft->parent = NULL;
  mark_incomplete(declarer, draft);
}

static void break_cycle_above(struct declarer *declarer, struct draft *draft) {
  struct draft *step = draft;
  for (; step && step->state == DRAFT_UNSEEN; step = step->parent) {
    step->state = DRAFT_ON_PATH;
  }
  bool is_cycle = step && step->state == DRAFT_ON_PATH;
  for (; draft && draft->state == DRAFT_ON_PATH; draft = draft->parent) {
    draft->state = DRAFT_ROOTED;
  }
  if (is_cycle) {
    report_cycle(declarer, step);
    cut_parent(declarer, step);
  }
}

/* Numbers a class and all below it. Those that are too deep are cut off, and go to the end of `drafts` as roots. */
static void number_tree(struct declarer *declarer, struct draft *draft, unsigned depth) {
  struct class *class = draft->class;
  struct game *game = declarer->game;
  class->id = (uint32_t)game->classes.count;
  class->parent = draft->parent ? draft->parent->class : NULL;
  class->incomplete |= class->parent && class->parent->incomplete;
  lol_type *type = NEW(declarer->arena, lol_type);
  *type = (lol_type){.kind = LOL_OBJECT, .class_id = class->id};
  class->type = type;
  PUSH(declarer->arena, game->classes, class);
  EACH (struct draft, child, draft->children) {
    if (depth < MAX_INHERITANCE_DEPTH) {
      number_tree(declarer, child, depth + 1);
      continue;
    }
    if (!class->incomplete) {
      report_error(declarer->diagnostics, document_find(child->map, "extends")->place,
                   "%s has more than the limit of %d classes above it", child->class->name, MAX_INHERITANCE_DEPTH);
    }
    cut_parent(declarer, child);
    PUSH(declarer->arena, declarer->drafts, child);
  }
  class->last = (uint32_t)game->classes.count - 1;
}

void order_classes(struct declarer *declarer) {
  EACH (struct draft, draft, declarer->drafts) {
    draft->parent = read_class(declarer, draft, "extends", draft->class->is_item);
  }
  EACH (struct draft, draft, declarer->drafts) {
    break_cycle_above(declarer, draft);
  }
  EACH (struct draft, draft, declarer->drafts) {
    if (draft->parent) {
      PUSH(declarer->arena, draft->parent->children, draft);
    }
  }
  EACH (struct draft, draft, declarer->drafts) {
    if (!draft->parent && !draft->class->type) {
      number_tree(declarer, draft, 0);
    }
  }
  declarer->drafts.count = 0;
  EACH (struct class, class, declarer->game->classes) {
    PUSH(declarer->arena, declarer->drafts, map_get(&declarer->drafts_by_name, class->name));
  }
}

struct tag *add_tag(struct declarer *declarer, const struct yaml *name) {
  struct tag *tag = NEW(declarer->arena, struct tag);
  if (!add_symbol(declarer, name, (struct symbol){.kind = SYMBOL_TAG, .tag = tag})) {
    return NULL;
  }
  *tag = (struct tag){.name = name->scalar.text, .place = name->place, .table.name = name->scalar.text};
  PUSH(declarer->arena, declarer->game->tags, tag);
  return tag;
}

static struct tag *tag_named(struct declarer *declarer, const struct yaml *name) {
  const struct symbol *known =
      name->kind == YAML_SCALAR ? map_get(&declarer->game->symbols_by_name, name->scalar.text) : NULL;
  if (!known || known->kind != SYMBOL_TAG) {
    return add_tag(declarer, name);
  }
  if (known->tag->is_mixin) {
    report_error(declarer->diagnostics, name->place, "'%s' is a mixin, so only a class that takes it has that tag",
                 known->name);
    report_hint(declarer->diagnostics, "name it under 'with'");
  }
  return known->tag;
}

/* Classes come in tree order, so only the last range can cover this one or run on into it. */
static void add_to_tag(struct arena *arena, struct tag *tag, struct class *class) {
  lol_class_range *last = tag->ranges.count ? &tag->ranges.at[tag->ranges.count - 1] : NULL;
  tag->common = last ? class_common_parent(tag->common, class) : class;
  if (!last || last->last + 1 < class->id) {
    PUSH(arena, tag->ranges, (lol_class_range){class->id, class->last});
  } else if (last->last < class->last) {
    last->last = class->last;
  }
  tag->table.ranges = tag->ranges.at;
  tag->table.count = (uint32_t)tag->ranges.count;
}

static void add_to_tags(struct declarer *declarer, const struct draft *draft, const struct yaml *map) {
  const struct yaml *names = read_names(declarer, document_find(map, "tags"));
  EACH (struct yaml, name, names->items) {
    struct tag *tag = tag_named(declarer, name);
    if (tag) {
      add_to_tag(declarer->arena, tag, draft->class);
    }
  }
}

void declare_tags(struct declarer *declarer, struct draft *draft) {
  EACH (struct taking, taking, draft->takings) {
    add_to_tag(declarer->arena, taking->mixin->tag, draft->class);
    add_to_tags(declarer, draft, taking->map);
  }
  add_to_tags(declarer, draft, draft->map);
}

void declare_holds(struct declarer *declarer, struct draft *draft) {
  struct class *class = draft->class;
  const struct draft *held = read_class(declarer, draft, "holds", true);
  class->holds = class->parent ? class->parent->holds : NULL;
  if (held && class->holds && class->holds != held->class) {
    report_error(declarer->diagnostics, document_find(draft->map, "holds")->place,
                 "%s holds %s, as %s does, and a subclass cannot change that", class->name, class->holds->name,
                 class->parent->name);
    report_hint(declarer->diagnostics, "to keep some items off it, give them a 'slot' or a 'requires'");
    declarer->game->carriers_missing = true;
  } else if (held) {
    class->holds = held->class;
  }
}

static void add_carrier(struct arena *arena, struct class *item, struct class *unit) {
  if (!item->carriers.count || item->carriers.at[item->carriers.count - 1] != unit) {
    PUSH(arena, item->carriers, unit);
  }
}

/* `reached_by` has, for each class, the last unit that was found to carry that very class. */
static void carry_all(struct declarer *declarer, struct class *unit, const struct class **reached_by) {
  VECTOR(struct class *) roots = {0};
  PUSH(declarer->arena, roots, unit->holds);
  EACH (struct class, root, roots) {
    for (struct class *above = root->parent; above && reached_by[root->id] != unit; above = above->parent) {
      add_carrier(declarer->arena, above, unit);
    }
    for (uint32_t id = root->id; id <= root->last; id++) {
      struct class *item = declarer->game->classes.at[id];
      if (reached_by[id] == unit) {
        id = item->last;
        continue;
      }
      reached_by[id] = unit;
      add_carrier(declarer->arena, item, unit);
      if (item->holds && reached_by[item->holds->id] != unit) {
        PUSH(declarer->arena, roots, item->holds);
      }
    }
  }
}

static const lol_type *owner_type_of(const struct class *item) {
  if (!item->carriers.count) {
    return item->parent ? item->parent->owner_type : &any_object_type;
  }
  /* In tree order, what the first and the last have in common covers those between. */
  const struct class *common = class_common_parent(item->carriers.at[0], item->carriers.at[item->carriers.count - 1]);
  return common ? common->type : &any_object_type;
}

void find_carriers(struct declarer *declarer) {
  const struct game *game = declarer->game;
  const struct class **reached_by = NEW_ARRAY(declarer->arena, const struct class *, game->classes.count);
  EACH (struct class, class, game->classes) {
    if (!class->is_item && class->holds && !(class->parent && class->parent->holds)) {
      carry_all(declarer, class, reached_by);
    }
  }
  EACH (struct class, class, game->classes) {
    class->owner_type = class->is_item ? owner_type_of(class) : NULL;
  }
}
