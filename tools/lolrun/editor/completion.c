/* Finds what could be typed at the cursor. The game is checked once more, with a mark in place of the word there and
   the text around it mended, and the checker tells what is in sight at the mark. */
#include "codegen/base/unicode.h"
#include "codegen/check/builtins.h"
#include "codegen/check/check.h"
#include "codegen/check/types.h"
#include "codegen/load/document.h"
#include "codegen/syntax/lexer.h"
#include "tools/lolrun/editor/features.h"
#include "tools/lolrun/editor/mending.h"
#include "tools/lolrun/editor/spots.h"
#include "tools/lolrun/games.h"

#include <string.h>

struct completer {
  struct arena arena;
  const struct workspace *workspace;
  const struct document *document;
  size_t start, end; /* of the word */
  struct game *game;
  struct probe probe;

  const char *suffix;       /* that follows each name that is offered now */
  const struct yaml *taken; /* a map whose keys are not offered again, or NULL */
  struct map offered;
  VECTOR(struct completion_item) items;
};

static void offer(struct completer *completer, struct reference reference) {
  struct arena *arena = &completer->arena;
  const char *insertion = arena_format(arena, "%s%s", reference.name, completer->suffix);
  if (!strstr(insertion, CURSOR_MARK) && !map_get(&completer->offered, insertion) &&
      !document_find(completer->taken, reference.name)) {
    map_put(arena, &completer->offered, insertion, completer);
    struct completion_item item = {describe(arena, completer->game, &reference), insertion};
    PUSH(arena, completer->items, item);
  }
}

static void offer_word(struct completer *completer, const char *word) {
  offer(completer, (struct reference){.kind = REFERS_TO_WORD, .name = word});
}

static void offer_member(struct completer *completer, const struct member *member) {
  offer(completer, (struct reference){REFERS_TO_MEMBER, member->name, .member = member});
}

enum { ANY_KIND = ~0 }; /* where a set of kinds is a bit for each */

static void offer_members(struct completer *completer, const struct class *class, int kinds) {
  for (; class; class = class->parent) {
    EACH (struct member, member, class->members) {
      if (kinds & 1 << member->kind) {
        offer_member(completer, member);
      }
    }
  }
}

static void offer_symbols(struct completer *completer, int kinds) {
  EACH (struct symbol, symbol, completer->game->symbols) {
    if (kinds & 1 << symbol->kind) {
      offer(completer, (struct reference){REFERS_TO_SYMBOL, symbol->name, .symbol = symbol});
    }
  }
}

static void offer_classes(struct completer *completer, bool items, const struct class *except) {
  EACH (struct symbol, symbol, completer->game->symbols) {
    if (symbol->class && symbol->class->is_item == items && symbol->class != except) {
      offer(completer, (struct reference){REFERS_TO_SYMBOL, symbol->name, .symbol = symbol});
    }
  }
}

static void offer_tags(struct completer *completer, bool mixins) {
  EACH (struct symbol, symbol, completer->game->symbols) {
    if (symbol->tag && symbol->tag->is_mixin == mixins) {
      offer(completer, (struct reference){REFERS_TO_SYMBOL, symbol->name, .symbol = symbol});
    }
  }
}

static void offer_builtins(struct completer *completer, enum builtin_receiver receiver) {
  for (size_t index = 0; index < builtin_count; index++) {
    if (builtins[index].receiver == receiver) {
      offer(completer, (struct reference){REFERS_TO_BUILTIN, builtins[index].name, .builtin = &builtins[index]});
    }
  }
}

/* The number stats, or the actions, of the units that a class may change: an item's carriers, or else any. */
static void offer_of_units(struct completer *completer, const struct class *class, lol_member_kind kind) {
  const struct class *owner = class && class->is_item ? game_class_of(completer->game, class->owner_type) : NULL;
  EACH (struct member, member, completer->game->members) {
    if (member->kind == kind && !member->class->is_item &&
        (kind != LOL_STAT || !member->type || member->type->kind == LOL_NUMBER) &&
        (!owner || class_is(owner, member->class) || class_is(member->class, owner))) {
      offer_member(completer, member);
    }
  }
}

static void offer_types(struct completer *completer) {
  static const char *const words[] = {"number", "whole", "bool", "text", "class of", "map of"};
  for (size_t index = 0; index < COUNT_OF(words); index++) {
    offer_word(completer, words[index]);
  }
  offer_symbols(completer, 1 << SYMBOL_CLASS | 1 << SYMBOL_ENUM);
}

/* ---- In code ---- */

static void offer_own_members(struct completer *completer, const struct class *class) {
  static const char *const built_in[] = {"owner", "items", "equipped", "remaining"};
  offer_members(completer, class, ANY_KIND);
  for (size_t index = 0; index < COUNT_OF(built_in); index++) {
    if (is_built_in_member(class, built_in[index])) {
      offer_word(completer, built_in[index]);
    }
  }
  if (class->holds) {
    offer_builtins(completer, BUILTIN_ON_HOLDER);
  }
}

static void offer_after_object(struct completer *completer, const struct class *class, bool is_class_value) {
  if (is_class_value) {
    offer_members(completer, class, 1 << LOL_FIELD | 1 << LOL_STAT);
  } else {
    offer_own_members(completer, class);
  }
  if (class->is_item) {
    offer_of_units(completer, class, LOL_STAT);
  }
  offer_word(completer, is_class_value ? "make" : "class");
  for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
    offer_word(completer, layer_names[layer]);
  }
}

static void offer_after_dot(struct completer *completer) {
  const struct probe *probe = &completer->probe;
  const struct symbol *symbol = probe->receiver_symbol;
  const lol_type *type = probe->receiver;
  const struct class *class = type ? type_members_class(completer->game, type) : NULL;
  for (uint32_t index = 0; symbol && symbol->enum_type && index < symbol->enum_type->enumeration->count; index++) {
    offer(completer, (struct reference){REFERS_TO_ENUM_VALUE, symbol->enum_type->enumeration->values[index],
                                        .type = symbol->enum_type});
  }
  if (symbol && (symbol->class || symbol->tag)) {
    offer_word(completer, "classes");
  }
  if (class && probe->is_after_layer && class->is_item) {
    offer_of_units(completer, class, LOL_STAT);
  } else if (class && probe->is_after_layer) {
    offer_members(completer, class, 1 << LOL_STAT);
  } else if (class) {
    offer_after_object(completer, class, type->kind == LOL_CLASS);
  } else if (type && (type->kind == LOL_LIST || type->kind == LOL_MAP)) {
    offer_builtins(completer, type->kind == LOL_LIST ? BUILTIN_ON_LIST : BUILTIN_ON_MAP);
  }
}

static void offer_arguments(struct completer *completer) {
  const struct probe *probe = &completer->probe;
  const char *after = buffer_text(&completer->document->text) + completer->end;
  completer->suffix = after[strspn(after, " ")] == '=' ? "" : " = ";
  offer_members(completer, probe->constructed, 1 << LOL_FIELD);
  if (probe->constructed && probe->constructed->holds) {
    offer_word(completer, "items");
  }
  for (size_t index = 0; probe->called && index < probe->called->parameters.count; index++) {
    const struct parameter *parameter = probe->called->parameters.at[index];
    offer(completer,
          (struct reference){REFERS_TO_PARAMETER, parameter->name, .type = parameter->type, .member = probe->called});
  }
  completer->suffix = "";
}

static void offer_in_sight(struct completer *completer, bool starts_statement) {
  const struct probe *probe = &completer->probe;
  EACH (const struct local, local, probe->locals) {
    offer(completer, (struct reference){REFERS_TO_LOCAL, local->name, .type = local->type, .local = local});
  }
  if (probe->class) {
    offer_own_members(completer, probe->class);
  }
  offer_symbols(completer, ANY_KIND);
  offer_builtins(completer, BUILTIN_ALONE);
  offer_word(completer, "now");
  for (enum token_kind kind = 0; kind < TOKEN_KIND_COUNT; kind++) {
    bool needs_class = kind == TOKEN_SELF || kind == TOKEN_SUPER;
    if (token_is_word(kind) && (starts_statement || !token_only_starts_statement(kind)) &&
        (probe->class || !needs_class)) {
      offer_word(completer, token_spelling(kind));
    }
  }
}

static void offer_games(struct completer *completer) {
  EACH (struct project, project, completer->workspace->projects) {
    if (project->spec.game && !project->home.is_lost) {
      offer_word(completer, project->spec.game->name);
    }
  }
  for (const struct built_in_game *game = built_in_games; game->fast; game++) {
    offer_word(completer, game->fast->name);
  }
}

static bool follows_dot(const struct completer *completer) {
  const char *text = buffer_text(&completer->document->text);
  size_t start = completer->start;
  return start > 0 && text[start - 1] == '.' && (start < 2 || text[start - 2] != '.');
}

static void offer_in_code(struct completer *completer, struct open_code code) {
  if (code.expects == EXPECTS_NO_NAME) {
    return;
  }
  if (code.expects == EXPECTS_CLASS) {
    offer_symbols(completer, 1 << SYMBOL_CLASS | 1 << SYMBOL_TAG);
  } else if (code.expects == EXPECTS_TYPE) {
    offer_types(completer);
  } else if (code.expects == EXPECTS_GAME) {
    offer_games(completer);
  } else if (follows_dot(completer)) {
    offer_after_dot(completer);
  } else {
    offer_arguments(completer);
    if (!completer->probe.constructed) {
      offer_in_sight(completer, code.expects == EXPECTS_STATEMENT);
    }
  }
}

/* ---- In YAML ---- */

static void offer_keys(struct completer *completer, struct spot spot) {
  const struct key_table *table = spot_keys(spot);
  const struct class *class = spot_class(completer->game, spot);
  for (size_t index = 0; table && index < table->count; index++) {
    const struct key *key = &table->keys[index];
    bool is_barred = (key->items_only && !spot.is_item) || (key->units_only && class && class->is_item) ||
                     (key->in_mixin == MIXIN_CANNOT_HAVE && spot.value == KEY_MIXIN);
    if (!is_barred) {
      offer(completer, (struct reference){REFERS_TO_KEY, key->name, .key = key});
    }
  }
  if (spot_is_member(spot) && class) {
    lol_member_kind kind = spot.value == KEY_FIELD ? LOL_FIELD : spot.value == KEY_STAT ? LOL_STAT : LOL_ACTION;
    offer_members(completer, spot.is_patch ? class : class->parent, 1 << kind);
  } else if (spot.has_names && (spot.value == KEY_MODIFIER || spot.value == KEY_TRIGGER)) {
    offer_of_units(completer, class, spot.value == KEY_MODIFIER ? LOL_STAT : LOL_ACTION);
  } else if (spot.has_names && spot.value == KEY_PATCH) {
    offer_symbols(completer, 1 << SYMBOL_CLASS | 1 << SYMBOL_RULE | 1 << SYMBOL_CONSTANT);
    offer_tags(completer, true);
  }
}

static void offer_slots(struct completer *completer) {
  EACH (struct setting, setting, completer->game->settings) {
    if (setting->kind == SETTING_CAPACITY) {
      offer_word(completer, setting->constant.name);
    }
  }
}

static void offer_plain_values(struct completer *completer, struct spot spot) {
  enum key_value value = spot_value(spot);
  const struct class *class = spot_class(completer->game, spot);
  if (value == KEY_CLASS_NAME || value == KEY_ITEM_NAME) {
    offer_classes(completer, value == KEY_ITEM_NAME || spot.is_item, value == KEY_CLASS_NAME ? class : NULL);
  } else if (value == KEY_NAMES && !spot.key->is_map) {
    offer_tags(completer, spot.key->in_mixin == MIXIN_KEEPS);
  } else if (value == KEY_TYPE) {
    offer_types(completer);
  } else if (value == KEY_FLAG || value == KEY_RENEWS) {
    offer_word(completer, "true");
    offer_word(completer, "false");
  } else if (value == KEY_CHOICE) {
    offer_word(completer, spot.key->choices[0]);
    offer_word(completer, spot.key->choices[1]);
  } else if (value == KEY_SLOTS) {
    offer_slots(completer);
  } else if (value == KEY_NAME) {
    offer_members(completer, class, 1 << LOL_FIELD);
  }
  if (value == KEY_AUDIENCE) {
    offer_classes(completer, false, NULL);
    offer_symbols(completer, 1 << SYMBOL_TAG);
  } else if (value == KEY_RENEWS) {
    offer_word(completer, "soonest");
  }
}

static void offer_in_yaml(struct completer *completer, const struct marked_text *marked) {
  struct spot spot = {0};
  EACH (const char, key, marked->path) {
    spot = spot_enter(completer->game, spot, key);
  }
  if (marked->map) {
    completer->taken = marked->map;
    completer->suffix =
        completer->document->text.bytes && completer->document->text.bytes[completer->end] == ':' ? "" : ": ";
    offer_keys(completer, spot);
  } else if (spot_is_code(spot)) {
    completer->probe.class = completer->probe.is_reached ? completer->probe.class : spot_class(completer->game, spot);
    offer_in_code(completer, marked->code);
  } else if (spot.key) {
    offer_plain_values(completer, spot);
  }
}

/* ---- The check ---- */

static void check_marked(struct completer *completer, const char *text) {
  struct arena *arena = &completer->arena;
  const struct document *document = completer->document;
  const struct overlay overlay = {completer->workspace, .replaced = document, .replacement = text};
  struct spec_files files = home_load(arena, &overlay, &document->project->home);
  struct diagnostics *unheard = NEW(arena, struct diagnostics);
  unheard->arena = arena;
  files.references = NEW(arena, struct references);
  files.references->probe = &completer->probe;
  struct place *place = &completer->probe.place;
  *place =
      (struct place){document->is_script ? source_from_text(arena, "", text) : NULL, (uint32_t)completer->start, 0};
  for (size_t index = 0; !place->source && index < files.sources.count; index++) {
    const struct source *source = files.sources.at[index];
    place->source = workspace_find(completer->workspace, source->path) == document ? source : NULL;
  }
  completer->game = files.sources.count > 0 ? spec_declare(arena, unheard, &files) : NULL;
  if (completer->game && document->is_script) {
    check_lone_script(unheard, completer->game, place->source);
  }
}

static void complete_job(void *context) {
  struct completer *completer = context;
  const char *text = buffer_text(&completer->document->text);
  struct marked_text marked = completer->document->is_script
                                  ? mark_script(&completer->arena, text, completer->start)
                                  : mark_yaml(&completer->arena, text, completer->start, completer->end);
  if (marked.text) {
    check_marked(completer, marked.text);
  }
  if (completer->game && completer->document->is_script) {
    offer_in_code(completer, marked.code);
  } else if (completer->game) {
    offer_in_yaml(completer, &marked);
  }
}

static const char *kept(struct arena *arena, const char *text) {
  return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

struct completions find_completions(struct arena *arena, const struct workspace *workspace,
                                    const struct document *document, size_t offset) {
  const char *text = buffer_text(&document->text);
  struct completer completer = {
      .workspace = workspace, .document = document, .start = offset, .end = offset, .suffix = ""};
  while (completer.start > 0 && is_name_byte(text[completer.start - 1])) {
    completer.start--;
  }
  while (is_name_byte(text[completer.end])) {
    completer.end++;
  }
  struct completions found = {.start = completer.start};
  struct memory_scope scope = {.limit = CHECK_MEMORY_LIMIT, .milliseconds = CHECK_MILLISECONDS};
  bool is_text = strlen(text) == document->text.length && document->text.length <= MAX_SOURCE_BYTES;
  bool is_number = completer.start < offset && is_decimal_digit(text[completer.start]);
  if (is_text && !is_number && memory_scope_run(&scope, complete_job, &completer) == MEMORY_ENOUGH) {
    for (size_t index = 0; index < completer.items.count; index++) {
      struct description said = completer.items.at[index].description;
      struct completion_item item = {
          {said.thing, kept(arena, said.name), kept(arena, said.signature), kept(arena, said.doc)},
          kept(arena, completer.items.at[index].insertion)};
      PUSH(arena, found.items, item);
    }
  }
  memory_scope_free(&scope);
  return found;
}
