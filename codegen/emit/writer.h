/* Writes C: indentation, names, literals and comments. No text of a spec reaches the output but through these. */
#ifndef CODEGEN_EMIT_WRITER_H
#define CODEGEN_EMIT_WRITER_H

#include "codegen/base/buffer.h"
#include "codegen/base/map.h"

struct writer {
  struct buffer *out;
  int depth;
};

LOL_PRINTF(2, 3) void write_line(struct writer *writer, const char *format, ...);
void write_blank_line(struct writer *writer);

/* Writes the line with " {" after it, and indents what follows. */
LOL_PRINTF(2, 3) void write_open(struct writer *writer, const char *format, ...);

/* A bare "{", and "} else {". */
void write_block(struct writer *writer);
void write_else(struct writer *writer);

/* Ends the indentation with "}" and then `after`. */
void write_close(struct writer *writer, const char *after);

/* A place to come back to. Writing at one moves all later ones, so use the latest first. */
struct bookmark {
  size_t offset;
  int depth;
};

struct bookmark write_bookmark(const struct writer *writer);
void write_line_at(struct writer *writer, struct bookmark bookmark, const char *line);

/* Any text, of any number of lines, as a comment. */
void write_comment(struct writer *writer, const char *text);

/* A C string literal, quotes and all, in ASCII. */
const char *c_string(struct arena *arena, const char *text);

/* Any text as ASCII letters, digits and underscores: "bastón" is "baston", and what has no such spelling is "u4e2d". */
const char *c_identifier(struct arena *arena, const char *text);

/* What a game's files and C names start with: its identifier, after "game_" if that could be taken for the runtime's.
 */
const char *c_game_prefix(struct arena *arena, const char *name);

/* `wanted`, or that with _2, _3… if `taken` has it or it is a word that C or C++ keeps. Adds it to `taken`. */
const char *c_unique_name(struct arena *arena, struct map *taken, const char *wanted);

#endif
