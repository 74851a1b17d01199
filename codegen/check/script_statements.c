/* Checks the statements that only scripts and examples have. */
#include "codegen/check/checker.h"

static const lol_type *check_choose(struct checker *checker, struct node *node) {
  bool valid = check_as(checker, node->left, &lol_number_type, "how many to choose");
  struct node *options = node->right ? node->right : node_new(checker->arena, NODE_LIST, node->place);
  EACH (struct node, option, node->children) {
    PUSH(checker->arena, options->children, option);
  }
  const lol_type *list = check_value(checker, options);
  const struct class *bound = list && list->kind == LOL_LIST ? type_bound(checker->game, list->element) : NULL;
  if (bound) {
    valid = check_makeable(checker, options) && valid;
    list = type_list_of(checker->arena, bound->type);
    node->right = options;
    node->children.count = 0;
  } else if (list && (options->kind != NODE_LIST || type_is_vague(list) || list->element->kind != LOL_OBJECT)) {
    bool has_objects =
        options->kind != NODE_LIST && list->kind == LOL_LIST && game_class_of(checker->game, list->element);
    reject(checker, node, node->place, "'choose' needs a list of items to make, or of classes, but this is %s",
           shown_type(checker, list));
    report_hint(checker->diagnostics, has_objects
                                          ? "write the items out in [ ], or take their classes: xs.map(it.class)"
                                          : "for plain values, give a list a domain: param xs = [1, 1] in 0..9");
    return NULL;
  }
  node->type = list;
  return valid && list ? list : invalidate(node);
}

/* The domain holds either whole values of the param, or, for a list, those of each of its members. */
static const lol_type *check_domain(struct checker *checker, struct node *node) {
  const lol_type *type = check_value(checker, node->left);
  const lol_type *domain = check_value(checker, node->right);
  if (domain && (domain->kind != LOL_LIST || !domain->element)) {
    return reject(checker, node->right, node->right->place,
                  "a domain must be a range or a list of values, but this is %s", shown_type(checker, domain));
  }
  if (!type || !domain) {
    return NULL;
  }
  const lol_type *common = type_join(checker->arena, checker->game, type, domain->element);
  common = common ? common : type_join(checker->arena, checker->game, type, domain);
  if (!common || type_is_vague(common)) {
    return reject(checker, node->right, node->right->place,
                  "the domain of '%s' is %s, which does not suit a default that is %s", node->name,
                  shown_type(checker, domain), shown_type(checker, type));
  }
  settle(checker, node->left, common);
  return common;
}

static void check_param(struct checker *checker, struct node *node) {
  const lol_type *type = NULL;
  if (node->left->kind == NODE_CHOOSE) {
    type = check_choose(checker, node->left);
    if (node->right) {
      reject(checker, node->right, node->right->place, "a 'choose' has its list, and takes no other domain");
    }
  } else if (node->right) {
    type = check_domain(checker, node);
  } else {
    const char *advice = arena_format(checker->arena, "param %s = ... in [...]", node->name);
    type = check_defining_value(checker, node->left, node->name, advice);
  }
  node->local = local_declare(checker, node, type);
  if (node->third) {
    checker->pure = true;
    check_condition(checker, node->third);
    checker->pure = false;
  }
}

static void check_report(struct checker *checker, struct node *node) {
  const struct node *other = map_get(&checker->reports, node->name);
  if (other) {
    report_error(checker->diagnostics, name_place_of(node), "there is already a report named '%s'", node->name);
    report_note(checker->diagnostics, name_place_of(other), "the first is here");
  }
  map_put(checker->arena, &checker->reports, node->name, node);
  check_lone_value(checker, node->left);
}

/* Why the statement cannot stand here, or NULL if it can. */
static const char *misplacement(const struct checker *checker, const struct node *node, bool is_first) {
  if (node->kind == NODE_EXPECT || node->kind == NODE_EXPECT_ERROR || node->kind == NODE_EXPLAIN) {
    bool allowed = !checker->body || checker->body->method->kind == METHOD_EXAMPLE;
    return allowed ? NULL : "in an example or a script";
  }
  if (checker->kind == SCRIPT_EXAMPLE || (checker->kind == SCRIPT_REPL && node->kind != NODE_REPORT)) {
    return "in a script";
  }
  if (node->kind == NODE_GAME && (!is_first || checker->block_depth > 1)) {
    return "first in a script";
  }
  return checker->block_depth > 1 ? "at the top level of a script, outside any block" : NULL;
}

static const char *keyword_of(const struct node *node) {
  switch (node->kind) {
  case NODE_EXPLAIN:
    return "explain";
  case NODE_GAME:
    return "game";
  case NODE_PARAM:
    return "param";
  case NODE_REPORT:
    return "report";
  default:
    return "expect";
  }
}

void check_script_statement(struct checker *checker, struct node *node, bool is_first) {
  if (node->kind == NODE_PARAM) {
    check_param(checker, node); /* even in the wrong place, so that its name is known after it */
  }
  const char *rule = misplacement(checker, node, is_first);
  if (rule) {
    bool is_expect = node->kind == NODE_EXPECT;
    reject(checker, node, node->place, "'%s' can only stand %s", keyword_of(node), rule);
    if (is_expect) {
      report_hint(checker->diagnostics, "here, write: require condition, \"message\"");
    }
  } else if (node->kind == NODE_EXPECT) {
    checker->in_expect = true;
    check_condition(checker, node->left);
    checker->in_expect = false;
  } else if (node->kind == NODE_EXPECT_ERROR) {
    check_as(checker, node->left, &lol_text_type, "the message to expect");
    check_failing_block(checker, node->right);
  } else if (node->kind == NODE_EXPLAIN) {
    check_lone_value(checker, node->left);
  } else if (node->kind == NODE_REPORT) {
    check_report(checker, node);
  }
}
