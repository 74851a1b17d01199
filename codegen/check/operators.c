/* Checks the operators that stand between two things. */
#include "codegen/check/checker.h"

static const char *spelling(enum operation operation) {
  static const char *const spellings[] = {[OPERATION_ADD] = "+",      [OPERATION_SUBTRACT] = "-",
                                          [OPERATION_MULTIPLY] = "*", [OPERATION_DIVIDE] = "/",
                                          [OPERATION_LESS] = "<",     [OPERATION_LESS_OR_EQUAL] = "<=",
                                          [OPERATION_GREATER] = ">",  [OPERATION_GREATER_OR_EQUAL] = ">="};
  return spellings[operation];
}

/* Two classes need only a common parent, since the name of a class has the narrowest type that it could have. */
bool types_may_be_equal(struct checker *checker, const lol_type *a, const lol_type *b) {
  if (type_passes(checker->game, a, b) || type_passes(checker->game, b, a)) {
    return true;
  }
  const lol_type *common = type_join(checker->arena, checker->game, a, b);
  return common && (!type_innermost(common) || type_innermost(common)->kind != LOL_OBJECT);
}

bool check_comparable(struct checker *checker, struct node *node, const lol_type *left, const lol_type *right) {
  if (types_may_be_equal(checker, left, right)) {
    return true;
  }
  const char *advice = enum_advice(checker, node->right, left);
  advice = advice ? advice : enum_advice(checker, node->left, right);
  if (type_members_class(checker->game, left) && type_members_class(checker->game, right) &&
      left->kind != right->kind) {
    advice = "one is an object and the other a class: write x is NAME, or x.class == NAME for that class alone";
  }
  reject(checker, node, name_place_of(node), "cannot compare %s with %s, since they could never be the same",
         shown_type(checker, left), shown_type(checker, right));
  if (advice) {
    report_hint(checker->diagnostics, "%s", advice);
  }
  return false;
}

/* Each side gives its type to a bare `none` or `[]` on the other. */
static const lol_type *compare_sides(struct checker *checker, struct node *node) {
  if (!check_comparable(checker, node, node->left->type, node->right->type)) {
    return NULL;
  }
  const lol_type *common = type_join(checker->arena, checker->game, node->left->type, node->right->type);
  settle(checker, node->left, common);
  settle(checker, node->right, common);
  settle_alone(checker, node->right);
  return settle_alone(checker, node->left);
}

static const lol_type *check_membership(struct checker *checker, struct node *node) {
  const lol_type *member = node->left->type;
  const lol_type *list = node->right->type;
  if (list->kind == LOL_MAP) {
    if (type_is_key(member)) {
      settle(checker, node->right, type_map_of(checker->arena, member, &lol_number_type));
    }
    return check_sought(checker, node->left, settle_alone(checker, node->right)->key, "a key of this map")
               ? &lol_bool_type
               : NULL;
  }
  if (list->kind != LOL_LIST) {
    return reject(checker, node, node->right->place,
                  "what follows 'in' must be a list or a range, or a map, but this is %s", shown_type(checker, list));
  }
  if (list->element && !check_comparable(checker, node, member, list->element)) {
    return NULL;
  }
  if (list->element) {
    settle(checker, node->left, list->element);
  }
  settle(checker, node->right, type_list_of(checker->arena, settle_alone(checker, node->left)));
  return &lol_bool_type;
}

static const lol_type *join_lists(struct checker *checker, struct node *node) {
  const lol_type *type = type_join(checker->arena, checker->game, node->left->type, node->right->type);
  if (!type) {
    return reject(checker, node, name_place_of(node), "cannot join %s and %s, whose members have no type in common",
                  shown_type(checker, node->left->type), shown_type(checker, node->right->type));
  }
  settle(checker, node->left, type);
  settle(checker, node->right, type);
  return type;
}

static const lol_type *check_arithmetic(struct checker *checker, struct node *node, const lol_type *result) {
  const lol_type *left = node->left->type;
  const lol_type *right = node->right->type;
  enum operation operation = node->operation;
  bool suits_lists = operation == OPERATION_ADD || operation == OPERATION_SUBTRACT;
  if (left->kind == LOL_NUMBER && right->kind == LOL_NUMBER) {
    return result;
  }
  if (suits_lists && left->kind == LOL_LIST && right->kind == LOL_LIST) {
    return operation == OPERATION_ADD ? join_lists(checker, node) : compare_sides(checker, node);
  }
  if (operation == OPERATION_ADD && left->kind == LOL_MAP && right->kind == LOL_MAP) {
    return join_lists(checker, node);
  }
  if (operation == OPERATION_SUBTRACT && left->kind == LOL_MAP) {
    return check_dropped_keys(checker, node->right, settle_alone(checker, node->left)) ? node->left->type : NULL;
  }
  reject(checker, node, name_place_of(node), "'%s' needs two numbers%s, but has %s and %s", spelling(operation),
         suits_lists ? " or two lists" : "", shown_type(checker, left), shown_type(checker, right));
  if (suits_lists && (left->kind == LOL_MAP || right->kind == LOL_MAP)) {
    report_hint(checker->diagnostics, "'+' also joins two maps, as in m + {key: value}");
  } else if (suits_lists && (left->kind == LOL_LIST || right->kind == LOL_LIST)) {
    report_hint(checker->diagnostics, "a list of one is written [x]");
  } else if (operation == OPERATION_ADD && (left->kind == LOL_TEXT || right->kind == LOL_TEXT)) {
    report_hint(checker->diagnostics, "texts are joined inside another, as in \"{a}{b}\"");
  } else if (left->kind == LOL_BOOL || right->kind == LOL_BOOL) {
    report_hint(checker->diagnostics, "to count a bool, write (if x then 1 else 0)");
  }
  return NULL;
}

static const lol_type *check_logic(struct checker *checker, struct node *node) {
  struct knowledge outside = check_guard(checker, node->left, node->right);
  if (node->operation == OPERATION_OR) {
    knowledge_restore(checker, outside);
  }
  bool valid = check_condition(checker, node->right);
  knowledge_restore(checker, outside);
  return valid ? node->left->type : NULL;
}

const lol_type *check_binary(struct checker *checker, struct node *node) {
  if (node->operation == OPERATION_AND || node->operation == OPERATION_OR) {
    return check_logic(checker, node);
  }
  const lol_type *left = check_value(checker, node->left);
  const lol_type *right = check_value(checker, node->right);
  if (!left || !right) {
    return NULL;
  }
  switch (node->operation) {
  case OPERATION_EQUAL:
  case OPERATION_NOT_EQUAL:
    return compare_sides(checker, node) ? &lol_bool_type : NULL;
  case OPERATION_IN:
    return check_membership(checker, node);
  case OPERATION_ADD:
  case OPERATION_SUBTRACT:
  case OPERATION_MULTIPLY:
  case OPERATION_DIVIDE:
    return check_arithmetic(checker, node, &lol_number_type);
  default:
    return check_arithmetic(checker, node, &lol_bool_type);
  }
}

bool resolve_kind(struct checker *checker, struct node *node, const char *name, struct place place) {
  note_symbol(checker->game, name, place);
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, name);
  if (symbol && (symbol->kind == SYMBOL_CLASS || symbol->kind == SYMBOL_TAG)) {
    node->class = symbol->class;
    node->tag = symbol->tag;
    return true;
  }
  if (symbol) {
    report_error(checker->diagnostics, place, "'%s' is %s, but a class or a tag is needed here", name,
                 symbol_noun(symbol));
  } else if (!checker->game->names_missing) {
    report_error(checker->diagnostics, place, "unknown class or tag '%s'", name);
    if (!suggest_symbol(checker->game, checker->diagnostics, name, 1U << SYMBOL_CLASS | 1U << SYMBOL_TAG)) {
      report_hint(checker->diagnostics, "a tag exists once some class lists it under 'tags'");
    }
  }
  invalidate(node);
  return false;
}

const lol_type *check_is(struct checker *checker, struct node *node) {
  const struct game *game = checker->game;
  const lol_type *type = check_value(checker, node->left);
  if (type && type->kind != LOL_OBJECT && type->kind != LOL_CLASS) {
    reject(checker, node, node->left->place, "'is' tests the class of an object, but this is %s",
           shown_type(checker, type));
    report_hint(checker->diagnostics, "to compare values, write ==");
    return NULL;
  }
  if (!resolve_kind(checker, node, node->name, name_place_of(node)) || !type) {
    return NULL;
  }
  const lol_type *object = &(lol_type){.kind = LOL_OBJECT, .class_id = type->class_id};
  if (node->class && !checker->in_expect && !type_passes(game, object, node->class->type) &&
      !type_passes(game, node->class->type, object)) {
    report_warning(checker->diagnostics, node->place, "this is always false, since %s is never %s",
                   shown_type(checker, type), node->name);
  }
  return &lol_bool_type;
}
