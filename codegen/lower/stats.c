/* Reading a stat: its own value, then what items and auras do to it, then its `final`. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_blocks.h"

static bool takes_arguments(const struct modifier *modifier) {
  return modifier->stat && modifier->stat->parameters.count > 0;
}

static struct ir_value *neutral_share(struct lowering *lowering, lol_layer layer) {
  return number(lowering, layer == LOL_MULTIPLY ? LOL_ONE : 0);
}

struct ir_function *layer_function(struct lowering *lowering, const struct modifier *modifier, lol_layer layer) {
  bool is_used = modifier && modifier->layers[layer].bodies.count && !takes_arguments(modifier);
  return is_used ? dispatch_function(lowering, &modifier->layers[layer]) : NULL;
}

struct ir_value *counted_share(struct function *function, const struct body *share, struct arguments arguments) {
  struct lowering *lowering = function->lowering;
  if (!lowering->analysis->plans[share->class->id].can_be_off) {
    return run(function, NULL, body_call(function, share, arguments));
  }
  struct ir_value *counted = LET(function, "counted", IR_NUMBER, neutral_share(lowering, share->method->layer));
  IF(function, RUN(function, NULL, is_on, arguments.all.at[0]));
  SET(function, counted, run(function, NULL, body_call(function, share, arguments)));
  END(function);
  return counted;
}

static void return_counted(struct function *function, const struct body *share, const void *arguments) {
  RETURN(function, counted_share(function, share, *(const struct arguments *)arguments));
}

/* Only an item with a share in this stat is asked whether it is on, since another's `while` may read the stat. */
static void write_counted_layer(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct method *layer = subject;
  struct arguments arguments = declare_parameters(function, layer->bodies.at[0]);
  write_switch(function, layer, NULL, return_counted, &arguments);
  RETURN(function, neutral_share(function->lowering, layer->layer));
}

/* What an equipped item adds to one layer of its unit's stat. `given` are the stat's arguments. */
static struct ir_value *share_of_item(struct function *function, const struct node *node,
                                      const struct modifier *modifier, lol_layer layer, struct ir_value *item,
                                      struct arguments given) {
  struct lowering *lowering = function->lowering;
  const struct method *method = &modifier->layers[layer];
  if (lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, call_layer, integer(lowering, modifier->id), integer(lowering, layer), item);
  }
  struct ir_function *share = modifier->can_be_off
                                  ? function_for(lowering, write_counted_layer, method, NULL, IR_NUMBER,
                                                 FORMAT(lowering, "counted_%s", method_title(lowering, method)))
                                  : dispatch_function(lowering, method);
  return run(function, node, call_with(function, share, followed_by(function, arguments_of(function, item), given)));
}

/* Adds one layer of all that is equipped on a unit to the variable `total`. */
static void add_layer(struct function *function, const struct node *node, const struct modifier *modifier,
                      lol_layer layer, struct ir_value *unit, struct ir_value *total, struct arguments given) {
  if (modifier->layers[layer].bodies.count == 0) {
    return;
  }
  struct ir_value *item = open_over_items(function, unit, RUN(function, node, walk_held, unit), true);
  struct ir_value *share = share_of_item(function, node, modifier, layer, item, given);
  SET(function, total, RUN(function, node, add, total, share));
  END(function);
}

/* Each product is rounded, so the factors are applied in ascending order, whatever that of their items. */
static struct ir_value *apply_factors(struct function *function, const struct node *node,
                                      const struct modifier *modifier, struct ir_value *unit, struct ir_value *value,
                                      struct arguments given) {
  struct lowering *lowering = function->lowering;
  struct ir_value *factors =
      RUN(function, node, list_new, shape_of(lowering, &lol_number_type), VALUE(function, equipped_count, unit));
  struct ir_value *item = open_over_items(function, unit, RUN(function, node, walk_held, unit), true);
  struct ir_value *factor = share_of_item(function, node, modifier, LOL_MULTIPLY, item, given);
  IF(function, VALUE(function, not_equal, factor, number(lowering, LOL_ONE)));
  push_member(function, factors, factor);
  END(function);
  END(function);
  return RUN(function, node, multiply_ascending, value, factors);
}

/* Walks a unit's items, and gives the total of one sum, or `value` times their factors. */
static void write_walk(struct function *function, const void *subject, const void *detail) {
  const struct modifier *modifier = subject;
  const struct sum_layers *layers = detail;
  function->code.function->rare = (function->lowering->options.passes & PASS_CACHE_SUMS) && !takes_arguments(modifier);
  take_self(function);
  struct ir_value *value = layers->first == LOL_MULTIPLY ? parameter(function, "value", IR_NUMBER) : NULL;
  struct arguments given = take_arguments(function, modifier->stat);
  if (value) {
    RETURN(function, apply_factors(function, NULL, modifier, function->self, value, given));
    return;
  }
  struct ir_value *total = LET(function, "total", IR_NUMBER, number(function->lowering, 0));
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    add_layer(function, NULL, modifier, layer, function->self, total, given);
  }
  RETURN(function, total);
}

/* The total of one sum over the items of `self`, or `value` times their factors. */
static struct ir_value *sum_of_items(struct function *function, const struct member *stat, enum sum_kind kind,
                                     struct ir_value *value, struct arguments given) {
  struct lowering *lowering = function->lowering;
  const struct sum_layers *layers = &sum_layers[kind];
  struct ir_function *walk = function_for(lowering, write_walk, modifiers_of(lowering->game, stat), layers, IR_NUMBER,
                                          FORMAT(lowering, "walk_%s_%s", stat->name, layers->name));
  struct arguments arguments = arguments_of(function, function->self);
  if (kind == SUM_FACTORS) {
    add_argument(function, &arguments, value);
  }
  return read_sum(function, stat, kind, value, call_with(function, walk, followed_by(function, arguments, given)));
}

static struct ir_value *apply_total(struct function *function, enum sum_kind kind, struct ir_value *value,
                                    struct ir_value *total) {
  if (kind == SUM_FACTORS) {
    return total;
  }
  return kind == SUM_ADDED ? RUN(function, NULL, add, value, total) : RUN(function, NULL, add_percent, value, total);
}

static bool has_sum(const struct lowering *lowering, const struct member *stat, enum sum_kind kind) {
  return lowering->caches->members[stat->id].places[kind].needed;
}

static bool is_modified(const struct lowering *lowering, const struct member *stat) {
  return has_sum(lowering, stat, SUM_ADDED) || has_sum(lowering, stat, SUM_PERCENT) ||
         has_sum(lowering, stat, SUM_FACTORS) || auras_change(lowering->game, stat, LOL_LAYER_COUNT);
}

static struct ir_value *has_items(struct function *function) {
  return VALUE(function, exists, VALUE(function, oldest_held, function->self));
}

/* Changes the variable `value` by the sums from `first` on. */
static void apply_items(struct function *function, const struct member *stat, enum sum_kind first,
                        struct ir_value *value, struct arguments given) {
  IF(function, has_items(function));
  for (enum sum_kind kind = first; kind <= SUM_FACTORS; kind++) {
    if (has_sum(function->lowering, stat, kind)) {
      SET(function, value, apply_total(function, kind, value, sum_of_items(function, stat, kind, value, given)));
    }
  }
  END(function);
}

/* The auras' portions join the sums of the unit's items, and their factors are sorted in with the items'. */
static void apply_items_and_auras(struct function *function, const struct member *stat, struct ir_value *value,
                                  struct arguments given) {
  struct lowering *lowering = function->lowering;
  struct ir_value *portions = fold_auras(function, stat, given);
  for (enum sum_kind kind = SUM_ADDED; kind < SUM_FACTORS; kind++) {
    bool has_auras = auras_change(lowering->game, stat, sum_layers[kind].last);
    if (!has_auras && !has_sum(lowering, stat, kind)) {
      continue;
    }
    struct ir_value *total = LET(function, "total", IR_NUMBER, number(lowering, 0));
    if (has_sum(lowering, stat, kind)) {
      IF(function, has_items(function));
      SET(function, total, sum_of_items(function, stat, kind, value, given));
      END(function);
    }
    if (has_auras) {
      total = RUN(function, NULL, add, total,
                  VALUE(function, portions_total, portions, integer(lowering, sum_layers[kind].last)));
    }
    SET(function, value, apply_total(function, kind, value, total));
  }
  if (!auras_change(lowering->game, stat, LOL_MULTIPLY)) {
    apply_items(function, stat, SUM_FACTORS, value, given);
    return;
  }
  IF(function, VALUE(function, greater, VALUE(function, portion_count, portions), integer(lowering, 0)));
  list_items(function, stat, LOL_MULTIPLY, function->self, portions, given);
  SET(function, value, add_portions(function, portions, LOL_MULTIPLY, value));
  ELSE(function);
  apply_items(function, stat, SUM_FACTORS, value, given);
  END(function);
}

static void write_stat(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *stat = subject;
  function->code.function->comment = FORMAT(lowering, "The stat %s.", member_title(lowering, stat));
  take_self(function);
  struct arguments given = take_arguments(function, stat);
  begin_cached_stat(function, stat);
  struct arguments arguments = arguments_of(function, function->self);
  struct ir_value *value =
      run_method(function, NULL, &stat->value, stat->class, followed_by(function, arguments, given), stat->type);
  if (is_modified(lowering, stat)) {
    value = LET(function, "value", IR_NUMBER, value);
    if (auras_change(lowering->game, stat, LOL_LAYER_COUNT)) {
      apply_items_and_auras(function, stat, value, given);
    } else {
      apply_items(function, stat, SUM_ADDED, value, given);
    }
  }
  add_argument(function, &arguments, value);
  struct ir_value *final = method_call(function, &stat->final, stat->class, followed_by(function, arguments, given));
  value = final ? run(function, NULL, final) : value;
  check_whole(function, NULL, stat->type, value, stat->name);
  end_cached_stat(function, stat, value);
  RETURN(function, value);
}

struct ir_value *call_stat(struct function *function, const struct node *node, const struct member *stat,
                           const struct class *class, struct arguments arguments) {
  struct lowering *lowering = function->lowering;
  if (!stat->final.bodies.count && !type_has_whole(stat->type) && !is_modified(lowering, stat)) {
    return run_method(function, node, &stat->value, class, arguments, stat->type);
  }
  struct ir_function *reader =
      function_for(lowering, write_stat, stat, NULL, ir_type_of(stat->type), member_title(lowering, stat));
  return run(function, node, call_with(function, cached_reader(lowering, stat, reader), arguments));
}

struct ir_value *read_stat(struct function *function, const struct node *node, const struct member *stat,
                           const struct class *class, struct ir_value *object) {
  if (function->lowering->options.target == LOWER_SCRIPT) {
    return from_cell(function, stat->type, call_through_table(function, node, stat, object, 0, NULL));
  }
  return call_stat(function, node, stat, class, arguments_of(function, object));
}

static struct ir_value *own_value(struct function *function, const struct node *node, const struct class *class,
                                  struct ir_value *unit) {
  if (function->lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, call_own, integer(function->lowering, node->member->id), unit);
  }
  return run_method(function, node, &node->member->value, class, arguments_of(function, unit), node->type);
}

/* An item's share is the same whether it is on or off. Where its class is known well enough, this needs no switch. */
static struct ir_value *layer_of_item(struct function *function, const struct node *node,
                                      const struct modifier *modifier, lol_layer layer, struct ir_value *item) {
  struct lowering *lowering = function->lowering;
  const struct class *class = game_class_of(lowering->game, node->left->type);
  if (lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, call_layer, integer(lowering, modifier->id), integer(lowering, layer), item);
  }
  struct ir_value *call = class ? method_call(function, &modifier->layers[layer], class, arguments_of(function, item))
                                : CALL(function, layer_function(lowering, modifier, layer), item);
  return call ? run(function, node, call) : neutral_share(lowering, layer);
}

/* NULL if nothing can have a share in it. */
static struct ir_value *read_layer(struct function *function, const struct node *node, const struct modifier *modifier,
                                   lol_layer layer, struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  bool is_script = lowering->options.target == LOWER_SCRIPT;
  if (node->member &&
      (is_script ? lists_portions(lowering->game, node->member) : auras_change(lowering->game, node->member, layer))) {
    return read_listed_layer(function, node, layer, object);
  }
  if (modifier->layers[layer].bodies.count == 0 || takes_arguments(modifier)) {
    return NULL;
  }
  if (!node->member) {
    return layer_of_item(function, node, modifier, layer, object);
  }
  if (layer == LOL_MULTIPLY) {
    return apply_factors(function, node, modifier, object, number(lowering, LOL_ONE), (struct arguments){0});
  }
  struct ir_value *total = LET(function, "total", IR_NUMBER, number(lowering, 0));
  add_layer(function, node, modifier, layer, object, total, (struct arguments){0});
  return total;
}

struct ir_value *lower_layer(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  const struct modifier *modifier = map_get(&lowering->game->modifiers_by_name, node->name);
  struct ir_value *object = need_object(function, node, lower_object(function, node->left), node->name);
  struct ir_value *total = NULL;
  if (node->member && node->layer == LOL_BASE) {
    total = own_value(function, node, game_class_of(lowering->game, node->left->type), object);
  }
  for (lol_layer layer = LOL_BASE; modifier && layer < LOL_LAYER_COUNT; layer++) {
    bool is_read = node->layer == LAYER_BOTH ? layer <= LOL_BONUS : layer == node->layer;
    struct ir_value *part = is_read ? read_layer(function, node, modifier, layer, object) : NULL;
    if (part) {
      total = total ? RUN(function, node, add, total, part) : part;
    }
  }
  return total ? total : neutral_share(lowering, node->layer);
}
