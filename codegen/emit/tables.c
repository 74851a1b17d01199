/* The tables of a game as a whole. */
#include "codegen/emit/tables.h"

#include "codegen/base/hash.h"
#include "codegen/emit/function.h"

#include <inttypes.h>

void table_add(struct table *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_add(&table->rows, "  ");
  buffer_format_list(&table->rows, format, arguments);
  buffer_add(&table->rows, ",\n");
  va_end(arguments);
  table->count++;
}

const char *table_finish(struct table *table, struct writer *writer) {
  if (table->count == 0) {
    return "NULL";
  }
  write_line(writer, "\nstatic %s %s[] = {\n%s};", table->type, table->name, buffer_text(&table->rows));
  buffer_free(&table->rows);
  return table->name;
}

void write_enum_and_tag_tables(struct emitter *emitter, struct writer *writer) {
  struct table enums = {.type = "const lol_enum", .name = "lol_g_enums"};
  EACH (const lol_enum, enumeration, emitter->game->enums) {
    struct table values = {.type = "const char *const",
                           .name = static_name(emitter, FORMAT(emitter, "%s_values", enumeration->name))};
    for (uint32_t index = 0; index < enumeration->count; index++) {
      table_add(&values, "%s", c_string(emitter->arena, enumeration->values[index]));
    }
    table_add(&enums, "{%s, %u, %s}", c_string(emitter->arena, enumeration->name), enumeration->count,
              table_finish(&values, writer));
  }
  table_finish(&enums, writer);
  struct table tags = {.type = "const lol_tag", .name = "lol_g_tags"};
  EACH (struct tag, tag, emitter->game->tags) {
    struct table ranges = {.type = "const lol_class_range",
                           .name = static_name(emitter, FORMAT(emitter, "%s_classes", tag->name))};
    for (uint32_t index = 0; index < tag->table.count; index++) {
      lol_class_range range = tag->table.ranges[index];
      table_add(&ranges, "{%s, %s}", emitter->class_names[range.first], emitter->class_names[range.last]);
    }
    table_add(&tags, "{%s, %u, %s}", c_string(emitter->arena, tag->name), tag->table.count,
              table_finish(&ranges, writer));
  }
  table_finish(&tags, writer);
}

static void add_modifier_rows(struct emitter *emitter, struct table *modifiers) {
  EACH (struct modifier, modifier, emitter->game->modifiers) {
    const char *layers[LOL_LAYER_COUNT];
    for (lol_layer layer = LOL_BASE; layer < LOL_LAYER_COUNT; layer++) {
      layers[layer] = layer_routine(emitter, modifier, layer);
    }
    table_add(modifiers, "{%s, {%s, %s, %s, %s}}", c_string(emitter->arena, modifier->name), layers[LOL_BASE],
              layers[LOL_BONUS], layers[LOL_PERCENT], layers[LOL_MULTIPLY]);
  }
}

static uint64_t fingerprint_of(const struct game *game) {
  uint64_t hash = HASH_START;
  EACH (struct source, source, game->sources) {
    hash = hash_text(hash, source->text);
  }
  return hash;
}

static size_t first_rule(const struct game *game) {
  size_t first = game->members.count;
  while (first > 0 && game->members.at[first - 1]->kind == LOL_RULE) {
    first--;
  }
  return first;
}

void write_game_tables(struct emitter *emitter, struct writer *writer) {
  const struct game *game = emitter->game;
  struct class_tables by_class = {.classes = {.type = "const lol_class", .name = "lol_g_classes"},
                                  .pools.table = {.type = "const uint32_t", .name = "lol_g_pool_sizes"},
                                  .slots.table = {.type = "const char *const", .name = "lol_g_slots"}};
  struct table members = {.type = "const lol_member", .name = "lol_g_members"};
  struct table modifiers = {.type = "const lol_modifier", .name = "lol_g_modifiers"};
  struct table files = {.type = "const char *const", .name = "lol_g_files"};
  add_class_rows(emitter, writer, &by_class);
  add_member_rows(emitter, writer, &members);
  add_modifier_rows(emitter, &modifiers);
  EACH (struct source, source, game->sources) {
    table_add(&files, "%s", c_string(emitter->arena, source->spec_path));
  }
  const struct {
    const char *count_name, *name;
    size_t count;
    const char *table;
  } parts[] = {
      {"class_count", "classes", game->classes.count, game->classes.count ? "lol_g_classes" : "NULL"},
      {"member_count", "members", members.count, members.count ? members.name : "NULL"},
      {"enum_count", "enums", game->enums.count, game->enums.count ? "lol_g_enums" : "NULL"},
      {"tag_count", "tags", game->tags.count, game->tags.count ? "lol_g_tags" : "NULL"},
      {"modifier_count", "modifiers", modifiers.count, modifiers.count ? modifiers.name : "NULL"},
      {"pool_count", "pool_sizes", by_class.pools.table.count, game->classes.count ? "lol_g_pool_sizes" : "NULL"},
      {"file_count", "files", files.count, files.name}};
  table_finish(&by_class.classes, writer);
  table_finish(&members, writer);
  table_finish(&modifiers, writer);
  table_finish(&by_class.pools.table, writer);
  table_finish(&files, writer);
  const char *slots = table_finish(&by_class.slots.table, writer);
  write_open(writer, "\nLOL_GAME_LINKAGE const lol_game %s_game =", c_game_prefix(emitter->arena, game->name));
  write_line(writer, ".format = %d,", LOL_TABLE_FORMAT);
  write_line(writer, ".name = %s,", c_string(emitter->arena, game->name));
  for (size_t index = 0; index < COUNT_OF(parts); index++) {
    write_line(writer, ".%s = %zu, .%s = %s,", parts[index].count_name, parts[index].count, parts[index].name,
               parts[index].table);
  }
  write_line(writer, ".first_rule = %zu,", first_rule(game));
  write_line(writer, ".slots = %s,", slots);
  write_line(writer, ".fingerprint = UINT64_C(0x%016" PRIX64 "),", fingerprint_of(game));
  write_close(writer, ";");
}
