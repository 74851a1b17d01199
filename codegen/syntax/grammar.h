/* What the files of the parser share: its state, its moves over the tokens, and the rules that they call in each other.
 */
#ifndef CODEGEN_SYNTAX_GRAMMAR_H
#define CODEGEN_SYNTAX_GRAMMAR_H

#include "codegen/syntax/lexer.h"
#include "codegen/syntax/parser.h"

struct parser {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct snippet *snippet;
  struct token token;
  size_t previous_end;
  bool starts_line; /* the token is the first of its line */

  bool one_formula;  /* a line break is a space everywhere */
  bool stops_at_in;  /* in a param's default, `in` starts the domain */
  unsigned brackets; /* open in this statement; after a failure, those that were open then */
  unsigned blocks, texts, depth;
  struct token misaligned; /* the first block whose `end` is indented less than it: the likeliest to lack its own */

  /* After an error no token matches and nothing more is reported, until the statement has been skipped. */
  bool failed;
  bool gave_up;    /* the same for the rest of the snippet */
  bool unfinished; /* the first error was that the snippet stopped too soon */
  size_t error_count;
};

/* cursor.c */
void parser_move_to(struct parser *parser, size_t offset);
void parser_advance(struct parser *parser);
struct token parser_peek(const struct parser *parser);
bool parser_sees(const struct parser *parser, enum token_kind kind);
bool parser_sees_name(const struct parser *parser, const char *name);
bool parser_takes(struct parser *parser, enum token_kind kind);
void parser_needs(struct parser *parser, enum token_kind kind);
void parser_needs_name(struct parser *parser, struct node *node, const char *what);

struct bracket {
  struct token opener;
  bool stops_at_in;
};

struct bracket parser_open_bracket(struct parser *parser);
void parser_close_bracket(struct parser *parser, struct bracket bracket, const char *wanted);

struct place parser_place(const struct parser *parser, struct token token);
const char *parser_text_since(const struct parser *parser, size_t start);

/* A node that starts at the token, which is its name_place. parser_finish gives it its extent and its height. */
struct node *parser_node(const struct parser *parser, enum node_kind kind);
struct node *parser_take_node(struct parser *parser, enum node_kind kind); /* and passes the token */
struct node *parser_finish(struct parser *parser, struct node *node, size_t start);

/* Counts a level of nesting; the caller lowers parser->depth again. False past the limit. */
bool parser_descend(struct parser *parser);

/* mistakes.c. The first two give true if the error is reported, so that advice may be added. */
LOL_PRINTF(3, 4) bool parser_fail(struct parser *parser, struct token token, const char *format, ...);
bool parser_fail_unfinished(struct parser *parser, struct token opener, const char *closer);
void parser_reject(struct parser *parser, struct token token, const char *message, const char *advice);
void parser_unexpected(struct parser *parser, const char *wanted);
void parser_unexpected_after_statement(struct parser *parser);
void parser_check_comment(struct parser *parser, struct token comment);
void parser_give_up(struct parser *parser);

/* Passes the token, or the whole text that it opens. */
void parser_skip(struct parser *parser);

/* Where the next `count` closing brackets that have no opener end, or 0 if a statement or the end comes first. */
size_t parser_closers_end(const struct parser *parser, unsigned count);

/* formulas.c */
struct node *grammar_formula(struct parser *parser);
struct node *grammar_type(struct parser *parser);
void grammar_arguments(struct parser *parser, struct node *call);

/* texts.c */
struct node *grammar_quoted_text(struct parser *parser);
struct node *grammar_bare_text(struct parser *parser);
size_t quoted_text_end(const struct snippet *snippet, size_t quote);

/* declarations.c */
struct node *grammar_game(struct parser *parser);
struct node *grammar_param(struct parser *parser);
struct node *grammar_report(struct parser *parser);

/* statements.c */
struct node *grammar_block(struct parser *parser);

#endif
