/* Calls of actions, rules, constructors and built-in functions. */
#include "codegen/emit/function.h"

#include "codegen/check/builtins.h"
#include "lol_blocks.h"

#include <string.h>

/* The value of each argument, by parameter or field, worked out in the order written. */
static const char **emit_arguments(struct function *function, const struct node *node, size_t count) {
  const char **values = NEW_ARRAY(function->emitter->arena, const char *, count);
  EACH (struct node, argument, node->children) {
    values[argument->index] = emit_value(function, argument->left);
  }
  return values;
}

const char *emit_invocation(struct function *function, const struct node *node, const struct member *member,
                            const char *object, const char **values, const char **given) {
  struct emitter *emitter = function->emitter;
  const struct class *class = node && node->left ? game_class_of(emitter->game, node->left->type) : member->class;
  const char *arguments = object ? TEXT(function, ", %s", object) : "";
  EACH (struct parameter, parameter, member->parameters) {
    const char *value = values[parameter_index];
    const char *condition = given ? given[parameter_index] : NULL;
    if (!value || condition) {
      const char *fallback = slot_call(emitter, &parameter->fallback, class, arguments, "0");
      fallback = condition ? TEXT(function, "%s ? %s : %s", condition, value, fallback) : fallback;
      value = temporary(function, parameter->type, "%s", fallback);
      check_failure(function, node);
    }
    if (is_block(parameter->type) && value != values[parameter_index]) {
      attempt(function, node, NULL, "lol_hold(world, %s)", value);
      function->temporaries++;
    }
    check_whole(function, node, parameter->type, value, parameter->name);
    arguments = TEXT(function, "%s, %s", arguments, still_alive(function, parameter->type, value));
  }
  if (triggers_of(emitter->game, member)) {
    return attempt(function, node, member->type, "%s(world%s)", triggered_routine(emitter, member), arguments);
  }
  return attempt(function, node, member->type, "%s",
                 slot_call(emitter, &member->value, class, arguments, member->type ? "0" : "(void)0"));
}

const char *emit_call(struct function *function, const struct node *node) {
  const char *object = node->left ? emit_object(function, node->left) : NULL;
  const char **values = emit_arguments(function, node, node->member->parameters.count);
  object = object ? need_object(function, node, object, node->member->name) : NULL;
  return emit_invocation(function, node, node->member, object, values, NULL);
}

const char *passed_arguments(struct function *function, const struct body *caller, const struct body *callee) {
  enum slot_kind kind = caller->slot->kind;
  const char *arguments = has_owner(kind) ? ", self, owner" : ", self";
  EACH (struct local, parameter, callee->parameters) {
    size_t index = caller->parameters.count - 1; /* from the end, since `result` hides an argument of that name */
    while (strcmp(caller->parameters.at[index]->name, parameter->name) != 0) {
      index--;
    }
    const char *value = function->locals[index];
    arguments = kind == SLOT_BEFORE
                    ? TEXT(function, "%s, &%s", arguments, value)
                    : TEXT(function, "%s, %s", arguments, still_alive(function, parameter->type, value));
  }
  return arguments;
}

const char *emit_super(struct function *function, const struct node *node) {
  const struct body *body = function->body;
  enum slot_kind kind = body->slot->kind;
  const char *call = body_call(function->emitter, node->body, passed_arguments(function, body, node->body));
  if (kind != SLOT_BEFORE) {
    return attempt(function, node, node->type, "%s", call);
  }
  OPEN(function, "if (%s)", attempt(function, node, &lol_bool_type, "%s", call));
  emit_leaving(function, "true");
  CLOSE(function);
  return NULL;
}

struct starting_items {
  const struct node *node;
  VECTOR(const char *) values; /* the members of a list that is written out, or else the list */
};

static void evaluate_starting_items(struct function *function, struct starting_items *items, const struct node *node) {
  items->node = node;
  if (node->kind != NODE_LIST) {
    const char *list = emit_value(function, node);
    PUSH(function->emitter->arena, items->values, list);
    return;
  }
  EACH (struct node, item, node->children) {
    const char *value = emit_value(function, item);
    PUSH(function->emitter->arena, items->values, value);
  }
}

const char *emit_constructor(struct function *function, const struct node *node) {
  struct emitter *emitter = function->emitter;
  const struct class *class = node->class;
  const char **values = NEW_ARRAY(emitter->arena, const char *, node->children.count);
  struct starting_items items = {0};
  EACH (struct node, argument, node->children) {
    if (argument->member) {
      values[argument_index] = emit_value(function, argument->left);
    } else {
      evaluate_starting_items(function, &items, argument->left);
    }
  }
  const char *object =
      attempt(function, node, node->type, "lol_new(world, &lol_g_classes[%s])", class_id(emitter, class));
  char *given = memset(NEW_ARRAY(emitter->arena, char, class->field_count + 1), LOL_DEFAULTED, class->field_count);
  EACH (struct node, argument, node->children) {
    if (argument->member) {
      given[argument->member->index] = LOL_GIVEN;
      emit_store(function, argument->member, object, values[argument_index]);
    }
  }
  for (size_t index = 0; index < items.values.count; index++) {
    attempt(function, node, NULL, "lol_attach_starting%s(world, %s, %s)", items.node->kind == NODE_LIST ? "" : "_list",
            object, items.values.at[index]);
  }
  const char *fill = fill_routine(emitter, class);
  if (fill) {
    attempt(function, node, NULL, "%s(world, %s, \"%s\")", fill, object, given);
  }
  if (items.values.count > 0 && !class->is_item) {
    attempt(function, node, NULL, "lol_admit_starting(world, %s)", object);
  }
  const struct body *on_create = slot_body(&emitter->game->hooks[SLOT_ON_CREATE], class);
  if (!is_idle(on_create)) {
    attempt(function, node, NULL, "%s", body_call(emitter, on_create, TEXT(function, ", %s", object)));
  }
  return still_alive(function, node->type, object);
}

static const char *emit_unique(struct function *function, const struct node *node) {
  const char *owner = temporary(function, node->left->type, "lol_as_item(self)->owner");
  const char *winner = temporary(function, node->left->type, "NULL");
  const char *record = node->right ? temporary(function, &lol_number_type, "0") : NULL;
  const char *item = fresh_name(function, "item");
  const char *passes = fresh_name(function, "passes");
  struct loop loop;
  LINE(function, "size_t %s = 0;", passes);
  loop_open(function, &loop, NULL,
            TEXT(function, "for (lol_object *%s = %s ? %s->first : NULL; %s; %s = lol_next_equipped(world, %s, %s))",
                 item, owner, owner, item, item, owner, item));
  LINE(function, "lol_count_pass(world, %s++);", passes);
  OPEN(function, "if (%s)", kind_test(function->emitter, node, item));
  if (record) {
    function->locals[node->local->index] = item;
    const char *value = emit_value(function, node->right);
    OPEN(function, "if (!%s || %s > %s)", winner, value, record);
    LINE(function, "%s = %s;", record, value);
  }
  LINE(function, "%s = %s;", winner, item);
  if (record) {
    CLOSE(function);
  } else {
    LINE(function, "break;");
  }
  CLOSE(function);
  loop_close(function, &loop);
  return temporary(function, node->type, "%s == self", winner);
}

/* `equip`, `unequip`, `replace`, `wait` and `destroy`, which the runtime carries out. */
static const char *emit_command(struct function *function, const struct node *node, const char *runtime_name) {
  const char *holder = node->left ? emit_object(function, node->left) : NULL;
  const char *arguments = "";
  EACH (struct node, operand, node->children) {
    arguments = TEXT(function, "%s, %s", arguments, emit_value(function, operand));
  }
  if (holder) {
    arguments = TEXT(function, ", %s%s", need_object(function, node, holder, node->builtin->name), arguments);
  }
  LINE(function, "LOL_ON_WRITE(%s);", site_of(function->emitter, node->place));
  return attempt(function, node, NULL, "%s(world%s)", runtime_name, arguments);
}

const char *emit_builtin(struct function *function, const struct node *node) {
  switch (node->builtin->form) {
  case BUILTIN_NUMERIC:
    return emit_numeric(function, node);
  case BUILTIN_TAKE:
  case BUILTIN_DROP: {
    const char *list = emit_value(function, node->left);
    return attempt(function, node, node->type, "lol_list_%s(world, %s, %s)", node->builtin->name, list,
                   emit_value(function, node->children.at[0]));
  }
  case BUILTIN_PICK: {
    const char *cell = TEXT(function, "lol_list_pick(world, %s)", emit_value(function, node->left));
    return attempt(function, node, node->type, "%s", from_cell(function->emitter, node->type, cell));
  }
  case BUILTIN_UNIQUE:
    return emit_unique(function, node);
  case BUILTIN_EQUIP:
    return emit_command(function, node, "lol_equip");
  case BUILTIN_UNEQUIP:
    return emit_command(function, node, "lol_unequip");
  case BUILTIN_REPLACE:
    return emit_command(function, node, "lol_replace");
  case BUILTIN_WAIT:
    return emit_command(function, node, "lol_advance");
  case BUILTIN_DESTROY:
    return emit_command(function, node, "lol_destroy_object");
  default:
    return emit_list_function(function, node);
  }
}
