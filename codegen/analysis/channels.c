/* Gives channels to the stats that auras change and to the actions that are heard (see lol_among.h), and works out what
   each class keeps besides its fields. */
#include "codegen/analysis/graph.h"

#include "lol_objects.h"

#include <string.h>

static bool is_heard(const struct trigger *trigger) {
  EACH (struct reaction, reaction, trigger->reactions) {
    if (reaction->of) {
      return true;
    }
  }
  return false;
}

static void number_channels(const struct game *game) {
  uint32_t count = 0;
  EACH (struct modifier, modifier, game->modifiers) {
    modifier->channel = modifier->auras.count ? count++ % LOL_CHANNEL_COUNT : 0;
  }
  EACH (struct trigger, trigger, game->triggers) {
    trigger->channel = is_heard(trigger) ? count++ % LOL_CHANNEL_COUNT : 0;
  }
}

static uint64_t channels_of(const struct game *game, const struct class *class) {
  uint64_t channels = 0;
  EACH (struct aura, aura, class->auras) {
    EACH (struct body, share, aura->shares) {
      const struct modifier *modifier = map_get(&game->modifiers_by_name, share->method->name);
      channels |= UINT64_C(1) << modifier->channel;
    }
  }
  EACH (struct reaction, reaction, class->reactions) {
    channels |= reaction->of ? UINT64_C(1) << reaction->trigger->channel : 0;
  }
  return channels;
}

size_t cooldown_position(const struct analysis *analysis, const struct reaction *reaction) {
  const struct plan *plan = &analysis->plans[reaction->class->id];
  const char *name = reaction_name(analysis->arena, reaction);
  size_t position = 0;
  while (position < plan->cooldowns.count && strcmp(plan->cooldowns.at[position], name) != 0) {
    position++;
  }
  return position;
}

/* A subclass keeps its parent's cooldowns where they are, so that an inherited trigger finds its own. */
static void plan_cooldowns(struct analysis *analysis, const struct class *class) {
  struct plan *plan = &analysis->plans[class->id];
  for (size_t index = 0; class->parent && index < analysis->plans[class->parent->id].cooldowns.count; index++) {
    PUSH(analysis->arena, plan->cooldowns, analysis->plans[class->parent->id].cooldowns.at[index]);
  }
  EACH (struct reaction, reaction, class->reactions) {
    if (reaction->cooldown && reaction->class == class &&
        cooldown_position(analysis, reaction) == plan->cooldowns.count) {
      PUSH(analysis->arena, plan->cooldowns, reaction_name(analysis->arena, reaction));
    }
  }
}

static void find_switches(struct analysis *analysis) {
  EACH (struct class, class, analysis->game->classes) {
    analysis->plans[class->id].can_be_off = can_be_off(analysis, class);
  }
  EACH (struct modifier, modifier, analysis->game->modifiers) {
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      EACH (struct body, share, modifier->layers[layer].bodies) {
        modifier->can_be_off |= analysis->plans[share->class->id].can_be_off;
      }
    }
  }
}

void plan_classes(struct analysis *analysis) {
  const struct game *game = analysis->game;
  bool items_broadcast = false;
  number_channels(game);
  find_switches(analysis);
  EACH (struct body, body, game->bodies) {
    analysis->has_acceptances |= body->method->kind == METHOD_ACCEPTANCE;
  }
  EACH (struct class, class, game->classes) {
    analysis->plans[class->id].channels = channels_of(game, class);
    items_broadcast |= class->is_item && analysis->plans[class->id].channels;
    plan_cooldowns(analysis, class);
  }
  EACH (struct class, class, game->classes) {
    struct plan *plan = &analysis->plans[class->id];
    plan->broadcasts = plan->channels || (items_broadcast && class->holds && (class->active || !class->is_item));
    bool has_unit_cells = !class->is_item && (plan->broadcasts || plan->cooldowns.count || class_is_timed(game, class));
    plan->cells = class->field_count + (uint32_t)plan->cooldowns.count + (has_unit_cells ? LOL_UNIT_EXTRA_CELLS : 0);
  }
}
