/* Runs go in rounds over all the points, so that Ctrl-C leaves each with some, and --until is tested at fixed counts.
   A job counts a range of runs by itself, and takes the lock only to add that to the point. */
#include "tools/lolrun/balance/sim/sweep.h"

#include "codegen/os/os.h"
#include "tools/lolrun/balance/work/player.h"

#include <math.h>

enum { FIRST_ROUND = 200, ROUND_GROWTH = 4, UNTIL_ROUND_SHARE = 4 };

/* An interval knows nothing of an outcome that has not come up, and one with a share of 3 / N stays unseen in N runs
   only one time in twenty. So where chance is in play, --until trusts no number's interval before the first of these
   counts, and one that has no width not before the second. */
enum { LEAST_RUNS_WITH_CHANCE = 1000, LEAST_RUNS_WITHOUT_SPREAD = 30 * 1000 };

struct sweep_job {
  struct player *player;
  struct point point;
  uint64_t *digits;
};

struct sweep {
  const struct sweep_plan *plan;
  struct sim_result *result;
  struct sweep_job **jobs;
  VECTOR(size_t) open;        /* the points that need more runs */
  uint64_t first_run, length; /* of this round */
  struct os_lock *lock;       /* on the result, and the arena that it grows in */
};

/* Each job makes its own state, so that what it writes on every run is not next to another's. */
static struct sweep_job *job_of(struct sweep *sweep, size_t number) {
  if (!sweep->jobs[number]) {
    const struct study *study = sweep->plan->study;
    struct player *player = player_create(study);
    struct sweep_job *job = NEW(&player->arena, struct sweep_job);
    job->player = player;
    job->digits = NEW_ARRAY(&player->arena, uint64_t, study->space.digit_count);
    point_prepare(&player->arena, sweep->result, &job->point);
    sweep->jobs[number] = job;
  }
  return sweep->jobs[number];
}

static bool play_side(struct sweep_job *job, const struct play *play, struct side *side) {
  struct player *player = job->player;
  enum play_result result = player_play(player, play);
  job->point.used_chance |= player->used_chance;
  side->runs++;
  if (result != PLAY_DONE) {
    char message[LOL_MESSAGE_SIZE] = "";
    if (side_would_keep(side, play->run)) {
      player_message(player, message);
    }
    side_add_failure(&player->arena, side, play->run, message);
    return false;
  }
  player_count(player, side->tallies, play->run);
  return true;
}

static void play_run(const struct study *study, struct sweep_job *job, const struct named_value *values, uint64_t run) {
  struct player *player = job->player;
  struct play play = {.digits = job->digits, .values = values, .run = run};
  bool has_base = play_side(job, &play, &job->point.sides[0]);
  const struct reading *base = player->readings;
  for (play.arm = 1; play.arm < study->arms.count; play.arm++) {
    struct side *side = &job->point.sides[play.arm];
    bool paired = play_side(job, &play, side) && has_base;
    for (size_t measure = 0; paired && measure < study->reports.measures.count; measure++) {
      if (base[measure].given && player->readings[measure].given) {
        contrast_add(&player->arena, &side->contrasts[measure], &base[measure], &player->readings[measure]);
      }
    }
  }
}

static uint64_t play_range(void *context, size_t job_number, uint64_t first, uint64_t end) {
  struct sweep *sweep = context;
  const struct study *study = sweep->plan->study;
  const struct shard *shard = &study->task->shard;
  struct sweep_job *job = job_of(sweep, job_number);
  for (uint64_t position = first; position < end && !pool_interrupted();) {
    uint64_t task = shard_task(shard, position);
    uint64_t place = task / sweep->length;
    size_t point = sweep->open.at[place];
    space_point(&study->space, sweep->plan->numbers.at[point], job->digits);
    do {
      play_run(study, job, sweep->result->points.at[point].params.all.at, sweep->first_run + task % sweep->length);
      task = shard_task(shard, ++position);
    } while (position < end && task / sweep->length == place && !pool_interrupted());
    os_lock(sweep->lock);
    point_merge(study->task->invocation->arena, sweep->result, &sweep->result->points.at[point], &job->point);
    os_unlock(sweep->lock);
    point_clear(sweep->result, &job->point);
  }
  return end - first;
}

/* `scale` is what a relative error is a share of. A report that no run gave has no interval to wait for. */
static bool is_tight(const struct sim_result *result, struct estimate estimate, uint64_t count, lol_number scale) {
  double error = (double)result->until_error;
  error *= result->until_is_relative ? fabs((double)scale) / LOL_ONE : 1;
  return count == 0 || (estimate.bounded && estimate_margin(estimate) <= error);
}

static bool is_trusted(const struct point *point, const struct measure *measure, struct estimate estimate,
                       uint64_t count) {
  uint64_t least = estimate.low == estimate.high ? LEAST_RUNS_WITHOUT_SPREAD : LEAST_RUNS_WITH_CHANCE;
  return !point->used_chance || measure->labels.count > 0 || count == 0 || point->sides[0].runs >= least;
}

static bool is_part_tight(const struct sim_result *result, const struct point *point, size_t index, size_t part) {
  const struct measure *measure = &result->measures.at[index];
  lol_number base = measure->labels.count ? LOL_ONE : tally_estimate(&point->sides[0].tallies[index], part).value;
  bool tight = true;
  for (const struct side *side = point->sides; side < point->sides + sim_sides(result); side++) {
    struct estimate estimate = tally_estimate(&side->tallies[index], part);
    uint64_t count = side->tallies[index].count;
    tight &= is_tight(result, estimate, count, measure->labels.count ? LOL_ONE : estimate.value) &&
             is_trusted(point, measure, estimate, count);
    if (side->contrasts) {
      estimate = contrast_estimate(&side->contrasts[index], part);
      count = side->contrasts[index].pairs;
      tight &= is_tight(result, estimate, count, base) && is_trusted(point, measure, estimate, count);
    }
  }
  return tight;
}

static bool is_point_tight(const struct sim_result *result, const struct point *point) {
  bool tight = true;
  for (size_t index = 0; index < result->measures.count; index++) {
    for (size_t part = 0; part < measure_parts(&result->measures.at[index]); part++) {
      tight &= is_part_tight(result, point, index, part);
    }
  }
  return tight;
}

static void close_tight_points(struct sweep *sweep) {
  struct arena scratch = {0};
  const struct sim_result *labelled = sim_with_labels(&scratch, sweep->result);
  size_t kept = 0;
  for (size_t index = 0; index < sweep->open.count; index++) {
    if (!is_point_tight(labelled, &labelled->points.at[sweep->open.at[index]])) {
      sweep->open.at[kept++] = sweep->open.at[index];
    }
  }
  sweep->open.count = kept;
  arena_free(&scratch);
}

static void play_rounds(struct sweep *sweep) {
  const struct task *task = sweep->plan->study->task;
  uint64_t runs = sweep->plan->runs;
  bool until = sweep->result->until != NULL;
  pool_begin(task->pool, "sim", shard_share(&task->shard, sweep->open.count * runs));
  while (sweep->first_run < runs && sweep->open.count > 0 && !pool_interrupted()) {
    uint64_t length = until ? sweep->first_run / UNTIL_ROUND_SHARE : sweep->first_run * ROUND_GROWTH;
    length = length < FIRST_ROUND ? FIRST_ROUND : length;
    sweep->length = length < runs - sweep->first_run ? length : runs - sweep->first_run;
    uint64_t count = shard_share(&task->shard, sweep->open.count * sweep->length);
    if (until) {
      pool_begin(task->pool, "next round", count);
    }
    pool_run(task->pool, count, play_range, sweep);
    sweep->first_run += sweep->length;
    if (until && !pool_interrupted()) {
      close_tight_points(sweep);
    }
  }
}

void sweep_play(const struct sweep_plan *plan, struct sim_result *result) {
  const struct task *task = plan->study->task;
  struct arena *arena = task->invocation->arena;
  struct sweep sweep = {.plan = plan, .result = result, .jobs = NEW_ARRAY(arena, struct sweep_job *, task->jobs)};
  for (size_t point = 0; point < result->points.count; point++) {
    PUSH(arena, sweep.open, point);
  }
  sweep.lock = os_lock_create();
  play_rounds(&sweep);
  os_lock_destroy(sweep.lock);
  result->until_reached = sweep.open.count == 0;
  result->interrupted = pool_interrupted();
  for (size_t point = 0; point < result->points.count; point++) {
    result->used_chance |= result->points.at[point].used_chance;
  }
  for (size_t number = 0; number < task->jobs; number++) {
    if (sweep.jobs[number]) {
      player_destroy(sweep.jobs[number]->player);
    }
  }
}
