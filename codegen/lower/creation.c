/* Constructors, and what the runtime calls for a class as a whole: filling in its fields, clamping them, and checking
   its `requires`. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_blocks.h"
#include "lol_objects.h"

#include <string.h>

static struct member **fields_of(struct lowering *lowering, const struct class *class) {
  struct member **fields = NEW_ARRAY(lowering->arena, struct member *, class->field_count);
  class_fields(class, fields);
  return fields;
}

static bool same_as_parent(const struct lowering *lowering, const struct class *class) {
  const struct class *parent = class->parent;
  if (!parent || parent->field_count != class->field_count) {
    return false;
  }
  const struct plan *own = &lowering->analysis->plans[class->id];
  const struct plan *inherited = &lowering->analysis->plans[parent->id];
  bool same = own->defaults.count == inherited->defaults.count && own->bounded.count == inherited->bounded.count;
  EACH (struct member, field, own->defaults) {
    same = same && field == inherited->defaults.at[field_index] && method_body(&field->value, class)->class != class;
  }
  EACH (struct member, field, own->bounded) {
    same = same && field == inherited->bounded.at[field_index] &&
           method_body(&field->min, class) == method_body(&field->min, parent) &&
           method_body(&field->max, class) == method_body(&field->max, parent);
  }
  return same;
}

/* Most subclasses set up their fields as their parent does, and share its functions. */
const struct class *fill_class(struct lowering *lowering, const struct class *class) {
  if (!lowering->fill_classes[class->id]) {
    lowering->fill_classes[class->id] = same_as_parent(lowering, class) ? fill_class(lowering, class->parent) : class;
  }
  return lowering->fill_classes[class->id];
}

static void write_default(struct function *function, const struct class *class, const struct member *field,
                          struct ir_value *given) {
  const struct body *body = method_body(&field->value, class);
  struct ir_value *self = function->self;
  IF(function, VALUE(function, is_defaulted, given, integer(function->lowering, field->index)));
  struct ir_value *value = run(function, NULL, body_call(function, body, arguments_of(function, self)));
  check_whole(function, body->code, field->type, value, field->name);
  store_field(function, field, self, value);
  if (!class->is_item || (body->vertex->facts & FACT_DESTROYS)) { /* an item's default may have equipped it */
    drop_stale_caches(function, field);
  }
  END(function);
}

static void write_first_bounding(struct function *function, const struct class *class, const struct member *field,
                                 struct ir_value *given) {
  struct lowering *lowering = function->lowering;
  struct ir_value *bounded = lower_bounding(function, field, class, load_field(function, field, function->self));
  outdate_memories(function, field, function->self, bounded);
  RUN(function, NULL, bound_field, function->self, field_offset(lowering, field), bounded, given,
      integer(lowering, field->index), string(lowering, field->name));
  if (!class->is_item) {
    drop_stale_caches(function, field);
  }
}

static uint64_t fill_weight(const struct class *class, const struct plan *plan) {
  uint64_t weight = class->field_count + bounds_weight(plan->bounded.at, plan->bounded.count, class);
  EACH (struct member, field, plan->defaults) {
    weight += body_weight(method_body(&field->value, class));
  }
  return weight;
}

static void write_fill(struct function *function, const void *subject, const void *detail) {
  struct lowering *lowering = function->lowering;
  const struct class *class = subject;
  const struct plan *plan = detail;
  struct member **fields = fields_of(lowering, class);
  function->code.function->comment = FORMAT(lowering, "The defaults and the bounds of a new %s.", class->name);
  take_self(function);
  struct ir_value *given = parameter(function, "given", IR_STRING);
  spend_on_nodes(function, fill_weight(class, plan));
  for (uint32_t index = 0; index < class->field_count; index++) {
    const struct member *field = fields[index];
    if (type_has_whole(field->type)) {
      check_whole(function, NULL, field->type, load_field(function, field, function->self), field->name);
    }
  }
  EACH (struct member, field, plan->defaults) {
    write_default(function, class, field, given);
  }
  EACH (struct member, field, plan->bounded) {
    write_first_bounding(function, class, field, given);
  }
}

struct ir_function *fill_function(struct lowering *lowering, const struct class *class) {
  class = fill_class(lowering, class);
  const struct plan *plan = &lowering->analysis->plans[class->id];
  bool needed = plan->defaults.count || plan->bounded.count;
  struct member **fields = needed ? NULL : fields_of(lowering, class);
  for (uint32_t index = 0; fields && index < class->field_count; index++) {
    needed |= type_has_whole(fields[index]->type);
  }
  return needed ? function_for(lowering, write_fill, class, plan, IR_VOID, FORMAT(lowering, "fill_%s", class->name))
                : NULL;
}

static bool can_move(const struct member *field, const struct class *class) {
  const struct body *low = method_body(&field->min, class);
  const struct body *high = method_body(&field->max, class);
  lol_cell constant;
  return (low && !is_constant(low->code, &constant)) || (high && !is_constant(high->code, &constant));
}

static void write_class_clamp(struct function *function, const void *subject, const void *steady) {
  const struct class *class = subject;
  const struct plan *plan = &function->lowering->analysis->plans[class->id];
  take_self(function);
  spend_on_nodes(function, bounds_weight(plan->bounded.at, plan->bounded.count, class));
  EACH (struct member, field, plan->bounded) {
    if (can_move(field, class)) {
      run(function, NULL, CALL(function, field_clamp_function(function->lowering, field), function->self));
    }
  }
  if (steady) {
    IF(function, VALUE(function, may_cache, NULL));
    RUN(function, NULL, mark_current, function->self, NAMED(function->lowering, LOL_CLAMPED_INDEX));
    END(function);
  }
}

struct ir_function *class_clamp_function(struct lowering *lowering, const struct class *class) {
  const struct class *model = fill_class(lowering, class);
  bool is_steady = lowering->caches->classes[class->id].has_steady_bounds;
  EACH (struct member, field, lowering->analysis->plans[model->id].bounded) {
    if ((class->holds || lowering->analysis->plans[class->id].drifts) && can_move(field, model)) {
      return function_for(lowering, write_class_clamp, model, is_steady ? model : NULL, IR_VOID,
                          FORMAT(lowering, "clamp_%s", model->name));
    }
  }
  return NULL;
}

static void check_requirements(struct function *function, const struct class *class) {
  struct body_list requirements = class_conditions(function->lowering->arena, class, METHOD_REQUIREMENT);
  spend_on_nodes(function, bodies_weight(requirements));
  EACH (struct body, body, requirements.all) {
    struct ir_value *holds = run(function, NULL, body_call(function, body, arguments_of(function, function->self)));
    IF(function, VALUE(function, not, holds));
    RUN(function, body->code, fail_requirement, function->self, string(function->lowering, body->method->name));
    END(function);
  }
}

static void write_requirements(struct function *function, const void *class, const void *detail) {
  (void)detail;
  take_self(function);
  parameter(function, "owner", IR_OBJECT);
  check_requirements(function, class);
}

struct ir_function *requirements_function(struct lowering *lowering, const struct class *class) {
  while (class && class->requirements.count == 0) {
    class = class->parent;
  }
  return class ? function_for(lowering, write_requirements, class, NULL, IR_VOID,
                              FORMAT(lowering, "admit_%s", class->name))
               : NULL;
}

static struct ir_value *class_row(struct lowering *lowering, const struct class *class) {
  return ir_row_address(lowering->arena, lowering->classes, class->id, class_id(lowering, class)->name);
}

static void write_equipping(struct function *function, const void *class, const void *detail) {
  (void)detail;
  take_self(function);
  struct ir_value *item = parameter(function, "item", IR_OBJECT);
  RUN(function, NULL, equip_as, function->self, class_row(function->lowering, class), item);
}

/* Only what stacks or expires is likely to be put on often enough to be worth a function of its own. */
struct ir_function *equipping_function(struct lowering *lowering, const struct node *item) {
  const struct class *class = item->class;
  if (item->kind != NODE_CONSTRUCT || lowering->options.target != LOWER_GAME ||
      !lowering->caches->classes[class->id].is_simple || !(class->stacks || class_is_timed(lowering->game, class))) {
    return NULL;
  }
  return function_for(lowering, write_equipping, class, NULL, IR_VOID, FORMAT(lowering, "equip_%s", class->name));
}

/* The arguments of a constructor, worked out in the order written. */
struct construction {
  struct ir_value **fields; /* by index; NULL where the default applies */
  struct arguments items;   /* the list, or its members if it is written out and the code is the game's own */
  bool has_inert_items;     /* so that lol_attach_new can attach them all */
};

/* Those of all that a constructor runs for itself, apart from its arguments. */
static unsigned creation_facts(struct lowering *lowering, const struct class *class) {
  const struct body *on_create = method_body(&lowering->game->hooks[METHOD_ON_CREATE], class);
  unsigned facts = on_create ? on_create->vertex->facts : 0;
  EACH (struct member, field, lowering->analysis->plans[class->id].defaults) {
    facts |= method_body(&field->value, class)->vertex->facts;
  }
  return facts;
}

/* Whether this makes an item that nothing else can refer to yet, and that needs only to be linked to its holder. */
static bool is_new_and_inert(struct lowering *lowering, const struct node *node) {
  return node->kind == NODE_CONSTRUCT && lowering->caches->classes[node->class->id].is_simple && !node->class->stacks &&
         !class_is_timed(lowering->game, node->class) && !(creation_facts(lowering, node->class) & FACT_IMPURE);
}

static struct construction lower_construction(struct function *function, const struct node *node) {
  struct construction made = {.fields = NEW_ARRAY(function->code.arena, struct ir_value *, node->class->field_count)};
  EACH (struct node, argument, node->children) {
    if (argument->member) {
      made.fields[argument->member->index] = lower_value(function, argument->left);
    } else if (argument->left->kind != NODE_LIST || function->script) {
      add_argument(function, &made.items, lower_value(function, argument->left));
    } else {
      made.has_inert_items = !(creation_facts(function->lowering, node->class) & FACT_DESTROYS);
      EACH (struct node, item, argument->left->children) {
        made.has_inert_items &= is_new_and_inert(function->lowering, item);
        add_argument(function, &made.items, lower_value(function, item));
      }
    }
  }
  return made;
}

static bool is_plain(struct lowering *lowering, const struct class *class) {
  const struct plan *plan = &lowering->analysis->plans[class->id];
  bool plain = !class->is_item && !class->holds && !plan->settles && !plan->channels &&
               !class_is_timed(lowering->game, class) && plan->cells == class->field_count &&
               plan->cells <= LOL_LOCAL_FIELDS;
  struct member **fields = plain ? fields_of(lowering, class) : NULL;
  for (uint32_t index = 0; fields && index < class->field_count; index++) {
    plain = plain && ir_type_of(fields[index]->type) != IR_BLOCK;
  }
  return plain;
}

/* The steps of lol_construct, with those that this class does not need left out. */
static struct ir_value *construct_in_place(struct function *function, const struct node *node,
                                           const struct construction *made) {
  struct lowering *lowering = function->lowering;
  const struct class *class = node->class;
  struct ir_value *row = class_row(lowering, class);
  struct ir_value *object =
      is_plain(lowering, class) ? RUN(function, node, new_plain, row) : RUN(function, node, new, row);
  char *given = memset(NEW_ARRAY(lowering->arena, char, class->field_count + 1), LOL_DEFAULTED, class->field_count);
  EACH (struct node, argument, node->children) {
    if (argument->member) {
      given[argument->member->index] = LOL_GIVEN;
      store_field(function, argument->member, object, made->fields[argument->member->index]);
    }
  }
  const struct plan *plan = &lowering->analysis->plans[class->id];
  bool is_timed_unit = !class->is_item && class_is_timed(lowering->game, class);
  if (plan->settles || is_timed_unit || (!class->is_item && plan->channels)) {
    RUN(function, node, begin_construction, object);
  }
  EACH (struct ir_value, item, made->items.all) {
    if (made->has_inert_items) {
      RUN(function, node, attach_new, object, item, truth(lowering, !class->is_item));
    } else if (item->type == IR_OBJECT) {
      RUN(function, node, attach_starting, object, item);
    } else {
      RUN(function, node, attach_starting_list, object, item);
    }
  }
  struct ir_function *fill = fill_function(lowering, class);
  if (fill) {
    run(function, node, CALL(function, fill, object, string(lowering, given)));
  }
  if ((made->items.all.count > 0 && !made->has_inert_items) || is_timed_unit) {
    RUN(function, node, admit_starting, object);
  }
  const struct body *on_create = method_body(&lowering->game->hooks[METHOD_ON_CREATE], class);
  if (!is_idle(on_create)) {
    run(function, node, body_call(function, on_create, arguments_of(function, object)));
  }
  if (plan->settles) {
    RUN(function, node, end_construction, object);
  }
  return object;
}

struct ir_value *lower_constructor(struct function *function, const struct node *node) {
  struct lowering *lowering = function->lowering;
  struct construction made = lower_construction(function, node);
  if (!function->script) {
    return still_alive(function, construct_in_place(function, node, &made));
  }
  struct ir_value *given = NULL;
  struct ir_value *fields = cells_and_given(function, node->class->field_count, made.fields, &given);
  struct ir_value *items = made.items.all.count ? made.items.all.at[0] : zero(lowering, IR_BLOCK);
  return still_alive(function,
                     RUN(function, node, call_constructor, class_id(lowering, node->class), fields, given, items));
}
