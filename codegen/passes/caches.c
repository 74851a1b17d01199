/* The code that fills and reads a unit's caches. */
#include "codegen/passes/caches.h"

#include "codegen/check/builtins.h"
#include "lol_sums.h"

enum share {
  SHARE_FIXED,    /* it cannot change until an item does */
  SHARE_CONTENTS, /* it is `items.sum` of the same stat's layers */
  SHARE_BY_OWNER, /* it is the same for every item that has this formula */
  SHARE_OWN
};

static enum share share_of(const struct lowering *lowering, const struct body *body) {
  const struct modifier *modifier = map_get(&lowering->game->modifiers_by_name, body->slot->name);
  const struct node *code = body->code;
  if (body->slot->layer == LOL_MULTIPLY) {
    return SHARE_OWN; /* each product is rounded, so no two can be taken together */
  }
  if (lowering->analysis->plans[body->class->id].can_be_off) {
    return SHARE_OWN;
  }
  if (!(body->vertex->facts & FACT_OUTSIDE)) {
    return SHARE_FIXED;
  }
  if (body->slot->layer <= LOL_BONUS && code->kind == NODE_BUILTIN && code->builtin->form == BUILTIN_SUM &&
      code->left->kind == NODE_ITEMS && code->left->left->kind == NODE_SELF && code->right &&
      code->right->kind == NODE_LAYER && code->right->left->kind == NODE_LOCAL &&
      (code->right->layer <= LOL_BONUS || code->right->layer == LAYER_BOTH) &&
      map_get(&lowering->game->modifiers_by_name, code->right->name) == modifier && !modifier->can_be_off) {
    return SHARE_CONTENTS;
  }
  return body->vertex->uses_self ? SHARE_OWN : SHARE_BY_OWNER;
}

static struct ir_value *formula_number(struct lowering *lowering, const struct body *body) {
  return integer(lowering, (int64_t)slot_position(body->slot, body->class->id) * LOL_LAYER_COUNT + body->slot->layer);
}

/* ---- Filling ---- */

struct gathering {
  const struct modifier *modifier;
  struct ir_value *sum;
};

static void gather_item(struct function *function, const struct gathering *gathering, lol_layer first, lol_layer last,
                        struct ir_value *item);

static void write_share(struct function *function, const struct body *body, const void *context) {
  const struct gathering *gathering = context;
  struct ir_value *self = function->self;
  switch (share_of(function->lowering, body)) {
  case SHARE_FIXED:
    RUN(function, NULL, sum_add_fixed, gathering->sum,
        run(function, NULL, body_call(function, body, arguments_of(function, self))));
    break;
  case SHARE_CONTENTS: {
    lol_layer layer = body->code->right->layer;
    struct ir_value *inside = open_over_items(function, self, RUN(function, NULL, walk_held, self), false);
    gather_item(function, gathering, layer == LAYER_BOTH ? LOL_BASE : layer, layer == LAYER_BOTH ? LOL_BONUS : layer,
                inside);
    END(function);
    break;
  }
  case SHARE_BY_OWNER:
    RUN(function, NULL, sum_share_term, gathering->sum, formula_number(function->lowering, body), self);
    break;
  case SHARE_OWN:
    RUN(function, NULL, sum_add_term, gathering->sum, formula_number(function->lowering, body), self);
    break;
  }
  RETURN(function, NULL);
}

static bool all_fixed(const struct lowering *lowering, const struct slot *slot) {
  EACH (struct body, body, slot->bodies) {
    if (share_of(lowering, body) != SHARE_FIXED) {
      return false;
    }
  }
  return true;
}

static void write_gathering(struct function *function, const void *slot, const void *modifier) {
  take_self(function);
  struct gathering gathering = {modifier, parameter(function, "sum", IR_POINTER)};
  if (all_fixed(function->lowering, slot)) {
    /* With the addition outside it, a switch over constants compiles to a table. */
    struct ir_value *share = CALL(function, dispatch_function(function->lowering, slot), function->self);
    RUN(function, NULL, sum_add_fixed, gathering.sum, run(function, NULL, share));
  } else {
    write_switch(function, slot, NULL, write_share, &gathering);
  }
}

static void gather_item(struct function *function, const struct gathering *gathering, lol_layer first, lol_layer last,
                        struct ir_value *item) {
  struct lowering *lowering = function->lowering;
  for (lol_layer layer = first; layer <= last; layer++) {
    const struct slot *slot = &gathering->modifier->layers[layer];
    if (slot->bodies.count) {
      struct ir_function *gather = function_for(lowering, write_gathering, slot, gathering->modifier, IR_VOID,
                                                FORMAT(lowering, "gather_%s", slot_title(lowering, slot)));
      run(function, NULL, CALL(function, gather, item, gathering->sum));
    }
  }
}

/* A function that brings a sum up to date, or gives false if the world may not cache just now. */
struct refresh {
  struct ir_value *sum, *index, *item;
};

static struct refresh open_refresh(struct function *function) {
  function->code.function->rare = true; /* so that reading the sum stays small enough to inline */
  take_self(function);
  struct refresh refresh = {.sum = parameter(function, "sum", IR_POINTER)};
  refresh.index = parameter(function, "index", IR_INTEGER);
  IF(function, VALUE(function, not, VALUE(function, may_cache, NULL)));
  RETURN(function, truth(function->lowering, false));
  END(function);
  struct ir_value *first = RUN(function, NULL, sum_resume, function->self, refresh.sum, refresh.index);
  refresh.item = open_over_items(function, function->self, first, true);
  return refresh;
}

static void close_refresh(struct function *function, struct refresh refresh) {
  END(function);
  RUN(function, NULL, sum_complete, function->self, refresh.index);
  RETURN(function, truth(function->lowering, true));
}

static void write_sum_refresh(struct function *function, const void *modifier, const void *detail) {
  const struct sum_layers *layers = detail;
  struct refresh refresh = open_refresh(function);
  gather_item(function, &(struct gathering){modifier, refresh.sum}, layers->first, layers->last, refresh.item);
  close_refresh(function, refresh);
}

/* ---- Reading ---- */

static struct ir_value *sum_address(struct function *function, const struct member *member, enum sum_kind kind) {
  struct lowering *lowering = function->lowering;
  unsigned position = lowering->caches->members[member->id].places[kind].index;
  uint32_t cells = lowering->caches->families[member->class->id]->most_cells;
  struct ir_value *offset = named_integer(lowering, (int64_t)LOL_SUM_OFFSET(cells, position),
                                          FORMAT(lowering, "LOL_SUM_OFFSET(%u, %u)", cells, position));
  return LET(function, "sum", IR_POINTER, VALUE(function, sum_of, function->self, offset));
}

/* Opens the branch in which a sum of `self` is up to date and holds all its terms, and gives the sum. */
static struct ir_value *open_if_cached(struct function *function, const struct member *member, enum sum_kind kind,
                                       struct ir_function *refresh, bool may_overflow) {
  struct ir_value *index =
      integer(function->lowering, function->lowering->caches->members[member->id].places[kind].index);
  struct ir_value *sum = sum_address(function, member, kind);
  struct ir_value *cached = LET(function, "cached", IR_BOOL, VALUE(function, sum_is_current, function->self, index));
  IF(function, VALUE(function, not, cached));
  SET(function, cached, run(function, NULL, CALL(function, refresh, function->self, sum, index)));
  END(function);
  IF(function, may_overflow ? VALUE(function, both, cached, VALUE(function, sum_fits, sum)) : cached);
  return sum;
}

/* How many terms a unit could have, or more than a sum has room for. */
static size_t most_terms(const struct lowering *lowering, const struct modifier *modifier,
                         const struct sum_layers *layers) {
  size_t terms = 0;
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      enum share share = share_of(lowering, body);
      terms += share == SHARE_OWN ? LOL_MOST_TERMS + 1 : share == SHARE_BY_OWNER;
    }
  }
  return terms;
}

/* A term that reads other stats may have terms of its own, so it costs a step. */
static struct ir_value *work_out_term(struct function *function, const struct modifier *modifier,
                                      const struct sum_layers *layers, struct ir_value *sum, struct ir_value *term) {
  struct lowering *lowering = function->lowering;
  struct ir_value *share = LET(function, "share", IR_NUMBER, number(lowering, 0));
  struct ir_value *item = LET(function, "item", IR_OBJECT, VALUE(function, term_item, sum, term, function->self));
  ir_open(&function->code, IR_SWITCH, VALUE(function, term_formula, sum, term));
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      if (share_of(lowering, body) < SHARE_BY_OWNER) {
        continue;
      }
      struct ir_statement *branch = ir_open(&function->code, IR_CASE, NULL);
      PUSH(lowering->arena, branch->labels, formula_number(lowering, body));
      if (body->vertex->edges.count > 0) {
        RUN(function, NULL, spend, integer(lowering, 1));
      }
      SET(function, share, counted_share(function, body, arguments_of(function, item)));
      END(function);
    }
  }
  END(function);
  return share;
}

struct ir_value *read_sum(struct function *function, const struct member *stat, enum sum_kind kind,
                          struct ir_value *value, struct ir_value *walk) {
  struct lowering *lowering = function->lowering;
  if (!lowering->caches->members[stat->id].places[kind].cached) {
    return run(function, NULL, walk);
  }
  const struct modifier *modifier = modifiers_of(lowering->game, stat);
  const struct sum_layers *layers = &sum_layers[kind];
  size_t terms = most_terms(lowering, modifier, layers);
  struct ir_function *refresh = function_for(lowering, write_sum_refresh, modifier, layers, IR_BOOL,
                                             FORMAT(lowering, "refresh_%s_%s", stat->name, layers->name));
  struct ir_value *total = LET(function, layers->name, IR_NUMBER, NULL);
  struct ir_value *sum = open_if_cached(function, stat, kind, refresh, terms > LOL_MOST_TERMS);
  struct ir_value *factors = kind == SUM_FACTORS ? IR_RECORD_OF(&function->code, "factors", lol_factors) : NULL;
  if (!factors) {
    SET(function, total, VALUE(function, sum_fixed, sum));
  }
  if (terms > 0) {
    struct ir_value *count = LET(function, "terms", IR_INTEGER, VALUE(function, term_count, sum));
    struct ir_value *term = open_counting(function, count);
    struct ir_value *share = work_out_term(function, modifier, layers, sum, term);
    if (factors) {
      RUN(function, NULL, factors_insert, factors, term, share);
    } else {
      SET(function, total, RUN(function, NULL, add_term, total, share, sum, term));
    }
    END(function);
    if (factors) {
      SET(function, total, RUN(function, NULL, factors_apply, factors, count, value));
    }
  }
  ELSE(function);
  SET(function, total, run(function, NULL, walk));
  END(function);
  return total;
}

void recall_triggers(struct function *function, const struct member *action, enum sum_kind kind,
                     struct ir_value *triggers, struct ir_value *walk) {
  struct lowering *lowering = function->lowering;
  if (!lowering->caches->members[action->id].places[kind].cached) {
    run(function, NULL, walk);
    return;
  }
  struct ir_value *index = integer(lowering, lowering->caches->members[action->id].places[kind].index);
  struct ir_value *sum = sum_address(function, action, kind);
  IF(function, VALUE(function, sum_is_current, function->self, index));
  RUN(function, NULL, triggers_recall, triggers, sum);
  ELSE(function);
  run(function, NULL, walk);
  RUN(function, NULL, triggers_cache, triggers, function->self, sum, index);
  END(function);
}
