/* Checks what only a unit has: its `among`, and the `owner` and `remaining` that its own item-like parts may read. */
#include "codegen/check/checker.h"

#include "codegen/check/reactions.h"

static void check_entry(struct checker *checker, struct node *entry) {
  const lol_type *type = check_value(checker, entry);
  if (!type) {
    return;
  }
  bool is_list = type->kind == LOL_LIST;
  const lol_type *member = is_list ? type->element : type;
  const struct class *class = game_class_of(checker->game, member);
  if (!member || (member->kind == LOL_OBJECT && !(class && class->is_item))) {
    settle(checker, entry, is_list ? type_list_of(checker->arena, class ? member : &any_object_type) : type);
    return;
  }
  reject(checker, entry, entry->place, "each entry of 'among' is a unit or a list of units, but this is %s",
         shown_type(checker, type));
  if (class) {
    report_hint(checker->diagnostics, "an item's auras and triggers come with the unit that carries it, so name that");
  } else if (member->kind == LOL_LIST) {
    report_hint(checker->diagnostics, "join the lists with .flatten");
  }
}

void check_among(struct checker *checker) {
  struct body *body = checker->body;
  if (body->code->kind != NODE_LIST) {
    struct node *list = node_new(checker->arena, NODE_LIST, body->code->place);
    PUSH(checker->arena, list->children, body->code);
    body->code = list;
  }
  EACH (struct node, entry, body->code->children) {
    check_entry(checker, entry);
  }
  body->code->type = type_list_of(checker->arena, &any_object_type);
}

static bool acts_as_an_item(const struct body *body) {
  switch (body->method->kind) {
  case METHOD_ON_TICK:
  case METHOD_ON_EXPIRE:
  case METHOD_LASTS:
  case METHOD_EVERY:
  case METHOD_BEFORE:
  case METHOD_AFTER:
  case METHOD_TRIGGER_CONDITION:
  case METHOD_COOLDOWN:
  case METHOD_AURA_CONDITION:
  case METHOD_AURA_SHARE:
    return true;
  default:
    return false;
  }
}

bool is_own_owner(const struct checker *checker, const char *name) {
  return strcmp(name, "owner") == 0 && checker->class && !checker->class->is_item && checker->body &&
         acts_as_an_item(checker->body) && !class_member(checker->class, name);
}

bool is_unit_remaining(const struct game *game, const struct class *class, const char *name) {
  return class && !class->is_item && strcmp(name, "remaining") == 0 && !class_member(class, name) &&
         (hook_is_near(game, METHOD_LASTS, class) || hook_is_near(game, METHOD_EVERY, class));
}
