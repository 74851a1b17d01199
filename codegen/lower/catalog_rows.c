/* The tables that only a host reads: renames, docs, constants and events. */
#include "codegen/lower/function.h"

#include "codegen/check/events.h"

#include "lol_host.h"

#include <stdlib.h>

#define COLUMN(row, type, member, value) IR_COLUMN(lowering->arena, row, type, member, value)

struct labels {
  VECTOR(lol_label) all;
};

static struct ir_value *label_table(struct lowering *lowering, const char *name, struct labels labels) {
  struct ir_data *table = TABLE(lowering, name, lol_label);
  if (labels.all.count > 0) {
    qsort(labels.all.at, labels.all.count, sizeof(lol_label), lol_compare_labels);
  }
  for (size_t i = 0; i < labels.all.count; i++) {
    struct ir_row *row = ir_row_new(lowering->arena, table);
    COLUMN(row, lol_label, owner, string(lowering, labels.all.at[i].owner));
    COLUMN(row, lol_label, name, string(lowering, labels.all.at[i].name));
    COLUMN(row, lol_label, text, string(lowering, labels.all.at[i].text));
  }
  return table_finish(lowering, table);
}

static void add_renames(struct lowering *lowering, struct ir_row *game) {
  struct labels renames = {0};
  for (size_t i = 0; i < lowering->game->renames.count; i++) {
    PUSH(lowering->arena, renames.all, lowering->game->renames.at[i]);
  }
  COLUMN(game, lol_game, rename_count, integer(lowering, (int64_t)renames.all.count));
  COLUMN(game, lol_game, renames, label_table(lowering, "renames", renames));
}

static void add_doc(struct lowering *lowering, struct labels *docs, lol_label doc) {
  size_t length = doc.text ? strlen(doc.text) : 0;
  while (length > 0 && doc.text[length - 1] == '\n') {
    length--;
  }
  if (length > 0) {
    PUSH(lowering->arena, docs->all, (lol_label){doc.owner, doc.name, arena_copy(lowering->arena, doc.text, length)});
  }
}

static void add_docs(struct lowering *lowering, struct ir_row *game) {
  struct labels docs = {0};
  add_doc(lowering, &docs, (lol_label){"", "", lowering->game->doc});
  EACH (struct class, class, lowering->game->classes) {
    add_doc(lowering, &docs, (lol_label){class->name, "", class->doc});
  }
  EACH (struct member, member, lowering->game->members) {
    const char *owner = member->class ? member->class->name : "";
    add_doc(lowering, &docs, (lol_label){owner, member->name, member->doc});
    EACH (struct parameter, parameter, member->parameters) {
      add_doc(lowering, &docs,
              (lol_label){owner, FORMAT(lowering, "%s.%s", member->name, parameter->name), parameter->doc});
    }
  }
  COLUMN(game, lol_game, doc_count, integer(lowering, (int64_t)docs.all.count));
  COLUMN(game, lol_game, docs, label_table(lowering, "docs", docs));
}

static void add_constants(struct lowering *lowering, struct ir_row *game) {
  struct ir_data *table = TABLE(lowering, "constants", lol_datum);
  EACH (struct constant, constant, lowering->game->constants) {
    if (constant->body->code->tuned) {
      continue; /* only the balance tools have such a game, and they ask the checked one */
    }
    struct ir_value *type = type_address(lowering, constant->type);
    struct ir_row *row = ir_row_new(lowering->arena, table);
    COLUMN(row, lol_datum, name, string(lowering, constant->name));
    COLUMN(row, lol_datum, type, type);
    if (is_block(constant->type)) {
      COLUMN(row, lol_datum, value.block,
             constant->value.block ? literal(lowering, constant->type, constant->value) : NULL);
    } else {
      COLUMN(row, lol_datum, value.number, number(lowering, constant->value.number));
    }
  }
  COLUMN(game, lol_game, constant_count, integer(lowering, (int64_t)table->rows.count));
  COLUMN(game, lol_game, constants, table_finish(lowering, table));
}

static struct ir_value *key_table(struct lowering *lowering, const struct event_type *event) {
  struct ir_data *table = TABLE(lowering, FORMAT(lowering, "%s_keys", event->name), lol_parameter);
  EACH (struct event_key, key, event->keys) {
    struct ir_row *row = ir_row_new(lowering->arena, table);
    COLUMN(row, lol_parameter, name, string(lowering, key->name));
    COLUMN(row, lol_parameter, type, type_address(lowering, key->type));
    COLUMN(row, lol_parameter, optional, truth(lowering, key->uses < event->uses));
  }
  return table_finish(lowering, table);
}

static void add_events(struct lowering *lowering, struct ir_row *game) {
  struct event_types events = gather_events(lowering->arena, lowering->game);
  struct ir_data *table = TABLE(lowering, "events", lol_event_type);
  EACH (struct event_type, event, events.all) {
    struct ir_row *row = ir_row_new(lowering->arena, table);
    COLUMN(row, lol_event_type, name, string(lowering, event->name));
    COLUMN(row, lol_event_type, key_count, integer(lowering, (int64_t)event->keys.count));
    COLUMN(row, lol_event_type, keys, key_table(lowering, event));
  }
  COLUMN(game, lol_game, event_count, integer(lowering, (int64_t)table->rows.count));
  COLUMN(game, lol_game, events, table_finish(lowering, table));
}

void add_catalog_tables(struct lowering *lowering, struct ir_row *game) {
  add_renames(lowering, game);
  add_docs(lowering, game);
  add_constants(lowering, game);
  add_events(lowering, game);
}
