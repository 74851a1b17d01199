/* The parser's moves over the tokens, and the making of nodes from them. */
#include "codegen/base/spellings.h"
#include "codegen/syntax/grammar.h"

#include <string.h>

static bool is_passed_over(const struct parser *parser, enum token_kind kind) {
  return kind == TOKEN_COMMENT || (kind == TOKEN_NEWLINE && (parser->brackets > 0 || parser->one_formula));
}

void parser_move_to(struct parser *parser, size_t offset) {
  const struct snippet *snippet = parser->snippet;
  parser->previous_end = offset;
  parser->starts_line = offset == 0 || snippet->text[offset - 1] == '\n';
  parser->token = token_at(snippet->text, snippet->length, parser->gave_up ? snippet->length : offset);
  while (is_passed_over(parser, parser->token.kind)) {
    if (parser->token.kind == TOKEN_COMMENT) {
      parser_check_comment(parser, parser->token);
    } else {
      parser->starts_line = true;
    }
    parser->token = token_at(snippet->text, snippet->length, parser->token.end);
  }
}

void parser_advance(struct parser *parser) {
  parser_move_to(parser, parser->token.end);
}

struct token parser_peek(const struct parser *parser) {
  struct token token = parser->token;
  do {
    token = token_at(parser->snippet->text, parser->snippet->length, token.end);
  } while (is_passed_over(parser, token.kind));
  return token;
}

bool parser_sees(const struct parser *parser, enum token_kind kind) {
  return !parser->failed && parser->token.kind == kind;
}

bool parser_sees_name(const struct parser *parser, const char *name) {
  size_t length = parser->token.end - parser->token.start;
  return parser_sees(parser, TOKEN_NAME) && length == strlen(name) &&
         memcmp(parser->snippet->text + parser->token.start, name, length) == 0;
}

bool parser_takes(struct parser *parser, enum token_kind kind) {
  if (!parser_sees(parser, kind)) {
    return false;
  }
  parser_advance(parser);
  return true;
}

void parser_needs(struct parser *parser, enum token_kind kind) {
  if (!parser_takes(parser, kind) && !parser->failed) {
    parser_unexpected(parser, arena_format(parser->arena, "'%s'", token_spelling(kind)));
  }
}

void parser_needs_name(struct parser *parser, struct node *node, const char *what) {
  struct token token = parser->token;
  if (parser_takes(parser, TOKEN_NAME)) {
    const struct spellings *spellings = parser->snippet->source->spellings;
    node->name = parser_text_since(parser, token.start);
    node->name = spellings ? spellings_choose(parser->arena, spellings, node->name) : node->name;
    node->name_place = parser_place(parser, token);
  } else if (token_is_word(token.kind) && !parser->starts_line) {
    if (parser_fail(parser, token, "'%s' is a reserved word, so it cannot be %s", token_spelling(token.kind), what)) {
      parser_advance(parser);
    }
  } else {
    parser_unexpected(parser, what);
  }
}

struct bracket parser_open_bracket(struct parser *parser) {
  struct bracket bracket = {parser->token, parser->stops_at_in};
  parser->stops_at_in = false;
  parser->brackets++;
  parser_advance(parser);
  return bracket;
}

void parser_close_bracket(struct parser *parser, struct bracket bracket, const char *wanted) {
  enum token_kind closer = token_closer(bracket.opener.kind);
  parser->stops_at_in = bracket.stops_at_in;
  if (parser_sees(parser, closer)) {
    parser->brackets--;
    parser_advance(parser);
  } else if (parser->failed) {
    return;
  } else if (parser->token.kind == TOKEN_FINISH || (parser->starts_line && !parser_closers_end(parser, 1))) {
    parser_fail_unfinished(parser, bracket.opener, token_spelling(closer));
  } else {
    parser_unexpected(parser, wanted);
  }
}

struct place parser_place(const struct parser *parser, struct token token) {
  return snippet_place(parser->snippet, token.start, token.end - token.start);
}

static size_t length_since(const struct parser *parser, size_t start) {
  return parser->previous_end > start ? parser->previous_end - start : 0;
}

const char *parser_text_since(const struct parser *parser, size_t start) {
  return arena_copy(parser->arena, parser->snippet->text + start, length_since(parser, start));
}

struct node *parser_node(const struct parser *parser, enum node_kind kind) {
  return node_new(parser->arena, kind, parser_place(parser, parser->token));
}

struct node *parser_take_node(struct parser *parser, enum node_kind kind) {
  struct node *node = parser_node(parser, kind);
  parser_advance(parser);
  return node;
}

static void fail_too_deep(struct parser *parser) {
  if (parser_fail(parser, parser->token, "this is nested too deeply: the limit is %d levels", MAX_TREE_DEPTH)) {
    report_hint(parser->diagnostics, "each bracket, block and operator in a row is a level; name some parts with "
                                     "'let', or add many terms with [a, b, c].sum");
  }
  parser_give_up(parser);
}

static void rise_above(void *context, struct node *child) {
  struct node *parent = context;
  if (parent->height <= child->height) {
    parent->height = child->height + 1;
  }
}

struct node *parser_finish(struct parser *parser, struct node *node, size_t start) {
  node->place = snippet_place(parser->snippet, start, length_since(parser, start));
  node_visit_children(node, rise_above, node);
  if (node->height >= MAX_TREE_DEPTH) {
    fail_too_deep(parser);
  }
  return parser->failed ? node_new(parser->arena, NODE_INVALID, node->place) : node;
}

bool parser_descend(struct parser *parser) {
  if (++parser->depth > MAX_TREE_DEPTH) {
    fail_too_deep(parser);
  }
  return !parser->failed;
}
