/* The manual's table of built-ins says what the compiler's does. */
#include "codegen/base/files.h"
#include "codegen/check/builtins.h"

#include <criterion/criterion.h>
#include <string.h>

Test(manual, ends_with_a_line_for_each_built_in, .timeout = 20) {
  struct buffer page = {0};
  struct buffer table = {0};
  cr_assert(file_read(LOL_SOURCE_DIR "/docs/language.md", 1 << 20, &page));
  buffer_add(&table, "| Built-in | Meaning |\n|---|---|\n");
  for (size_t index = 0; index < builtin_count; index++) {
    buffer_format(&table, "| `%s` | %s |\n", builtins[index].usage, builtins[index].doc);
  }
  const char *found = strstr(buffer_text(&page), "| Built-in |");
  cr_expect(found && strcmp(found, buffer_text(&table)) == 0, "docs/language.md should end with:\n%s",
            buffer_text(&table));
  buffer_free(&page);
  buffer_free(&table);
}
