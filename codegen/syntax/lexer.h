/* Text to tokens, one at a time. The lexer has no state and reports nothing, so the parser may look ahead freely. */
#ifndef CODEGEN_SYNTAX_LEXER_H
#define CODEGEN_SYNTAX_LEXER_H

#include "codegen/base/source.h"

/* A sign comes before any other that it starts with. */
#define SIGN_TOKENS(X)                                                                                                 \
  X(EQUAL, "==")                                                                                                       \
  X(NOT_EQUAL, "!=")                                                                                                   \
  X(LESS_OR_EQUAL, "<=")                                                                                               \
  X(GREATER_OR_EQUAL, ">=")                                                                                            \
  X(ADD_ASSIGN, "+=")                                                                                                  \
  X(SUBTRACT_ASSIGN, "-=")                                                                                             \
  X(MULTIPLY_ASSIGN, "*=")                                                                                             \
  X(DIVIDE_ASSIGN, "/=")                                                                                               \
  X(ARROW, "->")                                                                                                       \
  X(DOTS, "..")                                                                                                        \
  X(ASSIGN, "=")                                                                                                       \
  X(LESS, "<")                                                                                                         \
  X(GREATER, ">")                                                                                                      \
  X(PLUS, "+")                                                                                                         \
  X(MINUS, "-")                                                                                                        \
  X(STAR, "*")                                                                                                         \
  X(SLASH, "/")                                                                                                        \
  X(DOT, ".")                                                                                                          \
  X(COMMA, ",")                                                                                                        \
  X(COLON, ":")                                                                                                        \
  X(SEMICOLON, ";")                                                                                                    \
  X(OPEN_ROUND, "(")                                                                                                   \
  X(CLOSE_ROUND, ")")                                                                                                  \
  X(OPEN_SQUARE, "[") X(CLOSE_SQUARE, "]") X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}") X(QUOTE, "\"") X(NEWLINE, "\n")

/* Those from LET on are only ever the first word of a statement. */
#define WORD_TOKENS(X)                                                                                                 \
  X(AND, "and")                                                                                                        \
  X(OR, "or")                                                                                                          \
  X(NOT, "not")                                                                                                        \
  X(IN, "in")                                                                                                          \
  X(IS, "is")                                                                                                          \
  X(TRUE, "true")                                                                                                      \
  X(FALSE, "false")                                                                                                    \
  X(NONE, "none")                                                                                                      \
  X(SELF, "self")                                                                                                      \
  X(SUPER, "super")                                                                                                    \
  X(IF, "if")                                                                                                          \
  X(THEN, "then")                                                                                                      \
  X(ELIF, "elif")                                                                                                      \
  X(ELSE, "else")                                                                                                      \
  X(DO, "do")                                                                                                          \
  X(END, "end")                                                                                                        \
  X(LET, "let")                                                                                                        \
  X(FOR, "for")                                                                                                        \
  X(WHILE, "while")                                                                                                    \
  X(BREAK, "break")                                                                                                    \
  X(CONTINUE, "continue")                                                                                              \
  X(RETURN, "return")                                                                                                  \
  X(REQUIRE, "require")                                                                                                \
  X(PRINT, "print")                                                                                                    \
  X(EMIT, "emit")                                                                                                      \
  X(CANCEL, "cancel")                                                                                                  \
  X(NOTHING, "nothing")                                                                                                \
  X(TRIAL, "trial") X(EXPECT, "expect") X(EXPLAIN, "explain") X(PARAM, "param") X(REPORT, "report")

#define TOKEN_ENUMERATOR(name, spelling) TOKEN_##name,

/* A TOKEN_QUOTE is only the mark that opens a text: the parser reads on from there, since a text holds formulas. */
enum token_kind {
  TOKEN_FINISH, /* the end of the snippet */
  TOKEN_MISTAKE,
  TOKEN_COMMENT,
  TOKEN_NAME,
  TOKEN_NUMBER,
  SIGN_TOKENS(TOKEN_ENUMERATOR) WORD_TOKENS(TOKEN_ENUMERATOR) TOKEN_KIND_COUNT
};

struct token {
  enum token_kind kind;
  size_t start, end; /* in the text */
  lol_number number;
  const char *problem, *advice; /* of a TOKEN_MISTAKE: what is wrong with it, after its spelling, and what to do */
};

/* The first token at or after `offset`. The text has a NUL at `length`. */
struct token token_at(const char *text, size_t length, size_t offset);

/* Of a sign or a reserved word. */
const char *token_spelling(enum token_kind kind);

static inline bool token_is_word(enum token_kind kind) {
  return kind >= TOKEN_AND;
}

static inline bool token_only_starts_statement(enum token_kind kind) {
  return kind >= TOKEN_LET;
}

static inline bool token_opens_bracket(enum token_kind kind) {
  return kind == TOKEN_OPEN_ROUND || kind == TOKEN_OPEN_SQUARE || kind == TOKEN_OPEN_BRACE;
}

static inline bool token_closes_bracket(enum token_kind kind) {
  return kind == TOKEN_CLOSE_ROUND || kind == TOKEN_CLOSE_SQUARE || kind == TOKEN_CLOSE_BRACE;
}

/* In SIGN_TOKENS, each closing bracket follows its opening one. */
static inline enum token_kind token_closer(enum token_kind opener) {
  return opener + 1;
}

static inline bool is_decimal_digit(char character) {
  return character >= '0' && character <= '9';
}

#endif
