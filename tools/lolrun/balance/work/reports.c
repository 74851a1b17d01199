/* Numbers, bools, enums, classes, texts and maps of numbers as measures. */
#include "tools/lolrun/balance/work/reports.h"

#include "codegen/base/unicode.h"
#include "lol_maps.h"
#include "lol_number.h"
#include "tools/lolrun/balance/statistics/keys.h"
#include "tools/lolrun/balance/work/vary.h"

#include <stdlib.h>
#include <string.h>

const struct flag flag_report = {"--report", "NAME", "Count only the reports that are named.", FLAG_REPEATS};

static const char no_class[] = "none";

struct names {
  VECTOR(const char *) all;
};

/* Of the values of an enum or a class; none for any other type. */
static struct names names_of(struct arena *arena, const struct game *game, const lol_type *type) {
  struct names names = {0};
  for (uint32_t value = 0; type->kind == LOL_ENUM && value < type->enumeration->count; value++) {
    PUSH(arena, names.all, type->enumeration->values[value]);
  }
  if (type->kind == LOL_CLASS) {
    EACH (const struct class, class, game->classes) {
      if (type->class_id >= game->classes.count || class_is(class, game->classes.at[type->class_id])) {
        PUSH(arena, names.all, class->name);
      }
    }
    PUSH(arena, names.all, no_class);
  }
  return names;
}

static const char *name_of(const lol_world *world, const lol_type *type, lol_number value) {
  if (type->kind == LOL_ENUM) {
    return type->enumeration->values[value];
  }
  return value ? lol_class_in(world, value)->name : no_class;
}

static void add_names(struct arena *arena, struct reports *reports, const struct script *script, size_t index) {
  struct report_reader *reader = &reports->readers[index];
  const lol_type *type = script->reports.at[index]->type;
  struct names names = names_of(arena, script->game, type->kind == LOL_MAP && type->key ? type->key : type);
  EACH (const char, name, names.all) {
    if (map_get(&reader->positions, name)) {
      continue;
    }
    lol_number *position = NEW(arena, lol_number);
    *position = (lol_number)reader->positions.count;
    map_put(arena, &reader->positions, name, position);
    if (reader->measure != NO_MEASURE && type->kind != LOL_MAP) {
      PUSH(arena, reports->measures.at[reader->measure].labels, name);
    }
  }
}

static bool is_map_of_numbers(const lol_type *type) {
  return type->kind == LOL_MAP && type->element && type->element->kind == LOL_NUMBER;
}

/* Classes go by their names alone, and the values of an enum as they are declared. */
static struct report_key named_key(const struct report_reader *reader, lol_kind kind, const char *name) {
  const lol_number *position = kind == LOL_ENUM ? map_get(&reader->positions, name) : NULL;
  return (struct report_key){position ? *position : 0, shorten_text(name)};
}

static struct report_key number_key(lol_number number) {
  return (struct report_key){number, shorten_text(lol_digits_of(number, -1).text)};
}

/* A key as a formula would have it, or bare. False after an error. */
static bool read_key(struct invocation *invocation, const struct reports *reports, size_t index, const char *text,
                     struct report_key *key) {
  const struct script_report *report = reports->script->reports.at[index];
  const struct report_reader *reader = &reports->readers[index];
  lol_kind kind = report->type->key->kind;
  size_t length = strlen(text);
  lol_number number = 0;
  if (kind == LOL_NUMBER && read_plain_number(invocation->arena, text, &number)) {
    *key = number_key(number);
    return true;
  }
  if (kind == LOL_TEXT && length > 1 && text[0] == '"' && text[length - 1] == '"') {
    text = arena_copy(invocation->arena, text + 1, length - 2);
  } else if (kind == LOL_ENUM && strchr(text, '.')) {
    text = strchr(text, '.') + 1;
  }
  if (kind == LOL_TEXT || map_get(&reader->positions, text)) {
    *key = named_key(reader, kind, text);
    return true;
  }
  report_problem(invocation, "'%s' cannot be a key of the report '%s'", text, report->name);
  struct suggestion suggestion = {.wanted = text};
  struct names names = names_of(invocation->arena, reports->script->game, report->type->key);
  EACH (const char, name, names.all) {
    suggestion_consider(&suggestion, name);
  }
  report_suggestion(invocation->diagnostics, &suggestion);
  return false;
}

static bool find_key(struct invocation *invocation, const struct reports *reports, const char *brackets,
                     struct named_report *found) {
  const struct script_report *report = reports->script->reports.at[found->index];
  size_t length = strlen(brackets);
  if (!is_map_of_numbers(report->type) || brackets[length - 1] != ']') {
    report_problem(invocation, "there is no report '%s%s': only a map of numbers has one for each key", report->name,
                   brackets);
    return false;
  }
  struct report_key *key = NEW(invocation->arena, struct report_key);
  if (!read_key(invocation, reports, found->index, arena_copy(invocation->arena, brackets + 1, length - 2), key)) {
    return false;
  }
  found->key = key;
  found->name = keyed_name(invocation->arena, report->name, key);
  return true;
}

bool reports_find(struct invocation *invocation, const struct reports *reports, const char *name,
                  struct named_report *found) {
  size_t length = strcspn(name, "[");
  struct suggestion suggestion = {.wanted = arena_copy(invocation->arena, name, length)};
  EACH (const struct script_report, report, reports->script->reports) {
    if (names_match(report->name, suggestion.wanted)) {
      *found = (struct named_report){.index = report_index, .name = report->name};
      return !name[length] || find_key(invocation, reports, name + length, found);
    }
    suggestion_consider(&suggestion, report->name);
  }
  report_problem(invocation, "the script has no report called '%s'", suggestion.wanted);
  report_suggestion(invocation->diagnostics, &suggestion);
  return false;
}

enum wish { WISH_NONE, WISH_SOME_KEYS, WISH_ALL };

/* Gives what is wanted of each report, or NULL after an error. */
static enum wish *read_wishes(struct invocation *invocation, struct reports *reports) {
  size_t count = reports->script->reports.count;
  enum wish *wishes = NEW_ARRAY(invocation->arena, enum wish, count);
  for (size_t index = 0; index < count; index++) {
    wishes[index] = flag_given(invocation, &flag_report) ? WISH_NONE : WISH_ALL;
  }
  EACH (struct given_flag, given, invocation->flags) {
    struct named_report found;
    if (given->flag != &flag_report) {
      continue;
    }
    if (!reports_find(invocation, reports, given->text, &found)) {
      return NULL;
    }
    struct report_reader *reader = &reports->readers[found.index];
    if (found.key && wishes[found.index] != WISH_ALL) {
      wishes[found.index] = WISH_SOME_KEYS;
      PUSH(invocation->arena, reader->chosen_keys, found.key);
    } else {
      wishes[found.index] = WISH_ALL;
      reader->chosen_keys.count = 0;
    }
  }
  return wishes;
}

static void add_measure(struct arena *arena, struct reports *reports, size_t index) {
  const struct script_report *report = reports->script->reports.at[index];
  lol_kind kind = report->type->kind;
  struct measure measure = {.name = report->name,
                            .is_bool = kind == LOL_BOOL,
                            .is_text = kind == LOL_TEXT,
                            .is_class = kind == LOL_CLASS,
                            .is_map = is_map_of_numbers(report->type)};
  if (kind == LOL_TEXT) {
    PUSH(arena, measure.labels, "(others)");
  } else if (kind == LOL_BOOL) {
    PUSH(arena, measure.labels, "false");
    PUSH(arena, measure.labels, "true");
  } else if (kind != LOL_MAP) {
    struct names names = names_of(arena, reports->script->game, report->type);
    EACH (const char, name, names.all) {
      PUSH(arena, measure.labels, name);
    }
  }
  if (kind == LOL_NUMBER || measure.is_map || measure.labels.count > 0) {
    reports->readers[index].measure = reports->measures.count;
    PUSH(arena, reports->measures, measure);
  }
}

bool reports_open(struct invocation *invocation, const struct script *script, struct reports *reports) {
  struct arena *arena = invocation->arena;
  *reports =
      (struct reports){.script = script, .readers = NEW_ARRAY(arena, struct report_reader, script->reports.count)};
  for (size_t index = 0; index < script->reports.count; index++) {
    reports->readers[index].measure = NO_MEASURE;
    add_names(arena, reports, script, index);
  }
  const enum wish *wishes = read_wishes(invocation, reports);
  for (size_t index = 0; wishes && index < script->reports.count; index++) {
    if (wishes[index] != WISH_NONE) {
      add_measure(arena, reports, index);
    }
  }
  return wishes != NULL;
}

bool reports_widen(struct invocation *invocation, const struct script *other, struct reports *reports) {
  EACH (const struct script_report, report, other->reports) {
    const lol_type *ours = reports->script->reports.at[report_index]->type;
    bool is_alike = ours->kind == report->type->kind && is_map_of_numbers(ours) == is_map_of_numbers(report->type) &&
                    (!is_map_of_numbers(ours) || ours->key->kind == report->type->key->kind);
    if (!is_alike && reports->readers[report_index].measure != NO_MEASURE) {
      report_error(invocation->diagnostics, report->place, "'%s' is %s in one game and %s in the other", report->name,
                   type_name(invocation->arena, reports->script->game, ours),
                   type_name(invocation->arena, other->game, report->type));
      report_hint(invocation->diagnostics, "leave it out, by naming the others with --report");
      return false;
    }
    add_names(invocation->arena, reports, other, report_index);
  }
  return true;
}

static int compare_entries(const void *a, const void *b) {
  return report_key_compare(&((const struct report_entry *)a)->key, &((const struct report_entry *)b)->key);
}

/* Keys that are cut to the same text, or that --report adds, join into one. */
static void sort_entries(struct reading *reading) {
  struct report_entry *entries = reading->entries.at;
  if (reading->entries.count > 1) {
    qsort(entries, reading->entries.count, sizeof(*entries), compare_entries);
  }
  size_t kept = 0;
  for (size_t index = 0; index < reading->entries.count; index++) {
    if (kept == 0 || compare_entries(&entries[kept - 1], &entries[index]) != 0) {
      entries[kept++] = entries[index];
    } else if (lol_sum_overflows(entries[kept - 1].value, entries[index].value, &entries[kept - 1].value)) {
      entries[kept - 1].value = entries[index].value < 0 ? INT64_MIN : INT64_MAX;
    }
  }
  reading->entries.count = kept;
}

static struct report_key key_of(const struct report_reader *reader, const lol_world *world, const lol_type *type,
                                lol_cell key) {
  if (type->kind == LOL_NUMBER) {
    return number_key(key.number);
  }
  return named_key(reader, type->kind,
                   type->kind == LOL_TEXT ? lol_characters(key.block) : name_of(world, type, key.number));
}

static void read_map(struct arena *arena, const struct report_reader *reader, const lol_world *world,
                     const lol_datum *report, struct reading *reading) {
  const lol_block *map = report->value.block;
  reading->entries.count = 0;
  EACH (const struct report_key, key, reader->chosen_keys) {
    PUSH(arena, reading->entries, (struct report_entry){*key, 0});
  }
  lol_map_cursor cursor = {0};
  for (uint32_t index = 0; index < lol_map_length(map); index++) {
    lol_key_and_value cells = lol_map_entry_at(map, &cursor, index);
    struct report_entry entry = {key_of(reader, world, report->type->key, cells.key), cells.value.number};
    bool is_wanted = reader->chosen_keys.count == 0;
    EACH (const struct report_key, key, reader->chosen_keys) {
      is_wanted |= report_key_compare(key, &entry.key) == 0;
    }
    if (is_wanted) {
      PUSH(arena, reading->entries, entry);
    }
  }
  sort_entries(reading);
}

void reports_read(struct arena *arena, const struct reports *reports, size_t index, lol_world *world,
                  const lol_datum *report, struct reading *readings) {
  const struct report_reader *reader = &reports->readers[index];
  if (reader->measure == NO_MEASURE) {
    return;
  }
  struct reading *reading = &readings[reader->measure];
  lol_kind kind = report->type->kind;
  reading->given = true;
  if (kind == LOL_TEXT) {
    reading->text = shorten_text(lol_characters(report->value.block));
  } else if (kind == LOL_MAP) {
    read_map(arena, reader, world, report, reading);
  } else if (kind == LOL_ENUM || kind == LOL_CLASS) {
    reading->value = *(lol_number *)map_get(&reader->positions, name_of(world, report->type, report->value.number));
  } else {
    reading->value = report->value.number;
  }
}
