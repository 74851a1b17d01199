/* Decides which lists need not be built in order to be visited, where that cannot be told apart. */
#include "codegen/passes/passes.h"

#include "codegen/analysis/analysis.h"
#include "codegen/check/builtins.h"

/* A loop visits the list as it was when it began, so only a pure one may walk the items themselves. */
enum fusion fusion_for_loop(unsigned passes, bool is_pure_body) {
  if (!(passes & PASS_FUSE_WALKS)) {
    return FUSE_RANGES;
  }
  return is_pure_body ? FUSE_KINDS : FUSE_JOINS;
}

/* A filter is not fused into what may stop early, since its formula could fail on a later member. */
enum fusion fusion_for_function(unsigned passes, const struct node *formula, bool may_stop) {
  enum fusion fusion = fusion_for_loop(passes, !formula || is_pure(formula));
  return fusion == FUSE_KINDS && !may_stop ? FUSE_FILTERS : fusion;
}

const struct node *fused_source(const struct node *list, enum fusion fusion) {
  while (list->kind == NODE_BUILTIN && ((list->builtin->form == BUILTIN_OF && fusion >= FUSE_KINDS) ||
                                        (list->builtin->form == BUILTIN_FILTER && fusion == FUSE_FILTERS))) {
    list = list->left;
  }
  return list;
}
