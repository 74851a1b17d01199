/* Where lolrun keeps a user's own files, by the XDG Base Directory rules. */
#include "tools/lolrun/user_folders.h"

#include <stdlib.h>

const char *environment_text(const char *name) {
  const char *value = getenv(name);
  return value && *value ? value : NULL;
}

const char *user_folder(struct arena *arena, const char *variable, const char *fallback) {
  const char *named = environment_text(variable);
  if (named && named[0] == '/') {
    return arena_format(arena, "%s/lol", named);
  }
  const char *home = environment_text("HOME");
  return home ? arena_format(arena, "%s/%s/lol", home, fallback) : NULL;
}
