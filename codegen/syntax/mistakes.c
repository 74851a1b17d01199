/* Syntax errors: what they say, the advice that goes with them, and how the parser gets past them. */
#include "codegen/syntax/grammar.h"

#include "codegen/base/unicode.h"

#include <string.h>

enum { MAX_SHOWN_LENGTH = 40 };

void parser_give_up(struct parser *parser) {
  parser->failed = true;
  parser->gave_up = true;
  parser_move_to(parser, parser->token.start);
}

bool parser_fail(struct parser *parser, struct token token, const char *format, ...) {
  if (parser->failed) {
    return false;
  }
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_format_list(parser->arena, format, arguments);
  va_end(arguments);
  report_error(parser->diagnostics, parser_place(parser, token), "%s", message);
  parser->failed = true;
  parser->error_count++;
  return true;
}

void parser_reject(struct parser *parser, struct token token, const char *message, const char *advice) {
  if (parser_fail(parser, token, "%s", message)) {
    report_hint(parser->diagnostics, "%s", advice);
  }
}

bool parser_fail_unfinished(struct parser *parser, struct token opener, const char *closer) {
  if (parser->error_count == 0) {
    parser->unfinished = parser->token.kind == TOKEN_FINISH;
  }
  return parser_fail(parser, opener, "this '%.*s' is never closed: its '%s' is missing",
                     (int)(opener.end - opener.start), parser->snippet->text + opener.start, closer);
}

static const char *describe(const struct parser *parser, struct token token) {
  const char *text = parser->snippet->text + token.start;
  size_t length = token.end - token.start;
  if (token.kind == TOKEN_FINISH || token.kind == TOKEN_NEWLINE) {
    return token.kind == TOKEN_FINISH && parser->one_formula ? "the end of the formula" : "the end of the line";
  }
  if (token.kind == TOKEN_QUOTE) {
    return "a text";
  }
  if (length == 1 && ((unsigned char)text[0] < ' ' || (unsigned char)text[0] > '~')) {
    return arena_format(parser->arena, "the byte 0x%02X", (unsigned)(unsigned char)text[0]);
  }
  size_t shown = length <= MAX_SHOWN_LENGTH ? length : utf8_start(text, MAX_SHOWN_LENGTH);
  return arena_format(parser->arena, "'%.*s%s'", (int)shown, text, shown < length ? "..." : "");
}

static const char *advice_for(const struct parser *parser) {
  const char *text = parser->snippet->text;
  struct token token = parser->token;
  switch (token.kind) {
  case TOKEN_PLUS:
    return "a '+' stands between two values on one line, or touches a number, as in +5";
  case TOKEN_ASSIGN:
    if (token.start == 0 && parser->snippet->style == SNIPPET_CELL) {
      return "this is a spreadsheet's formula: save the cell as its value";
    }
    return "write '==' to compare; a single '=' sets a value";
  case TOKEN_OPEN_BRACE:
    return "braces belong inside a text or around a map; a block is 'if ... then ... end'";
  case TOKEN_COLON:
    return "write 'then' after an 'if', 'do' after a 'for' or a 'while', and '=' after an argument's name";
  case TOKEN_NOT:
    return "put brackets around the 'not' and what it denies";
  case TOKEN_COMMA:
    if (token.start > 0 && is_decimal_digit(text[token.start - 1]) && is_decimal_digit(text[token.end])) {
      return "a number has no commas: write 2.5 for a fraction, and 1_000 for a thousand";
    }
    return NULL;
  case TOKEN_NEWLINE:
    return "a statement goes on to the next line only inside ( ), [ ] or { }";
  default:
    return NULL;
  }
}

void parser_unexpected(struct parser *parser, const char *wanted) {
  if (parser->failed) {
    return;
  }
  struct token token = parser->token;
  const char *advice = token.advice;
  if (token.kind == TOKEN_MISTAKE) {
    parser_fail(parser, token, "%s %s", describe(parser, token), token.problem);
  } else {
    const char *found = describe(parser, token);
    if (token.kind == TOKEN_FINISH) {
      parser->unfinished = parser->error_count == 0 && parser->brackets > 0;
      token.start = token.end = parser->previous_end;
    }
    parser_fail(parser, token, "expected %s, but found %s", wanted, found);
    advice = advice_for(parser);
  }
  if (advice) {
    report_hint(parser->diagnostics, "%s", advice);
  }
}

/* The line break that YAML folded away between two bytes of the snippet, or NULL. */
static const char *folded_break(const struct parser *parser, size_t first, size_t last) {
  const struct snippet *snippet = parser->snippet;
  if (snippet->style == SNIPPET_VERBATIM || snippet->style == SNIPPET_LITERAL || !snippet->source) {
    return NULL;
  }
  uint32_t start = snippet_place(snippet, first, 1).offset;
  uint32_t end = snippet_place(snippet, last, 1).offset;
  return start < end ? memchr(snippet->source->text + start, '\n', end - start) : NULL;
}

static const char keep_lines[] = "to keep the lines apart, put '|' after the key's colon and start on the next line";

void parser_unexpected_after_statement(struct parser *parser) {
  if (!parser->failed && folded_break(parser, parser->previous_end - 1, parser->token.start)) {
    parser_reject(parser, parser->token, "YAML joined this line to the one before, since the block has no '|'",
                  keep_lines);
  } else if (parser_sees(parser, TOKEN_COLON)) {
    parser_reject(parser, parser->token, "a statement cannot have ':' here", "write 'name = value' to set a value");
  } else {
    parser_unexpected(parser, "the end of the statement");
  }
}

void parser_check_comment(struct parser *parser, struct token comment) {
  for (size_t offset = comment.start + 1, last = comment.start; offset < comment.end; offset++) {
    char character = parser->snippet->text[offset];
    if (character == ' ' || character == '\t') {
      continue;
    }
    if (character != '#' && folded_break(parser, last, offset)) {
      comment.end = comment.start + 1;
      parser_reject(parser, comment, "this '#' comment swallows the lines after it, which YAML folds into one",
                    "start the block with '|' rather than '>', or move the comment out of it");
      return;
    }
    last = offset;
  }
}

void parser_skip(struct parser *parser) {
  bool is_text = parser->token.kind == TOKEN_QUOTE;
  parser_move_to(parser, is_text ? quoted_text_end(parser->snippet, parser->token.start) : parser->token.end);
}

size_t parser_closers_end(const struct parser *parser, unsigned count) {
  const struct snippet *snippet = parser->snippet;
  struct token token = parser->token;
  while (token.kind != TOKEN_FINISH && token.kind != TOKEN_END && !token_only_starts_statement(token.kind)) {
    if (token_opens_bracket(token.kind)) {
      count++;
    } else if (token_closes_bracket(token.kind) && --count == 0) {
      return token.end;
    }
    size_t next = token.kind == TOKEN_QUOTE ? quoted_text_end(snippet, token.start) : token.end;
    token = token_at(snippet->text, snippet->length, next);
  }
  return 0;
}
