/* Reads the flags that make arms. An arm's value for a name takes the place of that of --set, as it does in the command
   that replays it. */
#include "tools/lolrun/balance/sim/arms.h"

#include "codegen/base/hash.h"
#include "lol_number.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/player.h"
#include "tools/lolrun/balance/work/vary.h"

#include <string.h>

const struct flag flag_versus = {"--vs", "NAME=VALUE", "Compare with this setting, on the same seeds.", FLAG_REPEATS};
const struct flag flag_weigh = {"--weigh", "NAME=STEP",
                                "Raise this number by the step, and give the change for each point.", FLAG_REPEATS};

struct draft {
  struct study *study;
  struct invocation *invocation;
  struct arm *arm;
  const struct script *script; /* in the arm's game */
  struct comparison comparison;
};

static struct draft start_arm(struct study *study, const struct sim_result *result) {
  struct draft draft = {.study = study,
                        .invocation = study->task->invocation,
                        .arm = study_add_arm(study),
                        .script = study->loaded.script,
                        .comparison.replay = result->heading.replay};
  return draft;
}

static bool refuse_repeat(const struct draft *draft, const struct flag *flag, const char *name) {
  report_problem(draft->invocation, "%s: '%s' has a --vary or a %s already", flag->name, name, flag->name);
  return false;
}

static bool is_set_in_arm(const struct draft *draft, const char *name) {
  bool found = false;
  for (size_t index = 0; index < draft->comparison.settings.all.count; index++) {
    found |= strcmp(draft->comparison.settings.all.at[index].name, name) == 0;
  }
  return found;
}

static bool set_number(struct draft *draft, struct tuning tuning) {
  struct tuning *earlier = find_tuning(draft->arm->tunings, tuning.number);
  tuning.number = earlier ? earlier->number : tuning.number;
  if (study_varies(draft->study, tuning.number) || is_set_in_arm(draft, tuning.number->name)) {
    return refuse_repeat(draft, tuning.flag, tuning.number->name);
  }
  if (earlier) {
    *earlier = tuning;
  } else {
    PUSH(draft->invocation->arena, draft->arm->tunings.all, tuning);
  }
  draft->arm->changes_game = true;
  add_typed_value(draft->invocation->arena, &draft->comparison.settings, tuning.number->name, tuning.formula);
  return true;
}

static bool set_param(struct draft *draft, const struct flag *flag, const char *text) {
  struct param_setting setting;
  if (!read_setting(draft->invocation, draft->script, flag, text, &setting)) {
    return false;
  }
  const char *name = draft->script->params.at[setting.index]->name;
  if (draft->study->axes[setting.index] || is_set_in_arm(draft, name)) {
    return refuse_repeat(draft, flag, name);
  }
  draft->arm->texts[setting.index] = setting.text;
  return true;
}

static bool set_value(struct draft *draft, const char *text) {
  struct assignment assignment;
  if (!read_assignment(draft->invocation, &flag_versus, text, &assignment)) {
    return false;
  }
  if (names_spec_number(draft->script, assignment.name)) {
    const struct spec_number *number =
        find_spec_number(draft->invocation, draft->script->game, &flag_versus, assignment.name);
    return number && set_number(draft, (struct tuning){&flag_versus, number, assignment.value});
  }
  if (!set_param(draft, &flag_versus, text)) {
    return false;
  }
  add_typed_value(draft->invocation->arena, &draft->comparison.settings, assignment.name, assignment.value);
  return true;
}

/* Each number that --set or --vary names must be one of the other game too. */
static bool find_numbers_again(const struct draft *draft, const char *label) {
  const struct study *study = draft->study;
  for (size_t index = 0; index < draft->arm->tunings.all.count + study->number_count; index++) {
    bool is_axis = index < study->number_count;
    const struct spec_number *ours =
        is_axis ? study->space.axes.at[index]->number : draft->arm->tunings.all.at[index - study->number_count].number;
    if (!find_spec_number(draft->invocation, draft->script->game, is_axis ? &flag_vary : &flag_set, ours->path)) {
      report_hint(draft->invocation->diagnostics, "this is in the game with %s", label);
      return false;
    }
  }
  return true;
}

static bool open_other_game(struct draft *draft, const char *label) {
  struct invocation *invocation = draft->invocation;
  struct study *study = draft->study;
  const char *spec = flag_text(invocation, &flag_versus_spec);
  struct game_choice choice = {.spec = spec ? spec : flag_text(invocation, &flag_spec), .more_mods = &flag_versus_mod};
  choice.name = script_game_name(invocation->arena, study->loaded.source, &choice.place);
  struct loaded_game *game = NEW(invocation->arena, struct loaded_game);
  if (!check_game(invocation, choice, game)) {
    return false;
  }
  struct diagnostics found = {.arena = invocation->arena};
  draft->script = load_script(invocation, &found, game->game, study->loaded.source);
  if (!draft->script) {
    print_diagnostics(&found);
    report_problem(invocation, "the script does not suit the game with %s", label);
    return false;
  }
  draft->arm->files = &game->files;
  draft->arm->changes_game = true;
  draft->comparison.replay = study_replay(study, choice);
  EACH (const struct source, source, game->game->sources) {
    study->task->other_specs = hash_text(study->task->other_specs, source->text);
  }
  return find_numbers_again(draft, label) && reports_widen(invocation, draft->script, &study->reports);
}

/* The paths of --vs-spec and --vs-mod. */
static const char *name_other_game(const struct invocation *invocation) {
  struct buffer label = {0};
  const struct flag *const flags[] = {&flag_versus_spec, &flag_versus_mod};
  for (size_t index = 0; index < COUNT_OF(flags); index++) {
    EACH (struct given_flag, given, invocation->flags) {
      if (given->flag == flags[index]) {
        buffer_format(&label, "%s%s", label.length ? ", " : "", given->text);
      }
    }
  }
  return buffer_finish(&label, invocation->arena);
}

static bool read_versus(struct study *study, struct sim_result *result) {
  struct draft draft = start_arm(study, result);
  struct arena *arena = draft.invocation->arena;
  const char *files = name_other_game(draft.invocation);
  if (files[0] && !open_other_game(&draft, files)) {
    return false;
  }
  EACH (struct given_flag, given, draft.invocation->flags) {
    if (given->flag == &flag_versus && !set_value(&draft, given->text)) {
      return false;
    }
  }
  values_put_in_order(draft.script, &draft.comparison.settings);
  const char *values = values_text(arena, draft.comparison.settings);
  draft.comparison.label = arena_format(arena, "%s%s%s", files, files[0] && values[0] ? ", " : "", values);
  PUSH(arena, result->comparisons, draft.comparison);
  return true;
}

static const char *raised(struct arena *arena, const char *before, lol_number step) {
  lol_number start = 0;
  lol_number sum = 0;
  if (read_plain_number(arena, before, &start) && !lol_sum_overflows(start, step, &sum)) {
    return number_text(arena, sum);
  }
  const char *format = strcmp(before, "super") == 0 ? "super" : arena_format(arena, "(%s)", before);
  return arena_format(arena, "%s + %s", format, number_text(arena, step));
}

struct param_probe {
  size_t index;
  bool is_answered;
  lol_number answer;
};

static bool note_answer(void *context, const struct question *question) {
  struct param_probe *probe = context;
  if (question->index == probe->index) {
    *probe = (struct param_probe){probe->index, question->answered, question->answer.number};
  }
  return question->index < probe->index;
}

/* A default may use chance, or give way to its domain. The step that is added to it as written is then not the true
 * one.
 */
static bool check_step(const struct draft *draft, size_t index, lol_number step) {
  struct player *player = player_create(draft->study);
  struct play play = {.digits = NEW_ARRAY(&player->arena, uint64_t, draft->study->space.digit_count),
                      .on_param = note_answer};
  struct param_probe probes[] = {{.index = index}, {.index = index}};
  space_point(&draft->study->space, 0, (uint64_t *)play.digits);
  for (size_t side = 0; side < COUNT_OF(probes); side++) {
    play.arm = side ? draft->study->arms.count - 1 : 0;
    play.context = &probes[side];
    player_play(player, &play);
  }
  player_destroy(player);
  lol_number rise = 0;
  if (!probes[0].is_answered || !probes[1].is_answered ||
      (!lol_difference_overflows(probes[1].answer, probes[0].answer, &rise) && rise == step)) {
    return true;
  }
  const struct script_param *param = draft->script->params.at[index];
  report_error(draft->invocation->diagnostics, param->place,
               "--weigh %s: its default uses chance or is outside its domain, so it cannot be raised by a step",
               param->name);
  report_hint(draft->invocation->diagnostics, "give it a value to start from, with --set");
  return false;
}

static bool raise_param(struct draft *draft, const char *name, lol_number step) {
  struct invocation *invocation = draft->invocation;
  size_t index = 0;
  if (!find_param(invocation, draft->script, &flag_weigh, name, &index)) {
    return false;
  }
  const struct script_param *param = draft->script->params.at[index];
  if (param->type->kind != LOL_NUMBER) {
    report_error(invocation->diagnostics, param->place, "--weigh %s: only a number can be raised", name);
    return false;
  }
  struct place written = param->node->left->place;
  const char *before = draft->arm->texts[index];
  before = before ? before : arena_copy(invocation->arena, written.source->text + written.offset, written.length);
  const char *value = raised(invocation->arena, before, step);
  if (!set_param(draft, &flag_weigh, arena_format(invocation->arena, "%s=%s", name, value)) ||
      !check_step(draft, index, step)) {
    return false;
  }
  add_typed_value(invocation->arena, &draft->comparison.settings, name, value);
  return true;
}

static bool raise_number(struct draft *draft, const char *name, lol_number step) {
  const struct spec_number *number = find_spec_number(draft->invocation, draft->script->game, &flag_weigh, name);
  const struct tuning *set = number ? find_tuning(draft->arm->tunings, number) : NULL;
  return number && set_number(draft, (struct tuning){
                                         &flag_weigh, number,
                                         raised(draft->invocation->arena, set ? set->formula : number->before, step)});
}

static bool read_weight(struct study *study, const char *text, struct sim_result *result) {
  struct draft draft = start_arm(study, result);
  struct arena *arena = draft.invocation->arena;
  struct assignment assignment;
  lol_number step = 0;
  if (!read_assignment(draft.invocation, &flag_weigh, text, &assignment)) {
    return false;
  }
  if (!read_plain_number(arena, assignment.value + (assignment.value[0] == '+'), &step) || step == 0) {
    report_problem(draft.invocation, "--weigh %s: the step must be a number other than 0, not '%s'", assignment.name,
                   assignment.value);
    return false;
  }
  bool raised = names_spec_number(draft.script, assignment.name) ? raise_number(&draft, assignment.name, step)
                                                                 : raise_param(&draft, assignment.name, step);
  if (!raised) {
    return false;
  }
  draft.comparison.step = step;
  draft.comparison.label =
      arena_format(arena, "%s %s%s", assignment.name, step > 0 ? "+" : "", number_text(arena, step));
  PUSH(arena, result->comparisons, draft.comparison);
  return true;
}

bool arms_read(struct study *study, struct sim_result *result) {
  struct invocation *invocation = study->task->invocation;
  bool has_versus = flag_given(invocation, &flag_versus) || flag_given(invocation, &flag_versus_mod) ||
                    flag_given(invocation, &flag_versus_spec);
  if (has_versus && flag_given(invocation, &flag_weigh)) {
    report_problem(invocation, "--weigh compares with the base itself, so it takes no --vs, --vs-mod or --vs-spec");
    report_hint(invocation->diagnostics, "to weigh in another setting, use --set, --mod or --spec");
    return false;
  }
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag != &flag_weigh) {
      continue;
    }
    if (result->comparisons.count == MAX_COMPARISONS) {
      report_problem(invocation, "--weigh is given more than the limit of %d times", MAX_COMPARISONS);
      return false;
    }
    study->task->order = hash_text(study->task->order, given->text);
    if (!read_weight(study, given->text, result)) {
      return false;
    }
  }
  return !has_versus || read_versus(study, result);
}
