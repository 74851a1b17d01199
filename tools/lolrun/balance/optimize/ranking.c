/* A ranking gathers up to twice what it keeps, then sorts and drops the worse half. */
#include "tools/lolrun/balance/optimize/ranking.h"

#include <stdlib.h>
#include <string.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

lol_number turn_merit(bool maximize, lol_number value) {
  return maximize ? value : -1 - value;
}

lol_number merit_of(struct aim aim, lol_number objective) {
  if (!aim.target_text) {
    return turn_merit(aim.maximize, objective);
  }
  uint64_t gap =
      objective < aim.target ? (uint64_t)aim.target - (uint64_t)objective : (uint64_t)objective - (uint64_t)aim.target;
  return gap > INT64_MAX ? INT64_MIN : -(lol_number)gap;
}

int candidate_compare(const struct candidate *a, const struct candidate *b) {
  int order = ORDER(a->verdict, b->verdict);
  order = order ? order : ORDER(b->merit, a->merit);
  order = order ? order : ORDER(a->distance, b->distance);
  order = order ? order : ORDER(a->digits.count, b->digits.count);
  for (size_t index = 0; order == 0 && index < a->digits.count; index++) {
    order = ORDER(a->digits.at[index], b->digits.at[index]);
  }
  return order;
}

void candidate_transfer(struct wire *wire, struct candidate *candidate) {
  wire_number(wire, &candidate->merit);
  wire_bool(wire, &candidate->used_chance);
  WIRE_LENGTH(wire, candidate->digits);
  for (size_t index = 0; index < candidate->digits.count; index++) {
    wire_count(wire, &candidate->digits.at[index], UINT64_MAX);
  }
}

static int compare_for_sorting(const void *a, const void *b) {
  return candidate_compare(a, b);
}

void ranking_sort(struct ranking *ranking) {
  struct candidate *all = ranking->all.at;
  if (ranking->all.count > 1) {
    qsort(all, ranking->all.count, sizeof(*all), compare_for_sorting);
  }
  size_t kept = 0;
  for (size_t index = 0; index < ranking->all.count && kept < ranking->keep; index++) {
    if (kept == 0 || candidate_compare(&all[kept - 1], &all[index]) != 0) {
      struct candidate displaced = all[kept];
      all[kept++] = all[index];
      all[index] = displaced;
    }
  }
  ranking->all.count = kept;
  ranking->is_full = kept == ranking->keep;
}

void ranking_add(struct arena *arena, struct ranking *ranking, const struct candidate *candidate) {
  if (ranking->is_full && candidate_compare(candidate, &ranking->all.at[ranking->keep - 1]) >= 0) {
    return;
  }
  struct candidate copy = *candidate;
  bool has_room = ranking->all.count < ranking->made;
  copy.digits.at =
      has_room ? ranking->all.at[ranking->all.count].digits.at : NEW_ARRAY(arena, uint64_t, copy.digits.count);
  memcpy(copy.digits.at, candidate->digits.at, copy.digits.count * sizeof(uint64_t));
  copy.message = copy.message ? arena_copy(arena, copy.message, strlen(copy.message)) : NULL;
  ranking->made += !has_room;
  PUSH(arena, ranking->all, copy);
  if (ranking->all.count == 2 * ranking->keep) {
    ranking_sort(ranking);
  }
}

void ranking_clear(struct ranking *ranking) {
  ranking->all.count = 0;
  ranking->is_full = false;
}

void ranking_merge(struct arena *arena, struct ranking *into, const struct ranking *from) {
  for (size_t index = 0; index < from->all.count; index++) {
    ranking_add(arena, into, &from->all.at[index]);
  }
  ranking_sort(into);
}
