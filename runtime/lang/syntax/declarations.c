/* The grammar of what a script declares: its game, its params and its reports. */
#include "lang/syntax/grammar.h"

#include "lol_blocks.h"

/* game = "game" name */
struct node *grammar_game(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_GAME);
  parser_needs_name(parser, node, "the name of a game");
  return node;
}

/* choose = "choose" formula "from" list */
static struct node *choose(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_take_node(parser, NODE_CHOOSE);
  node->left = grammar_formula(parser);
  if (parser_sees_name(parser, "from")) {
    parser_advance(parser);
  } else {
    parser_unexpected(parser, "'from'");
  }
  if (parser_sees(parser, TOKEN_OPEN_SQUARE)) {
    struct node *options = grammar_list(parser);
    EACH (struct node, option, options->children) {
      PUSH(parser->arena, node->children, option);
    }
  } else {
    parser_unexpected(parser, "a list of options in [ ]");
  }
  return parser_finish(parser, node, start);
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
  enum token_kind next = parser_sees_name(parser, "choose") ? parser_peek(parser).kind : TOKEN_FINISH;
  parser->stops_at_in = true;
  node->left = next == TOKEN_NUMBER || next == TOKEN_NAME ? choose(parser) : grammar_formula(parser);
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
  parser_needs_name(parser, node, "the name of a report");
  parser_needs(parser, TOKEN_ASSIGN);
  node->left = grammar_formula(parser);
  return node;
}
