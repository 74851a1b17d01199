/* Finds the spelling that a name was declared with. */
#include "codegen/base/spellings.h"

#include "codegen/base/unicode.h"

void spellings_add(struct arena *arena, struct spellings *spellings, const char *name) {
  if (text_is_ascii(name) || map_get(&spellings->known, name)) {
    return;
  }
  map_put(arena, &spellings->known, name, spellings);
  const char *composed = text_compose(arena, name);
  if (!map_get(&spellings->chosen, composed)) {
    map_put(arena, &spellings->chosen, composed, (void *)name);
  }
}

const char *spellings_choose(struct arena *arena, const struct spellings *spellings, const char *name) {
  const char *chosen = text_is_ascii(name) ? NULL : map_get(&spellings->chosen, text_compose(arena, name));
  return chosen ? chosen : name;
}
