/* Decides which sums each family of units caches, and which of them each class of item can affect. */
#include "codegen/emit/function.h"

/* One bit each of lol_object.summed. What is beyond these walks the unit's items every time. */
enum { MOST_SUMS = 32 };

/* `second` is NULL if the sum has only one slot. */
static void place_sum(struct emitter *emitter, const struct member *member, enum sum_kind kind,
                      const struct slot *first, const struct slot *second) {
  struct family *family = emitter->families[member->class->id];
  struct sum_place *place = &emitter->sums[member->id].places[kind];
  *place = (struct sum_place){.kind = kind, .index = family->sum_count};
  place->needed = any_carried(first, member->class) || (second && any_carried(second, member->class));
  place->cached = place->needed && family->sum_count < MOST_SUMS;
  family->sum_count += place->cached;
  emitter->sums[member->id].modified |= place->needed;
  const struct slot *slots[] = {first, second};
  for (size_t index = 0; place->cached && index < COUNT_OF(slots) && slots[index]; index++) {
    EACH (struct body, body, slots[index]->bodies) {
      emitter->sums_affected[body->class->id] |= UINT32_C(1) << place->index;
    }
  }
}

static void place_sums_of(struct emitter *emitter, const struct member *member) {
  const struct modifier *modifier = modifiers_of(emitter->game, member);
  const struct trigger *trigger = triggers_of(emitter->game, member);
  if (modifier) {
    place_sum(emitter, member, SUM_ADDED, &modifier->layers[LOL_BASE], &modifier->layers[LOL_BONUS]);
    place_sum(emitter, member, SUM_PERCENT, &modifier->layers[LOL_PERCENT], NULL);
    place_sum(emitter, member, SUM_FACTORS, &modifier->layers[LOL_MULTIPLY], NULL);
  } else if (trigger) {
    place_sum(emitter, member, SUM_BEFORE, &trigger->before, NULL);
    place_sum(emitter, member, SUM_AFTER, &trigger->after, NULL);
  }
}

void place_sums(struct emitter *emitter) {
  const struct game *game = emitter->game;
  emitter->families = NEW_ARRAY(emitter->arena, struct family *, game->classes.count);
  emitter->sums = NEW_ARRAY(emitter->arena, struct member_sums, game->members.count);
  emitter->sums_affected = NEW_ARRAY(emitter->arena, uint32_t, game->classes.count);
  EACH (struct class, class, game->classes) {
    struct family *family = class->parent ? emitter->families[class->parent->id] : NEW(emitter->arena, struct family);
    emitter->families[class->id] = family;
    family->most_fields = class->field_count > family->most_fields ? class->field_count : family->most_fields;
  }
  EACH (struct member, member, game->members) {
    place_sums_of(emitter, member);
  }
  EACH (struct class, class, game->classes) {
    uint32_t inherited = class->parent ? emitter->sums_affected[class->parent->id] : 0;
    emitter->sums_affected[class->id] |= class->active ? UINT32_MAX : inherited;
  }
}
