/* Keeps the two ends of a long run of lines. */
#include "tools/lolrun/pages/transcript.h"

#include "codegen/base/unicode.h"
#include "tools/lolrun/json.h"
#include "tools/lolrun/pages/page.h"

#include <string.h>

void json_clipped(struct buffer *out, const char *text, size_t length) {
  if (length <= TRANSCRIPT_LONGEST_TEXT) {
    json_bytes(out, text, length);
    return;
  }
  struct buffer clipped = {0};
  buffer_add_bytes(&clipped, text, utf8_start(text, TRANSCRIPT_LONGEST_TEXT));
  buffer_add(&clipped, "…");
  json_bytes(out, clipped.bytes, clipped.length);
  buffer_free(&clipped);
}

static struct transcript_part *part_with_room(struct transcript *transcript, size_t size) {
  if (transcript->recent.count == 0 && transcript->opening.size + size <= TRANSCRIPT_PART_SIZE) {
    return &transcript->opening;
  }
  if (transcript->recent.size + size > TRANSCRIPT_PART_SIZE) {
    transcript->left_out += transcript->earlier.count;
    buffer_free(&transcript->earlier.json);
    transcript->earlier = transcript->recent;
    transcript->recent = (struct transcript_part){0};
  }
  return &transcript->recent;
}

void transcript_add(struct transcript *transcript, const char *name, const char *text, size_t length) {
  struct buffer entry = {0};
  if (name) {
    json_open_array(&entry);
    json_clipped(&entry, name, strlen(name));
    json_clipped(&entry, text, length);
    json_close_array(&entry);
  } else {
    json_clipped(&entry, text, length);
  }
  size_t size = page_size_of(buffer_text(&entry)) + 1;
  struct transcript_part *part = part_with_room(transcript, size);
  json_raw(&part->json, buffer_text(&entry));
  part->size += size;
  part->count++;
  buffer_free(&entry);
}

static void write_part(const struct transcript_part *part, struct buffer *out) {
  if (part->count > 0) {
    json_raw(out, buffer_text(&part->json));
  }
}

void transcript_write(const struct transcript *transcript, struct buffer *out) {
  json_open_object(out);
  json_open_array(json_key(out, "first"));
  write_part(&transcript->opening, out);
  json_close_array(out);
  json_count(json_key(out, "left_out"), transcript->left_out);
  json_open_array(json_key(out, "last"));
  write_part(&transcript->earlier, out);
  write_part(&transcript->recent, out);
  json_close_array(out);
  json_close_object(out);
}

void transcript_free(struct transcript *transcript) {
  buffer_free(&transcript->opening.json);
  buffer_free(&transcript->earlier.json);
  buffer_free(&transcript->recent.json);
}
