/* Finds what is impure in code that must be pure, and says why it is. */
#include "codegen/check/checker.h"

#include "codegen/check/reactions.h"

enum { LONGEST_EXPLANATION = 8 };

struct purity {
  const struct game *game;
  struct diagnostics *diagnostics;
  const char *demand;  /* what the present code is, if it must be pure */
  bool parent_is_pure; /* or is reported for itself */
};

const char *purity_demand(const struct body *body) {
  switch (body->method->kind) {
  case METHOD_LASTS:
    return "'lasts'";
  case METHOD_EVERY:
    return "'every'";
  case METHOD_MIN:
  case METHOD_MAX:
    return "a field's bound";
  case METHOD_OWN:
  case METHOD_FINAL:
    return "a stat";
  case METHOD_MODIFIER:
    return "what an item does to a stat";
  case METHOD_REQUIREMENT:
    return "a requirement";
  case METHOD_ACCEPTANCE:
    return "a condition of 'accepts'";
  case METHOD_WHILE:
    return "'while'";
  case METHOD_AMONG:
    return "'among'";
  case METHOD_MOST:
    return "'most'";
  case METHOD_TRIGGER_CONDITION:
    return "a trigger's 'if'";
  case METHOD_AURA_CONDITION:
    return "an aura's 'if'";
  case METHOD_AURA_SHARE:
    return "what an aura does to a stat";
  case METHOD_ARGUMENT:
    return body->method->member->kind == LOL_STAT ? "the default of a stat's argument" : NULL;
  case METHOD_CONSTANT:
    return "a constant";
  default:
    return NULL;
  }
}

static const char *builtin_effect(const struct builtin *builtin) {
  switch (builtin->form) {
  case BUILTIN_NUMERIC:
  case BUILTIN_PICK:
  case BUILTIN_LIST_CALL:
    return "depends on chance";
  case BUILTIN_WAIT:
    return "moves time on";
  case BUILTIN_COPY:
    return "creates an object";
  case BUILTIN_LOAD:
    return "creates objects";
  default:
    return "changes the world";
  }
}

/* What the node itself does that is impure, or NULL. A `super` is not looked into. */
static const char *effect_of(const struct node *node) {
  switch (node->kind) {
  case NODE_BUILTIN:
    return node->builtin->impure ? builtin_effect(node->builtin) : NULL;
  case NODE_CALL:
    return node->member->pure || node->member->kind == LOL_STAT ? NULL : "is not pure";
  case NODE_CONSTRUCT:
  case NODE_MAKE:
    return "creates an object";
  case NODE_ASSIGN:
    return node_without_indexes(node->left)->kind == NODE_LOCAL ? NULL : "is written";
  default:
    return statement_effect(node->kind) ? statement_effect(node->kind)->reason : NULL;
  }
}

static const char *name_of(const struct node *node) {
  if (statement_effect(node->kind)) {
    return statement_effect(node->kind)->word;
  }
  return node->kind == NODE_ASSIGN ? node_without_indexes(node->left)->name : node->name;
}

/* The search for the best reason why some bodies are impure: their own deed if there is one, else a call. */
struct search {
  const struct member *member;
  const struct node *found;
  bool has_super;
};

static void find_impure(void *context, struct node *node) {
  struct search *search = context;
  search->has_super |= node->kind == NODE_SUPER;
  bool is_call = node->kind == NODE_CALL;
  bool is_better = !search->found || (search->found->kind == NODE_CALL && !is_call);
  if (is_better && effect_of(node) && !(is_call && node->member == search->member)) {
    search->found = node;
  }
  node_visit_children(node, find_impure, search);
}

static void search_method(struct search *search, const struct method *method) {
  EACH (struct body, body, method->bodies) {
    find_impure(search, body->code);
  }
}

static const struct node *impurity_of_member(const struct member *member) {
  struct search search = {.member = member};
  search_method(&search, &member->value);
  EACH (struct parameter, parameter, member->parameters) {
    search_method(&search, &parameter->fallback);
  }
  return search.found;
}

static const struct node *impurity_of_body(const struct body *body) {
  struct search search = {.has_super = true};
  for (; body && search.has_super && !search.found; body = body_super(body)) {
    search.has_super = false;
    find_impure(&search, body->code);
  }
  return search.found;
}

static void explain_trigger(const struct purity *purity, const struct member *action) {
  const struct trigger *trigger = action->class ? map_get(&purity->game->triggers_by_name, action->name) : NULL;
  if (trigger) {
    const struct body *body = trigger->reactions.at[0]->code;
    report_note(purity->diagnostics, body->place, "'%s' is not pure because %s has a trigger on it", action->name,
                body->class->name);
  }
}

/* Follows impure calls down to a deed. */
static void explain(const struct purity *purity, const char *name, const struct node *cause) {
  for (unsigned step = 0; cause && step < LONGEST_EXPLANATION; step++) {
    if (name) {
      report_note(purity->diagnostics, name_place_of(cause), "'%s' is not pure because here '%s' %s", name,
                  name_of(cause), effect_of(cause));
    }
    if (cause->kind != NODE_CALL) {
      return;
    }
    const struct member *member = cause->member;
    name = member->name;
    cause = impurity_of_member(member);
    if (!cause) {
      explain_trigger(purity, member);
    }
  }
}

static void report_impure(const struct purity *purity, const struct node *node, const struct node *cause) {
  bool is_super = node != cause;
  report_error(purity->diagnostics, name_place_of(node), "%s must be pure, but '%s' %s", purity->demand,
               is_super ? "super" : name_of(node), is_super ? "is not" : effect_of(node));
  if (!diagnostics_full(purity->diagnostics)) {
    explain(purity, is_super ? "super" : NULL, cause);
  }
  report_hint(purity->diagnostics, "pure code only reads; do this in a field's default, an action or an effect, and "
                                   "keep the result");
}

static void walk(void *context, struct node *node);

static void walk_as(const struct purity *purity, struct node *node, const char *demand) {
  struct purity inner = *purity;
  inner.demand = inner.demand ? inner.demand : demand;
  if (node) {
    walk(&inner, node);
  }
}

static void walk(void *context, struct node *node) {
  const struct purity *purity = context;
  if (purity->demand && effect_of(node)) {
    report_impure(purity, node, node);
    return;
  }
  if (purity->demand && node->kind == NODE_SUPER && !purity->parent_is_pure && impurity_of_body(node->body)) {
    report_impure(purity, node, impurity_of_body(node->body));
  } else if (node->kind == NODE_BUILTIN && node->right && node->builtin->form != BUILTIN_MAP) {
    walk(context, node->left);
    walk_as(purity, node->right,
            node->builtin->form == BUILTIN_UNIQUE ? "the formula of 'unique'"
                                                  : "the formula of a list function other than 'map'");
  } else if (node->kind == NODE_EMIT) {
    EACH (struct node, value, node->children) {
      walk_as(purity, value, "a value of an event");
    }
  } else if (node->kind == NODE_PARAM) {
    walk(context, node->left);
    walk_as(purity, node->right, NULL);
    walk_as(purity, node->third, "a 'where'");
  } else {
    node_visit_children(node, walk, context);
  }
}

bool check_purity(const struct game *game, struct diagnostics *diagnostics, struct node *tree, const char *what) {
  size_t errors = diagnostics->error_count;
  walk(&(struct purity){.game = game, .diagnostics = diagnostics, .demand = what}, tree);
  return diagnostics->error_count == errors;
}

void check_body_purity(const struct game *game, struct diagnostics *diagnostics, const struct body *body) {
  const char *demand = purity_demand(body);
  walk(&(struct purity){game, diagnostics, demand, demand != NULL}, body->code);
}
