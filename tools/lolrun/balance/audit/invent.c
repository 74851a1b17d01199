/* Guesses values, lets the game's own bounds move them, and keeps the guess if the constructor takes it. */
#include "tools/lolrun/balance/audit/invent.h"

#include "codegen/check/types.h"
#include "lol_engine.h"
#include "lol_maps.h"

enum { ATTEMPTS = 100, NESTED_ATTEMPTS = 4, MAX_DEPTH = 3, MOST_CONTENTS = 4 };

/* Beyond any likely bound. It finds the bound, and is dropped where there is none: 0 and less are tried only in a field
   that declares them possible, or has them by default. */
#define FAR (INT64_C(123456789) * LOL_ONE)

void workshop_open(struct workshop *workshop, lol_scope *scope) {
  lol_seed(workshop->world, 0);
  lol_refill_steps(workshop->world);
  lol_scope_open(workshop->world, scope);
}

void workshop_close(struct workshop *workshop, const lol_scope *scope) {
  lol_scope_undo(workshop->world, scope);
  lol_sweep(workshop->world, 0);
}

static uint64_t roll(struct workshop *workshop, uint64_t bound) {
  return dice_below(&workshop->dice, bound);
}

/* Those of the class or of one of its parents. */
static const struct mentions *some_mentions(struct workshop *workshop, const struct class *class) {
  while (class->parent && roll(workshop, 2) == 0) {
    class = class->parent;
  }
  return &workshop->catalog->mentions[class->id];
}

static lol_number guess_number(struct workshop *workshop) {
  static const int ordinary[] = {1, 2, 3, 5, 10, 20, 30, 50, 75, 100, 200, 500, 1000, 10000};
  if (workshop->plain) {
    return ROUND_NUMBER;
  }
  const struct mentions *mentions =
      some_mentions(workshop, workshop->subjects[roll(workshop, COUNT_OF(workshop->subjects))]);
  if (mentions->numbers.count == 0 || roll(workshop, 3) == 0) {
    return ordinary[roll(workshop, COUNT_OF(ordinary))] * LOL_ONE;
  }
  lol_number number = mentions->numbers.at[roll(workshop, mentions->numbers.count)];
  lol_number near = number + ((lol_number)roll(workshop, 3) - 1) * LOL_ONE;
  return near > 0 ? near : number;
}

/* A class that can be created and passes for `class`, or NULL. */
static const struct class *guess_class(struct workshop *workshop, const struct class *class) {
  uint32_t count = class->last - class->id + 1;
  uint64_t start = roll(workshop, count);
  for (uint32_t step = 0; step < count; step++) {
    const struct class *guess = workshop->catalog->game->classes.at[class->id + (start + step) % count];
    if (!guess->is_abstract) {
      return guess;
    }
  }
  return NULL;
}

static struct recipe *invent_within(struct workshop *workshop, const struct class *class, int depth);

static struct recipe *invent_part(struct workshop *workshop, const struct class *class, int depth) {
  class = class && depth < MAX_DEPTH ? guess_class(workshop, class) : NULL;
  return class ? invent_within(workshop, class, depth + 1) : NULL;
}

static struct ingredient guess_value(struct workshop *workshop, const lol_type *type, int depth) {
  struct ingredient value = {0};
  if (type->kind == LOL_NUMBER) {
    value.number = guess_number(workshop);
  } else if (type->kind == LOL_BOOL || type->kind == LOL_ENUM) {
    value.number = (lol_number)roll(workshop, type->kind == LOL_BOOL ? 2 : type->enumeration->count);
  } else if (type->kind == LOL_OBJECT) {
    value.object = invent_part(workshop, game_class_of(workshop->catalog->game, type), depth);
  } else if (type_bound(workshop->catalog->game, type)) {
    const struct class *class = guess_class(workshop, type_bound(workshop->catalog->game, type));
    value = class ? (struct ingredient){.number = lol_class_value(class->id), .class_name = class->name} : value;
  } else if (type->kind == LOL_MAP && depth < MAX_DEPTH) {
    struct ingredient key = guess_value(workshop, type->key, depth);
    struct ingredient member = guess_value(workshop, type->element, depth + type_has_members(type->element));
    if (type->key->kind != LOL_CLASS || key.class_name) {
      PUSH(&workshop->arena, value.members, key);
      PUSH(&workshop->arena, value.members, member);
    }
  } else if (type->kind == LOL_LIST && type->element && depth < MAX_DEPTH) {
    for (uint64_t count = 1 + roll(workshop, 3); count > 0; count--) {
      struct ingredient member = guess_value(workshop, type->element, depth + (type->element->kind == LOL_LIST));
      if (type->element->kind != LOL_OBJECT || member.object) {
        PUSH(&workshop->arena, value.members, member);
      }
    }
  }
  return value;
}

static void guess_fields(struct workshop *workshop, struct recipe *recipe, int depth) {
  bool varies = depth == 0 && !recipe->class->is_item && !workshop->plain;
  for (uint32_t index = 0; index < recipe->class->field_count; index++) {
    const lol_type *type = recipe->fields[index]->type;
    if (recipe->class->required[index] == LOL_GIVEN || (varies && lol_shape_of(type) == 'n' && roll(workshop, 2))) {
      recipe->given[index] = type->kind == LOL_NUMBER ? LOL_RESTORED : LOL_GIVEN;
      recipe->values[index] = guess_value(workshop, type, depth);
      if (type->kind == LOL_NUMBER && !workshop->plain && roll(workshop, 4) == 0) {
        recipe->values[index].number = roll(workshop, 2) ? FAR : -FAR;
      }
    }
  }
}

static void guess_contents(struct workshop *workshop, struct recipe *recipe, int depth) {
  for (uint64_t count = 1 + roll(workshop, MOST_CONTENTS); count > 0; count--) {
    const struct mentions *mentions = some_mentions(workshop, recipe->class);
    const struct class *class =
        mentions->classes.count ? mentions->classes.at[roll(workshop, mentions->classes.count)] : NULL;
    struct recipe *content =
        invent_part(workshop, class && class_can_hold(recipe->class, class) ? class : recipe->class->holds, depth);
    if (content) {
      PUSH(&workshop->arena, recipe->contents, content);
    }
  }
}

/* Takes what the bounds made of a number. The first time, one that met a bound may go halfway back from it. */
static void adopt_number(struct workshop *workshop, lol_number *guess, lol_number bounded, bool is_whole, bool first) {
  bool met_bound = bounded != *guess;
  *guess = bounded;
  if (lol_magnitude(bounded) > FAR / 2) {
    *guess = guess_number(workshop);
  } else if (first && met_bound && !workshop->plain && roll(workshop, 2) == 0) {
    *guess = bounded / 2 - (is_whole || bounded > LOL_ONE ? bounded / 2 % LOL_ONE : 0);
  }
}

/* Makes the object once, and gives whether that worked. */
static bool fit_to_bounds(struct workshop *workshop, struct recipe *recipe, bool first) {
  lol_scope scope;
  workshop_open(workshop, &scope);
  lol_object *object = recipe_make(&workshop->arena, workshop->world, recipe);
  for (uint32_t index = 0; object && index < recipe->class->field_count; index++) {
    if (recipe->given[index] == LOL_RESTORED) {
      lol_number bounded = lol_fields(lol_class_of(workshop->world, object), object)[index].number;
      adopt_number(workshop, &recipe->values[index].number, bounded, recipe->fields[index]->type->whole, first);
      recipe->given[index] = first ? LOL_RESTORED : LOL_GIVEN;
    }
  }
  workshop_close(workshop, &scope);
  if (!object && workshop->world->status != LOL_ERROR_RULE) {
    workshop->attempts_left = 0;
  }
  return object != NULL;
}

static struct recipe *invent_within(struct workshop *workshop, const struct class *class, int depth) {
  bool is_inert = class->is_item && !(workshop->world->classes[class->id].traits & LOL_ACTIVE);
  for (int attempt = 0; workshop->attempts_left > 0 && (depth == 0 || attempt < NESTED_ATTEMPTS); attempt++) {
    workshop->attempts_left--;
    workshop->plain &= attempt == 0;
    struct recipe *recipe = recipe_create(&workshop->arena, class);
    guess_fields(workshop, recipe, depth);

    /* A unit or an active container stays empty if it can, or the item on trial would be blamed for what its
       contents do. */
    bool may_fill = attempt > 0 || (is_inert && !workshop->plain);
    if (class->holds && may_fill && roll(workshop, 4) > 0) {
      guess_contents(workshop, recipe, depth);
    }

    /* After two passes every number is given, and the third makes the object as a script would. */
    bool works = true;
    for (int pass = 0; works && pass < 3; pass++) {
      works = fit_to_bounds(workshop, recipe, pass == 0);
    }
    if (works) {
      return recipe;
    }
  }
  return NULL;
}

struct recipe *invent(struct workshop *workshop, const struct class *class) {
  workshop->attempts_left = ATTEMPTS;
  return invent_within(workshop, class, 0);
}
