/* The grammar of statements, and how the parser picks up again after a bad one. */
#include "codegen/syntax/grammar.h"

#include <string.h>

static bool ends_block(enum token_kind kind) {
  return kind == TOKEN_END || kind == TOKEN_ELSE || kind == TOKEN_ELIF || kind == TOKEN_FINISH;
}

static bool ends_statement(enum token_kind kind) {
  return kind == TOKEN_NEWLINE || kind == TOKEN_SEMICOLON || ends_block(kind);
}

/* After a failure, skips to the end of the statement, or to a `then` or `do` that opens a block in it. */
static void recover(struct parser *parser, bool in_head) {
  if (parser->gave_up || diagnostics_full(parser->diagnostics)) {
    parser_give_up(parser);
    return;
  }
  size_t closed = parser->brackets > 0 ? parser_closers_end(parser, parser->brackets) : 0;
  bool at_next_statement = parser->brackets > 0 && !closed && parser->starts_line;
  parser->brackets = 0;
  parser->stops_at_in = false;
  parser_move_to(parser, closed ? closed : parser->previous_end);
  for (enum token_kind kind = parser->token.kind; !at_next_statement; kind = parser->token.kind) {
    bool opens_block =
        kind == TOKEN_DO || (kind == TOKEN_THEN && (in_head || ends_statement(parser_peek(parser).kind)));
    if (opens_block || (ends_statement(kind) && kind != TOKEN_ELSE && kind != TOKEN_ELIF)) {
      break;
    }
    parser_skip(parser);
  }
  parser->failed = false;
}

/* Ends the head of a compound statement with its `then` or `do`. A bad head still has its block parsed. */
static struct node *end_head(struct parser *parser, struct node *head, enum token_kind word) {
  parser_needs(parser, word);
  if (!parser->failed) {
    return head;
  }
  recover(parser, true);
  if (!parser_takes(parser, TOKEN_THEN)) {
    parser_takes(parser, TOKEN_DO);
  }
  return node_new(parser->arena, NODE_INVALID, head->place);
}

/* The spaces before a token, or SIZE_MAX if it is not the first of its line. */
static size_t indentation(const struct parser *parser, struct token token) {
  const char *text = parser->snippet->text;
  size_t start = token.start;
  while (start > 0 && (text[start - 1] == ' ' || text[start - 1] == '\t')) {
    start--;
  }
  return start == 0 || text[start - 1] == '\n' ? token.start - start : SIZE_MAX;
}

static struct node *inner_block(struct parser *parser) {
  parser->blocks++;
  struct node *block = grammar_block(parser);
  parser->blocks--;
  return block;
}

static void close_block(struct parser *parser, struct token opener) {
  while (parser_sees(parser, TOKEN_ELSE) || parser_sees(parser, TOKEN_ELIF)) {
    parser_fail(parser, parser->token, "this '%s' has no 'if' to belong to: is an 'end' missing before it?",
                token_spelling(parser->token.kind));
    parser_advance(parser);
    recover(parser, true);
    parser_takes(parser, TOKEN_THEN);
    inner_block(parser);
    if (parser->blocks > 0) {
      return;
    }
  }
  struct token end = parser->token;
  if (parser_takes(parser, TOKEN_END)) {
    if (parser->misaligned.end == 0 && indentation(parser, end) < indentation(parser, opener)) {
      parser->misaligned = opener;
    }
    return;
  }
  struct token blamed = parser->misaligned.start > opener.start ? parser->misaligned : opener;
  if (parser_fail_unfinished(parser, blamed, "end")) {
    if (blamed.kind == TOKEN_IF) {
      report_hint(parser->diagnostics, "each 'if' statement needs an 'end', even after 'else'; 'elif' needs none");
    }
    parser->failed = false;
    parser->misaligned = (struct token){0};
  }
}

/* body = block "end" */
static struct node *body(struct parser *parser, struct token opener) {
  struct node *block = inner_block(parser);
  close_block(parser, opener);
  return block;
}

/* branches = ("if" | "elif") formula "then" block (branches | "else" block)? */
static struct node *branches(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_take_node(parser, NODE_IF);
  node->left = end_head(parser, grammar_formula(parser), TOKEN_THEN);
  node->right = inner_block(parser);
  if (parser_sees(parser, TOKEN_ELIF)) {
    node->third = parser_descend(parser) ? branches(parser) : NULL;
    parser->depth--;
  } else if (parser_takes(parser, TOKEN_ELSE)) {
    node->third = inner_block(parser);
  }
  return parser_finish(parser, node, start);
}

/* if = branches "end" */
static struct node *if_statement(struct parser *parser) {
  struct token opener = parser->token;
  struct node *node = branches(parser);
  close_block(parser, opener);
  return node;
}

/* for = "for" name "in" formula "do" body */
static struct node *for_statement(struct parser *parser) {
  struct token opener = parser->token;
  struct node *node = parser_take_node(parser, NODE_FOR);
  parser_needs_name(parser, node, "the name of a variable");
  if (parser_sees(parser, TOKEN_ASSIGN)) {
    parser_reject(parser, parser->token, "a 'for' takes 'in', not '='", "write: for n in 1..10 do");
  }
  parser_needs(parser, TOKEN_IN);
  node->left = end_head(parser, grammar_formula(parser), TOKEN_DO);
  node->right = body(parser, opener);
  return node->name ? node : node->left;
}

/* while = "while" formula "do" body */
static struct node *while_statement(struct parser *parser) {
  struct token opener = parser->token;
  struct node *node = parser_take_node(parser, NODE_WHILE);
  node->left = end_head(parser, grammar_formula(parser), TOKEN_DO);
  node->right = body(parser, opener);
  return node;
}

/* trial = "trial" body */
static struct node *trial_statement(struct parser *parser) {
  struct token opener = parser->token;
  struct node *node = parser_take_node(parser, NODE_TRIAL);
  if (parser_sees(parser, TOKEN_DO)) {
    parser_reject(parser, parser->token, "a 'trial' has no 'do'", "write: trial ... end");
    end_head(parser, node, TOKEN_DO);
  }
  node->right = body(parser, opener);
  return node;
}

/* let = "let" name (":" type)? "=" formula */
static struct node *let_statement(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_LET);
  parser_needs_name(parser, node, "the name of a variable");
  if (parser_takes(parser, TOKEN_COLON)) {
    node->third = grammar_type(parser);
  }
  if (ends_statement(parser->token.kind)) {
    parser_reject(parser, parser->token, "a variable needs a first value", "write: let name = value");
  }
  parser_needs(parser, TOKEN_ASSIGN);
  node->left = grammar_formula(parser);
  return node;
}

/* return = ("return" | "cancel") formula? */
static struct node *return_statement(struct parser *parser) {
  struct node *node = parser_take_node(parser, parser->token.kind == TOKEN_CANCEL ? NODE_CANCEL : NODE_RETURN);
  if (!ends_statement(parser->token.kind)) {
    node->left = grammar_formula(parser);
  }
  return node;
}

/* require = "require" formula "," formula */
static struct node *require_statement(struct parser *parser) {
  struct token first = parser->token;
  struct node *node = parser_take_node(parser, NODE_REQUIRE);
  node->left = grammar_formula(parser);
  if (ends_statement(parser->token.kind)) {
    parser_reject(parser, first, "this 'require' has no message", "write: require condition, \"what is wrong\"");
  }
  parser_needs(parser, TOKEN_COMMA);
  node->right = grammar_formula(parser);
  return node;
}

/* print = "print" (formula ("," formula)*)? */
static struct node *print_statement(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_PRINT);
  for (bool more = !ends_statement(parser->token.kind); more; more = parser_takes(parser, TOKEN_COMMA)) {
    struct node *value = grammar_formula(parser);
    PUSH(parser->arena, node->children, value);
  }
  return node;
}

/* emit = "emit" name arguments? */
static struct node *emit_statement(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_EMIT);
  parser_needs_name(parser, node, "the name of an event");
  if (parser_sees(parser, TOKEN_OPEN_ROUND)) {
    grammar_arguments(parser, node);
  }
  return node;
}

static struct node *with_quoted_formula(struct parser *parser, struct node *node) {
  size_t start = parser->token.start;
  node->left = grammar_formula(parser);
  node->name = parser_text_since(parser, start);
  return node;
}

/* expect = "expect" ("error" formula "do" body | formula) */
static struct node *expect_statement(struct parser *parser) {
  struct token opener = parser->token;
  struct node *node = parser_take_node(parser, NODE_EXPECT);
  enum token_kind next = parser_sees_name(parser, "error") ? parser_peek(parser).kind : TOKEN_FINISH;
  if (next != TOKEN_QUOTE && next != TOKEN_NAME && next != TOKEN_DO) {
    return with_quoted_formula(parser, node);
  }
  parser_advance(parser);
  if (next == TOKEN_DO) {
    parser_reject(parser, parser->token, "'expect error' needs a text to look for in the message",
                  "for any error, write: expect error \"\" do");
  }
  node->kind = NODE_EXPECT_ERROR;
  node->left = end_head(parser, grammar_formula(parser), TOKEN_DO);
  node->right = body(parser, opener);
  return node;
}

/* assignment = formula (("=" | "+=" | "-=" | "*=" | "/=") formula)? */
static struct node *assignment(struct parser *parser) {
  static const enum operation operations[TOKEN_KIND_COUNT] = {[TOKEN_ADD_ASSIGN] = OPERATION_ADD,
                                                              [TOKEN_SUBTRACT_ASSIGN] = OPERATION_SUBTRACT,
                                                              [TOKEN_MULTIPLY_ASSIGN] = OPERATION_MULTIPLY,
                                                              [TOKEN_DIVIDE_ASSIGN] = OPERATION_DIVIDE};
  struct node *target = grammar_formula(parser);
  enum operation operation = operations[parser->token.kind];
  if (parser->failed || (operation == OPERATION_NONE && parser->token.kind != TOKEN_ASSIGN)) {
    return target;
  }
  struct node *node = parser_take_node(parser, NODE_ASSIGN);
  node->operation = operation;
  node->left = target;
  node->right = grammar_formula(parser);
  return node;
}

/* statement = if | for | while | trial | let | return | require | print | emit | expect | "explain" formula | param
             | report | game | "break" | "continue" | "nothing" | assignment */
static struct node *statement(struct parser *parser) {
  static struct node *(*const rules[TOKEN_KIND_COUNT])(struct parser *) = {
      [TOKEN_IF] = if_statement,           [TOKEN_FOR] = for_statement,     [TOKEN_WHILE] = while_statement,
      [TOKEN_TRIAL] = trial_statement,     [TOKEN_LET] = let_statement,     [TOKEN_RETURN] = return_statement,
      [TOKEN_REQUIRE] = require_statement, [TOKEN_PRINT] = print_statement, [TOKEN_EMIT] = emit_statement,
      [TOKEN_EXPECT] = expect_statement,   [TOKEN_PARAM] = grammar_param,   [TOKEN_REPORT] = grammar_report};
  switch (parser->token.kind) {
  case TOKEN_EXPLAIN:
    return with_quoted_formula(parser, parser_take_node(parser, NODE_EXPLAIN));
  case TOKEN_BREAK:
    return parser_take_node(parser, NODE_BREAK);
  case TOKEN_CONTINUE:
    return parser_take_node(parser, NODE_CONTINUE);
  case TOKEN_CANCEL:
    return return_statement(parser);
  case TOKEN_NOTHING:
    return parser_take_node(parser, NODE_NOTHING);
  default:
    if (parser_sees_name(parser, "game") && parser_peek(parser).kind == TOKEN_NAME) {
      return grammar_game(parser);
    }
    return rules[parser->token.kind] ? rules[parser->token.kind](parser) : assignment(parser);
  }
}

/* Skips a bad statement, with the block that it seems to open, so that the block's `end` is no second error. */
static void skip_statement(struct parser *parser, struct token first) {
  if (parser->token.start == first.start) {
    parser_skip(parser);
  }
  recover(parser, false);
  bool is_branch = parser_sees(parser, TOKEN_THEN) && parser->blocks > 0 && first.kind == TOKEN_NAME &&
                   strncmp(parser->snippet->text + first.start, "els", strlen("els")) == 0;
  if (is_branch) {
    report_hint(parser->diagnostics, "write 'elif'");
    parser_advance(parser);
  } else if (parser_takes(parser, TOKEN_THEN) || parser_takes(parser, TOKEN_DO)) {
    inner_block(parser);
    while (parser_takes(parser, TOKEN_ELSE)) {
      inner_block(parser);
    }
    parser_takes(parser, TOKEN_END);
  } else if (parser->blocks == 0) {
    parser_takes(parser, TOKEN_END);
  }
}

static struct node *whole_statement(struct parser *parser) {
  struct token first = parser->token;
  if (ends_block(first.kind)) {
    parser_fail(parser, first, "this '%s' has no open block to belong to", token_spelling(first.kind));
  }
  struct node *node = statement(parser);
  if (!ends_statement(parser->token.kind)) {
    parser_unexpected_after_statement(parser);
  }
  struct node *finished = parser_finish(parser, node, first.start);
  if (!parser->failed) {
    return finished;
  }
  skip_statement(parser, first);
  if ((node->kind == NODE_LET || node->kind == NODE_PARAM) && node->name) {
    /* The name is still declared, so that its uses are not errors too. */
    *node = (struct node){
        .kind = NODE_LET, .place = node->place, .name = node->name, .name_place = node->name_place, .left = finished};
    return node;
  }
  return finished;
}

/* block = (statement? (newline | ";"))* statement? */
struct node *grammar_block(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *block = parser_node(parser, NODE_BLOCK);
  parser_descend(parser);
  while (parser->token.kind != TOKEN_FINISH && !(ends_block(parser->token.kind) && parser->blocks > 0)) {
    parser->failed = false;
    if (!parser_takes(parser, TOKEN_NEWLINE) && !parser_takes(parser, TOKEN_SEMICOLON)) {
      struct node *child = whole_statement(parser);
      PUSH(parser->arena, block->children, child);
    }
  }
  parser->depth--;
  return parser_finish(parser, block, start);
}
