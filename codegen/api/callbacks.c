/* The parts of <game>.h through which a game reaches its host: a struct for each event, and a type of function for
   each rule with `host: true`. */
#include "codegen/api/plan.h"

#include "codegen/check/types.h"

static const char *kind_constant(const lol_type *type) {
  static const char *const kinds[] = {
      [LOL_NUMBER] = "LOL_NUMBER", [LOL_BOOL] = "LOL_BOOL", [LOL_TEXT] = "LOL_TEXT", [LOL_ENUM] = "LOL_ENUM",
      [LOL_OBJECT] = "LOL_OBJECT", [LOL_LIST] = "LOL_LIST", [LOL_MAP] = "LOL_MAP",   [LOL_CLASS] = "LOL_CLASS"};
  return kinds[type->kind];
}

/* The opposite of c_tagged. */
static const char *untagged(const struct api_plan *plan, const lol_type *type, const char *value) {
  static const char *const members[] = {
      [LOL_NUMBER] = "number", [LOL_BOOL] = "boolean", [LOL_TEXT] = "text", [LOL_ENUM] = "enum_value.position",
      [LOL_OBJECT] = "object", [LOL_LIST] = "list",    [LOL_MAP] = "map",   [LOL_CLASS] = "class_name"};
  const char *member = arena_format(plan->arena, "%s.as.%s", value, members[type->kind]);
  if (type->kind == LOL_ENUM) {
    return arena_format(plan->arena, "(%s)%s", c_declaration(plan, type, ""), member);
  }
  if (game_class_of(plan->game, type)) {
    return arena_format(plan->arena, "(%s){%s}", c_declaration(plan, type, ""), member);
  }
  return member;
}

/* ---- Names ---- */

void plan_callbacks(struct api_plan *plan) {
  struct names *names = &plan->names;
  struct event_types events = gather_events(plan->arena, plan->game);
  EACH (struct event_type, event, events.all) {
    struct api_event *planned = NEW(plan->arena, struct api_event);
    *planned = (struct api_event){event, claim_name(names, CLAIM_TYPE, RANK_DERIVED, event->name, "event"),
                                  claim_name(names, CLAIM_FUNCTION, RANK_DERIVED, event->name, "event_read"),
                                  NEW_ARRAY(plan->arena, const char *, event->keys.count)};
    PUSH(plan->arena, plan->events, planned);
  }
  EACH (struct member, rule, plan->game->members) {
    if (rule->is_host) {
      plan->members[rule->id].function = claim_name(names, CLAIM_TYPE, RANK_DERIVED, rule->name, "function");
      plan->members[rule->id].bind = claim_name(names, CLAIM_FUNCTION, RANK_DERIVED, rule->name, "bind");
    }
  }
  plan->get_game = claim_name(names, CLAIM_FUNCTION, RANK_DERIVED, "", "get_game");
  settle_names(names);
  EACH (struct api_event, planned, plan->events) {
    struct map siblings = {0};
    EACH (struct event_key, key, planned->event->keys) {
      planned->key_names[key_index] = local_name(names, &siblings, key->name);
    }
  }
}

/* ---- Events ---- */

static const char *reader_head(const struct api_plan *plan, const struct api_event *planned) {
  return arena_format(plan->arena, "bool %s(lol_world *world, const lol_event *event, %s *result)", planned->read->text,
                      planned->type->text);
}

static void declare_event(struct writer *writer, const struct api_plan *plan, const struct api_event *planned) {
  write_blank_line(writer);
  write_open(writer, "typedef struct %s", planned->type->text);
  EACH (struct event_key, key, planned->event->keys) {
    const char *name = planned->key_names[key_index];
    bool is_noted = key->type && type_has_members(key->type);
    if (is_noted || key->uses < planned->event->uses) {
      write_comment(writer,
                    arena_format(plan->arena, "%s%s%s", is_noted ? type_name(plan->arena, plan->game, key->type) : "",
                                 is_noted && key->uses < planned->event->uses ? "; " : "",
                                 key->uses < planned->event->uses ? "not every emit gives it" : ""));
    }
    write_line(writer, "%s;",
               key->type ? c_declaration(plan, key->type, name) : arena_format(plan->arena, "lol_value %s", name));
  }
  if (planned->event->keys.count == 0) {
    write_line(writer, "char unused;");
  }
  writer->depth--;
  write_line(writer, "} %s;", planned->type->text);
  write_line(writer, "%s;", reader_head(plan, planned));
}

void declare_events(struct writer *writer, const struct api_plan *plan) {
  if (plan->events.count > 0) {
    write_blank_line(writer);
    write_comment(writer,
                  "---- Events ----\n"
                  "Each _read gives false for an event of another name. What an event lacks is zero, none or empty.");
  }
  EACH (struct api_event, planned, plan->events) {
    declare_event(writer, plan, planned);
  }
}

static void define_reader(struct writer *writer, const struct api_plan *plan, const struct api_event *planned) {
  write_blank_line(writer);
  write_open(writer, "%s", reader_head(plan, planned));
  write_line(writer, "if (!lol_typed_event(world, event, %s)) { return false; }",
             c_string(plan->arena, planned->event->name));
  write_line(writer, "if (!result) { return true; }");
  EACH (struct event_key, key, planned->event->keys) {
    const char *name = c_string(plan->arena, key->name);
    const char *value = arena_format(plan->arena, "lol_event_get(world, event, %s)", name);
    if (key->type) {
      value =
          untagged(plan, key->type,
                   arena_format(plan->arena, "lol_typed_key(world, event, %s, %s)", name, kind_constant(key->type)));
    }
    write_line(writer, "result->%s = %s;", planned->key_names[key_index], value);
  }
  write_line(writer, "return true;");
  write_close(writer, "");
}

/* ---- Rules that ask the host ---- */

static const char *binder_head(const struct api_plan *plan, const struct api_member *planned) {
  return arena_format(plan->arena, "lol_status %s(lol_world *world, %s *function, void *context)", planned->bind->text,
                      planned->function->text);
}

void declare_binder(struct writer *writer, const struct api_plan *plan, const struct api_member *planned) {
  struct buffer parameters = {0};
  EACH (struct api_argument, argument, planned->signature.arguments) {
    buffer_format(&parameters, ", %s", c_declaration(plan, argument->type, argument->c_name));
  }
  if (planned->member->type) {
    buffer_format(&parameters, ", %s", c_declaration(plan, planned->member->type, "*result"));
  }
  write_comment(writer, "Your function answers for this rule, as with lol_world_bind.");
  /* No argument's name starts with lol_. */
  write_line(writer, "typedef lol_status %s(void *lol_context, lol_world *world%s);", planned->function->text,
             buffer_text(&parameters));
  write_line(writer, "%s;", binder_head(plan, planned));
  buffer_free(&parameters);
}

static void define_binder(struct writer *writer, const struct api_plan *plan, const struct api_member *planned) {
  const struct member *rule = planned->member;
  struct buffer call = {0};
  buffer_format(&call, "((%s *)binding->function)(binding->context, world", planned->function->text);
  EACH (struct api_argument, argument, planned->signature.arguments) {
    const char *value = arena_format(plan->arena, "arguments[%zu]", argument_index);
    buffer_format(&call, ", %s", untagged(plan, argument->type, value));
  }
  write_blank_line(writer);
  write_open(writer,
             "static lol_status lol_api_ask_%u(const lol_binding *binding, lol_world *world, "
             "const lol_value *arguments, lol_value *result)",
             (unsigned)rule->id);
  if (rule->type) {
    write_line(writer, "%s = {0};", c_declaration(plan, rule->type, "outcome"));
    write_line(writer, "lol_status status = %s, &outcome);", buffer_text(&call));
    write_line(writer, "*result = %s;", c_tagged(plan, rule->type, "outcome"));
    write_line(writer, "return status;");
  } else {
    write_line(writer, "return %s);", buffer_text(&call));
  }
  write_close(writer, "");
  buffer_free(&call);
  write_blank_line(writer);
  write_open(writer, "%s", binder_head(plan, planned));
  write_line(writer, "lol_binding binding = {function ? lol_api_ask_%u : NULL, (void (*)(void))function, context};",
             (unsigned)rule->id);
  write_line(writer, "return lol_typed_bind(world, &%s_game, %u, binding);", plan->names.prefix, (unsigned)rule->id);
  write_close(writer, "");
}

void define_callbacks(struct writer *writer, const struct api_plan *plan) {
  EACH (struct api_event, planned, plan->events) {
    define_reader(writer, plan, planned);
  }
  EACH (struct member, rule, plan->game->members) {
    if (rule->is_host) {
      define_binder(writer, plan, &plan->members[rule->id]);
    }
  }
}
