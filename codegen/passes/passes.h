/* The optimisations. Each can be switched off, and none changes what a game does but for the steps that it counts. Both
   engines get the same ones, so those steps are the same on both. */
#ifndef CODEGEN_PASSES_PASSES_H
#define CODEGEN_PASSES_PASSES_H

#include "codegen/ir/ir.h"
#include "codegen/syntax/tree.h"

/* Those before `arithmetic` choose among ways of lowering, since they need what the analysis knows. The others rewrite
 * the IR. */
#define PASS_TABLE(PASS)                                                                                               \
  PASS(FUSE_WALKS, "fuse-walks")                                                                                       \
  PASS(CACHE_SUMS, "cache-sums")                                                                                       \
  PASS(CACHE_STATS, "cache-stats")                                                                                     \
  PASS(LEAN_TRIGGERS, "lean-triggers")                                                                                 \
  PASS(SIMPLE_ITEMS, "simple-items")                                                                                   \
  PASS(QUIET_PRINTS, "quiet-prints")                                                                                   \
  PASS(ARITHMETIC, "arithmetic")                                                                                       \
  PASS(WHOLE_NUMBERS, "whole-numbers")                                                                                 \
  PASS(LOCAL_OBJECTS, "local-objects")                                                                                 \
  PASS(LOCAL_LISTS, "local-lists")                                                                                     \
  PASS(INLINE, "inline")                                                                                               \
  PASS(SIMPLIFY, "simplify")

enum pass_position {
#define PASS(name, word) PASS_POSITION_##name,
  PASS_TABLE(PASS) PASS_COUNT
#undef PASS
};

enum pass {
#define PASS(name, word) PASS_##name = 1 << PASS_POSITION_##name,
  PASS_TABLE(PASS) ALL_PASSES = (1 << PASS_COUNT) - 1
#undef PASS
};

extern const char *const pass_names[PASS_COUNT];

/* Rewrites the program's functions from `first` on. */
void run_passes(struct ir_program *program, size_t first, unsigned passes);

void reduce_arithmetic(struct arena *arena, struct ir_function *function);
void unscale_whole_numbers(struct arena *arena, struct ir_function *function);
void localise_objects(struct ir_program *program);
void localise_lists(struct ir_program *program);
void inline_calls(struct arena *arena, struct ir_function *function);
void simplify_function(struct arena *arena, struct ir_function *function);

/* How often each variable of a function is read, and whether it is written after its declaration. */
struct usage {
  uint32_t reads;
  bool written;
};

/* By the variable's index. Free it with memory_free. */
struct usage *count_usage(struct ir_function *function);

/* How much of a list need not be built in order to visit it. A range never is, since that is the language's rule. */
enum fusion { FUSE_RANGES, FUSE_JOINS, FUSE_KINDS /* and `items`, `equipped` and `of` */, FUSE_FILTERS };

enum fusion fusion_for_loop(unsigned passes, bool is_pure_body);
enum fusion fusion_for_function(unsigned passes, const struct node *formula, bool may_stop);

/* What is left of a list without the `of` and `filter` at its end that are fused. */
const struct node *fused_source(const struct node *list, enum fusion fusion);

#endif
