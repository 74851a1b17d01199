/* Turns the documents of a spec into a checked game, in passes that each need all of the one before. */
#include "codegen/check/references.h"
#include "codegen/declare/mixins.h"
#include "codegen/declare/patches.h"

/* The first file to name the game is the main one, or else the outermost that has a name. */
static void name_game(struct declarer *declarer, const struct spec_files *files) {
  struct game *game = declarer->game;
  EACH (struct yaml, document, files->documents) {
    const char *doc = read_text(declarer, document, "doc");
    const struct yaml *name = document_find(document, "game");
    if (game->name) {
      continue;
    }
    game->doc = game->doc || (document_index > 0 && !name) ? game->doc : doc;
    if (name) {
      game->name = check_new_name(declarer, name) ? name->scalar.text : "";
    }
  }
  if (!game->name) {
    game->name = "";
    report_error(declarer->diagnostics, (struct place){files->sources.at[0], files->documents.at[0]->place.offset, 0},
                 "this spec does not name its game");
    report_hint(declarer->diagnostics, "add a line such as 'game: my_game' to its main file");
  }
}

static void declare_rules(struct declarer *declarer) {
  EACH (struct yaml_entry, entry, declarer->rules) {
    struct symbol *symbol = map_get(&declarer->game->symbols_by_name, key_of(entry));
    symbol->rule = member_new(declarer, LOL_RULE, NULL, entry->key);
    if (!declare_action(declarer, symbol->rule, NULL, entry->value) && !symbol->rule->incomplete) {
      report_error(declarer->diagnostics, entry->key->place, "the rule '%s' has no 'do'", key_of(entry));
      if (symbol->rule->is_host) {
        report_hint(declarer->diagnostics, "a host's rule needs one too: it is the stand-in for examples and lolrun");
      }
    }
  }
}

static void add_passage(struct declarer *declarer, struct example *example, const struct yaml *value) {
  if (value->kind == YAML_SCALAR) {
    PUSH(declarer->arena, example->passages, value->scalar);
  }
}

static void declare_examples(struct declarer *declarer, const struct yaml *parent, struct class *class) {
  const struct yaml *map = read_map(declarer, document_find(parent, "examples"), "examples", NULL);
  EACH (struct yaml_entry, entry, map->entries) {
    struct example *example = NEW(declarer->arena, struct example);
    *example = (struct example){
        .class = class, .place = entry->key->place, .body = add_lone_body(declarer, METHOD_EXAMPLE, NULL, entry, NULL)};
    add_passage(declarer, example, entry->value);
    EACH (struct yaml, item, entry->value->items) {
      add_passage(declarer, example, item);
    }
    PUSH(declarer->arena, declarer->game->examples, example);
  }
}

static void record_class(struct declarer *declarer, const struct draft *draft) {
  EACH (struct yaml_entry, entry, draft->map->entries) {
    if (strcmp(key_of(entry), "examples") != 0) {
      record_parts(declarer, draft->class, key_find(&class_keys, key_of(entry)), entry->value);
    }
  }
  EACH (struct taking, taking, draft->takings) {
    EACH (struct yaml_entry, entry, taking->map->entries) {
      if (key_find(&class_keys, key_of(entry))->in_mixin == MIXIN_STANDS_BESIDE) {
        record_parts_under(declarer, draft->class, arena_format(declarer->arena, "with.%s", taking->mixin->name),
                           entry);
      }
    }
  }
}

static void index_number_stats(struct game *game) {
  EACH (struct member, member, game->members) {
    if (member->kind == LOL_STAT && !member->class->is_item && member->type && member->type->kind == LOL_NUMBER) {
      map_put(game->arena, &game->number_stats, member->name, member);
    }
  }
}

/* All that a formula can name, though not yet with the types that are inferred. */
static void declare_names(struct declarer *declarer, const struct spec_files *files) {
  EACH (struct yaml, document, files->documents) {
    declare_symbols(declarer, document);
  }
  order_classes(declarer);
  take_mixins(declarer);
  declare_table_constants(declarer);
  EACH (struct draft, draft, declarer->drafts) {
    declare_tags(declarer, draft);
    declare_holds(declarer, draft);
  }
  find_carriers(declarer);
  EACH (struct draft, draft, declarer->drafts) {
    declare_members(declarer, draft);
    declare_settings(declarer, draft);
  }
  for (enum method_kind kind = 0; kind < HOOK_COUNT; kind++) {
    join_pieces(declarer, &declarer->game->hooks[kind]);
  }
  declare_rules(declarer);
  game_index_members(declarer->game);
}

struct game *spec_declare(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files) {
  struct game *game = NEW(arena, struct game);
  struct declarer declarer = {.arena = arena, .diagnostics = diagnostics, .game = game};
  declarer.first_of_mods = files->mod_starts.count ? files->mod_starts.at[0] : files->sources.count;
  game->arena = arena;
  start_references(game, files->references);
  EACH (struct source, source, files->sources) {
    PUSH(arena, game->sources, source);
  }
  name_game(&declarer, files);
  struct patches patches = apply_patches(&declarer, files);
  files = &patches.files;
  name_hooks(game);
  declare_names(&declarer, files);
  declare_renames(&declarer, files);
  infer_types(&declarer);
  check_type_claims(&declarer, &patches);
  index_number_stats(game);
  EACH (struct draft, draft, declarer.drafts) {
    check_member_types(&declarer, draft);
    check_mixin_members(&declarer, draft);
    check_argument_names(&declarer, draft);
    check_settings(&declarer, draft);
    if (draft->class->is_item) {
      declare_item(&declarer, draft);
    }
    declare_standing(&declarer, draft);
    declare_examples(&declarer, draft->map, draft->class);
    record_class(&declarer, draft);
  }
  EACH (struct modifier, modifier, game->modifiers) {
    for (lol_layer layer = 0; layer < LOL_LAYER_COUNT; layer++) {
      join_pieces(&declarer, &modifier->layers[layer]);
    }
  }
  EACH (struct mixin, mixin, declarer.mixins) {
    declare_examples(&declarer, mixin->map, NULL);
  }
  EACH (struct yaml, document, files->documents) {
    declare_examples(&declarer, document, NULL);
  }
  check_bodies(&declarer);
  mark_parts_with_super(game);
  report_mixin_clashes(&declarer);
  warn_of_misspelt_overrides(&declarer);
  return game;
}
