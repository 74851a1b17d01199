/* <game>_tools.c: the sources, docs, constants and examples that `lolrun` shows and runs. */
#include "codegen/emit/tables.h"

#include <string.h>

/* A string literal with a line of C for each line of the text. */
static const char *long_string(struct emitter *emitter, const char *text) {
  struct buffer out = {0};
  do {
    size_t length = strcspn(text, "\n");
    length += text[length] == '\n';
    buffer_format(&out, "%s%s", out.length ? "\n    " : "",
                  c_string(emitter->arena, arena_copy(emitter->arena, text, length)));
    text += length;
  } while (*text);
  return buffer_finish(&out, emitter->arena);
}

static void add_part(struct emitter *emitter, struct table *parts, const struct class *class, struct part part) {
  table_add(parts, "{%s, %s, %s, %s}", class_id(emitter, class), c_string(emitter->arena, part.path),
            long_string(emitter, part.text), site_of(emitter, part.place));
}

static void add_example(struct emitter *emitter, struct writer *writer, struct table *examples,
                        const struct example *example) {
  const char *title = example->body->slot->name;
  struct table passages = {.type = "const lol_passage",
                           .name = static_name(emitter, FORMAT(emitter, "text_of_%s", title))};
  for (size_t index = 0; index < example->passages.count; index++) {
    const struct snippet *snippet = &example->passages.at[index];
    table_add(&passages, "{%s, %u, %u, %d}", long_string(emitter, snippet->text), snippet->source->index,
              snippet->start, (int)snippet->style);
  }
  table_add(examples, "{%s, %s, %s, %zu, %s}", c_string(emitter->arena, title), class_id(emitter, example->class),
            site_of(emitter, example->place), example->passages.count, table_finish(&passages, writer));
}

void write_tools_file(struct emitter *emitter, struct writer *writer) {
  const struct game *game = emitter->game;
  struct table sources = {.type = "const char *const", .name = "lol_g_sources"};
  struct table sites = {.type = "const lol_site", .name = "lol_g_class_sites"};
  struct table parts = {.type = "const lol_part", .name = "lol_g_parts"};
  struct table constants = {.type = "const lol_datum", .name = "lol_g_constants"};
  struct table examples = {.type = "const lol_example", .name = "lol_g_examples"};
  EACH (struct source, source, game->sources) {
    table_add(&sources, "(%s)", long_string(emitter, source->text));
  }
  EACH (struct class, class, game->classes) {
    table_add(&sites, "%s", site_of(emitter, class->place));
    for (size_t index = 0; index < class->parts.count; index++) {
      add_part(emitter, &parts, class, class->parts.at[index]);
    }
  }
  for (size_t index = 0; index < game->parts.count; index++) {
    add_part(emitter, &parts, NULL, game->parts.at[index]);
  }
  EACH (struct constant, constant, game->constants) {
    const char *type = type_address(emitter, constant->type);
    table_add(&constants, "{%s, %s, %s}", c_string(emitter->arena, constant->name), type,
              constant_initialiser(emitter, constant->type, constant->value));
  }
  EACH (struct example, example, game->examples) {
    add_example(emitter, writer, &examples, example);
  }
  struct table *tables[] = {&sources, &sites, &parts, &constants, &examples};
  const char *names[COUNT_OF(tables)];
  for (size_t index = 0; index < COUNT_OF(tables); index++) {
    names[index] = table_finish(tables[index], writer);
  }
  const char *prefix = c_game_prefix(emitter->arena, game->name);
  write_line(writer, "\nextern const lol_tools %s_tools;", prefix);
  write_open(writer, "const lol_tools %s_tools =", prefix);
  write_line(writer, ".format = %d, .game = &%s_game,", LOL_TABLE_FORMAT, prefix);
  write_line(writer, ".doc = %s,", game->doc ? long_string(emitter, game->doc) : "NULL");
  write_line(writer, ".sources = %s, .class_sites = %s,", names[0], names[1]);
  write_line(writer, ".part_count = %zu, .parts = %s,", parts.count, names[2]);
  write_line(writer, ".constant_count = %zu, .constants = %s,", constants.count, names[3]);
  write_line(writer, ".example_count = %zu, .examples = %s,", examples.count, names[4]);
  write_close(writer, ";");
}
