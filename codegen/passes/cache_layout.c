/* Decides which sums each family of units caches, and which of them each class of item can affect. */
#include "codegen/passes/caches.h"

#include "lol_sums.h"

/* One bit each of lol_object.summed. What is beyond these walks the unit's items every time. */
enum { MOST_SUMS = 32 };

const struct sum_layers sum_layers[SUM_FACTORS + 1] = {
    {"added", LOL_BASE, LOL_BONUS}, {"percent", LOL_PERCENT, LOL_PERCENT}, {"factors", LOL_MULTIPLY, LOL_MULTIPLY}};

static void place_sum(struct cache_layout *layout, const struct member *member, enum sum_kind kind,
                      const struct slot *slots, size_t slot_count, bool may_cache) {
  struct family *family = layout->families[member->class->id];
  struct sum_place *place = &layout->members[member->id].places[kind];
  for (size_t index = 0; index < slot_count; index++) {
    place->needed |= any_carried(&slots[index], member->class);
  }
  if (!place->needed || !may_cache || family->sum_count == MOST_SUMS) {
    return;
  }
  place->cached = true;
  place->index = family->sum_count++;
  for (size_t index = 0; index < slot_count; index++) {
    EACH (struct body, body, slots[index].bodies) {
      layout->affected[body->class->id] |= UINT32_C(1) << place->index;
    }
  }
}

struct cache_layout *plan_caches(struct arena *arena, const struct game *game, unsigned passes) {
  bool may_cache = passes & PASS_CACHE_SUMS;
  struct cache_layout *layout = NEW(arena, struct cache_layout);
  layout->members = NEW_ARRAY(arena, struct member_sums, game->members.count);
  layout->families = NEW_ARRAY(arena, struct family *, game->classes.count);
  layout->affected = NEW_ARRAY(arena, uint32_t, game->classes.count);
  EACH (struct class, class, game->classes) {
    struct family *family = class->parent ? layout->families[class->parent->id] : NEW(arena, struct family);
    layout->families[class->id] = family;
    family->most_fields = class->field_count > family->most_fields ? class->field_count : family->most_fields;
  }
  EACH (struct member, member, game->members) {
    const struct modifier *modifier = modifiers_of(game, member);
    const struct trigger *trigger = triggers_of(game, member);
    for (enum sum_kind kind = SUM_ADDED; modifier && kind <= SUM_FACTORS; kind++) {
      const struct sum_layers *layers = &sum_layers[kind];
      place_sum(layout, member, kind, &modifier->layers[layers->first], layers->last - layers->first + 1, may_cache);
    }
    if (trigger) {
      place_sum(layout, member, SUM_BEFORE, &trigger->before, 1, may_cache);
      place_sum(layout, member, SUM_AFTER, &trigger->after, 1, may_cache);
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
  return named_integer(lowering, (int64_t)LOL_SUM_OFFSET(family->most_fields, family->sum_count),
                       FORMAT(lowering, "LOL_SUM_OFFSET(%u, %u)", family->most_fields, family->sum_count));
}
