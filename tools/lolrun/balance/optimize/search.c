/* Chooses how to search, tries every point where it can, and adds up what the jobs found. */
#include "tools/lolrun/balance/optimize/search.h"

enum { CHANCE_PROBES = 8, MOST_PROBES = 1000 };

struct judge *search_judge(struct search *search, size_t job) {
  if (!search->jobs[job]) {
    struct judge *judge = judge_create(search->goal);
    search->jobs[job] = NEW(&judge->player->arena, struct search_job);
    *search->jobs[job] =
        (struct search_job){.judge = judge, .best.keep = search->best.keep, .failed.keep = search->failed.keep};
  }
  return search->jobs[job]->judge;
}

struct candidate search_try(struct search *search, size_t job_number, uint64_t *digits) {
  struct judge *judge = search_judge(search, job_number);
  struct search_job *job = search->jobs[job_number];
  struct candidate candidate = judge_point(judge, digits, 0, search->goal->runs);
  if (candidate.verdict >= VERDICT_REFUSED) {
    return candidate;
  }
  job->effort.tried++;
  job->effort.runs += candidate.runs;
  job->effort.used_chance |= candidate.used_chance;
  if (candidate.verdict == VERDICT_FEASIBLE) {
    job->effort.feasible++;
    ranking_add(&judge->player->arena, &job->best, &candidate);
  } else if (candidate.verdict == VERDICT_FAILED) {
    job->effort.failed++;
    ranking_add(&judge->player->arena, &job->failed, &candidate);
  }
  return candidate;
}

/* Whether a few points use chance, which tells what a point will cost. */
static bool probe_for_chance(const struct goal *goal) {
  const struct space *space = &goal->study->space;
  struct judge *judge = judge_create(goal);
  struct dice dice = {0};
  bool used_chance = false;
  uint64_t wanted = space->size < CHANCE_PROBES ? space->size : CHANCE_PROBES;
  for (int probes = 0; wanted > 0 && probes < MOST_PROBES && !used_chance && !judge->passed_limit; probes++) {
    space_random_point(space, &dice, judge->digits);
    struct candidate candidate = judge_point(judge, judge->digits, 0, 1);
    wanted -= candidate.verdict != VERDICT_REFUSED;
    used_chance = candidate.used_chance;
  }
  judge_destroy(judge);
  return used_chance;
}

static uint64_t try_range(void *context, size_t job, uint64_t first, uint64_t end) {
  struct search *search = context;
  const struct study *study = search->goal->study;
  uint64_t *digits = search_judge(search, job)->digits;
  for (uint64_t position = first; position < end && !pool_interrupted(); position++) {
    space_point(&study->space, shard_task(&study->task->shard, position), digits);
    search_try(search, job, digits);
  }
  return end - first;
}

static void add_up_jobs(struct search *search) {
  const struct task *task = search->goal->study->task;
  for (size_t number = 0; number < task->jobs; number++) {
    struct search_job *job = search->jobs[number];
    if (job) {
      job->effort.passed_limit = job->judge->passed_limit;
      job->effort.missed_values = job->judge->player->missed_values;
      effort_merge(&search->effort, &job->effort);
      ranking_merge(task->invocation->arena, &search->best, &job->best);
      ranking_merge(task->invocation->arena, &search->failed, &job->failed);
    }
  }
}

void search_run(const struct goal *goal, size_t keep, struct search *search) {
  const struct task *task = goal->study->task;
  uint64_t size = goal->study->space.size;
  *search = (struct search){.goal = goal,
                            .jobs = NEW_ARRAY(task->invocation->arena, struct search_job *, task->jobs),
                            .best.keep = keep,
                            .failed.keep = FAILED_BUILDS_KEPT};
  search->expects_chance = size > goal->exhaustive_limit / goal->runs && probe_for_chance(goal);
  search->effort.exhaustive = size == 1 || (size <= goal->exhaustive_limit && !search->expects_chance);
  if (search->effort.exhaustive) {
    uint64_t share = shard_share(&task->shard, size);
    pool_begin(task->pool, "trying all", share);
    pool_run(task->pool, share, try_range, search);
  } else {
    search_evolve(search);
  }
  add_up_jobs(search);
  search->effort.interrupted = pool_interrupted();
}

void search_destroy(struct search *search) {
  for (size_t number = 0; number < search->goal->study->task->jobs; number++) {
    judge_destroy(search->jobs[number] ? search->jobs[number]->judge : NULL);
  }
}
