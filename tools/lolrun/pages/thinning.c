/* Thins a reel in two passes: one decides which events stay, and the other copies them to a new reel. */
#include "tools/lolrun/pages/thinning.h"

/* With fewer events a series than this, a wider stride saves too little, and subjects are left out instead. */
enum { SHORT_SERIES = 4 };

struct progress {
  size_t count, latest; /* how many of its events were seen, and the place of the last */
  uint64_t window;
};

struct usage {
  size_t size, events, series;
};

struct sieve {
  struct progress *series;
  struct usage *shapes;
  bool *dropped;
  size_t place;
  struct reel kept;
};

/* The same subjects are kept in every shape, so a piece that stays keeps its blows. FNV-1a, then spread upwards. */
static bool is_sampled(const struct reel_event *event) {
  uint32_t hash = 2166136261U;
  for (const char *at = event->subject; *at; at++) {
    hash = (hash ^ (unsigned char)*at) * 16777619U;
  }
  hash = (hash ^ hash >> 16) * 2654435761U;
  return hash < event->shape->share;
}

static void decide(void *context, const struct reel_event *event, size_t series) {
  struct sieve *sieve = context;
  struct progress *progress = &sieve->series[series];
  uint64_t window = event->beat / event->shape->stride;
  if (progress->count > 1 && progress->window == window) {
    sieve->dropped[progress->latest] = true;
  }
  sieve->dropped[sieve->place] = !is_sampled(event);
  *progress = (struct progress){.count = progress->count + 1, .latest = sieve->place, .window = window};
  sieve->place++;
}

static void copy(void *context, const struct reel_event *event, size_t series) {
  (void)series;
  struct sieve *sieve = context;
  struct reel *kept = &sieve->kept;
  if (sieve->dropped[sieve->place++]) {
    return;
  }
  size_t size_before = kept->size;
  size_t series_before = kept->series.count;
  reel_add(kept, event);
  struct usage *usage = &sieve->shapes[event->shape->index];
  usage->size += kept->size - size_before;
  usage->series += kept->series.count - series_before;
  usage->events++;
}

/* Gives what each shape takes afterwards. */
static struct usage *sift(struct arena *arena, struct reel *reel, size_t shape_count) {
  struct sieve sieve = {.series = NEW_ARRAY(arena, struct progress, reel->series.count),
                        .shapes = NEW_ARRAY(arena, struct usage, shape_count),
                        .dropped = NEW_ARRAY(arena, bool, reel->count)};
  reel_play(reel, decide, &sieve);
  sieve.place = 0;
  reel_play(reel, copy, &sieve);
  reel_free(reel);
  *reel = sieve.kept;
  return sieve.shapes;
}

static void coarsen(struct reel_shape *const *shapes, const struct usage *usages, size_t count) {
  size_t largest = 0;
  for (size_t index = 0; index < count; index++) {
    largest = usages[index].size > largest ? usages[index].size : largest;
  }
  for (size_t index = 0; index < count; index++) {
    const struct usage *usage = &usages[index];
    struct reel_shape *shape = shapes[index];
    if (usage->size <= largest / 2) {
      continue;
    }
    if (usage->events < usage->series * SHORT_SERIES) {
      shape->share /= 2;
    } else {
      shape->stride *= 2;
    }
  }
}

void reel_thin(struct reel *reel, struct reel_shape *const *shapes, size_t shape_count, size_t size) {
  bool fits = false;
  while (!fits) {
    struct arena arena = {0};
    const struct usage *usages = sift(&arena, reel, shape_count);
    fits = reel->size <= size;
    if (!fits) {
      coarsen(shapes, usages, shape_count);
    }
    arena_free(&arena);
  }
}
