/* Where YAML reads a spec otherwise than its designer meant: these make it work, or say how to write it. */
#ifndef CODEGEN_LOAD_TRAPS_H
#define CODEGEN_LOAD_TRAPS_H

#include "codegen/spec.h"

/* Refuses what libyaml would refuse with no line, or would take for a line break. */
bool check_characters(struct diagnostics *diagnostics, const struct source *source);

/* The text for libyaml, without the white space that nobody sees and that it trips on. Lines and columns stay. */
void tidy_white_space(const struct source *source, struct buffer *out);

/* What libyaml says. */
struct syntax_error {
  const char *problem, *context;
  struct place place, context_place;
};

void report_syntax_error(struct arena *arena, struct diagnostics *diagnostics, const struct syntax_error *error);

/* For a tag, an anchor or an alias. */
void report_yaml_mark(struct diagnostics *diagnostics, struct place place);

/* If the text at `start` is like `life:5`, reports it and gives the length of the name; else gives 0. */
uint32_t report_missing_space(struct diagnostics *diagnostics, struct place start);

void hint_quotes(struct arena *arena, struct diagnostics *diagnostics, struct place value, bool in_brackets);

/* These find what YAML changed in silence, and leave it YAML_BROKEN. */
void check_scalar(struct diagnostics *diagnostics, struct yaml *scalar);
void check_flow_list(struct arena *arena, struct diagnostics *diagnostics, struct yaml *list);
void check_flow_map(struct arena *arena, struct diagnostics *diagnostics, struct yaml *map);

#endif
