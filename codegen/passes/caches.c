/* The code that fills, keeps up and reads a unit's caches. */
#include "codegen/passes/caches.h"

#include "lol_triggers.h"

static const struct sum_place *place_of(const struct lowering *lowering, const struct member *member,
                                        enum sum_kind kind) {
  return &lowering->caches->members[member->id].places[kind];
}

static const struct modifier *modifier_of(const struct lowering *lowering, const struct sum_place *place) {
  return modifiers_of(lowering->game, place->member);
}

static const char *name_of(struct lowering *lowering, const char *verb, const struct sum_place *place) {
  return FORMAT(lowering, "%s_%s_%s", verb, member_title(lowering, place->member), sum_layers[place->kind].name);
}

static struct ir_value *formula_number(struct lowering *lowering, const struct body *body) {
  return integer(lowering,
                 (int64_t)method_position(body->method, body->class->id) * LOL_LAYER_COUNT + body->method->layer);
}

static struct ir_value *is_current(struct function *function, const struct sum_place *place) {
  return VALUE(function, is_current, function->self, integer(function->lowering, place->index));
}

static struct ir_value *terms_of(struct function *function, const struct sum_place *place, struct ir_value *unit) {
  return VALUE(function, cache_at, unit, cell_offset(function->lowering, place->terms));
}

/* The offset of the count of the items that have this formula, or NULL if it is not one of those that are counted. */
static struct ir_value *count_offset(struct lowering *lowering, const struct sum_place *place,
                                     const struct body *body) {
  EACH (const struct body, counted, place->counted) {
    if (counted == body) {
      return cell_offset(lowering, place->cell + 1 + (uint32_t)counted_index);
    }
  }
  return NULL;
}

/* The key of a cache that depends on other units. */
static struct ir_value *key_of(struct function *function, const struct sum_place *place) {
  struct lowering *lowering = function->lowering;
  const struct modifier *modifier = modifier_of(lowering, place);
  uint32_t channel = modifier ? modifier->channel : triggers_of(lowering->game, place->member)->channel;
  bool has_shares = modifier && place->kind != SUM_SOURCES;
  const struct outdating *outdating =
      has_shares ? &lowering->analysis->auras[modifier->id] : &lowering->analysis->among;
  return RUN(function, NULL, memory_key, integer(lowering, outdating->counter), integer(lowering, channel),
             truth(lowering, outdating->reads_equipment));
}

static struct ir_value *is_up_to_date(struct function *function, const struct sum_place *place) {
  struct lowering *lowering = function->lowering;
  if (!place->key) {
    return is_current(function, place);
  }
  struct ir_value *key = key_of(function, place);
  return VALUE(function, remembers, function->self,
               VALUE(function, cache_at, function->self, cell_offset(lowering, place->key)),
               integer(lowering, place->index), key);
}

static void mark_up_to_date(struct function *function, const struct sum_place *place) {
  struct lowering *lowering = function->lowering;
  if (place->key) {
    struct ir_value *key = key_of(function, place);
    RUN(function, NULL, store_number, function->self, cell_offset(lowering, place->key), key);
  }
  RUN(function, NULL, mark_current, function->self, integer(lowering, place->index));
}

/* ---- Adding an item to a sum, and taking it away ---- */

struct gathering {
  const struct sum_place *place;
  struct ir_value *unit, *sign;
};

static void gather_item(struct function *function, const struct gathering *gathering, lol_layer first, lol_layer last,
                        struct ir_value *item);

static void write_share(struct function *function, const struct body *body, const void *context) {
  struct lowering *lowering = function->lowering;
  const struct gathering *gathering = context;
  const struct sum_place *place = gathering->place;
  struct ir_value *self = function->self;
  enum share share = place->kind == SUM_FACTORS ? SHARE_OWN : share_of(lowering->analysis, body);
  struct ir_value *count = count_offset(lowering, place, body);
  if (share == SHARE_FIXED) {
    RUN(function, NULL, sum_add, gathering->unit, cell_offset(lowering, place->cell),
        run(function, NULL, body_call(function, body, arguments_of(function, self))), gathering->sign);
  } else if (share == SHARE_CONTENTS) {
    lol_layer layer = body->code->right->layer;
    struct ir_value *inside = open_over_items(function, self, RUN(function, NULL, walk_held, self), false);
    gather_item(function, gathering, layer == LAYER_BOTH ? LOL_BASE : layer, layer == LAYER_BOTH ? LOL_BONUS : layer,
                inside);
    END(function);
  } else if (count) {
    RUN(function, NULL, sum_count, gathering->unit, count, gathering->sign);
  } else {
    RUN(function, NULL, terms_change, terms_of(function, place, gathering->unit), formula_number(lowering, body),
        share == SHARE_OWN ? self : zero(lowering, IR_OBJECT), gathering->sign);
  }
  RETURN(function, NULL);
}

static void write_gathering(struct function *function, const void *subject, const void *method) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = subject;
  take_self(function);
  struct gathering gathering = {place, parameter(function, "unit", IR_OBJECT), NULL};
  gathering.sign = parameter(function, "sign", IR_INTEGER);
  if (place->varies || place->kind == SUM_FACTORS) {
    write_switch(function, method, NULL, write_share, &gathering);
    return;
  }
  /* With the addition outside it, a switch over constants compiles to a table. */
  struct ir_value *share = run(function, NULL, CALL(function, dispatch_function(lowering, method), function->self));
  RUN(function, NULL, sum_add, gathering.unit, cell_offset(lowering, place->cell), share, gathering.sign);
}

static void gather_item(struct function *function, const struct gathering *gathering, lol_layer first, lol_layer last,
                        struct ir_value *item) {
  struct lowering *lowering = function->lowering;
  for (lol_layer layer = first; layer <= last; layer++) {
    const struct method *method = &modifier_of(lowering, gathering->place)->layers[layer];
    if (method->bodies.count) {
      struct ir_function *gather = function_for(lowering, write_gathering, gathering->place, method, IR_VOID,
                                                FORMAT(lowering, "gather_%s", method_title(lowering, method)));
      run(function, NULL, CALL(function, gather, item, gathering->unit, gathering->sign));
    }
  }
}

static void gather_into(struct function *function, const struct sum_place *place, struct ir_value *item, int sign) {
  const struct sum_layers *layers = &sum_layers[place->kind];
  gather_item(function, &(struct gathering){place, function->self, integer(function->lowering, sign)}, layers->first,
              layers->last, item);
}

/* Adds a sum up afresh. It gives false if the world may not cache just now. */
static void write_refresh(struct function *function, const void *subject, const void *reader) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = subject;
  function->code.function->rare =
      !((const struct ir_function *)reader)->rare; /* so that the usual read stays small enough to inline */
  take_self(function);
  struct ir_value *self = function->self;
  IF(function, VALUE(function, not, VALUE(function, may_cache, NULL)));
  RETURN(function, truth(lowering, false));
  END(function);
  for (uint32_t cell = 0; place->kind != SUM_FACTORS && cell <= place->counted.count; cell++) {
    RUN(function, NULL, store_number, self, cell_offset(lowering, place->cell + cell), number(lowering, 0));
  }
  if (place->terms) {
    RUN(function, NULL, terms_clear, terms_of(function, place, self));
  }
  gather_into(function, place, open_over_items(function, self, RUN(function, NULL, walk_held, self), true), 1);
  END(function);
  mark_up_to_date(function, place);
  RETURN(function, truth(lowering, true));
}

static void write_adjusting(struct function *function, const void *subject, const void *comes) {
  struct lowering *lowering = function->lowering;
  const struct family *family = subject;
  take_self(function);
  struct ir_value *item = parameter(function, "item", IR_OBJECT);
  EACH (struct sum_place, place, family->cached) {
    if (place->kind > SUM_FACTORS) {
      continue;
    }
    IF(function, VALUE(function, has_part, function->self, item, integer(lowering, place->index)));
    gather_into(function, place, item, comes ? 1 : -1);
    if (place->terms && !comes) {
      IF(function, VALUE(function, not, VALUE(function, terms_fit, terms_of(function, place, function->self))));
      RUN(function, NULL, drop_caches, function->self, cache_bits(lowering, UINT64_C(1) << place->index));
      END(function);
    }
    END(function);
  }
}

struct ir_function *adjusting_function(struct lowering *lowering, const struct class *class, bool comes) {
  const struct family *family = lowering->caches->classes[class->id].family;
  if (!class->holds || !family->sums) {
    return NULL;
  }
  return function_for(lowering, write_adjusting, family, comes ? family : NULL, IR_VOID,
                      FORMAT(lowering, "%s_%s_shares", comes ? "add" : "take", family->root->name));
}

/* ---- Reading a sum ---- */

/* Whether it may read anything but fields and the versions that it overrides. */
static bool reads_stats(const struct vertex *vertex) {
  while (vertex->edges.count == 1 && vertex->body && vertex->edges.at[0].target->body &&
         vertex->edges.at[0].target->body->method == vertex->body->method && !vertex->recursive) {
    vertex = vertex->edges.at[0].target;
  }
  return vertex->edges.count > 0;
}

/* A term that reads other stats may have terms of its own, so it costs a step. */
static struct ir_value *work_out_share(struct function *function, const struct body *body, struct ir_value *item) {
  if (reads_stats(body->vertex)) {
    RUN(function, NULL, spend, integer(function->lowering, 1));
  }
  if (!item) {
    item = RUN(function, NULL, stand_in, IR_RECORD_OF(&function->code, "stand_in", lol_item), function->self);
  }
  return counted_share(function, body, arguments_of(function, item));
}

static struct ir_value *work_out_term(struct function *function, const struct sum_place *place, struct ir_value *terms,
                                      struct ir_value *term) {
  struct lowering *lowering = function->lowering;
  struct ir_value *result = LET(function, "share", IR_NUMBER, number(lowering, 0));
  ir_open(&function->code, IR_SWITCH, VALUE(function, term_formula, terms, term));
  for (lol_layer layer = sum_layers[place->kind].first; layer <= sum_layers[place->kind].last; layer++) {
    EACH (struct body, body, modifier_of(lowering, place)->layers[layer].bodies) {
      enum share share = place->kind == SUM_FACTORS ? SHARE_OWN : share_of(lowering->analysis, body);
      if (share < SHARE_BY_OWNER || count_offset(lowering, place, body)) {
        continue;
      }
      struct ir_statement *branch = ir_open(&function->code, IR_CASE, NULL);
      PUSH(lowering->arena, branch->labels, formula_number(lowering, body));
      struct ir_value *item = share == SHARE_OWN ? RUN(function, NULL, term_item, terms, term, function->self) : NULL;
      SET(function, result, work_out_share(function, body, item));
      END(function);
    }
  }
  END(function);
  return result;
}

static void note_variation(struct function *function, const struct sum_place *place) {
  if (function->is_steady && place->varies) {
    SET(function, function->is_steady, truth(function->lowering, false));
  }
}

static void add_terms(struct function *function, const struct sum_place *place, struct ir_value *total,
                      struct ir_value *value) {
  struct ir_value *terms = terms_of(function, place, function->self);
  struct ir_value *factors = place->kind == SUM_FACTORS ? IR_RECORD_OF(&function->code, "factors", lol_factors) : NULL;
  struct ir_value *count = LET(function, "terms", IR_INTEGER, VALUE(function, term_count, terms));
  struct ir_value *term = open_counting(function, count);
  struct ir_value *share = work_out_term(function, place, terms, term);
  note_variation(function, place);
  if (factors) {
    RUN(function, NULL, factors_insert, factors, term, share);
  } else {
    share = RUN(function, NULL, times, share, VALUE(function, term_weight, terms, term));
    SET(function, total, RUN(function, NULL, add, total, share));
  }
  END(function);
  if (factors) {
    SET(function, total, RUN(function, NULL, factors_apply, factors, count, value));
  }
}

static void add_counted(struct function *function, const struct sum_place *place, struct ir_value *total) {
  struct lowering *lowering = function->lowering;
  SET(function, total, VALUE(function, load_number, function->self, cell_offset(lowering, place->cell)));
  EACH (const struct body, body, place->counted) {
    struct ir_value *count = LET(function, "count", IR_INTEGER,
                                 VALUE(function, load_number, function->self, count_offset(lowering, place, body)));
    IF(function, VALUE(function, not_equal, count, integer(lowering, 0)));
    struct ir_value *shares = RUN(function, NULL, times, work_out_share(function, body, NULL), count);
    SET(function, total, RUN(function, NULL, add, total, shares));
    note_variation(function, place);
    END(function);
  }
}

struct ir_value *read_sum(struct function *function, const struct member *stat, enum sum_kind kind,
                          struct ir_value *value, struct ir_value *walk) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = place_of(lowering, stat, kind);
  if (!place->cached) {
    return run(function, NULL, walk);
  }
  struct ir_function *refresh = function_for(lowering, write_refresh, place, function->code.function, IR_BOOL,
                                             name_of(lowering, "refresh", place));
  struct ir_value *total = LET(function, sum_layers[kind].name, IR_NUMBER, NULL);
  struct ir_value *cached = LET(function, "cached", IR_BOOL, is_current(function, place));
  IF(function, VALUE(function, not, cached));
  SET(function, cached, run(function, NULL, CALL(function, refresh, function->self)));
  END(function);
  struct ir_value *fits = place->terms ? VALUE(function, terms_fit, terms_of(function, place, function->self)) : NULL;
  IF(function, fits ? VALUE(function, both, cached, fits) : cached);
  if (kind != SUM_FACTORS) {
    add_counted(function, place, total);
  }
  if (place->terms) {
    add_terms(function, place, total, value);
  }
  ELSE(function);
  SET(function, total, run(function, NULL, walk));
  note_variation(function, place);
  END(function);
  return total;
}

/* ---- Finished stats ---- */

static bool may_vary(const struct lowering *lowering, const struct member *stat) {
  return place_of(lowering, stat, SUM_ADDED)->varies || place_of(lowering, stat, SUM_PERCENT)->varies ||
         place_of(lowering, stat, SUM_FACTORS)->varies;
}

void begin_cached_stat(struct function *function, const struct member *stat) {
  if (place_of(function->lowering, stat, SUM_FINISHED)->cached) {
    function->code.function->rare = !may_vary(function->lowering, stat);
    function->is_steady = LET(function, "is_steady", IR_BOOL, truth(function->lowering, true));
  }
}

void end_cached_stat(struct function *function, const struct member *stat, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = place_of(lowering, stat, SUM_FINISHED);
  if (place->cached) {
    IF(function, VALUE(function, both, function->is_steady, VALUE(function, may_cache, NULL)));
    RUN(function, NULL, store_number, function->self, cell_offset(lowering, place->cell), value);
    mark_up_to_date(function, place);
    END(function);
  }
}

static void write_reader(struct function *function, const void *subject, const void *worker) {
  const struct sum_place *place = subject;
  take_self(function);
  IF(function, may_vary(function->lowering, place->member) && !place->key
                   ? VALUE(function, happens_to_be_current, function->self, integer(function->lowering, place->index))
                   : is_up_to_date(function, place));
  RETURN(function, VALUE(function, load_number, function->self, cell_offset(function->lowering, place->cell)));
  END(function);
  RETURN(function, run(function, NULL, CALL(function, (struct ir_function *)worker, function->self)));
}

struct ir_function *cached_reader(struct lowering *lowering, const struct member *stat, struct ir_function *worker) {
  const struct sum_place *place = place_of(lowering, stat, SUM_FINISHED);
  if (!place->cached) {
    return worker;
  }
  return function_for(lowering, write_reader, place, worker, IR_NUMBER,
                      FORMAT(lowering, "read_%s", member_title(lowering, stat)));
}

void drop_stale_caches(struct function *function, const struct member *field) {
  struct lowering *lowering = function->lowering;
  uint64_t spoils = lowering->caches->members[field->id].spoils;
  if (field->class->is_item && lowering->analysis->fields[field->id].feeds_sums) {
    RUN(function, NULL, item_changed, function->self);
  } else if (spoils) {
    RUN(function, NULL, drop_caches, function->self, cache_bits(lowering, spoils));
  }
}

/* ---- What reaches a unit from others ---- */

void recall_or_work_out(struct function *function, const struct member *stat, enum sum_kind kind,
                        struct ir_value *record, struct ir_value *work) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = place_of(lowering, stat, kind);
  if (!place->cached) {
    run(function, NULL, work);
    return;
  }
  bool is_sources = kind == SUM_SOURCES;
  const struct sum_place *inside = place_of(lowering, stat, is_sources ? SUM_BOUNDING_SOURCES : SUM_BOUNDING_AURAS);
  struct ir_value *index = integer(lowering, place->index);
  struct ir_value *offset = cell_offset(lowering, place->cell);
  if (inside->cached) {
    index = LET(function, "index", IR_INTEGER, index);
    offset = LET(function, "offset", IR_INTEGER, offset);
    IF(function, VALUE(function, is_bounding, NULL));
    SET(function, index, integer(lowering, inside->index));
    SET(function, offset, cell_offset(lowering, inside->cell));
    END(function);
  }
  struct ir_value *memory = VALUE(function, cache_at, function->self, offset);
  struct ir_value *key = key_of(function, place);
  IF(function, VALUE(function, remembers, function->self, memory, index, key));
  run(function, NULL,
      ir_operate(lowering->arena, is_sources ? OP_among_recall : OP_portions_recall, IR_VALUES(record, memory)));
  ELSE(function);
  run(function, NULL, work);
  run(function, NULL,
      ir_operate(lowering->arena, is_sources ? OP_among_cache : OP_portions_cache,
                 IR_VALUES(record, function->self, memory, index, key)));
  END(function);
}

/* ---- Triggers ---- */

bool caches_others(const struct lowering *lowering, const struct member *action, enum sum_kind kind) {
  return place_of(lowering, action, kind)->key != 0;
}

static void write_trigger_refresh(struct function *function, const void *subject, const void *lister) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = subject;
  function->code.function->rare = true;
  take_self(function);
  struct ir_value *self = function->self;
  struct ir_value *listed = IR_RECORD_OF(&function->code, "listed", lol_triggers);
  RUN(function, NULL, triggers_clear, listed);
  run(function, NULL, CALL(function, (struct ir_function *)lister, self, listed, self));
  RUN(function, NULL, triggers_sort, listed);
  RUN(function, NULL, triggers_cache, VALUE(function, cache_at, self, cell_offset(lowering, place->cell)), listed);
  mark_up_to_date(function, place);
}

struct ir_value *cached_triggers(struct function *function, const struct member *action, enum sum_kind kind,
                                 struct ir_function *lister) {
  struct lowering *lowering = function->lowering;
  const struct sum_place *place = place_of(lowering, action, kind);
  if (!place->cached) {
    return NULL;
  }
  const char *name = FORMAT(lowering, "refresh_%s_%s", kind == SUM_BEFORE ? "before" : "after", action->name);
  IF(function, VALUE(function, not, is_up_to_date(function, place)));
  run(function, NULL,
      CALL(function, function_for(lowering, write_trigger_refresh, place, lister, IR_VOID, name), function->self));
  END(function);
  return VALUE(function, cache_at, function->self, cell_offset(lowering, place->cell));
}
