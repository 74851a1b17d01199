/* The framing of the Language Server Protocol: a header that gives a length, and that much JSON. */
#ifndef TOOLS_LOLRUN_LSP_MESSAGES_H
#define TOOLS_LOLRUN_LSP_MESSAGES_H

#include "codegen/base/buffer.h"

#include <stdio.h>

/* json-c's. Its headers stay in messages.c, since they have a json_bool of their own. */
struct json_object;

/* False at the end of the input. `*message` is NULL if what came was not a JSON object. */
bool message_read(FILE *stream, struct json_object **message);
void message_free(struct json_object *message);

/* Its id, as JSON in the arena; NULL if it has none. */
const char *message_id(struct arena *arena, struct json_object *message);

/* Sends the JSON and frees the buffer. */
void message_send(FILE *stream, struct buffer *json);

/* These take NULL, and give NULL, "", false or 0 for what is missing or of another type. */
struct json_object *json_at(struct json_object *object, const char *key);
const char *json_text_at(struct json_object *object, const char *key);
size_t json_length_at(struct json_object *object, const char *key); /* of a text, which may hold a NUL */
int64_t json_integer_at(struct json_object *object, const char *key);
bool json_truth_at(struct json_object *object, const char *key);
const char *json_text_of(struct json_object *text);
size_t json_list_length(struct json_object *list);
struct json_object *json_list_at(struct json_object *list, size_t index); /* below its length */

#endif
