/* k.cost: what a new object of a class has, for each class that `k` could be. It is worked out at build time. */
#ifndef CODEGEN_CHECK_READING_H
#define CODEGEN_CHECK_READING_H

#include "codegen/check/game.h"

struct reading_result {
  enum { READING_PENDING, READING_WORKING, READING_KNOWN } state;
  lol_cell value;     /* a block here is a constant one */
  const char *reason; /* why the class has no value, or NULL */
};

struct reading {
  struct body *body;    /* reads the member or the layer of `self`; its method has the name, as "bonus.attack" */
  uint32_t first, last; /* the ids of the classes, abstract ones included */
  struct reading_result *results;    /* by id from `first`, once one is asked for */
  const lol_block *values, *reasons; /* for lol_class_read, once all are known */
};

struct analysis;
struct plan;

/* Fills in the defaults and the bounds that a reading needs of one class. Gives why the class has no value, if that
   shows without running anything; else NULL. */
const char *plan_reading(struct analysis *analysis, const struct reading *reading, const struct class *class,
                         struct plan *plan);

#endif
