/* Keeps a stranger's includes inside one folder. */
#include "codegen/load/confinement.h"

#include "codegen/base/files.h"

#include <string.h>

/* The length of the folder's name at the start of the path, as path_join puts it there; SIZE_MAX if it is not. */
static size_t start_below(const char *folder, const char *path) {
  if (strcmp(folder, ".") == 0) {
    return os_root_length(path) ? SIZE_MAX : 0;
  }
  size_t length = strlen(folder);
  bool is_below = strncmp(path, folder, length) == 0 && (os_is_separator(path[length]) || !*path_name(folder));
  return is_below ? length : SIZE_MAX;
}

bool path_is_confined(const struct file_reader *reader, struct arena *arena, const char *folder, const char *path) {
  size_t at = start_below(folder, path);
  /* On Windows a colon names a drive or a stream. */
  if (at == SIZE_MAX || strchr(path + at, ':')) {
    return false;
  }
  for (size_t depth = 0; path[at]; at += path[at] != '\0') {
    size_t start = at;
    while (path[at] && !os_is_separator(path[at])) {
      at++;
    }
    const char *part = arena_copy(arena, path + start, at - start);
    if (strcmp(part, "..") == 0) {
      if (depth-- == 0) {
        return false;
      }
    } else if (*part && strcmp(part, ".") != 0) {
      depth += strcmp(part, "**") != 0;
      if (reader->examine(reader->context, arena_copy(arena, path, at)).is_link) {
        return false;
      }
    }
  }
  return true;
}
