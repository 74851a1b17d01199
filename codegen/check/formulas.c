/* Checks a formula of any kind, and fits its type to what the context asks for. */
#include "codegen/check/checker.h"

/* A class and an object are stored differently, so `none` becomes a class only where it is written out. */
static void refuse_hidden_none(struct checker *checker, const struct node *node, const lol_type *vague) {
  if (type_innermost(vague) && type_innermost(node->type)->kind == LOL_CLASS) {
    report_error(checker->diagnostics, node->place,
                 "this is %s, and only a none that is written here passes for a class", shown_type(checker, vague));
  }
}

void settle(struct checker *checker, struct node *node, const lol_type *type) {
  const lol_type *vague = node->type;
  if (!type_is_vague(vague) || !type_passes(checker->game, vague, type)) {
    return;
  }
  node->type = type_without_whole(checker->arena, type);
  if (node->kind == NODE_LIST || node->kind == NODE_MAP) {
    EACH (struct node, member, node->children) {
      settle(checker, member, type->element);
    }
  } else if (node->kind == NODE_CHOICE) {
    settle(checker, node->right, type);
    settle(checker, node->third, type);
  } else if (node->kind == NODE_BINARY) {
    settle(checker, node->left, type);
    settle(checker, node->right, type);
  } else if (node->kind == NODE_BUILTIN && node->builtin->form == BUILTIN_MAP) {
    settle(checker, node->right, type->element);
  } else if (node->kind != NODE_LITERAL) {
    refuse_hidden_none(checker, node, vague);
  }
}

/* The type with numbers in each bare `[]` and `{}`. */
static const lol_type *with_numbers(struct arena *arena, const lol_type *type) {
  if (!type_has_members(type)) {
    return type ? type : &lol_number_type;
  }
  const lol_type *element = with_numbers(arena, type->element);
  return type->kind == LOL_LIST ? type_list_of(arena, element)
                                : type_map_of(arena, with_numbers(arena, type->key), element);
}

const lol_type *settle_alone(struct checker *checker, struct node *node) {
  if (node->type && !type_innermost(node->type)) {
    settle(checker, node, with_numbers(checker->arena, node->type));
  }
  return node->type;
}

const lol_type *check_value(struct checker *checker, struct node *node) {
  check_formula(checker, node);
  if (node->type || node->kind == NODE_INVALID) {
    return node->type;
  }
  bool is_action = node->kind == NODE_CALL;
  reject(checker, node, name_place_of(node), "'%s' gives nothing, but a value is needed here",
         node->kind == NODE_SUPER ? "super" : node->name);
  if (is_action) {
    report_hint(checker->diagnostics, "call it as a statement of its own, or declare what it 'gives'");
  }
  return NULL;
}

const lol_type *check_lone_value(struct checker *checker, struct node *node) {
  check_value(checker, node);
  return settle_alone(checker, node);
}

const lol_type *check_defining_value(struct checker *checker, struct node *node, const char *name, const char *advice) {
  const lol_type *type = check_value(checker, node);
  if (type && type_is_vague(type)) {
    reject(checker, node, node->place, "%s does not tell the type of '%s'", shown_type(checker, type), name);
    report_hint(checker->diagnostics, "declare it, as in %s", advice);
  }
  return node->type;
}

static void advise_on_other_class(struct checker *checker, const lol_type *type, const lol_type *wanted) {
  const lol_type *both = type_join(checker->arena, checker->game, type, wanted);
  const struct class *parent = both ? type_bound(checker->game, both) : NULL;
  if (parent) {
    report_hint(checker->diagnostics,
                "a type that is left out is that of the first value; to allow both, declare it with 'class of %s'",
                parent->name);
  }
}

static void advise_on_mismatch(struct checker *checker, const lol_type *type, const lol_type *wanted) {
  const struct class *wanted_class = game_class_of(checker->game, wanted);
  wanted_class = wanted_class ? wanted_class : type_bound(checker->game, wanted);
  const lol_type *leaf = type_innermost(type);
  const lol_type *wanted_leaf = type_innermost(wanted);
  if (wanted->kind == LOL_BOOL && type->kind == LOL_NUMBER) {
    report_hint(checker->diagnostics, "compare it with something, as in x > 0");
  } else if (wanted->kind == LOL_BOOL && (type->kind == LOL_OBJECT || type->kind == LOL_CLASS)) {
    report_hint(checker->diagnostics, "to ask whether there is one, write x != none");
  } else if (wanted->kind == LOL_BOOL && type_has_members(type)) {
    report_hint(checker->diagnostics, "to ask whether it has members, write x.count > 0");
  } else if (leaf && wanted_leaf && leaf->kind == LOL_CLASS && wanted_leaf->kind == LOL_OBJECT) {
    const struct class *bound = type_bound(checker->game, leaf);
    report_hint(checker->diagnostics, "a class is not an object: create one with %s(), or with k.make()",
                bound && !bound->is_abstract ? bound->name : "NAME");
  } else if (leaf && wanted_leaf && leaf->kind == LOL_OBJECT && wanted_leaf->kind == LOL_CLASS) {
    report_hint(checker->diagnostics, "a class is its bare name, with no brackets; that of an object is x.class");
  } else if (wanted->kind == LOL_MAP && type->kind == LOL_LIST && !type->element) {
    report_hint(checker->diagnostics, "an empty map is written {}");
  } else if (wanted->kind == LOL_LIST && type->kind == LOL_MAP) {
    report_hint(checker->diagnostics, type->key ? "its lists are m.keys and m.values" : "an empty list is written []");
  } else if (wanted->kind == LOL_LIST && type_passes(checker->game, type, wanted->element)) {
    report_hint(checker->diagnostics, "a list of one is written [x]");
  } else if (wanted->kind == LOL_TEXT) {
    report_hint(checker->diagnostics, "to make a text of it, write \"{x}\"");
  } else if (wanted_class && type_passes(checker->game, wanted, type)) {
    report_hint(checker->diagnostics, "test it first: if x is %s then ...", wanted_class->name);
  } else if (wanted->kind == LOL_CLASS && type->kind == LOL_CLASS) {
    advise_on_other_class(checker, type, wanted);
  }
}

bool check_fit(struct checker *checker, struct node *node, const lol_type *wanted, const char *role) {
  const lol_type *type = node->type;
  if (type_passes(checker->game, type, wanted)) {
    settle(checker, node, wanted);
    return true;
  }
  if (checker->facts_missing && (type->kind == LOL_OBJECT || type->kind == LOL_CLASS)) {
    invalidate(node);
    return false;
  }
  const char *advice = enum_advice(checker, node, wanted);
  reject(checker, node, node->place, "%s must be %s, but this is %s", role, shown_type(checker, wanted),
         shown_type(checker, type));
  if (advice) {
    report_hint(checker->diagnostics, "%s", advice);
  } else {
    advise_on_mismatch(checker, type, wanted);
  }
  return false;
}

bool check_as(struct checker *checker, struct node *node, const lol_type *wanted, const char *role, ...) {
  if (!check_value(checker, node) || !wanted) {
    invalidate(node);
    return false;
  }
  if (!type_passes(checker->game, node->type, wanted)) {
    va_list arguments;
    va_start(arguments, role);
    role = arena_format_list(checker->arena, role, arguments);
    va_end(arguments);
  }
  return check_fit(checker, node, wanted, role);
}

bool check_condition(struct checker *checker, struct node *node) {
  return check_as(checker, node, &lol_bool_type, "a condition");
}

const lol_type *give_list_of(struct checker *checker, struct node *node, const lol_type *element) {
  if (type_list_depth(element) >= MAX_LIST_DEPTH) {
    return reject(checker, node, node->place, "maps and lists cannot be nested more than %d deep", MAX_LIST_DEPTH);
  }
  return element ? type_list_of(checker->arena, element) : NULL;
}

const lol_type *check_list(struct checker *checker, struct node *node) {
  const lol_type *element = NULL;
  bool valid = true;
  EACH (struct node, member, node->children) {
    const lol_type *type = check_value(checker, member);
    const lol_type *common = type && element ? type_join(checker->arena, checker->game, element, type) : type;
    if (type && !common && valid) {
      report_error(checker->diagnostics, member->place,
                   "the members of a list must have a type in common, but this is %s and those before it are %s",
                   shown_type(checker, type), shown_type(checker, element));
    }
    valid = valid && common;
    element = common ? common : element;
  }
  if (!valid || !element) {
    return valid ? &empty_list_type : NULL;
  }
  EACH (struct node, member, node->children) {
    settle(checker, member, element);
  }
  return give_list_of(checker, node, element);
}

static const lol_type *check_text(struct checker *checker, struct node *node) {
  bool valid = true;
  EACH (struct node, piece, node->children) {
    valid = check_value(checker, piece) && valid;
  }
  return valid ? &lol_text_type : NULL;
}

static const lol_type *check_format(struct checker *checker, struct node *node) {
  const lol_type *type = check_lone_value(checker, node->left);
  if (type && node->places >= 0 && type->kind != LOL_NUMBER) {
    return reject(checker, node, node->place, "only a number has decimal places, but this is %s",
                  shown_type(checker, type));
  }
  if (type && node->style && type->kind != LOL_NUMBER) {
    return reject(checker, node, node->place, "only a number has a sign or is a percentage, but this is %s",
                  shown_type(checker, type));
  }
  return type ? &lol_text_type : NULL;
}

static const lol_type *check_range(struct checker *checker, struct node *node) {
  bool valid = check_as(checker, node->left, &lol_number_type, "the start of a range");
  valid = check_as(checker, node->right, &lol_number_type, "the end of a range") && valid;
  return valid ? type_list_of(checker->arena, &lol_number_type) : NULL;
}

static const lol_type *check_choice(struct checker *checker, struct node *node) {
  struct knowledge outside = check_guard(checker, node->left, node->right);
  const lol_type *first = check_value(checker, node->right);
  knowledge_restore(checker, outside);
  const lol_type *second = check_value(checker, node->third);
  if (!node->left->type || !first || !second) {
    return NULL;
  }
  const lol_type *type = type_join(checker->arena, checker->game, first, second);
  if (!type) {
    return reject(checker, node, node->third->place,
                  "the branches of an 'if' must have a type in common, but this is %s and the one before it is %s",
                  shown_type(checker, second), shown_type(checker, first));
  }
  settle(checker, node->right, type);
  settle(checker, node->third, type);
  return type;
}

static const lol_type *check_self(struct checker *checker, struct node *node) {
  if (checker->body && checker->body->method->kind == METHOD_CONSTANT) {
    return reject(checker, node, node->place, "'%s' is a constant, worked out at build time, so it has no 'self'",
                  checker->body->method->name);
  }
  if (!checker->class) {
    return reject(checker, node, node->place, "there is no 'self' here, since this code is not run on an object");
  }
  return checker->class->type;
}

static const lol_type *type_of(struct checker *checker, struct node *node) {
  switch (node->kind) {
  case NODE_INVALID:
    return NULL;
  case NODE_LITERAL:
    return node->type;
  case NODE_NAME:
    return check_name(checker, node);
  case NODE_MEMBER:
    return check_member(checker, node);
  case NODE_APPLY:
    return check_call(checker, node);
  case NODE_TEXT:
    return check_text(checker, node);
  case NODE_FORMAT:
    return check_format(checker, node);
  case NODE_LIST:
    return check_list(checker, node);
  case NODE_MAP:
    return check_map(checker, node);
  case NODE_RANGE:
    return check_range(checker, node);
  case NODE_INDEX:
    return check_index(checker, node);
  case NODE_NEGATE:
    return check_as(checker, node->left, &lol_number_type, "what follows '-'") ? &lol_number_type : NULL;
  case NODE_NOT:
    return check_as(checker, node->left, &lol_bool_type, "what follows 'not'") ? &lol_bool_type : NULL;
  case NODE_BINARY:
    return check_binary(checker, node);
  case NODE_IS:
    return check_is(checker, node);
  case NODE_CHOICE:
    return check_choice(checker, node);
  case NODE_SELF:
    return check_self(checker, node);
  case NODE_SUPER:
    return check_super(checker, node);
  case NODE_LAMBDA:
    return reject(checker, node, node->place, "only a list function or 'unique' takes 'name -> formula'");
  default:
    return reject(checker, node, node->place, "a formula is needed here");
  }
}

static bool gives_nothing(const struct node *node) {
  switch (node->kind) {
  case NODE_CALL:
    return !node->member->type;
  case NODE_SUPER:
    return !node->body->type;
  case NODE_BUILTIN:
    return node->builtin->receiver == BUILTIN_ON_HOLDER || node->builtin->form == BUILTIN_WAIT ||
           node->builtin->form == BUILTIN_DESTROY;
  default:
    return false;
  }
}

void check_formula(struct checker *checker, struct node *node) {
  enum node_kind written = node->kind;
  const struct node *before = node->left;
  note_scope(checker, node);
  checker->depth++;
  const lol_type *type = type_of(checker, node);
  checker->depth--;
  note_formula(checker, node, written, before, type);
  node->type = type_without_whole(checker->arena, type);
  if (!type && !gives_nothing(node)) {
    invalidate(node);
  }
  apply_facts(checker, node);
}
