/* Decides what each family of units caches and where, and which caches each class of item and each field can affect. */
#include "codegen/passes/caches.h"

#include "codegen/check/builtins.h"
#include "lol_among.h"
#include "lol_triggers.h"

#include <inttypes.h>

enum { TIMER_CELLS = sizeof(lol_timer) / sizeof(lol_cell), MOST_COUNTED = 4, MOST_STACK_KINDS = 256 };

const struct sum_layers sum_layers[SUM_FACTORS + 1] = {
    {"added", LOL_BASE, LOL_BONUS}, {"percent", LOL_PERCENT, LOL_PERCENT}, {"factors", LOL_MULTIPLY, LOL_MULTIPLY}};

struct planner {
  struct arena *arena;
  const struct analysis *analysis;
  struct cache_layout *layout;
  unsigned passes;
};

/* Whether a formula is `items.sum` of something that each item has. */
static bool is_sum_of_contents(const struct node *code) {
  const struct node *each = code->right;
  return code->kind == NODE_BUILTIN && code->builtin->form == BUILTIN_SUM && code->left->kind == NODE_ITEMS &&
         code->left->left->kind == NODE_SELF && each && (each->kind == NODE_LAYER || each->kind == NODE_FIELD) &&
         each->left->kind == NODE_LOCAL && each->left->local == code->local && each->children.count == 0;
}

enum share share_of(const struct analysis *analysis, const struct body *body) {
  const struct map *modifiers = &analysis->game->modifiers_by_name;
  const struct modifier *modifier = map_get(modifiers, body->method->name);
  const struct node *code = body->code;
  if (analysis->plans[body->class->id].can_be_off) {
    return SHARE_OWN;
  }
  if (!(body->vertex->facts & FACT_OUTSIDE)) {
    return SHARE_FIXED;
  }
  if (body->method->layer <= LOL_BONUS && is_sum_of_contents(code) && code->right->kind == NODE_LAYER &&
      (code->right->layer <= LOL_BONUS || code->right->layer == LAYER_BOTH) &&
      map_get(modifiers, code->right->name) == modifier && !modifier->can_be_off) {
    return SHARE_CONTENTS;
  }
  return body->vertex->uses_self ? SHARE_OWN : SHARE_BY_OWNER;
}

/* Gives the cache its bit, and gives that; 0 if the family has none left, so that it walks the items every time. */
static uint64_t take_bit(struct planner *planner, const struct member *member, enum sum_kind kind) {
  struct family *family = planner->layout->classes[member->class->id].family;
  struct sum_place *place = &planner->layout->members[member->id].places[kind];
  if (!(planner->passes & PASS_CACHE_SUMS) || family->cached.count == LOL_GAME_CACHES) {
    return 0;
  }
  place->member = member;
  place->kind = kind;
  place->cached = true;
  place->index = (unsigned)family->cached.count;
  PUSH(planner->arena, family->cached, place);
  return UINT64_C(1) << place->index;
}

static void note_shares(struct planner *planner, const struct modifier *modifier, lol_layer first, lol_layer last,
                        uint64_t bits) {
  for (lol_layer layer = first; layer <= last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      lol_cell constant;
      struct class_caches *caches = &planner->layout->classes[body->class->id];
      enum share share = share_of(planner->analysis, body);
      caches->affects |= bits;
      caches->differs |= layer == LOL_MULTIPLY ||
                         (share != SHARE_BY_OWNER && (share != SHARE_FIXED || !is_constant(body->code, &constant)));
      if (layer != LOL_MULTIPLY && is_sum_of_contents(body->code)) {
        caches->affects_additively |= bits;
      } else if (!is_constant(body->code, &constant)) {
        caches->affects_deeply |= bits;
      }
    }
  }
}

static void note_dependence(struct planner *planner, const struct dependence *dependence, uint64_t bits) {
  EACH (const struct member, member, dependence->members) {
    if (member->kind == LOL_FIELD) {
      planner->layout->members[member->id].spoils |= bits;
    } else {
      note_shares(planner, modifiers_of(planner->analysis->game, member), LOL_BASE, LOL_MULTIPLY, bits);
    }
  }
}

static void plan_sum(struct planner *planner, const struct member *stat, const struct modifier *modifier,
                     enum sum_kind kind) {
  const struct sum_layers *layers = &sum_layers[kind];
  struct sum_place *place = &planner->layout->members[stat->id].places[kind];
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    place->needed |= any_carried(&modifier->layers[layer], stat->class);
    EACH (struct body, body, modifier->layers[layer].bodies) {
      enum share share = share_of(planner->analysis, body);
      place->varies |= share >= SHARE_BY_OWNER;
      if (share == SHARE_BY_OWNER && kind != SUM_FACTORS && place->counted.count < MOST_COUNTED) {
        PUSH(planner->arena, place->counted, body);
      } else {
        place->terms |= share >= SHARE_BY_OWNER || kind == SUM_FACTORS;
      }
    }
  }
  uint64_t bit = place->needed && stat->parameters.count == 0 ? take_bit(planner, stat, kind) : 0;
  planner->layout->classes[stat->class->id].family->sums |= bit;
  note_shares(planner, modifier, layers->first, layers->last, bit);
}

/* A finished stat is kept while no item with a share that varies is on, which only a cached sum can tell. One that
   auras change is kept under the key of the unit's memory of those. */
static void plan_finished(struct planner *planner, const struct member *stat, const struct modifier *modifier) {
  struct sum_place *places = planner->layout->members[stat->id].places;
  bool has_auras = auras_change(planner->analysis->game, stat, LOL_LAYER_COUNT);
  bool is_modified = has_auras;
  bool can_tell = planner->passes & PASS_CACHE_STATS;
  if (has_auras) {
    can_tell &=
        places[SUM_AURAS].cached && !planner->analysis->auras[modifier->id].reads_drift && !places[SUM_FACTORS].varies;
  }
  for (enum sum_kind kind = SUM_ADDED; kind <= SUM_FACTORS; kind++) {
    is_modified |= places[kind].needed;
    can_tell &= !places[kind].needed || !places[kind].varies || places[kind].cached;
  }
  struct dependence dependence = {.arena = planner->arena};
  if (is_modified && can_tell && stat_is_steady(planner->analysis, stat, &dependence)) {
    PUSH(planner->arena, dependence.members, stat);
    note_dependence(planner, &dependence, take_bit(planner, stat, SUM_FINISHED));
    places[SUM_FINISHED].key = has_auras;
  }
}

static void plan_triggers(struct planner *planner, const struct member *action, const struct trigger *trigger,
                          enum sum_kind kind) {
  struct sum_place *place = &planner->layout->members[action->id].places[kind];
  EACH (struct reaction, reaction, trigger->reactions) {
    place->needed |=
        reaction->is_before == (kind == SUM_BEFORE) && reach_meets(reaction_reach(reaction), action->class);
  }
  uint64_t bit = place->needed ? take_bit(planner, action, kind) : 0;
  EACH (struct reaction, reaction, trigger->reactions) {
    place->key |=
        bit && reaction->of && reaction->is_before == (kind == SUM_BEFORE) && planner->analysis->among.is_known;
    planner->layout->classes[reaction->class->id].differs = true;
    planner->layout->classes[reaction->class->id].affects |=
        reaction->class->is_item && reaction->is_before == (kind == SUM_BEFORE) ? bit : 0;
  }
}

static void plan_auras(struct planner *planner, const struct member *stat, const struct modifier *modifier) {
  const struct analysis *analysis = planner->analysis;
  if (!auras_change(analysis->game, stat, LOL_LAYER_COUNT)) {
    return;
  }
  if (analysis->auras[modifier->id].is_known && stat->parameters.count == 0) {
    take_bit(planner, stat, SUM_AURAS);
  }
  if (analysis->among.is_known) {
    take_bit(planner, stat, SUM_SOURCES);
  }
  /* With one memory for both, each blow would have a unit's maximum health worked out afresh, and twice. */
  const struct sum_place *places = planner->layout->members[stat->id].places;
  if (analysis->fields[stat->id].moves_bounds && places[SUM_AURAS].cached &&
      analysis->auras[modifier->id].reads_drift) {
    take_bit(planner, stat, SUM_BOUNDING_AURAS);
  }
  if (analysis->fields[stat->id].moves_bounds && places[SUM_SOURCES].cached && analysis->among.reads_drift) {
    take_bit(planner, stat, SUM_BOUNDING_SOURCES);
  }
}

static void plan_clamping(struct planner *planner, const struct class *class) {
  const struct plan *plan = &planner->analysis->plans[class->id];
  struct dependence dependence = {.arena = planner->arena};
  bool is_steady = (planner->passes & PASS_CACHE_STATS) && class->holds && !class->is_item && !plan->settles;
  EACH (struct member, field, plan->bounded) {
    is_steady = is_steady && body_is_steady(planner->analysis, method_body(&field->min, class), &dependence) &&
                body_is_steady(planner->analysis, method_body(&field->max, class), &dependence);
  }
  planner->layout->classes[class->id].has_steady_bounds = is_steady;
  if (is_steady) {
    note_dependence(planner, &dependence, LOL_CLAMPED);
  }
}

static void plan_simplicity(struct planner *planner, const struct class *class) {
  const struct game *game = planner->analysis->game;
  const struct plan *plan = &planner->analysis->plans[class->id];
  struct class_caches *caches = &planner->layout->classes[class->id];
  if (!(planner->passes & PASS_SIMPLE_ITEMS) || planner->analysis->has_acceptances) {
    return;
  }
  caches->family->stack_counts |= class->holds && !class->is_item;
  caches->is_simple = class->is_item && !class->holds && !class->slot && !class->most && !class->has_long_stacks &&
                      !plan->broadcasts && !plan->settles && !(class->renews_soonest && class->stacks > 1) &&
                      !(class->stacks && method_body(&game->hooks[METHOD_ON_UNEQUIP], class)) &&
                      !method_body(&game->hooks[METHOD_ON_RENEW], class) &&
                      (!class->stacks || planner->layout->stack_kinds < MOST_STACK_KINDS);
  for (const struct class *ancestor = class; ancestor; ancestor = ancestor->parent) {
    caches->is_simple &= ancestor->requirements.count == 0;
  }
  caches->stack_number = caches->is_simple && class->stacks ? planner->layout->stack_kinds++ : 0;
}

static void place_stack_counts(const struct cache_layout *layout, struct family *family) {
  if (family->stack_counts) {
    family->stack_counts = family->cells + 1;
    family->cells += (uint32_t)((layout->stack_kinds + sizeof(lol_cell) - 1) / sizeof(lol_cell));
  }
}

/* What every read touches comes first, so that it shares a line of the processor's cache with the fields. */
static void place_caches(struct family *family) {
  EACH (struct sum_place, place, family->cached) {
    if (place->kind == SUM_FINISHED) {
      place->cell = family->cells++;
      place->key = place->key ? family->cells++ : 0;
    }
  }
  EACH (struct sum_place, place, family->cached) {
    if (place->kind < SUM_FACTORS) {
      place->cell = family->cells;
      family->cells += 1 + (uint32_t)place->counted.count;
    }
  }
  EACH (struct sum_place, place, family->cached) {
    if (place->kind >= SUM_SOURCES) {
      place->cell = family->cells;
      family->cells +=
          place->kind == SUM_SOURCES || place->kind == SUM_BOUNDING_SOURCES ? LOL_SOURCES_CELLS : LOL_AURAS_CELLS;
    } else if (place->kind >= SUM_BEFORE) {
      if (place->key) {
        place->key = ++family->cells;
        family->cells++;
      }
      place->cell = family->cells;
      family->cells += LOL_TURNS_CELLS;
    } else if (place->terms) {
      place->terms = ++family->cells;
      family->cells += LOL_TERMS_CELLS;
    }
  }
}

struct cache_layout *plan_caches(struct arena *arena, const struct analysis *analysis, unsigned passes) {
  const struct game *game = analysis->game;
  struct cache_layout *layout = NEW(arena, struct cache_layout);
  struct planner planner = {arena, analysis, layout, passes};
  layout->stack_kinds = 1;
  layout->members = NEW_ARRAY(arena, struct member_sums, game->members.count);
  layout->classes = NEW_ARRAY(arena, struct class_caches, game->classes.count);
  EACH (struct class, class, game->classes) {
    struct family *family = class->parent ? layout->classes[class->parent->id].family : NEW(arena, struct family);
    layout->classes[class->id].family = family;
    uint32_t cells = analysis->plans[class->id].cells + (class_is_timed(game, class) ? TIMER_CELLS : 0);
    family->cells = cells > family->cells ? cells : family->cells;
    family->root = class->parent ? family->root : class;
    plan_clamping(&planner, class);
    plan_simplicity(&planner, class);
  }
  EACH (struct member, member, game->members) {
    const struct modifier *modifier = modifiers_of(game, member);
    const struct trigger *trigger = triggers_of(game, member);
    for (enum sum_kind kind = SUM_ADDED; modifier && kind <= SUM_FACTORS; kind++) {
      plan_sum(&planner, member, modifier, kind);
    }
    if (trigger) {
      plan_triggers(&planner, member, trigger, SUM_BEFORE);
      plan_triggers(&planner, member, trigger, SUM_AFTER);
    }
  }
  EACH (struct member, member, game->members) {
    if (modifiers_of(game, member)) {
      plan_auras(&planner, member, modifiers_of(game, member));
    }
  }
  EACH (struct member, member, game->members) {
    if (modifiers_of(game, member)) {
      plan_finished(&planner, member, modifiers_of(game, member));
    }
  }
  EACH (struct class, class, game->classes) {
    struct class_caches *caches = &layout->classes[class->id];
    if (class->parent) {
      caches->affects |= layout->classes[class->parent->id].affects;
      caches->affects_additively |= layout->classes[class->parent->id].affects_additively;
      caches->differs |= layout->classes[class->parent->id].differs;
      caches->affects_deeply |= layout->classes[class->parent->id].affects_deeply;
    } else {
      place_stack_counts(layout, caches->family);
      place_caches(caches->family);
    }
  }
  return layout;
}

struct ir_value *cell_offset(struct lowering *lowering, uint32_t cell) {
  return named_integer(lowering, (int64_t)LOL_UNIT_SIZE(cell), FORMAT(lowering, "LOL_UNIT_SIZE(%" PRIu32 ")", cell));
}

struct ir_value *cache_bits(struct lowering *lowering, uint64_t bits) {
  return named_integer(lowering, (int64_t)bits, FORMAT(lowering, "UINT64_C(0x%" PRIX64 ")", bits));
}

/* Its name gives each family a pool of its own, since a lol_triggers outlasts the object in its method. */
struct ir_value *room_with_caches(struct lowering *lowering, const struct class *class) {
  const struct family *family = lowering->caches->classes[class->id].family;
  if (family->cached.count == 0 && !family->stack_counts) {
    return NULL;
  }
  struct ir_value *room = cell_offset(lowering, family->cells);
  room->name = FORMAT(lowering, "%s /* %s */", room->name, class_id(lowering, family->root)->name);
  return room;
}
