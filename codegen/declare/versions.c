/* The versions of a body that patches have replaced. Each is a body in no method: the oldest gives its type to all, and
   only a `super` in the next one can run it. */
#include "codegen/declare/patches.h"

static void add_replaced_version(struct declarer *declarer, struct body *newer, const struct yaml *yaml) {
  struct arena *arena = declarer->arena;
  struct body *body = NEW(arena, struct body);
  *body = *newer;
  memset(&body->parameters, 0, sizeof body->parameters);
  EACH (struct local, parameter, newer->parameters) {
    body_add_parameter(arena, body, parameter->name, parameter->type);
    body->parameters.at[parameter_index]->like_self = parameter->like_self;
  }
  if (body->method->kind == METHOD_CONSTANT) {
    struct constant *constant = NEW(arena, struct constant);
    struct method *method = NEW(arena, struct method);
    *constant = *newer->method->constant;
    constant->body = body;
    newer->method->constant->place = newer->place;
    *method = (struct method){.kind = METHOD_CONSTANT, .name = constant->name, .constant = constant};
    PUSH(arena, method->bodies, body);
    body->method = method;
  }
  newer->replaced = body;
  register_body(declarer, body, yaml);
}

void add_replaced_versions(struct declarer *declarer) {
  EACH (struct unparsed_body, unparsed, declarer->bodies) {
    if (unparsed->yaml->replaced && !unparsed->body->replaced) {
      add_replaced_version(declarer, unparsed->body, unparsed->yaml->replaced);
    }
  }
}

void drop_unused_versions(struct game *game) {
  EACH (struct body, body, game->bodies) {
    if (body->replaced && (!body->calls_super || body->is_dropped)) {
      body->replaced->is_dropped = true;
      body->replaced = NULL;
    }
  }
  size_t kept = 0;
  EACH (struct body, body, game->bodies) {
    if (!body->is_dropped) {
      game->bodies.at[kept++] = body;
    }
  }
  game->bodies.count = kept;
}

static bool is_declared_at(const struct member *member, const struct yaml *name) {
  return member->place.source->index == name->place.source->index && member->place.offset == name->place.offset;
}

static const struct parameter *find_parameter(const struct member *action, const char *name) {
  EACH (struct parameter, parameter, action->parameters) {
    if (strcmp(parameter->name, name) == 0) {
      return parameter;
    }
  }
  return NULL;
}

static void check_claim(struct declarer *declarer, const struct type_claim *claim, const struct member *member) {
  const struct parameter *parameter = claim->argument ? find_parameter(member, claim->argument) : NULL;
  if (member->incomplete || (claim->argument && !parameter) ||
      (!claim->type && !is_declared_at(member, claim->member))) {
    return;
  }
  const lol_type *found = parameter ? parameter->type : member->type;
  const lol_type *before = claim->type ? found : &lol_number_type;
  const lol_type *after = claim->type ? read_type(declarer, claim->type) : found;
  if (claim->is_new_argument) {
    report_error(declarer->diagnostics, claim->place, "a patch keeps the arguments, and '%s' takes no '%s'",
                 member->name, claim->argument);
  } else if (after && !type_equals(before, after)) {
    report_error(declarer->diagnostics, claim->place, "a patch keeps the type, and that of '%s' is %s, not %s",
                 parameter ? parameter->name : member->name, type_name(declarer->arena, declarer->game, before),
                 type_name(declarer->arena, declarer->game, after));
  } else {
    return;
  }
  report_note(declarer->diagnostics, member->place, "it is declared here");
}

void check_type_claims(struct declarer *declarer, const struct patches *patches) {
  EACH (struct type_claim, claim, patches->claims) {
    const struct symbol *owner = map_get(&declarer->game->symbols_by_name, claim->owner);
    const struct member *member = owner && owner->class ? class_member(owner->class, claim->member->scalar.text) : NULL;
    for (size_t index = 0; !member && index < declarer->game->members.count; index++) {
      member =
          is_declared_at(declarer->game->members.at[index], claim->member) ? declarer->game->members.at[index] : NULL;
    }
    if (member) {
      check_claim(declarer, claim, member);
    }
  }
}
