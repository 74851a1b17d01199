/* What has to wait for the analysis: purity, and the values of the constants and of the classes' settings. */
#include "codegen/check/check.h"
#include "codegen/check/reactions.h"
#include "codegen/script/fold.h"
#include "codegen/spec.h"
#include "lol_number.h"

#include <string.h>

enum { MAX_COUNT = 1000000000 };

static uint32_t count_of(struct diagnostics *diagnostics, const struct setting *setting) {
  const struct constant *constant = &setting->constant;
  lol_number value = constant->value.number;
  int lowest = setting->kind == SETTING_STACKS ? 1 : 0;
  if (value % LOL_ONE != 0 || value < lowest * LOL_ONE || value > MAX_COUNT * LOL_ONE) {
    report_error(diagnostics, constant->body->place, "%s'%s' must be a whole number from %d to %d, but is %s",
                 setting->kind == SETTING_STACKS ? "" : "the count of the slot ", constant->name, lowest, MAX_COUNT,
                 lol_digits_of(value, -1).text);
    return 0;
  }
  return (uint32_t)(value / LOL_ONE);
}

/* A class shares its parent's capacities until it sets one. */
static void set_capacity(struct arena *arena, struct class *class, struct capacity capacity) {
  if (class->parent && class->capacities.at == class->parent->capacities.at) {
    memset(&class->capacities, 0, sizeof class->capacities);
    for (size_t index = 0; index < class->parent->capacities.count; index++) {
      PUSH(arena, class->capacities, class->parent->capacities.at[index]);
    }
  }
  for (size_t index = 0; class->parent && index < class->parent->capacities.count; index++) {
    if (strcmp(class->capacities.at[index].slot, capacity.slot) == 0) {
      class->capacities.at[index] = capacity;
      return;
    }
  }
  PUSH(arena, class->capacities, capacity);
}

static void apply_setting(struct game *game, struct diagnostics *diagnostics, struct setting *setting) {
  if (!constant_evaluate(game, diagnostics, &setting->constant)) {
    return;
  }
  if (setting->kind == SETTING_PRIORITY) {
    setting->class->priority = setting->constant.value.number;
  } else if (setting->kind == SETTING_STACKS) {
    setting->class->stacks = count_of(diagnostics, setting);
  } else {
    set_capacity(game->arena, setting->class,
                 (struct capacity){setting->constant.name, count_of(diagnostics, setting)});
  }
}

void spec_finish(struct game *game, struct diagnostics *diagnostics) {
  EACH (struct body, body, game->bodies) {
    check_body_purity(game, diagnostics, body);
  }
  if (diagnostics->error_count) {
    return;
  }
  EACH (struct constant, constant, game->constants) {
    constant_evaluate(game, diagnostics, constant);
  }
  EACH (struct reaction, reaction, game->reactions) {
    if (reaction->priority) {
      constant_evaluate(game, diagnostics, reaction->priority);
    }
  }
  bool has_broken_constant = diagnostics->error_count > 0;
  EACH (struct body, body, game->bodies) {
    if (body->method->kind != METHOD_CONSTANT && !has_broken_constant) {
      check_repeated_keys(game, diagnostics, body->code);
      readings_evaluate(game, diagnostics, body->code);
    }
  }
  size_t next = 0;
  EACH (struct class, class, game->classes) {
    if (class->parent) {
      class->stacks = class->parent->stacks;
      class->priority = class->parent->priority;
      class->capacities = class->parent->capacities;
    }
    for (; next < game->settings.count && game->settings.at[next]->class == class; next++) {
      apply_setting(game, diagnostics, game->settings.at[next]);
    }
  }
}
