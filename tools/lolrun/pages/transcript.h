/* Lines of text for a page, within a fixed room: the first and the last are kept, and those between are counted. */
#ifndef TOOLS_LOLRUN_PAGES_TRANSCRIPT_H
#define TOOLS_LOLRUN_PAGES_TRANSCRIPT_H

#include "codegen/base/buffer.h"

/* In bytes: the most of one text that a page keeps, and the most that each of a transcript's three parts takes. */
enum { TRANSCRIPT_LONGEST_TEXT = 4000, TRANSCRIPT_PART_SIZE = 100 * 1000 };

struct transcript_part {
  struct buffer json;
  size_t count, size;
};

/* Starts as {0}. Once the opening is full, `recent` fills and takes the place of `earlier`, again and again. */
struct transcript {
  struct transcript_part opening, earlier, recent;
  uint64_t left_out;
};

/* Writes a JSON string. One that is too long is cut between two characters, and ends in an ellipsis. */
void json_clipped(struct buffer *out, const char *text, size_t length);

/* Adds ["name", "text"], or the bare text if `name` is NULL. */
void transcript_add(struct transcript *transcript, const char *name, const char *text, size_t length);

/* Writes {"first": [...], "left_out": N, "last": [...]}. */
void transcript_write(const struct transcript *transcript, struct buffer *out);
void transcript_free(struct transcript *transcript);

#endif
