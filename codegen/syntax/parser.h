/* Text to tree. Each function reports every independent error, and leaves a NODE_INVALID where it found one. */
#ifndef CODEGEN_SYNTAX_PARSER_H
#define CODEGEN_SYNTAX_PARSER_H

#include "codegen/base/diagnostics.h"
#include "codegen/syntax/tree.h"

/* One formula, in which a line break is a space. */
struct node *parse_formula(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet);

/* A NODE_BLOCK. It takes the statements of scripts and examples anywhere: the checker says where they belong. */
struct node *parse_statements(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet);

/* The snippet as the inside of a text, in which only braces are special. */
struct node *parse_text(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet);

/* A NODE_TYPE. */
struct node *parse_type(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet);

/* Whether all that is wrong with these statements is that they stop inside a block or a bracket. */
bool statements_are_unfinished(const struct snippet *snippet);

bool is_name(const char *text); /* whether it is spelt as a name must be, reserved or not */
bool is_reserved(const char *text);

#endif
