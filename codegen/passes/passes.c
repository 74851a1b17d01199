/* Runs the passes that rewrite the IR, in order. */
#include "codegen/passes/passes.h"

const char *const pass_names[PASS_COUNT] = {
#define PASS(name, word) word,
    PASS_TABLE(PASS)
#undef PASS
};

static void run_on_each(struct ir_program *program, size_t first, void (*run)(struct arena *, struct ir_function *)) {
  for (size_t index = first; index < program->functions.count; index++) {
    run(program->arena, program->functions.at[index]);
  }
}

void run_passes(struct ir_program *program, size_t first, unsigned passes) {
  if (passes & PASS_ARITHMETIC) {
    run_on_each(program, first, reduce_arithmetic);
  }
  if (passes & PASS_WHOLE_NUMBERS) {
    run_on_each(program, first, unscale_whole_numbers);
  }
  if (passes & PASS_SIMPLIFY) {
    run_on_each(program, first, simplify_function);
  }
  /* Later code would meet callees that only one engine has inlined into, and the two must decide alike. */
  bool is_whole_game = first == 0 && program->is_game;
  if ((passes & PASS_LOCAL_OBJECTS) && is_whole_game) {
    localise_objects(program);
  }
  if ((passes & PASS_LOCAL_LISTS) && is_whole_game) {
    localise_lists(program);
  }
  if (passes & PASS_INLINE) {
    run_on_each(program, first, inline_calls);
  }
  ir_find_failures(program, first);
}
