/* Flattens the outline of a class, and works out each of its formulas on a new object. */
#include "tools/lolrun/tuning/facts.h"

#include "codegen/keys.h"
#include "codegen/syntax/lexer.h"
#include "lol_maps.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/balance/work/vary.h"
#include "tools/lolrun/inspect/members.h"
#include "tools/lolrun/inspect/outline.h"

#include <string.h>

/* Each `super` may double a formula, so a long chain of them is written out only so far. */
enum { LONGEST_WRITTEN_OUT = 10 * 1000 };

/* A longer list is compared member by member. */
enum { LONGEST_WHOLE_LIST = 8 };

static const struct measurement unknown = {.state = MEASUREMENT_INVALID};

struct gatherer {
  struct arena *arena;
  struct specimens *specimens;
  const struct class *class; /* or NULL */
  bool can_be_made;
  struct game_facts facts;
};

static struct game_fact *fact_at(struct gatherer *gatherer, const char *path) {
  struct game_fact *fact = map_get(&gatherer->facts.by_path, path);
  if (!fact) {
    fact = NEW(gatherer->arena, struct game_fact);
    *fact = (struct game_fact){.path = path, .worked = unknown, .read = unknown};
    PUSH(gatherer->arena, gatherer->facts.all, fact);
    map_put(gatherer->arena, &gatherer->facts.by_path, path, fact);
  }
  return fact;
}

static bool is_one_word(const char *text) {
  return token_at(text, strlen(text), 0).end == strlen(text);
}

/* What `super` gives where the version before is one `return`, and otherwise all of that version. */
static const char *result_of(const char *before) {
  bool is_one_return = before && strncmp(before, "return ", strlen("return ")) == 0 && !strchr(before, ';');
  return is_one_return ? before + strlen("return ") : before;
}

/* Whether a line break between these two parts one statement from the next. */
static bool parts_statements(enum token_kind before, enum token_kind after) {
  return before != TOKEN_THEN && before != TOKEN_ELSE && before != TOKEN_DO && after != TOKEN_ELSE &&
         after != TOKEN_ELIF && after != TOKEN_END;
}

/* Its words with one space wherever there was any, no comments, and `before` in place of each `super`. */
static const char *write_out(struct arena *arena, const char *text, const char *before) {
  struct buffer out = {0};
  size_t length = strlen(text);
  size_t end = 0;
  const char *gap = "";
  enum token_kind last = TOKEN_FINISH;
  for (struct token token = token_at(text, length, 0); token.start < length && token.end > end;
       token = token_at(text, length, end)) {
    if (token.kind == TOKEN_NEWLINE || token.kind == TOKEN_SEMICOLON) {
      gap = "; ";
    } else if (token.kind != TOKEN_COMMENT) {
      gap = gap[0] && !parts_statements(last, token.kind) ? " " : gap;
      last = token.kind;
      buffer_add(&out, out.length == 0 ? "" : gap[0] || token.start == end ? gap : " ");
      gap = "";
      if (token.kind == TOKEN_SUPER && before && out.length + strlen(before) < LONGEST_WRITTEN_OUT) {
        buffer_format(&out, is_one_word(before) || is_one_word(text) ? "%s" : "(%s)", before);
      } else {
        buffer_add_bytes(&out, text + token.start, token.end - token.start);
      }
    }
    end = token.end;
  }
  buffer_add(&out, text + end + strspn(text + end, " \n"));
  return buffer_finish(&out, arena);
}

/* A formula may run over several lines, which are no statements. */
static const char *on_one_line(struct arena *arena, const char *text) {
  char *line = arena_copy(arena, text, strlen(text));
  for (char *end = strchr(line, '\n'); end && !strchr(text, '#'); end = strchr(end, '\n')) {
    *end = ' ';
  }
  return line;
}

static const char *written_in(struct arena *arena, const struct outline *outline, enum key_value kind, bool adds_up) {
  bool is_formula = kind == KEY_FORMULA || kind == KEY_MODIFIER;
  const char *written = NULL;
  for (size_t index = outline->versions.count; index-- > 0;) {
    const char *text = outline->versions.at[index]->text;
    text = write_out(arena, is_formula ? on_one_line(arena, text) : text, result_of(written));
    written = adds_up && written ? arena_format(arena, "(%s) and (%s)", written, text) : text;
  }
  return written;
}

static const char *origin_of(struct arena *arena, const struct outline *outline) {
  struct buffer texts = {0};
  EACH (const struct part, version, outline->versions) {
    if (version->class == outline->versions.at[0]->class) {
      buffer_format(&texts, "%s\n", write_out(arena, version->text, NULL));
    }
  }
  return buffer_finish(&texts, arena);
}

static struct measurement work_out(const struct gatherer *gatherer, const char *formula) {
  struct arena scratch = {0};
  lol_number number = 0;
  bool is_plain = read_plain_number(&scratch, formula, &number);
  arena_free(&scratch);
  return is_plain ? (struct measurement){MEASURED, formula, number_text(gatherer->arena, number)}
                  : specimens_measure(gatherer->specimens, gatherer->class, formula, NULL);
}

static void add_leaf(struct gatherer *gatherer, const char *path, const struct outline *outline, enum key_value kind) {
  bool is_condition =
      strncmp(path, "requires.", strlen("requires.")) == 0 || strncmp(path, "accepts.", strlen("accepts.")) == 0;
  struct game_fact *fact = fact_at(gatherer, path);
  fact->written = written_in(gatherer->arena, outline, kind, is_condition);
  fact->origin = origin_of(gatherer->arena, outline);
  if (fact->is_text && !strchr(fact->written, '"')) {
    fact->written = outline->versions.at[0]->text; /* YAML or a table has taken its quotes */
    fact->origin = fact->written;
  } else if ((kind != KEY_FORMULA && kind != KEY_MODIFIER) || is_condition || strcmp(path, "among") == 0) {
    fact->worked = unknown;
  } else {
    fact->worked = work_out(gatherer, fact->written);
  }
}

static void add_key(struct gatherer *gatherer, const char *path, const struct outline *outline, const struct key *key);

static const char *joined(struct arena *arena, const char *path, const char *key) {
  return path[0] ? arena_format(arena, "%s.%s", path, key) : key;
}

static void add_member(struct gatherer *gatherer, const char *path, const struct member *member) {
  const char *signature = member_signature(gatherer->specimens->loaded->game, member) + strlen(member->name);
  struct game_fact *fact = fact_at(gatherer, path);
  fact_at(gatherer, joined(gatherer->arena, path, "type"))->written = signature + strspn(signature, ": ");
  fact->is_text = member->kind != LOL_ACTION && member->kind != LOL_RULE && member->type->kind == LOL_TEXT;
  if (gatherer->can_be_made && member->kind != LOL_ACTION && member->parameters.count == 0) {
    fact->read = specimens_measure(gatherer->specimens, gatherer->class, member->name, NULL);
  }
}

/* The main part of a long form has the path of the whole. */
static void add_value(struct gatherer *gatherer, const char *path, const struct outline *outline, enum key_value kind) {
  const struct key_table *keys = long_form_keys(kind);
  if (outline->member) {
    add_member(gatherer, path, outline->member);
  }
  if (outline->versions.count > 0 && kind != KEY_TEXT) {
    add_leaf(gatherer, path, outline, kind);
  }
  for (size_t index = 0; keys && index < outline->children.count; index++) {
    const struct outline *part = outline->children.at[index];
    bool is_main = main_key(kind) && strcmp(part->key, main_key(kind)) == 0;
    add_key(gatherer, is_main ? path : joined(gatherer->arena, path, part->key), part, key_find(keys, part->key));
  }
}

static void add_key(struct gatherer *gatherer, const char *path, const struct outline *outline, const struct key *key) {
  if (key && !key->is_map) {
    add_value(gatherer, path, outline, key->value);
  } else if (key) {
    bool is_member = key->value == KEY_FIELD || key->value == KEY_STAT || key->value == KEY_ACTION;
    EACH (const struct outline, named, outline->children) {
      add_value(gatherer, is_member ? named->key : joined(gatherer->arena, path, named->key), named, key->value);
    }
  }
}

static const char *tags_of(struct arena *arena, const struct game *game, const struct class *class) {
  struct buffer names = {0};
  for (const char *last = "";;) {
    const char *next = NULL;
    EACH (const struct tag, tag, game->tags) {
      bool is_sooner = strcmp(tag->name, last) > 0 && (!next || strcmp(tag->name, next) < 0);
      next = is_sooner && class_has_tag(class, tag) ? tag->name : next;
    }
    if (!next) {
      return names.length ? buffer_finish(&names, arena) : NULL;
    }
    buffer_format(&names, "%s%s", names.length ? ", " : "", next);
    last = next;
  }
}

static void add_keys(struct gatherer *gatherer, const struct outline *root) {
  EACH (const struct outline, outline, root->children) {
    const struct key *key = key_find(&class_keys, outline->key);
    if (key && !(gatherer->class && (strcmp(key->name, "tags") == 0 || strcmp(key->name, "with") == 0))) {
      add_key(gatherer, outline->key, outline, key);
    }
  }
}

/* What a new item gives in all, with the shares of its mixins. */
static void add_shares(struct gatherer *gatherer, const struct game *game) {
  EACH (const struct modifier, modifier, game->modifiers) {
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      if (method_body(&modifier->layers[layer], gatherer->class)) {
        const char *path = joined(gatherer->arena, layer_names[layer], modifier->name);
        const char *formula = joined(gatherer->arena, "self", path);
        fact_at(gatherer, path)->read = specimens_measure(gatherer->specimens, gatherer->class, formula, NULL);
      }
    }
  }
}

/* A text, and a formula about a cell of a table, cannot be worked out apart from where they are written. */
static void adopt_read_values(const struct gatherer *gatherer) {
  EACH (struct game_fact, fact, gatherer->facts.all) {
    if (fact->written && fact->read.state == MEASURED && (fact->is_text || fact->worked.state != MEASURED)) {
      fact->worked = fact->read;
      fact->is_data = true;
    }
  }
}

static void add_class(struct gatherer *gatherer, const struct class *class) {
  const struct loaded_game *loaded = gatherer->specimens->loaded;
  gatherer->class = class;
  gatherer->can_be_made = !class->is_abstract && !specimens_obstacle(gatherer->specimens, class);
  fact_at(gatherer, "extends")->written = class->parent ? class->parent->name : NULL;
  fact_at(gatherer, "abstract")->written = class->is_abstract ? "true" : "false";
  fact_at(gatherer, "tags")->written = tags_of(gatherer->arena, loaded->game, class);
  add_keys(gatherer, outline_of_class(loaded, class));
  if (gatherer->can_be_made && class->is_item) {
    add_shares(gatherer, loaded->game);
  }
  adopt_read_values(gatherer);
  gatherer->facts.lacks_object = !gatherer->can_be_made;
}

static const char *values_of(struct arena *arena, const lol_enum *enumeration) {
  struct buffer names = {0};
  for (uint32_t index = 0; index < enumeration->count; index++) {
    buffer_format(&names, "%s%s", index ? ", " : "", enumeration->values[index]);
  }
  return buffer_finish(&names, arena);
}

static void add_entries(const struct gatherer *outer, struct game_fact *whole, const lol_type *type, lol_cell value) {
  struct gatherer gatherer = {.arena = outer->arena, .specimens = outer->specimens};
  bool is_map = type->kind == LOL_MAP;
  if (!is_map && (type->kind != LOL_LIST || lol_length(value.block) <= LONGEST_WHOLE_LIST)) {
    return;
  }
  lol_map_cursor cursor = {0};
  for (uint32_t index = 0; index < (is_map ? lol_map_length(value.block) : lol_length(value.block)); index++) {
    lol_key_and_value member = is_map ? lol_map_entry_at(value.block, &cursor, index)
                                      : (lol_key_and_value){{.number = index * LOL_ONE}, lol_cells(value.block)[index]};
    const char *key = specimens_describe(gatherer.specimens, is_map ? type->key : &lol_number_type, member.key).text;
    struct game_fact *entry = fact_at(&gatherer, arena_format(gatherer.arena, "%s[%s]", whole->path, key));
    entry->read = specimens_describe(gatherer.specimens, type->element, member.value);
    add_entries(&gatherer, entry, type->element, member.value);
  }
  whole->entries = gatherer.facts;
}

/* A constant that is a table has a part for each cell, under its keys. */
static void add_cells(const struct outline *outline, struct buffer *texts) {
  EACH (const struct outline, child, outline->children) {
    buffer_format(texts, "%s=%s\n", child->key, child->versions.count ? child->versions.at[0]->text : "");
    add_cells(child, texts);
  }
}

static void add_constant(struct gatherer *gatherer, const struct symbol *symbol) {
  const struct outline *outline = outline_of_symbol(gatherer->specimens->loaded, symbol)->children.at[0];
  struct game_fact *fact = fact_at(gatherer, "");
  struct buffer origin = {0};
  buffer_add(&origin, origin_of(gatherer->arena, outline));
  add_cells(outline, &origin);
  fact->origin = buffer_finish(&origin, gatherer->arena);
  fact->read = specimens_measure(gatherer->specimens, NULL, symbol->name, NULL);
  if (fact->read.state != MEASURED) {
    return;
  }
  lol_number number = 0;
  if (outline->versions.count > 0 && read_plain_number(gatherer->arena, outline->versions.at[0]->text, &number)) {
    fact->read.text = write_out(gatherer->arena, outline->versions.at[0]->text, NULL); /* 10% stays so */
  }
  add_entries(gatherer, fact, symbol->constant->type, symbol->constant->value);
}

struct game_facts facts_of(struct specimens *specimens, const struct symbol *symbol) {
  struct gatherer gatherer = {.arena = specimens->invocation->arena, .specimens = specimens};
  if (symbol->kind == SYMBOL_CLASS) {
    add_class(&gatherer, symbol->class);
  } else if (symbol->kind == SYMBOL_ENUM) {
    fact_at(&gatherer, "")->written = values_of(gatherer.arena, symbol->enum_type->enumeration);
  } else if (symbol->kind == SYMBOL_TAG) {
    add_keys(&gatherer, outline_of_symbol(specimens->loaded, symbol)->children.at[0]);
  } else if (symbol->kind == SYMBOL_CONSTANT) {
    add_constant(&gatherer, symbol);
  } else {
    add_value(&gatherer, "", outline_of_symbol(specimens->loaded, symbol)->children.at[0], KEY_ACTION);
  }
  return gatherer.facts;
}
