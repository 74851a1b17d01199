/* The grammar of what a script declares: its game, its params and its reports. */
#include "codegen/syntax/grammar.h"

#include "lol_blocks.h"

/* game = "game" name */
struct node *grammar_game(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_GAME);
  parser_needs_name(parser, node, "the name of a game");
  return node;
}

/* choose = "choose" formula "different"? "from" formula */
static struct node *choose(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_take_node(parser, NODE_CHOOSE);
  node->left = grammar_formula(parser);
  node->different = parser_sees_name(parser, "different");
  if (node->different) {
    parser_advance(parser);
  }
  if (parser_sees_name(parser, "from")) {
    parser_advance(parser);
  } else {
    parser_unexpected(parser, "'from'");
  }
  struct node *options = grammar_formula(parser);
  if (options->kind == NODE_LIST) {
    EACH (struct node, option, options->children) {
      PUSH(parser->arena, node->children, option);
    }
  } else {
    node->right = options;
  }
  return parser_finish(parser, node, start);
}

/* `choose` may also be a variable or a rule, so before a bracket it takes a look ahead for the `from`. */
static bool sees_choose(const struct parser *parser) {
  enum token_kind next = parser_sees_name(parser, "choose") ? parser_peek(parser).kind : TOKEN_FINISH;
  if (next != TOKEN_OPEN_ROUND) {
    return next == TOKEN_NUMBER || next == TOKEN_NAME;
  }
  struct parser scout = *parser;
  scout.diagnostics = &(struct diagnostics){.arena = parser->arena};
  parser_advance(&scout);
  grammar_formula(&scout);
  return parser_sees_name(&scout, "from") || parser_sees_name(&scout, "different");
}

/* prompt = text, with no formula in it */
static const char *prompt(struct parser *parser) {
  struct token quote = parser->token;
  struct node *text = grammar_quoted_text(parser);
  if (text->kind != NODE_LITERAL) {
    parser_reject(parser, quote, "a prompt cannot take in a formula", "write '{{' and '}}' for braces in it");
    return NULL;
  }
  return lol_characters(text->value.block);
}

/* param = "param" name "=" (choose | formula) ("in" formula)? ("where" formula)? prompt? */
struct node *grammar_param(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_PARAM);
  parser_needs_name(parser, node, "the name of a param");
  parser_needs(parser, TOKEN_ASSIGN);
  parser->stops_at_in = true;
  node->left = sees_choose(parser) ? choose(parser) : grammar_formula(parser);
  parser->stops_at_in = false;
  if (parser_takes(parser, TOKEN_IN)) {
    node->right = grammar_formula(parser);
  }
  if (parser_sees_name(parser, "where")) {
    parser_advance(parser);
    node->third = grammar_formula(parser);
  }
  if (parser_sees(parser, TOKEN_QUOTE)) {
    node->prompt = prompt(parser);
  }
  return node;
}

/* report = "report" name "=" formula */
struct node *grammar_report(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_REPORT);
  size_t errors = parser->error_count;
  parser_needs_name(parser, node, "the name of a report");
  parser_needs(parser, TOKEN_ASSIGN);
  if (parser->error_count > errors) {
    report_hint(parser->diagnostics, "a report has a name of its own: report name = formula");
  }
  node->left = grammar_formula(parser);
  return node;
}
