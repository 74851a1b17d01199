/* Works out what code that stops at the cursor has left open, and what may come next in it. */
#include "codegen/syntax/lexer.h"
#include "tools/lolrun/editor/mending.h"

#include <string.h>

enum opening {
  IN_ROUND,
  IN_SQUARE,
  IN_KEY, /* after a { or a comma in it, and before any colon */
  IN_BRACES,
  IN_TEXT,
  IN_FORMULA_IF,   /* before its `then` */
  IN_FORMULA_THEN, /* before its `else` */
  IN_IF_HEAD,
  IN_LOOP_HEAD,
  IN_REQUIRE, /* before its comma */
  IN_BLOCK
};

static const char *const closer_of[] = {[IN_ROUND] = ")",
                                        [IN_SQUARE] = "]",
                                        [IN_KEY] = ":1}", /* a value in a map, or a width in a text */
                                        [IN_BRACES] = "}",
                                        [IN_TEXT] = "\"",
                                        [IN_FORMULA_IF] = " then 0 else 0",
                                        [IN_FORMULA_THEN] = " else 0",
                                        [IN_IF_HEAD] = " then nothing end",
                                        [IN_LOOP_HEAD] = " do nothing end",
                                        [IN_REQUIRE] = ", 0",
                                        [IN_BLOCK] = " end"};

struct reading_state {
  struct arena *arena;
  const char *code;
  VECTOR(enum opening) open;
  bool is_statements, starts_statement;
  struct token last[3]; /* the latest first */
};

static bool is_in(const struct reading_state *state, enum opening opening) {
  return state->open.count > 0 && state->open.at[state->open.count - 1] == opening;
}

static void enter(struct reading_state *state, enum opening opening) {
  PUSH(state->arena, state->open, opening);
}

static bool leave(struct reading_state *state, enum opening opening) {
  bool was_in = is_in(state, opening);
  state->open.count -= was_in;
  return was_in;
}

static bool move_on(struct reading_state *state, enum opening from, enum opening to) {
  bool was_in = leave(state, from);
  if (was_in) {
    enter(state, to);
  }
  return was_in;
}

static bool spells(const struct reading_state *state, struct token token, const char *word) {
  return token.end - token.start == strlen(word) && memcmp(state->code + token.start, word, strlen(word)) == 0;
}

/* A line that ends with something open, other than a bracket, has an error of its own. */
static bool end_line(struct reading_state *state) {
  while (state->is_statements && (leave(state, IN_FORMULA_IF) || leave(state, IN_FORMULA_THEN) ||
                                  leave(state, IN_REQUIRE) || leave(state, IN_TEXT))) {
  }
  return state->is_statements && (state->open.count == 0 || is_in(state, IN_BLOCK));
}

/* Gives whether a statement may start after the token. */
static bool pass_word(struct reading_state *state, struct token token) {
  enum token_kind kind = token.kind;
  if (kind == TOKEN_IF) {
    enter(state, state->starts_statement ? IN_IF_HEAD : IN_FORMULA_IF);
  } else if (kind == TOKEN_THEN) {
    return !move_on(state, IN_FORMULA_IF, IN_FORMULA_THEN) && move_on(state, IN_IF_HEAD, IN_BLOCK);
  } else if (kind == TOKEN_ELIF) {
    (void)(move_on(state, IN_FORMULA_THEN, IN_FORMULA_IF) || move_on(state, IN_BLOCK, IN_IF_HEAD));
  } else if (kind == TOKEN_ELSE) {
    return !leave(state, IN_FORMULA_THEN) && is_in(state, IN_BLOCK);
  } else if (kind == TOKEN_FOR || kind == TOKEN_WHILE) {
    enter(state, IN_LOOP_HEAD);
  } else if (kind == TOKEN_DO || kind == TOKEN_TRIAL) {
    leave(state, IN_LOOP_HEAD);
    enter(state, IN_BLOCK);
    return true;
  } else if (kind == TOKEN_END) {
    leave(state, IN_BLOCK);
  } else if (kind == TOKEN_REQUIRE) {
    enter(state, IN_REQUIRE);
  }
  return false;
}

static bool pass_token(struct reading_state *state, struct token token) {
  enum token_kind kind = token.kind;
  if (kind == TOKEN_NEWLINE || kind == TOKEN_SEMICOLON) {
    return end_line(state);
  }
  if (kind == TOKEN_OPEN_ROUND || kind == TOKEN_OPEN_SQUARE) {
    enter(state, kind == TOKEN_OPEN_ROUND ? IN_ROUND : IN_SQUARE);
  } else if (kind == TOKEN_OPEN_BRACE || kind == TOKEN_QUOTE) {
    enter(state, kind == TOKEN_QUOTE ? IN_TEXT : IN_KEY);
  } else if (kind == TOKEN_CLOSE_ROUND || kind == TOKEN_CLOSE_SQUARE) {
    leave(state, kind == TOKEN_CLOSE_ROUND ? IN_ROUND : IN_SQUARE);
  } else if (kind == TOKEN_CLOSE_BRACE) {
    (void)(leave(state, IN_BRACES) || leave(state, IN_KEY));
  } else if (kind == TOKEN_COMMA) {
    (void)(leave(state, IN_REQUIRE) || move_on(state, IN_BRACES, IN_KEY));
  } else if (kind == TOKEN_COLON) {
    move_on(state, IN_KEY, IN_BRACES);
  }
  return pass_word(state, token);
}

/* Passes over the words of a text, up to its end or the next formula in it. */
static size_t pass_text(struct reading_state *state, size_t offset) {
  const char *code = state->code;
  while (code[offset] && code[offset] != '\n') {
    char character = code[offset++];
    if ((character == '\\' && code[offset]) || (character == '{' && code[offset] == '{')) {
      offset++;
    } else if (character == '{') {
      enter(state, IN_BRACES);
      break;
    } else if (character == '"') {
      leave(state, IN_TEXT);
      break;
    }
  }
  if (code[offset] == '\n') {
    leave(state, IN_TEXT);
  }
  return offset;
}

static int what_is_expected(const struct reading_state *state) {
  const struct token *last = state->last;
  if (is_in(state, IN_TEXT) || last[0].kind == TOKEN_COMMENT || last[0].kind == TOKEN_LET ||
      last[0].kind == TOKEN_FOR || last[0].kind == TOKEN_PARAM || last[0].kind == TOKEN_REPORT ||
      last[0].kind == TOKEN_EMIT) {
    return EXPECTS_NO_NAME;
  }
  if (state->starts_statement) {
    return EXPECTS_STATEMENT;
  }
  bool takes_class = spells(state, last[1], "of") || spells(state, last[1], "unique") || spells(state, last[1], "load");
  if (last[0].kind == TOKEN_IS || (last[0].kind == TOKEN_OPEN_ROUND && takes_class)) {
    return EXPECTS_CLASS;
  }
  if ((last[0].kind == TOKEN_COLON && last[2].kind == TOKEN_LET) ||
      (last[0].kind == TOKEN_OPEN_SQUARE && last[1].kind == TOKEN_COLON && state->open.count == 1)) {
    return EXPECTS_TYPE;
  }
  bool starts_line = last[1].kind == TOKEN_FINISH || last[1].kind == TOKEN_NEWLINE;
  return starts_line && spells(state, last[0], "game") ? EXPECTS_GAME : EXPECTS_VALUE;
}

struct open_code close_code(struct arena *arena, const char *code, bool is_statements) {
  struct reading_state state = {arena, code, .is_statements = is_statements, .starts_statement = is_statements};
  size_t length = strlen(code);
  for (size_t offset = 0; offset < length;) {
    if (is_in(&state, IN_TEXT)) {
      offset = pass_text(&state, offset);
      continue;
    }
    struct token token = token_at(code, length, offset);
    if (token.kind == TOKEN_FINISH) {
      break;
    }
    state.starts_statement = pass_token(&state, token);
    memmove(state.last + 1, state.last, sizeof(state.last) - sizeof(state.last[0]));
    state.last[0] = token;
    offset = token.end > offset ? token.end : offset + 1;
  }
  struct buffer closers = {0};
  for (size_t index = state.open.count; index > 0; index--) {
    buffer_add(&closers, closer_of[state.open.at[index - 1]]);
  }
  return (struct open_code){buffer_finish(&closers, arena), what_is_expected(&state)};
}
