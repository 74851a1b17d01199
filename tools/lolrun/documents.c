/* What the --json documents of several commands have in common. */
#include "tools/lolrun/documents.h"

#include "tools/lolrun/json.h"

void json_place(struct buffer *out, struct place place) {
  if (place.source) {
    struct position position = place_position(place);
    json_string(json_key(out, "file"), place.source->path);
    json_count(json_key(out, "line"), position.line);
    json_count(json_key(out, "column"), position.column);
  }
}

static void add_fix(struct buffer *out, const struct fix *fix) {
  if (fix->place.source) {
    json_open_object(json_key(out, "fix"));
    json_place(out, fix->place);
    json_bytes(json_key(out, "replace"), fix->place.source->text + fix->place.offset, fix->place.length);
    json_string(json_key(out, "with"), fix->text);
    json_close_object(out);
  }
}

void json_errors(struct buffer *out, const struct diagnostics *diagnostics) {
  json_open_array(out);
  EACH (struct diagnostic, diagnostic, diagnostics->all) {
    if (diagnostic->is_error) {
      json_open_object(out);
      json_string(json_key(out, "message"), diagnostic->message);
      json_place(out, diagnostic->place);
      add_fix(out, &diagnostic->fix);
      json_close_object(out);
    }
  }
  json_close_array(out);
}

void json_print(struct buffer *document) {
  puts(buffer_text(document));
  buffer_free(document);
}
