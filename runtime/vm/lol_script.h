/* The operations of scripts. A script always runs as bytecode, and reaches its game through the tables, so that one
   script serves either engine. Each of its statements is kept or undone whole, and objects are collected between them.
 */
#ifndef LOL_SCRIPT_H
#define LOL_SCRIPT_H

#include "lol_engine.h"

/* Where a script's variable is kept from one routine to the next, and where the collector finds it. */
typedef struct lol_script_variable {
  lol_cell value;
  char shape; /* 0 until it is set */
} lol_script_variable;

typedef struct lol_script lol_script;

struct lol_script {
  lol_script_variable *variables;
  size_t variable_count;
  bool in_scope; /* the statement at hand has opened `scope` */
  lol_scope scope;

  /* Does what only the tools can, such as reading a table or telling of a failed `expect`. */
  lol_cell (*serve)(lol_script *script, const void *request, const lol_cell *values);
};

LOL_INLINE lol_cell lol_serve(lol_world *world, lol_script *script, const void *request, const lol_cell *values) {
  (void)world;
  return script->serve(script, request, values);
}

LOL_INLINE lol_cell lol_variable(const lol_script *script, size_t index) {
  return script->variables[index].value;
}

LOL_INLINE void lol_set_variable(lol_world *world, lol_script *script, size_t index, char shape, lol_cell value) {
  lol_script_variable *variable = &script->variables[index];
  if (shape == 'b') {
    lol_block_retain(value.block);
  }
  if (variable->shape == 'b') {
    lol_block_release(world, variable->value.block);
  }
  *variable = (lol_script_variable){value, shape};
}

/* Inside a scope of the caller's, a statement needs none of its own. */
LOL_INLINE void lol_statement_begin(lol_world *world, lol_script *script) {
  if (world->open_scopes == 0) {
    lol_scope_open(world, &script->scope);
    script->in_scope = true;
  }
}

LOL_INLINE void lol_statement_commit(lol_world *world, lol_script *script) {
  if (script->in_scope) {
    lol_scope_commit(world, &script->scope);
    script->in_scope = false;
  }
}

static inline void lol_mark_variables(void *context, lol_world *world) {
  const lol_script *script = context;
  for (size_t index = 0; index < script->variable_count; index++) {
    lol_mark(world, script->variables[index].shape, script->variables[index].value);
  }
}

LOL_INLINE void lol_collect_if_due(lol_world *world, lol_script *script) {
  if (LOL_UNLIKELY(lol_collection_due(world))) {
    lol_collect_garbage(world, lol_mark_variables, script);
  }
}

LOL_INLINE lol_cell lol_call_member(lol_world *world, size_t member, lol_object *self, const lol_cell *arguments,
                                    const char *given) {
  return LOL_RUN(world, world->game->members[member].call, self, arguments, given);
}

/* The same functions, where they are known to change nothing and where they may. */
#define lol_read_member lol_call_member
#define lol_serve_change lol_serve

LOL_INLINE lol_number lol_call_own(lol_world *world, size_t stat, lol_object *self) {
  return LOL_RUN(world, world->game->members[stat].own, self);
}

/* Only for a layer that some item has. */
LOL_INLINE lol_number lol_call_layer(lol_world *world, size_t modifier, size_t layer, lol_object *item) {
  return LOL_RUN(world, world->game->modifiers[modifier].layers[layer], item);
}

LOL_INLINE lol_object *lol_call_constructor(lol_world *world, size_t class_id, const lol_cell *fields,
                                            const char *given, const lol_block *items) {
  return lol_construct(world, &world->classes[class_id], fields, given, items);
}

#endif
