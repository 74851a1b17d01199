/* Turns --where into scripts, and runs them. */
#include "tools/lolrun/balance/optimize/conditions.h"

#include "codegen/syntax/parser.h"
#include "lol_blocks.h"
#include "tools/lolrun/balance/output/words.h"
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
  if (!search.found || map_get(&draft->declared, name) || input.length == 0 || lol_shape_of(part) != 'n') {
    return;
  }
  map_put(draft->arena, &draft->declared, name, draft);
  buffer_format(&draft->text, "param %s = %s", name, part == type ? "" : "[");
  for (uint32_t index = 0; index < input.length; index++) {
    buffer_add(&draft->text, index ? ", " : "");
    write_scalar(part, 0, &draft->text);
  }
  buffer_add(&draft->text, part == type ? "\n" : "]\n");
  input.first_cell = draft->conditions->cell_count;
  draft->conditions->cell_count += input.length;
  PUSH(draft->arena, draft->condition->inputs, input);
}

/* Adds the formula as a condition, with `distance` as how far off it is when false. False if that does not check. */
static bool add_condition(const struct study *study, struct conditions *conditions, const char *formula,
                          const char *distance, struct diagnostics *diagnostics) {
  struct arena *arena = study->task->invocation->arena;
  const struct script *script = study->loaded.script;
  struct draft draft = {arena, conditions, NEW(arena, struct condition), .formula = parse_quietly(arena, formula)};
  if (!draft.formula) {
    return false;
  }
  buffer_format(&draft.text, "game %s\n", study->loaded.game.fast->name);
  EACH (const struct script_report, report, script->reports) {
    size_t measure = study->measure_of_report[report_index];
    declare(&draft, report->name, report->type,
            (struct condition_input){.measure = measure, .length = measure != NO_MEASURE});
  }
  EACH (const struct script_param, param, script->params) {
    declare(&draft, param->name, param->type,
            (struct condition_input){NO_MEASURE, param_index, .length = param->has_members ? param->length : 1});
  }
  buffer_format(&draft.text, "report distance = if (\n%s\n) then 0 else max(0.000001, %s)\n", formula, distance);
  const struct source *source = source_from_text(arena, flag_where.name, buffer_finish(&draft.text, arena));
  draft.condition->script = script_load(arena, diagnostics, script->game, source);
  if (draft.condition->script) {
    PUSH(arena, conditions->all, draft.condition);
  }
  return draft.condition->script != NULL;
}

/* Splits a formula at each `and`, and measures a comparison by the difference of its sides, so that a search can tell
   which settings come nearer. What cannot be split or measured is just true or false. */
static bool add_measured(const struct study *study, struct conditions *conditions, const char *formula) {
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
static void report_formula(const struct study *study, const char *formula) {
  struct invocation *invocation = study->task->invocation;
  struct diagnostics found = {.arena = invocation->arena};
  struct snippet snippet = snippet_of_source(source_from_text(invocation->arena, flag_where.name, formula));
  parse_formula(invocation->arena, &found, &snippet);
  add_condition(study, &(struct conditions){0}, formula, "1", &found);
  EACH (struct diagnostic, diagnostic, found.all) {
    report_problem(invocation, "--where %s: %s", formula, diagnostic->message);
  }
  struct buffer names = {0};
  for (size_t measure = 0; measure < study->measures.count; measure++) {
    buffer_format(&names, "%s%s", measure ? ", " : "", study->measures.at[measure].name);
  }
  report_hint(invocation->diagnostics, "it may use the params that hold numbers, bools or enums, and these reports: %s",
              buffer_finish(&names, invocation->arena));
}

bool conditions_read(const struct study *study, struct conditions *conditions) {
  EACH (struct given_flag, given, study->task->invocation->flags) {
    if (given->flag == &flag_where && !add_measured(study, conditions, given->text)) {
      report_formula(study, given->text);
      return false;
    }
  }
  return true;
}

void tester_create(struct arena *arena, const struct conditions *conditions, struct tester *tester) {
  *tester = (struct tester){.conditions = conditions,
                            .runners = NEW_ARRAY(arena, struct runner *, conditions->all.count),
                            .cells = NEW_ARRAY(arena, lol_cell, conditions->cell_count)};
  EACH (const struct condition, condition, conditions->all) {
    tester->runners[condition_index] = runner_create(condition->script);
  }
}

void tester_destroy(struct tester *tester) {
  for (size_t index = 0; index < tester->conditions->all.count; index++) {
    runner_destroy(tester->runners[index]);
  }
}

void tester_note_param(struct tester *tester, const struct question *question) {
  EACH (const struct condition, condition, tester->conditions->all) {
    for (size_t index = 0; question->answered && index < condition->inputs.count; index++) {
      struct condition_input input = condition->inputs.at[index];
      if (input.measure == NO_MEASURE && input.param_index == question->index) {
        const lol_cell *parts = question->param->has_members ? lol_cells(question->answer.block) : &question->answer;
        memcpy(tester->cells + input.first_cell, parts, input.length * sizeof(lol_cell));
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
      if (tallies[input.measure].count == 0) {
        return false;
      }
      tester->cells[input.first_cell].number = tally_typical(&tallies[input.measure]);
    }
  }
  return true;
}

double tester_distance(struct tester *tester, struct player *player, const struct tally *tallies, const char **error) {
  const struct script_hooks hooks = {answer_input, read_distance, tester};
  double distance = 0;
  EACH (const struct condition, condition, tester->conditions->all) {
    struct runner *runner = tester->runners[condition_index];
    tester->condition = condition;
    tester->distance = LOL_ONE;

    /* An error counts only where all before it held, as with `and`. */
    if (fill_inputs(tester, tallies) && player_run_script(player, runner, &hooks) != OUTCOME_OK && distance == 0) {
      *error = runner_message(runner);
    }
    if (distance == 0) {
      tester->first_broken = condition_index;
    }
    distance += (double)tester->distance;
  }
  return distance;
}
