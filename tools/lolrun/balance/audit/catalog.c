/* Sorts a game's classes, and reads the numbers and names out of their formulas. */
#include "tools/lolrun/balance/audit/catalog.h"

#include "codegen/syntax/parser.h"

#include <string.h>

enum { LARGEST_MENTION = 1000 * 1000, CONTAINERS_TRIED = 8 };

static uint32_t room_in(const struct class *holder, const char *slot) {
  for (size_t index = 0; index < holder->capacities.count; index++) {
    if (strcmp(holder->capacities.at[index].slot, slot) == 0) {
      return holder->capacities.at[index].count;
    }
  }
  return 0;
}

bool class_can_hold(const struct class *holder, const struct class *item) {
  bool fits = holder && holder->holds && class_is(item, holder->holds);
  EACH (const char, slot, item->slots) {
    uint32_t taken = 0;
    EACH (const char, other, item->slots) {
      taken += strcmp(slot, other) == 0;
    }
    fits = fits && taken <= room_in(holder, slot);
  }
  return fits;
}

struct reader {
  struct arena *arena;
  const struct game *game;
  struct mentions *mentions;
};

static void mention_value(struct reader *reader, const lol_type *type, lol_cell value) {
  if (type->kind == LOL_NUMBER && value.number >= LOL_ONE && value.number <= LARGEST_MENTION * LOL_ONE) {
    PUSH(reader->arena, reader->mentions->numbers, value.number - value.number % LOL_ONE);
  }
}

static void read_node(void *context, struct node *node) {
  struct reader *reader = context;
  bool is_named = node->kind == NODE_NAME || node->kind == NODE_IS;
  const struct symbol *symbol = is_named ? map_get(&reader->game->symbols_by_name, node->name) : NULL;
  if (node->kind == NODE_LITERAL) {
    mention_value(reader, node->type, node->value);
  } else if (symbol && symbol->kind == SYMBOL_CONSTANT) {
    mention_value(reader, symbol->constant->type, symbol->constant->value);
  } else if (symbol && symbol->kind == SYMBOL_CLASS) {
    PUSH(reader->arena, reader->mentions->classes, symbol->class);
  }
  node_visit_children(node, read_node, reader);
}

/* A part that is not code, such as a doc, is passed over. */
static void read_part(struct reader *reader, const char *text) {
  struct arena scratch = {0};
  struct diagnostics ignored = {.arena = &scratch};
  struct snippet snippet = snippet_of_source(source_from_text(&scratch, "", text));
  struct node *code = parse_formula(&scratch, &ignored, &snippet);
  if (ignored.error_count > 0) {
    ignored = (struct diagnostics){.arena = &scratch};
    code = parse_statements(&scratch, &ignored, &snippet);
  }
  if (ignored.error_count == 0) {
    read_node(reader, code);
  }
  arena_free(&scratch);
}

struct catalog catalog_create(struct arena *arena, const struct loaded_game *game) {
  struct catalog catalog = {.game = game->game,
                            .mentions = NEW_ARRAY(arena, struct mentions, game->game->classes.count)};
  EACH (const struct class, class, game->game->classes) {
    if (!class->is_abstract && class->is_item) {
      PUSH(arena, catalog.items, class);
    }
    if (!class->is_abstract && class->holds && class->is_item) {
      PUSH(arena, catalog.containers, class);
    } else if (!class->is_abstract && class->holds) {
      PUSH(arena, catalog.units, class);
    }
  }
  EACH (const struct class, class, game->game->classes) {
    for (size_t index = 0; index < class->parts.count; index++) {
      read_part(&(struct reader){arena, game->game, &catalog.mentions[class->id]}, class->parts.at[index].text);
    }
  }
  return catalog;
}

struct seats catalog_seats(struct arena *arena, const struct catalog *catalog, const struct class *item) {
  struct seats seats = {0};
  EACH (const struct class, unit, catalog->units) {
    if (class_can_hold(unit, item)) {
      PUSH(arena, seats.all, (struct seat){unit, NULL});
      continue;
    }
    size_t most = seats.all.count + CONTAINERS_TRIED;
    EACH (const struct class, container, catalog->containers) {
      if (seats.all.count < most && class_can_hold(unit, container) && class_can_hold(container, item)) {
        PUSH(arena, seats.all, (struct seat){unit, container});
      }
    }
  }
  return seats;
}
