/* Warns where a game's header or C names are also the C library's. Nothing is renamed, since hosts use those names. */
#include "codegen/api/plan.h"
#include "codegen/api/standard_names.h"
#include "codegen/emit/writer.h"
#include "codegen/load/document.h"

#include <string.h>
#include <strings.h>

static struct place place_of_game_name(const struct spec_files *files) {
  EACH (struct yaml, document, files->documents) {
    const struct yaml *name = document_find(document, "game");
    if (name) {
      return name->place;
    }
  }
  return (struct place){0};
}

/* Letter case does not count, as it does not in the file names of Windows and macOS. */
static void check_header(struct diagnostics *diagnostics, const char *prefix, struct place place) {
  for (size_t index = 0; index < standard_header_count; index++) {
    if (strcasecmp(standard_headers[index], prefix) == 0) {
      report_warning(diagnostics, place, "this game's header, %s.h, can hide the C library's <%s.h> in a host", prefix,
                     standard_headers[index]);
      report_hint(diagnostics, "give the game another name, or have the host find its header with -iquote, not -I");
    }
  }
}

static struct map standard_names_with(struct arena *arena, const char *prefix) {
  struct map found = {0};
  size_t length = strlen(prefix);
  for (size_t index = 0; index < standard_name_count; index++) {
    const char *name = standard_names[index];
    if (strncasecmp(name, prefix, length) == 0 && name[length] == '_') {
      map_put(arena, &found, name, (void *)name);
    }
  }
  return found;
}

static struct place place_of_claim(const struct game *game, const struct claim *claim) {
  const struct symbol *symbol = map_get(&game->symbols_by_name, *claim->owner ? claim->owner : claim->detail);
  const struct member *member = symbol ? class_member(symbol->class, claim->detail) : NULL;
  if (member) {
    return member->place;
  }
  return symbol ? symbol->place : (struct place){0};
}

void warn_of_c_clashes(const struct game *game, const struct spec_files *files, struct diagnostics *diagnostics) {
  const char *prefix = c_game_prefix(game->arena, game->name);
  check_header(diagnostics, prefix, place_of_game_name(files));
  struct map taken = standard_names_with(game->arena, prefix);
  if (taken.count == 0) {
    return;
  }
  const struct api_plan *plan = plan_api(game->arena, game);
  EACH (struct claim, claim, plan->names.claims) {
    if (map_get(&taken, claim->text)) {
      report_warning(diagnostics, place_of_claim(game, claim),
                     "in C this is called %s, which clashes with a name of the C library in some hosts", claim->text);
      report_hint(diagnostics, "give it or the game another name");
    }
  }
}
