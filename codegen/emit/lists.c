/* The functions of lists, each as one loop. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

/* One pass: the member, and what the formula gives for it (the member itself if the function stands bare). */
struct pass {
  const char *member, *value;
};

static struct pass open_pass(struct function *function, struct walk *walk, const struct node *node) {
  const char *member = walk_open(function, walk, NULL);
  if (!node->right) {
    return (struct pass){member, member};
  }
  function->locals[node->local->index] = member;
  return (struct pass){member, emit_value(function, node->right)};
}

static const char *emit_total(struct function *function, struct walk *walk, const struct node *node) {
  bool counting = node->builtin->form == BUILTIN_COUNT;
  if (counting && !node->right && walk->list == walk->source && !walk->last) {
    return temporary(function, node->type, "(lol_number)%s * LOL_ONE", walk->most);
  }
  const char *total = temporary(function, node->type, "0");
  struct pass pass = open_pass(function, walk, node);
  if (counting) {
    LINE(function, "%s += %s ? LOL_ONE : 0;", total, node->right ? pass.value : "true");
  } else {
    attempt(function, node, NULL, "%s = lol_add(world, %s, %s)", total, total, pass.value);
  }
  loop_close(function, &walk->loop);
  return total;
}

static const char *emit_test(struct function *function, struct walk *walk, const struct node *node) {
  bool any = node->builtin->form == BUILTIN_ANY;
  const char *result = temporary(function, node->type, any ? "false" : "true");
  OPEN(function, "if (%s%s)", any ? "" : "!", open_pass(function, walk, node).value);
  LINE(function, "%s = %s;", result, any ? "true" : "false");
  LINE(function, "break;");
  CLOSE(function);
  loop_close(function, &walk->loop);
  return result;
}

/* `first`, `min`, `max`, `best` and `least`. */
static const char *emit_search(struct function *function, struct walk *walk, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  bool gives_member = form != BUILTIN_MIN && form != BUILTIN_MAX;
  const char *found = temporary(function, &lol_bool_type, "false");
  const char *result = gives_member ? temporary(function, node->type, "0") : NULL;
  const char *record = form == BUILTIN_FIRST ? NULL : temporary(function, &lol_number_type, "0");
  struct pass pass = open_pass(function, walk, node);
  if (record) {
    OPEN(function, "if (!%s || %s %c %s)", found, pass.value, form == BUILTIN_MAX || form == BUILTIN_BEST ? '>' : '<',
         record);
    LINE(function, "%s = %s;", record, pass.value);
  } else {
    OPEN(function, "if (%s)", node->right ? pass.value : "true");
  }
  LINE(function, "%s = true;", found);
  if (result) {
    LINE(function, "%s = %s;", result, pass.member);
  }
  if (!record) {
    LINE(function, "break;");
  }
  CLOSE(function);
  loop_close(function, &walk->loop);
  if (node->type->kind != LOL_OBJECT) {
    OPEN(function, "if (!%s)", found);
    attempt(function, node, NULL, "lol_fail_empty(world, \"%s\")", node->builtin->name);
    CLOSE(function);
  }
  return result ? result : record;
}

static const char *new_list(struct function *function, const struct walk *walk, const struct node *node,
                            const lol_type *element) {
  const char *list = fresh_name(function, "list");
  LINE(function, "lol_block *%s = lol_list_new(world, '%c', %s);", list, lol_shape_of(element), walk->most);
  function->temporaries++;
  check_failure(function, node);
  return list;
}

/* Every member is written and only those that pass are counted, which spares the processor a branch to guess. */
static const char *emit_plain_filter(struct function *function, struct walk *walk, const struct node *node,
                                     const lol_type *element) {
  const char *list = new_list(function, walk, node, element);
  const char *count = fresh_name(function, "count");
  LINE(function, "size_t %s = 0;", count);
  struct pass pass = open_pass(function, walk, node);
  const char *passes = node->right ? pass.value : kind_test(function->emitter, node, pass.member);
  LINE(function, "lol_own_cells(%s)[%s] = %s;", list, count,
       walk->cell ? walk->cell : to_cell(function->emitter, element, pass.member));
  LINE(function, "%s += %s;", count, passes);
  loop_close(function, &walk->loop);
  LINE(function, "%s->count = (uint32_t)%s;", list, count);
  return attempt(function, node, node->type, "lol_list_trim(world, %s)", list);
}

static const char *emit_building(struct function *function, struct walk *walk, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  const lol_type *element = node->type->element ? node->type->element : &lol_number_type;
  if ((form == BUILTIN_FILTER || form == BUILTIN_OF) && !is_block(element)) {
    return emit_plain_filter(function, walk, node, element);
  }
  const char *list = new_list(function, walk, node, element);
  const char *keys = form == BUILTIN_SORT ? new_list(function, walk, node, &lol_number_type) : NULL;
  struct pass pass = open_pass(function, walk, node);
  if (form == BUILTIN_FILTER) {
    OPEN(function, "if (%s)", pass.value);
  }
  push_member(function, list, element, form == BUILTIN_MAP ? pass.value : pass.member);
  if (form == BUILTIN_FILTER) {
    CLOSE(function);
  }
  if (keys) {
    push_member(function, keys, &lol_number_type, pass.value);
  }
  loop_close(function, &walk->loop);
  if (keys) {
    return attempt(function, node, node->type, "lol_list_sort(world, %s, %s)", list, keys);
  }
  return form == BUILTIN_MAP && walk->list == walk->source
             ? list
             : attempt(function, node, node->type, "lol_list_trim(world, %s)", list);
}

static bool may_stop(enum builtin_form form) {
  return form == BUILTIN_ANY || form == BUILTIN_ALL || form == BUILTIN_FIRST;
}

/* A filter is not fused into what may stop early, since its formula could fail on a later member. */
static enum fusion fusion_for(const struct node *node) {
  if (node->right && !is_pure(node->right)) {
    return FUSE_RANGES;
  }
  return may_stop(node->builtin->form) ? FUSE_KINDS : FUSE_FILTERS;
}

const char *emit_list_function(struct function *function, const struct node *node) {
  enum builtin_form form = node->builtin->form;
  struct walk walk;
  walk_prepare(function, &walk, node->left, fusion_for(node));
  walk.may_stop = may_stop(form);
  switch (form) {
  case BUILTIN_COUNT:
  case BUILTIN_SUM:
    return emit_total(function, &walk, node);
  case BUILTIN_ANY:
  case BUILTIN_ALL:
    return emit_test(function, &walk, node);
  case BUILTIN_FILTER:
  case BUILTIN_OF:
  case BUILTIN_MAP:
  case BUILTIN_SORT:
    return emit_building(function, &walk, node);
  default:
    return emit_search(function, &walk, node);
  }
}
