/* Writes compact JSON into a buffer.

   Commas are added where they belong, going by the last byte written. So a document starts in an empty buffer or after
   a line break, and nothing else is written to the buffer until it is complete. */
#ifndef TOOLS_LOLRUN_JSON_H
#define TOOLS_LOLRUN_JSON_H

#include "codegen/base/buffer.h"

void json_open_object(struct buffer *out);
void json_close_object(struct buffer *out);
void json_open_array(struct buffer *out);
void json_close_array(struct buffer *out);

/* Names the next value of an object. Gives `out`, so that a member is one line: json_bool(json_key(out, "ok"), ok). */
struct buffer *json_key(struct buffer *out, const char *name);

/* Any bytes make a valid string: what is not UTF-8 becomes U+FFFD, and control characters are escaped. */
void json_bytes(struct buffer *out, const char *bytes, size_t length);
void json_string(struct buffer *out, const char *text); /* null for NULL */

void json_null(struct buffer *out);
void json_bool(struct buffer *out, bool value);
void json_count(struct buffer *out, uint64_t count);
void json_number(struct buffer *out, lol_number number); /* exact, as `print` shows it */

/* The fewest digits, from 15 up, that read back as the same double; null if it is not finite. */
void json_double(struct buffer *out, double value);

/* A value that is JSON already. */
void json_raw(struct buffer *out, const char *json);

/* An enum is its name, an object {"class": NAME, "id": N} and none null.
   A value that unfolds past the limit of its world is written as null, and gives false. */
bool json_value(struct buffer *out, const lol_world *world, const lol_type *type, lol_cell value);

#endif
