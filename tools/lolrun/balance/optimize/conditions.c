/* Turns --where into scripts, and runs them. */
#include "tools/lolrun/balance/optimize/conditions.h"

#include "codegen/check/types.h"
#include "codegen/syntax/parser.h"
#include "lol_blocks.h"
#include "lol_maps.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/statistics/keys.h"
#include "tools/lolrun/balance/work/vary.h"

#include <string.h>

const struct flag flag_where = {"--where", "FORMULA", "Keep only settings whose reports and params pass this.", true};

struct name_search {
  const char *name;
  bool found;
};

static void find_name(void *context, struct node *node) {
  struct name_search *search = context;
  search->found |= node->kind == NODE_NAME && strcmp(node->name, search->name) == 0;
  node_visit_children(node, find_name, search);
}

struct draft {
  struct arena *arena;
  const struct game *game;
  struct conditions *conditions;
  struct condition *condition;
  const struct node *formula;
  struct map declared;
  struct buffer text;
};

static void declare(struct draft *draft, const char *name, const lol_type *type, struct condition_input input) {
  struct name_search search = {.name = name};
  find_name(&search, (struct node *)draft->formula);
  const lol_type *part = type->kind == LOL_LIST ? type->element : type;
  if (!search.found || map_get(&draft->declared, name) || input.length == 0 || lol_shape_of(part) != 'n' ||
      type_equals(part, &any_class_type)) {
    return;
  }
  map_put(draft->arena, &draft->declared, name, draft);
  buffer_format(&draft->text, "param %s = %s", name, part == type ? "" : "[");
  for (uint32_t index = 0; index < input.length; index++) {
    buffer_add(&draft->text, index ? ", " : "");
    if (part->kind == LOL_CLASS) {
      buffer_add(&draft->text, "none");
    } else {
      write_scalar(part, 0, &draft->text);
    }
  }
  buffer_add(&draft->text, part == type ? "" : "]");
  if (part->kind == LOL_CLASS) {
    buffer_format(&draft->text, " in %s.classes + [none]", type_bound(draft->game, part)->name);
  }
  buffer_add(&draft->text, "\n");
  input.first_cell = draft->conditions->cell_count;
  draft->conditions->cell_count += input.length;
  PUSH(draft->arena, draft->condition->inputs, input);
}

static const lol_number *classes_of_labels(struct arena *arena, const struct game *game,
                                           const struct measure *measure) {
  lol_number *classes = NEW_ARRAY(arena, lol_number, measure->labels.count);
  EACH (const char, label, measure->labels) {
    const struct symbol *symbol = map_get(&game->symbols_by_name, label);
    classes[label_index] = symbol ? lol_class_value(symbol->class->id) : 0;
  }
  return classes;
}

/* Adds the formula as a condition, with `distance` as how far off it is when false. False if that does not check. */
static bool add_condition(struct study *study, struct conditions *conditions, const char *formula, const char *distance,
                          struct diagnostics *diagnostics) {
  struct arena *arena = study->task->invocation->arena;
  const struct script *script = study->loaded.script;
  struct draft draft = {arena, script->game, conditions, NEW(arena, struct condition),
                        .formula = parse_quietly(arena, formula)};
  if (!draft.formula) {
    return false;
  }
  buffer_format(&draft.text, "game %s\n", script->game->name);
  EACH (const struct script_report, report, script->reports) {
    size_t measure = study->reports.readers[report_index].measure;
    struct condition_input input = {.measure = measure, .length = measure != NO_MEASURE};
    if (measure != NO_MEASURE && report->type->kind == LOL_CLASS) {
      input.classes = classes_of_labels(arena, script->game, &study->reports.measures.at[measure]);
    }
    declare(&draft, report->name, report->type, input);
  }
  for (size_t index = 0; index < conditions->keys.count; index++) {
    struct key_name key = conditions->keys.at[index];
    size_t measure = study->reports.readers[key.report.index].measure;
    declare(&draft, key.name, &lol_number_type,
            (struct condition_input){.measure = measure, .key = key.report.key, .length = 1});
  }
  EACH (const struct script_param, param, script->params) {
    declare(&draft, param->name, param->type,
            (struct condition_input){
                .measure = NO_MEASURE, .param_index = param_index, .length = param->has_members ? param->length : 1});
  }
  buffer_format(&draft.text, "report distance = if (\n%s\n) then 0 else max(0.000001, %s)\n", formula, distance);
  const struct source *source = source_from_text(arena, flag_where.name, buffer_finish(&draft.text, arena));
  if (!script_load(arena, diagnostics, script->game, source)) {
    return false;
  }
  draft.condition->aside = study->asides.count;
  PUSH(arena, study->asides, source);
  PUSH(arena, conditions->all, draft.condition);
  return true;
}

/* Splits a formula at each `and`, and measures a comparison by the difference of its sides, so that a search can tell
   which settings come nearer. What cannot be split or measured is just true or false. */
static bool add_measured(struct study *study, struct conditions *conditions, const char *formula) {
  struct arena *arena = study->task->invocation->arena;
  struct diagnostics ignored = {.arena = arena};
  const struct node *node = parse_quietly(arena, formula);
  if (node && node->kind == NODE_BINARY) {
    const char *left = arena_copy(arena, formula, node->name_place.offset);
    const char *right = formula + node->name_place.offset + node->name_place.length;
    if (node->operation == OPERATION_AND && add_measured(study, conditions, left) &&
        add_measured(study, conditions, right)) {
      return true;
    }
    if (add_condition(study, conditions, formula, arena_format(arena, "abs((%s) - (%s))", left, right), &ignored)) {
      return true;
    }
  }
  return add_condition(study, conditions, formula, "1", &ignored);
}

/* The errors of the formula, without the places that they have in the script that was made of it. */
static void report_formula(struct study *study, struct conditions *conditions, const char *typed, const char *formula) {
  struct invocation *invocation = study->task->invocation;
  struct diagnostics found = {.arena = invocation->arena};
  struct snippet snippet = snippet_of_source(source_from_text(invocation->arena, flag_where.name, formula));
  parse_formula(invocation->arena, &found, &snippet);
  add_condition(study, conditions, formula, "1", &found);
  EACH (struct diagnostic, diagnostic, found.all) {
    report_problem(invocation, "--where %s: %s", typed, diagnostic->message);
  }
  struct buffer names = {0};
  for (size_t measure = 0; measure < study->reports.measures.count; measure++) {
    buffer_format(&names, "%s%s", measure ? ", " : "", study->reports.measures.at[measure].name);
  }
  report_hint(invocation->diagnostics,
              "it may use the params that hold numbers, bools, enums or classes, and these reports: %s",
              buffer_finish(&names, invocation->arena));
}

struct key_naming {
  struct study *study;
  struct conditions *conditions;
  const char *formula;
  size_t copied; /* of the formula's bytes */
  struct buffer text;
  bool has_failed;
};

static bool is_map_report(const struct study *study, const struct node *node) {
  bool found = false;
  for (size_t index = 0; node->kind == NODE_NAME && index < study->reports.measures.count; index++) {
    found |=
        study->reports.measures.at[index].is_map && strcmp(study->reports.measures.at[index].name, node->name) == 0;
  }
  return found;
}

/* Writes a name of its own in place of each key of a report, such as dealt[archer]. */
static void name_keys(void *context, struct node *node) {
  struct key_naming *naming = context;
  struct invocation *invocation = naming->study->task->invocation;
  if (node->kind != NODE_INDEX || !is_map_report(naming->study, node->left)) {
    node_visit_children(node, name_keys, naming);
    return;
  }
  struct place key = node->right->place;
  struct key_name named = {
      .name = arena_format(invocation->arena, "%s__%zu", node->left->name, naming->conditions->keys.count)};
  const char *typed =
      arena_format(invocation->arena, "%s[%.*s]", node->left->name, (int)key.length, naming->formula + key.offset);
  naming->has_failed |= !reports_find(invocation, &naming->study->reports, typed, &named.report);
  PUSH(invocation->arena, naming->conditions->keys, named);
  size_t end = key.offset + key.length;
  end += strcspn(naming->formula + end, "]");
  size_t start = node->left->place.offset < naming->copied ? naming->copied : node->left->place.offset;
  buffer_format(&naming->text, "%.*s%s", (int)(start - naming->copied), naming->formula + naming->copied, named.name);
  naming->copied = end + (naming->formula[end] != '\0');
}

static bool add_where(struct study *study, struct conditions *conditions, const char *typed) {
  struct arena *arena = study->task->invocation->arena;
  struct key_naming naming = {.study = study, .conditions = conditions, .formula = typed};
  const struct node *tree = parse_quietly(arena, typed);
  if (tree) {
    name_keys(&naming, (struct node *)tree);
  }
  buffer_add(&naming.text, typed + naming.copied);
  const char *formula = buffer_finish(&naming.text, arena);
  if (!naming.has_failed && !add_measured(study, conditions, formula)) {
    report_formula(study, conditions, typed, formula);
    return false;
  }
  return !naming.has_failed;
}

bool conditions_read(struct study *study, struct conditions *conditions) {
  size_t origin = 0;
  EACH (struct given_flag, given, study->task->invocation->flags) {
    size_t first = conditions->all.count;
    if (given->flag == &flag_where && !add_where(study, conditions, given->text)) {
      return false;
    }
    for (; first < conditions->all.count; first++) {
      conditions->all.at[first]->origin = origin;
    }
    origin += given->flag == &flag_where;
  }
  return true;
}

void tester_create(struct arena *arena, const struct conditions *conditions, struct tester *tester) {
  *tester = (struct tester){.conditions = conditions, .cells = NEW_ARRAY(arena, lol_cell, conditions->cell_count)};
}

void tester_note_param(struct tester *tester, const struct question *question) {
  EACH (const struct condition, condition, tester->conditions->all) {
    for (size_t index = 0; question->answered && index < condition->inputs.count; index++) {
      struct condition_input input = condition->inputs.at[index];
      if (input.measure == NO_MEASURE && input.param_index == question->index) {
        const lol_cell *parts = question->param->has_members ? lol_cells(question->answer.block) : &question->answer;
        memcpy(tester->cells + input.first_cell, parts,
               (question->length < input.length ? question->length : input.length) * sizeof(lol_cell));
      }
    }
  }
}

static bool answer_input(void *context, struct question *question) {
  const struct tester *tester = context;
  question_offer_values(question, tester->cells + tester->condition->inputs.at[question->index].first_cell);
  return true;
}

static void read_distance(void *context, lol_world *world, size_t index, const lol_datum *report) {
  (void)world;
  (void)index;
  ((struct tester *)context)->distance = report->value.number;
}

/* False if the runs did not give a report that it names. */
static bool fill_inputs(struct tester *tester, const struct tally *tallies) {
  for (size_t index = 0; index < tester->condition->inputs.count; index++) {
    struct condition_input input = tester->condition->inputs.at[index];
    if (input.measure != NO_MEASURE) {
      if (tallies[input.measure].count == 0 || !keys_cover(&tallies[input.measure].keys, input.key)) {
        return false;
      }
      lol_number typical = tally_typical(tally_of_key(&tallies[input.measure], input.key));
      tester->cells[input.first_cell].number = input.classes ? input.classes[typical] : typical;
    }
  }
  return true;
}

double tester_distance(struct tester *tester, struct player *player, const struct tally *tallies, const char **error) {
  const struct script_hooks hooks = {answer_input, read_distance, tester};
  double distance = 0;
  EACH (const struct condition, condition, tester->conditions->all) {
    tester->condition = condition;
    tester->distance = LOL_ONE;

    /* An error counts only where all before it held, as with `and`. */
    const char *failure = fill_inputs(tester, tallies) ? player_run_aside(player, condition->aside, &hooks) : NULL;
    if (distance == 0) {
      *error = *error ? *error : failure;
      tester->first_broken = condition->origin;
    }
    distance += (double)tester->distance;
  }
  return distance;
}
