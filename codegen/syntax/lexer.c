/* Finds the tokens of the language, and the look-alikes that people type in their place. */
#include "codegen/syntax/lexer.h"

#include "codegen/base/unicode.h"
#include "codegen/syntax/parser.h"
#include "decimal.h"

#include <string.h>

#define TOKEN_SPELLING(name, spelling) [TOKEN_##name] = (spelling),

static const char *const spellings[TOKEN_KIND_COUNT] = {SIGN_TOKENS(TOKEN_SPELLING) WORD_TOKENS(TOKEN_SPELLING)};

static const char foreign[] = "is not part of this language";
static const char curly[] = "is a curly quote";
static const char straighten[] = "write a text between straight quotes: \"like this\"";
static const char respace[] = "delete it and type an ordinary space";

/* These are tried before the signs, unless a sign is longer. */
static const struct {
  const char *spelling, *problem, *advice;
} look_alikes[] = {
    {"===", foreign, "write '=='"},
    {"!==", foreign, "write '!='"},
    {"&&", foreign, "write 'and'"},
    {"||", foreign, "write 'or'"},
    {"<>", foreign, "write '!='"},
    {"~=", foreign, "write '!='"},
    {"=<", foreign, "write '<='"},
    {"=>", foreign, "write '>=' to compare, or 'name -> formula' in a list function"},
    {":=", foreign, "write 'let name = value' for a new variable, or '=' to change one"},
    {"++", foreign, "write '+= 1'"},
    {"**", foreign, "write pow(x, n)"},
    {"//", foreign, "a comment starts with '#'; to divide and drop the fraction, write div(a, b)"},
    {"/*", foreign, "a comment starts with '#'"},
    {"!", foreign, "write 'not'"},
    {"&", foreign, "write 'and'"},
    {"|", foreign, "write 'or'"},
    {"^", foreign, "write pow(x, n)"},
    {"?", foreign, "write 'if condition then a else b'"},
    {"%", "can only end a number, as in 25%", "for a remainder, write mod(a, b)"},
    {"'", "does not start a text", "write a text between double quotes: \"like this\""},
    {"\\", "means nothing outside a text", "a line goes on inside ( ); quotes inside { } need no backslash"},
    {"\u201C", curly, straighten},
    {"\u201D", curly, straighten},
    {"\u201E", curly, straighten},
    {"\u2018", curly, straighten},
    {"\u2019", curly, straighten},
    {"\u00AB", "is an angle quote", straighten},
    {"\u00BB", "is an angle quote", straighten},
    {"\u00A0", "is a no-break space", respace},
    {"\u202F", "is a no-break space", respace},
    {"\u2007", "is a no-break space", respace},
    {"\u2009", "is a thin space", respace},
    {"\u3000", "is a wide space", respace},
    {"\u200B", "is a zero-width space", "delete it"},
    {"\uFEFF", "is a zero-width no-break space", "delete it"},
    {"\u2013", "is a dash, not a minus sign", "write '-'"},
    {"\u2014", "is a dash, not a minus sign", "write '-'"},
    {"\u2212", "is a typographic minus sign", "write '-'"},
    {"\u00D7", foreign, "write '*'"},
    {"\u00F7", foreign, "write '/'"},
    {"\u2026", foreign, "write '..' for a range"},
    {"\u2260", foreign, "write '!='"},
    {"\u2264", foreign, "write '<='"},
    {"\u2265", foreign, "write '>='"},
};

/* Beyond ASCII, all is taken for a letter but these blocks of spaces, punctuation and symbols. */
static const struct {
  uint32_t first, last;
} non_letters[] = {{0x0, 0xA9},          {0xAB, 0xB4},     {0xB6, 0xB9},     {0xBB, 0xBF},     {0xD7, 0xD7},
                   {0xF7, 0xF7},         {0x61C, 0x61C},   {0x1680, 0x1680}, {0x180E, 0x180E}, {0x2000, 0x2BFF},
                   {0x2E00, 0x2E7F},     {0x3000, 0x3004}, {0x3008, 0x3020}, {0xD800, 0xF8FF}, {0xFE00, 0xFE6F},
                   {0xFEFF, 0xFF20},     {0xFF3B, 0xFF40}, {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FBFF},
                   {0xE0000, UINT32_MAX}};

const char *token_spelling(enum token_kind kind) {
  return spellings[kind];
}

/* A byte that is not UTF-8 stands alone. */
static size_t character_size(const char *text) {
  uint32_t code = 0;
  size_t size = utf8_read(text, &code);
  return size ? size : 1;
}

/* The bytes of the letter or `_` that the text starts with, or 0. */
static size_t letter_size(const char *text) {
  uint32_t code = 0;
  size_t size = utf8_read(text, &code);
  if (code < 0x80) {
    return code == '_' || (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
  }
  for (size_t index = 0; index < COUNT_OF(non_letters); index++) {
    if (code >= non_letters[index].first && code <= non_letters[index].last) {
      return 0;
    }
  }
  return size;
}

static size_t word_end(const char *text, size_t offset) {
  for (size_t size = 1; size > 0; offset += size) {
    size = is_decimal_digit(text[offset]) ? 1 : letter_size(text + offset);
  }
  return offset;
}

static size_t skip_spaces(const char *text, size_t offset) {
  return offset + strspn(text + offset, " \t\r");
}

static struct token mistake(size_t start, size_t end, const char *problem, const char *advice) {
  return (struct token){.kind = TOKEN_MISTAKE, .start = start, .end = end, .problem = problem, .advice = advice};
}

static struct token scan_word(const char *text, size_t start) {
  struct token token = {.kind = TOKEN_NAME, .start = start, .end = word_end(text, start)};
  size_t length = token.end - start;
  for (enum token_kind kind = TOKEN_AND; kind < TOKEN_KIND_COUNT; kind++) {
    const char *word = spellings[kind];
    if (word[0] == text[start] && strncmp(word, text + start, length) == 0 && word[length] == '\0') {
      token.kind = kind;
    }
  }
  return token;
}

static size_t digits_end(const char *text, size_t offset) {
  while (is_decimal_digit(text[offset]) || (text[offset] == '_' && is_decimal_digit(text[offset + 1]))) {
    offset++;
  }
  return offset;
}

/* Where the `%` after a number ends, or `offset` if there is none. In `7 % 2` it is meant as an operator. */
static size_t percent_end(const char *text, size_t offset) {
  size_t sign = skip_spaces(text, offset);
  return text[sign] == '%' && !is_decimal_digit(text[skip_spaces(text, sign + 1)]) ? sign + 1 : offset;
}

/* Gives the token its value, in which the last digit that counts is `places` after the point. */
static struct token evaluate_number(const char *text, struct token token, long places) {
  bool in_fraction = false;
  for (size_t offset = token.start; offset < token.end; offset++) {
    in_fraction = in_fraction || text[offset] == '.';
    places -= in_fraction && is_decimal_digit(text[offset]);
  }
  lol_decimal decimal = lol_read_decimal(text + token.start, text + token.end, places);
  if (decimal.is_cut) {
    return mistake(token.start, token.end, "has too many decimal places",
                   "a number has at most six places, so a percentage has at most four");
  }
  if (decimal.value > INT64_MAX) {
    return mistake(token.start, token.end, "is too large", "the largest number is 9223372036854.775807");
  }
  token.number = (lol_number)decimal.value;
  return token;
}

static struct token scan_number(const char *text, size_t start) {
  size_t end = digits_end(text, start);
  if (text[end] == '.' && is_decimal_digit(text[end + 1])) {
    end = digits_end(text, end + 1);
  }
  if (letter_size(text + end)) {
    return mistake(start, word_end(text, end), "is neither a number nor a name",
                   "write a number in plain digits, as 1_000 or 2.5, and '*' to multiply; a name starts with a letter");
  }
  struct token token = {.kind = TOKEN_NUMBER, .start = start, .end = percent_end(text, end)};
  return evaluate_number(text, token, token.end > end ? 4 : 6);
}

static size_t match_length(const char *text, const char *spelling) {
  if (text[0] != spelling[0]) {
    return 0;
  }
  size_t length = strlen(spelling);
  return strncmp(text, spelling, length) == 0 ? length : 0;
}

static struct token scan_sign(const char *text, size_t start) {
  struct token token = mistake(start, start, foreign, NULL);
  for (enum token_kind kind = TOKEN_EQUAL; kind < TOKEN_AND && token.end == start; kind++) {
    token.end = start + match_length(text + start, spellings[kind]);
    token.kind = token.end > start ? kind : TOKEN_MISTAKE;
  }
  for (size_t index = 0; index < COUNT_OF(look_alikes); index++) {
    size_t end = start + match_length(text + start, look_alikes[index].spelling);
    if (end > token.end) {
      return mistake(start, end, look_alikes[index].problem, look_alikes[index].advice);
    }
  }
  if (token.kind == TOKEN_DOT && is_decimal_digit(text[token.end])) {
    return mistake(start, digits_end(text, token.end), "needs a digit before its point", "write 0.5 rather than .5");
  }
  if (token.end == start) {
    token.end += character_size(text + start);
  }
  return token;
}

struct token token_at(const char *text, size_t length, size_t offset) {
  size_t start = skip_spaces(text, offset);
  if (start >= length) {
    return (struct token){.kind = TOKEN_FINISH, .start = length, .end = length};
  }
  if (text[start] == '#') {
    return (struct token){.kind = TOKEN_COMMENT, .start = start, .end = start + strcspn(text + start, "\n")};
  }
  if (is_decimal_digit(text[start])) {
    return scan_number(text, start);
  }
  return letter_size(text + start) ? scan_word(text, start) : scan_sign(text, start);
}

bool is_name(const char *text) {
  return letter_size(text) && text[word_end(text, 0)] == '\0';
}

bool is_reserved(const char *text) {
  return is_name(text) && scan_word(text, 0).kind != TOKEN_NAME;
}
