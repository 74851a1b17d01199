/* Merges the patches of mods into the YAML of what they change. It follows the tables of keys, so it knows few keys by
   name. What is malformed is passed on as it is, for the declarer to report as it would anywhere else. */
#include "codegen/declare/patches.h"

#include "codegen/base/unicode.h"

/* A declaration that can be named in a patch. */
struct target {
  const struct key *section;
  struct yaml_entry *entry;
};

struct patcher {
  struct declarer *declarer;
  struct patches patches;
  struct map targets;
  VECTOR(const char *) names;
  struct type_claim subject; /* what is being merged into */
};

static struct yaml_entry *find_entry(const struct yaml *map, const char *key) {
  EACH (struct yaml_entry, entry, map->entries) {
    if (strcmp(key_of(entry), key) == 0) {
      return entry;
    }
  }
  return NULL;
}

/* The same for a designer's own name, whose accents may be composed another way. */
static struct yaml_entry *find_named(const struct yaml *map, const char *name) {
  struct yaml_entry *found = find_entry(map, name);
  for (size_t index = 0; !found && !text_is_ascii(name) && index < map->entries.count; index++) {
    found = names_match(key_of(map->entries.at[index]), name) ? map->entries.at[index] : NULL;
  }
  return found;
}

static struct type_claim *add_claim(struct patcher *patcher, const struct yaml *type, struct place place) {
  struct type_claim *claim = NEW(patcher->declarer->arena, struct type_claim);
  *claim = patcher->subject;
  claim->type = type;
  claim->place = place;
  PUSH(patcher->declarer->arena, patcher->patches.claims, claim);
  return claim;
}

/* A map to merge into: an empty value is an empty map, and a short form is its main part. NULL if it is malformed. */
static struct yaml *as_map(struct arena *arena, struct yaml *value, const char *main) {
  if (value->kind == YAML_MAP) {
    return value;
  }
  if (!main && !is_empty(value)) {
    return NULL;
  }
  struct yaml *map = document_node(arena, YAML_MAP, value->place);
  if (main) {
    struct yaml *key = document_node(arena, YAML_SCALAR, value->place);
    key->scalar = (struct snippet){.text = main, .length = strlen(main)};
    document_add(arena, map, key, value);
  }
  return map;
}

static void replace(struct yaml_entry *entry, struct yaml *value) {
  const char *text = document_text(entry->value);
  bool has_no_version = is_empty(entry->value) || (text && strcmp(text, "abstract") == 0);
  value->replaced = has_no_version ? NULL : entry->value;
  entry->value = value;
}

static void join_names(struct declarer *declarer, struct yaml_entry *entry, const struct yaml *more) {
  struct yaml *joined = document_node(declarer->arena, YAML_LIST, more->place);
  const struct yaml *const lists[] = {read_names(declarer, entry->value), read_names(declarer, more)};
  for (size_t index = 0; index < COUNT_OF(lists); index++) {
    EACH (struct yaml, name, lists[index]->items) {
      PUSH(declarer->arena, joined->items, name);
    }
  }
  entry->value = joined;
}

static void merge_keys(struct patcher *patcher, struct yaml *into, const struct yaml *patch,
                       const struct key_table *table);

static void merge_form(struct patcher *patcher, struct yaml_entry *entry, struct yaml *patch, enum key_value kind) {
  struct arena *arena = patcher->declarer->arena;
  const struct key_table *table = long_form_keys(kind);
  struct type_claim outer = patcher->subject;
  if (kind == KEY_ARGUMENT) {
    patcher->subject.argument = key_of(entry);
  } else {
    patcher->subject.member = entry->key;
  }
  entry->value = as_map(arena, entry->value, main_key(kind));
  const char *formula = document_text(document_find(entry->value, kind == KEY_STAT ? "own" : "default"));
  bool has_formula = formula ? strcmp(formula, "abstract") != 0
                             : document_find(entry->value, "own") || document_find(entry->value, "default");
  if (key_find(table, "type") && !document_find(entry->value, "type") && !has_formula) {
    add_claim(patcher, NULL, patch->place);
  }
  merge_keys(patcher, entry->value, as_map(arena, patch, main_key(kind)), table);
  patcher->subject = outer;
}

static void merge_value(struct patcher *patcher, struct yaml_entry *entry, struct yaml *patch, enum key_value kind) {
  bool are_short = entry->value->kind != YAML_MAP && patch->kind != YAML_MAP;
  bool are_maps = entry->value->kind == YAML_MAP && patch->kind == YAML_MAP;
  if (long_form_keys(kind) && (main_key(kind) || are_maps) && !(is_mostly_short(kind) && are_short)) {
    merge_form(patcher, entry, patch, kind);
  } else if (kind == KEY_NAMES) {
    join_names(patcher->declarer, entry, patch);
  } else if (kind == KEY_TEXT) {
    entry->value = patch;
  } else {
    replace(entry, patch);
  }
}

/* Conditions that are named by their messages add up, as they do in a subclass. */
static bool adds_up(const struct key *key) {
  return strcmp(key->name, "requires") == 0 || strcmp(key->name, "accepts") == 0;
}

/* For a key that holds a map from the designer's own names. */
static void merge_named(struct patcher *patcher, struct yaml *into, const struct yaml *patch, const struct key *key) {
  EACH (struct yaml_entry, change, patch->entries) {
    struct yaml_entry *entry = adds_up(key) ? NULL : find_named(into, key_of(change));
    if (entry) {
      merge_value(patcher, entry, change->value, key->value == KEY_STATEMENTS ? KEY_TEXT : key->value);
      continue;
    }
    PUSH(patcher->declarer->arena, into->entries, change);
    if (key->value == KEY_ARGUMENT) {
      struct type_claim *claim = add_claim(patcher, NULL, change->key->place);
      claim->argument = key_of(change);
      claim->is_new_argument = true;
    }
  }
}

static void keep_class(struct patcher *patcher, const struct yaml_entry *entry, const struct yaml_entry *change) {
  const char *before = entry ? document_text(entry->value) : NULL;
  const char *after = document_text(change->value);
  if (before && after && strcmp(before, after) == 0) {
    return;
  }
  struct diagnostics *diagnostics = patcher->declarer->diagnostics;
  report_error(diagnostics, change->key->place, "a patch cannot change what %s %s", patcher->subject.owner,
               key_of(change));
  if (entry) {
    report_note(diagnostics, entry->value->place, "it is declared here");
  }
  report_hint(diagnostics, "declare a new class instead");
}

static void merge_key(struct patcher *patcher, struct yaml *into, struct yaml_entry *change, const struct key *key) {
  struct declarer *declarer = patcher->declarer;
  struct yaml_entry *entry = find_entry(into, key->name);
  if (key->value == KEY_CLASS_NAME || (key->value == KEY_ITEM_NAME && entry)) {
    keep_class(patcher, entry, change);
  } else if (key->value == KEY_TYPE) {
    add_claim(patcher, change->value, change->value->place);
  } else if (key->is_map) {
    struct yaml *names = entry ? as_map(declarer->arena, entry->value, NULL)
                               : document_node(declarer->arena, YAML_MAP, change->value->place);
    const struct yaml *changes = read_map(declarer, change->value, key->name, NULL);
    if (!entry) {
      document_add(declarer->arena, into, change->key, names);
    } else if (names) {
      entry->value = names;
    }
    if (names) {
      merge_named(patcher, names, changes, key);
    }
  } else if (entry) {
    merge_value(patcher, entry, change->value, key->value);
  } else {
    PUSH(declarer->arena, into->entries, change);
  }
}

static void merge_keys(struct patcher *patcher, struct yaml *into, const struct yaml *patch,
                       const struct key_table *table) {
  EACH (struct yaml_entry, change, patch->entries) {
    const struct key *key = key_find(table, key_of(change));
    if (key) {
      merge_key(patcher, into, change, key);
    } else {
      PUSH(patcher->declarer->arena, into->entries, change);
    }
  }
}

static void patch_class(struct patcher *patcher, struct yaml_entry *entry, const struct yaml_entry *change) {
  struct declarer *declarer = patcher->declarer;
  struct yaml *class = as_map(declarer->arena, entry->value, NULL);
  const struct yaml *changes = read_map(declarer, change->value, key_of(change), NULL);
  if (class) {
    entry->value = class;
    merge_keys(patcher, class, changes, &class_keys);
  }
}

static void report_missing_target(struct patcher *patcher, const struct yaml_entry *change) {
  struct diagnostics *diagnostics = patcher->declarer->diagnostics;
  report_error(diagnostics, change->key->place, "there is no constant, rule, class or mixin '%s' to patch",
               key_of(change));
  struct suggestion suggestion = {.wanted = key_of(change)};
  for (size_t index = 0; !diagnostics_full(diagnostics) && index < patcher->names.count; index++) {
    suggestion_consider(&suggestion, patcher->names.at[index]);
  }
  if (strchr(key_of(change), '.')) {
    report_hint(diagnostics, "write a path as maps inside each other: sword: {bonus: {attack: 5}}");
  } else if (key_find(&spec_keys, key_of(change))) {
    report_hint(diagnostics, "a patch names what it changes directly, with no '%s' above it", key_of(change));
  } else if (!report_suggestion(diagnostics, &suggestion)) {
    report_hint(diagnostics, "a mod declares what is new outside 'patch', as any spec does");
  }
}

static void apply_change(struct patcher *patcher, const struct yaml_entry *change) {
  const struct target *target = map_get(&patcher->targets, key_of(change));
  patcher->subject = (struct type_claim){.owner = key_of(change)};
  if (!target) {
    report_missing_target(patcher, change);
  } else if (target->section->value == KEY_NAMES) {
    report_error(patcher->declarer->diagnostics, change->key->place, "'%s' is an enum, which a patch cannot change",
                 key_of(change));
  } else if (target->section->value == KEY_FORMULA || long_form_keys(target->section->value)) {
    merge_value(patcher, target->entry, change->value, target->section->value);
  } else {
    patch_class(patcher, target->entry, change);
  }
}

static void add_targets(struct patcher *patcher, const struct yaml *document) {
  struct arena *arena = patcher->declarer->arena;
  EACH (struct yaml_entry, section, document->entries) {
    const struct key *key = key_find(&spec_keys, key_of(section));
    bool declares = key && key->is_map && key->value != KEY_STATEMENTS;
    for (size_t index = 0; declares && index < section->value->entries.count; index++) {
      struct target *target = NEW(arena, struct target);
      *target = (struct target){key, section->value->entries.at[index]};
      map_put(arena, &patcher->targets, key_of(target->entry), target);
      PUSH(arena, patcher->names, key_of(target->entry));
    }
  }
}

static void apply_patch(struct patcher *patcher, const struct yaml *document, bool is_in_mod) {
  struct declarer *declarer = patcher->declarer;
  const struct yaml_entry *patch = find_entry(document, "patch");
  if (patch && !is_in_mod) {
    report_error(declarer->diagnostics, patch->key->place, "only a mod may have 'patch'");
    report_hint(declarer->diagnostics, "give this file with --mod, or make the change where the thing is declared");
  } else if (patch) {
    const struct yaml *changes = read_map(declarer, patch->value, "patch", NULL);
    EACH (struct yaml_entry, change, changes->entries) {
      apply_change(patcher, change);
    }
  }
}

static void check_game_of_mod(struct declarer *declarer, const struct yaml *document) {
  const struct yaml *name = document_find(document, "game");
  const char *game = declarer->game->name;
  if (document_text(name) && game[0] && strcmp(name->scalar.text, game) != 0) {
    report_error(declarer->diagnostics, name->place, "this mod is for the game '%s', not '%s'", name->scalar.text,
                 game);
  }
}

static struct yaml *copy_of(struct arena *arena, const struct yaml *value) {
  struct yaml *copy = NEW(arena, struct yaml);
  *copy = *value;
  memset(&copy->items, 0, sizeof copy->items);
  memset(&copy->entries, 0, sizeof copy->entries);
  EACH (struct yaml, item, value->items) {
    PUSH(arena, copy->items, item);
  }
  EACH (struct yaml_entry, entry, value->entries) {
    document_add(arena, copy, entry->key, copy_of(arena, entry->value));
  }
  return copy;
}

struct patches apply_patches(struct declarer *declarer, const struct spec_files *original) {
  struct patcher patcher = {.declarer = declarer, .patches.files = *original};
  struct spec_files *files = &patcher.patches.files;
  if (files->mod_starts.count > 0) {
    memset(&files->documents, 0, sizeof files->documents);
    EACH (struct yaml, document, original->documents) {
      struct yaml *copy = copy_of(declarer->arena, document);
      PUSH(declarer->arena, files->documents, copy);
    }
  }
  size_t first = 0;
  for (size_t mod = 0; mod <= files->mod_starts.count; mod++) {
    size_t end = mod < files->mod_starts.count ? files->mod_starts.at[mod] : files->documents.count;
    if (mod > 0 && first < end) {
      check_game_of_mod(declarer, files->documents.at[first]);
    }
    for (size_t index = first; files->mod_starts.count > 0 && index < end; index++) {
      add_targets(&patcher, files->documents.at[index]);
    }
    for (; first < end; first++) {
      apply_patch(&patcher, files->documents.at[first], mod > 0);
    }
  }
  return patcher.patches;
}
