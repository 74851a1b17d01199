/* Reading and settling a field that drifts. lol_bounds.h says what that means. */
#include "codegen/lower/function.h"

#include "lol_bounds.h"

static void write_reader(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct member *field = subject;
  function->code.function->comment = FORMAT(lowering, "%s within its bounds.", member_title(lowering, field));
  take_self(function);
  if (lowering->analysis->fields[field->id].chained) {
    RETURN(function, RUN(function, NULL, read_chained, function->self, integer(lowering, field->index)));
    return;
  }
  struct ir_value *stored = load_field(function, field, function->self);
  struct ir_value *bounding = IR_RECORD_OF(&function->code, "bounding", lol_bounding);
  IF(function, VALUE(function, not, RUN(function, NULL, bounding_begin, bounding, function->self)));
  RETURN(function, stored);
  END(function);
  struct ir_value *bounded = LET(function, "bounded", IR_NUMBER, stored);
  ir_open(&function->code, IR_TRY, NULL);
  SET(function, bounded, lower_bounding(function, field, NULL, stored));
  END(function);
  RETURN(function, RUN(function, NULL, bounding_end, bounding, bounded, stored));
}

struct ir_function *drift_reader(struct lowering *lowering, const struct member *field) {
  return function_for(lowering, write_reader, field, NULL, IR_NUMBER,
                      FORMAT(lowering, "read_%s", member_title(lowering, field)));
}

/* It moves no other bound, since those read the field as it is about to be stored. */
static void write_field_settling(struct function *function, const void *field, const void *detail) {
  (void)detail;
  take_self(function);
  struct ir_value *value = read_field(function, NULL, field, function->self);
  IF(function, VALUE(function, not_equal, value, load_field(function, field, function->self)));
  change_field(function, field, value);
  END(function);
}

void settle_field(struct function *function, const struct member *field, struct ir_value *object) {
  struct lowering *lowering = function->lowering;
  if (lowering->analysis->fields[field->id].drifts) {
    struct ir_function *settling = function_for(lowering, write_field_settling, field, NULL, IR_VOID,
                                                FORMAT(lowering, "settle_%s", member_title(lowering, field)));
    run(function, NULL, CALL(function, settling, object));
  }
}

static void write_class_settling(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct class *class = subject;
  const struct plan *plan = &function->lowering->analysis->plans[class->id];
  take_self(function);
  spend_on_nodes(function, bounds_weight(plan->bounded.at, plan->bounded.count, class));
  EACH (struct member, field, plan->bounded) {
    settle_field(function, field, function->self);
  }
}

struct ir_function *class_settling_function(struct lowering *lowering, const struct class *class) {
  if (!lowering->analysis->plans[class->id].drifts) {
    return NULL;
  }
  class = fill_class(lowering, class);
  return function_for(lowering, write_class_settling, class, NULL, IR_VOID, FORMAT(lowering, "settle_%s", class->name));
}
