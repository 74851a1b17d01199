/* Reading a stat: its own value, then what items do to it, then its `final`. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_blocks.h"

struct ir_function *layer_function(struct lowering *lowering, const struct modifier *modifier, lol_layer layer) {
  bool is_used = modifier && modifier->layers[layer].bodies.count;
  return is_used ? dispatch_function(lowering, &modifier->layers[layer], NULL) : NULL;
}

static struct ir_value *share_of_item(struct function *function, const struct node *node,
                                      const struct modifier *modifier, lol_layer layer, struct ir_value *item) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, call_layer, integer(lowering, modifier->id), integer(lowering, layer), item);
  }
  return run(function, node, CALL(function, layer_function(lowering, modifier, layer), item));
}

/* Adds one layer of all that is equipped on a unit to the variable `total`. */
static void add_layer(struct function *function, const struct node *node, const struct modifier *modifier,
                      lol_layer layer, struct ir_value *unit, struct ir_value *total) {
  if (modifier->layers[layer].bodies.count == 0) {
    return;
  }
  struct ir_value *item = open_over_items(function, unit, RUN(function, node, walk_held, unit), true);
  struct ir_value *share = share_of_item(function, node, modifier, layer, item);
  SET(function, total, RUN(function, node, add, total, share));
  END(function);
}

/* Each product is rounded, so the factors are applied in ascending order, whatever that of their items. */
static struct ir_value *apply_factors(struct function *function, const struct node *node,
                                      const struct modifier *modifier, struct ir_value *unit, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  struct ir_value *factors =
      RUN(function, node, list_new, shape_of(lowering, &lol_number_type), VALUE(function, equipped_count, unit));
  struct ir_value *item = open_over_items(function, unit, RUN(function, node, walk_held, unit), true);
  struct ir_value *factor = share_of_item(function, node, modifier, LOL_MULTIPLY, item);
  IF(function, VALUE(function, not_equal, factor, number(lowering, LOL_ONE)));
  push_member(function, factors, factor);
  END(function);
  END(function);
  return RUN(function, node, multiply_ascending, value, factors);
}

/* Walks a unit's items, and gives the total of one sum, or `value` times their factors. */
static void write_walk(struct function *function, const void *modifier, const void *detail) {
  const struct sum_layers *layers = detail;
  function->code.function->rare = function->lowering->options.passes & PASS_CACHE_SUMS;
  take_self(function);
  if (layers->first == LOL_MULTIPLY) {
    struct ir_value *value = parameter(function, "value", IR_NUMBER);
    RETURN(function, apply_factors(function, NULL, modifier, function->self, value));
    return;
  }
  struct ir_value *total = LET(function, "total", IR_NUMBER, number(function->lowering, 0));
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    add_layer(function, NULL, modifier, layer, function->self, total);
  }
  RETURN(function, total);
}

/* What the items of `self` make of the stat's value so far. */
static struct ir_value *apply_sum(struct function *function, const struct member *stat, enum sum_kind kind,
                                  struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  const struct sum_layers *layers = &sum_layers[kind];
  struct ir_function *walk = function_for(lowering, write_walk, modifiers_of(lowering->game, stat), layers, IR_NUMBER,
                                          FORMAT(lowering, "walk_%s_%s", stat->name, layers->name));
  struct ir_value *call =
      kind == SUM_FACTORS ? CALL(function, walk, function->self, value) : CALL(function, walk, function->self);
  struct ir_value *total = read_sum(function, stat, kind, value, call);
  if (kind == SUM_FACTORS) {
    return total;
  }
  return kind == SUM_ADDED ? RUN(function, NULL, add, value, total) : RUN(function, NULL, add_percent, value, total);
}

static bool is_modified(const struct lowering *lowering, const struct member *stat) {
  const struct sum_place *places = lowering->caches->members[stat->id].places;
  return places[SUM_ADDED].needed || places[SUM_PERCENT].needed || places[SUM_FACTORS].needed;
}

static void write_stat(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *stat = subject;
  function->code.function->comment = FORMAT(lowering, "The stat %s.", member_title(lowering, stat));
  take_self(function);
  struct ir_value *value =
      run_slot(function, NULL, &stat->value, stat->class, arguments_of(function, function->self), stat->type);
  if (is_modified(lowering, stat)) {
    value = LET(function, "value", IR_NUMBER, value);
    IF(function, VALUE(function, exists, VALUE(function, oldest_held, function->self)));
    for (enum sum_kind kind = SUM_ADDED; kind <= SUM_FACTORS; kind++) {
      if (lowering->caches->members[stat->id].places[kind].needed) {
        SET(function, value, apply_sum(function, stat, kind, value));
      }
    }
    END(function);
  }
  struct arguments arguments = arguments_of(function, function->self);
  add_argument(function, &arguments, value);
  struct ir_value *final = slot_call(function, &stat->final, stat->class, arguments);
  value = final ? run(function, NULL, final) : value;
  check_whole(function, NULL, stat->type, value, stat->name);
  RETURN(function, value);
}

struct ir_value *read_stat(struct function *function, const struct node *node, const struct member *stat,
                           const struct class *class, struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.target == LOWER_SCRIPT) {
    return from_cell(function, stat->type, call_through_table(function, node, stat, object, 0, NULL));
  }
  if (!stat->final.bodies.count && !type_has_whole(stat->type) && !is_modified(lowering, stat)) {
    return run_slot(function, node, &stat->value, class, arguments_of(function, object), stat->type);
  }
  struct ir_function *reader =
      function_for(lowering, write_stat, stat, NULL, ir_type_of(stat->type), member_title(lowering, stat));
  return run(function, node, CALL(function, reader, object));
}

static struct ir_value *own_value(struct function *function, const struct node *node, const struct class *class,
                                  struct ir_value *unit) {
  if (function->lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, call_own, integer(function->lowering, node->member->id), unit);
  }
  return run_slot(function, node, &node->member->value, class, arguments_of(function, unit), node->type);
}

/* Where the item's class is known well enough, this needs no switch. */
static struct ir_value *layer_of_item(struct function *function, const struct node *node,
                                      const struct modifier *modifier, lol_layer layer, struct ir_value *item) {
  const struct class *class = game_class_of(function->lowering->game, node->left->type);
  if (function->lowering->options.target == LOWER_SCRIPT || !class) {
    return share_of_item(function, node, modifier, layer, item);
  }
  return run_slot(function, node, &modifier->layers[layer], class, arguments_of(function, item), node->type);
}

struct ir_value *lower_layer(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  const struct modifier *modifier = map_get(&lowering->game->modifiers_by_name, node->name);
  struct ir_value *object = need_object(function, node, lower_object(function, node->left), node->name);
  struct ir_value *total = NULL;
  if (node->member && node->layer == LOL_BASE) {
    total = own_value(function, node, game_class_of(lowering->game, node->left->type), object);
  }
  for (lol_layer layer = LOL_BASE; modifier && layer <= LOL_BONUS; layer++) {
    if ((node->layer != layer && node->layer != LAYER_BOTH) || modifier->layers[layer].bodies.count == 0) {
      continue;
    }
    struct ir_value *part = NULL;
    if (node->member) {
      part = LET(function, "total", IR_NUMBER, number(lowering, 0));
      add_layer(function, node, modifier, layer, object, part);
    } else {
      part = layer_of_item(function, node, modifier, layer, object);
    }
    total = total ? RUN(function, node, add, total, part) : part;
  }
  return total ? total : number(lowering, 0);
}
