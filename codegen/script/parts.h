/* Finds what a spec wrote for a class, a rule or a constant. */
#ifndef CODEGEN_SCRIPT_PARTS_H
#define CODEGEN_SCRIPT_PARTS_H

#include "lol_tools.h"

struct part_range {
  const lol_part *at;
  size_t count;
};

/* Those written in one class, or with LOL_NO_CLASS those of the rules and constants. */
struct part_range parts_of(const lol_tools *tools, uint32_t class_id);

/* The part with this path, and its text; NULL if there is none. */
const lol_part *part_named(struct part_range parts, const char *path);
const char *part_text(struct part_range parts, const char *path);

#endif
