/* Opens a study. Domains are known only to a run, so it runs the script as far as each param that varies. */
#include "tools/lolrun/balance/work/study.h"

#include "codegen/base/hash.h"
#include "codegen/check/builtins.h"
#include "tools/lolrun/balance/output/heading.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/player.h"
#include "tools/lolrun/balance/work/variants.h"
#include "tools/lolrun/balance/work/vary.h"
#include "tools/lolrun/files.h"

/* A domain that reads other variables is looked at from every earlier point, or where they are too many from some. */
enum { MOST_PROBES = 100 * 1000, SAMPLED_PROBES = 4096 };

static void find_local(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_LOCAL;
  node_visit_children(node, find_local, found);
}

static void find_use_of_spec(void *found, struct node *node) {
  enum node_kind kind = node->kind;
  *(bool *)found |= kind != NODE_LITERAL && kind != NODE_RANGE && kind != NODE_LIST && kind != NODE_NEGATE &&
                    kind != NODE_CONSTRUCT && kind != NODE_ARGUMENT && kind != NODE_CHOOSE;
  node_visit_children(node, find_use_of_spec, found);
}

static bool domain_may_change(const struct study *study, const struct script_param *param) {
  bool found = param->has_members && param->length == 0;
  if (param->node->right) {
    if (study->number_count > 0) {
      find_use_of_spec(&found, param->node->right);
    } else {
      find_local(&found, param->node->right);
    }
  }
  if (param->chooses_classes) {
    find_local(&found, param->node->left->right);
  }
  if (param->has_members && study->number_count > 0) {
    find_use_of_spec(&found, param->node->left);
  }
  return found;
}

struct probe {
  struct arena *arena;
  struct axis *axis;
  uint64_t spare; /* the most options that a `choose` leaves over */
  bool reached, has_fraction;
};

static void note_options(const struct probe *probe, const struct question *question) {
  struct axis *axis = probe->axis;
  bool stay = !probe->reached || (axis->options.count == question->domain.count &&
                                  (!question->param->is_different || axis->length == question->length));
  for (uint64_t position = 0; stay && position < question->domain.count; position++) {
    if (!probe->reached) {
      const char *label = option_label(probe->arena, question, position);
      PUSH(probe->arena, axis->options, label);
    } else if (question->param->chooses_classes) {
      stay = strcmp(axis->options.at[position], question_option(question, position)) == 0;
    }
  }
  axis->options.count = stay ? axis->options.count : 0;
}

static bool note_domain(void *context, const struct question *question) {
  struct probe *probe = context;
  struct axis *axis = probe->axis;
  if (question->index != axis->param_index) {
    return true;
  }
  if (question->param->is_choice) {
    note_options(probe, question);
  }
  probe->reached = true;
  axis->radix = question->domain.count > axis->radix ? question->domain.count : axis->radix;
  axis->length = question->length > axis->length ? question->length : axis->length;
  if (question->param->is_different) {
    uint64_t spare = question->domain.count > question->length ? question->domain.count - question->length : 0;
    probe->spare = spare > probe->spare ? spare : probe->spare;
    axis->radix = probe->spare + axis->length; /* a shorter choice leaves the lowest digits unused */
  }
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
  struct probe probe = {.arena = invocation->arena, .axis = axis};
  struct player *player = player_create(study);
  uint64_t *digits = NEW_ARRAY(&player->arena, uint64_t, space->digit_count);
  struct dice dice = {0};
  bool may_change = domain_may_change(study, axis->param);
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
  if (axis->param->chooses_classes && axis->param->node->left->right->kind != NODE_LITERAL && player->used_chance) {
    axis->options.count = 0;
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

bool study_varies(const struct study *study, const struct spec_number *number) {
  bool found = false;
  for (size_t index = 0; index < study->number_count; index++) {
    found |= strcmp(study->space.axes.at[index]->number->path, number->path) == 0;
  }
  return found;
}

/* Adds the numbers of the spec that --vary names to the space. Gives its other axes by param, or NULL after an error.
 */
static struct axis **read_named_axes(struct study *study) {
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
    if (axis->number ? study_varies(study, axis->number) || find_tuning(study->loaded.tunings, axis->number)
                     : named[axis->param_index] || study->settings[axis->param_index].answer) {
      report_problem(invocation, "--vary: '%s' has a --set or a --vary already", axis->name);
      return NULL;
    }
    if (axis->number) {
      space_add(invocation->arena, &study->space, axis);
      study->number_count++;
      study->task->order = hash_text(study->task->order, axis->name);
    } else {
      named[axis->param_index] = axis;
    }
  }
  return named;
}

/* `named` is NULL if --vary does not name the param. */
static enum exit_status add_axis(struct study *study, size_t param_index, struct axis *named) {
  struct invocation *invocation = study->task->invocation;
  const struct script_param *param = study->loaded.script->params.at[param_index];
  struct axis *axis = named ? named : NEW(invocation->arena, struct axis);
  axis->name = param->name;
  axis->param = param;
  axis->param_index = param_index;
  enum exit_status status = axis->kind == AXIS_DOMAIN ? measure_axis(study, axis) : STATUS_OK;
  if (status == STATUS_OK && axis->radix > 0) {
    space_add(invocation->arena, &study->space, axis);
    study->axes[param_index] = axis;
    variants_destroy(study->variants); /* they lack the answers of this axis */
    study->variants = variants_create(study);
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
  study->fingerprint ^= player_tables_hash(player);
  player_destroy(player);
  return status;
}

struct arm *study_add_arm(struct study *study) {
  struct arena *arena = study->task->invocation->arena;
  const struct loaded_script *loaded = &study->loaded;
  struct arm *arm = NEW(arena, struct arm);
  arm->files = &loaded->untuned;
  arm->texts = NEW_ARRAY(arena, const char *, loaded->script->params.count);
  for (size_t index = 0; index < loaded->script->params.count; index++) {
    arm->texts[index] = study->settings[index].text;
  }
  for (size_t index = 0; index < loaded->tunings.all.count; index++) {
    PUSH(arena, arm->tunings.all, loaded->tunings.all.at[index]);
  }
  PUSH(arena, study->arms, arm);
  return arm;
}

enum exit_status study_open(struct task *task, const char *path, enum variation variation, struct study *study) {
  struct invocation *invocation = task->invocation;
  *study = (struct study){.task = task, .space = EMPTY_SPACE};
  if (!read_script(invocation, path, &study->loaded)) {
    return STATUS_INVALID;
  }
  const struct script *script = study->loaded.script;
  study->settings = read_settings(invocation, script);
  struct axis **named = study->settings ? read_named_axes(study) : NULL;
  if (!named || !reports_open(invocation, script, &study->reports) ||
      (study->number_count == 0 && !start_game(invocation, PURPOSE_PLAY, &study->loaded.game))) {
    return STATUS_INVALID;
  }
  study_add_arm(study);
  study->variants = variants_create(study);
  study->axes = NEW_ARRAY(invocation->arena, const struct axis *, script->params.count);
  enum exit_status status = STATUS_OK;
  for (size_t index = 0; index < script->params.count && status == STATUS_OK; index++) {
    bool is_free = variation == VARY_ALL || (variation == VARY_CHOICES && script->params.at[index]->is_choice);
    if (named[index] || (is_free && !study->settings[index].answer)) {
      status = add_axis(study, index, named[index]);
    }
  }
  status = status == STATUS_OK ? read_tables(study) : status;
  return status == STATUS_OK && !check_outputs(invocation) ? STATUS_INVALID : status;
}

void study_close(struct study *study) {
  variants_destroy(study->variants);
  study->variants = NULL;
}

/* A path that starts with a dash would be read as a flag. */
static void add_path(struct arena *arena, struct buffer *command, const char *path) {
  add_shell_word(command, path[0] == '-' && path[1] ? arena_format(arena, "./%s", path) : path);
}

const char *study_replay(const struct study *study, struct game_choice game) {
  const struct invocation *invocation = study->task->invocation;
  const struct flag *const kept[] = {&flag_mod, game.more_mods, &flag_max_steps, &flag_max_depth, &flag_max_memory};
  struct buffer replay = {0};
  buffer_add(&replay, "lolrun run");
  add_path(invocation->arena, &replay, study->loaded.source->path);
  if (game.spec) {
    add_shell_word(&replay, flag_spec.name);
    add_path(invocation->arena, &replay, game.spec);
  }
  for (size_t index = 0; index < COUNT_OF(kept); index++) {
    EACH (struct given_flag, given, invocation->flags) {
      if (given->flag == kept[index]) {
        add_shell_word(&replay, given->flag == game.more_mods ? flag_mod.name : given->flag->name);
        add_path(invocation->arena, &replay, given->text);
      }
    }
  }
  return buffer_finish(&replay, invocation->arena);
}

struct heading study_heading(const struct study *study) {
  const struct invocation *invocation = study->task->invocation;
  const struct loaded_script *loaded = &study->loaded;
  struct heading heading = {.game = loaded->game.game->name,
                            .script = loaded->source->path,
                            .seed = study->task->options.seed,
                            .replay =
                                study_replay(study, (struct game_choice){.spec = flag_text(invocation, &flag_spec)})};
  for (size_t index = 0; index < loaded->tunings.all.count; index++) {
    struct tuning tuning = loaded->tunings.all.at[index];
    add_typed_value(invocation->arena, &heading.set, tuning.number->name, tuning.formula);
  }
  EACH (const struct script_param, param, loaded->script->params) {
    if (study->settings[param_index].answer) {
      add_typed_value(invocation->arena, &heading.set, param->name, study->settings[param_index].text);
    }
  }
  return heading;
}
