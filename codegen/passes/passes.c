/* Runs the passes that rewrite the IR, in order. */
#include "codegen/passes/passes.h"

const char *const pass_names[PASS_COUNT] = {
#define PASS(name, word) word,
    PASS_TABLE(PASS)
#undef PASS
};

void run_passes(struct ir_program *program, size_t first, unsigned passes) {
  static const struct {
    enum pass pass;
    void (*run)(struct arena *, struct ir_function *);
  } order[] = {{PASS_ARITHMETIC, reduce_arithmetic}, {PASS_SIMPLIFY, simplify_function}, {PASS_INLINE, inline_calls}};
  for (size_t stage = 0; stage < COUNT_OF(order); stage++) {
    for (size_t index = first; (passes & order[stage].pass) && index < program->functions.count; index++) {
      order[stage].run(program->arena, program->functions.at[index]);
    }
  }
  ir_find_failures(program, first);
}
