/* The functions through which the runtime calls bytecode, where a compiled game has functions of its own. */
#include "lol_bytecode.h"

lol_cell lol_interpret_function(lol_world *world, lol_object *self, const lol_cell *arguments, const char *given) {
  const lol_register registers[] = {{.object = self}, {.data = arguments}, {.data = given}};
  return lol_interpret(world, world->callee, registers).cell;
}

lol_number lol_interpret_formula(lol_world *world, lol_object *self) {
  return lol_interpret(world, world->callee, &(lol_register){.object = self}).number;
}

void lol_interpret_effect(lol_world *world, lol_object *self, lol_object *owner) {
  const lol_register registers[] = {{.object = self}, {.object = owner}};
  lol_interpret(world, world->callee, registers);
}

void lol_interpret_procedure(lol_world *world, lol_object *self) {
  lol_interpret(world, world->callee, &(lol_register){.object = self});
}

void lol_interpret_filling(lol_world *world, lol_object *self, const char *given) {
  const lol_register registers[] = {{.object = self}, {.data = given}};
  lol_interpret(world, world->callee, registers);
}
