/* What is known at one point of the code: the locals in sight, and the types that `is` has narrowed. */
#include "codegen/check/checker.h"

struct local *local_new(struct checker *checker, const char *name, struct place place, const lol_type *type) {
  struct local *local = NEW(checker->arena, struct local);
  *local = (struct local){.name = name, .place = place, .type = type, .index = checker->local_count++};
  return local;
}

void local_bind(struct checker *checker, struct local *local) {
  PUSH(checker->arena, checker->bindings, (struct binding){local, map_get(&checker->locals, local->name)});
  map_put(checker->arena, &checker->locals, local->name, local);
}

void locals_forget(struct checker *checker, size_t kept_count) {
  while (checker->bindings.count > kept_count) {
    struct binding binding = checker->bindings.at[--checker->bindings.count];
    map_put(checker->arena, &checker->locals, binding.local->name, binding.hidden);
  }
}

bool report_hidden_member(struct diagnostics *diagnostics, const struct class *class, const char *name,
                          struct place place) {
  const struct member *member = class_member(class, name);
  if (!class || !(member || is_built_in_member(class, name))) {
    return false;
  }
  report_error(diagnostics, place, "'%s' would hide the member of %s that has this name", name, class->name);
  if (member) {
    report_note(diagnostics, member->place, "that member is declared here");
  }
  report_hint(diagnostics, "choose another name");
  return true;
}

struct local *local_declare(struct checker *checker, const struct node *named, const lol_type *type) {
  struct place place = name_place_of(named);
  const struct local *other = map_get(&checker->locals, named->name);
  bool replaces = checker->kind == SCRIPT_REPL && checker->block_depth == 1 && named->kind == NODE_LET;
  if (other && !replaces) {
    report_error(checker->diagnostics, place, "there is already a local or argument named '%s'", named->name);
    if (other->place.source) {
      report_note(checker->diagnostics, other->place, "it is declared here");
    }
    report_hint(checker->diagnostics, "choose another name%s",
                named->kind == NODE_LET ? ", or leave out 'let' to change that one" : "");
  } else {
    report_hidden_member(checker->diagnostics, checker->class, named->name, place);
  }
  struct local *local = local_new(checker, named->name, place, type);
  note_local(checker, local, place, type);
  local_bind(checker, local);
  return local;
}

struct assignment_search {
  const char *name;
  bool by_super, found;
};

static void find_assignment(void *context, struct node *node) {
  struct assignment_search *search = context;
  if (node->kind == NODE_ASSIGN && node->left->kind == NODE_NAME) {
    search->found |= strcmp(node->left->name, search->name) == 0;
  }
  search->found |= node->kind == NODE_SUPER && search->by_super;
  if (!search->found) {
    node_visit_children(node, find_assignment, search);
  }
}

/* Whether the formula must still give the same object anywhere in the branch. */
static bool is_stable(const struct checker *checker, const struct node *path, struct node *branch) {
  if (checker->pure || path->kind == NODE_SELF) {
    return true;
  }
  if (path->kind != NODE_LOCAL) {
    return false;
  }
  const struct body *body = checker->body;
  if (branch->kind != NODE_BLOCK || (body && path->local == body->owner)) {
    return true;
  }
  /* The parent's version of a `before` may assign to the arguments. */
  bool by_super = body && body->method->kind == METHOD_BEFORE && path->local->index < body->parameters.count;
  struct assignment_search search = {.name = path->local->name, .by_super = by_super};
  find_assignment(&search, branch);
  return !search.found;
}

const lol_type *narrowed_type(const struct checker *checker, const lol_type *type, const struct node *test) {
  const struct class *class = test->tag ? test->tag->common : test->class;
  if (!class) {
    return type;
  }
  const lol_type *tested = type->kind == LOL_CLASS ? type_class_of(checker->arena, class) : class->type;
  return type_passes(checker->game, type, tested) ? type : tested;
}

static void learn_facts(struct checker *checker, const struct node *condition, struct node *branch) {
  if (condition->kind == NODE_BINARY && condition->operation == OPERATION_AND) {
    learn_facts(checker, condition->left, branch);
    learn_facts(checker, condition->right, branch);
  } else if (condition->kind == NODE_IS && is_stable(checker, condition->left, branch)) {
    struct fact fact = {condition->left, narrowed_type(checker, condition->left->type, condition)};
    PUSH(checker->arena, checker->facts, fact);
  }
}

static bool has_test(const struct node *condition) {
  if (condition->kind == NODE_BINARY && condition->operation == OPERATION_AND) {
    return has_test(condition->right) || has_test(condition->left);
  }
  return condition->kind == NODE_IS;
}

struct knowledge check_guard(struct checker *checker, struct node *condition, struct node *branch) {
  struct knowledge before = {checker->facts.count, checker->facts_missing};
  bool narrows = has_test(condition);
  if (check_condition(checker, condition)) {
    learn_facts(checker, condition, branch);
  } else {
    checker->facts_missing |= narrows;
  }
  return before;
}

void knowledge_restore(struct checker *checker, struct knowledge knowledge) {
  checker->facts.count = knowledge.fact_count;
  checker->facts_missing = knowledge.facts_missing;
}

/* The locals of two list functions that stand at the same point of two formulas. */
struct twins {
  const struct local *a, *b;
  const struct twins *outer;
};

static bool same_local(const struct local *a, const struct local *b, const struct twins *twins) {
  while (twins && twins->a != a) {
    twins = twins->outer;
  }
  return b == (twins ? twins->b : a);
}

/* Whether two checked formulas are the same, but for what they call the locals of their own. */
static bool same_formula(const struct node *a, const struct node *b, const struct twins *twins) {
  if (!a || !b || a->kind != b->kind) {
    return a == b;
  }
  if (a->kind == NODE_LITERAL) {
    bool is_block = lol_shape_of(a->type) == 'b';
    return a->type->kind == b->type->kind &&
           (is_block ? a->value.block == b->value.block : a->value.number == b->value.number);
  }
  const struct twins own = {a->local, b->local, twins};
  twins = a->kind == NODE_BUILTIN && a->local ? &own : twins;
  bool same = a->operation == b->operation && same_local(a->local, b->local, twins) && a->member == b->member &&
              a->constant == b->constant && a->builtin == b->builtin && a->class == b->class && a->tag == b->tag &&
              a->index == b->index && a->layer == b->layer && a->width == b->width && a->places == b->places &&
              a->style == b->style && a->children.count == b->children.count &&
              ((a->kind != NODE_LAYER && a->kind != NODE_READING) || strcmp(a->name, b->name) == 0);
  for (size_t index = 0; same && index < a->children.count; index++) {
    same = same_formula(a->children.at[index], b->children.at[index], twins);
  }
  return same && same_formula(a->left, b->left, twins) && same_formula(a->right, b->right, twins) &&
         same_formula(a->third, b->third, twins);
}

void apply_facts(const struct checker *checker, struct node *node) {
  if (!node->type || (node->type->kind != LOL_OBJECT && node->type->kind != LOL_CLASS)) {
    return;
  }
  for (size_t index = 0; index < checker->facts.count; index++) {
    const struct fact *fact = &checker->facts.at[index];
    if (same_formula(fact->path, node, NULL) && !type_passes(checker->game, node->type, fact->type)) {
      node->type = fact->type;
    }
  }
}
