/* Opens a study. Domains are known only to a run, so it runs the script as far as each param that varies. */
#include "tools/lolrun/balance/work/study.h"

#include "codegen/base/hash.h"
#include "codegen/check/builtins.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/player.h"
#include "tools/lolrun/balance/work/vary.h"

/* A domain that reads other variables is looked at from every earlier point, or where they are too many from some. */
enum { MOST_PROBES = 100 * 1000, SAMPLED_PROBES = 4096 };

const struct flag flag_report = {"--report", "NAME", "Count only the reports that are named.", true};

bool study_find_report(const struct study *study, const char *name, size_t *index) {
  struct suggestion suggestion = {.wanted = name};
  EACH (const struct script_report, report, study->loaded.script->reports) {
    if (strcmp(report->name, name) == 0) {
      *index = report_index;
      return true;
    }
    suggestion_consider(&suggestion, report->name);
  }
  report_problem(study->task->invocation, "the script has no report called '%s'", name);
  report_suggestion(study->task->invocation->diagnostics, &suggestion);
  return false;
}

/* Gives whether each report is to be counted, or NULL after an error. */
static bool *read_wanted_reports(const struct study *study) {
  struct invocation *invocation = study->task->invocation;
  size_t count = study->loaded.script->reports.count;
  bool *wanted = NEW_ARRAY(invocation->arena, bool, count);
  memset(wanted, !flag_given(invocation, &flag_report), count * sizeof(bool));
  EACH (struct given_flag, given, invocation->flags) {
    size_t index = 0;
    if (given->flag != &flag_report) {
      continue;
    }
    if (!study_find_report(study, given->text, &index)) {
      return NULL;
    }
    wanted[index] = true;
  }
  return wanted;
}

static void add_measures(struct arena *arena, const bool *wanted, struct study *study) {
  const struct script *script = study->loaded.script;
  study->measure_of_report = NEW_ARRAY(arena, size_t, script->reports.count);
  EACH (const struct script_report, report, script->reports) {
    lol_kind kind = report->type->kind;
    struct measure measure = {.name = report->name, .is_bool = kind == LOL_BOOL, .is_text = kind == LOL_TEXT};
    if (kind == LOL_TEXT) {
      PUSH(arena, measure.labels, "(others)");
    }
    if (kind == LOL_BOOL) {
      PUSH(arena, measure.labels, "false");
      PUSH(arena, measure.labels, "true");
    }
    for (uint32_t value = 0; kind == LOL_ENUM && value < report->type->enumeration->count; value++) {
      PUSH(arena, measure.labels, report->type->enumeration->values[value]);
    }
    study->measure_of_report[report_index] = NO_MEASURE;
    if (wanted[report_index] && (kind == LOL_NUMBER || measure.labels.count > 0)) {
      study->measure_of_report[report_index] = study->measures.count;
      PUSH(arena, study->measures, measure);
    }
  }
}

static void find_local(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_LOCAL;
  node_visit_children(node, find_local, found);
}

static bool domain_may_change(const struct script_param *param) {
  bool found = false;
  if (param->node->right) {
    find_local(&found, param->node->right);
  }
  if (param->has_members && param->length == 0) {
    found = true;
  }
  return found;
}

struct probe {
  struct axis *axis;
  bool reached, has_fraction;
};

static bool note_domain(void *context, const struct question *question) {
  struct probe *probe = context;
  struct axis *axis = probe->axis;
  if (question->index != axis->param_index) {
    return true;
  }
  probe->reached = true;
  axis->radix = question->domain.count > axis->radix ? question->domain.count : axis->radix;
  axis->length = question->length > axis->length ? question->length : axis->length;
  axis->ordered = question->domain.kind == DOMAIN_RANGE;
  lol_number fallback = axis->param->has_members || !axis->ordered ? 0 : question->fallback.number;
  probe->has_fraction |=
      axis->ordered && (question->domain.low % LOL_ONE || question->domain.high % LOL_ONE || fallback % LOL_ONE);
  return false;
}

/* Sets the radix and the length. So far the study's space has only the axes before this one. */
static enum exit_status measure_axis(struct study *study, struct axis *axis) {
  struct invocation *invocation = study->task->invocation;
  const struct space *space = &study->space;
  struct probe probe = {.axis = axis};
  struct player *player = player_create(study);
  uint64_t *digits = NEW_ARRAY(&player->arena, uint64_t, space->digit_count);
  struct dice dice = {0};
  bool may_change = domain_may_change(axis->param);
  uint64_t probes = space->size <= MOST_PROBES ? space->size : SAMPLED_PROBES;
  enum play_result result = PLAY_REFUSED;
  for (uint64_t number = 0; number < probes && (may_change || !probe.reached); number++) {
    if (probes == space->size || (number < 2 && space->size != UNCOUNTABLE)) {
      space_point(space, number == 1 && probes < space->size ? space->size - 1 : number, digits);
    } else {
      space_random_point(space, &dice, digits);
    }
    result = player_play(player, &(struct play){.digits = digits, .on_param = note_domain, .context = &probe});
  }
  if (probe.has_fraction) {
    report_warning(invocation->diagnostics, axis->param->place, "only the whole values of '%s' are tried",
                   axis->param->name);
    report_hint(invocation->diagnostics, "give it steps, as in --vary \"%s=0..1 by 0.1\"", axis->param->name);
  }
  enum exit_status status = STATUS_OK;
  if (!probe.reached && result != PLAY_DONE) {
    player_report(player, invocation->diagnostics);
    status = result == PLAY_FAILED ? STATUS_FAILED : STATUS_INVALID;
  }
  player_destroy(player);
  return status;
}

/* Gives the axes of --vary by param, or NULL after an error. */
static struct axis **read_named_axes(const struct study *study) {
  struct invocation *invocation = study->task->invocation;
  struct axis **named = NEW_ARRAY(invocation->arena, struct axis *, study->loaded.script->params.count);
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag != &flag_vary) {
      continue;
    }
    struct axis *axis = read_axis(invocation, study->loaded.script, given->text);
    if (!axis) {
      return NULL;
    }
    if (named[axis->param_index] || study->settings[axis->param_index].answer) {
      report_problem(invocation, "--vary: '%s' has a --set or a --vary already", axis->param->name);
      return NULL;
    }
    named[axis->param_index] = axis;
  }
  return named;
}

/* `named` is NULL if --vary does not name the param. */
static enum exit_status add_axis(struct study *study, size_t param_index, struct axis *named) {
  struct invocation *invocation = study->task->invocation;
  const struct script_param *param = study->loaded.script->params.at[param_index];
  struct axis *axis = named ? named : NEW(invocation->arena, struct axis);
  axis->param = param;
  axis->param_index = param_index;
  enum exit_status status = axis->kind == AXIS_DOMAIN ? measure_axis(study, axis) : STATUS_OK;
  if (status == STATUS_OK && axis->radix > 0) {
    space_add(invocation->arena, &study->space, axis);
    study->axes[param_index] = axis;
  } else if (status == STATUS_OK && named) {
    report_error(invocation->diagnostics, param->place, "--vary %s: this param has no values to go through",
                 param->name);
    report_hint(invocation->diagnostics, "give it a domain with `in`, or write --vary %s=A,B,C", param->name);
    status = STATUS_INVALID;
  }
  return status;
}

static void find_load(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_BUILTIN && node->builtin->form == BUILTIN_LOAD;
  node_visit_children(node, find_load, found);
}

/* Runs the first point once if the script loads tables: a bad one is bad input, and not a failure of every run. */
static enum exit_status read_tables(struct study *study) {
  struct invocation *invocation = study->task->invocation;
  bool loads = false;
  find_load(&loads, study->loaded.script->code);
  study->fingerprint = hash_text(HASH_START, study->loaded.source->text);
  if (!loads) {
    return STATUS_OK;
  }
  struct player *player = player_create(study);
  struct diagnostics found = {.arena = invocation->arena};
  struct play play = {.digits = NEW_ARRAY(&player->arena, uint64_t, study->space.digit_count), .diagnostics = &found};
  struct dice dice = {0};
  for (int probe = 0; player_play(player, &play) == PLAY_REFUSED && probe < SAMPLED_PROBES; probe++) {
    space_random_point(&study->space, &dice, (uint64_t *)play.digits);
    found = (struct diagnostics){.arena = invocation->arena};
  }
  enum exit_status status = player->met_bad_table ? STATUS_INVALID : STATUS_OK;
  if (player->met_bad_table) {
    print_diagnostics(&found);
  }
  study->fingerprint ^= runner_tables_hash(player->runner);
  player_destroy(player);
  return status;
}

enum exit_status study_open(struct task *task, const char *path, enum variation variation, struct study *study) {
  struct invocation *invocation = task->invocation;
  *study = (struct study){.task = task, .space = EMPTY_SPACE};
  if (!open_script(invocation, path, PURPOSE_PLAY, &study->loaded)) {
    return STATUS_INVALID;
  }
  const struct script *script = study->loaded.script;
  study->settings = read_settings(invocation, script);
  struct axis **named = study->settings ? read_named_axes(study) : NULL;
  const bool *wanted = named ? read_wanted_reports(study) : NULL;
  if (!wanted) {
    return STATUS_INVALID;
  }
  add_measures(invocation->arena, wanted, study);
  study->axes = NEW_ARRAY(invocation->arena, const struct axis *, script->params.count);
  enum exit_status status = STATUS_OK;
  for (size_t index = 0; index < script->params.count && status == STATUS_OK; index++) {
    bool is_free = variation == VARY_ALL || (variation == VARY_CHOICES && script->params.at[index]->is_choice);
    if (named[index] || (is_free && !study->settings[index].answer)) {
      status = add_axis(study, index, named[index]);
    }
  }
  return status == STATUS_OK ? read_tables(study) : status;
}

struct heading study_heading(const struct study *study) {
  const struct invocation *invocation = study->task->invocation;
  struct heading heading = {
      .game = study->loaded.game.fast->name, .script = study->loaded.source->path, .seed = study->task->options.seed};
  const struct flag *const kept[] = {&flag_spec, &flag_mod, &flag_max_steps, &flag_max_depth, &flag_max_memory};
  struct buffer replay = {0};
  buffer_add(&replay, "lolrun run");
  add_shell_word(&replay, heading.script);
  for (size_t index = 0; index < COUNT_OF(kept); index++) {
    EACH (struct given_flag, given, invocation->flags) {
      if (given->flag == kept[index]) {
        add_shell_word(&replay, given->flag->name);
        add_shell_word(&replay, given->text);
      }
    }
  }
  heading.replay = buffer_finish(&replay, invocation->arena);
  heading.set = typed_values(invocation->arena, study->loaded.script, study->settings);
  return heading;
}
