/* The tables of a game as a whole. */
#include "codegen/lower/function.h"

#include "codegen/base/hash.h"
#include "codegen/lower/tuned.h"

#include <inttypes.h>

#define COLUMN(row, type, member, value) IR_COLUMN(lowering->arena, row, type, member, value)

struct ir_data *table_new(struct lowering *lowering, const char *hint, const char *c_type, size_t row_size) {
  return ir_data_new(lowering->arena, unique_name(lowering, hint), c_type, row_size);
}

struct ir_value *table_finish(struct lowering *lowering, struct ir_data *table) {
  if (table->rows.count == 0) {
    return NULL;
  }
  PUSH(lowering->arena, lowering->program.data, table);
  return ir_row_address(lowering->arena, table, 0, NULL);
}

static void add_enum_table(struct lowering *lowering, struct ir_row *game) {
  lowering->enums = TABLE(lowering, "enums", lol_enum);
  EACH (const lol_enum, enumeration, lowering->game->enums) {
    struct ir_data *values = TABLE(lowering, FORMAT(lowering, "%s_values", enumeration->name), lol_name);
    for (uint32_t index = 0; index < enumeration->count; index++) {
      ir_scalar_row(lowering->arena, values, string(lowering, enumeration->values[index]));
    }
    struct ir_row *row = ir_row_new(lowering->arena, lowering->enums);
    COLUMN(row, lol_enum, name, string(lowering, enumeration->name));
    COLUMN(row, lol_enum, count, integer(lowering, enumeration->count));
    COLUMN(row, lol_enum, values, table_finish(lowering, values));
  }
  COLUMN(game, lol_game, enum_count, integer(lowering, (int64_t)lowering->enums->rows.count));
  COLUMN(game, lol_game, enums, table_finish(lowering, lowering->enums));
}

static void add_tag_table(struct lowering *lowering, struct ir_row *game) {
  struct class *const *classes = lowering->game->classes.at;
  lowering->tags = TABLE(lowering, "tags", lol_tag);
  EACH (struct tag, tag, lowering->game->tags) {
    struct ir_data *ranges = TABLE(lowering, FORMAT(lowering, "%s_classes", tag->name), lol_class_range);
    for (uint32_t index = 0; index < tag->table.count; index++) {
      struct ir_row *range = ir_row_new(lowering->arena, ranges);
      COLUMN(range, lol_class_range, first, class_id(lowering, classes[tag->table.ranges[index].first]));
      COLUMN(range, lol_class_range, last, class_id(lowering, classes[tag->table.ranges[index].last]));
    }
    struct ir_row *row = ir_row_new(lowering->arena, lowering->tags);
    COLUMN(row, lol_tag, name, string(lowering, tag->name));
    COLUMN(row, lol_tag, count, integer(lowering, tag->table.count));
    COLUMN(row, lol_tag, ranges, table_finish(lowering, ranges));
  }
  COLUMN(game, lol_game, tag_count, integer(lowering, (int64_t)lowering->tags->rows.count));
  COLUMN(game, lol_game, tags, table_finish(lowering, lowering->tags));
}

static void add_modifier_table(struct lowering *lowering, struct ir_row *game) {
  struct arena *arena = lowering->arena;
  struct ir_data *modifiers = TABLE(lowering, "modifiers", lol_modifier);
  EACH (struct modifier, modifier, lowering->game->modifiers) {
    struct ir_row *row = ir_row_new(arena, modifiers);
    COLUMN(row, lol_modifier, stat, string(lowering, modifier->name));
    COLUMN(row, lol_modifier, layers[LOL_BASE], ir_entry(arena, layer_function(lowering, modifier, LOL_BASE)));
    COLUMN(row, lol_modifier, layers[LOL_BONUS], ir_entry(arena, layer_function(lowering, modifier, LOL_BONUS)));
    COLUMN(row, lol_modifier, layers[LOL_PERCENT], ir_entry(arena, layer_function(lowering, modifier, LOL_PERCENT)));
    COLUMN(row, lol_modifier, layers[LOL_MULTIPLY], ir_entry(arena, layer_function(lowering, modifier, LOL_MULTIPLY)));
  }
  COLUMN(game, lol_game, modifier_count, integer(lowering, (int64_t)modifiers->rows.count));
  COLUMN(game, lol_game, modifiers, table_finish(lowering, modifiers));
}

uint64_t game_fingerprint(const struct game *game) {
  uint64_t hash = HASH_START;
  EACH (struct source, source, game->sources) {
    hash = hash_text(hash, source->text);
  }
  return hash;
}

static void add_file_table(struct lowering *lowering, struct ir_row *game) {
  struct ir_data *files = TABLE(lowering, "files", lol_name);
  uint64_t hash = game_fingerprint(lowering->game);
  EACH (struct source, source, lowering->game->sources) {
    ir_scalar_row(lowering->arena, files, string(lowering, source->spec_path));
  }
  COLUMN(game, lol_game, file_count, integer(lowering, (int64_t)files->rows.count));
  COLUMN(game, lol_game, files, table_finish(lowering, files));
  COLUMN(game, lol_game, fingerprint,
         named_integer(lowering, (int64_t)hash, FORMAT(lowering, "UINT64_C(0x%016" PRIX64 ")", hash)));
}

void lower_game(struct lowering *lowering) {
  struct arena *arena = lowering->arena;
  const char *name = FORMAT(lowering, "%s_game", c_game_prefix(arena, lowering->game->name));
  struct ir_data *data = lowering->program.game = ir_data_new(arena, name, "lol_game", sizeof(lol_game));
  struct ir_row *game = ir_row_new(arena, data);
  data->single = true;
  COLUMN(game, lol_game, format, integer(lowering, LOL_TABLE_FORMAT));
  COLUMN(game, lol_game, name, string(lowering, lowering->game->name));
  add_enum_table(lowering, game);
  add_tag_table(lowering, game);
  add_class_tables(lowering, game);
  add_member_table(lowering, game);
  add_modifier_table(lowering, game);
  add_file_table(lowering, game);
  add_catalog_tables(lowering, game);
  table_finish(lowering, data);
}
