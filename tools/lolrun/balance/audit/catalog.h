/* What the audit learns of a game from its tables: who can hold what, and what each class's own text speaks of. */
#ifndef TOOLS_LOLRUN_BALANCE_CATALOG_H
#define TOOLS_LOLRUN_BALANCE_CATALOG_H

#include "tools/lolrun/games.h"

/* A rule that turns on `gold > 5000` or on `it is gem` is tried with 5000, or with a gem. */
struct mentions {
  VECTOR(lol_number) numbers; /* whole and above 0 */
  VECTOR(const struct class *) classes;
};

struct catalog {
  const struct game *game;
  VECTOR(const struct class *) items, containers, units; /* that can be created; of the last two, those that hold */
  struct mentions *mentions;                             /* by class, without what it inherits */
};

struct catalog catalog_create(struct arena *arena, const struct loaded_game *game);

/* Where an item can be worn: on a unit, or if that cannot hold it, in a container on the unit. */
struct seat {
  const struct class *unit, *container;
};

struct seats {
  VECTOR(struct seat) all;
};

struct seats catalog_seats(struct arena *arena, const struct catalog *catalog, const struct class *item);

/* By the item's class and by its slot. `holder` may be NULL. */
bool class_can_hold(const struct class *holder, const struct class *item);

#endif
