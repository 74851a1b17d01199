/* Words for a POSIX shell. */
#include "codegen/os/os.h"

#include <string.h>

void os_add_shell_word(struct buffer *out, const char *word) {
  static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,:/%@";
  if (*word && strspn(word, plain) == strlen(word)) {
    buffer_add(out, word);
    return;
  }
  buffer_add(out, "'");
  for (; *word; word++) {
    if (*word == '\'') {
      buffer_add(out, "'\\'");
    }
    buffer_add_character(out, *word);
  }
  buffer_add(out, "'");
}
