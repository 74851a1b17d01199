/* A checked script as bytecode. The runner steps in at each `param`, so the statements between two are one routine. */
#include "codegen/script/machine.h"

struct lowering *script_lowering(struct arena *arena, const struct game *game) {
  struct lowering_options options = {.target = LOWER_SCRIPT, .passes = ALL_PASSES & ~game->passes_off};
  return lowering_new(arena, game, game->analysis, options);
}

struct formula compile_formula(struct lowering *lowering, const struct node *node, uint32_t local_count) {
  bool needs_code = node && node->kind != NODE_LITERAL;
  return (struct formula){node, needs_code ? lower_script_formula(lowering, node, local_count) : NULL};
}

static void compile_param(struct arena *arena, struct lowering *lowering, struct script_param *param,
                          uint32_t local_count) {
  const struct node *node = param->node;
  const struct node *domain = param->chooses_classes ? node->left->right : node->right;
  bool is_range = domain && domain->kind == NODE_RANGE;
  param->fallback = compile_formula(lowering, param->is_choice ? node->left->left : node->left, local_count);
  param->domain = compile_formula(lowering, is_range ? domain->left : domain, local_count);
  param->highest = compile_formula(lowering, is_range ? domain->right : NULL, local_count);
  param->condition = compile_formula(lowering, node->third, local_count);
  for (size_t index = 0; param->is_choice && index < node->left->children.count; index++) {
    struct formula option = compile_formula(lowering, node->left->children.at[index], local_count);
    PUSH(arena, param->makers, option);
  }
}

void compile_script(struct arena *arena, struct script *script) {
  struct lowering *lowering = script_lowering(arena, script->game);
  struct node *const *statements = script->code->children.at;
  size_t count = script->code->children.count;
  for (size_t first = 0, end = 0; end <= count; end++) {
    if (end == count || statements[end]->kind == NODE_PARAM) {
      const struct ir_function *part =
          end > first ? lower_script_statements(lowering, statements + first, end - first, script->local_count) : NULL;
      PUSH(arena, script->parts, part);
      first = end + 1;
    }
  }
  EACH (struct script_param, param, script->params) {
    compile_param(arena, lowering, param, script->local_count);
  }
  bytecode_finish(lowering);
}
