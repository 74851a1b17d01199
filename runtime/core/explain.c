/* Takes a stat apart, layer by layer, rounding just as the stat itself does. */
#include "lol_explain.h"

#include "lol_among.h"
#include "lol_holding.h"
#include "lol_host.h"

/* The rows of one layer, with no changes or totals yet. They are a temporary. */
typedef struct layer_rows {
  lol_row *at;
  size_t count;
} layer_rows;

static void add_row(lol_explanation *explanation, lol_row row, lol_number total) {
  row.change = lol_subtract(explanation->world, total, explanation->total);
  row.total = total;
  explanation->total = total;
  if (!explanation->world->failed) {
    explanation->add_row(explanation->context, &row);
  }
}

static lol_row unit_row(const lol_explanation *explanation, lol_share_kind kind, lol_number amount) {
  return (lol_row){.kind = kind, .source = explanation->unit, .carrier = explanation->unit, .amount = amount};
}

static bool is_wanted(const lol_explanation *explanation, lol_share_kind kind) {
  return (explanation->kinds >> kind & 1U) && !explanation->world->failed;
}

static layer_rows gather_portions(const lol_explanation *explanation, lol_share_kind kind, size_t layer) {
  lol_world *world = explanation->world;
  const lol_portion *portions = NULL;
  size_t count = lol_list_portions(world, explanation->unit, explanation->stat, explanation->arguments,
                                   explanation->given, layer, &portions);
  layer_rows rows = {lol_temporary_array(world, count, sizeof(lol_row)), 0};
  for (; rows.count < count && !world->failed; rows.count++) {
    lol_portion portion = portions[rows.count];
    rows.at[rows.count] = (lol_row){.kind = kind,
                                    .source = portion.source,
                                    .carrier = lol_carrier(world, portion.source),
                                    .aura = portion.aura,
                                    .is_off = portion.is_off,
                                    .amount = portion.amount};
  }
  return rows;
}

static layer_rows gather(const lol_explanation *explanation, lol_share_kind kind, lol_layer layer) {
  lol_world *world = explanation->world;
  lol_object *unit = explanation->unit;
  if (explanation->stat->portions) {
    return is_wanted(explanation, kind) ? gather_portions(explanation, kind, layer) : (layer_rows){0};
  }
  const lol_modifier *modifier = lol_modifier_named(world->game, explanation->stat->name);
  if (!modifier || !modifier->layers[layer].run || !is_wanted(explanation, kind)) {
    return (layer_rows){0};
  }
  layer_rows rows = {lol_temporary_array(world, lol_equipped_count(world, unit), sizeof(lol_row)), 0};
  for (lol_object *item = unit->first; item && !world->failed; item = lol_next_equipped(world, unit, item)) {
    lol_number amount = LOL_RUN(world, modifier->layers[layer], item);
    rows.at[rows.count++] = (lol_row){.kind = kind, .source = item, .carrier = unit, .amount = amount};
  }
  return rows;
}

static void add_sums(lol_explanation *explanation, layer_rows rows) {
  for (size_t i = 0; i < rows.count; i++) {
    add_row(explanation, rows.at[i], lol_add(explanation->world, explanation->total, rows.at[i].amount));
  }
}

/* The percentages make one factor, which is rounded once. Each change is what its item adds to the product so far. */
static void add_percentages(lol_explanation *explanation, layer_rows rows) {
  lol_number subtotal = explanation->total;
  lol_number factor = LOL_ONE;
  for (size_t i = 0; i < rows.count; i++) {
    factor = lol_add(explanation->world, factor, rows.at[i].amount);
    add_row(explanation, rows.at[i], lol_multiply(explanation->world, subtotal, factor));
  }
  if (factor < 0) {
    add_row(explanation, unit_row(explanation, LOL_SHARE_FLOOR, 0), 0);
  }
}

/* Factors apply one at a time, the least first. */
static void add_factors(lol_explanation *explanation, layer_rows rows) {
  lol_world *world = explanation->world;
  lol_block *positions = rows.count > 0 ? lol_list_new(world, 'n', rows.count) : NULL;
  lol_block *factors = positions ? lol_list_new(world, 'n', rows.count) : NULL;
  for (size_t i = 0; factors && i < rows.count; i++) {
    lol_list_push(positions, (lol_cell){.number = (lol_number)i});
    lol_list_push(factors, (lol_cell){.number = rows.at[i].amount});
  }
  const lol_block *sorted = factors ? lol_list_sort(world, positions, factors) : NULL;
  for (uint32_t i = 0; i < lol_length(sorted) && !world->failed; i++) {
    lol_row row = rows.at[lol_cells(sorted)[i].number];
    add_row(explanation, row, lol_multiply(world, explanation->total, row.amount));
  }
}

void lol_explain(lol_explanation *explanation, lol_number value) {
  lol_world *world = explanation->world;
  size_t mark = world->temporaries.count;
  if (is_wanted(explanation, LOL_SHARE_OWN) && explanation->stat->portions) {
    add_sums(explanation, gather_portions(explanation, LOL_SHARE_OWN, LOL_LAYER_COUNT));
  } else if (is_wanted(explanation, LOL_SHARE_OWN)) {
    lol_number own = LOL_RUN(world, explanation->stat->own, explanation->unit);
    add_row(explanation, unit_row(explanation, LOL_SHARE_OWN, own), own);
  }
  add_sums(explanation, gather(explanation, LOL_SHARE_BASE, LOL_BASE));
  add_sums(explanation, gather(explanation, LOL_SHARE_BONUS, LOL_BONUS));
  add_percentages(explanation, gather(explanation, LOL_SHARE_PERCENT, LOL_PERCENT));
  add_factors(explanation, gather(explanation, LOL_SHARE_MULTIPLY, LOL_MULTIPLY));
  if (is_wanted(explanation, LOL_SHARE_FINAL)) {
    add_row(explanation, unit_row(explanation, LOL_SHARE_FINAL, value), value);
  }
  lol_sweep(world, mark);
}

/* ---- For the host ---- */

/* Counts all the shares, and stores those that fit. */
typedef struct host_shares {
  lol_world *world;
  lol_share *at;
  size_t capacity, count;
} host_shares;

static bool says_nothing(const lol_row *row) {
  if (row->kind == LOL_SHARE_OWN || row->kind == LOL_SHARE_FLOOR) {
    return false;
  }
  if (row->kind == LOL_SHARE_FINAL) {
    return row->change == 0;
  }
  return row->amount == (row->kind == LOL_SHARE_MULTIPLY ? LOL_ONE : 0);
}

static void add_share(void *context, const lol_row *row) {
  host_shares *shares = context;
  if (says_nothing(row)) {
    return;
  }
  if (shares->count < shares->capacity) {
    shares->at[shares->count] = (lol_share){.kind = row->kind,
                                            .source = lol_handle_of(shares->world, row->source),
                                            .carrier = lol_handle_of(shares->world, row->carrier),
                                            .aura = row->aura,
                                            .amount = row->amount,
                                            .change = row->change,
                                            .total = row->total};
  }
  shares->count++;
}

static void explain_for_host(host_shares *shares, lol_object *unit, const char *name, const lol_argument *arguments,
                             size_t count) {
  lol_world *world = shares->world;
  const lol_class *class_of = lol_class_of(world, unit);
  const lol_member *stat = lol_member_named(world->game, class_of, name);
  if (!stat || stat->kind != LOL_STAT || stat->type->kind != LOL_NUMBER || (class_of->traits & LOL_ITEM)) {
    lol_fail(world, LOL_ERROR_USAGE, "only a unit's number stat can be explained, and %s.%s is not one", class_of->name,
             name);
    return;
  }
  lol_explanation explanation = {
      .world = world, .unit = unit, .stat = stat, .kinds = LOL_ALL_SHARES, .add_row = add_share, .context = shares};
  if (lol_import_arguments(world, stat, arguments, count, &explanation.arguments, &explanation.given)) {
    lol_explain(&explanation, LOL_RUN(world, stat->call, unit, explanation.arguments, explanation.given).number);
  }
}

lol_status lol_object_explain(lol_world *world, lol_handle unit, const char *stat, const lol_argument *arguments,
                              size_t argument_count, lol_share *shares, size_t capacity, size_t *count) {
  lol_host_call call;
  host_shares found = {world, shares, shares ? capacity : 0, 0};
  lol_object *object = lol_host_call_begin(&call, world, LOL_READS) ? lol_handle_require(world, unit) : NULL;
  if (object && lol_expect_pointer(world, stat, "the stat's name")) {
    explain_for_host(&found, object, stat, arguments, argument_count);
  }
  lol_status status = lol_host_call_end(&call);
  if (count) {
    *count = status == LOL_OK ? found.count : 0;
  }
  return status;
}
