/* Fills the blanks of web/page.html. */
#include "tools/lolrun/pages/page.h"

#include "codegen/base/files.h"

#include <string.h>

extern const struct embedded_file embedded_page_html, embedded_colours_css, embedded_page_css, embedded_plot_css,
    embedded_player_css;

static const char escaped_bracket[] = "\\u003c";

size_t page_size_of(const char *json) {
  size_t size = 0;
  for (; *json; json++) {
    size += *json == '<' ? strlen(escaped_bracket) : 1;
  }
  return size;
}

/* JSON has a `<` only inside a string, where the escape means the same. */
static void add_data(struct buffer *page, const char *json) {
  while (*json) {
    size_t plain = strcspn(json, "<");
    buffer_add_bytes(page, json, plain);
    json += plain;
    if (*json) {
      buffer_add(page, escaped_bracket);
      json++;
    }
  }
}

/* Copies the template up to a blank, and gives what follows it. */
static const char *copy_until(struct buffer *page, const char *rest, const char *blank) {
  const char *found = strstr(rest, blank);
  buffer_add_bytes(page, rest, (size_t)(found - rest));
  return found + strlen(blank);
}

void page_assemble(struct buffer *page, const struct embedded_file *const *scripts, const char *json) {
  const char *rest = copy_until(page, embedded_page_html.text, "@styles@");
  buffer_add(page, embedded_colours_css.text);
  buffer_add(page, embedded_page_css.text);
  buffer_add(page, embedded_plot_css.text);
  buffer_add(page, embedded_player_css.text);
  rest = copy_until(page, rest, "@data@");
  add_data(page, json);
  rest = copy_until(page, rest, "@scripts@");
  for (; *scripts; scripts++) {
    buffer_add(page, (*scripts)->text);
  }
  buffer_add(page, rest);
}

bool page_write(const char *path, const struct embedded_file *const *scripts, const char *json) {
  struct buffer page = {0};
  page_assemble(&page, scripts, json);
  bool written = file_write(path, page.bytes, page.length);
  buffer_free(&page);
  return written;
}
