/* The grammar of formulas and types, from the loosest rule to the tightest. */
#include "codegen/syntax/grammar.h"

#include "lol_blocks.h"

static const lol_type none_type = {.kind = LOL_OBJECT, .class_id = LOL_NO_CLASS};

static const enum operation operations[TOKEN_KIND_COUNT] = {
    [TOKEN_PLUS] = OPERATION_ADD,        [TOKEN_MINUS] = OPERATION_SUBTRACT,
    [TOKEN_STAR] = OPERATION_MULTIPLY,   [TOKEN_SLASH] = OPERATION_DIVIDE,
    [TOKEN_EQUAL] = OPERATION_EQUAL,     [TOKEN_NOT_EQUAL] = OPERATION_NOT_EQUAL,
    [TOKEN_LESS] = OPERATION_LESS,       [TOKEN_LESS_OR_EQUAL] = OPERATION_LESS_OR_EQUAL,
    [TOKEN_GREATER] = OPERATION_GREATER, [TOKEN_GREATER_OR_EQUAL] = OPERATION_GREATER_OR_EQUAL,
    [TOKEN_IN] = OPERATION_IN,           [TOKEN_AND] = OPERATION_AND,
    [TOKEN_OR] = OPERATION_OR,
};

typedef struct node *grammar_rule(struct parser *parser);

static struct node *take_operator(struct parser *parser, enum node_kind kind, struct node *left) {
  struct node *node = parser_take_node(parser, kind);
  node->left = left;
  return node;
}

static struct node *nested(struct parser *parser, grammar_rule *rule) {
  struct node *node = parser_descend(parser) ? rule(parser) : parser_node(parser, NODE_INVALID);
  parser->depth--;
  return node;
}

static struct node *binary(struct parser *parser, struct node *left, size_t start, grammar_rule *operand) {
  enum operation operation = operations[parser->token.kind];
  struct node *node = take_operator(parser, NODE_BINARY, left);
  node->operation = operation;
  node->right = operand(parser);
  return parser_finish(parser, node, start);
}

static struct node *chain(struct parser *parser, grammar_rule *operand, enum token_kind sign, enum token_kind other) {
  size_t start = parser->token.start;
  struct node *node = operand(parser);
  while (parser_sees(parser, sign) || parser_sees(parser, other)) {
    node = binary(parser, node, start, operand);
  }
  return node;
}

static struct node *prefix(struct parser *parser, enum node_kind kind, grammar_rule *operand) {
  size_t start = parser->token.start;
  struct node *node = parser_take_node(parser, kind);
  node->left = nested(parser, operand);
  return parser_finish(parser, node, start);
}

/* bracketed(member) = opener (member ("," member)* ","?)? closer */
static void bracketed(struct parser *parser, struct node *parent, grammar_rule *member) {
  bool round = parser->token.kind == TOKEN_OPEN_ROUND;
  struct bracket bracket = parser_open_bracket(parser);
  while (parser->token.kind != (round ? TOKEN_CLOSE_ROUND : TOKEN_CLOSE_SQUARE) && parser->token.kind != TOKEN_FINISH) {
    struct node *child = member(parser);
    PUSH(parser->arena, parent->children, child);
    if (!parser_takes(parser, TOKEN_COMMA)) {
      break;
    }
  }
  parser_close_bracket(parser, bracket, round ? "',' or ')'" : "',' or ']'");
}

static bool sees_name_before(const struct parser *parser, enum token_kind kind) {
  return parser_sees(parser, TOKEN_NAME) && parser_peek(parser).kind == kind;
}

/* lambda = name "->" formula */
static struct node *lambda(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_node(parser, NODE_LAMBDA);
  parser_needs_name(parser, node, "a name");
  parser_needs(parser, TOKEN_ARROW);
  node->left = grammar_formula(parser);
  return parser_finish(parser, node, start);
}

/* argument = (name "=")? (lambda | formula) */
static struct node *argument(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_node(parser, NODE_ARGUMENT);
  bool is_word = parser->token.kind == TOKEN_NAME || token_is_word(parser->token.kind);
  if (is_word && parser_peek(parser).kind == TOKEN_ASSIGN) {
    parser_needs_name(parser, node, "the name of an argument");
    parser_needs(parser, TOKEN_ASSIGN);
  }
  node->left = sees_name_before(parser, TOKEN_ARROW) ? lambda(parser) : grammar_formula(parser);
  return parser_finish(parser, node, start);
}

/* arguments = "(" bracketed(argument) ")" */
void grammar_arguments(struct parser *parser, struct node *call) {
  bracketed(parser, call, argument);
}

/* list = "[" bracketed(formula) "]" */
static struct node *list(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_node(parser, NODE_LIST);
  bracketed(parser, node, grammar_formula);
  return parser_finish(parser, node, start);
}

/* map = "{" (formula ":" formula ("," formula ":" formula)* ","?)? "}" */
static struct node *map(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_node(parser, NODE_MAP);
  struct bracket bracket = parser_open_bracket(parser);
  while (parser->token.kind != TOKEN_CLOSE_BRACE && parser->token.kind != TOKEN_FINISH) {
    struct node *key = grammar_formula(parser);
    if (!parser_takes(parser, TOKEN_COLON) && parser->token.kind != TOKEN_FINISH) {
      parser_reject(parser, bracket.opener, "braces outside a text make a map, and each key needs a ':' and a value",
                    "a map is {key: value, ...}, a list is [a, b], and a block is 'if ... then ... end'");
    }
    struct node *value = grammar_formula(parser);
    PUSH(parser->arena, node->children, key);
    PUSH(parser->arena, node->children, value);
    if (!parser_takes(parser, TOKEN_COMMA)) {
      break;
    }
  }
  parser_close_bracket(parser, bracket, "',' or '}'");
  return parser_finish(parser, node, start);
}

/* group = "(" formula ")" */
static struct node *group(struct parser *parser) {
  struct bracket bracket = parser_open_bracket(parser);
  struct node *node = grammar_formula(parser);
  parser_close_bracket(parser, bracket, "')'");
  return node;
}

/* choice = ("if" | "elif") formula "then" formula (choice | "else" formula) */
static struct node *choice(struct parser *parser) {
  struct token first = parser->token;
  struct node *node = parser_take_node(parser, NODE_CHOICE);
  bool stops_at_in = parser->stops_at_in;
  parser->stops_at_in = false;
  node->left = grammar_formula(parser);
  parser_needs(parser, TOKEN_THEN);
  node->right = grammar_formula(parser);
  parser->stops_at_in = stops_at_in;
  if (parser_sees(parser, TOKEN_ELIF)) {
    node->third = nested(parser, choice);
  } else if (parser_takes(parser, TOKEN_ELSE)) {
    node->third = grammar_formula(parser);
  } else if (parser->token.kind == TOKEN_MISTAKE) {
    parser_unexpected(parser, "'else'");
  } else {
    parser_reject(parser, first, "this 'if' is a formula, so it needs an 'else'",
                  "say what it gives when the condition is false: if condition then a else b");
  }
  if (parser_sees(parser, TOKEN_END) && (parser->blocks == 0 || parser->brackets > 0)) {
    parser_reject(parser, parser->token, "an 'if' that is a formula has no 'end'", "delete this 'end'");
  }
  return parser_finish(parser, node, first.start);
}

/* named = name arguments? */
static struct node *named(struct parser *parser, struct node *object, size_t start) {
  struct node *node = parser_node(parser, object ? NODE_MEMBER : NODE_NAME);
  node->left = object;
  parser_needs_name(parser, node, "the name of a member");
  if (parser_sees(parser, TOKEN_OPEN_ROUND)) {
    node->kind = NODE_APPLY;
    grammar_arguments(parser, node);
  }
  return parser_finish(parser, node, start);
}

static struct node *literal(struct parser *parser, const lol_type *type, lol_number number) {
  struct node *node = parser_take_node(parser, NODE_LITERAL);
  node->type = type;
  node->value.number = number;
  return node;
}

/* super = "super" */
static struct node *super(struct parser *parser) {
  struct node *node = parser_take_node(parser, NODE_SUPER);
  if (parser_sees(parser, TOKEN_OPEN_ROUND)) {
    parser_reject(parser, parser->token, "'super' takes no brackets",
                  "write 'super' alone: it passes the arguments as they now are");
  }
  return node;
}

/* primary = number | text | "true" | "false" | "none" | "self" | super | named | list | map | group | choice */
static struct node *primary(struct parser *parser) {
  switch (parser->failed ? TOKEN_MISTAKE : parser->token.kind) {
  case TOKEN_NUMBER:
    return literal(parser, &lol_number_type, parser->token.number);
  case TOKEN_QUOTE:
    return grammar_quoted_text(parser);
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    return literal(parser, &lol_bool_type, parser->token.kind == TOKEN_TRUE);
  case TOKEN_NONE:
    return literal(parser, &none_type, 0);
  case TOKEN_SELF:
    return parser_take_node(parser, NODE_SELF);
  case TOKEN_SUPER:
    return super(parser);
  case TOKEN_NAME:
    return named(parser, NULL, parser->token.start);
  case TOKEN_OPEN_SQUARE:
    return list(parser);
  case TOKEN_OPEN_BRACE:
    return map(parser);
  case TOKEN_OPEN_ROUND:
    return group(parser);
  case TOKEN_IF:
    return choice(parser);
  default:
    parser_unexpected(parser, "a value");
    return parser_node(parser, NODE_INVALID);
  }
}

/* postfix = primary ("." named | "[" formula "]")* */
static struct node *postfix(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = primary(parser);
  while (parser_sees(parser, TOKEN_DOT) || parser_sees(parser, TOKEN_OPEN_SQUARE)) {
    if (parser_takes(parser, TOKEN_DOT)) {
      node = named(parser, node, start);
    } else {
      struct node *index = parser_node(parser, NODE_INDEX);
      struct bracket bracket = parser_open_bracket(parser);
      index->left = node;
      index->right = grammar_formula(parser);
      parser_close_bracket(parser, bracket, "']'");
      node = parser_finish(parser, index, start);
    }
  }
  return node;
}

/* unary = "-" unary | "+"? postfix, where a "+" touches a number */
static struct node *unary(struct parser *parser) {
  if (parser_sees(parser, TOKEN_PLUS) && is_decimal_digit(parser->snippet->text[parser->token.end])) {
    parser_advance(parser);
  }
  return parser_sees(parser, TOKEN_MINUS) ? prefix(parser, NODE_NEGATE, unary) : postfix(parser);
}

/* product = unary (("*" | "/") unary)* */
static struct node *product(struct parser *parser) {
  return chain(parser, unary, TOKEN_STAR, TOKEN_SLASH);
}

/* sum = product (("+" | "-") product)* */
static struct node *sum(struct parser *parser) {
  return chain(parser, product, TOKEN_PLUS, TOKEN_MINUS);
}

/* range = sum (".." sum)? */
static struct node *range(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *low = sum(parser);
  if (!parser_sees(parser, TOKEN_DOTS)) {
    return low;
  }
  struct node *node = take_operator(parser, NODE_RANGE, low);
  node->right = sum(parser);
  return parser_finish(parser, node, start);
}

/* kind_test = "is" name */
static struct node *kind_test(struct parser *parser, struct node *object, size_t start) {
  struct node *node = take_operator(parser, NODE_IS, object);
  if (parser_sees(parser, TOKEN_NOT)) {
    parser_reject(parser, parser->token, "there is no 'is not'", "write 'not x is kind', or 'x != none'");
  } else if (parser_sees(parser, TOKEN_NONE)) {
    parser_reject(parser, parser->token, "'is' takes a class or a tag, not 'none'", "write '== none'");
  }
  parser_needs_name(parser, node, "the name of a class or a tag");
  return parser_finish(parser, node, start);
}

static bool sees_comparison(const struct parser *parser) {
  enum token_kind kind = parser->failed ? TOKEN_MISTAKE : parser->token.kind;
  if (kind == TOKEN_NOT) {
    return parser_peek(parser).kind == TOKEN_IN;
  }
  if (kind == TOKEN_IN) {
    return !parser->stops_at_in;
  }
  return kind == TOKEN_IS || (operations[kind] >= OPERATION_EQUAL && operations[kind] < OPERATION_IN);
}

/* comparison = range (("==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not" "in") range | kind_test)? */
static struct node *comparison(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = range(parser);
  if (!sees_comparison(parser)) {
    return node;
  }
  if (parser_sees(parser, TOKEN_IS)) {
    node = kind_test(parser, node, start);
  } else if (parser_sees(parser, TOKEN_NOT)) {
    struct node *denial = parser_take_node(parser, NODE_NOT);
    denial->left = binary(parser, node, start, range);
    node = parser_finish(parser, denial, start);
  } else {
    node = binary(parser, node, start, range);
  }
  if (sees_comparison(parser)) {
    parser_reject(parser, parser->token, "comparisons do not chain", "join them with 'and': a < b and b < c");
  }
  return node;
}

/* denial = "not" denial | comparison */
static struct node *denial(struct parser *parser) {
  return parser_sees(parser, TOKEN_NOT) ? prefix(parser, NODE_NOT, denial) : comparison(parser);
}

/* conjunction = denial ("and" denial)* */
static struct node *conjunction(struct parser *parser) {
  return chain(parser, denial, TOKEN_AND, TOKEN_AND);
}

/* disjunction = conjunction ("or" conjunction)* */
static struct node *disjunction(struct parser *parser) {
  return chain(parser, conjunction, TOKEN_OR, TOKEN_OR);
}

/* formula = disjunction
   A choice is the loosest formula, yet it is a primary: its last branch takes in all that follows. */
struct node *grammar_formula(struct parser *parser) {
  return nested(parser, disjunction);
}

/* Passes `word of`. Neither is reserved, so a class may be named `map`. */
static bool takes_word_of(struct parser *parser, const char *word) {
  struct parser after = *parser;
  after.token = parser_peek(parser);
  if (!parser_sees_name(parser, word) || !parser_sees_name(&after, "of")) {
    return false;
  }
  parser_advance(parser);
  parser_advance(parser);
  return true;
}

/* type = name | "[" type "]" | "class" "of" type | "map" "of" type "to" type */
struct node *grammar_type(struct parser *parser) {
  size_t start = parser->token.start;
  struct node *node = parser_node(parser, NODE_TYPE);
  if (parser_sees(parser, TOKEN_OPEN_SQUARE)) {
    struct bracket bracket = parser_open_bracket(parser);
    node->left = nested(parser, grammar_type);
    parser_close_bracket(parser, bracket, "']'");
  } else if (takes_word_of(parser, "class")) {
    node->kind = NODE_CLASS_TYPE;
    node->left = nested(parser, grammar_type);
  } else if (takes_word_of(parser, "map")) {
    node->kind = NODE_MAP_TYPE;
    node->left = nested(parser, grammar_type);
    if (parser_sees_name(parser, "to")) {
      parser_advance(parser);
    } else {
      parser_unexpected(parser, "'to' and the type of the values");
    }
    node->right = nested(parser, grammar_type);
  } else {
    parser_needs_name(parser, node, "a type");
  }
  return parser_finish(parser, node, start);
}
