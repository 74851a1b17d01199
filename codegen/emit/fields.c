/* Writing a field: its checks, its bounds, undo, and the fields whose bounds move with it. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

static const char *emit_bound(struct function *function, const struct slot *slot, const struct class *class) {
  struct emitter *emitter = function->emitter;
  const struct body *exact = class ? slot_body(slot, class) : NULL;
  const char *call = class ? NULL : slot_call(emitter, slot, slot->member->class, ", self", NULL);
  if (!exact && !call) {
    return NULL;
  }
  const char *bound =
      attempt(function, NULL, &lol_number_type, "%s", exact ? body_call(emitter, exact, ", self") : call);
  if (slot->member->type->whole) {
    bound = attempt(function, NULL, &lol_number_type, "lol_%s(world, %s)", slot->kind == SLOT_MIN ? "ceil" : "floor",
                    bound);
  }
  return bound;
}

const char *emit_bounding(struct function *function, const struct member *field, const struct class *class,
                          const char *value) {
  const char *low = emit_bound(function, &field->min, class);
  const char *high = emit_bound(function, &field->max, class);
  value = high ? temporary(function, field->type, "lol_min(world, %s, %s)", value, high) : value;
  return low ? temporary(function, field->type, "lol_max(world, %s, %s)", value, low) : value;
}

void emit_store(struct function *function, const struct member *field, const char *object, const char *value) {
  const char *cell = field_cell(function->emitter, field, object);
  if (is_block(field->type)) {
    LINE(function, "lol_store_block(world, &%s, %s);", cell, value);
  } else if (field->type->kind == LOL_OBJECT) {
    LINE(function, "lol_store_object(&%s, %s);", cell, value);
  } else {
    LINE(function, "lol_store_number(&%s, %s);", cell, value);
  }
}

static void write_setter(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct member *field = routine->subject;
  const struct field_facts *facts = &emitter->analysis->fields[field->id];
  function_start_giving(function, routine, NULL, TEXT(function, ", lol_object *self, %svalue", c_type(field->type)));
  check_whole(function, NULL, field->type, "value", field->name);
  const char *value = emit_bounding(function, field, NULL, "value");
  attempt(function, NULL, NULL, "lol_touch(world, self)");
  LINE(function, "LOL_ON_CHANGE(%s, %s, %s, %s);", c_string(emitter->arena, field->name),
       type_address(emitter, field->type), field_cell(emitter, field, "self"), to_cell(emitter, field->type, value));
  emit_store(function, field, "self", value);
  if (facts->feeds_sums && field->class->is_item) {
    LINE(function, "lol_forget_sums(lol_as_item(self)->owner);");
  }
  EACH (struct member, bounded, facts->dependents) {
    bool always = class_is(field->class, bounded->class);
    if (!always) {
      OPEN(function, "if (%s)", class_test(emitter, bounded->class, "self"));
    }
    attempt(function, NULL, NULL, "%s(world, self)", field_clamp_routine(emitter, bounded));
    if (!always) {
      CLOSE(function);
    }
  }
  function_finish(function, NULL);
}

const char *setter_routine(struct emitter *emitter, const struct member *field) {
  return routine_for(emitter, write_setter, field, NULL, FORMAT(emitter, "set_%s", member_title(emitter, field)));
}

/* Two fields may push each other's bounds for ever, so a change counts towards the depth limit. */
static void write_field_clamp(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct member *field = routine->subject;
  function_start_giving(function, routine, NULL, ", lol_object *self");
  const char *value = temporary(function, field->type, "%s.number", field_cell(emitter, field, "self"));
  const char *bounded = emit_bounding(function, field, NULL, value);
  OPEN(function, "if (%s != %s)", bounded, value);
  attempt(function, NULL, NULL, "lol_descend(world)");
  attempt(function, NULL, NULL, "%s(world, self, %s)", setter_routine(emitter, field), bounded);
  LINE(function, "world->depth--;");
  CLOSE(function);
  function_finish(function, NULL);
}

const char *field_clamp_routine(struct emitter *emitter, const struct member *field) {
  return routine_for(emitter, write_field_clamp, field, NULL,
                     FORMAT(emitter, "clamp_%s", member_title(emitter, field)));
}
