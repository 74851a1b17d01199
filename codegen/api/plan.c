/* Decides which types and functions a game gets, and spells their heads in C. */
#include "codegen/api/plan.h"
#include "codegen/emit/writer.h"

#include <string.h>

/* A cast to every ancestor would grow with the square of the depth. <class>_from_handle reaches the rest. */
enum { MOST_UPCASTS = 8 };

static void add_argument(struct api_plan *plan, struct signature *signature, struct api_argument argument) {
  struct api_argument *added = NEW(plan->arena, struct api_argument);
  *added = argument;
  PUSH(plan->arena, signature->arguments, added);
  const struct class *listed =
      game_class_of(plan->game, argument.type->kind == LOL_LIST ? argument.type->element : NULL);
  if (listed && !plan->classes[listed->id].list_of) {
    plan->classes[listed->id].list_of = claim_name(&plan->names, CLAIM_FUNCTION, RANK_DERIVED, listed->name, "list_of");
  }
}

static bool has_options(const struct signature *signature) {
  EACH (struct api_argument, argument, signature->arguments) {
    if (argument->optional) {
      return true;
    }
  }
  return false;
}

static void plan_constructor_signature(struct api_plan *plan, struct api_class *origin) {
  const struct class *class = origin->class;
  struct member **fields = NEW_ARRAY(plan->arena, struct member *, class->field_count);
  class_fields(class, fields);
  for (uint32_t i = 0; i < class->field_count; i++) {
    add_argument(
        plan, &origin->signature,
        (struct api_argument){fields[i]->name, fields[i]->doc, fields[i]->type, class->required[i] != LOL_GIVEN, NULL});
  }
  if (class->holds) {
    lol_type *items = NEW(plan->arena, lol_type);
    *items = (lol_type){.kind = LOL_LIST, .element = class->holds->type};
    add_argument(plan, &origin->signature, (struct api_argument){"items", NULL, items, true, NULL});
  }
  origin->has_signature = true;
  if (has_options(&origin->signature)) {
    origin->options = claim_name(&plan->names, CLAIM_TYPE, RANK_DERIVED, class->name, "options");
    origin->signature.options = origin->options;
  }
}

static bool same_arguments(const struct class *class, const struct class *parent) {
  return parent && class->holds == parent->holds && class->field_count == parent->field_count &&
         (class->field_count == 0 || memcmp(class->required, parent->required, class->field_count) == 0);
}

static void plan_constructor(struct api_plan *plan, struct api_class *planned) {
  const struct class *class = planned->class;
  planned->origin = same_arguments(class, class->parent) ? plan->classes[class->parent->id].origin : planned;
  if (class->is_abstract) {
    return;
  }
  if (!planned->origin->has_signature) {
    plan_constructor_signature(plan, planned->origin);
  }
  planned->create = claim_name(&plan->names, CLAIM_FUNCTION, RANK_CONSTRUCTOR, class->name, "create");
  if (planned->origin->options) {
    planned->create_with = claim_name(&plan->names, CLAIM_FUNCTION, RANK_CONSTRUCTOR, class->name, "create_with");
  }
  if (planned->origin->options && !planned->options) {
    planned->options = claim_name(&plan->names, CLAIM_TYPE, RANK_DERIVED, class->name, "options");
  }
}

static void plan_class(struct api_plan *plan, const struct class *class) {
  struct api_class *planned = &plan->classes[class->id];
  planned->class = class;
  planned->type = claim_name(&plan->names, CLAIM_TYPE, RANK_MEMBER, class->name, "");
  planned->from_handle = claim_name(&plan->names, CLAIM_FUNCTION, RANK_DERIVED, class->name, "from_handle");
  for (const struct class *above = class->parent; above && planned->upcasts.count < MOST_UPCASTS;
       above = above->parent) {
    const char *detail = arena_format(plan->arena, "as_%s", above->name);
    struct claim *name = claim_name(&plan->names, CLAIM_FUNCTION, RANK_DERIVED, class->name, detail);
    PUSH(plan->arena, planned->upcasts, (struct upcast){&plan->classes[above->id], name});
  }
  plan_constructor(plan, planned);
}

static void plan_member(struct api_plan *plan, const struct member *member) {
  struct api_member *planned = &plan->members[member->id];
  struct names *names = &plan->names;
  const char *owner = member->class ? member->class->name : "";
  planned->member = member;
  planned->name = claim_name(names, CLAIM_FUNCTION, RANK_MEMBER, owner, member->name);
  if (member->kind == LOL_FIELD) {
    add_argument(plan, &planned->signature, (struct api_argument){"value", NULL, member->type, false, NULL});
    planned->variant =
        claim_name(names, CLAIM_FUNCTION, RANK_DERIVED, owner, arena_format(plan->arena, "set_%s", member->name));
  }
  EACH (struct parameter, parameter, member->parameters) {
    add_argument(plan, &planned->signature,
                 (struct api_argument){parameter->name, parameter->doc, parameter->type, parameter->optional, NULL});
  }
  if (has_options(&planned->signature)) {
    planned->variant =
        claim_name(names, CLAIM_FUNCTION, RANK_DERIVED, owner, arena_format(plan->arena, "%s_with", member->name));
    planned->signature.options =
        claim_name(names, CLAIM_TYPE, RANK_DERIVED, owner, arena_format(plan->arena, "%s_options", member->name));
  }
}

static void plan_enum(struct api_plan *plan, const lol_enum *enumeration) {
  struct api_enum *planned = NEW(plan->arena, struct api_enum);
  planned->enumeration = enumeration;
  planned->type = claim_name(&plan->names, CLAIM_TYPE, RANK_MEMBER, enumeration->name, "");
  planned->values = NEW_ARRAY(plan->arena, struct claim *, enumeration->count);
  for (uint32_t i = 0; i < enumeration->count; i++) {
    planned->values[i] = claim_name(&plan->names, CLAIM_MACRO, RANK_MEMBER, enumeration->name, enumeration->values[i]);
  }
  PUSH(plan->arena, plan->enums, planned);
  map_put(plan->arena, &plan->enums_by_name, enumeration->name, planned);
}

static void name_arguments(struct api_plan *plan, struct signature *signature) {
  struct map siblings = {0};
  EACH (struct api_argument, argument, signature->arguments) {
    argument->c_name = local_name(&plan->names, &siblings, argument->name);
  }
}

struct api_plan *plan_api(struct arena *arena, const struct game *game) {
  struct api_plan *plan = NEW(arena, struct api_plan);
  *plan = (struct api_plan){.game = game,
                            .arena = arena,
                            .names = {.arena = arena, .prefix = c_game_prefix(arena, game->name)},
                            .classes = NEW_ARRAY(arena, struct api_class, game->classes.count),
                            .members = NEW_ARRAY(arena, struct api_member, game->members.count)};
  EACH (const lol_enum, enumeration, game->enums) {
    plan_enum(plan, enumeration);
  }
  EACH (struct constant, constant, game->constants) {
    struct api_constant *planned = NEW(arena, struct api_constant);
    *planned = (struct api_constant){constant, claim_name(&plan->names, CLAIM_MACRO, RANK_MEMBER, "", constant->name)};
    PUSH(arena, plan->constants, planned);
  }
  EACH (struct class, class, game->classes) {
    plan_class(plan, class);
  }
  EACH (struct member, member, game->members) {
    plan_member(plan, member);
  }
  settle_names(&plan->names);
  for (size_t i = 0; i < game->classes.count; i++) {
    name_arguments(plan, &plan->classes[i].signature);
  }
  for (size_t i = 0; i < game->members.count; i++) {
    name_arguments(plan, &plan->members[i].signature);
  }
  plan_callbacks(plan);
  return plan;
}

static const char *c_type(const struct api_plan *plan, const lol_type *type) {
  const struct class *class = game_class_of(plan->game, type);
  switch (type->kind) {
  case LOL_NUMBER:
    return "lol_number";
  case LOL_BOOL:
    return "bool";
  case LOL_TEXT:
  case LOL_CLASS:
    return "const char *";
  case LOL_ENUM:
    return ((const struct api_enum *)map_get(&plan->enums_by_name, type->enumeration->name))->type->text;
  case LOL_OBJECT:
    return class ? plan->classes[class->id].type->text : "lol_handle";
  case LOL_MAP:
    return "lol_map";
  case LOL_LIST:
    break;
  }
  return "lol_list";
}

const char *c_declaration(const struct api_plan *plan, const lol_type *type, const char *name) {
  return arena_format(plan->arena, "%s%s%s", c_type(plan, type),
                      type->kind == LOL_TEXT || type->kind == LOL_CLASS || !*name ? "" : " ", name);
}

const char *c_required_arguments(const struct api_plan *plan, const struct signature *signature, bool declared) {
  struct buffer text = {0};
  EACH (struct api_argument, argument, signature->arguments) {
    if (!argument->optional) {
      buffer_format(&text, ", %s", declared ? c_declaration(plan, argument->type, argument->c_name) : argument->c_name);
    }
  }
  return buffer_finish(&text, plan->arena);
}

const char *c_member_head(const struct api_plan *plan, const struct api_member *member, bool variant) {
  const struct member *declared = member->member;
  bool is_field = declared->kind == LOL_FIELD;
  struct buffer text = {0};
  buffer_format(&text, "lol_status %s(lol_world *world", (variant ? member->variant : member->name)->text);
  if (declared->class) {
    buffer_format(&text, ", %s self", plan->classes[declared->class->id].type->text);
  }
  if (!is_field || variant) {
    buffer_add(&text, c_required_arguments(plan, &member->signature, true));
  }
  if (!is_field && variant) {
    buffer_format(&text, ", const %s *options", member->signature.options->text);
  }
  if (declared->type && !(is_field && variant)) {
    buffer_format(&text, ", %s", c_declaration(plan, declared->type, "*result"));
  }
  buffer_add(&text, ")");
  return buffer_finish(&text, plan->arena);
}

const char *c_constructor_head(const struct api_plan *plan, const struct api_class *class, bool variant) {
  return arena_format(
      plan->arena, "lol_status %s(lol_world *world%s%s, %s *result)",
      (variant ? class->create_with : class->create)->text, c_required_arguments(plan, &class->origin->signature, true),
      variant ? arena_format(plan->arena, ", const %s *options", class->options->text) : "", class->type->text);
}

const char *c_cast_head(const struct api_plan *plan, const struct api_class *class) {
  return arena_format(plan->arena, "%s %s(const lol_world *world, lol_handle handle)", class->type->text,
                      class->from_handle->text);
}
