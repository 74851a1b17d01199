/* The ways into the parser. */
#include "codegen/syntax/grammar.h"

static struct node *parse_whole(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet,
                                struct node *(*rule)(struct parser *), const char *last) {
  struct parser parser = {.arena = arena, .diagnostics = diagnostics, .snippet = snippet, .one_formula = true};
  parser_move_to(&parser, 0);
  struct node *node = rule(&parser);
  if (parser.token.kind != TOKEN_FINISH) {
    parser_unexpected(&parser, last);
  }
  return parser.failed ? node_new(arena, NODE_INVALID, snippet_place(snippet, 0, snippet->length)) : node;
}

struct node *parse_formula(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet) {
  return parse_whole(arena, diagnostics, snippet, grammar_formula, "the end of the formula");
}

struct node *parse_type(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet) {
  return parse_whole(arena, diagnostics, snippet, grammar_type, "the end of the type");
}

struct node *parse_text(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet) {
  struct parser parser = {.arena = arena, .diagnostics = diagnostics, .snippet = snippet, .one_formula = true};
  return grammar_bare_text(&parser);
}

static struct node *parse_block(struct parser *parser) {
  parser_move_to(parser, 0);
  return grammar_block(parser);
}

struct node *parse_statements(struct arena *arena, struct diagnostics *diagnostics, const struct snippet *snippet) {
  struct node *node = parse_block(&(struct parser){.arena = arena, .diagnostics = diagnostics, .snippet = snippet});
  if (node->kind == NODE_BLOCK) {
    return node;
  }
  struct node *block = node_new(arena, NODE_BLOCK, node->place);
  PUSH(arena, block->children, node);
  return block;
}

bool statements_are_unfinished(const struct snippet *snippet) {
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct parser parser = {.arena = &arena, .diagnostics = &diagnostics, .snippet = snippet};
  parse_block(&parser);
  arena_free(&arena);
  return parser.unfinished;
}
