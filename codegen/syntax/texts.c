/* The grammar of texts, which are read by the character, and of the formulas inside them. */
#include "codegen/syntax/grammar.h"

#include "lol_functions.h"

#include <string.h>

enum { MAX_WIDTH = 1000, MAX_PLACES = 6 };

static const char literal_braces[] = "write '{{' and '}}' for braces that are part of the text";

struct text_reader {
  struct parser *parser;
  bool quoted;
  size_t offset;
  struct node *node;
  struct buffer run; /* the characters since the last formula */
  size_t run_start;
};

static struct token span(size_t start, size_t length) {
  return (struct token){.start = start, .end = start + length};
}

static struct node *take_run(struct text_reader *reader) {
  struct parser *parser = reader->parser;
  size_t length = reader->run.length;
  struct token run = span(reader->run_start, reader->offset - reader->run_start);
  if (length > LOL_MAX_LENGTH) {
    parser_fail(parser, span(run.start, 1), "this text is too long: the limit is %d bytes", LOL_MAX_LENGTH);
  }
  struct node *node = node_new(parser->arena, NODE_LITERAL, parser_place(parser, run));
  node->type = &lol_text_type;
  node->value.block = constant_text(parser->arena, buffer_finish(&reader->run, parser->arena), length);
  reader->run = (struct buffer){0};
  return node;
}

static void flush_run(struct text_reader *reader) {
  if (reader->run.length > 0) {
    struct node *run = take_run(reader);
    PUSH(reader->parser->arena, reader->node->children, run);
  }
}

/* Gives -1 if there are no digits. */
static int read_count(struct text_reader *reader, int limit, const char *what) {
  const char *text = reader->parser->snippet->text;
  size_t start = reader->offset;
  int count = 0;
  for (; is_decimal_digit(text[reader->offset]); reader->offset++) {
    count = count > limit ? count : 10 * count + (text[reader->offset] - '0');
  }
  if (count > limit) {
    parser_fail(reader->parser, span(start, reader->offset - start), "%s can be at most %d", what, limit);
  }
  return reader->offset > start ? count : -1;
}

static bool takes_character(struct text_reader *reader, char character) {
  bool is_next = reader->parser->snippet->text[reader->offset] == character;
  reader->offset += is_next;
  return is_next;
}

/* layout = "+"? digits? ("." digits)? "%"?, with at least one of them */
static void layout(struct text_reader *reader, struct node *format) {
  size_t colon = reader->offset++;
  format->style = takes_character(reader, '+') ? LOL_WITH_SIGN : 0;
  int width = read_count(reader, MAX_WIDTH, "the width");
  format->width = width >= 0 ? width : 0;
  bool lacks_places = false;
  if (takes_character(reader, '.')) {
    format->places = read_count(reader, MAX_PLACES, "the decimal places");
    lacks_places = format->places < 0;
  }
  format->style |= takes_character(reader, '%') ? LOL_AS_PERCENT : 0;
  if (lacks_places || reader->offset == colon + 1 || reader->parser->snippet->text[reader->offset] != '}') {
    parser_reject(reader->parser, span(colon, 1),
                  "a ':' in braces takes a '+', a width, the decimal places and a '%', or some of them in that order",
                  "write {name:10}, {rate:6.2} or {share:+.1%}");
  }
}

/* format = "{" formula (":" layout)? "}" */
static void format(struct text_reader *reader) {
  struct parser *parser = reader->parser;
  struct token brace = span(reader->offset, 1);
  struct node *node = node_new(parser->arena, NODE_FORMAT, parser_place(parser, brace));
  bool stops_at_in = parser->stops_at_in;
  parser->stops_at_in = false;
  parser->texts++;
  parser_move_to(parser, brace.end);
  if (parser_sees(parser, TOKEN_CLOSE_BRACE)) {
    parser_reject(parser, brace, "these braces hold no formula", literal_braces);
  }
  node->left = grammar_formula(parser);
  parser->texts--;
  parser->stops_at_in = stops_at_in;
  reader->offset = parser->token.start;
  enum token_kind next = parser->token.kind;
  if (parser_sees(parser, TOKEN_COLON)) {
    layout(reader, node);
  } else if (next == TOKEN_QUOTE || next == TOKEN_NEWLINE || next == TOKEN_FINISH) {
    parser_reject(parser, brace, "this '{' is never closed: its '}' is missing", literal_braces);
  } else if (next != TOKEN_CLOSE_BRACE) {
    parser_unexpected(parser, "'}'");
  }
  if (!parser->failed) {
    parser->previous_end = reader->run_start = ++reader->offset;
    node = parser_finish(parser, node, brace.start);
    PUSH(parser->arena, reader->node->children, node);
  }
}

/* escape = "\" ("\"" | "\\" | "n") */
static void escape(struct text_reader *reader) {
  char next = reader->parser->snippet->text[reader->offset + 1];
  if (next == '"' || next == '\\' || next == 'n') {
    buffer_add_character(&reader->run, (char)(next == 'n' ? '\n' : next));
    reader->offset += 2;
  } else {
    parser_reject(reader->parser, span(reader->offset, 1), "a backslash in a text must be \\\", \\\\ or \\n",
                  "write \\\\ for the backslash itself");
  }
}

/* inside = (character | escape | "{{" | "}}" | format)* */
static void inside(struct text_reader *reader) {
  struct parser *parser = reader->parser;
  while (!parser->failed && reader->offset < parser->snippet->length) {
    const char *at = parser->snippet->text + reader->offset;
    bool is_brace = at[0] == '{' || at[0] == '}';
    if (reader->quoted && (at[0] == '"' || at[0] == '\n')) {
      return;
    }
    if (reader->quoted && at[0] == '\\') {
      escape(reader);
    } else if (!is_brace || at[1] == at[0]) {
      buffer_add_character(&reader->run, at[0]);
      reader->offset += is_brace ? 2 : 1;
    } else if (at[0] == '{') {
      flush_run(reader);
      format(reader);
    } else {
      parser_reject(parser, span(reader->offset, 1), "this '}' closes nothing", literal_braces);
    }
  }
}

static struct node *finish_text(struct text_reader *reader, size_t start, size_t end) {
  if (reader->node->children.count == 0) {
    reader->node = take_run(reader);
  }
  flush_run(reader);
  buffer_free(&reader->run);
  parser_move_to(reader->parser, end);
  return parser_finish(reader->parser, reader->node, start);
}

/* Whether YAML ended the scalar here because a comment starts. */
static bool is_cut_by_comment(const struct snippet *snippet, size_t offset) {
  if (snippet->style != SNIPPET_PLAIN || offset < snippet->length) {
    return false;
  }
  const char *after = snippet->source->text + snippet_place(snippet, offset - 1, 1).offset + 1;
  return after[strspn(after, " \t")] == '#';
}

static void fail_unclosed(const struct text_reader *reader, struct token quote) {
  struct parser *parser = reader->parser;
  if (is_cut_by_comment(parser->snippet, reader->offset)) {
    parser_reject(parser, quote, "this text is cut short, since YAML takes ' #' for the start of a comment",
                  "put '|' after the key's colon and the statement on the next line, or put it all in single quotes");
  } else if (strstr(buffer_text(&reader->run), "\u201D")) {
    parser_reject(parser, quote, "this text ends with a curly quote", "close it with a straight quote: \"");
  } else {
    parser_reject(parser, quote, "this text is never closed: its closing quote is missing",
                  parser->texts > 0 ? literal_braces : "a text ends on its line; write \\n for a line break in it");
  }
}

/* text = "\"" inside "\"" */
struct node *grammar_quoted_text(struct parser *parser) {
  struct token quote = parser->token;
  unsigned brackets = parser->brackets;
  struct text_reader reader = {.parser = parser,
                               .quoted = true,
                               .offset = quote.end,
                               .run_start = quote.end,
                               .node = parser_node(parser, NODE_TEXT)};
  inside(&reader);
  if (!parser->failed && parser->snippet->text[reader.offset] != '"') {
    fail_unclosed(&reader, quote);
  }
  parser->brackets = brackets;
  size_t end = parser->failed ? quote.end : reader.offset + 1;
  if (parser->failed && parser->texts == 0) {
    end = quoted_text_end(parser->snippet, quote.start);
  }
  return finish_text(&reader, quote.start, end);
}

struct node *grammar_bare_text(struct parser *parser) {
  struct text_reader reader = {.parser = parser, .node = parser_node(parser, NODE_TEXT)};
  inside(&reader);
  return finish_text(&reader, 0, parser->snippet->length);
}

/* For a text that may be broken, so it only pairs up quotes and braces, and goes no further than the line. */
size_t quoted_text_end(const struct snippet *snippet, size_t quote) {
  const char *text = snippet->text;
  size_t braces = 0;
  size_t offset = quote + 1;
  for (; offset < snippet->length && text[offset] != '\n'; offset++) {
    char next = text[offset + 1];
    if ((text[offset] == '\\' && (next == '"' || next == '\\')) || (text[offset] == '{' && next == '{')) {
      offset++;
    } else if (text[offset] == '{') {
      braces++;
    } else if (text[offset] == '}' && braces > 0) {
      braces--;
    } else if (text[offset] == '"' && braces == 0) {
      return offset + 1;
    }
  }
  return offset;
}
