/* The C names of a game's classes, fields and files. All start with lol_g_ or LOL_G_, which the runtime never uses. */
#include "codegen/emit/emitter.h"

#include <ctype.h>
#include <string.h>

const char *static_name(struct emitter *emitter, const char *hint) {
  return c_unique_name(emitter->arena, &emitter->taken,
                       FORMAT(emitter, "lol_g_%s", c_identifier(emitter->arena, hint)));
}

static const char *constant_name(struct emitter *emitter, const char *hint) {
  char *name = FORMAT(emitter, "LOL_G_%s", c_identifier(emitter->arena, hint));
  for (char *letter = name; *letter; letter++) {
    *letter = (char)toupper((unsigned char)*letter);
  }
  return c_unique_name(emitter->arena, &emitter->taken, name);
}

const char *class_id(const struct emitter *emitter, const struct class *class) {
  return class ? emitter->class_names[class->id] : "LOL_NO_CLASS";
}

const char *member_title(struct emitter *emitter, const struct member *member) {
  return member->class ? FORMAT(emitter, "%s.%s", member->class->name, member->name) : member->name;
}

const char *site_arguments(struct emitter *emitter, struct place place) {
  struct position position = place_position(place);
  return FORMAT(emitter, "%s, %u, %u", emitter->file_names[place.source->index], position.line, position.column);
}

const char *site_of(struct emitter *emitter, struct place place) {
  return place.source ? FORMAT(emitter, "LOL_AT(%s)", site_arguments(emitter, place)) : "0";
}

const char *field_cell(struct emitter *emitter, const struct member *field, const char *object) {
  return FORMAT(emitter, "lol_%s_fields(%s)[%s]", field->class->is_item ? "item" : "unit", object,
                emitter->field_names[field->id]);
}

static void name_files(struct emitter *emitter, struct writer *writer) {
  emitter->file_names = NEW_ARRAY(emitter->arena, const char *, emitter->game->sources.count);
  write_comment(writer, "The spec's files.");
  write_open(writer, "enum");
  EACH (struct source, source, emitter->game->sources) {
    const char *wanted = FORMAT(emitter, "LOL_G_FILE_%s", c_identifier(emitter->arena, source->spec_path));
    const char *name = c_unique_name(emitter->arena, &emitter->taken, wanted);
    emitter->file_names[source->index] = name + strlen("LOL_G_FILE_");
    write_line(writer, "%s,", name);
  }
  write_close(writer, ";\n");
}

static void name_classes(struct emitter *emitter, struct writer *writer) {
  emitter->class_names = NEW_ARRAY(emitter->arena, const char *, emitter->game->classes.count);
  write_comment(writer, "The classes, in tree order.");
  write_open(writer, "enum");
  EACH (struct class, class, emitter->game->classes) {
    emitter->class_names[class->id] = constant_name(emitter, class->name);
    write_line(writer, "%s,", emitter->class_names[class->id]);
  }
  write_line(writer, "%s", constant_name(emitter, "class_count"));
  write_close(writer, ";\n");
}

static void name_fields(struct emitter *emitter, struct writer *writer) {
  emitter->field_names = NEW_ARRAY(emitter->arena, const char *, emitter->game->members.count);
  bool opened = false;
  EACH (struct member, member, emitter->game->members) {
    if (member->kind != LOL_FIELD) {
      continue;
    }
    if (!opened) {
      write_comment(writer, "Where each field is in its object.");
      write_open(writer, "enum");
      opened = true;
    }
    emitter->field_names[member->id] = constant_name(emitter, member_title(emitter, member));
    write_line(writer, "%s = %u,", emitter->field_names[member->id], member->index);
  }
  if (opened) {
    write_close(writer, ";\n");
  }
}

void name_everything(struct emitter *emitter, struct writer *writer) {
  static const char *const tables[] = {"enums", "tags",  "classes", "members",  "modifiers", "pool_sizes", "slots",
                                       "files", "parts", "sources", "examples", "constants", "class_sites"};
  for (size_t index = 0; index < COUNT_OF(tables); index++) {
    static_name(emitter, tables[index]);
  }
  name_files(emitter, writer);
  name_classes(emitter, writer);
  name_fields(emitter, writer);
}
