/* The results of `optimize` as text, JSON and CSV. */
#include "lol_number.h"
#include "tools/lolrun/balance/optimize/result.h"
#include "tools/lolrun/balance/output/grid.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/space.h"
#include "tools/lolrun/json.h"

#include <inttypes.h>
#include <string.h>

/* How much a swap changes the winner's objective, stopping at the ends of a number. */
static lol_number change_of(const struct build *winner, struct swap swap) {
  lol_number change = 0;
  if (lol_difference_overflows(swap.objective, winner->objective.value, &change)) {
    return swap.objective < 0 ? INT64_MIN : INT64_MAX;
  }
  return change;
}

static const char *standing(struct arena *arena, const struct optimize_result *result) {
  const struct effort *effort = &result->effort;
  const char *tried = count_text(arena, effort->tried, "setting");
  if (effort->interrupted) {
    return arena_format(arena, "Not proven: interrupted after %s.", tried);
  }
  if (!effort->exhaustive || effort->missed_values) {
    return arena_format(arena, "Not proven: tried %s of %s, in %s. A larger --budget may find better.", tried,
                        result->space == UNCOUNTABLE ? "too many to count"
                                                     : arena_format(arena, "%" PRIu64, result->space),
                        count_text(arena, effort->runs, "run"));
  }
  if (effort->passed_limit) {
    return arena_format(arena, "Not proven: tried all %s, but some passed a limit before they ended.", tried);
  }
  return arena_format(
      arena, effort->used_chance ? "Not proven: tried all %s, but chance is in play." : "Proven: tried all %s.", tried);
}

static void write_summary(struct arena *arena, const struct optimize_result *result, struct buffer *out) {
  if (result->aim.target_text) {
    buffer_format(out, "%s: %s closest to %s", result->heading.script, result->objective, result->aim.target_text);
  } else {
    buffer_format(out, "%s: the %s %s", result->heading.script, result->aim.maximize ? "highest" : "lowest",
                  result->objective);
  }
  for (size_t index = 0; index < result->conditions.count; index++) {
    buffer_format(out, "%s%s", index ? " and " : " where ", result->conditions.at[index]);
  }
  buffer_format(out, ".\n%s\n", standing(arena, result));
  if (result->conditions.count > 0) {
    buffer_format(out, "%" PRIu64 " of them passed --where.\n", result->effort.feasible);
  }
  if (result->effort.used_chance) {
    buffer_format(out, "The figures are means of %s%s.\n", count_text(arena, result->runs, "run"),
                  result->effort.interrupted ? "" : " on fresh seeds");
  }
}

static const struct named_value *find_report(const struct build *build, const char *name) {
  for (size_t index = 0; index < build->reports.all.count; index++) {
    if (strcmp(build->reports.all.at[index].name, name) == 0) {
      return &build->reports.all.at[index];
    }
  }
  return NULL;
}

static bool is_share(const struct named_value *report) {
  return strchr(report->text, '%') && report->json[0] != '"';
}

static bool aims_at_share(const struct optimize_result *result, const struct build *build) {
  const struct named_value *report = find_report(build, result->objective);
  return report && is_share(report);
}

/* A spreadsheet gets exact numbers, where people get rounded ones and percentages. */
static void add_report_cell(struct grid *grid, const struct build *build, const char *name, bool exact) {
  const struct named_value *report = find_report(build, name);
  if (!report) {
    grid_add(grid, strchr(name, '[') ? "0" : ""); /* a key that a map lacks counts as 0 */
  } else {
    grid_add(grid, exact && strchr("-0123456789", report->json[0]) ? report->json : report->text);
  }
}

/* The objective comes first, then the winner's other reports, then the params. With no build, adds the header. */
static void add_build_row(struct grid *grid, const struct optimize_result *result, const struct build *winner,
                          const struct build *build, bool exact) {
  if (build) {
    grid_format(grid, "%zu", grid->rows);
    add_report_cell(grid, build, result->objective, exact);
  } else {
    grid_add(grid, "rank");
    grid_add(grid, result->objective);
  }
  if (result->effort.used_chance) {
    bool as_share = build && !exact && aims_at_share(result, build);
    grid_add(grid, build ? interval_text(grid->arena, build->objective, as_share) : "95% interval");
  }
  for (size_t index = 0; winner && index < winner->reports.all.count; index++) {
    const char *name = winner->reports.all.at[index].name;
    if (strcmp(name, result->objective) != 0 && build) {
      add_report_cell(grid, build, name, exact);
    } else if (strcmp(name, result->objective) != 0) {
      grid_add(grid, name);
    }
  }
  for (size_t index = 0; index < result->searched.count; index++) {
    grid_add(grid, build ? build->params.all.at[index].text : result->searched.at[index]);
  }
  grid_end_row(grid);
}

static struct grid grid_of_builds(struct arena *arena, const struct optimize_result *result, bool exact) {
  struct builds winners = optimize_winners(arena, result);
  struct grid grid = {.arena = arena};
  add_build_row(&grid, result, winners.all.count ? winners.all.at[0] : NULL, NULL, exact);
  EACH (const struct build, build, winners.all) {
    add_build_row(&grid, result, winners.all.at[0], build, exact);
  }
  return grid;
}

static void write_swaps(struct arena *arena, const struct optimize_result *result, const struct build *winner,
                        struct buffer *out) {
  struct grid grid = {.arena = arena};
  const char *const titles[] = {"swap in", "from", "to", result->objective, "change"};
  for (size_t index = 0; index < COUNT_OF(titles); index++) {
    grid_add(&grid, titles[index]);
  }
  grid_end_row(&grid);
  for (size_t index = 0; index < winner->swaps.all.count; index++) {
    struct swap swap = winner->swaps.all.at[index];
    grid_add(&grid, swap.param);
    grid_add(&grid, swap.from);
    grid_add(&grid, swap.to);
    struct estimate rounded = winner->objective;
    rounded.value = swap.objective;
    grid_add(&grid, estimate_text(arena, rounded, aims_at_share(result, winner)));
    rounded.value = change_of(winner, swap);
    grid_add(&grid, estimate_text(arena, rounded, aims_at_share(result, winner)));
    grid_end_row(&grid);
  }
  grid_write_text(&grid, out);
}

bool optimize_write_text(struct arena *arena, const void *optimize_result, struct buffer *out) {
  const struct optimize_result *result = optimize_result;
  struct builds winners = optimize_winners(arena, result);
  struct grid grid = grid_of_builds(arena, result, false);
  write_summary(arena, result, out);
  grid_write_text(&grid, out);
  if (winners.all.count > 0) {
    write_swaps(arena, result, winners.all.at[0], out);
    buffer_format(out, "\nReplay the winner:\n  %s\n", build_replay(arena, result, winners.all.at[0]));
  } else {
    buffer_add(out, result->effort.feasible
                        ? "\nNone of the best held on fresh seeds: try more --runs.\n"
                        : "\nThere is no winner: every setting was refused, failed or was ruled out.\n");
  }
  if (result->effort.failed > 0) {
    buffer_format(out, "\n%s failed, and cannot win. The first:\n",
                  count_text(arena, result->effort.failed, "setting"));
  }
  EACH (const struct build, failure, result->failures.all) {
    buffer_format(out, "  %s\n    %s\n", failure->candidate.message, build_replay(arena, result, failure));
  }
  return winners.all.count > 0;
}

void optimize_write_csv(struct arena *arena, const void *optimize_result, struct buffer *out) {
  struct grid grid = grid_of_builds(arena, optimize_result, true);
  grid_write_csv(&grid, out);
}

static void write_texts(const char *const *texts, size_t count, struct buffer *out) {
  json_open_array(out);
  for (size_t index = 0; index < count; index++) {
    json_string(out, texts[index]);
  }
  json_close_array(out);
}

static void write_build(struct arena *arena, const struct optimize_result *result, const struct build *build,
                        struct buffer *out) {
  json_open_object(out);
  values_write_json(build->params, json_key(out, "params"));
  if (build->candidate.message) {
    json_count(json_key(out, "seed"), build_seed(result, build));
    json_string(json_key(out, "message"), build->candidate.message);
  } else if (build->objective.bounded) {
    values_write_json(build->reports, json_key(out, "reports"));
    json_open_object(json_key(out, "interval"));
    json_number(json_key(out, "low"), build->objective.low);
    json_number(json_key(out, "high"), build->objective.high);
    json_close_object(out);
  } else {
    values_write_json(build->reports, json_key(out, "reports"));
    json_null(json_key(out, "interval"));
  }
  json_string(json_key(out, "replay"), build_replay(arena, result, build));
  json_close_object(out);
}

static void write_builds(struct arena *arena, const struct optimize_result *result, struct builds builds,
                         struct buffer *out) {
  json_open_array(out);
  EACH (const struct build, build, builds.all) {
    write_build(arena, result, build, out);
  }
  json_close_array(out);
}

static void write_swap(const struct build *winner, struct swap swap, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "param"), swap.param);
  json_string(json_key(out, "from"), swap.from);
  json_string(json_key(out, "to"), swap.to);
  json_number(json_key(out, "objective"), swap.objective);
  json_number(json_key(out, "change"), change_of(winner, swap));
  if (swap.breaks) {
    json_string(json_key(out, "breaks"), swap.breaks);
  }
  json_close_object(out);
}

static void write_swap_list(const struct build *winner, const struct swaps *swaps, struct buffer *out) {
  json_open_array(out);
  for (size_t index = 0; index < swaps->all.count; index++) {
    write_swap(winner, swaps->all.at[index], out);
  }
  json_close_array(out);
}

static void write_shares(const struct build *winner, struct buffer *out) {
  json_open_array(out);
  for (size_t index = 0; index < winner->reports.all.count; index++) {
    if (is_share(&winner->reports.all.at[index])) {
      json_string(out, winner->reports.all.at[index].name);
    }
  }
  json_close_array(out);
}

void optimize_write_json(struct arena *arena, const void *optimize_result, struct buffer *out) {
  const struct optimize_result *result = optimize_result;
  const struct effort *effort = &result->effort;
  struct builds winners = optimize_winners(arena, result);
  heading_write_json(&result->heading, "optimize", effort->interrupted, out);
  json_string(json_key(out, "objective"), result->objective);
  json_bool(json_key(out, "maximize"), result->aim.maximize);
  json_raw(json_key(out, "target"), result->aim.target_text ? lol_digits_of(result->aim.target, -1).text : "null");
  write_texts(result->conditions.at, result->conditions.count, json_key(out, "where"));
  write_texts(result->searched.at, result->searched.count, json_key(out, "searched"));
  json_bool(json_key(out, "proven"), optimize_is_proven(result));
  json_bool(json_key(out, "exhaustive"), effort->exhaustive && !effort->missed_values && !effort->interrupted);
  json_bool(json_key(out, "chance"), effort->used_chance);
  json_count(json_key(out, "runs"), effort->used_chance ? result->runs : 1);
  if (result->space == UNCOUNTABLE) {
    json_null(json_key(out, "space"));
  } else {
    json_count(json_key(out, "space"), result->space);
  }
  json_count(json_key(out, "tried"), effort->tried);
  json_count(json_key(out, "feasible"), effort->feasible);
  json_count(json_key(out, "failed"), effort->failed);
  json_count(json_key(out, "total_runs"), effort->runs);
  write_builds(arena, result, result->failures, json_key(out, "failures"));
  write_builds(arena, result, winners, json_key(out, "best"));
  const struct build nobody = {0};
  const struct build *winner = winners.all.count > 0 ? winners.all.at[0] : &nobody;
  write_shares(winner, json_key(out, "shares"));
  write_swap_list(winner, &winner->swaps, json_key(out, "swaps"));
  write_swap_list(winner, &winner->excluded, json_key(out, "excluded_swaps"));
  if (result->lacks_excluded) {
    json_null(json_key(out, "excluded_swap_count"));
  } else {
    json_count(json_key(out, "excluded_swap_count"), winner->excluded.count);
  }
  json_close_object(out);
}
