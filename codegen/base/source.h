/* Input files as clean UTF-8, places in them, and the pieces of them that hold code. */
#ifndef CODEGEN_BASE_SOURCE_H
#define CODEGEN_BASE_SOURCE_H

#include "codegen/base/memory.h"

struct buffer;
struct diagnostics;
struct file_reader;

/* The largest file that is read. It keeps every line and column within the 24 bits of a lol_site. */
enum { MAX_SOURCE_BYTES = 16 * 1000 * 1000 };

struct source {
  const char *path; /* as messages show it */
  const char *text; /* UTF-8 with no BOM, \n line ends and a NUL after it */
  size_t length;
  uint32_t index;                    /* among the files of its spec */
  const char *spec_path;             /* relative to the folder of the spec's main file; NULL outside a spec */
  const struct spellings *spellings; /* for the names in its formulas; NULL to take them as they are */
  VECTOR(uint32_t) line_starts;
  const uint32_t *milestones; /* how many characters come before each of some evenly spaced offsets */

  /* Of a table: adds the row and column of a place to a message. */
  void (*locate)(const void *layout, uint32_t offset, uint32_t length, struct buffer *message);
  const void *layout;

  /* Set in the copy of a source through which one class sees a mixin. It shares its text and index with the original.
   */
  const char *mixin, *taker;
};

/* Bytes of a source. With no source it is nowhere. */
struct place {
  const struct source *source;
  uint32_t offset, length;
};

/* Both count from 1, and columns count characters. */
struct position {
  uint32_t line, column;
};

/* Reads a file ("-" is standard input) as people save it. Gives NULL after an error, which is reported at `blame` if
   the file cannot be read at all. */
struct source *source_read(struct arena *arena, struct diagnostics *diagnostics, const char *path, struct place blame);

/* The same through a reader. */
struct source *source_read_with(const struct file_reader *reader, struct arena *arena, struct diagnostics *diagnostics,
                                const char *path, struct place blame);

/* Only the bytes, as they are. False after an error. */
bool source_read_bytes(const struct file_reader *reader, struct diagnostics *diagnostics, const char *path,
                       struct place blame, struct buffer *out);

/* A source from bytes that are in memory. */
struct source *source_decode(struct arena *arena, struct diagnostics *diagnostics, const char *path, const char *bytes,
                             size_t length);

/* For text that is clean already. It is not copied. */
struct source *source_from_text(struct arena *arena, const char *path, const char *text);

struct position place_position(struct place place);
struct place place_at(const struct source *source, struct position position); /* the nearest, if it is outside */

/* The whole line that a place starts in, without its line break. */
struct place place_line(struct place place);

enum snippet_style {
  SNIPPET_VERBATIM, /* a script, or a line typed in */
  SNIPPET_PLAIN,    /* the five styles of a YAML scalar */
  SNIPPET_SINGLE_QUOTED,
  SNIPPET_DOUBLE_QUOTED,
  SNIPPET_LITERAL,
  SNIPPET_FOLDED,
  SNIPPET_CELL /* of a table */
};

/* Text to parse. It may differ from its source by quotes, escapes, indentation and folded lines. */
struct snippet {
  const char *text; /* with a NUL after it */
  size_t length;
  enum snippet_style style;
  const struct source *source;
  uint32_t start;          /* of the scalar in the source, with its quote or block header */
  const uint32_t *offsets; /* in the source, of each byte and of the end; NULL if they run on from `start` */
};

struct snippet snippet_of_source(const struct source *source);
struct snippet snippet_from_scalar(struct arena *arena, const struct source *source, uint32_t start,
                                   enum snippet_style style, const char *text);

/* Where these bytes of the snippet's text are in its source. */
struct place snippet_place(const struct snippet *snippet, size_t offset, size_t length);

#endif
