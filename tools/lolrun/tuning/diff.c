/* `lolrun diff`: what differs between two versions of a game, after inheritance, as lines for patch notes. */
#include "codegen/base/unicode.h"
#include "tools/lolrun/balance/output/grid.h"
#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/work/task.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/json.h"
#include "tools/lolrun/tuning/facts.h"

#include <string.h>

enum { LONGEST_SHOWN = 70 }; /* a longer text makes a line say only that it changed */

struct declaration {
  const char *kind, *name;
};

struct declarations {
  VECTOR(struct declaration) all;
};

/* One side of a change. Both are NULL where it has no such thing. */
struct state {
  const char *text, *json;
};

struct change {
  const char *subject, *name; /* "sword", "sword.bonus.attack" */
  struct state before, after;
  const char *formula_before, *formula_after; /* if those changed, and the values do not say it all */
  bool follows;                               /* nothing that is written for it changed */
  bool is_of_object; /* the value that a new object has, where a line before it gives what is written */
};

struct difference {
  struct arena *arena;
  const char *game, *old_name, *new_name;
  struct declarations added, removed;
  VECTOR(struct change *) changes;
};

static const char *kind_of(const struct symbol *symbol) {
  static const char *const kinds[] = {
      [SYMBOL_CONSTANT] = "constant", [SYMBOL_ENUM] = "enum", [SYMBOL_RULE] = "rule", [SYMBOL_TAG] = "tag"};
  if (symbol->kind == SYMBOL_CLASS) {
    return symbol->class->is_item ? "item" : "unit";
  }
  return symbol->kind == SYMBOL_TAG && symbol->tag->is_mixin ? "mixin" : kinds[symbol->kind];
}

/* A tag is told of in the classes that have it. */
static bool is_compared(const struct symbol *symbol) {
  return symbol->kind != SYMBOL_TAG || symbol->tag->is_mixin;
}

/* The same declaration in the other version, or NULL. */
static const struct symbol *counterpart(const struct game *game, const struct symbol *symbol) {
  const struct symbol *other = map_get(&game->symbols_by_name, symbol->name);
  return other && strcmp(kind_of(other), kind_of(symbol)) == 0 ? other : NULL;
}

static struct declarations only_in(struct arena *arena, const struct game *game, const struct game *other) {
  struct declarations found = {0};
  EACH (const struct symbol, symbol, game->symbols) {
    if (is_compared(symbol) && !counterpart(other, symbol)) {
      PUSH(arena, found.all, (struct declaration){kind_of(symbol), symbol->name});
    }
  }
  return found;
}

static bool differ(const char *a, const char *b) {
  return a && b ? strcmp(a, b) != 0 : a != b;
}

static bool differ_but_for_spaces(const char *a, const char *b) {
  if (!a || !b || strchr(a, '"')) {
    return differ(a, b);
  }
  for (;; a++, b++) {
    a += strspn(a, " ");
    b += strspn(b, " ");
    if (*a != *b || *a == '\0') {
      return *a != *b;
    }
  }
}

static bool has_names(const char *formula) {
  bool found = false;
  for (; formula && *formula; formula++) {
    found |= is_name_byte(*formula) && !strchr("0123456789_", *formula);
  }
  return found;
}

static struct state state_of(struct measurement measurement) {
  return measurement.state == MEASURED ? (struct state){measurement.text, measurement.json} : (struct state){0};
}

static struct state written_state(struct arena *arena, const char *written) {
  struct buffer json = {0};
  json_string(&json, written);
  return (struct state){written, buffer_finish(&json, arena)};
}

static struct change *add_change(struct difference *difference, const char *subject, const char *path,
                                 struct state before, struct state after) {
  struct change *change = NEW(difference->arena, struct change);
  const char *name = arena_format(difference->arena, path[0] && path[0] != '[' ? "%s.%s" : "%s%s", subject, path);
  *change = (struct change){.subject = subject, .name = name, .before = before, .after = after};
  PUSH(difference->arena, difference->changes, change);
  return change;
}

/* An object's number is no part of the game, so values that hold one are not compared. */
static bool moved(struct measurement before, struct measurement after) {
  return before.state == MEASURED && after.state == MEASURED && differ(before.json, after.json) &&
         !strstr(before.json, "{\"class\":") && !strstr(after.json, "{\"class\":");
}

static bool is_known(const struct game_fact *fact) {
  return !fact->written || fact->worked.state == MEASURED;
}

/* Gives whether it added a change in values. */
static bool compare_written(struct difference *difference, const char *subject, const struct game_fact *old,
                            const struct game_fact *new) {
  bool is_rewritten = differ_but_for_spaces(old->written, new->written);
  bool is_worded = (!old->is_data && has_names(old->written)) || (!new->is_data &&has_names(new->written));
  if (is_known(old) && is_known(new) &&
      (moved(old->worked, new->worked) || (is_rewritten && !is_worded && !(old->written && new->written)))) {
    struct change *change = add_change(difference, subject, old->path, state_of(old->worked), state_of(new->worked));
    change->follows = !is_rewritten || !differ(old->origin, new->origin);
    change->formula_before = is_rewritten && is_worded ? old->written : NULL;
    change->formula_after = is_rewritten && is_worded ? new->written : NULL;
    return true;
  }
  if (is_rewritten && (is_worded || !is_known(old) || !is_known(new))) {
    add_change(difference, subject, old->path, written_state(difference->arena, old->written),
               written_state(difference->arena, new->written));
  }
  return false;
}

static void compare_facts(struct difference *difference, const char *subject, struct game_facts old,
                          struct game_facts new);

static void compare_entries(struct difference *difference, const char *subject, const struct game_fact *old,
                            const struct game_fact *new) {
  size_t first = difference->changes.count;
  compare_facts(difference, subject, old->entries, new->entries);
  for (size_t index = first; index < difference->changes.count; index++) {
    difference->changes.at[index]->follows = !differ(old->origin, new->origin);
  }
}

static void compare_fact(struct difference *difference, const char *subject, const struct game_fact *old,
                         const struct game_fact *new) {
  if (old->entries.all.count > 0 && new->entries.all.count > 0) {
    compare_entries(difference, subject, old, new);
    return;
  }
  size_t count = difference->changes.count;
  bool has_values = compare_written(difference, subject, old, new);
  bool is_told = has_values && !differ(old->worked.json, old->read.json) && !differ(new->worked.json, new->read.json);
  is_told |= !has_values && count < difference->changes.count && !differ(old->written, old->read.text) &&
             !differ(new->written, new->read.text);
  if (moved(old->read, new->read) && !is_told) {
    bool is_second = count < difference->changes.count;
    struct change *change = add_change(difference, subject, old->path, state_of(old->read), state_of(new->read));
    change->follows = old->path[0] != '\0' || !differ(old->origin, new->origin);
    change->is_of_object = is_second;
  }
}

/* The type of a member that came or went is worth a line only if nothing else tells of the member. */
static bool is_told_of(struct arena *arena, const struct game_facts *facts, const char *path) {
  const char *dot = strrchr(path, '.');
  const struct game_fact *member =
      dot && strcmp(dot, ".type") == 0 ? map_get(&facts->by_path, arena_copy(arena, path, (size_t)(dot - path))) : NULL;
  return member && member->written;
}

/* As a key of a map has, or a share that only a mixin gives. */
static bool has_only_value(const struct game_fact *fact) {
  return !fact->written && fact->read.state == MEASURED;
}

static void compare_facts(struct difference *difference, const char *subject, struct game_facts old,
                          struct game_facts new) {
  struct game_fact absent = {.worked.state = MEASUREMENT_INVALID, .read.state = MEASUREMENT_INVALID};
  EACH (const struct game_fact, fact, new.all) {
    const struct game_fact *before = map_get(&old.by_path, fact->path);
    absent.path = fact->path;
    if (!before && has_only_value(fact) && !old.lacks_object) {
      add_change(difference, subject, fact->path, (struct state){0}, state_of(fact->read))->follows = true;
    } else if (before || !is_told_of(difference->arena, &new, fact->path)) {
      compare_fact(difference, subject, before ? before : &absent, fact);
    }
  }
  EACH (const struct game_fact, fact, old.all) {
    absent.path = fact->path;
    bool is_gone = !map_get(&new.by_path, fact->path);
    if (is_gone && has_only_value(fact) && !new.lacks_object) {
      add_change(difference, subject, fact->path, state_of(fact->read), (struct state){0})->follows = true;
    } else if (is_gone && !is_told_of(difference->arena, &old, fact->path)) {
      compare_fact(difference, subject, fact, &absent);
    }
  }
}

static void compare_games(struct difference *difference, struct specimens *old, struct specimens *new) {
  const struct game *before = old->loaded->game;
  const struct game *after = new->loaded->game;
  difference->game = after->name;
  difference->added = only_in(difference->arena, after, before);
  difference->removed = only_in(difference->arena, before, after);
  EACH (const struct symbol, symbol, after->symbols) {
    const struct symbol *earlier = is_compared(symbol) ? counterpart(before, symbol) : NULL;
    if (earlier) {
      struct game_facts facts = facts_of(old, earlier);
      compare_facts(difference, symbol->name, facts, facts_of(new, symbol));
    }
  }
}

static bool is_short(const char *text) {
  return !text || (utf8_count(text) <= LONGEST_SHOWN && !strchr(text, '\n'));
}

static void write_change(const struct change *change, struct buffer *out) {
  const char *before = change->before.text;
  const char *after = change->after.text;
  bool fits = is_short(before) && is_short(after);
  buffer_format(out, "- %s %s", change->name, change->is_of_object ? "on a new one " : "");
  if (!before || !after) {
    buffer_add(out, before ? "is removed" : "is new");
    buffer_format(out, "%s%s", fits && after ? ": " : "", fits && after ? after : "");
  } else if (fits) {
    buffer_format(out, "%s -> %s", before, after);
  } else {
    buffer_add(out, "is changed");
  }
  if (change->formula_before && change->formula_after && is_short(change->formula_before) &&
      is_short(change->formula_after)) {
    buffer_format(out, " (%s -> %s)", change->formula_before, change->formula_after);
  }
  buffer_add(out, "\n");
}

static void write_declarations(const char *title, struct declarations declarations, struct buffer *out) {
  for (size_t index = 0; index < declarations.all.count; index++) {
    if (index == 0) {
      buffer_format(out, "%s%s\n", out->length ? "\n" : "", title);
    }
    buffer_format(out, "- %s %s\n", declarations.all.at[index].kind, declarations.all.at[index].name);
  }
}

static void write_changes(const char *title, const struct difference *difference, bool follows, struct buffer *out) {
  EACH (const struct change, change, difference->changes) {
    if (change->follows == follows) {
      if (title) {
        buffer_format(out, "%s%s\n", out->length ? "\n" : "", title);
      }
      title = NULL;
      write_change(change, out);
    }
  }
}

static bool write_text(struct arena *arena, const void *result, struct buffer *out) {
  (void)arena;
  const struct difference *difference = result;
  write_declarations("Added", difference->added, out);
  write_declarations("Removed", difference->removed, out);
  write_changes("Changed", difference, false, out);
  write_changes("Moved with that", difference, true, out);
  buffer_add(out, out->length ? "" : "Nothing has changed.\n");
  return true;
}

static void add_row(struct grid *grid, const char *change, const char *name, const char *before, const char *after) {
  grid_add(grid, change);
  grid_add(grid, name);
  grid_add(grid, before ? before : "");
  grid_add(grid, after ? after : "");
  grid_end_row(grid);
}

static void write_csv(struct arena *arena, const void *result, struct buffer *out) {
  const struct difference *difference = result;
  struct grid grid = {.arena = arena};
  add_row(&grid, "change", "name", "old", "new");
  for (size_t index = 0; index < difference->added.all.count; index++) {
    add_row(&grid, "added", difference->added.all.at[index].name, NULL, difference->added.all.at[index].kind);
  }
  for (size_t index = 0; index < difference->removed.all.count; index++) {
    add_row(&grid, "removed", difference->removed.all.at[index].name, difference->removed.all.at[index].kind, NULL);
  }
  EACH (const struct change, change, difference->changes) {
    add_row(&grid, change->follows ? "moved" : "changed", change->name, change->before.text, change->after.text);
  }
  grid_write_csv(&grid, out);
}

static void write_json_declarations(struct declarations declarations, struct buffer *out) {
  json_open_array(out);
  for (size_t index = 0; index < declarations.all.count; index++) {
    json_open_object(out);
    json_string(json_key(out, "kind"), declarations.all.at[index].kind);
    json_string(json_key(out, "name"), declarations.all.at[index].name);
    json_close_object(out);
  }
  json_close_array(out);
}

static void write_json(struct arena *arena, const void *result, struct buffer *out) {
  (void)arena;
  const struct difference *difference = result;
  document_open("diff", difference->game, out);
  json_string(json_key(out, "old"), difference->old_name);
  json_string(json_key(out, "new"), difference->new_name);
  write_json_declarations(difference->added, json_key(out, "added"));
  write_json_declarations(difference->removed, json_key(out, "removed"));
  json_open_array(json_key(out, "changes"));
  EACH (const struct change, change, difference->changes) {
    json_open_object(out);
    json_string(json_key(out, "subject"), change->subject);
    json_string(json_key(out, "name"), change->name);
    json_raw(json_key(out, "old"), change->before.text ? change->before.json : "null");
    json_raw(json_key(out, "new"), change->after.text ? change->after.json : "null");
    json_string(json_key(out, "old_formula"), change->formula_before);
    json_string(json_key(out, "new_formula"), change->formula_after);
    json_bool(json_key(out, "follows"), change->follows);
    json_bool(json_key(out, "of_object"), change->is_of_object);
    json_close_object(out);
  }
  json_close_array(out);
  json_close_object(out);
}

static const struct result_kind diff_kind = {
    .command = "diff", .write_text = write_text, .write_json = write_json, .write_csv = write_csv};

/* A word that could be no game's name is a path. */
static bool open_version(struct invocation *invocation, const char *word, bool has_mods, struct loaded_game *game) {
  bool is_path = strpbrk(word, "./\\") || word == flag_text(invocation, &flag_spec);
  struct game_choice choice = {.spec = is_path ? word : NULL, .name = is_path ? NULL : word};
  struct invocation own = *invocation;
  own.spec_game = NULL;
  own.flags.count = own.flags.capacity = 0;
  EACH (struct given_flag, given, invocation->flags) {
    if (has_mods || given->flag != &flag_mod) {
      PUSH(own.arena, own.flags, given);
    }
  }
  return check_game(&own, choice, game) && start_game(&own, PURPOSE_INSPECT, game);
}

static const char *name_with_mods(const struct invocation *invocation, const char *game) {
  const char *name = game;
  EACH (struct given_flag, given, invocation->flags) {
    name = given->flag == &flag_mod ? arena_format(invocation->arena, "%s + %s", name, given->text) : name;
  }
  return name;
}

static enum exit_status run_diff(struct invocation *invocation) {
  const char *words[3] = {flag_text(invocation, &flag_spec)};
  size_t count = words[0] != NULL;
  EACH (const char, operand, invocation->operands) {
    words[count++] = operand;
  }
  if (count != 2 && !(count == 1 && flag_given(invocation, &flag_mod))) {
    report_problem(invocation, "'lolrun diff' needs OLD.yaml NEW.yaml, or one game and --mod FILE");
    return STATUS_INVALID;
  }
  struct loaded_game games[2];
  struct specimens old;
  struct specimens new;
  if (!open_version(invocation, words[0], false, &games[0]) ||
      !open_version(invocation, words[count - 1], true, &games[1]) || !check_outputs(invocation) ||
      !specimens_open(invocation, &games[0], &old) || !specimens_open(invocation, &games[1], &new)) {
    return STATUS_INVALID;
  }
  struct difference difference = {
      .arena = invocation->arena, .old_name = words[0], .new_name = name_with_mods(invocation, words[count - 1])};
  compare_games(&difference, &old, &new);
  specimens_close(&old);
  specimens_close(&new);
  return present_result(invocation, &diff_kind, &difference);
}

const struct command diff_command = {
    .name = "diff",
    .operands = "OLD NEW",
    .most_operands = 2,
    .summary = "List what differs between two versions of a game.",
    .details = "OLD and NEW are specs or built-in games. Mods apply to NEW, which may then be left out.\n"
               "It compares classes after inheritance, and the fields and stats of a new object of each.",
    .example = "lolrun diff old/game.yaml new/game.yaml\nlolrun diff game.yaml --mod patch.yaml",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_json, &flag_csv, &flag_charts, &flag_watch,
                                          WORLD_FLAGS, NULL},
    .run = run_diff};
