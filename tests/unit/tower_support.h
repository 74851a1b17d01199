/* What the tests that play tests/unit/specs/tower.yaml share. */
#ifndef TESTS_UNIT_TOWER_SUPPORT_H
#define TESTS_UNIT_TOWER_SUPPORT_H

#include "api_support.h"
#include "tower.h"

extern tower_hero climber;

/* A world of the tower with Ada in it, who has id 1. close_tower also frees every build of edited_tower. */
void open_tower(void);
void close_tower(void);

/* The text of the spec with each `old` replaced by its `new` throughout: old, new, old, new, NULL. The caller frees it.
 */
char *edited_spec(const char *const *edits);

/* Compiles that text against tower.h, with `options` for the rest. */
lol_build *compile_text(const char *text, lol_compile_options options);

#define EDITED(...) edited_tower((const char *const[]){__VA_ARGS__, NULL})
const lol_game *edited_tower(const char *const *edits);

/* An allocator that counts, and can fail one call. */
struct ledger {
  size_t calls, bytes;
  size_t fails_at; /* the number of the call that fails, or 0 */
};

void *ledger_allocate(void *context, size_t size);
void ledger_deallocate(void *context, void *memory, size_t size);
lol_world *counted_world(const lol_game *game, struct ledger *ledger);

#endif
