/* A constructor call, which can be carried out in a world or written into a script with the same effect. */
#ifndef TOOLS_LOLRUN_BALANCE_RECIPE_H
#define TOOLS_LOLRUN_BALANCE_RECIPE_H

#include "codegen/base/buffer.h"
#include "codegen/check/game.h"

/* The value of one field, or of one member of a list. Every text is the same. */
struct ingredient {
  lol_number number;                 /* also a bool, an enum or a class */
  struct recipe *object;             /* NULL for none */
  const char *class_name;            /* NULL for none */
  VECTOR(struct ingredient) members; /* of a map: one key, and then its value */
};

struct recipe {
  const struct class *class;
  struct member **fields; /* by index, as the next two are */
  char *given;            /* LOL_GIVEN, LOL_DEFAULTED, or while it is being invented LOL_RESTORED */
  struct ingredient *values;
  VECTOR(struct recipe *) contents;
};

/* With no field given. */
struct recipe *recipe_create(struct arena *arena, const struct class *class);

/* Its fields can be changed apart from the original's. */
struct recipe *recipe_copy(struct arena *arena, const struct recipe *recipe);

/* Inside a scope. Gives NULL if the world failed. */
lol_object *recipe_make(struct arena *arena, lol_world *world, const struct recipe *recipe);

void recipe_write(const struct recipe *recipe, struct buffer *out);

#endif
