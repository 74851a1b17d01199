/* lolrun show: one class, rule, constant, enum or tag, and where each part of it comes from. */
#include "codegen/check/respell.h"
#include "tools/lolrun/columns.h"
#include "tools/lolrun/documents.h"
#include "tools/lolrun/inspect/members.h"
#include "tools/lolrun/inspect/outline.h"
#include "tools/lolrun/json.h"

#include <string.h>

enum { LONGEST_INLINE = 60 }; /* a longer key and text take two lines */

/* All that is shown of a name. */
struct subject {
  const struct loaded_game *loaded;
  const char *name, *kind, *doc;
  struct place place;
  const char *relation; /* what `related` are to it: "extends", "values" or "classes" */
  VECTOR(const char *) related;
  const struct outline *outline;
  bool is_abstract;
};

static const char *class_of_part(const struct part *part) {
  return part->class ? part->class->name : NULL;
}

static const char *mixin_of_part(const struct part *part) {
  return part->place.source ? part->place.source->mixin : NULL;
}

static void add_lines(struct buffer *out, int indent, const char *text) {
  while (*text) {
    size_t length = strcspn(text, "\n");
    buffer_format(out, "%*s%.*s\n", length ? indent : 0, "", (int)length, text);
    text += length + (text[length] == '\n');
  }
}

static void add_version(struct buffer *out, int indent, const char *label, const struct part *part) {
  size_t length = strcspn(part->text, "\n");
  bool one_line = part->text[length] == '\0' || part->text[length + 1] == '\0';
  bool fits = one_line && (size_t)indent + strlen(label) + length <= LONGEST_INLINE;
  buffer_format(out, "%*s%s: %.*s", indent, "", label, fits ? (int)length : 0, part->text);
  add_origin(out, mixin_of_part(part) ? mixin_of_part(part) : class_of_part(part), part->place);
  buffer_add(out, "\n");
  if (!fits) {
    add_lines(out, indent + 2, part->text);
  }
}

static void add_outline(const struct loaded_game *loaded, struct buffer *out, int indent,
                        const struct outline *parent) {
  EACH (struct outline, outline, parent->children) {
    if (outline->member) {
      buffer_format(out, "%*s%s\n", indent, "", member_signature(loaded->game, outline->member));
    } else if (outline->versions.count == 0) {
      buffer_format(out, "%*s%s:\n", indent, "", outline->key);
    }
    EACH (const struct part, version, outline->versions) {
      const struct part *newer = version_index ? outline->versions.at[version_index - 1] : NULL;
      bool is_patched = newer && newer->class == version->class && mixin_of_part(newer) == mixin_of_part(version);
      const char *note = is_patched ? " (before the patch)" : " (inherited)";
      const char *label = arena_format(loaded->game->arena, "%s%s", outline->key, newer ? note : "");
      add_version(out, indent, label, version);
    }
    add_outline(loaded, out, indent + 2, outline);
  }
}

static void print_subject(const struct subject *subject) {
  struct buffer out = {0};
  buffer_format(&out, "%s%s %s", subject->is_abstract ? "abstract " : "", subject->kind, subject->name);
  add_origin(&out, NULL, subject->place);
  buffer_add(&out, "\n");
  add_lines(&out, 2, subject->doc ? subject->doc : "");
  EACH (const char, name, subject->related) {
    if (name_index == 0) {
      buffer_format(&out, "  %s: ", subject->relation);
    }
    buffer_format(&out, "%s%s", name, name_index + 1 < subject->related.count ? ", " : "\n");
  }
  if (subject->outline) {
    add_outline(subject->loaded, &out, 2, subject->outline);
  }
  fputs(buffer_text(&out), stdout);
  buffer_free(&out);
}

static void add_json_members(const struct loaded_game *loaded, struct buffer *out, const struct outline *outline) {
  if (outline->member) {
    json_member(out, loaded->game, outline->member);
  }
  EACH (struct outline, child, outline->children) {
    add_json_members(loaded, out, child);
  }
}

/* A table names a cell as messages do, with a space and a bracket before it and a bracket after. */
static void add_json_cell(struct buffer *out, struct place place) {
  struct buffer name = {0};
  if (place.source && place.source->locate) {
    place.source->locate(place.source->layout, place.offset, place.length, &name);
  }
  if (name.length) {
    json_bytes(json_key(out, "cell"), name.bytes + strlen(" ("), name.length - strlen(" ()"));
  }
  buffer_free(&name);
}

static void add_json_parts(struct buffer *out, const struct outline *outline) {
  EACH (const struct part, part, outline->versions) {
    json_open_object(out);
    json_string(json_key(out, "path"), part->path);
    json_string(json_key(out, "text"), part->text);
    json_string(json_key(out, "class"), class_of_part(part));
    if (mixin_of_part(part)) {
      json_string(json_key(out, "mixin"), mixin_of_part(part));
    }
    json_place(out, part->place);
    add_json_cell(out, part->place);
    json_close_object(out);
  }
  EACH (struct outline, child, outline->children) {
    add_json_parts(out, child);
  }
}

static void print_subject_as_json(const struct subject *subject) {
  struct buffer out = {0};
  json_open_object(&out);
  json_string(json_key(&out, "name"), subject->name);
  json_string(json_key(&out, "kind"), subject->kind);
  json_bool(json_key(&out, "abstract"), subject->is_abstract);
  json_string(json_key(&out, "doc"), subject->doc);
  json_place(&out, subject->place);
  if (subject->relation) {
    json_open_array(json_key(&out, subject->relation));
    EACH (const char, name, subject->related) {
      json_string(&out, name);
    }
    json_close_array(&out);
  }
  if (subject->outline) {
    json_open_array(json_key(&out, "members"));
    add_json_members(subject->loaded, &out, subject->outline);
    json_close_array(&out);
    json_open_array(json_key(&out, "parts"));
    add_json_parts(&out, subject->outline);
    json_close_array(&out);
  }
  json_close_object(&out);
  json_print(&out);
}

static void describe_class(struct subject *subject, const struct class *class) {
  const struct loaded_game *loaded = subject->loaded;
  subject->kind = class->is_item ? "item" : "unit";
  subject->is_abstract = class->is_abstract;
  subject->doc = class->doc;
  subject->place = class->place;
  subject->outline = outline_of_class(loaded, class);
  subject->relation = "extends";
  for (const struct class *above = class->parent; above; above = above->parent) {
    PUSH(loaded->game->arena, subject->related, above->name);
  }
}

static void describe_enum(struct subject *subject, const lol_enum *enumeration) {
  subject->kind = "enum";
  subject->relation = "values";
  for (uint32_t index = 0; index < enumeration->count; index++) {
    PUSH(subject->loaded->game->arena, subject->related, enumeration->values[index]);
  }
}

static void describe_tag(struct subject *subject, const lol_tag *tag) {
  subject->kind = "tag";
  subject->relation = "classes";
  for (uint32_t index = 0; index < tag->count; index++) {
    for (uint32_t id = tag->ranges[index].first; id <= tag->ranges[index].last; id++) {
      PUSH(subject->loaded->game->arena, subject->related, subject->loaded->game->classes.at[id]->name);
    }
  }
}

static struct subject describe(const struct loaded_game *loaded, const struct symbol *symbol) {
  struct subject subject = {.loaded = loaded, .name = symbol->name};
  if (symbol->kind == SYMBOL_CLASS) {
    describe_class(&subject, symbol->class);
  } else if (symbol->kind == SYMBOL_ENUM) {
    describe_enum(&subject, symbol->enum_type->enumeration);
  } else if (symbol->kind == SYMBOL_TAG) {
    describe_tag(&subject, &symbol->tag->table);
    if (symbol->tag->is_mixin) {
      subject.kind = "mixin";
      subject.doc = symbol->tag->doc;
      subject.place = symbol->place;
      subject.outline = outline_of_symbol(loaded, symbol);
    }
  } else {
    subject.kind = symbol->kind == SYMBOL_RULE ? "rule" : "constant";
    subject.outline = outline_of_symbol(loaded, symbol);
  }
  return subject;
}

static void report_unknown_name(struct invocation *invocation, const struct game *game, const char *name) {
  report_problem(invocation, "%s has no class, rule, constant, enum or tag called '%s'", game->name, name);
  struct suggestion suggestion = {.wanted = name};
  EACH (struct symbol, symbol, game->symbols) {
    suggestion_consider(&suggestion, symbol->name);
  }
  if (!report_suggestion(invocation->diagnostics, &suggestion)) {
    report_hint(invocation->diagnostics, "'lolrun list' with the same game lists its names");
  }
}

static enum exit_status show(struct invocation *invocation) {
  size_t count = invocation->operands.count;
  if (count == 1 && !flag_given(invocation, &flag_spec)) {
    report_problem(invocation, "'lolrun show' needs GAME NAME, or NAME and --spec FILE");
    return STATUS_INVALID;
  }
  struct loaded_game loaded;
  if (!open_game(invocation, count > 1 ? invocation->operands.at[0] : NULL, PURPOSE_INSPECT, &loaded)) {
    return STATUS_INVALID;
  }
  const char *name = invocation->operands.at[count - 1];
  const struct symbol *symbol = map_get(&loaded.game->symbols_by_name, game_spelling(loaded.game, name));
  if (!symbol) {
    report_unknown_name(invocation, loaded.game, name);
    return STATUS_INVALID;
  }
  struct subject subject = describe(&loaded, symbol);
  if (flag_given(invocation, &flag_json)) {
    print_subject_as_json(&subject);
  } else {
    print_subject(&subject);
  }
  return STATUS_OK;
}

const struct command show_command = {
    .name = "show",
    .operands = "GAME NAME",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Show a class or rule with all that it inherits.",
    .details =
        "Each part names the class and the line that it comes from. NAME may also be a mixin, constant, enum or tag.",
    .example = "lolrun show sword --spec my_game.yaml",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_json, &flag_watch, NULL},
    .run = show};
