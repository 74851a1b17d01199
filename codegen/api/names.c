/* Gives C names to what a spec declares.

   Which of two claims wins depends on those two alone, never on the order of the spec, and a loser takes a numbered
   name only after every other claim has its own. So a change to a spec renames nothing that it does not clash with. */
#include "codegen/api/plan.h"
#include "codegen/emit/writer.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char *in_capitals(struct arena *arena, const char *name) {
  char *capitals = arena_copy(arena, name, strlen(name));
  for (char *letter = capitals; *letter; letter++) {
    if (*letter >= 'a' && *letter <= 'z') {
      *letter = (char)(*letter - 'a' + 'A');
    }
  }
  return capitals;
}

struct claim *claim_name(struct names *names, enum claim_kind kind, enum claim_rank rank, const char *owner,
                         const char *detail) {
  struct arena *arena = names->arena;
  const char *text = arena_format(arena, "%s%s%s%s%s", names->prefix, *owner ? "_" : "", c_identifier(arena, owner),
                                  *detail ? "_" : "", c_identifier(arena, detail));
  struct claim *claim = NEW(arena, struct claim);
  *claim = (struct claim){kind == CLAIM_MACRO ? in_capitals(arena, text) : text, kind, rank, owner, detail, false};
  PUSH(arena, names->claims, claim);
  return claim;
}

static bool is_ascii(const char *text) {
  while (*text && (unsigned char)*text < 0x80) {
    text++;
  }
  return *text == '\0';
}

static int compare_claims(const void *left, const void *right) {
  const struct claim *a = *(struct claim *const *)left;
  const struct claim *b = *(struct claim *const *)right;
  int order = (int)a->kind - (int)b->kind;
  order = order ? order : (is_ascii(b->owner) && is_ascii(b->detail)) - (is_ascii(a->owner) && is_ascii(a->detail));
  order = order ? order : (strlen(a->owner) > strlen(b->owner)) - (strlen(a->owner) < strlen(b->owner));
  order = order ? order : strcmp(a->owner, b->owner);
  order = order ? order : (int)a->rank - (int)b->rank;
  return order ? order : strcmp(a->detail, b->detail);
}

static bool ends_with(const char *name, const char *ending) {
  return strlen(name) >= strlen(ending) && strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

/* Such as size_t and INT64_MAX, which a game called `size` or `int64` could ask for. */
static bool may_be_standard(const char *name) {
  static const char *const starts[] = {"int",   "uint", "size_", "ptrdiff_", "wchar_",
                                       "wint_", "max_", "sig_",  "locale_"};
  static const char *const endings[] = {"_t", "_MAX", "_MIN", "_C", "_WIDTH"};
  for (size_t i = 0; i < COUNT_OF(endings); i++) {
    for (size_t j = 0; j < COUNT_OF(starts) && ends_with(name, endings[i]); j++) {
      if (strncasecmp(name, starts[j], strlen(starts[j])) == 0) {
        return true;
      }
    }
  }
  return false;
}

void settle_names(struct names *names) {
  struct arena *arena = names->arena;
  if (names->settled == 0) {
    c_unique_name(arena, &names->taken, arena_format(arena, "%s_game", names->prefix));
    c_unique_name(arena, &names->taken, arena_format(arena, "%s_tools", names->prefix));
  }
  if (names->claims.count > names->settled) {
    qsort((void *)(names->claims.at + names->settled), names->claims.count - names->settled, sizeof(struct claim *),
          compare_claims);
  }
  EACH (struct claim, claim, names->claims) {
    if (claim_index >= names->settled && !map_get(&names->taken, claim->text)) {
      claim->granted = !may_be_standard(claim->text);
      claim->text = c_unique_name(arena, &names->taken, claim->text);
    }
  }
  EACH (struct claim, claim, names->claims) {
    if (claim_index >= names->settled && !claim->granted) {
      claim->text = c_unique_name(arena, &names->taken, claim->text);
    }
  }
  names->settled = names->claims.count;
}

/* Whether it could be a macro or a type of the host's headers or ours, or is a name that every wrapper uses. */
static bool is_risky(const char *name) {
  static const char *const words[] = {"world",   "self",      "options", "result", "arguments", "class_id", "status",
                                      "complex", "imaginary", "near",    "far",    "small",     "pascal",   "interface",
                                      "cdecl",   "noreturn",  "sun",     "mips",   "sparc",     "outcome"};
  for (size_t i = 0; i < COUNT_OF(words); i++) {
    if (strcmp(name, words[i]) == 0) {
      return true;
    }
  }
  bool starts_small = name[0] >= 'a' && name[0] <= 'z';
  return !starts_small || strncmp(name, "lol_", strlen("lol_")) == 0 || may_be_standard(name);
}

const char *local_name(struct names *names, struct map *siblings, const char *name) {
  const char *wanted = c_identifier(names->arena, name);
  bool is_keyword = strcmp(c_unique_name(names->arena, &(struct map){0}, wanted), wanted) != 0;
  if (is_keyword || is_risky(wanted)) {
    wanted = arena_format(names->arena, "the_%s", wanted);
  }
  const char *chosen = NULL;
  do {
    chosen = c_unique_name(names->arena, siblings, wanted);
  } while (map_get(&names->taken, chosen));
  return chosen;
}
