/* Merges the keys of a class's mixins that act as a parent's would into the class's own YAML. */
#include "codegen/declare/mixins.h"

/* A version from one mixin that lies over one from another, which the first does not take. It is an error if it runs.
 */
struct clash {
  const char *path;
  const struct yaml_entry *entry; /* whose value is the newest version */
  const struct yaml *version, *rival;
};

/* A field, a stat or an action that is given again. */
struct restatement {
  const char *name;
  const struct yaml *first, *form; /* the first says what it takes, if no parent has it */
};

struct merger {
  struct declarer *declarer;
  struct draft *draft;
  const struct mixin *mixin; /* whose keys are being merged; NULL for the class's own */
  struct map entries;        /* of the merged YAML, by path */
};

static const char *mixin_of(const struct yaml *value) {
  return value->place.source ? value->place.source->mixin : NULL;
}

static bool gives_no_version(const struct yaml *value) {
  const char *text = document_text(value);
  return text && !is_quoted(value) && strcmp(text, "abstract") == 0;
}

/* A copy of a version, and of those that patches replaced, with `older` below them all. */
static struct yaml *laid_over(struct arena *arena, const struct yaml *value, const struct yaml *older) {
  struct yaml *top = NEW(arena, struct yaml);
  *top = *value;
  struct yaml *last = top;
  while (last->replaced) {
    struct yaml *copy = NEW(arena, struct yaml);
    *copy = *last->replaced;
    last->replaced = copy;
    last = copy;
  }
  last->replaced = older;
  return top;
}

static void add_version(struct merger *merger, const char *path, struct yaml_entry *entry, const struct yaml *value) {
  struct declarer *declarer = merger->declarer;
  const struct yaml *older = gives_no_version(entry->value) ? NULL : entry->value;
  if (merger->mixin && older && gives_no_version(value)) {
    return;
  }
  entry->value = laid_over(declarer->arena, value, older);
  for (; merger->mixin && older; older = older->replaced) {
    if (mixin_of(older) && !map_get(&merger->mixin->with_by_name, mixin_of(older))) {
      struct clash *clash = NEW(declarer->arena, struct clash);
      *clash = (struct clash){path, entry, entry->value, older};
      PUSH(declarer->arena, declarer->clashes, clash);
      return;
    }
  }
}

/* A short form is its main part. */
static struct yaml *long_form_of(struct arena *arena, struct yaml *value, enum key_value kind) {
  if (value->kind == YAML_MAP) {
    return value;
  }
  struct yaml *form = document_node(arena, YAML_MAP, value->place);
  struct yaml *key = document_node(arena, YAML_SCALAR, value->place);
  key->scalar = (struct snippet){.text = main_key(kind), .length = strlen(main_key(kind))};
  document_add(arena, form, key, value);
  return form;
}

/* The entry at this path. A new one has no value yet. */
static struct yaml_entry *entry_at(struct merger *merger, struct yaml *map, const char *path, struct yaml *key) {
  struct yaml_entry *entry = map_get(&merger->entries, path);
  if (!entry) {
    document_add(merger->declarer->arena, map, key, NULL);
    entry = map->entries.at[map->entries.count - 1];
    map_put(merger->declarer->arena, &merger->entries, path, entry);
  }
  return entry;
}

static void merge_keys(struct merger *merger, struct yaml *into, const char *path, const struct yaml *from,
                       const struct key_table *table);

static void merge_form(struct merger *merger, const char *path, struct yaml_entry *entry, struct yaml *value,
                       enum key_value kind) {
  struct arena *arena = merger->declarer->arena;
  const char *form_path = arena_format(arena, "%s:", path);
  const struct yaml *first = map_get(&merger->entries, form_path);
  if (!first) {
    first = long_form_of(arena, entry->value, kind);
    map_put(arena, &merger->entries, form_path, (void *)first);
    entry->value = document_node(arena, YAML_MAP, first->place);
    merge_keys(merger, entry->value, path, first, long_form_keys(kind));
  }
  merge_keys(merger, entry->value, path, long_form_of(arena, value, kind), long_form_keys(kind));
  if (kind == KEY_FIELD || kind == KEY_STAT || kind == KEY_ACTION) {
    struct restatement *restatement = NEW(arena, struct restatement);
    *restatement = (struct restatement){key_of(entry), first, value};
    PUSH(arena, merger->draft->restatements, restatement);
  }
}

static void merge_value(struct merger *merger, const char *path, struct yaml_entry *entry, struct yaml *value,
                        enum key_value kind) {
  bool are_short = entry->value && entry->value->kind != YAML_MAP && value->kind != YAML_MAP;
  if (!entry->value || kind == KEY_TEXT) {
    entry->value = value;
  } else if (long_form_keys(kind) && !(is_mostly_short(kind) && are_short)) {
    merge_form(merger, path, entry, value, kind);
  } else if (kind != KEY_TYPE) { /* a type that is given again is compared once the first is known */
    add_version(merger, path, entry, value);
  }
}

static void merge_keys(struct merger *merger, struct yaml *into, const char *path, const struct yaml *from,
                       const struct key_table *table) {
  struct declarer *declarer = merger->declarer;
  EACH (struct yaml_entry, given, from->entries) {
    const struct key *key = key_find(table, key_of(given));
    if (!key || key->in_mixin != MIXIN_ACTS_AS_PARENT) {
      if (!key || !merger->mixin) {
        PUSH(declarer->arena, into->entries, given);
      }
      continue;
    }
    const char *key_path = arena_format(declarer->arena, "%s%s%s", path, *path ? "." : "", key->name);
    struct yaml_entry *entry = entry_at(merger, into, key_path, given->key);
    if (!key->is_map) {
      merge_value(merger, key_path, entry, given->value, key->value);
      continue;
    }
    entry->value = entry->value ? entry->value : document_node(declarer->arena, YAML_MAP, given->value->place);
    const struct yaml *names = read_map(declarer, given->value, key->name, &merger->draft->class->incomplete);
    EACH (struct yaml_entry, named, names->entries) {
      const char *name_path = arena_format(declarer->arena, "%s.%s", key_path, key_of(named));
      merge_value(merger, name_path, entry_at(merger, entry->value, name_path, named->key), named->value, key->value);
    }
  }
}

void merge_mixins(struct declarer *declarer, struct draft *draft) {
  struct merger merger = {.declarer = declarer, .draft = draft};
  struct yaml *merged = document_node(declarer->arena, YAML_MAP, draft->map->place);
  EACH (struct taking, taking, draft->takings) {
    merger.mixin = taking->mixin;
    merge_keys(&merger, merged, "", taking->map, &class_keys);
  }
  merger.mixin = NULL;
  merge_keys(&merger, merged, "", draft->map, &class_keys);
  draft->map = merged;
}

static void check_arguments(struct declarer *declarer, const struct draft *draft, const struct member *member,
                            const struct restatement *restatement) {
  const struct yaml *takes = document_find(restatement->form, "takes");
  EACH (struct parameter, parameter, member->parameters) {
    const struct yaml *form = document_find(takes, parameter->name);
    if (form && member->class == draft->class &&
        !document_find(document_find(restatement->first, "takes"), parameter->name)) {
      report_error(declarer->diagnostics, form->place,
                   "an override cannot take '%s', since the first '%s' has no such argument", parameter->name,
                   member->name);
      report_note(declarer->diagnostics, member->place, "the mixin %s declares it here", member->place.source->mixin);
    } else if (form && parameter->type) {
      keep_type(declarer, member, parameter->name, parameter->type, form_part(form, KEY_ARGUMENT, "type"));
    }
  }
}

void check_mixin_members(struct declarer *declarer, const struct draft *draft) {
  EACH (struct restatement, restatement, draft->restatements) {
    const struct member *member = class_member(draft->class, restatement->name);
    if (member) {
      keep_type(declarer, member, member->name, member->type,
                document_find(restatement->form, member->kind == LOL_ACTION ? "gives" : "type"));
      check_arguments(declarer, draft, member, restatement);
    }
  }
}

static void report_clash(struct declarer *declarer, const struct clash *clash, bool is_overridden) {
  const struct source *source = clash->version->place.source;
  struct place place = clash->version->place;
  place.source = declarer->game->sources.at[source->index];
  report_error(declarer->diagnostics, place, "%s takes both %s and %s, which each give '%s'", source->taker,
               mixin_of(clash->rival), source->mixin, clash->path);
  report_note(declarer->diagnostics, clash->rival->place, "%s gives it here", mixin_of(clash->rival));
  report_hint(declarer->diagnostics,
              is_overridden ? "so 'super' could mean either: override it in %s without 'super'"
                            : "override it in %s, without 'super', or leave one of the mixins out",
              source->taker);
}

void report_mixin_clashes(struct declarer *declarer) {
  struct arena scratch = {0};
  struct map running = {0};
  for (size_t index = 0; declarer->clashes.count && index < declarer->bodies.count; index++) {
    const struct unparsed_body *unparsed = declarer->bodies.at[index];
    if (!unparsed->body->is_dropped && mixin_of(unparsed->yaml)) {
      struct place place = unparsed->yaml->place;
      map_put(&scratch, &running, arena_format(&scratch, "%p:%u", (const void *)place.source, place.offset), &running);
    }
  }
  EACH (struct clash, clash, declarer->clashes) {
    struct place place = clash->version->place;
    bool is_newest = clash->entry->value == clash->version;
    if (is_newest || map_get(&running, arena_format(&scratch, "%p:%u", (const void *)place.source, place.offset))) {
      report_clash(declarer, clash, !is_newest);
    }
  }
  arena_free(&scratch);
}
