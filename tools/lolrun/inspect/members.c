/* The members of a class and the rules of a game, as `list` and `show` name them. */
#include "tools/lolrun/inspect/members.h"

#include "tools/lolrun/json.h"

static bool is_callable(const struct member *member) {
  return member->kind == LOL_ACTION || member->kind == LOL_RULE || member->parameters.count > 0;
}

static const char *name_of(const struct game *game, const lol_type *type) {
  return type ? type_name(game->arena, game, type) : NULL;
}

const char *member_signature(const struct game *game, const struct member *member) {
  if (!is_callable(member)) {
    return arena_format(game->arena, "%s: %s", member->name, name_of(game, member->type));
  }
  struct buffer text = {0};
  buffer_format(&text, "%s(", member->name);
  EACH (struct parameter, parameter, member->parameters) {
    buffer_format(&text, "%s%s: %s%s", parameter_index ? ", " : "", parameter->name, name_of(game, parameter->type),
                  parameter->optional ? " = ..." : "");
  }
  buffer_add(&text, ")");
  if (member->type) {
    buffer_format(&text, " gives %s", name_of(game, member->type));
  }
  return buffer_finish(&text, game->arena);
}

void json_member(struct buffer *out, const struct game *game, const struct member *member) {
  static const char *const kinds[] = {
      [LOL_FIELD] = "field", [LOL_STAT] = "stat", [LOL_ACTION] = "action", [LOL_RULE] = "rule"};
  json_open_object(out);
  json_string(json_key(out, "name"), member->name);
  json_string(json_key(out, "kind"), kinds[member->kind]);
  json_string(json_key(out, "type"), name_of(game, member->type));
  if (member->class) {
    json_string(json_key(out, "class"), member->class->name);
  }
  if (is_callable(member)) {
    json_open_array(json_key(out, "takes"));
    EACH (struct parameter, parameter, member->parameters) {
      json_open_object(out);
      json_string(json_key(out, "name"), parameter->name);
      json_string(json_key(out, "type"), name_of(game, parameter->type));
      json_bool(json_key(out, "optional"), parameter->optional);
      json_close_object(out);
    }
    json_close_array(out);
  }
  json_close_object(out);
}
