/* Decides which sums each family of units caches, and which of them each class of item can affect. */
#include "codegen/passes/caches.h"

#include "lol_sums.h"

/* One bit each of lol_object.summed. What is beyond these walks the unit's items every time. */
enum { MOST_SUMS = 32 };

enum { TIMER_CELLS = sizeof(lol_timer) / sizeof(lol_cell) };

const struct sum_layers sum_layers[SUM_FACTORS + 1] = {
    {"added", LOL_BASE, LOL_BONUS}, {"percent", LOL_PERCENT, LOL_PERCENT}, {"factors", LOL_MULTIPLY, LOL_MULTIPLY}};

/* Gives the sum's bit of lol_class.sums, or 0 if it is not cached. */
static uint32_t place_sum(struct cache_layout *layout, const struct member *member, enum sum_kind kind,
                          bool may_cache) {
  struct family *family = layout->families[member->class->id];
  struct sum_place *place = &layout->members[member->id].places[kind];
  if (!place->needed || !may_cache || family->sum_count == MOST_SUMS) {
    return 0;
  }
  place->cached = true;
  place->index = family->sum_count++;
  return UINT32_C(1) << place->index;
}

static void place_layers(struct cache_layout *layout, const struct member *stat, const struct modifier *modifier,
                         enum sum_kind kind, bool may_cache) {
  const struct sum_layers *layers = &sum_layers[kind];
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    layout->members[stat->id].places[kind].needed |= any_carried(&modifier->layers[layer], stat->class);
  }
  uint32_t bit = place_sum(layout, stat, kind, may_cache && stat->parameters.count == 0);
  for (lol_layer layer = layers->first; layer <= layers->last; layer++) {
    EACH (struct body, body, modifier->layers[layer].bodies) {
      layout->affected[body->class->id] |= bit;
    }
  }
}

static void place_triggers(struct cache_layout *layout, const struct member *action, const struct trigger *trigger,
                           enum sum_kind kind, bool may_cache) {
  EACH (struct reaction, reaction, trigger->reactions) {
    layout->members[action->id].places[kind].needed |=
        reaction->is_before == (kind == SUM_BEFORE) && reach_meets(reaction_reach(reaction), action->class);
  }
  uint32_t bit = place_sum(layout, action, kind, may_cache);
  EACH (struct reaction, reaction, trigger->reactions) {
    layout->affected[reaction->class->id] |=
        reaction->class->is_item && reaction->is_before == (kind == SUM_BEFORE) ? bit : 0;
  }
}

struct cache_layout *plan_caches(struct arena *arena, const struct analysis *analysis, unsigned passes) {
  const struct game *game = analysis->game;
  bool may_cache = passes & PASS_CACHE_SUMS;
  struct cache_layout *layout = NEW(arena, struct cache_layout);
  layout->members = NEW_ARRAY(arena, struct member_sums, game->members.count);
  layout->families = NEW_ARRAY(arena, struct family *, game->classes.count);
  layout->affected = NEW_ARRAY(arena, uint32_t, game->classes.count);
  EACH (struct class, class, game->classes) {
    struct family *family = class->parent ? layout->families[class->parent->id] : NEW(arena, struct family);
    layout->families[class->id] = family;
    uint32_t cells = analysis->plans[class->id].cells + (class_is_timed(game, class) ? TIMER_CELLS : 0);
    family->most_cells = cells > family->most_cells ? cells : family->most_cells;
  }
  EACH (struct member, member, game->members) {
    const struct modifier *modifier = modifiers_of(game, member);
    const struct trigger *trigger = triggers_of(game, member);
    for (enum sum_kind kind = SUM_ADDED; modifier && kind <= SUM_FACTORS; kind++) {
      place_layers(layout, member, modifier, kind, may_cache);
    }
    if (trigger) {
      place_triggers(layout, member, trigger, SUM_BEFORE, may_cache);
      place_triggers(layout, member, trigger, SUM_AFTER, may_cache);
    }
  }
  EACH (struct class, class, game->classes) {
    uint32_t inherited = class->parent ? layout->affected[class->parent->id] : 0;
    layout->affected[class->id] |= class->active ? UINT32_MAX : inherited;
  }
  return layout;
}

struct ir_value *room_with_caches(struct lowering *lowering, const struct class *class) {
  const struct family *family = lowering->caches->families[class->id];
  if (!class->holds || family->sum_count == 0) {
    return NULL;
  }
  return named_integer(lowering, (int64_t)LOL_SUM_OFFSET(family->most_cells, family->sum_count),
                       FORMAT(lowering, "LOL_SUM_OFFSET(%u, %u)", family->most_cells, family->sum_count));
}
