/* What the runtime calls for a class as a whole: filling in its fields, clamping them, and checking its `requires`. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

static struct member **fields_of(struct emitter *emitter, const struct class *class) {
  struct member **fields = NEW_ARRAY(emitter->arena, struct member *, class->field_count);
  class_fields(class, fields);
  return fields;
}

static bool same_as_parent(const struct emitter *emitter, const struct class *class) {
  const struct class *parent = class->parent;
  if (!parent || parent->field_count != class->field_count) {
    return false;
  }
  const struct plan *own = &emitter->analysis->plans[class->id];
  const struct plan *inherited = &emitter->analysis->plans[parent->id];
  bool same = own->defaults.count == inherited->defaults.count && own->bounded.count == inherited->bounded.count;
  EACH (struct member, field, own->defaults) {
    same = same && field == inherited->defaults.at[field_index] && slot_body(&field->value, class)->class != class;
  }
  EACH (struct member, field, own->bounded) {
    same = same && field == inherited->bounded.at[field_index] &&
           slot_body(&field->min, class) == slot_body(&field->min, parent) &&
           slot_body(&field->max, class) == slot_body(&field->max, parent);
  }
  return same;
}

/* Most subclasses set up their fields as their parent does, and share its functions. */
static const struct class *fill_class(struct emitter *emitter, const struct class *class) {
  if (!emitter->fill_classes[class->id]) {
    emitter->fill_classes[class->id] = same_as_parent(emitter, class) ? fill_class(emitter, class->parent) : class;
  }
  return emitter->fill_classes[class->id];
}

static void write_default(struct function *function, const struct class *class, const struct member *field) {
  struct emitter *emitter = function->emitter;
  const struct body *body = slot_body(&field->value, class);
  OPEN(function, "if (given[%s] == LOL_DEFAULTED)", emitter->field_names[field->id]);
  const char *value = attempt(function, NULL, field->type, "%s", body_call(emitter, body, ", self"));
  check_whole(function, body->code, field->type, value, field->name);
  emit_store(function, field, "self", value);
  if (class->is_item && (body->vertex->facts & FACT_DESTROYS)) {
    LINE(function, "lol_forget_sums(lol_as_item(self)->owner);"); /* the default may have equipped it */
  }
  CLOSE(function);
}

static void write_first_bounding(struct function *function, const struct class *class, const struct member *field) {
  struct emitter *emitter = function->emitter;
  const char *value = temporary(function, field->type, "%s.number", field_cell(emitter, field, "self"));
  const char *bounded = emit_bounding(function, field, class, value);
  OPEN(function, "if (LOL_UNLIKELY(%s != %s))", bounded, value);
  attempt(function, NULL, NULL, "lol_bound_field(world, &%s, %s, given[%s], %s)", field_cell(emitter, field, "self"),
          bounded, emitter->field_names[field->id], c_string(emitter->arena, field->name));
  CLOSE(function);
}

static void write_fill(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct class *class = routine->subject;
  const struct plan *plan = &emitter->analysis->plans[class->id];
  struct member **fields = fields_of(emitter, class);
  write_comment(function->out, TEXT(function, "The defaults and the bounds of a new %s.", class->name));
  function_start_giving(function, routine, NULL, ", lol_object *self, const char *given");
  for (uint32_t index = 0; index < class->field_count; index++) {
    const struct member *field = fields[index];
    check_whole(function, NULL, field->type, from_cell(emitter, field->type, field_cell(emitter, field, "self")),
                field->name);
  }
  EACH (struct member, field, plan->defaults) {
    write_default(function, class, field);
  }
  EACH (struct member, field, plan->bounded) {
    write_first_bounding(function, class, field);
  }
  function_finish(function, NULL);
}

const char *fill_routine(struct emitter *emitter, const struct class *class) {
  class = fill_class(emitter, class);
  const struct plan *plan = &emitter->analysis->plans[class->id];
  bool needed = plan->defaults.count || plan->bounded.count;
  struct member **fields = needed ? NULL : fields_of(emitter, class);
  for (uint32_t index = 0; fields && index < class->field_count; index++) {
    needed |= type_has_whole(fields[index]->type);
  }
  return needed ? routine_for(emitter, write_fill, class, NULL, FORMAT(emitter, "fill_%s", class->name)) : NULL;
}

static bool can_move(const struct member *field, const struct class *class) {
  const struct body *low = slot_body(&field->min, class);
  const struct body *high = slot_body(&field->max, class);
  lol_cell constant;
  return (low && !is_constant(low->code, &constant)) || (high && !is_constant(high->code, &constant));
}

static void write_class_clamp(struct function *function, const struct routine *routine) {
  const struct class *class = routine->subject;
  function_start_giving(function, routine, NULL, ", lol_object *self");
  EACH (struct member, field, function->emitter->analysis->plans[class->id].bounded) {
    if (can_move(field, class)) {
      attempt(function, NULL, NULL, "%s(world, self)", field_clamp_routine(function->emitter, field));
    }
  }
  function_finish(function, NULL);
}

const char *class_clamp_routine(struct emitter *emitter, const struct class *class) {
  const struct class *model = fill_class(emitter, class);
  EACH (struct member, field, emitter->analysis->plans[model->id].bounded) {
    if (class->holds && can_move(field, model)) {
      return routine_for(emitter, write_class_clamp, model, NULL, FORMAT(emitter, "clamp_%s", model->name));
    }
  }
  return NULL;
}

static void write_requirements_of(struct function *function, const struct class *class) {
  struct emitter *emitter = function->emitter;
  if (class->parent) {
    write_requirements_of(function, class->parent);
  }
  EACH (struct body, body, class->requirements) {
    OPEN(function, "if (!%s)", attempt(function, NULL, &lol_bool_type, "%s", body_call(emitter, body, ", self")));
    attempt(function, body->code, NULL, "lol_fail_requirement(world, self, %s)",
            c_string(emitter->arena, body->slot->name));
    CLOSE(function);
  }
}

static void write_requirements(struct function *function, const struct routine *routine) {
  function_start_giving(function, routine, NULL, ", lol_object *self, lol_object *owner");
  write_requirements_of(function, routine->subject);
  function_finish(function, NULL);
}

const char *requirements_routine(struct emitter *emitter, const struct class *class) {
  while (class && class->requirements.count == 0) {
    class = class->parent;
  }
  return class ? routine_for(emitter, write_requirements, class, NULL, FORMAT(emitter, "admit_%s", class->name)) : NULL;
}
