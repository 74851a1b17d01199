/* Reading and writing a field: its checks, its bounds, undo, and the fields whose bounds move with it. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_blocks.h"

struct ir_value *load_field(struct function *function, const struct member *field, struct ir_value *object) {
  struct ir_value *offset = field_offset(function->lowering, field);
  if (is_block(field->type)) {
    return RUN(function, NULL, load_block, object, offset);
  }
  return field->type->kind == LOL_OBJECT ? RUN(function, NULL, load_object, object, offset)
                                         : RUN(function, NULL, load_number, object, offset);
}

static void raise_counters(struct function *function, unsigned counters) {
  for (unsigned counter = 0; counter < LOL_FIELD_COUNTERS; counter++) {
    if (counters >> counter & 1U) {
      RUN(function, NULL, note_write, integer(function->lowering, counter));
    }
  }
}

void outdate_memories(struct function *function, const struct member *field, struct ir_value *object,
                      struct ir_value *value) {
  const struct field_facts *facts = &function->lowering->analysis->fields[field->id];
  raise_counters(function, facts->counters);
  if (facts->is_roster) {
    RUN(function, NULL, note_roster, load_field(function, field, object), value);
  }
  for (size_t index = 0; index < facts->crossings.count; index++) {
    unsigned counters = facts->crossings.at[index].counters & ~facts->counters;
    lol_cell threshold;
    if (counters && is_constant(facts->crossings.at[index].threshold, &threshold)) {
      IF(function, VALUE(function, crosses, load_field(function, field, object), value,
                         number(function->lowering, threshold.number)));
      raise_counters(function, counters);
      END(function);
    } else {
      raise_counters(function, counters);
    }
  }
}

void store_field(struct function *function, const struct member *field, struct ir_value *object,
                 struct ir_value *value) {
  outdate_memories(function, field, object, value);
  struct ir_value *offset = field_offset(function->lowering, field);
  if (is_block(field->type)) {
    RUN(function, NULL, store_block, object, offset, value);
  } else if (field->type->kind == LOL_OBJECT) {
    RUN(function, NULL, store_object, object, offset, value);
  } else {
    RUN(function, NULL, store_number, object, offset, value);
  }
}

static struct ir_value *lower_bound(struct function *function, const struct method *method, const struct class *class) {
  struct arguments self = arguments_of(function, function->self);
  const struct body *exact = class ? method_body(method, class) : NULL;
  struct ir_value *call = class ? NULL : method_call(function, method, method->member->class, self);
  if (!exact && !call) {
    return NULL;
  }
  struct ir_value *bound = run(function, NULL, exact ? body_call(function, exact, self) : call);
  if (!method->member->type->whole) {
    return bound;
  }
  return method->kind == METHOD_MIN ? RUN(function, NULL, ceil, bound) : RUN(function, NULL, floor, bound);
}

struct ir_value *lower_bounding(struct function *function, const struct member *field, const struct class *class,
                                struct ir_value *value) {
  struct ir_value *low = lower_bound(function, &field->min, class);
  struct ir_value *high = lower_bound(function, &field->max, class);
  if (low && high) {
    return RUN(function, NULL, clamp, value, low, high);
  }
  value = high ? RUN(function, NULL, min, value, high) : value;
  return low ? RUN(function, NULL, max, value, low) : value;
}

/* A write to one member checks that member, and may give the field the very block that it has. */
static void check_new_value(struct function *function, const struct member *field, struct ir_value *value) {
  bool may_be_same = is_block(field->type) && type_has_whole(field->type);
  if (may_be_same) {
    struct ir_value *old = load_field(function, field, function->self);
    IF(function, VALUE(function, not, VALUE(function, is_same_block, value, old)));
  }
  check_whole(function, NULL, field->type, value, field->name);
  if (may_be_same) {
    END(function);
  }
}

void change_field(struct function *function, const struct member *field, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  struct ir_value *self = function->self;
  RUN(function, NULL, touch, self);
  if (lowering->options.traces) {
    RUN(function, NULL, trace_change, self, string(lowering, field->name), type_address(lowering, field->type),
        field_offset(lowering, field), to_cell(function, value));
  }
  store_field(function, field, self, value);
  drop_stale_caches(function, field);
}

/* The fields of the object whose bounds read this one are clamped after it changes. Those that drift are settled
 * before. */
static void visit_dependents(struct function *function, const struct member *field, struct ir_value *object,
                             bool is_before) {
  struct lowering *lowering = function->lowering;
  EACH (struct member, bounded, lowering->analysis->fields[field->id].dependents) {
    if (is_before && !lowering->analysis->fields[bounded->id].drifts) {
      continue;
    }
    bool always = class_is(field->class, bounded->class);
    if (!always) {
      IF(function, class_test(function, bounded->class, object));
    }
    if (is_before) {
      settle_field(function, bounded, object);
    } else {
      run(function, NULL, CALL(function, field_clamp_function(lowering, bounded), object));
    }
    if (!always) {
      END(function);
    }
  }
}

void prepare_write(struct function *function, const struct member *field, struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  const struct field_facts *facts = &lowering->analysis->fields[field->id];
  if (facts->clamps_owner) {
    RUN(function, NULL, before_item_write, object);
  }
  if (lowering->options.target != LOWER_SCRIPT) {
    visit_dependents(function, field, object, true);
  } else if (facts->dependents.count > 0) {
    RUN(function, NULL, settle_fields, object);
  }
}

static void write_setter(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *field = subject;
  const struct field_facts *facts = &lowering->analysis->fields[field->id];
  take_self(function);
  struct ir_value *self = function->self;
  struct ir_value *value = parameter(function, "value", ir_type_of(field->type));
  spend_on_nodes(function, bounds_weight(facts->dependents.at, facts->dependents.count, NULL));
  check_new_value(function, field, value);
  value = lower_bounding(function, field, NULL, value);
  prepare_write(function, field, self);
  change_field(function, field, value);
  visit_dependents(function, field, self, false);
  if (facts->clamps_owner) {
    RUN(function, NULL, after_item_write, self);
  }
}

struct ir_value *read_field(struct function *function, const struct node *node, const struct member *field,
                            struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  if (!lowering->analysis->fields[field->id].drifts) {
    return load_field(function, field, object);
  }
  if (lowering->options.target == LOWER_SCRIPT) {
    return RUN(function, node, read_drifting, integer(lowering, field->id), object);
  }
  return run(function, node, CALL(function, drift_reader(lowering, field), object));
}

void write_field(struct function *function, const struct node *node, const struct member *field,
                 struct ir_value *object, struct ir_value *value) {
  struct lowering *lowering = function->lowering;
  if (lowering->options.target == LOWER_SCRIPT) {
    call_through_table(function, node, field, object, 1, &value);
    return;
  }
  struct ir_function *setter = function_for(lowering, write_setter, field, NULL, IR_VOID,
                                            FORMAT(lowering, "set_%s", member_title(lowering, field)));
  run(function, node, CALL(function, setter, object, value));
}

/* Two fields may push each other's bounds for ever, so a change counts towards the depth limit. */
static void write_field_clamp(struct function *function, const void *field, const void *detail) {
  (void)detail;
  take_self(function);
  struct ir_value *value = load_field(function, field, function->self);
  struct ir_value *bounded = lower_bounding(function, field, NULL, value);
  IF(function, VALUE(function, not_equal, bounded, value));
  RUN(function, NULL, descend, NULL);
  write_field(function, NULL, field, function->self, bounded);
  RUN(function, NULL, ascend, NULL);
  END(function);
}

struct ir_function *field_clamp_function(struct lowering *lowering, const struct member *field) {
  return function_for(lowering, write_field_clamp, field, NULL, IR_VOID,
                      FORMAT(lowering, "clamp_%s", member_title(lowering, field)));
}
