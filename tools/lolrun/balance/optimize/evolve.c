/* The search of a space that is too large to try.

   The budget is split among islands, which share nothing, so that shards can take them. On an island the best points
   so far breed a batch of new ones, which all jobs judge. When that stalls it tries every single move from the best,
   and when that gains nothing it starts afresh. The last of its budget goes on climbing from the best of all. */
#include "tools/lolrun/balance/optimize/search.h"

#include <math.h>
#include <string.h>

enum {
  BATCH = 64,
  PARENTS = 16,
  PATIENCE = 6,         /* batches with no gain, before it tries single moves */
  CLIMBING_SHARE = 8,   /* the last eighth of a budget */
  ATTEMPTS = 8 * BATCH, /* to fill a batch with points that are new */
  ISLAND_SCALE = 2000,  /* N islands have N times this many points each */
  MOST_REMEMBERED = 1 << 22
};

struct island {
  struct search *search;
  const struct space *space;
  struct arena arena;
  struct dice dice;
  uint64_t runs_left;
  bool uses_chance;
  struct ranking parents, best_children;
  struct moves moves;

  uint64_t *seen; /* an open hash table of the hashes of points; a place whose probes are all taken is overwritten */
  size_t seen_mask;

  struct candidate batch[BATCH];
  size_t batch_count;
};

static uint64_t cost_of_point(const struct island *island) {
  return island->uses_chance ? island->search->goal->runs : 1;
}

static bool batch_has_room(const struct island *island) {
  return island->batch_count < BATCH && island->batch_count < island->runs_left / cost_of_point(island);
}

static uint64_t *next_digits(struct island *island) {
  return island->batch[island->batch_count].digits.at;
}

/* Takes what is in next_digits into the batch, unless it was tried before. */
static void offer(struct island *island) {
  enum { PROBES = 16 };
  uint64_t hash = 0;
  for (size_t digit = 0; digit < island->space->digit_count; digit++) {
    hash = dice_create(hash, next_digits(island)[digit]).state;
  }
  size_t place = hash & island->seen_mask;
  for (int probe = 0; probe < PROBES && island->seen[place] != 0; probe++) {
    if (island->seen[place] == hash) {
      return;
    }
    place = (place + 1) & island->seen_mask;
  }
  island->seen[place] = hash;
  island->batch_count++;
}

static uint64_t judge_range(void *context, size_t job, uint64_t first, uint64_t end) {
  struct island *island = context;
  uint64_t runs = 0;
  for (struct candidate *candidate = island->batch + first; candidate < island->batch + end; candidate++) {
    *candidate = search_try(island->search, job, candidate->digits.at);
    candidate->message = NULL;
    runs += candidate->runs;
  }
  return runs;
}

/* Judges and empties the batch. Gives whether a point beat the best parent, other than by breaking a tie. */
static bool judge_batch(struct island *island) {
  pool_run(island->search->goal->study->task->pool, island->batch_count, judge_range, island);
  struct candidate best = {.verdict = VERDICT_UNFINISHED};
  best = island->parents.all.count ? island->parents.all.at[0] : best;
  bool gained = false;
  for (const struct candidate *child = island->batch; child < island->batch + island->batch_count; child++) {
    island->runs_left -= child->runs < island->runs_left ? child->runs : island->runs_left;
    island->uses_chance |= child->used_chance;
    gained |= child->verdict < best.verdict ||
              (child->verdict == best.verdict && (child->merit > best.merit || child->distance < best.distance));
    if (child->verdict < VERDICT_REFUSED) {
      ranking_add(&island->arena, &island->parents, child);
      ranking_add(&island->arena, &island->best_children, child);
    }
  }
  island->batch_count = 0;
  ranking_sort(&island->parents);
  ranking_sort(&island->best_children);
  return gained;
}

/* Along an ordered axis, short and long steps are equally likely on a scale of doublings. */
static void mutate(struct island *island, uint64_t *digits) {
  struct dice *dice = &island->dice;
  size_t digit = dice_below(dice, island->space->digit_count);
  const struct axis *const *place = (const struct axis *const *)island->space->axes.at;
  while (digit >= (*place)->first_digit + (*place)->length) {
    place++;
  }
  uint64_t radix = (*place)->radix;
  if (!(*place)->ordered || dice_below(dice, 4) == 0) {
    digits[digit] = dice_below(dice, radix);
    return;
  }
  uint64_t step = 1 + dice_below(dice, UINT64_C(1) << dice_below(dice, (uint64_t)ilogb((double)radix) + 1));
  if (dice_below(dice, 2) == 0) {
    digits[digit] = step < digits[digit] ? digits[digit] - step : 0;
  } else {
    digits[digit] = step < radix - digits[digit] ? digits[digit] + step : radix - 1;
  }
}

/* The better of two that are drawn. */
static const uint64_t *draw_parent(struct island *island) {
  uint64_t first = dice_below(&island->dice, island->parents.all.count);
  uint64_t second = dice_below(&island->dice, island->parents.all.count);
  return island->parents.all.at[first < second ? first : second].digits.at;
}

static void breed(struct island *island, uint64_t *child) {
  const uint64_t *mother = draw_parent(island);
  const uint64_t *father = dice_below(&island->dice, 2) ? draw_parent(island) : mother;
  for (size_t digit = 0; digit < island->space->digit_count; digit++) {
    child[digit] = (dice_below(&island->dice, 2) ? mother : father)[digit];
  }
  for (bool more = island->space->digit_count > 0; more; more = dice_below(&island->dice, 2) == 0) {
    mutate(island, child);
  }
  space_normalize(island->space, child);
}

static void fill_batch(struct island *island) {
  for (int attempt = 0; attempt < ATTEMPTS && batch_has_room(island); attempt++) {
    if (island->parents.all.count == 0) {
      space_random_point(island->space, &island->dice, next_digits(island));
    } else {
      breed(island, next_digits(island));
    }
    offer(island);
  }
}

/* Tries the single moves from the best parent, until a batch of them gains. Gives whether one did. */
static bool climb(struct island *island) {
  if (island->parents.all.count == 0) {
    return false;
  }
  uint64_t *origin = search_judge(island->search, 0)->digits;
  memcpy(origin, island->parents.all.at[0].digits.at, island->space->digit_count * sizeof(*origin));
  space_moves(&island->arena, island->space, origin, &island->moves);
  for (size_t move = 0; move < island->moves.all.count && batch_has_room(island) && !pool_interrupted();) {
    for (; move < island->moves.all.count && batch_has_room(island); move++) {
      space_apply(island->space, origin, island->moves.all.at[move], next_digits(island));
      offer(island);
    }
    if (judge_batch(island)) {
      return true;
    }
  }
  return false;
}

/* Goes on until only `reserve` runs are left, or it can find no new point. */
static void evolve(struct island *island, uint64_t reserve) {
  int stalled = 0;
  while (island->runs_left > reserve && batch_has_room(island) && !pool_interrupted()) {
    fill_batch(island);
    if (island->batch_count == 0 && island->parents.all.count == 0) {
      return;
    }
    stalled = judge_batch(island) ? 0 : stalled + 1;
    if (stalled == PATIENCE) {
      stalled = 0;
      if (!climb(island)) {
        ranking_clear(&island->parents);
      }
    }
  }
}

static void search_island(struct search *search, uint64_t number, uint64_t budget) {
  const struct study *study = search->goal->study;
  struct island island = {.search = search,
                          .space = &study->space,
                          .dice = dice_create(study->task->options.seed, number),
                          .runs_left = budget,
                          .uses_chance = search->expects_chance,
                          .parents.keep = PARENTS,
                          .best_children.keep = PARENTS};
  size_t places = BATCH;
  while (places < MOST_REMEMBERED && places < 2 * budget / cost_of_point(&island)) {
    places *= 2;
  }
  island.seen = NEW_ARRAY(&island.arena, uint64_t, places);
  island.seen_mask = places - 1;
  for (size_t index = 0; index < BATCH; index++) {
    island.batch[index].digits.at = NEW_ARRAY(&island.arena, uint64_t, study->space.digit_count);
  }

  /* The lowest of everything is often within a --where that random points all miss. */
  space_normalize(island.space, next_digits(&island));
  offer(&island);
  evolve(&island, budget / CLIMBING_SHARE);
  ranking_merge(&island.arena, &island.parents, &island.best_children);
  while (climb(&island)) {
  }
  evolve(&island, 0);
  arena_free(&island.arena);
}

void search_evolve(struct search *search) {
  const struct goal *goal = search->goal;
  const struct task *task = goal->study->task;
  uint64_t cost = search->expects_chance ? goal->runs : 1;
  uint64_t points = goal->budget < cost ? 1 : goal->budget / cost;
  uint64_t islands = points < ISLAND_SCALE ? 1 : (uint64_t)sqrt((double)points / ISLAND_SCALE);
  uint64_t budget = points / islands * cost;
  uint64_t share = shard_share(&task->shard, islands);
  pool_begin(task->pool, "searching", share * budget);
  for (uint64_t position = 0; position < share && !pool_interrupted(); position++) {
    search_island(search, shard_task(&task->shard, position), budget);
  }
}
