/* What an editor asks about a document of a refreshed workspace. An offset counts the bytes of its text. The places in
   an answer last until the next refresh, and the rest as long as the arena. */
#ifndef TOOLS_LOLRUN_EDITOR_FEATURES_H
#define TOOLS_LOLRUN_EDITOR_FEATURES_H

#include "tools/lolrun/editor/workspace.h"

enum thing {
  THING_KEY,
  THING_WORD,
  THING_CLASS,
  THING_TAG,
  THING_ENUM,
  THING_ENUM_VALUE,
  THING_CONSTANT,
  THING_FUNCTION,
  THING_FIELD,
  THING_STAT,
  THING_ACTION,
  THING_VARIABLE,
  THING_EXAMPLE,
  THING_KIND_COUNT
};

struct description {
  enum thing thing;
  const char *name;
  const char *signature; /* "field champion.damage: number", or NULL */
  const char *doc;       /* or NULL */
};

struct description describe(struct arena *arena, const struct game *game, const struct reference *reference);

/* What the name at an offset, or just before it, refers to; or NULL. */
const struct reference *reference_at(const struct workspace *workspace, const struct document *document, size_t offset);

struct places {
  VECTOR(struct place) all;
};

struct places find_declarations(struct arena *arena, const struct workspace *workspace, const struct document *document,
                                size_t offset);
struct places find_uses(struct arena *arena, const struct workspace *workspace, const struct document *document,
                        size_t offset, bool with_declarations);

struct completion_item {
  struct description description;
  const char *insertion; /* the name, with what must follow it */
};

struct completions {
  size_t start;                         /* of the word that they replace, which runs to the offset */
  VECTOR(struct completion_item) items; /* the likeliest first; the editor picks out those that fit the word */
};

struct completions find_completions(struct arena *arena, const struct workspace *workspace,
                                    const struct document *document, size_t offset);

struct outline_entry {
  enum thing thing;
  const char *name;
  struct place name_place, place;
  VECTOR(struct outline_entry *) children;
};

/* Gives a nameless entry, whose children are the document's. */
struct outline_entry *find_outline(struct arena *arena, const struct workspace *workspace,
                                   const struct document *document);

#endif
