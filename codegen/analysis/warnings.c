/* Warns of timers and triggers that are sound, but will not do what they seem to. */
#include "codegen/analysis/graph.h"

#include "codegen/check/builtins.h"

struct stat_search {
  const struct class *class;
  const struct node *found;
};

static void find_owner_stat(void *context, struct node *node) {
  struct stat_search *search = context;
  bool is_stat = (node->kind == NODE_STAT || node->kind == NODE_CALL || node->kind == NODE_LAYER) && node->member &&
                 node->member->kind == LOL_STAT;
  if (!search->found && is_stat && node->left->kind == (search->class->is_item ? NODE_OWNER : NODE_SELF)) {
    search->found = node;
  }
  node_visit_children(node, find_owner_stat, search);
}

static void check_period(struct analysis *analysis, const struct body *period) {
  struct stat_search search = {.class = period->class};
  if (period->class->period == PERIOD_UNSTATED && period->code) {
    find_owner_stat(&search, period->code);
  }
  if (search.found) {
    report_warning(analysis->diagnostics, search.found->place,
                   "'every' is read only once, when the timer starts, so a later change of '%s' will not show",
                   search.found->member->name);
    report_hint(analysis->diagnostics, "write every: {period: ..., live: true} to read it again after each tick, or "
                                       "live: false if this is meant");
  }
}

static void find_return(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_RETURN;
  node_visit_children(node, find_return, found);
}

/* The statement by which every run of this block destroys `self`, or NULL. */
static const struct node *sure_destruction(const struct node *block) {
  bool may_return = false;
  EACH (struct node, statement, block->children) {
    if (statement->kind == NODE_BUILTIN && statement->builtin->form == BUILTIN_DESTROY &&
        statement->children.at[0]->kind == NODE_SELF) {
      return statement;
    }
    const struct node *inherited = statement->kind == NODE_SUPER ? sure_destruction(statement->body->code) : NULL;
    find_return(&may_return, statement);
    if (inherited || may_return) {
      return inherited;
    }
  }
  return NULL;
}

static void check_after(struct analysis *analysis, const struct reaction *reaction) {
  struct reach reach = reaction_reach(reaction);
  const struct node *cause = NULL;
  for (const struct member *action = reach_first(analysis->game, reach, reaction->trigger->name, LOL_ACTION); action;
       action = reach_next(reach, action->next_of_name, LOL_ACTION)) {
    EACH (struct body, version, action->value.bodies) {
      if (reach_meets(reach, version->class) && !(cause = sure_destruction(version->code))) {
        return;
      }
    }
  }
  if (cause) {
    report_warning(analysis->diagnostics, reaction->place,
                   "this 'after' never runs, since '%s' destroys the owner, and its items with it",
                   reaction->trigger->name);
    report_note(analysis->diagnostics, cause->place, "the owner is destroyed here");
    report_hint(analysis->diagnostics, "use 'before', or put the trigger on the unit itself");
  }
}

void warn_of_idle_parts(struct analysis *analysis) {
  EACH (struct body, period, analysis->game->hooks[METHOD_EVERY].bodies) {
    check_period(analysis, period);
  }
  EACH (struct reaction, reaction, analysis->game->reactions) {
    if (!reaction->is_before && !reaction->of && reaction->class->is_item) {
      check_after(analysis, reaction);
    }
  }
}
