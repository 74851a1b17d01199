/* What few classes have in their row: a lol_class_extras. */
#include "codegen/lower/function.h"

#include "lol_primitives.h"

#define COLUMN(member, value) IR_COLUMN(lowering->arena, row, lol_class_extras, member, value)

static void write_is_on(struct function *function, const void *condition, const void *detail) {
  (void)detail;
  take_self(function);
  IF(function, run(function, NULL, body_call(function, condition, arguments_of(function, function->self))));
  RETURN(function, number(function->lowering, LOL_ONE));
  END(function);
  RETURN(function, number(function->lowering, 0));
}

static void write_on_renew(struct function *function, const void *effect, const void *detail) {
  (void)detail;
  take_self(function);
  struct ir_value *newcomer = parameter(function, "newcomer", IR_OBJECT);
  struct arguments arguments = arguments_of(function, function->self);
  add_argument(function, &arguments, RUN(function, NULL, owner_of, function->self));
  add_argument(function, &arguments, newcomer);
  run(function, NULL, body_call(function, effect, arguments));
}

static void write_accepts(struct function *function, const void *class, const void *detail) {
  (void)detail;
  take_self(function);
  struct ir_value *item = parameter(function, "item", IR_OBJECT);
  struct arguments arguments = arguments_of(function, function->self);
  add_argument(function, &arguments, item);
  struct body_list conditions = class_conditions(function->code.arena, class, METHOD_ACCEPTANCE);
  spend_on_nodes(function, bodies_weight(conditions));
  EACH (struct body, body, conditions.all) {
    IF(function, VALUE(function, not, run(function, NULL, body_call(function, body, arguments))));
    RUN(function, body->code, fail_acceptance, function->self, item, string(function->lowering, body->method->name));
    END(function);
  }
}

static struct ir_value *accepts_entry(struct lowering *lowering, const struct class *class) {
  while (class && class->acceptances.count == 0) {
    class = class->parent;
  }
  return class ? ir_entry(lowering->arena, function_for(lowering, write_accepts, class, NULL, IR_VOID,
                                                        FORMAT(lowering, "accepts_%s", class->name)))
               : NULL;
}

static struct ir_value *wrapped_hook(struct lowering *lowering, const struct class *class, enum method_kind kind,
                                     function_writer *write, enum ir_type result) {
  const struct body *body = method_body(&lowering->game->hooks[kind], class);
  if (!body) {
    return NULL;
  }
  const char *name = FORMAT(lowering, "enter_%s_%s", body->class->name, body->method->name);
  return ir_entry(lowering->arena, function_for(lowering, write, body, NULL, result, name));
}

static void add_cooldowns(struct lowering *lowering, struct ir_row *row, const struct class *class) {
  const struct plan *plan = &lowering->analysis->plans[class->id];
  if (plan->cooldowns.count == 0) {
    return;
  }
  struct ir_data *names = TABLE(lowering, FORMAT(lowering, "%s_cooldowns", class->name), lol_name);
  EACH (const char, name, plan->cooldowns) {
    ir_scalar_row(lowering->arena, names, string(lowering, name));
  }
  COLUMN(cooldown_count, integer(lowering, (int64_t)plan->cooldowns.count));
  COLUMN(cooldowns, table_finish(lowering, names));
}

struct ir_value *extras_of(struct lowering *lowering, const struct class *class, struct ir_value *more_slots) {
  struct ir_row *row = NEW(lowering->arena, struct ir_row);
  if (more_slots) {
    COLUMN(more_slot_count, integer(lowering, (int64_t) class->slots.count - 1));
    COLUMN(more_slots, more_slots);
  }
  add_cooldowns(lowering, row, class);
  COLUMN(stacks_per, class->stacks_per ? integer(lowering, class->stacks_per->index + 1) : NULL);
  COLUMN(most, class->most ? ir_entry(lowering->arena, lower_body(lowering, class->most)) : NULL);
  COLUMN(is_on, wrapped_hook(lowering, class, METHOD_WHILE, write_is_on, IR_NUMBER));
  COLUMN(on_renew, wrapped_hook(lowering, class, METHOD_ON_RENEW, write_on_renew, IR_VOID));
  COLUMN(accepts, accepts_entry(lowering, class));
  COLUMN(settle, ir_entry(lowering->arena, class_settling_function(lowering, class)));
  if (row->columns.count == 0) {
    return NULL;
  }
  struct ir_data *table = TABLE(lowering, FORMAT(lowering, "%s_extras", class->name), lol_class_extras);
  PUSH(lowering->arena, table->rows, row);
  return table_finish(lowering, table);
}
