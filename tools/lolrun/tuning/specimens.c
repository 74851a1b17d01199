/* Each formula becomes a script of its own, which makes the object and reports the value. */
#include "tools/lolrun/tuning/specimens.h"

#include "codegen/base/unicode.h"
#include "codegen/check/check.h"
#include "codegen/check/respell.h"
#include "codegen/syntax/parser.h"
#include "lol_engine.h"
#include "tools/lolrun/json.h"

#include <string.h>

/* No word of the language, and none that a spec is likely to have. */
#define OBJECT "new_object__"

bool specimens_open(struct invocation *invocation, const struct loaded_game *loaded, struct specimens *specimens) {
  *specimens = (struct specimens){.invocation = invocation, .loaded = loaded};
  return read_world_options(invocation, &specimens->options);
}

void specimens_close(struct specimens *specimens) {
  lol_world_destroy(specimens->world);
  specimens->world = NULL;
}

struct rewriting {
  const struct game *game;
  const struct class *class;
  const struct definition *definitions;
  const char *formula;
  const char **meant; /* set to the member that a name which is not known may be a slip for */
  char *marks;        /* by byte: 'm' where the name of a member starts, 's' at `self`, 'd' at a definition's name */
};

static const struct definition *find_definition(const struct definition *definition, const char *name, size_t length) {
  while (definition && (strlen(definition->name) != length || strncmp(definition->name, name, length) != 0)) {
    definition = definition->earlier;
  }
  return definition;
}

static bool is_own(const struct rewriting *rewriting, const char *name) {
  const struct class *class = rewriting->class;
  bool is_layer = false;
  for (size_t layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    is_layer |= strcmp(name, layer_names[layer]) == 0;
  }
  is_layer |= class->is_item && map_get(&rewriting->game->number_stats, name);
  return class_member(class, name) || is_built_in_member(class, name) ||
         (is_layer && !map_get(&rewriting->game->symbols_by_name, name));
}

static void suggest_member(const struct rewriting *rewriting, const char *name) {
  struct suggestion suggestion = {.wanted = name};
  for (const struct class *class = rewriting->class; class; class = class->parent) {
    EACH (const struct member, member, class->members) {
      suggestion_consider(&suggestion, member->name);
    }
  }
  *rewriting->meant = *rewriting->meant ? *rewriting->meant : suggestion.best;
}

static void mark_names(void *context, struct node *node) {
  struct rewriting *rewriting = context;
  uint32_t offset = node->name_place.source ? node->name_place.offset : node->place.offset;
  if (node->kind == NODE_NAME && find_definition(rewriting->definitions, node->name, strlen(node->name))) {
    rewriting->marks[offset] = 'd';
  } else if (node->kind == NODE_SELF && rewriting->class) {
    rewriting->marks[offset] = 's';
  } else if ((node->kind == NODE_NAME || (node->kind == NODE_APPLY && !node->left)) && rewriting->class &&
             is_own(rewriting, game_spelling(rewriting->game, node->name))) {
    rewriting->marks[offset] = 'm';
  } else if (node->kind == NODE_NAME && !map_get(&rewriting->game->symbols_by_name, node->name)) {
    suggest_member(rewriting, node->name);
  }
  node_visit_children(node, mark_names, context);
}

struct draft {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct game *game;
  const struct class *class;
  struct map declared; /* the definitions so far, by the names of their variables */
  struct buffer lines;
  bool needs_object;
  const char *meant;
};

static const char *rewrite(struct draft *draft, const char *formula, const struct definition *definitions);

static const char *declare(struct draft *draft, const struct definition *definition) {
  size_t depth = 0;
  for (const struct definition *other = definition->earlier; other; other = other->earlier) {
    depth++;
  }
  const char *variable = arena_format(draft->arena, "%s__%zu", definition->name, depth);
  if (!map_get(&draft->declared, variable)) {
    const char *value = rewrite(draft, definition->formula, definition->earlier);
    buffer_format(&draft->lines, "let %s = (\n%s\n)\n", variable, value);
    map_put(draft->arena, &draft->declared, variable, draft);
  }
  return variable;
}

/* The formula as a script has to write it. */
static const char *rewrite(struct draft *draft, const char *formula, const struct definition *definitions) {
  struct snippet snippet = snippet_of_source(source_from_text(draft->arena, "", formula));
  struct rewriting rewriting = {draft->game, draft->class,  definitions,
                                formula,     &draft->meant, NEW_ARRAY(draft->arena, char, strlen(formula) + 1)};
  mark_names(&rewriting, parse_formula(draft->arena, draft->diagnostics, &snippet));
  struct buffer text = {0};
  for (size_t at = 0; formula[at]; at++) {
    size_t length = 0;
    while (rewriting.marks[at] && is_name_byte(formula[at + length])) {
      length++;
    }
    const struct definition *definition = find_definition(definitions, formula + at, length);
    if (rewriting.marks[at] == 'd' && definition) {
      buffer_add(&text, declare(draft, definition));
    } else if (rewriting.marks[at] && length > 0) {
      buffer_format(&text, rewriting.marks[at] == 'm' ? OBJECT ".%.*s" : OBJECT "%.*s",
                    rewriting.marks[at] == 'm' ? (int)length : 0, formula + at);
      draft->needs_object = true;
    } else {
      buffer_add_character(&text, formula[at]);
      continue;
    }
    at += length - 1;
  }
  return buffer_finish(&text, draft->arena);
}

struct measurement specimens_describe(const struct specimens *specimens, const lol_type *type, lol_cell value) {
  struct arena *arena = specimens->invocation->arena;
  struct buffer text = {0};
  struct buffer json = {0};
  value_format(specimens->world, type, value, &text);
  json_value(&json, specimens->world, type, value);
  return (struct measurement){MEASURED, buffer_finish(&text, arena), buffer_finish(&json, arena)};
}

struct reading_context {
  const struct specimens *specimens;
  struct measurement *measurement;
};

static void read_value(void *context, lol_world *world, size_t index, const lol_datum *report) {
  (void)world;
  (void)index;
  const struct reading_context *reading = context;
  *reading->measurement = specimens_describe(reading->specimens, report->type, report->value);
}

static struct measurement run(struct specimens *specimens, const struct script *script) {
  struct arena *arena = specimens->invocation->arena;
  struct measurement measurement = {MEASUREMENT_FAILED, "there is not enough memory for a world", "null"};
  lol_world *world =
      specimens->world ? specimens->world : lol_world_create(specimens->loaded->fast, &specimens->options);
  specimens->world = world;
  if (!world) {
    return measurement;
  }
  struct runner *runner = runner_create(script);
  struct script_hooks hooks = {.on_report = read_value, .context = &(struct reading_context){specimens, &measurement}};
  lol_scope scope;
  lol_seed(world, specimens->options.seed);
  lol_scope_open(world, &scope);
  enum outcome outcome = runner_run(runner, world, &hooks, NULL);
  bool passed_limit = outcome == OUTCOME_ERROR && world->status == LOL_ERROR_LIMIT;
  if (outcome != OUTCOME_OK) {
    measurement = (struct measurement){MEASUREMENT_FAILED, arena_format(arena, "%s", runner_message(runner)), "null"};
  }
  lol_scope_undo(world, &scope);
  lol_sweep(world, 0);
  runner_destroy(runner);
  if (passed_limit) {
    specimens_close(specimens);
  }
  return measurement;
}

struct measurement specimens_measure(struct specimens *specimens, const struct class *class, const char *formula,
                                     const struct definition *definitions) {
  struct arena scratch = {0};
  struct diagnostics found = {.arena = &scratch};
  struct game *game = specimens->loaded->game;
  struct draft draft = {.arena = &scratch, .diagnostics = &found, .game = game, .class = class};
  const char *value = rewrite(&draft, formula, definitions);
  const char *making =
      draft.needs_object && class ? arena_format(&scratch, "let " OBJECT " = %s()\n", class->name) : "";
  const char *text = arena_format(&scratch, "%s%sreport value = (\n%s\n)\n", making, buffer_text(&draft.lines), value);
  buffer_free(&draft.lines);
  const struct script *script =
      found.error_count ? NULL : script_load(&scratch, &found, game, source_from_text(&scratch, "", text));
  struct measurement measurement = {MEASUREMENT_INVALID, NULL, "null"};
  EACH (const struct diagnostic, diagnostic, found.all) {
    if (diagnostic->is_error && !measurement.text) {
      const char *fix = diagnostic->fix.text ? diagnostic->fix.text : draft.meant;
      measurement.text = arena_format(specimens->invocation->arena, "%s%s%s%s", diagnostic->message,
                                      fix ? "; did you mean '" : "", fix ? fix : "", fix ? "'?" : "");
    }
  }
  measurement = script ? run(specimens, script) : measurement;
  arena_free(&scratch);
  return measurement;
}

const char *specimens_obstacle(struct specimens *specimens, const struct class *class) {
  struct measurement made = specimens_measure(specimens, class, "self == none", NULL);
  return made.state == MEASURED ? NULL : made.text;
}

bool class_has_tag(const struct class *class, const struct tag *tag) {
  bool found = false;
  for (uint32_t index = 0; index < tag->table.count; index++) {
    found |= tag->table.ranges[index].first <= class->id && class->id <= tag->table.ranges[index].last;
  }
  return found;
}
