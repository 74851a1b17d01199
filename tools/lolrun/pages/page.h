/* Puts a page together from its embedded HTML, styles and scripts, and its data. */
#ifndef TOOLS_LOLRUN_PAGES_PAGE_H
#define TOOLS_LOLRUN_PAGES_PAGE_H

#include "codegen/base/buffer.h"
#include "codegen/base/embedded.h"

/* `scripts` ends with NULL. They run in that order, in one scope, and find the JSON text as the
   constant `data`. */
void page_assemble(struct buffer *page, const struct embedded_file *const *scripts, const char *json);

/* The same, into a file that is written whole or not at all. False with errno set if it cannot be. */
bool page_write(const char *path, const struct embedded_file *const *scripts, const char *json);

/* The bytes that a piece of JSON takes in a page, where each `<` is escaped so that no text can end the element. */
size_t page_size_of(const char *json);

#endif
