/* Answers a script's params from a point, and reads its reports. */
#include "tools/lolrun/balance/work/player.h"

#include "lol_engine.h"

struct player *player_create(const struct study *study) {
  struct arena arena = {0};
  struct player *player = NEW(&arena, struct player);
  player->study = study;
  player->world = task_create_world(study->task, study->loaded.game.fast);
  player->runner = runner_create(study->loaded.script);
  player->readings = NEW_ARRAY(&arena, struct reading, study->measures.count);
  player->arena = arena;
  return player;
}

void player_destroy(struct player *player) {
  if (player) {
    struct arena arena = player->arena;
    runner_destroy(player->runner);
    lol_world_destroy(player->world);
    arena_free(&arena);
  }
}

/* A list that is shorter than its axis takes the last digits, and exists only where the others are 0. */
static bool offer_positions(struct player *player, const struct axis *axis, const uint64_t *digits,
                            struct question *question) {
  player->missed_values |= question->domain.count > axis->radix || question->length > axis->length;
  if (question->length > axis->length) {
    return false;
  }
  uint32_t unused = axis->length - question->length;
  for (uint32_t part = 0; part < axis->length; part++) {
    if (digits[part] >= (part < unused ? 1 : question->domain.count)) {
      return false;
    }
  }
  question_offer_positions(question, digits + unused);
  return true;
}

static void offer_point(struct player *player, const struct axis *axis, struct question *question) {
  const uint64_t *digits = player->play->digits + axis->first_digit;
  if (axis->kind == AXIS_STEPS) {
    question_offer_values(question, &(lol_cell){.number = axis->low + (lol_number)digits[0] * axis->step});
  } else if (axis->kind == AXIS_ANSWERS) {
    question_offer(question, axis->answers.at[digits[0]]);
  } else if (!offer_positions(player, axis, digits, question)) {
    player->lacking = question->param;
  }
}

static bool answer_param(void *context, struct question *question) {
  struct player *player = context;
  const struct play *play = player->play;
  const struct axis *axis = player->study->axes[question->index];
  const struct answer *answer = play->overrides ? play->overrides[question->index].answer : NULL;
  answer = answer ? answer : player->study->settings[question->index].answer;
  if (answer) {
    question_offer(question, answer);
  } else if (axis) {
    offer_point(player, axis, question);
  } else {
    question_offer_default(question);
  }
  return !player->lacking && (!play->on_param || play->on_param(play->context, question));
}

static void read_report(void *context, lol_world *world, size_t index, const lol_datum *report) {
  struct player *player = context;
  size_t measure = player->study->measure_of_report[index];
  if (measure != NO_MEASURE && report->type->kind == LOL_TEXT) {
    player->readings[measure] =
        (struct reading){.given = true, .text = shorten_text(lol_characters(report->value.block))};
  } else if (measure != NO_MEASURE) {
    player->readings[measure] = (struct reading){.given = true, .value = report->value.number};
  }
  if (player->play->on_report) {
    player->play->on_report(player->play->context, world, report);
  }
}

enum outcome player_run_script(struct player *player, struct runner *runner, const struct script_hooks *hooks) {
  lol_world *world = player->world;
  lol_scope scope;
  lol_scope_open(world, &scope);
  enum outcome outcome = runner_run(runner, world, hooks, player->play ? player->play->diagnostics : NULL);
  player->met_bad_table = outcome == OUTCOME_INVALID;
  player->used_chance = world->random != scope.random;
  player->passed_limit = outcome == OUTCOME_ERROR && world->status == LOL_ERROR_LIMIT;
  lol_scope_undo(world, &scope);
  lol_sweep(world, 0);

  /* A world keeps the memory that it has taken, which after such a run could make the next one fail. */
  if (player->passed_limit) {
    lol_world_destroy(world);
    player->world = task_create_world(player->study->task, player->study->loaded.game.fast);
  }
  return outcome;
}

enum play_result player_play(struct player *player, const struct play *play) {
  player->play = play;
  player->lacking = NULL;
  memset(player->readings, 0, player->study->measures.count * sizeof(struct reading));
  lol_seed(player->world, seed_of_run(player->study->task->options.seed, play->run));
  enum outcome outcome =
      player_run_script(player, player->runner, &(struct script_hooks){answer_param, read_report, player});
  player->play = NULL;
  if (outcome == OUTCOME_REFUSED || player->lacking) {
    return PLAY_REFUSED;
  }
  if (outcome == OUTCOME_STOPPED) {
    return PLAY_STOPPED;
  }
  return outcome == OUTCOME_OK ? PLAY_DONE : PLAY_FAILED;
}

void player_count(struct player *player, struct tally *tallies, uint64_t run) {
  for (size_t measure = 0; measure < player->study->measures.count; measure++) {
    if (player->readings[measure].given) {
      tally_add(&player->arena, &tallies[measure], &player->readings[measure], run);
    }
  }
}

struct description {
  const struct study *study;
  struct arena *arena;
  struct named_values values;
};

static bool describe_param(void *context, const struct question *question) {
  struct description *description = context;
  if (question->answered && description->study->axes[question->index]) {
    struct named_value value = value_of_answer(description->arena, question);
    PUSH(description->arena, description->values.all, value);
  }
  return !question->answered || question->index + 1 < description->study->loaded.script->params.count;
}

enum play_result player_describe(struct player *player, struct play play, struct arena *arena,
                                 struct named_values *values) {
  const struct study *study = player->study;
  struct description description = {.study = study, .arena = arena};
  play.on_param = describe_param;
  play.context = &description;
  enum play_result result = study->loaded.script->params.count ? player_play(player, &play) : PLAY_STOPPED;
  while (description.values.all.count < study->space.axes.count) {
    const char *unreached = study->space.axes.at[description.values.all.count]->param->name;
    PUSH(arena, description.values.all, (struct named_value){unreached, "?", "?", "null"});
  }
  *values = description.values;
  return result;
}

static struct place fault_place(const struct player *player) {
  return player->lacking ? player->lacking->place : runner_place(player->runner);
}

static const char *fault_text(const struct player *player) {
  return player->lacking ? "this param has no value left to take" : runner_message(player->runner);
}

void player_report(const struct player *player, struct diagnostics *diagnostics) {
  report_error(diagnostics, fault_place(player), "%s", fault_text(player));
}

void player_message(const struct player *player, char *message) {
  struct place place = fault_place(player);
  if (place.source) {
    struct position position = place_position(place);
    snprintf(message, LOL_MESSAGE_SIZE, "%s:%u:%u: error: %s", place.source->path, (unsigned)position.line,
             (unsigned)position.column, fault_text(player));
  } else {
    snprintf(message, LOL_MESSAGE_SIZE, "error: %s", fault_text(player));
  }
}
