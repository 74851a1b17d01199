/* Checks calls of the built-in functions. */
#include "codegen/check/checker.h"

static bool reject_usage(struct checker *checker, struct node *node, struct place place, const char *fault) {
  const struct builtin *builtin = node->builtin;
  reject(checker, node, place, "'%s' %s", builtin->name, fault);
  report_hint(checker->diagnostics, "write %s", builtin->usage);
  return false;
}

bool unwrap_arguments(struct checker *checker, struct node *node, size_t least, size_t most, bool named) {
  EACH (struct node, argument, node->children) {
    if (argument->kind != NODE_ARGUMENT) {
      invalidate(node);
      return false;
    }
    if (argument_index >= most && !(named && argument->name)) {
      return reject_usage(checker, node, argument->place, "has too many arguments");
    }
    if (argument_index < most && argument->name) {
      return reject_usage(checker, node, name_place_of(argument), "takes no named argument here");
    }
    if (argument_index < most) {
      node->children.at[argument_index] = argument->left;
    }
  }
  return node->children.count >= least || reject_usage(checker, node, name_place_of(node), "has too few arguments");
}

/* Checks from `least` to `most` arguments of one type. */
static bool check_operands(struct checker *checker, struct node *node, size_t least, size_t most,
                           const lol_type *type) {
  if (!unwrap_arguments(checker, node, least, most, false)) {
    return false;
  }
  bool valid = true;
  EACH (struct node, operand, node->children) {
    valid = check_as(checker, operand, type, "an argument of '%s'", node->name) && valid;
  }
  if (!valid) {
    invalidate(node);
  }
  return valid;
}

/* Moves the last argument to node->right and checks it over `it`, or the name before its arrow. With no `wanted`,
   any type will do. */
static const lol_type *check_lambda(struct checker *checker, struct node *node, const lol_type *element,
                                    const lol_type *wanted) {
  struct node *lambda = node->children.at[--node->children.count];
  size_t binding_count = checker->bindings.count;
  bool was_pure = checker->pure;
  if (lambda->kind == NODE_LAMBDA && strcmp(lambda->name, "it") != 0) {
    node->local = local_declare(checker, lambda, element);
  } else {
    node->local = local_new(checker, "it", name_place_of(node), element);
    local_bind(checker, node->local);
  }
  node->right = lambda->kind == NODE_LAMBDA ? lambda->left : lambda;
  checker->pure = was_pure || node->builtin->form != BUILTIN_MAP;
  if (wanted) {
    check_as(checker, node->right, wanted, "the formula of '%s'", node->name);
  } else {
    check_value(checker, node->right);
  }
  if (node->builtin->form != BUILTIN_MAP) {
    settle_alone(checker, node->right);
  }
  checker->pure = was_pure;
  locals_forget(checker, binding_count);
  return node->right->type;
}

/* What the formula of a list function must give; NULL for anything. */
static const lol_type *lambda_type(const struct builtin *builtin) {
  enum builtin_form form = builtin->form;
  bool is_test = form == BUILTIN_COUNT || form == BUILTIN_ANY || form == BUILTIN_ALL || form == BUILTIN_FILTER ||
                 form == BUILTIN_FIRST;
  if (is_test) {
    return &lol_bool_type;
  }
  return form == BUILTIN_MAP || builtin->operand == OPERAND_ANY_FORMULA ? NULL : &lol_number_type;
}

static const lol_type *check_list_function(struct checker *checker, struct node *node) {
  enum builtin_form form = node->builtin->form;
  const lol_type *list = node->left->type;
  const lol_type *wanted = lambda_type(node->builtin);
  if (!unwrap_arguments(checker, node, node->builtin->bare ? 0 : 1, 1, false)) {
    return NULL;
  }
  if (node->children.count) {
    if (!check_lambda(checker, node, list->element, wanted)) {
      return NULL;
    }
  } else if (wanted == &lol_number_type && list->element->kind != LOL_NUMBER) {
    reject(checker, node, name_place_of(node), "a bare '%s' needs a list of numbers, but this is %s", node->name,
           shown_type(checker, list));
    report_hint(checker->diagnostics, "say which number of each member, as in %s(it.name)", node->name);
    return NULL;
  } else {
    node->local = local_new(checker, "it", name_place_of(node), list->element);
  }
  switch (form) {
  case BUILTIN_ANY:
  case BUILTIN_ALL:
    return &lol_bool_type;
  case BUILTIN_FILTER:
  case BUILTIN_SORT:
    return list;
  case BUILTIN_MAP:
    return give_list_of(checker, node, node->right->type);
  case BUILTIN_FIRST:
  case BUILTIN_BEST:
  case BUILTIN_LEAST:
    return list->element;
  default:
    return &lol_number_type;
  }
}

static bool check_list_operand(struct checker *checker, struct node *node) {
  switch (node->builtin->operand) {
  case OPERAND_NONE:
    return unwrap_arguments(checker, node, 0, 0, false);
  case OPERAND_NUMBER:
    return check_operands(checker, node, 1, 1, &lol_number_type);
  case OPERAND_TEXT:
    return check_operands(checker, node, 1, 1, &lol_text_type);
  case OPERAND_MEMBER:
    return unwrap_arguments(checker, node, 1, 1, false) && check_value(checker, node->children.at[0]) &&
           check_sought(checker, node->children.at[0], node->left->type->element, "a member of this list");
  case OPERAND_NUMBER_FORMULA:
  case OPERAND_ANY_FORMULA:
    break;
  }
  return check_list_function(checker, node) != NULL;
}

static const lol_type *check_list_call(struct checker *checker, struct node *node) {
  const lol_type *list = node->left->type;
  if (!check_list_operand(checker, node)) {
    return NULL;
  }
  if (node->builtin->result == RESULT_JOINED && list->element->kind != LOL_LIST) {
    return reject(checker, node, name_place_of(node), "'%s' needs a list of lists, but this is %s", node->name,
                  shown_type(checker, list));
  }
  const lol_type *const results[] = {[RESULT_LIST] = list,
                                     [RESULT_MEMBER] = list->element,
                                     [RESULT_JOINED] = list->element,
                                     [RESULT_NUMBER] = &lol_number_type,
                                     [RESULT_TEXT] = &lol_text_type};
  return results[node->builtin->result];
}

/* Takes the first argument, which names a class or a tag, off the node's children. */
static bool take_kind(struct checker *checker, struct node *node) {
  const struct node *named = node->children.at[0];
  if (named->kind == NODE_INVALID) {
    invalidate(node);
    return false;
  }
  if (named->kind != NODE_NAME) {
    return reject_usage(checker, node, named->place, "needs a bare name here");
  }
  node->children.at++;
  node->children.count--;
  node->children.capacity = node->children.count;
  return resolve_kind(checker, node, named->name, named->place);
}

static const lol_type *check_of(struct checker *checker, struct node *node) {
  const lol_type *element = node->left->type->element;
  if (element->kind != LOL_OBJECT && element->kind != LOL_CLASS) {
    return reject(checker, node, name_place_of(node), "'of' needs a list of objects or classes, but this is %s",
                  shown_type(checker, node->left->type));
  }
  if (!unwrap_arguments(checker, node, 1, 1, false) || !take_kind(checker, node)) {
    return NULL;
  }
  return type_list_of(checker->arena, narrowed_type(checker, element, node));
}

static const lol_type *check_unique(struct checker *checker, struct node *node) {
  if (!checker->class || !checker->class->is_item) {
    return reject(checker, node, name_place_of(node), "'unique' can only be used in an item class");
  }
  if (!unwrap_arguments(checker, node, 1, 2, false) || !take_kind(checker, node)) {
    return NULL;
  }
  if (node->class && !node->class->is_item) {
    return reject(checker, node, name_place_of(node), "'unique' compares items, but %s is a unit", node->class->name);
  }
  node->left = implied_self(checker, name_place_of(node));
  if (!node->children.count) {
    return &lol_bool_type;
  }
  const struct class *common = node->tag ? node->tag->common : node->class;
  return check_lambda(checker, node, common ? common->type : &any_object_type, &lol_number_type) ? &lol_bool_type
                                                                                                 : NULL;
}

/* Checks the one argument of `destroy` or `copy`, and gives its type. */
static const lol_type *check_object_operand(struct checker *checker, struct node *node) {
  const lol_type *type =
      unwrap_arguments(checker, node, 1, 1, false) ? check_value(checker, node->children.at[0]) : NULL;
  if (type && type->kind != LOL_OBJECT) {
    reject(checker, node, node->children.at[0]->place, "'%s' needs an object, but this is %s", node->name,
           shown_type(checker, type));
    if (type_has_members(type)) {
      report_hint(checker->diagnostics,
                  "a list or a map never changes, so it needs no copy; for its members, use 'map' or 'for'");
    }
    return NULL;
  }
  return type ? type : invalidate(node);
}

static bool check_column(struct checker *checker, const struct node *node, struct node *argument, struct map *seen) {
  if (map_get(seen, argument->name)) {
    report_error(checker->diagnostics, name_place_of(argument), "'%s' is given twice", argument->name);
    return false;
  }
  map_put(checker->arena, seen, argument->name, argument);
  argument->type = &lol_text_type;
  return find_field(checker, node->class, argument) &&
         check_as(checker, argument->left, &lol_text_type, "the name of a column");
}

static const lol_type *check_load(struct checker *checker, struct node *node) {
  if (checker->kind == SCRIPT_EXAMPLE) {
    reject(checker, node, name_place_of(node), "'load' can only be used in a script");
    report_hint(checker->diagnostics, "a spec reads a table of classes with 'include'");
    return NULL;
  }
  if (!unwrap_arguments(checker, node, 2, 2, true) || !take_kind(checker, node)) {
    return NULL;
  }
  if (!node->class || node->class->is_abstract) {
    return reject(checker, node, name_place_of(node), "'load' needs a class that can be created, but %s is %s",
                  node->class ? node->class->name : node->tag->name, node->class ? "abstract" : "a tag");
  }
  bool valid = check_as(checker, node->children.at[0], &lol_text_type, "the path of a table");
  struct map seen = {0};
  for (size_t index = 1; index < node->children.count; index++) {
    valid = check_column(checker, node, node->children.at[index], &seen) && valid;
  }
  return valid ? type_list_of(checker->arena, node->class->type) : NULL;
}

static const lol_type *check_numeric(struct checker *checker, struct node *node) {
  const struct builtin *builtin = node->builtin;
  if (strcmp(builtin->name, "chance") == 0 && node->children.count == 1 &&
      node->children.at[0]->kind == NODE_ARGUMENT) {
    warn_of_sure_odds(checker, node->children.at[0]->left);
  }
  if (check_operands(checker, node, builtin->arity, builtin->variadic ? SIZE_MAX : builtin->arity, &lol_number_type)) {
    return builtin->gives_bool ? &lol_bool_type : &lol_number_type;
  }
  return NULL;
}

const struct builtin *builtin_of(const lol_type *type, const char *name) {
  return type_has_members(type) ? builtin_find(name, type->kind == LOL_MAP ? BUILTIN_ON_MAP : BUILTIN_ON_LIST) : NULL;
}

const lol_type *check_builtin(struct checker *checker, struct node *node, const struct builtin *builtin) {
  if (builtin->overloaded && node->children.count > builtin->arity) {
    builtin++;
  }
  node->kind = NODE_BUILTIN;
  node->builtin = builtin;
  switch (builtin->form) {
  case BUILTIN_NUMERIC:
    return check_numeric(checker, node);
  case BUILTIN_TAKE:
  case BUILTIN_DROP:
    return check_operands(checker, node, 1, 1, &lol_number_type) ? node->left->type : NULL;
  case BUILTIN_OF:
    return check_of(checker, node);
  case BUILTIN_PICK:
    return unwrap_arguments(checker, node, 0, 0, false) ? node->left->type->element : NULL;
  case BUILTIN_UNIQUE:
    return check_unique(checker, node);
  case BUILTIN_EQUIP:
  case BUILTIN_UNEQUIP:
  case BUILTIN_REPLACE: {
    size_t count = builtin->form == BUILTIN_REPLACE ? 2 : 1;
    check_operands(checker, node, count, count, game_class_of(checker->game, node->left->type)->holds->type);
    return NULL;
  }
  case BUILTIN_WAIT:
    check_operands(checker, node, 1, 1, &lol_number_type);
    return NULL;
  case BUILTIN_DESTROY:
    check_object_operand(checker, node);
    return NULL;
  case BUILTIN_COPY:
    return check_object_operand(checker, node);
  case BUILTIN_LIST_CALL:
    return check_list_call(checker, node);
  case BUILTIN_KEY_COUNT:
  case BUILTIN_KEYS:
  case BUILTIN_VALUES:
  case BUILTIN_GET:
    return check_map_function(checker, node);
  case BUILTIN_LOAD:
    return check_load(checker, node);
  case BUILTIN_COUNT:
  case BUILTIN_SUM:
  case BUILTIN_MIN:
  case BUILTIN_MAX:
  case BUILTIN_ANY:
  case BUILTIN_ALL:
  case BUILTIN_FILTER:
  case BUILTIN_MAP:
  case BUILTIN_FIRST:
  case BUILTIN_BEST:
  case BUILTIN_LEAST:
  case BUILTIN_SORT:
    break;
  }
  return check_list_function(checker, node);
}
