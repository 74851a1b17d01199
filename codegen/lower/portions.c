/* The shares of a stat one by one, as lol_portion: those of the auras that reach a unit, for each read of the stat, and
   all of them, for `explain` and for a read of one layer. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_among.h"

#include <string.h>

/* A function is told which layer it is for by the address of one of these. The last stands for all that auras have, or
   for the stat's own value. */
static const lol_layer layer_choices[] = {LOL_BASE, LOL_BONUS, LOL_PERCENT, LOL_MULTIPLY, LOL_LAYER_COUNT};

static const char *choice_name(lol_layer layer) {
  return layer < LOL_LAYER_COUNT ? layer_names[layer] : "all";
}

static struct ir_value *layer_value(struct lowering *lowering, lol_layer layer) {
  static const char *const names[] = {"LOL_BASE", "LOL_BONUS", "LOL_PERCENT", "LOL_MULTIPLY", "LOL_LAYER_COUNT"};
  return named_integer(lowering, layer, names[layer]);
}

static bool aura_counts(const struct aura *aura, const struct member *stat, lol_layer choice) {
  for (lol_layer layer = LOL_BONUS; layer < LOL_LAYER_COUNT; layer++) {
    if ((choice == layer || choice == LOL_LAYER_COUNT) && aura_changes(aura, stat, layer)) {
      return true;
    }
  }
  return false;
}

bool auras_change(const struct game *game, const struct member *stat, lol_layer layer) {
  const struct modifier *modifier = modifiers_of(game, stat);
  for (size_t index = 0; modifier && index < modifier->auras.count; index++) {
    if (aura_counts(modifier->auras.at[index], stat, layer)) {
      return true;
    }
  }
  return false;
}

bool lists_portions(const struct game *game, const struct member *stat) {
  const struct modifier *modifier = modifiers_of(game, stat);
  bool has_layers = stat->kind == LOL_STAT && !stat->class->is_item && stat->type->kind == LOL_NUMBER;
  return has_layers && (stat->parameters.count > 0 || (modifier && (modifier->can_be_off || modifier->auras.count)));
}

/* What the functions of this file are given, after `self`. */
struct listing {
  const struct member *stat;
  lol_layer layer;
  struct ir_value *portions, *unit;
  struct arguments given; /* the stat's */
};

static struct listing open_listing(struct function *function, const struct member *stat, const lol_layer *layer,
                                   bool takes_unit) {
  struct listing listing = {.stat = stat, .layer = *layer};
  function->code.function->keeps_temporaries = true;
  take_self(function);
  listing.portions = parameter(function, "portions", IR_POINTER);
  listing.unit = takes_unit ? parameter(function, "unit", IR_OBJECT) : function->self;
  listing.given = take_arguments(function, stat);
  return listing;
}

static void call_listing(struct function *function, function_writer *write, const char *name,
                         const struct listing *listing, struct ir_value *self, bool takes_unit) {
  struct lowering *lowering = function->lowering;
  struct ir_function *callee = function_for(
      lowering, write, listing->stat, &layer_choices[listing->layer], IR_VOID,
      FORMAT(lowering, "%s_%s_%s", name, member_title(lowering, listing->stat), choice_name(listing->layer)));
  struct arguments arguments = arguments_of(function, self);
  add_argument(function, &arguments, listing->portions);
  if (takes_unit) {
    add_argument(function, &arguments, listing->unit);
  }
  run(function, NULL, call_with(function, callee, followed_by(function, arguments, listing->given)));
}

static struct ir_value *portions_new(struct function *function) {
  struct ir_value *portions = IR_RECORD_OF(&function->code, "portions", lol_portions);
  RUN(function, NULL, portions_clear, portions);
  return portions;
}

/* ---- Auras ---- */

/* The unique auras of one name go by the first of them. */
static int64_t rivals_of(const struct modifier *modifier, const struct aura *aura) {
  EACH (struct aura, other, modifier->auras) {
    if (aura->unique && strcmp(other->name, aura->name) == 0) {
      return (int64_t)other_index + 1;
    }
  }
  return 0;
}

static void add_aura(struct function *function, const struct listing *listing, const struct aura *aura,
                     bool can_be_off) {
  struct lowering *lowering = function->lowering;
  struct arguments arguments = arguments_of(function, function->self);
  add_argument(function, &arguments, listing->unit);
  IF(function, audience_test(function, aura->to, listing->stat->class, listing->unit));
  if (can_be_off) {
    IF(function, RUN(function, NULL, is_on, function->self));
  }
  if (aura->condition) {
    IF(function, run(function, NULL, body_call(function, aura->condition, arguments)));
  }
  arguments = followed_by(function, arguments, listing->given);
  for (lol_layer layer = LOL_BONUS; layer < LOL_LAYER_COUNT; layer++) {
    const struct body *share = aura_share(aura, listing->stat->name, layer);
    if (share && (listing->layer == layer || listing->layer == LOL_LAYER_COUNT)) {
      struct ir_value *amount = run(function, NULL, body_call(function, share, arguments));
      RUN(function, NULL, portions_add, listing->portions, layer_value(lowering, layer), amount, function->self,
          string(lowering, aura->name),
          integer(lowering, rivals_of(modifiers_of(lowering->game, listing->stat), aura)));
    }
  }
  for (int open = 1 + can_be_off + (aura->condition != NULL); open > 0; open--) {
    END(function);
  }
}

struct aura_cases {
  const struct analysis *analysis;
  struct listing listing;
};

static void describe_auras(struct buffer *key, const struct class *class, const void *context) {
  const struct aura_cases *cases = context;
  EACH (struct aura, aura, class->auras) {
    if (aura_counts(aura, cases->listing.stat, cases->listing.layer)) {
      buffer_format(key, "%u%c", aura->id, cases->analysis->plans[class->id].can_be_off ? '?' : ' ');
    }
  }
}

static void write_class_auras(struct function *function, const struct class *class, const void *context) {
  const struct aura_cases *cases = context;
  uint64_t weight = 0;
  EACH (struct aura, aura, class->auras) {
    if (aura_counts(aura, cases->listing.stat, cases->listing.layer)) {
      add_aura(function, &cases->listing, aura, cases->analysis->plans[class->id].can_be_off);
      weight += body_weight(aura->condition);
      EACH (struct body, share, aura->shares) {
        weight += body_weight(share);
      }
    }
  }
  spend_on_nodes(function, weight);
}

/* The auras of one item or unit, which is `self`. */
static void write_source(struct function *function, const void *stat, const void *layer) {
  struct aura_cases cases = {function->lowering->analysis, open_listing(function, stat, layer, true)};
  write_class_switch(function, function->self, &(struct class_cases){describe_auras, write_class_auras, &cases});
}

static void write_auras(struct function *function, const void *stat, const void *layer) {
  struct lowering *lowering = function->lowering;
  struct listing listing = open_listing(function, stat, layer, false);
  struct ir_value *sources = IR_RECORD_OF(&function->code, "sources", lol_among);
  recall_or_work_out(function, stat, SUM_SOURCES, sources,
                     sources_call(function, sources, modifiers_of(lowering->game, stat)->channel, false));
  call_listing(function, write_source, "aura", &listing, open_over_sources(function, sources), true);
  END(function);
}

static void write_folded_auras(struct function *function, const void *stat, const void *layer) {
  struct listing listing = open_listing(function, stat, layer, false);
  call_listing(function, write_auras, "auras", &listing, function->self, false);
  RUN(function, NULL, portions_fold, listing.portions);
}

struct ir_value *fold_auras(struct function *function, const struct member *stat, struct arguments given) {
  struct lowering *lowering = function->lowering;
  const struct modifier *modifier = modifiers_of(lowering->game, stat);
  struct ir_function *folding = function_for(lowering, write_folded_auras, stat, &layer_choices[LOL_LAYER_COUNT],
                                             IR_VOID, FORMAT(lowering, "fold_auras_%s", member_title(lowering, stat)));
  struct ir_value *portions = portions_new(function);
  struct arguments arguments = arguments_of(function, function->self);
  add_argument(function, &arguments, portions);
  IF(function, VALUE(function, is_broadcast, integer(lowering, modifier->channel)));
  recall_or_work_out(function, stat, SUM_AURAS, portions,
                     call_with(function, folding, followed_by(function, arguments, given)));
  END(function);
  return portions;
}

static void list_auras(struct function *function, const struct member *stat, lol_layer layer, struct ir_value *unit,
                       struct ir_value *portions, struct arguments given) {
  struct lowering *lowering = function->lowering;
  if (auras_change(lowering->game, stat, layer)) {
    IF(function, VALUE(function, is_broadcast, integer(lowering, modifiers_of(lowering->game, stat)->channel)));
    call_listing(function, write_auras, "auras", &(struct listing){stat, layer, portions, unit, given}, unit, false);
    END(function);
  }
}

/* ---- The unit's own items ---- */

static void write_item_share(struct function *function, const struct body *share, const void *context) {
  struct lowering *lowering = function->lowering;
  const struct listing *listing = context;
  struct ir_value *layer = layer_value(lowering, listing->layer);
  if (lowering->analysis->plans[share->class->id].can_be_off) {
    IF(function, VALUE(function, not, RUN(function, NULL, is_on, function->self)));
    RUN(function, NULL, portions_add_off, listing->portions, layer, function->self);
    RETURN(function, NULL);
    END(function);
  }
  struct arguments arguments = followed_by(function, arguments_of(function, function->self), listing->given);
  struct ir_value *amount = run(function, NULL, body_call(function, share, arguments));
  RUN(function, NULL, portions_add, listing->portions, layer, amount, function->self, zero(lowering, IR_STRING),
      integer(lowering, 0));
  RETURN(function, NULL);
}

static void write_item(struct function *function, const void *subject, const void *layer) {
  const struct member *stat = subject;
  struct listing listing = open_listing(function, stat, layer, false);
  write_switch(function, &modifiers_of(function->lowering->game, stat)->layers[listing.layer], stat->class,
               write_item_share, &listing);
}

void list_items(struct function *function, const struct member *stat, lol_layer layer, struct ir_value *unit,
                struct ir_value *portions, struct arguments given) {
  const struct modifier *modifier = modifiers_of(function->lowering->game, stat);
  if (modifier && any_carried(&modifier->layers[layer], stat->class)) {
    struct ir_value *item = open_over_items(function, unit, RUN(function, NULL, walk_held, unit), true);
    call_listing(function, write_item, "share", &(struct listing){stat, layer, portions, unit, given}, item, false);
    END(function);
  }
}

struct ir_value *add_portions(struct function *function, struct ir_value *portions, lol_layer layer,
                              struct ir_value *value) {
  if (layer == LOL_MULTIPLY) {
    return RUN(function, NULL, portions_multiply, portions, value);
  }
  return RUN(function, NULL, portions_sum, portions, layer_value(function->lowering, layer), value);
}

static void write_layer_total(struct function *function, const void *stat, const void *detail) {
  lol_layer layer = *(const lol_layer *)detail;
  take_self(function);
  struct ir_value *portions = portions_new(function);
  list_items(function, stat, layer, function->self, portions, (struct arguments){0});
  list_auras(function, stat, layer, function->self, portions, (struct arguments){0});
  RETURN(function,
         add_portions(function, portions, layer, number(function->lowering, layer == LOL_MULTIPLY ? LOL_ONE : 0)));
}

struct ir_value *read_listed_layer(struct function *function, const struct node *node, lol_layer layer,
                                   struct ir_value *unit) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, layer_total, integer(lowering, node->member->id), unit, layer_value(lowering, layer));
  }
  struct ir_function *total =
      function_for(lowering, write_layer_total, node->member, &layer_choices[layer], IR_NUMBER,
                   FORMAT(lowering, "%s_%s", member_title(lowering, node->member), layer_names[layer]));
  return run(function, node, CALL(function, total, unit));
}

/* ---- The table ---- */

static void write_lister(struct function *function, const void *subject, const void *detail) {
  struct lowering *lowering = function->lowering;
  const struct member *stat = subject;
  lol_layer layer = *(const lol_layer *)detail;
  struct arguments all = open_entry(function, stat);
  struct arguments given = {0};
  for (size_t index = 1; index < all.all.count; index++) {
    add_argument(function, &given, all.all.at[index]);
  }
  struct ir_value *portions = portions_new(function);
  if (layer == LOL_LAYER_COUNT) {
    struct ir_value *own = run_method(function, NULL, &stat->value, stat->class, all, stat->type);
    RUN(function, NULL, portions_add, portions, layer_value(lowering, layer), own, function->self,
        zero(lowering, IR_STRING), integer(lowering, 0));
  } else {
    list_items(function, stat, layer, function->self, portions, given);
    list_auras(function, stat, layer, function->self, portions, given);
  }
  RETURN(function, to_cell(function, RUN(function, NULL, portions_block, portions)));
}

struct ir_value *lister_table(struct lowering *lowering, const struct member *stat) {
  const char *title = member_title(lowering, stat);
  const struct modifier *modifier = modifiers_of(lowering->game, stat);
  struct ir_data *table = TABLE(lowering, FORMAT(lowering, "%s_portions", title), lol_portion_lister);
  for (size_t layer = 0; layer < COUNT_OF(layer_choices); layer++) {
    struct ir_row *row = ir_row_new(lowering->arena, table);
    IR_COLUMN(lowering->arena, row, lol_portion_lister, layer, layer_value(lowering, layer_choices[layer]));
    bool is_own = layer == LOL_LAYER_COUNT;
    if (is_own || (modifier && any_carried(&modifier->layers[layer], stat->class)) ||
        auras_change(lowering->game, stat, layer_choices[layer])) {
      struct ir_function *lister =
          function_for(lowering, write_lister, stat, &layer_choices[layer], IR_CELL,
                       FORMAT(lowering, "list_%s_%s", title, is_own ? "own" : layer_names[layer]));
      IR_COLUMN(lowering->arena, row, lol_portion_lister, list, ir_entry(lowering->arena, lister));
    }
  }
  return table_finish(lowering, table);
}
