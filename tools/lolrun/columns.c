/* Lines of text in columns, as `list`, `show` and --trace print them. */
#include "tools/lolrun/columns.h"

#include "codegen/base/unicode.h"

#include <inttypes.h>

enum { ORIGIN_COLUMN = 64 };

void pad_to(struct buffer *out, size_t column) {
  size_t width = 0;
  for (size_t index = out->length; index > 0 && out->bytes[index - 1] != '\n'; index--) {
    width += !lol_continues_character(out->bytes[index - 1]);
  }
  buffer_format(out, "%*s", width + 2 < column ? (int)(column - width) : 2, "");
}

void add_origin(struct buffer *out, const char *class_name, struct place place) {
  if (place.source) {
    pad_to(out, ORIGIN_COLUMN);
    buffer_format(out, "# %s%s%s:%" PRIu32, class_name ? class_name : "", class_name ? ", " : "", place.source->path,
                  place_position(place).line);
    if (place.source->locate) {
      place.source->locate(place.source->layout, place.offset, place.length, out);
    }
  }
}
