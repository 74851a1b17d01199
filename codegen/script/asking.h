/* What params.c, which puts a question, shares with offers.c, which tests the answers. */
#ifndef CODEGEN_SCRIPT_ASKING_H
#define CODEGEN_SCRIPT_ASKING_H

#include "codegen/script/machine.h"

/* The question at hand. Its buffers are kept from run to run. */
struct asking {
  struct question question; /* first, so that an offer finds the rest */
  struct machine *machine;
  bool offered;
  struct buffer reason;
  struct buffer typed; /* the text of the offer at hand */
  bool is_typed;
  lol_scope scope;
  size_t mark;
  uint64_t *positions;
  size_t position_capacity;
  bool *typed_params; /* by index: it took a text that is not the script's own */
};

/* Whether the value is in the domain. If so, it becomes the domain's own copy of itself. */
bool find_in_domain(const struct question *question, lol_cell *value);

/* An answer is built part by part: as a list if the param has members, and otherwise as its one part. */
lol_cell start_value(const struct question *question);
void add_part(const struct question *question, lol_cell *value, lol_cell part);

#endif
