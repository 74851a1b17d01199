/* Reading a stat: its own value, then what items do to it, then its `final`. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

const char *layer_routine(struct emitter *emitter, const struct modifier *modifier, lol_layer layer) {
  return modifier && modifier->layers[layer].bodies.count ? dispatch_routine(emitter, &modifier->layers[layer], NULL)
                                                          : "NULL";
}

static void write_layers(struct function *function, const struct member *stat, const char *value) {
  OPEN(function, "if (self->first)");
  for (enum sum_kind kind = SUM_ADDED; kind <= SUM_FACTORS; kind++) {
    const char *sum = sum_routine(function->emitter, stat, kind);
    if (sum) {
      attempt(function, NULL, NULL, "%s = %s(world, self, %s)", value, sum, value);
    }
  }
  CLOSE(function);
}

static void write_stat(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct member *stat = routine->subject;
  write_comment(function->out, TEXT(function, "The stat %s.", member_title(emitter, stat)));
  function_start_giving(function, routine, stat->type, ", lol_object *self");
  const char *value =
      attempt(function, NULL, stat->type, "%s", slot_call(emitter, &stat->value, stat->class, ", self", "0"));
  if (emitter->sums[stat->id].modified) {
    value = temporary(function, stat->type, "%s", value);
    write_layers(function, stat, value);
  }
  value = attempt(function, NULL, stat->type, "%s",
                  slot_call(emitter, &stat->final, stat->class, TEXT(function, ", self, %s", value), value));
  check_whole(function, NULL, stat->type, value, stat->name);
  function_finish(function, value);
}

const char *stat_call(struct emitter *emitter, const struct member *stat, const struct class *class,
                      const char *object) {
  if (!stat->final.bodies.count && !type_has_whole(stat->type) && !emitter->sums[stat->id].modified) {
    return slot_call(emitter, &stat->value, class, FORMAT(emitter, ", %s", object), "0");
  }
  return FORMAT(emitter, "%s(world, %s)", routine_for(emitter, write_stat, stat, NULL, member_title(emitter, stat)),
                object);
}

const char *emit_layer(struct function *function, const struct node *node) {
  struct emitter *emitter = function->emitter;
  const struct class *class = game_class_of(emitter->game, node->left->type);
  const struct modifier *modifier = map_get(&emitter->game->modifiers_by_name, node->name);
  const char *object = need_object(function, node, emit_object(function, node->left), node->name);
  const char *arguments = TEXT(function, ", %s", object);
  const char *total = NULL;
  if (node->member && node->layer == LOL_BASE) {
    total = attempt(function, node, node->type, "%s", slot_call(emitter, &node->member->value, class, arguments, "0"));
  }
  for (lol_layer layer = LOL_BASE; modifier && layer <= LOL_BONUS; layer++) {
    if (node->layer != layer && node->layer != LAYER_BOTH) {
      continue;
    }
    const char *call =
        node->member ? TEXT(function, "lol_layer_sum(world, %s, %s)", object, layer_routine(emitter, modifier, layer))
                     : slot_call(emitter, &modifier->layers[layer], class, arguments, "0");
    const char *part = attempt(function, node, node->type, "%s", call);
    total = total ? attempt(function, node, node->type, "lol_add(world, %s, %s)", total, part) : part;
  }
  return total ? total : "0";
}
