/* Declares mixins, and works out which ones each class takes, and in which order. */
#include "codegen/declare/mixins.h"

static const char *advice_for(const struct key *key) {
  if (strcmp(key->name, "extends") == 0) {
    return "to build on another mixin, name it under 'with'";
  }
  if (strcmp(key->name, "abstract") == 0) {
    return "a mixin is never created, so it needs no such mark";
  }
  return "write it in each class that takes the mixin, or in a parent of theirs";
}

/* Whether a key suits a unit or an item is checked in each class that takes the mixin. */
static bool check_mixin_keys(struct declarer *declarer, const struct yaml *map) {
  bool complete = true;
  EACH (struct yaml_entry, entry, map->entries) {
    const struct key *key = key_find(&class_keys, key_of(entry));
    if (!key) {
      report_unknown_key(declarer, entry, &class_keys);
    } else if (key->in_mixin == MIXIN_CANNOT_HAVE) {
      report_error(declarer->diagnostics, entry->key->place, "a mixin cannot have '%s'", key->name);
      report_hint(declarer->diagnostics, "%s", advice_for(key));
    }
    complete = complete && key && key->in_mixin != MIXIN_CANNOT_HAVE;
  }
  return complete;
}

void declare_mixin(struct declarer *declarer, const struct yaml_entry *entry) {
  struct tag *tag = add_tag(declarer, entry->key);
  if (!tag) {
    return;
  }
  struct mixin *mixin = NEW(declarer->arena, struct mixin);
  *mixin = (struct mixin){.name = tag->name, .tag = tag};
  mixin->map = read_map(declarer, entry->value, tag->name, &mixin->incomplete);
  mixin->incomplete |= !check_mixin_keys(declarer, mixin->map);
  tag->is_mixin = true;
  tag->doc = read_text(declarer, mixin->map, "doc");
  PUSH(declarer->arena, declarer->mixins, mixin);
  map_put(declarer->arena, &declarer->mixins_by_name, mixin->name, mixin);
}

/* NULL after an error. */
static struct mixin *mixin_named(struct declarer *declarer, const struct yaml *name) {
  if (name->kind != YAML_SCALAR) {
    check_new_name(declarer, name);
    return NULL;
  }
  const char *text = name->scalar.text;
  struct mixin *mixin = map_get(&declarer->mixins_by_name, text);
  const struct symbol *symbol = map_get(&declarer->game->symbols_by_name, text);
  if (!mixin && symbol) {
    report_error(declarer->diagnostics, name->place, "'with' takes mixins, but '%s' is %s", text, symbol_noun(symbol));
    report_hint(declarer->diagnostics, "declare what classes share under 'mixins'; a parent goes under 'extends'");
  } else if (!mixin && !declarer->game->names_missing) {
    report_error(declarer->diagnostics, name->place, "unknown mixin '%s'", text);
    struct suggestion suggestion = {.wanted = text};
    for (size_t index = 0; declarer->diagnostics->last && index < declarer->mixins.count; index++) {
      suggestion_consider(&suggestion, declarer->mixins.at[index]->name);
    }
    report_suggestion(declarer->diagnostics, &suggestion);
  }
  return mixin;
}

static void add_once(struct arena *arena, struct mixin *taker, struct mixin *mixin) {
  if (!map_get(&taker->with_by_name, mixin->name)) {
    map_put(arena, &taker->with_by_name, mixin->name, mixin);
    PUSH(arena, taker->with, mixin);
  }
}

static bool refuse_too_many(struct declarer *declarer, struct place place, const char *name) {
  report_error(declarer->diagnostics, place, "%s takes more than the limit of %d mixins", name, MAX_MIXINS);
  return false;
}

/* Fills taker->with. A class goes through here too, as a mixin that nothing takes. False after an error. */
static bool order_mixins(struct declarer *declarer, struct mixin *taker, unsigned depth) {
  bool complete = !taker->incomplete;
  taker->state = MIXIN_ON_PATH;
  const struct yaml *names = read_names(declarer, document_find(taker->map, "with"));
  EACH (struct yaml, name, names->items) {
    struct mixin *mixin = mixin_named(declarer, name);
    if (mixin && mixin->state == MIXIN_ON_PATH) {
      report_error(declarer->diagnostics, name->place, "the mixin %s takes itself%s%s", mixin->name,
                   mixin == taker ? "" : ", through ", mixin == taker ? "" : taker->name);
      mixin = NULL;
    }
    if (mixin && mixin->state == MIXIN_UNSEEN && depth < MAX_MIXINS) {
      order_mixins(declarer, mixin, depth + 1);
    }
    if (mixin && (mixin->state == MIXIN_UNSEEN || taker->with.count > MAX_MIXINS)) {
      complete = refuse_too_many(declarer, name->place, taker->name);
      break;
    }
    complete = complete && mixin && !mixin->incomplete;
    for (size_t index = 0; mixin && index <= mixin->with.count; index++) {
      add_once(declarer->arena, taker, index < mixin->with.count ? mixin->with.at[index] : mixin);
    }
  }
  if (taker->with.count > MAX_MIXINS) {
    complete = complete && refuse_too_many(declarer, document_find(taker->map, "with")->place, taker->name);
    taker->with.count = 0;
  }
  taker->state = MIXIN_ORDERED;
  taker->incomplete = !complete;
  return complete;
}

struct copier {
  struct arena *arena;
  const char *mixin, *taker;
  const struct source *original; /* of the last place; a mod's patch brings in another */
  struct source *view;
};

static const struct source *view_of(struct copier *copier, const struct source *source) {
  if (source && source != copier->original) {
    copier->original = source;
    copier->view = NEW(copier->arena, struct source);
    *copier->view = *source;
    copier->view->mixin = copier->mixin;
    copier->view->taker = copier->taker;
  }
  return source ? copier->view : NULL;
}

static struct yaml *copy_for(struct copier *copier, const struct yaml *value) {
  struct yaml *copy = document_node(copier->arena, value->kind, value->place);
  copy->scalar = value->scalar;
  copy->place.source = view_of(copier, value->place.source);
  copy->scalar.source = view_of(copier, value->scalar.source);
  copy->replaced = value->replaced ? copy_for(copier, value->replaced) : NULL;
  EACH (struct yaml, item, value->items) {
    struct yaml *member = copy_for(copier, item);
    PUSH(copier->arena, copy->items, member);
  }
  EACH (struct yaml_entry, entry, value->entries) {
    struct yaml *key = copy_for(copier, entry->key);
    document_add(copier->arena, copy, key, copy_for(copier, entry->value));
  }
  return copy;
}

static void take(struct declarer *declarer, struct draft *draft, const struct mixin *mixin) {
  struct arena *arena = declarer->arena;
  struct class *class = draft->class;
  struct copier copier = {.arena = arena, .mixin = mixin->name, .taker = class->name};
  struct taking *taking = NEW(arena, struct taking);
  *taking = (struct taking){mixin, document_node(arena, YAML_MAP, mixin->map->place)};
  EACH (struct yaml_entry, entry, mixin->map->entries) {
    const struct key *key = key_find(&class_keys, key_of(entry));
    if (key && (key->in_mixin == MIXIN_ACTS_AS_PARENT || key->in_mixin == MIXIN_STANDS_BESIDE)) {
      struct yaml *name = copy_for(&copier, entry->key);
      document_add(arena, taking->map, name, copy_for(&copier, entry->value));
    }
  }
  check_keys(declarer, taking->map, &class_keys, class->is_item);
  PUSH(arena, draft->takings, taking);
  map_put(arena, &draft->takings_by_name, mixin->name, taking);
}

static bool has_already(const struct draft *draft, const struct mixin *mixin) {
  while (draft && !map_get(&draft->takings_by_name, mixin->name)) {
    draft = draft->parent;
  }
  return draft != NULL;
}

static void take_all(struct declarer *declarer, struct draft *draft) {
  struct mixin all = {.name = draft->class->name, .map = draft->map};
  bool complete = order_mixins(declarer, &all, 0);
  size_t count = 0;
  for (const struct draft *above = draft->parent; above; above = above->parent) {
    count += above->takings.count;
  }
  EACH (struct mixin, mixin, all.with) {
    if (has_already(draft, mixin)) {
      continue;
    }
    if (++count > MAX_MIXINS) {
      complete = refuse_too_many(declarer, document_find(draft->map, "with")->place, all.name);
      break;
    }
    take(declarer, draft, mixin);
  }
  draft->class->incomplete |= !complete;
  declarer->game->carriers_missing |= !complete && !draft->class->is_item;
}

void take_mixins(struct declarer *declarer) {
  EACH (struct mixin, mixin, declarer->mixins) {
    if (mixin->state == MIXIN_UNSEEN) {
      order_mixins(declarer, mixin, 0);
    }
    EACH (struct yaml_entry, entry, mixin->map->entries) {
      if (strcmp(key_of(entry), "examples") != 0 && strcmp(key_of(entry), "doc") != 0) {
        record_parts_under(declarer, NULL, arena_format(declarer->arena, "mixins.%s", mixin->name), entry);
      }
    }
  }
  EACH (struct draft, draft, declarer->drafts) {
    if (document_find(draft->map, "with")) {
      take_all(declarer, draft);
    }
    if (draft->takings.count) {
      merge_mixins(declarer, draft);
    }
  }
}
