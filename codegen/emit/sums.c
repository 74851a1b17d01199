/* The cached sums of what items add to a unit's stats. lol_sums.h says how they work. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_sums.h"

enum share {
  SHARE_FIXED,    /* it cannot change until an item does */
  SHARE_CONTENTS, /* it is `items.sum` of the same stat's layers */
  SHARE_BY_OWNER, /* it is the same for every item that has this formula */
  SHARE_OWN
};

static enum share share_of(const struct game *game, const struct body *body) {
  const struct node *code = body->code;
  if (body->slot->layer == LOL_MULTIPLY) {
    return SHARE_OWN; /* each product is rounded, so no two can be taken together */
  }
  if (!(body->vertex->facts & FACT_OUTSIDE)) {
    return SHARE_FIXED;
  }
  if (body->slot->layer <= LOL_BONUS && code->kind == NODE_BUILTIN && code->builtin->form == BUILTIN_SUM &&
      code->left->kind == NODE_ITEMS && code->left->left->kind == NODE_SELF && code->right &&
      code->right->kind == NODE_LAYER && code->right->left->kind == NODE_LOCAL &&
      map_get(&game->modifiers_by_name, code->right->name) == map_get(&game->modifiers_by_name, body->slot->name)) {
    return SHARE_CONTENTS;
  }
  return body->vertex->uses_self ? SHARE_OWN : SHARE_BY_OWNER;
}

static uint32_t formula_number(const struct body *body) {
  return (uint32_t)slot_position(body->slot, body->class->id) * LOL_LAYER_COUNT + body->slot->layer;
}

/* The layers that one sum takes in, as a range. */
struct layers {
  lol_layer first, last;
};

static const struct layers layers_of[] = {
    {LOL_BASE, LOL_BONUS}, {LOL_PERCENT, LOL_PERCENT}, {LOL_MULTIPLY, LOL_MULTIPLY}};
static const char *const kind_names[] = {"added", "percent", "factors"};

static void gather_item(struct function *function, const struct modifier *modifier, struct layers layers,
                        const char *item);

static void write_share(struct function *function, const struct body *body, const void *modifier) {
  enum share share = share_of(function->emitter->game, body);
  if (share == SHARE_FIXED) {
    LINE(function, "sum->fixed = lol_add(world, sum->fixed, %s);", body_call(function->emitter, body, ", self"));
  } else if (share == SHARE_CONTENTS) {
    lol_layer layer = body->code->right->layer;
    OPEN(function, "for (lol_object *inside = lol_first_held(world, self); inside; inside = lol_next_held(inside))");
    gather_item(function, modifier, layer == LAYER_BOTH ? layers_of[SUM_ADDED] : (struct layers){layer, layer},
                "inside");
    CLOSE(function);
  } else {
    LINE(function, "lol_sum_%s_term(sum, %u, self);", share == SHARE_OWN ? "add" : "share", formula_number(body));
  }
  LINE(function, "return;");
}

static bool all_fixed(const struct game *game, const struct slot *slot) {
  EACH (struct body, body, slot->bodies) {
    if (share_of(game, body) != SHARE_FIXED) {
      return false;
    }
  }
  return true;
}

static void write_gathering(struct function *function, const struct routine *routine) {
  function_start_giving(function, routine, NULL, ", lol_sum *sum, lol_object *self");
  if (all_fixed(function->emitter->game, routine->subject)) {
    /* With the addition outside it, a switch over constants compiles to a table. */
    const char *share = temporary(function, &lol_number_type, "%s(world, self)",
                                  dispatch_routine(function->emitter, routine->subject, NULL));
    LINE(function, "sum->fixed = lol_add(world, sum->fixed, %s);", share);
  } else {
    write_switch(function, routine->subject, NULL, write_share, routine->detail);
  }
  function_finish(function, NULL);
}

static void gather_item(struct function *function, const struct modifier *modifier, struct layers layers,
                        const char *item) {
  for (lol_layer layer = layers.first; layer <= layers.last; layer++) {
    const struct slot *slot = &modifier->layers[layer];
    if (slot->bodies.count) {
      const char *hint = TEXT(function, "gather_%s", slot_title(function->emitter, slot));
      attempt(function, NULL, NULL, "%s(world, sum, %s)",
              routine_for(function->emitter, write_gathering, slot, modifier, hint), item);
    }
  }
}

static void write_refresh(struct function *function, const struct routine *routine) {
  const struct layers *layers = routine->detail;
  function->linkage = "LOL_OUT_OF_LINE static"; /* so that reading the sum stays small enough to inline */
  function_start_giving(function, routine, NULL, ", lol_object *self, lol_sum *sum, unsigned index");
  OPEN(function, "for (lol_object *item = lol_sum_resume(world, self, sum, index); item; "
                 "item = lol_next_equipped(world, self, item))");
  gather_item(function, routine->subject, *layers, "item");
  CLOSE(function);
  LINE(function, "lol_sum_complete(self, index);");
  function_finish(function, NULL);
}

/* Writes the cases that work out a term, and gives whether there are any. */
static bool write_term_cases(struct function *function, const struct modifier *modifier, struct layers layers) {
  bool any = false;
  for (lol_layer layer = layers.first; layer <= layers.last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      if (share_of(function->emitter->game, body) < SHARE_BY_OWNER) {
        continue;
      }
      if (!any) {
        OPEN(function, "for (uint32_t term = 0; term < sum->term_count; term++)");
        LINE(function, "lol_number share = 0;");
        LINE(function, "LOL_ASSUME(lol_as_item(sum->items[term])->owner == self);");
        OPEN(function, "switch (sum->terms[term].formula)");
      }
      any = true;
      LINE(function, "case %u:", formula_number(body));
      LINE(function, "  share = %s;", body_call(function->emitter, body, ", sum->items[term]"));
      LINE(function, "  break;");
    }
  }
  return any;
}

/* Whether a unit could have more terms than a sum has room for. */
static bool may_overflow(const struct game *game, const struct modifier *modifier, struct layers layers) {
  size_t terms = 0;
  for (lol_layer layer = layers.first; layer <= layers.last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      enum share share = share_of(game, body);
      terms += share == SHARE_OWN ? LOL_MOST_TERMS + 1 : share == SHARE_BY_OWNER;
    }
  }
  return terms > LOL_MOST_TERMS;
}

static void write_cached_read(struct function *function, const struct member *stat, const struct sum_place *place) {
  struct emitter *emitter = function->emitter;
  const struct modifier *modifier = modifiers_of(emitter->game, stat);
  const char *refresh = routine_for(emitter, write_refresh, modifier, &layers_of[place->kind],
                                    TEXT(function, "refresh_%s_%s", stat->name, kind_names[place->kind]));
  LINE(function, "lol_sum *sum = lol_sum_of(self, %u, %u);", emitter->families[stat->class->id]->most_fields,
       place->index);
  OPEN(function, "if (LOL_CACHES_SUMS && LOL_UNLIKELY(!(self->current & 1U << %u)))", place->index);
  attempt(function, NULL, NULL, "%s(world, self, sum, %u)", refresh, place->index);
  CLOSE(function);
  OPEN(function, "if (LOL_CACHES_SUMS%s)",
       may_overflow(emitter->game, modifier, layers_of[place->kind])
           ? " && !LOL_UNLIKELY(sum->term_count > LOL_MOST_TERMS)"
           : "");
  if (place->kind == SUM_FACTORS) {
    LINE(function, "total = lol_sum_multiply(world, sum, %s, value);", layer_routine(emitter, modifier, LOL_MULTIPLY));
    return;
  }
  LINE(function, "total = sum->fixed;");
  if (write_term_cases(function, modifier, layers_of[place->kind])) {
    LINE(function, "default:");
    LINE(function, "  break;");
    CLOSE(function);
    check_failure(function, NULL);
    attempt(function, NULL, NULL, "total = lol_add(world, total, lol_times(world, share, sum->terms[term].count))");
    CLOSE(function);
  }
}

static void write_plain_read(struct function *function, const struct member *stat, enum sum_kind kind) {
  const struct modifier *modifier = modifiers_of(function->emitter->game, stat);
  const char *first = layer_routine(function->emitter, modifier, layers_of[kind].first);
  if (kind == SUM_FACTORS) {
    LINE(function, "total = lol_apply_factors(world, self, %s, value);", first);
  } else {
    LINE(function, "total = lol_layer_sum(world, self, %s);", first);
  }
  if (kind == SUM_ADDED) {
    LINE(function, "total = lol_add(world, total, lol_layer_sum(world, self, %s));",
         layer_routine(function->emitter, modifier, LOL_BONUS));
  }
}

static void write_sum(struct function *function, const struct routine *routine) {
  static const char *const results[] = {"lol_add(world, value, total)", "lol_add_percent(world, value, total)",
                                        "total"};
  const struct member *stat = routine->subject;
  const struct sum_place *place = routine->detail;
  function_start_giving(function, routine, &lol_number_type, ", lol_object *self, lol_number value");
  LINE(function, "lol_number total = 0;");
  if (place->cached) {
    write_cached_read(function, stat, place);
    write_else(function->out);
  }
  write_plain_read(function, stat, place->kind);
  if (place->cached) {
    CLOSE(function);
  }
  function_finish(function, results[place->kind]);
}

const char *sum_routine(struct emitter *emitter, const struct member *stat, enum sum_kind kind) {
  const struct sum_place *place = &emitter->sums[stat->id].places[kind];
  const char *hint = FORMAT(emitter, "%s_%s", member_title(emitter, stat), kind_names[kind]);
  return place->needed ? routine_for(emitter, write_sum, stat, place, hint) : NULL;
}
