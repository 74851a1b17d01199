/* Reads `renamed`, and follows each old name to the one that the game has now. */
#include "codegen/declare/declarer.h"

/* One entry, such as `hero.gold: coins`. */
struct step {
  const struct yaml_entry *entry;
  const struct symbol *owner; /* the class or enum before the dot, or NULL */
  const char *old_name, *new_name;
  enum { STEP_UNSEEN, STEP_ON_PATH, STEP_DONE } state;
  const char *present_name; /* NULL if it leads nowhere */
};

struct renamer {
  struct declarer *declarer;
  VECTOR(struct step *) steps;
  struct map steps_by_key;
};

static const char *dotted(const struct renamer *renamer, const char *owner, const char *name) {
  return arena_format(renamer->declarer->arena, "%s.%s", owner, name);
}

static bool names_a_type(const struct symbol *symbol) {
  return symbol && (symbol->kind == SYMBOL_CLASS || symbol->kind == SYMBOL_ENUM);
}

static void suggest_types(const struct game *game, struct suggestion *suggestion) {
  EACH (struct symbol, symbol, game->symbols) {
    if (names_a_type(symbol)) {
      suggestion_consider(suggestion, symbol->name);
    }
  }
}

static const struct symbol *find_owner(struct declarer *declarer, const struct yaml *key, const char *name) {
  const struct symbol *owner = map_get(&declarer->game->symbols_by_name, name);
  if (names_a_type(owner)) {
    return owner;
  }
  if (!declarer->game->names_missing) {
    struct suggestion suggestion = {.wanted = name};
    report_error(declarer->diagnostics, key->place, "there is no class or enum '%s'", name);
    suggest_types(declarer->game, &suggestion);
    if (!report_suggestion(declarer->diagnostics, &suggestion)) {
      report_hint(declarer->diagnostics, "before the dot, write the name that it has now");
    }
  }
  return NULL;
}

static void read_step(struct renamer *renamer, const struct yaml_entry *entry) {
  struct declarer *declarer = renamer->declarer;
  const char *key = key_of(entry);
  const char *dot = strchr(key, '.');
  struct step step = {.entry = entry, .old_name = dot ? dot + 1 : key, .new_name = document_text(entry->value)};
  if (entry->value->kind == YAML_BROKEN) {
    return;
  }
  if (!*step.old_name || strchr(step.old_name, '.')) {
    report_error(declarer->diagnostics, entry->key->place, "'%s' is not the old name of a class, field or enum value",
                 key);
    report_hint(declarer->diagnostics, "write bag: pouch, hero.gold: coins or rank.serf: peasant");
    return;
  }
  if (!step.new_name || !*step.new_name || strchr(step.new_name, '.')) {
    report_error(declarer->diagnostics, entry->key->place, "'%s' needs its new name: one name, with no dot", key);
    report_hint(declarer->diagnostics, "write bag: pouch, hero.gold: coins or rank.serf: peasant");
    return;
  }
  step.owner = dot ? find_owner(declarer, entry->key, arena_copy(declarer->arena, key, (size_t)(dot - key))) : NULL;
  const struct step *earlier = map_get(&renamer->steps_by_key, key);
  if (earlier && strcmp(earlier->new_name, step.new_name) != 0) {
    report_error(declarer->diagnostics, entry->key->place, "'%s' is renamed twice", key);
    report_note(declarer->diagnostics, earlier->entry->key->place, "here it becomes '%s'", earlier->new_name);
  } else if (!earlier && (step.owner || !dot)) {
    struct step *added = NEW(declarer->arena, struct step);
    *added = step;
    PUSH(declarer->arena, renamer->steps, added);
    map_put(declarer->arena, &renamer->steps_by_key, key, added);
  }
}

/* Whether a load could give something this name, among those of the owner. */
static bool is_present(const struct renamer *renamer, const struct symbol *owner, const char *name) {
  if (!owner) {
    return names_a_type(map_get(&renamer->declarer->game->symbols_by_name, name));
  }
  if (owner->kind == SYMBOL_ENUM) {
    return map_get(&owner->enum_values, name) != NULL;
  }
  const struct member *member = class_member(owner->class, name);
  return member && member->kind == LOL_FIELD;
}

/* Where the old name is still declared, or NULL. A subclass's member counts, since a save could mean either. */
static const struct place *find_survivor(const struct renamer *renamer, const struct step *step) {
  const struct game *game = renamer->declarer->game;
  if (!step->owner) {
    const struct symbol *symbol = map_get(&game->symbols_by_name, step->old_name);
    return symbol ? &symbol->place : NULL;
  }
  if (step->owner->kind == SYMBOL_ENUM) {
    return is_present(renamer, step->owner, step->old_name) ? &step->owner->place : NULL;
  }
  const struct class *class = step->owner->class;
  const struct member *member = class_member(class, step->old_name);
  for (uint32_t id = class->id + 1; !member && id <= class->last; id++) {
    member = map_get(&game->classes.at[id]->members_by_name, step->old_name);
  }
  return member ? &member->place : NULL;
}

/* The entry that renames this one's new name in turn. For a field it may be written on a parent. */
static struct step *next_step(const struct renamer *renamer, const struct step *step) {
  if (!step->owner) {
    return map_get(&renamer->steps_by_key, step->new_name);
  }
  struct step *next = map_get(&renamer->steps_by_key, dotted(renamer, step->owner->name, step->new_name));
  const struct class *above = step->owner->class ? step->owner->class->parent : NULL;
  for (; above && !next; above = above->parent) {
    next = map_get(&renamer->steps_by_key, dotted(renamer, above->name, step->new_name));
  }
  return next;
}

static void suggest_present(const struct game *game, const struct symbol *owner, struct suggestion *suggestion) {
  if (!owner) {
    suggest_types(game, suggestion);
    return;
  }
  for (uint32_t i = 0; owner->enum_type && i < owner->enum_type->enumeration->count; i++) {
    suggestion_consider(suggestion, owner->enum_type->enumeration->values[i]);
  }
  for (const struct class *class = owner->class; class; class = class->parent) {
    EACH (struct member, member, class->members) {
      if (member->kind == LOL_FIELD) {
        suggestion_consider(suggestion, member->name);
      }
    }
  }
}

static void report_dead_end(const struct renamer *renamer, const struct step *step, bool is_circle) {
  const struct game *game = renamer->declarer->game;
  struct diagnostics *diagnostics = renamer->declarer->diagnostics;
  const struct symbol *owner = step->owner;
  struct place place = step->entry->value->place;
  if (game->names_missing || (owner && owner->class && owner->class->incomplete) || diagnostics_full(diagnostics)) {
    return;
  }
  if (is_circle) {
    report_error(diagnostics, place, "renaming '%s' leads back to itself, and to no declared name",
                 key_of(step->entry));
    return;
  }
  if (owner) {
    report_error(diagnostics, place, "'%s' is renamed to '%s', but %s has no such %s", key_of(step->entry),
                 step->new_name, owner->name, owner->class ? "field" : "value");
  } else {
    report_error(diagnostics, place, "'%s' is renamed to '%s', but there is no such class or enum", key_of(step->entry),
                 step->new_name);
  }
  struct suggestion suggestion = {.wanted = step->new_name};
  suggest_present(game, owner, &suggestion);
  if (!report_suggestion(diagnostics, &suggestion)) {
    report_hint(diagnostics, "if it was renamed again, add that; if it is gone, remove this entry");
  }
}

/* Walks to the end of the chain, and then again to give each step on it the answer. */
static void follow(const struct renamer *renamer, struct step *first) {
  const char *present_name = NULL;
  for (struct step *step = first; step;) {
    if (step->state == STEP_DONE) {
      present_name = step->present_name;
      break;
    }
    step->state = STEP_ON_PATH;
    if (is_present(renamer, step->owner, step->new_name)) {
      present_name = step->new_name;
      break;
    }
    struct step *next = next_step(renamer, step);
    if (!next || next->state == STEP_ON_PATH) {
      report_dead_end(renamer, step, next != NULL);
      break;
    }
    step = next;
  }
  for (struct step *step = first; step && step->state == STEP_ON_PATH; step = next_step(renamer, step)) {
    step->state = STEP_DONE;
    step->present_name = present_name;
  }
}

void declare_renames(struct declarer *declarer, const struct spec_files *files) {
  struct renamer renamer = {.declarer = declarer};
  EACH (struct yaml, document, files->documents) {
    const struct yaml *renamed = read_map(declarer, document_find(document, "renamed"), "renamed", NULL);
    EACH (struct yaml_entry, entry, renamed->entries) {
      read_step(&renamer, entry);
    }
  }
  EACH (struct step, step, renamer.steps) {
    const struct place *survivor = find_survivor(&renamer, step);
    if (survivor) {
      report_error(declarer->diagnostics, step->entry->key->place, "'%s' is renamed, but it is still declared",
                   key_of(step->entry));
      report_note(declarer->diagnostics, *survivor, "it is declared here");
      report_hint(declarer->diagnostics, "a load could not tell the old one from this one, so give this another name");
    }
    follow(&renamer, step);
    if (step->present_name) {
      PUSH(declarer->arena, declarer->game->renames,
           (lol_label){step->owner ? step->owner->name : "", step->old_name, step->present_name});
    }
  }
}
