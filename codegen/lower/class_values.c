/* Classes as values: making an object of one, and reading what a new object of it has. */
#include "codegen/lower/function.h"

#include "codegen/check/reading.h"
#include "codegen/check/types.h"
#include "codegen/lower/tuned.h"

struct ir_value *lower_make(struct function *function, const struct node *node) {
  struct ir_value *class = lower_value(function, node->left);
  struct ir_value **fields = NEW_ARRAY(function->code.arena, struct ir_value *, node->class->field_count);
  struct ir_value *items = zero(function->lowering, IR_BLOCK);
  EACH (struct node, argument, node->children) {
    *(argument->member ? &fields[argument->member->index] : &items) = lower_value(function, argument->left);
  }
  struct ir_value *given = NULL;
  struct ir_value *cells = cells_and_given(function, node->class->field_count, fields, &given);
  return still_alive(function, RUN(function, node, class_make, class, cells, given, items));
}

struct ir_value *lower_reading(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  const struct reading *reading = node->reading;
  struct ir_value *class = lower_value(function, node->left);
  if (!reading->values) {
    return from_cell(function, node->type,
                     serve(function, (struct request){.kind = REQUEST_READING, .node = node}, 1, &class));
  }
  if (!node->tuned && class->kind == IR_CONSTANT && class->number &&
      !reading->results[class->number - 1 - reading->first].reason) {
    return literal(lowering, node->type, reading->results[class->number - 1 - reading->first].value);
  }
  struct ir_value *values = node->tuned ? lower_tuned(function, node, type_list_of(lowering->arena, node->type))
                                        : ir_pointer(lowering->arena, IR_LITERAL, IR_BLOCK, reading->values);
  struct ir_value *reasons = ir_pointer(lowering->arena, IR_LITERAL, IR_BLOCK, reading->reasons);
  return from_cell(function, node->type,
                   RUN(function, node, class_read, class,
                       class_id(lowering, lowering->game->classes.at[reading->first]), values, reasons,
                       string(lowering, node->name)));
}

/* A new object with only some of its fields, and the reading to make of it. */
struct sample {
  const struct reading *reading;
  const struct class *class;
  const struct plan *plan;
};

static void write_sample(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  const struct sample *sample = subject;
  const struct class *class = sample->class;
  function->self = RUN(function, NULL, new, ir_row_address(lowering->arena, lowering->classes, class->id, NULL));
  RUN(function, NULL, begin_construction, function->self);
  struct arguments self = arguments_of(function, function->self);
  EACH (struct member, field, sample->plan->defaults) {
    struct ir_value *value = run(function, NULL, body_call(function, method_body(&field->value, class), self));
    check_whole(function, NULL, field->type, value, field->name);
    store_field(function, field, function->self, value);
  }
  EACH (struct member, field, sample->plan->bounded) {
    struct ir_value *stored = load_field(function, field, function->self);
    store_field(function, field, function->self, lower_bounding(function, field, class, stored));
  }
  RETURN(function, lower_value(function, sample->reading->body->code));
}

struct ir_function *lower_sample(struct lowering *lowering, const struct reading *reading, const struct class *class,
                                 const struct plan *plan) {
  struct sample *sample = NEW(lowering->arena, struct sample);
  *sample = (struct sample){reading, class, plan};
  return function_for(lowering, write_sample, sample, NULL, ir_type_of(reading->body->type),
                      FORMAT(lowering, "sample_%s_%s", class->name, reading->body->method->name));
}
