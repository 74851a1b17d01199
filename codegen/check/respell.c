/* Gives each name in a script the spelling that declares it: see base/spellings.h. */
#include "codegen/check/respell.h"

#include "codegen/base/spellings.h"
#include "codegen/base/unicode.h"

struct respeller {
  struct arena *arena;
  struct spellings spellings;
  VECTOR(struct node *) uses;
};

static void find_names(void *context, struct node *node) {
  struct respeller *respeller = context;
  enum node_kind kind = node->kind;
  if (node->name && !text_is_ascii(node->name)) {
    if (kind == NODE_LET || kind == NODE_FOR || kind == NODE_PARAM || kind == NODE_LAMBDA) {
      spellings_add(respeller->arena, &respeller->spellings, node->name);
    } else if (kind != NODE_EXPECT && kind != NODE_EXPLAIN && kind != NODE_REPORT && kind != NODE_EMIT) {
      PUSH(respeller->arena, respeller->uses, node);
    }
  }
  node_visit_children(node, find_names, context);
}

static void add_game_names(struct arena *arena, struct spellings *spellings, const struct game *game) {
  EACH (const struct symbol, symbol, game->symbols) {
    spellings_add(arena, spellings, symbol->name);
  }
  EACH (const struct member, member, game->members) {
    spellings_add(arena, spellings, member->name);
    EACH (const struct parameter, parameter, member->parameters) {
      spellings_add(arena, spellings, parameter->name);
    }
  }
  EACH (const lol_enum, enumeration, game->enums) {
    for (uint32_t index = 0; index < enumeration->count; index++) {
      spellings_add(arena, spellings, enumeration->values[index]);
    }
  }
}

const char *game_spelling(const struct game *game, const char *name) {
  if (text_is_ascii(name)) {
    return name;
  }
  struct arena scratch = {0};
  struct spellings spellings = {0};
  add_game_names(&scratch, &spellings, game);
  name = map_get(&spellings.known, name) ? name : spellings_choose(&scratch, &spellings, name);
  arena_free(&scratch);
  return name;
}

void script_respell(const struct script_scope *scope, struct node *tree) {
  struct arena scratch = {0};
  struct respeller respeller = {.arena = &scratch};
  find_names(&respeller, tree);
  if (respeller.uses.count > 0) {
    EACH (const struct local, local, scope->locals) {
      spellings_add(&scratch, &respeller.spellings, local->name);
    }
    add_game_names(&scratch, &respeller.spellings, scope->game);
  }
  EACH (struct node, use, respeller.uses) {
    if (!map_get(&respeller.spellings.known, use->name)) {
      use->name = spellings_choose(&scratch, &respeller.spellings, use->name);
    }
  }
  arena_free(&scratch);
}
