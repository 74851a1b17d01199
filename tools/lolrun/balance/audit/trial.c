/* Runs the experiments, step for step as their scripts do. */
#include "tools/lolrun/balance/audit/trial.h"

#include "lol_bounds.h"

/* The objects of a trial, in an open workshop. */
struct scene {
  struct workshop *workshop;
  lol_world *world;
  const struct trial *trial;
  struct evidence *evidence;
  lol_object *holder, *container, *item, *other;
  uint32_t vacated;
  VECTOR(const struct member *) stats; /* of the holder */
};

struct reading_of_stat {
  lol_cell value;
  const char *error;
};

static const char *last_message(struct scene *scene) {
  scene->evidence->passed_limit |= scene->world->status != LOL_ERROR_RULE;
  return arena_format(&scene->workshop->arena, "%s", scene->world->message);
}

static const char *shown(struct scene *scene, const lol_type *type, lol_cell value) {
  struct buffer text = {0};
  value_format(scene->world, type, value, &text);
  return buffer_finish(&text, &scene->workshop->arena);
}

static void add_clue(struct scene *scene, struct clue clue) {
  if (clue.kind == FINDING_CYCLE || clue.kind == FINDING_ORDER) {
    clue.first_text = shown(scene, clue.member->type, clue.first);
    clue.second_text = shown(scene, clue.member->type, clue.second);
  }
  clue.vacated = scene->vacated;
  PUSH(&scene->workshop->arena, scene->evidence->clues, clue);
}

static lol_object *make(struct scene *scene, const struct recipe *recipe) {
  return recipe ? recipe_make(&scene->workshop->arena, scene->world, recipe) : NULL;
}

static lol_object *place_of(const struct scene *scene, const lol_object *item) {
  const struct class *class = scene->workshop->catalog->game->classes.at[item->class_id];
  return class_can_hold(scene->trial->holder->class, class) ? scene->holder : scene->container;
}

static bool is_worn(const struct scene *scene, lol_object *item) {
  return !scene->world->failed && lol_alive(item) && lol_as_item(item)->holder == place_of(scene, item);
}

/* Gives whether the item is on afterwards; it may have used itself up. */
static bool put_on(struct scene *scene, lol_object *item) {
  if (scene->world->failed || !lol_alive(item) || !lol_alive(place_of(scene, item))) {
    return false;
  }
  lol_equip(scene->world, place_of(scene, item), item);
  return is_worn(scene, item);
}

/* Some holders cannot be made with their slots empty. */
static void vacate_slot(struct scene *scene) {
  uint32_t slot = lol_class_of(scene->world, scene->item)->slot;
  uint32_t place = 1;
  for (lol_object *held = slot ? scene->holder->first : NULL; held; held = lol_next_held(held), place++) {
    if (lol_class_of(scene->world, held)->slot == slot) {
      scene->vacated = place;
      lol_unequip(scene->world, scene->holder, held);
      return;
    }
  }
}

/* A stat that takes arguments is read with its defaults, and else with 1, false, an enum's first value or the holder.
 */
static bool can_sample(const struct scene *scene, const struct member *stat) {
  bool can = true;
  EACH (struct parameter, parameter, stat->parameters) {
    lol_kind kind = parameter->type->kind;
    const struct class *class = game_class_of(scene->workshop->catalog->game, parameter->type);
    can = can && (parameter->optional || kind == LOL_NUMBER || kind == LOL_BOOL || kind == LOL_ENUM ||
                  (class && class_is(scene->trial->holder->class, class)));
  }
  return can;
}

static lol_cell sample(struct scene *scene, const struct member *stat) {
  lol_cell *arguments = NEW_ARRAY(&scene->workshop->arena, lol_cell, stat->parameters.count);
  char *given = NEW_ARRAY(&scene->workshop->arena, char, stat->parameters.count + 1);
  EACH (struct parameter, parameter, stat->parameters) {
    given[parameter_index] = parameter->optional ? LOL_DEFAULTED : LOL_GIVEN;
    if (parameter->type->kind == LOL_NUMBER) {
      arguments[parameter_index].number = LOL_ONE;
    } else if (parameter->type->kind == LOL_OBJECT) {
      arguments[parameter_index].ref = lol_ref_of(scene->holder);
    }
  }
  return LOL_RUN(scene->world, scene->world->game->members[stat->id].call, scene->holder, arguments, given);
}

static bool set_scene(struct scene *scene) {
  for (const struct class *class = scene->trial->holder->class; class; class = class->parent) {
    EACH (const struct member, member, class->members) {
      if (member->kind == LOL_STAT && can_sample(scene, member)) {
        PUSH(&scene->workshop->arena, scene->stats, member);
      }
    }
  }
  scene->holder = make(scene, scene->trial->holder);
  scene->container = make(scene, scene->trial->container);
  scene->item = make(scene, scene->trial->item);
  scene->other = make(scene, scene->trial->other);
  if (!scene->world->failed) {
    vacate_slot(scene);
  }
  return !scene->world->failed && (!scene->container || put_on(scene, scene->container));
}

static struct reading_of_stat *read_stats(struct scene *scene) {
  struct reading_of_stat *readings = NEW_ARRAY(&scene->workshop->arena, struct reading_of_stat, scene->stats.count);
  EACH (const struct member, stat, scene->stats) {
    lol_scope scope;
    lol_scope_open(scene->world, &scope);
    readings[stat_index].value = sample(scene, stat);
    readings[stat_index].error = scene->world->failed ? last_message(scene) : NULL;
    lol_scope_undo(scene->world, &scope);
  }
  return readings;
}

/* What was read of one object's fields before the item went on, and while it was on. */
struct history {
  const struct recipe *recipe;
  lol_object *object;
  const lol_cell *before, *during;
};

static lol_cell *copy_fields(struct scene *scene, const struct history *history) {
  lol_object *object = history->object;
  struct member *const *declared = history->recipe->fields;
  const lol_class *class = lol_class_of(scene->world, object);
  lol_cell *fields = NEW_ARRAY(&scene->workshop->arena, lol_cell, class->field_count);
  for (uint32_t index = 0; index < class->field_count; index++) {
    fields[index] = lol_read_field(scene->world, object, &scene->world->game->members[declared[index]->id]);
    if (class->shape[index] == 'b') {
      lol_hold(scene->world, fields[index].block);
    }
  }
  return fields;
}

static bool is_gain(struct scene *scene, const struct history *history, uint32_t index, lol_cell after) {
  const struct member *field = history->recipe->fields[index];
  lol_cell before = history->before[index];
  char shape = lol_shape_of(field->type);
  if (field->better != LOL_BETTER_UNSTATED && shape == 'n') {
    return field->better == LOL_BETTER_HIGHER ? after.number > before.number : after.number < before.number;
  }

  /* A flag that the item sets and then clears is its own: that it began set was only the audit's guess. */
  bool is_cleared_flag = shape == 'n' && field->type->kind != LOL_NUMBER &&
                         history->recipe->given[index] == LOL_GIVEN && history->during[index].number != after.number;
  return history->object == scene->holder && !is_cleared_flag && !lol_cells_equal(scene->world, shape, before, after);
}

static void compare_fields(struct scene *scene, const struct history *history) {
  const lol_cell *after = copy_fields(scene, history);
  for (uint32_t index = 0; index < history->recipe->class->field_count; index++) {
    if (is_gain(scene, history, index, after[index])) {
      add_clue(scene, (struct clue){FINDING_CYCLE, history->recipe->fields[index], history->object == scene->item,
                                    .first = history->before[index], .second = after[index]});
    }
  }
}

static bool is_refusal(const lol_world *world) {
  lol_reason reason = lol_error_reason(world);
  return reason == LOL_REASON_REQUIREMENT || reason == LOL_REASON_SLOT_FULL || reason == LOL_REASON_NO_SLOT;
}

/* Whether the spec stopped it on purpose, as with an item that is not to be taken off. */
static bool failed_by_require(const struct scene *scene) {
  return lol_error_reason(scene->world) == LOL_REASON_REQUIRE;
}

static void find_broken_stats(struct scene *scene, const struct reading_of_stat *before) {
  const struct reading_of_stat *during = read_stats(scene);
  EACH (const struct member, stat, scene->stats) {
    if (during[stat_index].error && !before[stat_index].error) {
      add_clue(scene, (struct clue){FINDING_BROKEN_STAT, stat, .message = during[stat_index].error});
      return;
    }
  }
}

static void cycle(struct scene *scene) {
  struct history holder = {scene->trial->holder, scene->holder, NULL, NULL};
  struct history item = {scene->trial->item, scene->item, NULL, NULL};
  holder.before = copy_fields(scene, &holder);
  item.before = copy_fields(scene, &item);
  const struct reading_of_stat *stats = read_stats(scene);
  bool is_on = put_on(scene, scene->item);
  if (scene->world->failed && is_refusal(scene->world)) {
    return;
  }
  scene->evidence->was_worn = true;
  if (scene->world->failed) {
    add_clue(scene, (struct clue){FINDING_BROKEN_EQUIP, .message = last_message(scene)});
  }
  if (!is_on || (scene->other && !is_worn(scene, scene->other))) {
    return;
  }
  find_broken_stats(scene, stats);
  holder.during = copy_fields(scene, &holder);
  item.during = copy_fields(scene, &item);
  lol_unequip(scene->world, place_of(scene, scene->item), scene->item);
  if (scene->world->failed && !failed_by_require(scene) && !is_refusal(scene->world)) {
    add_clue(scene, (struct clue){FINDING_BROKEN_UNEQUIP, .message = last_message(scene)});
  }

  /* An item that is gone afterwards was paid for what it left. */
  if (!scene->world->failed && lol_alive(scene->holder) && lol_alive(scene->item)) {
    compare_fields(scene, &holder);
    compare_fields(scene, &item);
  }
}

/* NULL unless both stay on, and chance had no part in it. */
static const struct reading_of_stat *stats_in_order(struct scene *scene, lol_object *first, lol_object *second) {
  lol_scope scope;
  lol_scope_open(scene->world, &scope);
  bool comparable =
      put_on(scene, first) && put_on(scene, second) && is_worn(scene, first) && scene->world->random == scope.random;
  const struct reading_of_stat *readings = comparable ? read_stats(scene) : NULL;
  if (scene->world->failed) {
    last_message(scene);
  }
  lol_scope_undo(scene->world, &scope);
  return readings;
}

/* Lists and references are left out: those that follow `items` are in the order of equipping by design. */
static void compare_orders(struct scene *scene) {
  const struct reading_of_stat *one = stats_in_order(scene, scene->item, scene->other);
  const struct reading_of_stat *two = one ? stats_in_order(scene, scene->other, scene->item) : NULL;
  for (size_t index = 0; two && index < scene->stats.count; index++) {
    const struct member *stat = scene->stats.at[index];
    if (lol_shape_of(stat->type) == 'n' && !one[index].error && !two[index].error &&
        one[index].value.number != two[index].value.number) {
      add_clue(scene, (struct clue){FINDING_ORDER, stat, .first = one[index].value, .second = two[index].value});
    }
  }
}

static void cycle_in_company(struct scene *scene) {
  if (!scene->other || put_on(scene, scene->other)) {
    cycle(scene);
  }
}

static void run_trial(struct workshop *workshop, const struct trial *trial, struct evidence *evidence,
                      void (*experiment)(struct scene *scene)) {
  struct scene scene = {.workshop = workshop, .world = workshop->world, .trial = trial, .evidence = evidence};
  lol_scope scope;
  workshop_open(workshop, &scope);
  if (set_scene(&scene)) {
    experiment(&scene);
  }
  if (scene.world->failed) {
    evidence->refusal = last_message(&scene);
  }
  workshop_close(workshop, &scope);
}

void try_cycle(struct workshop *workshop, const struct trial *trial, struct evidence *evidence) {
  run_trial(workshop, trial, evidence, cycle_in_company);
}

void try_orders(struct workshop *workshop, const struct trial *trial, struct evidence *evidence) {
  run_trial(workshop, trial, evidence, compare_orders);
}
