/* Answers a script's params from a point, and reads its reports. */
#include "tools/lolrun/balance/work/player.h"

#include "lol_engine.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/variants.h"
#include "tools/lolrun/balance/work/vary.h"
#include "tools/lolrun/engines/engines.h"
#include "tools/lolrun/json.h"

/* Where one arm is played. */
struct seat {
  struct reading *readings;
  struct variant *variant;
  lol_world *world; /* this and the runners are NULL until they are needed */
  struct runner *runner;
  struct runner **asides;

  /* In another game a position in a domain may stand for another value, so the values go by their texts. */
  const struct named_value *values;
  const struct answer **answers; /* by param */
  struct arena answer_arena;
};

struct player *player_create(const struct study *study) {
  struct arena arena = {0};
  struct player *player = NEW(&arena, struct player);
  player->study = study;
  player->seats = NEW_ARRAY(&arena, struct seat, study->arms.count);
  for (size_t arm = 0; arm < study->arms.count; arm++) {
    player->seats[arm].readings = NEW_ARRAY(&arena, struct reading, study->reports.measures.count);
    player->seats[arm].asides = NEW_ARRAY(&arena, struct runner *, study->asides.count);
  }
  player->arena = arena;
  return player;
}

static void leave_seat(const struct study *study, struct seat *seat) {
  for (size_t index = 0; index < study->asides.count; index++) {
    runner_destroy(seat->asides[index]);
    seat->asides[index] = NULL;
  }
  runner_destroy(seat->runner);
  lol_world_destroy(seat->world);
  arena_free(&seat->answer_arena);
  if (seat->variant) {
    variant_release(study->variants, seat->variant);
  }
  *seat = (struct seat){.readings = seat->readings, .asides = seat->asides};
}

void player_destroy(struct player *player) {
  if (player) {
    struct arena arena = player->arena;
    for (size_t arm = 0; arm < player->study->arms.count; arm++) {
      leave_seat(player->study, &player->seats[arm]);
    }
    arena_free(&arena);
  }
}

static void read_values(const struct study *study, struct seat *seat, const struct named_value *values) {
  arena_free(&seat->answer_arena);
  seat->answer_arena = (struct arena){0};
  seat->values = values;
  seat->answers = NEW_ARRAY(&seat->answer_arena, const struct answer *, study->loaded.script->params.count);
  EACH (const struct axis, axis, study->space.axes) {
    if (axis->kind == AXIS_DOMAIN && !value_is_unreached(values[axis_index])) {
      seat->answers[axis->param_index] = variant_answer(study->variants, seat->variant, &seat->answer_arena,
                                                        axis->param_index, values[axis_index].typed);
    }
  }
}

/* False if the play's game has errors. */
static bool take_seat(struct player *player, const struct play *play) {
  const struct study *study = player->study;
  struct seat *seat = &player->seats[play->arm];
  if (!seat->variant || !variant_fits(study->variants, seat->variant, play->digits)) {
    leave_seat(study, seat);
    seat->variant = variant_acquire(study->variants, play->arm, play->digits);
  }
  player->seat = seat;
  player->variant = seat->variant;
  player->readings = seat->readings;
  player->lacking = NULL;
  if (seat->variant->diagnostics.error_count > 0) {
    player->used_chance = player->passed_limit = player->met_bad_table = false;
    return false;
  }
  if (play->values && play->values != seat->values && study->arms.at[play->arm]->changes_game) {
    read_values(study, seat, play->values);
  }
  return true;
}

/* A list that is shorter than its axis takes the last digits, and exists only where the others are 0. */
static bool offer_positions(struct player *player, const struct axis *axis, const uint64_t *digits,
                            struct question *question) {
  player->missed_values |= question->domain.count > axis->radix || question->length > axis->length;
  if (question->length > axis->length) {
    return false;
  }
  uint32_t unused = axis->length - question->length;
  bool is_different = question->param->is_different; /* then the unused digits count up from 0, and the rest go on */
  player->missed_values |= is_different && question->domain.count + unused > axis->radix;
  player->positions.count = 0;
  for (uint32_t part = 0; part < axis->length; part++) {
    uint64_t position = digits[part] - (is_different ? (part < unused ? part : unused) : 0);
    if (position >= (part < unused ? 1 : question->domain.count)) {
      return false;
    }
    PUSH(&player->arena, player->positions, position);
  }
  question_offer_positions(question, player->positions.at ? player->positions.at + unused : NULL);
  return true;
}

static void offer_point(struct player *player, const struct axis *axis, struct question *question) {
  const uint64_t *digits = player->play->digits + axis->first_digit;
  const struct seat *seat = player->seat;
  if (axis->kind == AXIS_DOMAIN && seat->values && !value_is_unreached(seat->values[axis->position])) {
    if (seat->answers[question->index]) {
      question_offer(question, seat->answers[question->index]);
    } else {
      player->lacking = question->param;
    }
  } else if (axis->kind == AXIS_STEPS) {
    question_offer_values(question, &(lol_cell){.number = axis->low + (lol_number)digits[0] * axis->step});
  } else if (axis->kind == AXIS_ANSWERS) {
    question_offer(question, seat->variant->axis_answers[question->index][digits[0]]);
  } else if (!offer_positions(player, axis, digits, question)) {
    player->lacking = question->param;
  }
}

static bool answer_param(void *context, struct question *question) {
  struct player *player = context;
  const struct play *play = player->play;
  const struct axis *axis = player->study->axes[question->index];
  const struct answer *answer = player->variant->answers[question->index];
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
  reports_read(&player->arena, &player->study->reports, index, world, report, player->readings);
  if (player->play->on_report) {
    player->play->on_report(player->play->context, world, report);
  }
}

static lol_world *world_of(struct player *player) {
  struct seat *seat = player->seat;
  seat->world = seat->world ? seat->world : task_create_world(player->study->task, fastest_game(&seat->variant->game));
  return seat->world;
}

static enum outcome run_script(struct player *player, struct runner *runner, const struct script_hooks *hooks) {
  lol_world *world = world_of(player);
  lol_scope scope;
  lol_scope_open(world, &scope);
  enum outcome outcome = runner_run(runner, world, hooks, player->play ? player->play->diagnostics : NULL);
  player->met_bad_table = outcome == OUTCOME_INVALID;
  player->used_chance = world->random != scope.random;
  player->passed_limit = outcome == OUTCOME_ERROR && world->status == LOL_ERROR_LIMIT;
  lol_scope_undo(world, &scope);
  lol_sweep(world, 0);

  /* A world keeps the memory that it has taken, which after such a run could make the next one fail. A new world is
     also how the runs move to machine code. */
  if (player->passed_limit || world->game != fastest_game(&player->seat->variant->game)) {
    lol_world_destroy(world);
    player->seat->world = NULL;
  }
  return outcome;
}

const char *player_run_aside(struct player *player, size_t index, const struct script_hooks *hooks) {
  struct seat *seat = player->seat;
  if (!seat->asides[index]) {
    const struct script *script = variant_aside(player->study->variants, seat->variant, index);
    if (!script) {
      return "it does not suit the game with these numbers";
    }
    seat->asides[index] = runner_create(script);
  }
  return run_script(player, seat->asides[index], hooks) == OUTCOME_OK ? NULL : runner_message(seat->asides[index]);
}

uint64_t player_tables_hash(const struct player *player) {
  return player->seat->runner ? runner_tables_hash(player->seat->runner) : 0;
}

enum play_result player_play(struct player *player, const struct play *play) {
  if (!take_seat(player, play)) {
    return PLAY_FAILED;
  }
  struct seat *seat = player->seat;
  seat->runner = seat->runner ? seat->runner : runner_create(seat->variant->script);
  player->play = play;
  for (size_t measure = 0; measure < player->study->reports.measures.count; measure++) {
    player->readings[measure].given = false;
  }
  lol_seed(world_of(player), seed_of_run(player->study->task->options.seed, play->run));
  enum outcome outcome = run_script(player, seat->runner, &(struct script_hooks){answer_param, read_report, player});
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
  for (size_t measure = 0; measure < player->study->reports.measures.count; measure++) {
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

static struct named_value describe_number(struct arena *arena, const struct axis *axis, uint64_t digit) {
  const char *formula = axis_formula(arena, axis, digit);
  lol_number number = 0;
  if (read_plain_number(arena, formula, &number)) {
    formula = number_text(arena, number);
    return (struct named_value){axis->name, formula, formula, formula};
  }
  struct named_values typed = {0};
  add_typed_value(arena, &typed, axis->name, formula);
  return typed.all.at[0];
}

enum play_result player_describe(struct player *player, struct play play, struct arena *arena,
                                 struct named_values *values) {
  const struct study *study = player->study;
  struct description description = {.study = study, .arena = arena};
  play.on_param = describe_param;
  play.context = &description;
  for (size_t index = 0; index < study->number_count; index++) {
    struct named_value value = describe_number(arena, study->space.axes.at[index], play.digits[index]);
    PUSH(arena, description.values.all, value);
  }
  enum play_result result = take_seat(player, &play) ? PLAY_STOPPED : PLAY_FAILED;
  result = study->loaded.script->params.count ? player_play(player, &play) : result;
  while (description.values.all.count < study->space.axes.count) {
    const char *unreached = study->space.axes.at[description.values.all.count]->name;
    PUSH(arena, description.values.all, unreached_value(unreached));
  }
  *values = description.values;
  return result;
}

static struct place fault_place(const struct player *player) {
  const struct diagnostic *error = variant_error(player->variant);
  if (error) {
    return error->place;
  }
  return player->lacking ? player->lacking->place : runner_place(player->seat->runner);
}

static const char *fault_text(const struct player *player) {
  const struct diagnostic *error = variant_error(player->variant);
  if (error) {
    return error->message;
  }
  return player->lacking ? "this param has no value left to take" : runner_message(player->seat->runner);
}

void player_report(const struct player *player, struct diagnostics *diagnostics) {
  if (!variant_error(player->variant)) {
    report_error(diagnostics, fault_place(player), "%s", fault_text(player));
  }

  /* The places in a variant's errors last only as long as it does. */
  struct diagnostics errors = {.arena = diagnostics->arena};
  EACH (struct diagnostic, diagnostic, player->variant->diagnostics.all) {
    if (diagnostic->is_error) {
      PUSH(errors.arena, errors.all, diagnostic);
      diagnostics->error_count++;
    }
  }
  print_diagnostics(&errors);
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
