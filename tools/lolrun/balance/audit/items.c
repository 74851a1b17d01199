/* Plans the trials of each item: alone from many states, then beside other items. What one item gets depends only on
   the seed and its place in the game, so jobs and shards take whole items. */
#include "tools/lolrun/balance/audit/items.h"

#include "codegen/os/os.h"
#include "tools/lolrun/balance/audit/trial.h"
#include "tools/lolrun/engines/engines.h"

#include <string.h>

enum {
  STATES = 400, /* of an item alone, and a few more for each place where it can be worn */
  STATES_A_SEAT = 4,
  MOST_PAIRS = 50 * 1000, /* in all; a larger game has some of its pairs tried */
  LEAST_PARTNERS = 8,
  LEAST_PAIR_STATES = 4,
  MOST_PAIR_STATES = 64,
  TRIAL_STEPS = 10 * 1000 * 1000 /* unless --max-steps is given: an endless effect is met many times */
};

struct inspection {
  const struct task *task;
  struct catalog catalog;
  const struct loaded_game *game;
  struct audit_result *result;
  struct os_lock *lock; /* on the result, and the arena that it grows in */
};

/* The audit of one item. */
struct examination {
  struct workshop workshop;
  struct arena arena; /* of what is found */
  const char *game;
  const struct class *item;
  struct seats seats;
  struct item_report report;
  bool was_worn;
};

static bool is_known(const struct examination *examination, const struct clue *clue) {
  for (size_t index = 0; index < examination->report.findings.count; index++) {
    const struct finding *finding = &examination->report.findings.at[index];
    if (finding->kind == clue->kind && (!clue->member || strcmp(finding->member, clue->member->name) == 0)) {
      return true;
    }
  }
  return false;
}

/* Runs the trial again, and if it still shows the same fault, replaces the clue. */
static bool still_shows(struct workshop *workshop, const struct trial *trial, struct clue *clue) {
  struct evidence evidence = {0};
  if (clue->kind == FINDING_ORDER) {
    try_orders(workshop, trial, &evidence);
  } else {
    try_cycle(workshop, trial, &evidence);
  }
  for (size_t index = 0; index < evidence.clues.count; index++) {
    if (evidence.clues.at[index].kind == clue->kind && evidence.clues.at[index].member == clue->member) {
      *clue = evidence.clues.at[index];
      return true;
    }
  }
  return false;
}

/* Gives one of the trial's recipes no contents, its defaults and round numbers, wherever the fault still shows. */
static void simplify(struct workshop *workshop, struct trial *trial, struct recipe **place, struct clue *clue) {
  struct recipe *recipe = *place = recipe_copy(&workshop->arena, *place);
  size_t contents = recipe->contents.count;
  recipe->contents.count = 0;
  recipe->contents.count = contents > 0 && still_shows(workshop, trial, clue) ? 0 : contents;
  for (uint32_t index = 0; index < recipe->class->field_count; index++) {
    if (recipe->given[index] != recipe->class->required[index]) {
      recipe->given[index] = LOL_DEFAULTED;
      recipe->given[index] = still_shows(workshop, trial, clue) ? LOL_DEFAULTED : LOL_GIVEN;
    }
    if (recipe->given[index] == LOL_GIVEN && recipe->fields[index]->type->kind == LOL_NUMBER) {
      lol_number guessed = recipe->values[index].number;
      recipe->values[index].number = ROUND_NUMBER;
      recipe->values[index].number = still_shows(workshop, trial, clue) ? ROUND_NUMBER : guessed;
    }
  }
}

/* Leaves out what the fault does not need, so that its script is short. */
static void record(struct examination *examination, struct trial trial, struct clue clue) {
  struct workshop *workshop = &examination->workshop;
  struct trial alone = {trial.holder, trial.item, trial.container, NULL};
  if (trial.other && clue.kind != FINDING_ORDER && still_shows(workshop, &alone, &clue)) {
    trial = alone;
  }
  simplify(workshop, &trial, &trial.holder, &clue);
  simplify(workshop, &trial, &trial.item, &clue);
  struct finding finding = describe_clue(&examination->arena, examination->game, &trial, &clue);
  PUSH(&examination->arena, examination->report.findings, finding);
}

static bool invent_trial(struct workshop *workshop, struct seat seat, const struct class *item,
                         const struct class *other, struct trial *trial) {
  const struct class *classes[] = {seat.unit, item, seat.container, other};
  struct recipe **recipes[] = {&trial->holder, &trial->item, &trial->container, &trial->other};
  workshop->subjects[0] = seat.unit;
  workshop->subjects[1] = item;
  workshop->subjects[2] = other ? other : item;
  for (size_t index = 0; index < COUNT_OF(classes); index++) {
    *recipes[index] = classes[index] ? invent(workshop, classes[index]) : NULL;
    if (classes[index] && !*recipes[index]) {
      return false;
    }
  }
  return true;
}

/* One trial from a new state. Gives false if more of the same would each run up to a limit. */
static bool examine(struct examination *examination, struct seat seat, const struct class *other, bool in_orders) {
  struct workshop *workshop = &examination->workshop;
  struct evidence evidence = {0};
  struct trial trial;
  if (invent_trial(workshop, seat, examination->item, other, &trial)) {
    try_cycle(workshop, &trial, &evidence);
    if (in_orders) {
      try_orders(workshop, &trial, &evidence);
    }
  } else {
    evidence.refusal = workshop->world->message;
    evidence.passed_limit = workshop->world->status != LOL_ERROR_RULE;
  }
  examination->report.trials++;
  examination->was_worn |= evidence.was_worn;
  if (evidence.refusal && !examination->report.obstacle[0]) {
    examination->report.obstacle = arena_format(&examination->arena, "%s", evidence.refusal);
  }
  for (size_t index = 0; index < evidence.clues.count; index++) {
    if (!is_known(examination, &evidence.clues.at[index])) {
      record(examination, trial, evidence.clues.at[index]);
    }
  }
  arena_free(&workshop->arena);
  return !evidence.passed_limit && !pool_interrupted();
}

static bool examine_alone(struct examination *examination) {
  size_t seats = examination->seats.all.count;
  for (size_t state = 0; state < STATES + STATES_A_SEAT * seats; state++) {
    examination->workshop.plain = state < seats;
    if (!examine(examination, examination->seats.all.at[state % seats], NULL, false)) {
      return false;
    }
  }
  return true;
}

static void examine_beside(struct examination *examination, const struct class *other, size_t states, bool in_orders) {
  size_t seats = examination->seats.all.count;
  size_t start = dice_below(&examination->workshop.dice, seats);
  size_t done = 0;
  for (size_t step = 0; done < states && (done > 0 || step < seats); step++) {
    struct seat seat = examination->seats.all.at[(start + step) % seats];
    if (class_can_hold(seat.unit, other) || class_can_hold(seat.container, other)) {
      examination->workshop.plain = done++ == 0;
      done = examine(examination, seat, other, in_orders) ? done : states;
    }
  }
}

/* Where not all pairs are tried, an item still meets its own class and those that its rules name. */
static void examine_in_pairs(struct examination *examination, const struct catalog *catalog) {
  size_t items = catalog->items.count;
  size_t partners = MOST_PAIRS / items < LEAST_PARTNERS ? LEAST_PARTNERS : MOST_PAIRS / items;
  if (partners >= items) {
    size_t states = partners / items < LEAST_PAIR_STATES ? LEAST_PAIR_STATES : partners / items;
    EACH (const struct class, other, catalog->items) {
      examine_beside(examination, other, states < MOST_PAIR_STATES ? states : MOST_PAIR_STATES,
                     other->id >= examination->item->id);
    }
    return;
  }
  examine_beside(examination, examination->item, LEAST_PAIR_STATES, true);
  EACH (const struct class, other, catalog->mentions[examination->item->id].classes) {
    if (other->is_item && !other->is_abstract) {
      examine_beside(examination, other, LEAST_PAIR_STATES, true);
    }
  }
  for (size_t partner = 0; partner < partners; partner++) {
    examine_beside(examination, catalog->items.at[dice_below(&examination->workshop.dice, items)], LEAST_PAIR_STATES,
                   true);
  }
}

static void examine_item(struct inspection *inspection, lol_world *world, uint64_t number) {
  const struct catalog *catalog = &inspection->catalog;
  const struct class *item = catalog->items.at[number];
  struct examination examination = {
      .workshop = {.catalog = catalog, .world = world, .dice = dice_create(inspection->task->options.seed, number)},
      .game = inspection->game->game->name,
      .item = item,
      .report = {.number = number, .name = item->name, .obstacle = ""}};
  examination.seats = catalog_seats(&examination.arena, catalog, item);
  if (examination.seats.all.count == 0) {
    const char *where = item->slot ? arena_format(&examination.arena, " in a slot '%s'", item->slot) : "";
    examination.report.obstacle =
        arena_format(&examination.arena, "no unit can hold it%s, directly or in one container", where);
  } else if (examine_alone(&examination)) {
    examine_in_pairs(&examination, catalog);
  }
  examination.report.obstacle = examination.was_worn ? "" : examination.report.obstacle;
  os_lock(inspection->lock);
  audit_add_item(inspection->task->invocation->arena, inspection->result, &examination.report);
  os_unlock(inspection->lock);
  arena_free(&examination.arena);
}

static uint64_t examine_range(void *context, size_t job, uint64_t first, uint64_t end) {
  (void)job;
  struct inspection *inspection = context;
  const struct task *task = inspection->task;
  for (uint64_t position = first; position < end && !pool_interrupted(); position++) {
    lol_world *world = task_create_world(task, fastest_game(inspection->game));
    if (!flag_given(task->invocation, &flag_max_steps)) {
      world->options.max_steps = TRIAL_STEPS;
    }
    examine_item(inspection, world, shard_task(&task->shard, position));
    lol_world_destroy(world);
  }
  return end - first;
}

void audit_items(const struct task *task, const struct loaded_game *game, struct audit_result *result) {
  struct inspection inspection = {
      .task = task, .catalog = catalog_create(task->invocation->arena, game), .game = game, .result = result};
  uint64_t share = shard_share(&task->shard, inspection.catalog.items.count);
  inspection.lock = os_lock_create();
  pool_begin(task->pool, "trying items", share);
  pool_run(task->pool, share, examine_range, &inspection);
  os_lock_destroy(inspection.lock);
  result->all_pairs = inspection.catalog.items.count * inspection.catalog.items.count <= MOST_PAIRS;
}
