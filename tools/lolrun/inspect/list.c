/* lolrun list: the built-in games, or what one game declares. */
#include "tools/lolrun/columns.h"
#include "tools/lolrun/inspect/members.h"
#include "tools/lolrun/json.h"

#include <string.h>

enum { DOC_COLUMN = 32, GAME_DOC_COLUMN = 16, MOST_INDENTS = 16 };

struct listing {
  const struct loaded_game *loaded;
  struct buffer out;
  const char *heading; /* waits for the first line of its section */
};

static void end_line_with_doc(struct buffer *out, size_t column, const char *doc) {
  if (doc && *doc) {
    pad_to(out, column);
    buffer_add_bytes(out, doc, strcspn(doc, "\n"));
  }
  buffer_add(out, "\n");
}

static void list_games(struct arena *arena, struct buffer *out) {
  for (const struct built_in_game *game = built_in_games; game->fast; game++) {
    buffer_add(out, game->fast->name);
    end_line_with_doc(out, GAME_DOC_COLUMN, built_in_doc(arena, game));
  }
}

static void list_games_as_json(struct arena *arena, struct buffer *out) {
  json_open_object(out);
  json_open_array(json_key(out, "games"));
  for (const struct built_in_game *game = built_in_games; game->fast; game++) {
    json_open_object(out);
    json_string(json_key(out, "name"), game->fast->name);
    json_string(json_key(out, "doc"), built_in_doc(arena, game));
    json_close_object(out);
  }
  json_close_array(out);
  json_close_object(out);
}

static struct buffer *start_line(struct listing *listing) {
  if (listing->heading) {
    buffer_format(&listing->out, "\n%s:\n", listing->heading);
    listing->heading = NULL;
  }
  buffer_add(&listing->out, "  ");
  return &listing->out;
}

static void list_classes(struct listing *listing, bool items) {
  listing->heading = items ? "items" : "units";
  EACH (struct class, class, listing->loaded->game->classes) {
    if (class->is_item != items) {
      continue;
    }
    int indents = 0;
    for (const struct class *above = class->parent; above && indents < MOST_INDENTS; above = above->parent) {
      indents++;
    }
    buffer_format(start_line(listing), "%*s%s%s", 2 * indents, "", class->name,
                  class->is_abstract ? " (abstract)" : "");
    end_line_with_doc(&listing->out, DOC_COLUMN, class->doc);
  }
}

static void list_mixins(struct listing *listing) {
  listing->heading = "mixins";
  EACH (struct tag, tag, listing->loaded->game->tags) {
    if (tag->is_mixin) {
      buffer_add(start_line(listing), tag->name);
      end_line_with_doc(&listing->out, DOC_COLUMN, tag->doc);
    }
  }
}

static void list_rules(struct listing *listing) {
  const struct game *game = listing->loaded->game;
  listing->heading = "rules";
  EACH (struct member, member, game->members) {
    if (member->kind == LOL_RULE) {
      buffer_add(start_line(listing), member_signature(game, member));
      end_line_with_doc(&listing->out, DOC_COLUMN, member->doc);
    }
  }
}

static void list_values(struct listing *listing, lol_world *world) {
  listing->heading = "enums";
  EACH (const lol_enum, enumeration, listing->loaded->game->enums) {
    buffer_format(start_line(listing), "%s:", enumeration->name);
    for (uint32_t index = 0; index < enumeration->count; index++) {
      buffer_format(&listing->out, "%s %s", index ? "," : "", enumeration->values[index]);
    }
    buffer_add(&listing->out, "\n");
  }
  listing->heading = "constants";
  EACH (const struct constant, constant, listing->loaded->game->constants) {
    buffer_format(start_line(listing), "%s = ", constant->name);
    value_format(world, constant->type, constant->value, &listing->out);
    buffer_add(&listing->out, "\n");
  }
}

static void list_game(struct listing *listing, lol_world *world) {
  buffer_add(&listing->out, listing->loaded->fast->name);
  end_line_with_doc(&listing->out, 0, listing->loaded->game->doc);
  list_classes(listing, false);
  list_classes(listing, true);
  list_mixins(listing);
  list_rules(listing);
  list_values(listing, world);
}

static void add_classes_as_json(struct buffer *out, const struct loaded_game *loaded) {
  json_open_array(out);
  EACH (struct class, class, loaded->game->classes) {
    json_open_object(out);
    json_string(json_key(out, "name"), class->name);
    json_string(json_key(out, "kind"), class->is_item ? "item" : "unit");
    json_string(json_key(out, "extends"), class->parent ? class->parent->name : NULL);
    json_bool(json_key(out, "abstract"), class->is_abstract);
    json_string(json_key(out, "doc"), class->doc);
    json_close_object(out);
  }
  json_close_array(out);
}

/* Only a game that has mixins has the key. */
static void add_mixins_as_json(struct buffer *out, const struct game *game) {
  bool is_open = false;
  EACH (struct tag, tag, game->tags) {
    if (!tag->is_mixin) {
      continue;
    }
    if (!is_open) {
      json_open_array(json_key(out, "mixins"));
      is_open = true;
    }
    json_open_object(out);
    json_string(json_key(out, "name"), tag->name);
    json_string(json_key(out, "doc"), tag->doc);
    json_close_object(out);
  }
  if (is_open) {
    json_close_array(out);
  }
}

static void list_game_as_json(struct buffer *out, const struct loaded_game *loaded, const lol_world *world) {
  json_open_object(out);
  json_string(json_key(out, "game"), loaded->fast->name);
  json_string(json_key(out, "doc"), loaded->game->doc);
  add_classes_as_json(json_key(out, "classes"), loaded);
  add_mixins_as_json(out, loaded->game);
  json_open_array(json_key(out, "rules"));
  EACH (struct member, member, loaded->game->members) {
    if (member->kind == LOL_RULE) {
      json_member(out, loaded->game, member);
    }
  }
  json_close_array(out);
  json_open_object(json_key(out, "enums"));
  EACH (const lol_enum, enumeration, loaded->game->enums) {
    json_open_array(json_key(out, enumeration->name));
    for (uint32_t index = 0; index < enumeration->count; index++) {
      json_string(out, enumeration->values[index]);
    }
    json_close_array(out);
  }
  json_close_object(out);
  json_open_object(json_key(out, "constants"));
  EACH (const struct constant, constant, loaded->game->constants) {
    json_value(json_key(out, constant->name), world, constant->type, constant->value);
  }
  json_close_object(out);
  json_close_object(out);
}

static enum exit_status list(struct invocation *invocation) {
  bool as_json = flag_given(invocation, &flag_json);
  struct loaded_game loaded;
  struct listing listing = {.loaded = &loaded};
  if (names_a_game(invocation)) {
    bool opened = open_game(invocation, game_operand(invocation), PURPOSE_INSPECT, &loaded);
    lol_world *world = opened ? open_world(invocation, loaded.fast, NULL) : NULL;
    if (!world) {
      return STATUS_INVALID;
    }
    if (as_json) {
      list_game_as_json(&listing.out, &loaded, world);
    } else {
      list_game(&listing, world);
    }
    lol_world_destroy(world);
  } else if (as_json) {
    list_games_as_json(invocation->arena, &listing.out);
  } else {
    list_games(invocation->arena, &listing.out);
  }
  printf("%s%s", buffer_text(&listing.out), as_json ? "\n" : "");
  buffer_free(&listing.out);
  return STATUS_OK;
}

const struct command list_command = {
    .name = "list",
    .operands = "[GAME]",
    .most_operands = 1,
    .summary = "List the built-in games, or one game's classes and rules.",
    .example = "lolrun list\nlolrun list --spec my_game.yaml",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_json, &flag_watch, NULL},
    .run = list};
