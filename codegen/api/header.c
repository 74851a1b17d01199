/* Writes <game>.h. */
#include "codegen/api/plan.h"
#include "codegen/emit/writer.h"
#include "codegen/spec.h"

#include "lol_engine.h"
#include "lol_maps.h"

#include <inttypes.h>
#include <string.h>

static const char usage[] =
    "Written by lolgen: change the spec, not this file. lol.h has worlds, errors, lists, items and saves.\n"
    "\n"
    "Each class is a typed handle, and its `handle` is what lol.h takes. A member's functions are named after the\n"
    "class that first declares it: <class>_as_<parent> casts up, and <class>_from_handle casts any way, giving none\n"
    "if the object is not of the class. A function that ends in _with also takes the arguments that have defaults.\n"
    "Numbers count in millionths, so write 35 * LOL_ONE for 35.";

static void write_doc(struct writer *writer, const char *doc) {
  if (doc && *doc) {
    write_comment(writer, doc);
  }
}

static void write_enum(struct writer *writer, const struct api_enum *planned) {
  write_open(writer, "typedef enum %s", planned->type->text);
  for (uint32_t i = 0; i < planned->enumeration->count; i++) {
    write_line(writer, "%s%s", planned->values[i]->text, i + 1 < planned->enumeration->count ? "," : "");
  }
  writer->depth--;
  write_line(writer, "} %s;", planned->type->text);
  write_blank_line(writer);
}

static void add_number(struct buffer *out, lol_number number) {
  if (number == INT64_MIN) {
    buffer_add(out, "INT64_MIN");
  } else if (number % LOL_ONE == 0) {
    buffer_format(out, "(%" PRId64 " * LOL_ONE)", number / LOL_ONE);
  } else {
    buffer_format(out, "(%sINT64_C(%" PRIu64 "))", number < 0 ? "-" : "", lol_magnitude(number));
  }
}

/* A list is an initializer, and so is a map: of pairs of a key and a value. A class is its name. */
static void add_constant(struct buffer *out, const struct api_plan *plan, const lol_type *type, lol_cell value) {
  if (type->kind == LOL_NUMBER) {
    add_number(out, value.number);
  } else if (type->kind == LOL_BOOL) {
    buffer_add(out, value.number ? "true" : "false");
  } else if (type->kind == LOL_TEXT) {
    buffer_add(out, c_string(plan->arena, lol_characters(value.block)));
  } else if (type->kind == LOL_ENUM) {
    const struct api_enum *planned = map_get(&plan->enums_by_name, type->enumeration->name);
    buffer_add(out, planned->values[value.number]->text);
  } else if (type->kind == LOL_LIST) {
    buffer_add(out, "{");
    for (uint32_t i = 0; i < lol_length(value.block); i++) {
      buffer_add(out, i > 0 ? ", " : "");
      add_constant(out, plan, type->element, lol_cells(value.block)[i]);
    }
    buffer_add(out, "}");
  } else if (type->kind == LOL_MAP) {
    buffer_add(out, "{");
    lol_map_cursor cursor = {0};
    for (uint32_t i = 0; i < lol_map_length(value.block); i++) {
      lol_key_and_value cells = lol_map_entry_at(value.block, &cursor, i);
      buffer_add(out, i > 0 ? ", {" : "{");
      add_constant(out, plan, type->key, cells.key);
      buffer_add(out, ", ");
      add_constant(out, plan, type->element, cells.value);
      buffer_add(out, "}");
    }
    buffer_add(out, "}");
  } else if (type->kind == LOL_CLASS) {
    buffer_add(out, value.number ? c_string(plan->arena, plan->game->classes.at[value.number - 1]->name) : "NULL");
  } else {
    buffer_add(out, "{0}");
  }
}

static void write_constants(struct writer *writer, const struct api_plan *plan) {
  EACH (struct api_constant, planned, plan->constants) {
    const struct constant *constant = planned->constant;
    struct buffer text = {0};
    add_constant(&text, plan, constant->type, constant->value);
    if (constant->type->kind == LOL_NUMBER && constant->value.number % LOL_ONE != 0) {
      buffer_format(&text, " /* %s */", lol_number_format(constant->value.number).text);
    }
    write_line(writer, "#define %s %s", planned->name->text, buffer_text(&text));
    buffer_free(&text);
  }
  if (plan->constants.count > 0) {
    write_blank_line(writer);
  }
}

/* What a C type does not say of a type of the spec, or NULL. */
static const char *type_note(const struct api_plan *plan, const lol_type *type) {
  return type && (type->element || type->kind == LOL_CLASS || type->whole) ? type_name(plan->arena, plan->game, type)
                                                                           : NULL;
}

static void add_note(struct buffer *out, const char *name, const char *note, const char *doc) {
  if (!note && !doc) {
    return;
  }
  buffer_format(out, "%s%s", out->length > 0 ? "\n" : "", name);
  if (note) {
    buffer_format(out, " (%s)", note);
  }
  if (doc) {
    size_t length = strlen(doc);
    while (length > 0 && doc[length - 1] == '\n') {
      length--;
    }
    buffer_add(out, ": ");
    buffer_add_bytes(out, doc, length);
  }
}

static void add_argument_notes(struct buffer *out, const struct api_plan *plan, const struct signature *signature) {
  EACH (struct api_argument, argument, signature->arguments) {
    if (!argument->optional) {
      add_note(out, argument->c_name, type_note(plan, argument->type), argument->doc);
    }
  }
}

static void write_notes(struct writer *writer, struct buffer *notes) {
  write_doc(writer, buffer_text(notes));
  buffer_free(notes);
}

static void write_options(struct writer *writer, const struct api_plan *plan, const struct signature *signature) {
  write_open(writer, "typedef struct %s", signature->options->text);
  EACH (struct api_argument, argument, signature->arguments) {
    if (argument->optional) {
      struct buffer notes = {0};
      add_note(&notes, argument->c_name, type_note(plan, argument->type), argument->doc);
      write_notes(writer, &notes);
      write_line(writer, "LOL_OPTIONAL(%s) %s;", c_declaration(plan, argument->type, ""), argument->c_name);
    }
  }
  writer->depth--;
  write_line(writer, "} %s;", signature->options->text);
}

static void write_member(struct writer *writer, const struct api_plan *plan, const struct api_member *planned) {
  const struct member *member = planned->member;
  write_blank_line(writer);
  if (planned->signature.options) {
    write_options(writer, plan, &planned->signature);
  }
  struct buffer notes = {0};
  buffer_add(&notes, member->doc ? member->doc : "");
  while (notes.length > 0 && notes.bytes[notes.length - 1] == '\n') {
    buffer_truncate(&notes, notes.length - 1);
  }
  if (member->kind != LOL_FIELD) {
    add_argument_notes(&notes, plan, &planned->signature);
  }
  add_note(&notes, "result", type_note(plan, member->type), NULL);
  write_notes(writer, &notes);
  write_line(writer, "%s;", c_member_head(plan, planned, false));
  if (planned->variant) {
    write_line(writer, "%s;", c_member_head(plan, planned, true));
  }
  if (planned->bind) {
    declare_binder(writer, plan, planned);
  }
}

static void write_constructor(struct writer *writer, const struct api_plan *plan, const struct api_class *planned) {
  if (planned->signature.options) {
    write_options(writer, plan, &planned->signature);
  } else if (planned->options) {
    write_line(writer, "typedef %s %s;", planned->origin->options->text, planned->options->text);
  }
  if (!planned->create) {
    return;
  }
  struct buffer notes = {0};
  add_argument_notes(&notes, plan, &planned->signature);
  write_notes(writer, &notes);
  write_line(writer, "%s;", c_constructor_head(plan, planned, false));
  if (planned->create_with) {
    write_line(writer, "%s;", c_constructor_head(plan, planned, true));
  }
}

static void write_casts(struct writer *writer, const struct api_plan *plan, const struct api_class *planned) {
  const char *type = planned->type->text;
  write_line(writer, "%s;", c_cast_head(plan, planned));
  for (size_t i = 0; i < planned->upcasts.count; i++) {
    const char *ancestor = planned->upcasts.at[i].ancestor->type->text;
    write_line(writer, "static inline %s %s(%s self) { %s result = {self.handle}; return result; }", ancestor,
               planned->upcasts.at[i].name->text, type, ancestor);
  }
  if (planned->list_of) {
    write_open(writer, "static inline lol_list %s(const %s *members, size_t count)", planned->list_of->text, type);
    write_line(writer, "return lol_list_from_handles(members ? &members->handle : NULL, count);");
    write_close(writer, "");
  }
}

static void write_class(struct writer *writer, const struct api_plan *plan, const struct api_class *planned) {
  const struct class *class = planned->class;
  write_blank_line(writer);
  write_comment(writer, arena_format(plan->arena, "---- %s: %s%s%s%s ----%s%s", class->name,
                                     class->is_abstract ? "abstract " : "", class->is_item ? "item" : "unit",
                                     class->parent ? ", extends " : "", class->parent ? class->parent->name : "",
                                     class->doc ? "\n" : "", class->doc ? class->doc : ""));
  write_blank_line(writer);
  write_constructor(writer, plan, planned);
  write_casts(writer, plan, planned);
  EACH (struct member, member, class->members) {
    write_member(writer, plan, &plan->members[member->id]);
  }
}

static void write_declarations(struct writer *writer, const struct api_plan *plan) {
  const struct game *game = plan->game;
  write_comment(writer, "Give this to lol_world_create.");
  write_line(writer, "extern const lol_game %s_game;", plan->names.prefix);
  write_comment(writer, "Gives its address, for a language that can call a function but not name a variable.");
  write_line(writer, "const lol_game *%s(void);", plan->get_game->text);
  write_blank_line(writer);
  EACH (struct api_enum, planned, plan->enums) {
    write_enum(writer, planned);
  }
  write_constants(writer, plan);
  for (size_t i = 0; i < game->classes.count; i++) {
    const char *type = plan->classes[i].type->text;
    write_line(writer, "typedef struct %s { lol_handle handle; } %s;", type, type);
  }
  for (size_t i = 0; i < game->classes.count; i++) {
    write_class(writer, plan, &plan->classes[i]);
  }
  bool has_heading = false;
  EACH (struct member, member, game->members) {
    if (member->kind == LOL_RULE && !has_heading) {
      write_blank_line(writer);
      write_comment(writer, "---- Rules ----");
      has_heading = true;
    }
    if (member->kind == LOL_RULE) {
      write_member(writer, plan, &plan->members[member->id]);
    }
  }
}

void emit_api_header(const struct game *game, struct buffer *out) {
  struct arena arena = {0};
  const struct api_plan *plan = plan_api(&arena, game);
  struct writer writer = {out, 0};
  write_comment(&writer,
                arena_format(&arena, "The C interface of %s. %s\n\n%s", game->name, game->doc ? game->doc : "", usage));
  write_line(&writer, "#ifndef LOL_GAME_%s_H\n#define LOL_GAME_%s_H\n", plan->names.prefix, plan->names.prefix);
  write_line(&writer, "#include \"lol.h\"\n");
  write_line(&writer, "#ifdef __cplusplus\nextern \"C\" {\n#endif\n");
  write_declarations(&writer, plan);
  declare_events(&writer, plan);
  write_line(&writer, "\n#ifdef __cplusplus\n}\n#endif\n\n#endif");
  arena_free(&arena);
}
