/* Finds what a spec wrote for a class, a rule or a constant. */
#ifndef LOLRUN_INSPECT_PARTS_H
#define LOLRUN_INSPECT_PARTS_H

#include "lol_tools.h"

struct part_range {
  const lol_part *at;
  size_t count;
};

/* Those written in one class, or with LOL_NO_CLASS those of the rules and constants. */
struct part_range parts_of(const lol_tools *tools, uint32_t class_id);

/* The text of the part with this path, or NULL. */
const char *part_text(struct part_range parts, const char *path);

#endif
