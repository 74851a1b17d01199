/* Finding the units among one that broadcast on a channel, and switching on what their classes have. */
#include "codegen/lower/function.h"

#include "codegen/check/builtins.h"
#include "lol_among.h"

/* Names with dots between them, and no brackets. */
static bool is_plain_path(const struct node *node) {
  switch (node->kind) {
  case NODE_BUILTIN:
    return node->left && !node->right && node->children.count == 0 && node->builtin->form != BUILTIN_OF &&
           is_plain_path(node->left);
  case NODE_FIELD:
  case NODE_STAT:
  case NODE_OWNER:
  case NODE_ITEMS:
  case NODE_EQUIPPED:
    return is_plain_path(node->left);
  default:
    return node->kind == NODE_SELF;
  }
}

static void write_entries(struct function *function, const void *subject, const void *detail) {
  (void)detail;
  const struct body *body = function->body = subject;
  function->code.function->comment = FORMAT(function->lowering, "%s.among: %s", body->class->name, body->text);
  function->code.function->keeps_temporaries = true;
  function->borrowing = true;
  declare_parameters(function, body);
  struct ir_value *among = parameter(function, "among", IR_POINTER);
  RUN(function, NULL, spend, integer(function->lowering, 1 + body->vertex->cost));
  EACH (struct node, entry, body->code->children) {
    struct ir_statement *group = ir_open(&function->code, IR_GROUP, NULL);
    function->path = is_plain_path(entry) ? group : NULL;
    struct ir_value *value = lower_value(function, entry);
    if (entry->type->kind == LOL_LIST) {
      RUN(function, entry, among_add_list, among, value);
    } else {
      RUN(function, entry, among_add, among, value);
    }
    END(function);
  }
}

static void call_entries(struct function *function, const struct body *body, const void *among) {
  struct ir_function *entries = function_for(function->lowering, write_entries, body, NULL, IR_VOID,
                                             FORMAT(function->lowering, "among_%s", body->class->name));
  run(function, NULL, CALL(function, entries, function->self, (struct ir_value *)among));
  RETURN(function, NULL);
}

static void write_among(struct function *function, const void *method, const void *detail) {
  (void)detail;
  function->code.function->keeps_temporaries = true;
  take_self(function);
  write_switch(function, method, NULL, call_entries, parameter(function, "among", IR_POINTER));
}

static void write_sources(struct function *function, const void *method, const void *detail) {
  (void)detail;
  struct lowering *lowering = function->lowering;
  function->code.function->keeps_temporaries = true;
  function->code.function->rare = true;
  take_self(function);
  struct ir_value *sources = parameter(function, "sources", IR_POINTER);
  struct ir_value *channel = parameter(function, "channel", IR_INTEGER);
  struct ir_value *except = parameter(function, "except", IR_OBJECT);
  struct ir_value *among = IR_RECORD_OF(&function->code, "among", lol_among);
  struct ir_function *finder = function_for(lowering, write_among, method, NULL, IR_VOID, "any_unit_among");
  RUN(function, NULL, among_begin, among, function->self, channel);
  run(function, NULL, CALL(function, finder, function->self, among));
  RUN(function, NULL, among_sources, among, except, sources);
}

struct ir_value *sources_call(struct function *function, struct ir_value *sources, uint32_t channel, bool of_others) {
  struct lowering *lowering = function->lowering;
  struct ir_function *finder =
      function_for(lowering, write_sources, &lowering->game->hooks[METHOD_AMONG], NULL, IR_VOID, "find_sources");
  return CALL(function, finder, function->self, sources, integer(lowering, channel),
              of_others ? function->self : zero(lowering, IR_OBJECT));
}

struct ir_value *open_over_sources(struct function *function, struct ir_value *sources) {
  struct ir_value *count = RUN(function, NULL, among_count, sources);
  RUN(function, NULL, spend, count);
  struct ir_value *index = open_counting(function, count);
  return LET(function, "source", IR_OBJECT, VALUE(function, among_at, sources, index));
}

struct ir_value *audience_test(struct function *function, const struct audience *audience, const struct class *known,
                               struct ir_value *unit) {
  struct ir_value *test = NULL;
  EACH (struct class, root, audience->roots) {
    if (class_is(known, root)) {
      return truth(function->lowering, true);
    }
    if (class_is(root, known)) {
      struct ir_value *is = class_test(function, root, unit);
      test = test ? VALUE(function, either, test, is) : is;
    }
  }
  return test ? test : truth(function->lowering, false);
}

struct class_group {
  VECTOR(const struct class *) classes;
};

void write_class_switch(struct function *function, struct ir_value *object, const struct class_cases *cases) {
  struct lowering *lowering = function->lowering;
  struct map groups_by_key = {0};
  VECTOR(struct class_group *) groups = {0};
  EACH (struct class, class, lowering->game->classes) {
    struct buffer text = {0};
    if (!class->is_abstract) {
      cases->describe(&text, class, cases->context);
    }
    const char *key = buffer_finish(&text, lowering->arena);
    struct class_group *group = *key ? map_get(&groups_by_key, key) : NULL;
    if (*key && !group) {
      group = NEW(lowering->arena, struct class_group);
      map_put(lowering->arena, &groups_by_key, key, group);
      PUSH(lowering->arena, groups, group);
    }
    if (group) {
      PUSH(lowering->arena, group->classes, class);
    }
  }
  if (groups.count == 0) {
    return;
  }
  ir_open(&function->code, IR_SWITCH, VALUE(function, class_id, object));
  EACH (struct class_group, group, groups) {
    struct ir_statement *branch = ir_open(&function->code, IR_CASE, NULL);
    EACH (const struct class, class, group->classes) {
      PUSH(lowering->arena, branch->labels, class_id(lowering, class));
    }
    cases->write(function, group->classes.at[0], cases->context);
    END(function);
  }
  END(function);
}
