/* The results of `sim` as tables to read, and as one for a spreadsheet. */
#include "tools/lolrun/balance/output/grid.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/sim/result.h"
#include "tools/lolrun/balance/statistics/keys.h"
#include "tools/lolrun/balance/work/dice.h"

#include <inttypes.h>
#include <math.h>

enum { FAILURES_SHOWN = 5 };

/* One side of one point. */
struct row {
  const struct sim_result *result;
  const struct point *point;
  size_t side;
};

static size_t row_count(const struct sim_result *result) {
  return result->points.count * sim_sides(result);
}

static struct row row_at(const struct sim_result *result, size_t index) {
  return (struct row){result, &result->points.at[index / sim_sides(result)], index % sim_sides(result)};
}

static void add_setting_header(struct grid *grid, const struct sim_result *result) {
  struct named_values params = result->points.at[0].params;
  for (size_t index = 0; index < params.all.count; index++) {
    grid_add(grid, params.all.at[index].name);
  }
  if (sim_sides(result) > 1) {
    grid_add(grid, "setting");
  }
}

static void add_setting(struct grid *grid, struct row row) {
  for (size_t index = 0; index < row.point->params.all.count; index++) {
    grid_add(grid, row.point->params.all.at[index].text);
  }
  if (sim_sides(row.result) > 1) {
    grid_add(grid, row.side ? row.result->comparisons.at[row.side - 1].label : "base");
  }
}

/* `titles` ends with NULL. */
static struct grid start_grid(struct arena *arena, const struct sim_result *result, const char *const *titles) {
  struct grid grid = {.arena = arena};
  grid_add(&grid, "report");
  add_setting_header(&grid, result);
  for (; *titles; titles++) {
    grid_add(&grid, *titles);
  }
  grid_end_row(&grid);
  return grid;
}

static void add_estimate(struct grid *grid, const struct measure *measure, struct estimate estimate) {
  grid_add(grid, estimate_text(grid->arena, estimate, measure->labels.count > 0));
  grid_add(grid, interval_text(grid->arena, estimate, measure->labels.count > 0));
}

static void add_seed(struct grid *grid, const struct sim_result *result, uint64_t run) {
  grid_format(grid, "%" PRIu64, seed_of_run(result->heading.seed, run));
}

/* A bool's false says nothing that its true does not, but for its seed. */
static size_t first_part(const struct measure *measure) {
  return measure->is_bool ? 1 : 0;
}

static void add_number_row(struct grid *grid, struct row row, const struct tally *tally) {
  struct estimate mean = tally_estimate(tally, 0);
  grid_add(grid, tally->measure->name);
  add_setting(grid, row);
  grid_format(grid, "%" PRIu64, tally->count);
  add_estimate(grid, tally->measure, mean);
  grid_add(grid, number_text(grid->arena, tally->least.value));
  static const unsigned shown[] = {5, 50, 95};
  for (size_t index = 0; index < COUNT_OF(shown); index++) {
    mean.value = tally_percentile(tally, shown[index]);
    grid_add(grid, tally->histogram.coarseness ? estimate_text(grid->arena, mean, false)
                                               : number_text(grid->arena, mean.value));
  }
  grid_add(grid, number_text(grid->arena, tally->most.value));
  add_seed(grid, row.result, tally->least.run);
  add_seed(grid, row.result, tally->most.run);
  grid_end_row(grid);
}

static void add_share_rows(struct grid *grid, struct row row, const struct tally *tally) {
  const struct measure *measure = tally->measure;
  for (size_t part = row_count(row.result) > 1 ? first_part(measure) : 0; part < measure->labels.count; part++) {
    grid_add(grid, measure->name);
    add_setting(grid, row);
    grid_add(grid, measure->labels.at[part]);
    grid_format(grid, "%" PRIu64, tally->shares[part].count);
    add_estimate(grid, measure, tally_estimate(tally, part));
    if (tally->shares[part].count > 0 && tally->shares[part].first_run != UNKNOWN_RUN) {
      add_seed(grid, row.result, tally->shares[part].first_run);
    }
    grid_end_row(grid);
  }
}

static void add_difference_rows(struct grid *grid, struct row row, const struct contrast *contrast) {
  const struct measure *measure = contrast->measure;
  for (size_t part = first_part(measure); contrast->pairs > 0 && part < measure_parts(measure); part++) {
    struct estimate difference = contrast_estimate(contrast, part);
    if (measure->labels.count > 0) {
      grid_format(grid, "%s is %s", measure->name, measure->labels.at[part]);
    } else {
      grid_add(grid, measure->name);
    }
    add_setting(grid, row);
    add_estimate(grid, measure, difference);
    if (sim_weighs(row.result)) {
      add_estimate(grid, measure, estimate_per_unit(difference, row.result->comparisons.at[row.side - 1].step));
    }
    grid_add(grid, estimate_is_significant(difference) ? "significant" : "not significant");
    grid_end_row(grid);
  }
}

static void write_tables(struct arena *arena, const struct sim_result *result, struct buffer *out) {
  struct grid numbers = start_grid(arena, result,
                                   (const char *const[]){"runs", "mean", "95% interval", "min", "5%", "50%", "95%",
                                                         "max", "min seed", "max seed", NULL});
  struct grid shares =
      start_grid(arena, result, (const char *const[]){"value", "runs", "share", "95% interval", "seed", NULL});
  struct grid differences =
      start_grid(arena, result,
                 sim_weighs(result)
                     ? (const char *const[]){"difference", "95% interval", "per point", "95% interval", "verdict", NULL}
                     : (const char *const[]){"difference", "95% interval", "verdict", NULL});
  double error = 0;
  for (size_t measure = 0; measure < result->measures.count; measure++) {
    for (size_t index = 0; index < row_count(result); index++) {
      struct row row = row_at(result, index);
      const struct tally *tally = &row.point->sides[row.side].tallies[measure];
      if (tally->count > 0 && tally->measure->labels.count > 0) {
        add_share_rows(&shares, row, tally);
      } else if (tally->count > 0) {
        add_number_row(&numbers, row, tally);
      }
      if (row.side > 0) {
        add_difference_rows(&differences, row, &row.point->sides[row.side].contrasts[measure]);
      }
      error = fmax(error, histogram_error(&tally->histogram));
    }
  }
  grid_write_text(&numbers, out);
  if (error > 0) {
    buffer_format(out, "Percentiles are within %.2g%% of their value.\n", error * 100);
  }
  grid_write_text(&shares, out);
  grid_write_text(&differences, out);
}

static void write_failures(struct arena *arena, const struct sim_result *result, struct buffer *out) {
  size_t shown = 0;
  for (size_t index = 0; index < row_count(result) && shown < FAILURES_SHOWN; index++) {
    struct row row = row_at(result, index);
    const struct side *side = &row.point->sides[row.side];
    size_t kept = side_failures_kept(side);
    for (size_t failure = 0; failure < kept && (failure == 0 || row_count(result) == 1); failure++, shown++) {
      uint64_t seed = seed_of_run(result->heading.seed, side->failures[failure].run);
      buffer_format(out, "  seed %" PRIu64 ": %s\n    %s\n", seed, side->failures[failure].message,
                    sim_replay(arena, result, row.point, row.side, seed));
    }
  }
}

static void write_summary(struct arena *arena, const struct sim_result *result, struct buffer *out) {
  struct side totals = sim_totals(result);
  buffer_format(out, "%s: %s", result->heading.script, count_text(arena, totals.runs, "run"));
  if (result->points.at[0].params.all.count > 0) {
    buffer_format(out, " over %s", count_text(arena, result->points.count, "point"));
  }
  buffer_format(out, ", from seed %" PRIu64 ".\n", result->heading.seed);
  if (result->skipped > 0) {
    buffer_format(out, "Skipped %s that a param's domain or `where` refuses.\n",
                  count_text(arena, result->skipped, "point"));
  }
  EACH (const char, name, result->cut_maps) {
    buffer_format(out, "'%s' has more than %d keys, and only the first are counted.\n", name, MAX_REPORT_KEYS);
  }
  if (result->interrupted) {
    buffer_add(out, "Interrupted: these are the runs so far.\n");
  } else if (result->until) {
    buffer_format(out,
                  result->until_reached ? "Every interval is within %s.\n"
                                        : "Not every interval is within %s: raise --runs to go on.\n",
                  result->until);
  }
  if (!result->used_chance && totals.runs > row_count(result)) {
    buffer_add(out, "No run used chance, so --runs 1 tells as much.\n");
  }
}

bool sim_write_text(struct arena *arena, const void *sim_result, struct buffer *out) {
  const struct sim_result *result = sim_with_labels(arena, sim_result);
  struct side totals = sim_totals(result);
  write_summary(arena, result, out);
  write_tables(arena, result, out);
  if (totals.failed > 0) {
    buffer_format(out, "\n%" PRIu64 " of %s failed, and gave no reports. The first:\n", totals.failed,
                  count_text(arena, totals.runs, "run"));
    write_failures(arena, result, out);
  }
  return totals.failed == 0;
}

/* Adds a cell of a CSV row, or in the header its title. */
struct sheet {
  struct grid grid;
  const char *prefix;
  bool filled; /* whether the row has figures for these columns */
};

static void add_cell(struct sheet *sheet, const char *title, const char *text) {
  if (sheet->grid.rows == 0) {
    grid_format(&sheet->grid, "%s_%s", sheet->prefix, title);
  } else {
    grid_add(&sheet->grid, sheet->filled ? text : "");
  }
}

static void add_number_cell(struct sheet *sheet, const char *title, lol_number number) {
  add_cell(sheet, title, number_text(sheet->grid.arena, number));
}

static void add_estimate_cells(struct sheet *sheet, const char *title, struct estimate estimate) {
  add_number_cell(sheet, title, estimate.value);
  add_cell(sheet, "low", estimate.bounded ? number_text(sheet->grid.arena, estimate.low) : "");
  add_cell(sheet, "high", estimate.bounded ? number_text(sheet->grid.arena, estimate.high) : "");
}

static void add_spread_cells(struct sheet *sheet, uint64_t seed, const struct tally *tally) {
  struct arena *arena = sheet->grid.arena;
  add_number_cell(sheet, "deviation", moments_deviation(&tally->moments));
  add_number_cell(sheet, "min", tally->least.value);
  for (size_t index = 0; index < PERCENTILE_COUNT; index++) {
    add_number_cell(sheet, arena_format(arena, "p%u", sim_percentiles[index]),
                    tally->count ? tally_percentile(tally, sim_percentiles[index]) : 0);
  }
  add_number_cell(sheet, "max", tally->most.value);
  add_cell(sheet, "min_seed", arena_format(arena, "%" PRIu64, seed_of_run(seed, tally->least.run)));
  add_cell(sheet, "max_seed", arena_format(arena, "%" PRIu64, seed_of_run(seed, tally->most.run)));
}

static void add_difference_cells(struct sheet *sheet, struct row row, size_t index, size_t part) {
  size_t side = row.side > 0 ? row.side : 1;
  const struct contrast *contrast = &row.point->sides[side].contrasts[index];
  struct estimate difference = contrast_estimate(contrast, part);
  const char *prefix = sheet->prefix;
  sheet->prefix = arena_format(sheet->grid.arena, "%s_difference", prefix);
  sheet->filled = row.side > 0 && contrast->pairs > 0;
  add_estimate_cells(sheet, "mean", difference);
  add_cell(sheet, "significant", estimate_is_significant(difference) ? "true" : "false");
  if (sim_weighs(row.result)) {
    sheet->prefix = arena_format(sheet->grid.arena, "%s_per_point", prefix);
    add_estimate_cells(sheet, "mean", estimate_per_unit(difference, row.result->comparisons.at[side - 1].step));
  }
}

static void add_measure_cells(struct sheet *sheet, struct row row, size_t index) {
  struct arena *arena = sheet->grid.arena;
  const struct tally *tally = &row.point->sides[row.side].tallies[index];
  const struct measure *measure = tally->measure;
  for (size_t part = first_part(measure); part < measure_parts(measure); part++) {
    bool is_enum = measure->labels.count > 0 && !measure->is_bool;
    sheet->prefix = is_enum ? arena_format(arena, "%s_%s", measure->name, measure->labels.at[part]) : measure->name;
    sheet->filled = tally->count > 0;
    add_estimate_cells(sheet, measure->labels.count ? "share" : "mean", tally_estimate(tally, part));
    if (measure->labels.count == 0) {
      add_spread_cells(sheet, row.result->heading.seed, tally);
    }
    if (sim_sides(row.result) > 1) {
      add_difference_cells(sheet, row, index, part);
    }
  }
}

static void end_sheet_row(struct sheet *sheet, struct row row) {
  for (size_t measure = 0; measure < row.result->measures.count; measure++) {
    add_measure_cells(sheet, row, measure);
  }
  grid_end_row(&sheet->grid);
}

void sim_write_csv(struct arena *arena, const void *sim_result, struct buffer *out) {
  const struct sim_result *result = sim_with_labels(arena, sim_result);
  struct sheet sheet = {.grid = {.arena = arena}};
  add_setting_header(&sheet.grid, result);
  grid_add(&sheet.grid, "runs");
  grid_add(&sheet.grid, "failed");
  end_sheet_row(&sheet, row_at(result, 0));
  for (size_t index = 0; index < row_count(result); index++) {
    struct row row = row_at(result, index);
    add_setting(&sheet.grid, row);
    grid_format(&sheet.grid, "%" PRIu64, row.point->sides[row.side].runs);
    grid_format(&sheet.grid, "%" PRIu64, row.point->sides[row.side].failed);
    end_sheet_row(&sheet, row);
  }
  grid_write_csv(&sheet.grid, out);
}
