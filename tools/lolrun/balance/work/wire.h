/* Writes values as bytes, or reads them back, so that one function describes a stored structure in both directions.

   A count is seven bits a byte, least significant first. A number is a count with its sign in the lowest bit. A text
   is its length and its bytes. */
#ifndef TOOLS_LOLRUN_BALANCE_WIRE_H
#define TOOLS_LOLRUN_BALANCE_WIRE_H

#include "codegen/base/buffer.h"

/* Starts as {.out = buffer} to write, and from wire_reader to read. */
struct wire {
  struct buffer *out;
  struct arena *arena;
  const unsigned char *next, *end;
  bool has_first_layout; /* it reads a shard of release 1.0, which has no arms, maps or targets */
  bool broken;           /* what was read makes no sense; all that follows reads as 0 or "" */
};

struct wire wire_reader(struct arena *arena, const char *bytes, size_t length);
void wire_require(struct wire *wire, bool condition);

/* What is read is never above `most`. */
void wire_count(struct wire *wire, uint64_t *count, uint64_t most);
void wire_bool(struct wire *wire, bool *value);
void wire_number(struct wire *wire, lol_number *number);
void wire_text(struct wire *wire, const char **text); /* not NULL */

/* Gives `at`; or, to read, `count` zeroed members. Each member must take at least a byte, which bounds the memory. */
void *wire_array(struct wire *wire, void *at, size_t count, size_t size);

size_t wire_length(struct wire *wire, size_t length);
void wire_texts(struct wire *wire, const char **texts, size_t count);

/* The length of a VECTOR. The caller then transfers its members. */
#define WIRE_LENGTH(wire, vector)                                                                                      \
  ((vector).capacity = (vector).count = wire_length(wire, (vector).count),                                             \
   (vector).at = wire_array(wire, (vector).at, (vector).count, sizeof(*(vector).at)))

#define WIRE_TEXTS(wire, vector) (WIRE_LENGTH(wire, vector), wire_texts(wire, (vector).at, (vector).count))

#endif
