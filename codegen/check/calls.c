/* Checks calls of actions, rules and constructors. */
#include "codegen/check/checker.h"

static bool check_argument(struct checker *checker, struct node *argument, const lol_type *type, const char *name) {
  bool valid = check_as(checker, argument->left, type, "'%s'", name);
  argument->type = argument->left->type;
  return valid;
}

static bool give_once(struct checker *checker, const struct node *argument, char *given) {
  if (*given == LOL_GIVEN) {
    report_error(checker->diagnostics, name_place_of(argument), "'%s' is given twice", argument->name);
    return false;
  }
  *given = LOL_GIVEN;
  return true;
}

const char *signature_of(struct checker *checker, const struct member *member) {
  struct buffer text = {0};
  buffer_format(&text, "%s(", member->name);
  EACH (struct parameter, parameter, member->parameters) {
    buffer_format(&text, "%s%s: %s", parameter_index ? ", " : "", parameter->name,
                  shown_type(checker, parameter->type));
  }
  buffer_add(&text, ")");
  return buffer_finish(&text, checker->arena);
}

/* Sets argument->index. `position` is its place among the arguments, or SIZE_MAX once a named one has come. */
static bool find_parameter(struct checker *checker, const struct member *member, struct node *argument,
                           size_t position) {
  struct suggestion suggestion = {.wanted = argument->name};
  EACH (struct parameter, parameter, member->parameters) {
    if (argument->name ? strcmp(argument->name, parameter->name) == 0 : parameter_index == position) {
      argument->index = (uint32_t)parameter_index;
      return true;
    }
  }
  if (argument->name) {
    EACH (struct parameter, parameter, member->parameters) {
      suggestion_consider(&suggestion, parameter->name);
    }
    report_error(checker->diagnostics, name_place_of(argument), "'%s' has no argument '%s'", member->name,
                 argument->name);
  } else if (position == SIZE_MAX) {
    report_error(checker->diagnostics, argument->place, "an argument after a named one must have its name too");
  } else {
    report_error(checker->diagnostics, argument->place, "too many arguments: '%s' takes %zu", member->name,
                 member->parameters.count);
  }
  if (!report_suggestion(checker->diagnostics, &suggestion)) {
    report_hint(checker->diagnostics, "it is %s", signature_of(checker, member));
  }
  return false;
}

static const lol_type *call_member(struct checker *checker, struct node *node, struct member *member) {
  note_call(checker, node, member, NULL);
  if (member->incomplete) {
    return invalidate(node);
  }
  char *given = NEW_ARRAY(checker->arena, char, member->parameters.count + 1);
  bool matched = true;
  bool valid = true;
  bool named = false;
  EACH (struct node, argument, node->children) {
    named = named || argument->name;
    matched = matched && argument->kind == NODE_ARGUMENT &&
              find_parameter(checker, member, argument, named ? SIZE_MAX : argument_index) &&
              give_once(checker, argument, &given[argument->index]);
    if (matched) {
      const struct parameter *parameter = member->parameters.at[argument->index];
      valid = check_argument(checker, argument, parameter->type, parameter->name) && valid;
    }
  }
  EACH (struct parameter, parameter, member->parameters) {
    if (matched && !given[parameter_index] && !parameter->optional) {
      report_error(checker->diagnostics, name_place_of(node), "'%s' needs the argument '%s'", member->name,
                   parameter->name);
      report_hint(checker->diagnostics, "it is %s", signature_of(checker, member));
      matched = false;
    }
  }
  if (member->kind == LOL_STAT && !member->type) {
    infer(checker, node, method_body(&member->value, member->class));
  }
  node->kind = NODE_CALL;
  node->member = member;
  return matched && valid && (member->type || member->kind != LOL_STAT) ? member->type : invalidate(node);
}

struct member *find_field(struct checker *checker, const struct class *class, struct node *argument) {
  struct member *member = class_member(class, argument->name);
  struct place place = name_place_of(argument);
  if (member && member->kind == LOL_FIELD) {
    argument->member = member;
    argument->index = member->index;
    if (!member->type) {
      infer(checker, argument, method_body(&member->value, member->class));
    }
    return member;
  }
  if (member) {
    report_error(checker->diagnostics, place, "'%s' is %s of %s, and only a field can be given", argument->name,
                 member_noun(member->kind), class->name);
  } else if (!class->incomplete) {
    report_error(checker->diagnostics, place, "%s has no field '%s'", class->name, argument->name);
    struct suggestion suggestion = {.wanted = argument->name};
    consider_members(&suggestion, class);
    if (!report_suggestion(checker->diagnostics, &suggestion) && strcmp(argument->name, "items") == 0) {
      report_hint(checker->diagnostics, "only a class that 'holds' items can be given them");
    }
  }
  return NULL;
}

static bool check_missing_fields(struct checker *checker, const struct node *node, const char *given) {
  const struct class *class = node->class;
  struct member **fields = NULL;
  struct buffer names = {0};
  for (uint32_t index = 0; index < class->field_count; index++) {
    if (class->required[index] == LOL_GIVEN && !given[index]) {
      if (!fields) {
        fields = NEW_ARRAY(checker->arena, struct member *, class->field_count);
        class_fields(class, fields);
      }
      buffer_format(&names, "%s'%s'", names.length ? ", " : "", fields[index]->name);
    }
  }
  if (fields) {
    report_error(checker->diagnostics, name_place_of(node), "%s needs a value for %s", class->name,
                 buffer_text(&names));
    report_hint(checker->diagnostics, "a field with no default must be given, as in %s(name = value)", class->name);
  }
  buffer_free(&names);
  return !fields;
}

const char *check_field_arguments(struct checker *checker, struct node *node) {
  const struct class *class = node->class;
  note_call(checker, node, NULL, class);
  char *given = NEW_ARRAY(checker->arena, char, class->field_count + 1); /* the last is for `items` */
  bool matched = true;
  bool valid = true;
  EACH (struct node, argument, node->children) {
    if (argument->kind != NODE_ARGUMENT) {
      return NULL;
    }
    if (!argument->name) {
      reject(checker, node, argument->place, "a constructor takes named arguments, as in %s(name = value)", node->name);
      return NULL;
    }
    bool is_items = class->holds && strcmp(argument->name, "items") == 0;
    const struct member *field = is_items ? NULL : find_field(checker, class, argument);
    if ((field || is_items) && give_once(checker, argument, &given[field ? field->index : class->field_count])) {
      const lol_type *type = field ? field->type : type_list_of(checker->arena, class->holds->type);
      valid = check_argument(checker, argument, type, argument->name) && valid;
    } else {
      matched = false;
    }
  }
  bool is_complete = matched && (node->kind == NODE_MAKE || check_missing_fields(checker, node, given));
  return is_complete && valid ? given : NULL;
}

const lol_type *check_construction(struct checker *checker, struct node *node, struct class *class) {
  if (class->is_abstract) {
    reject(checker, node, name_place_of(node), "%s is abstract, so it cannot be created", class->name);
    report_hint(checker->diagnostics, "create one of the classes that extend it");
    return NULL;
  }
  node->kind = NODE_CONSTRUCT;
  node->class = class;
  return check_field_arguments(checker, node) ? class->type : NULL;
}

static bool takes_brackets(const struct member *member) {
  return member->kind == LOL_ACTION || member->parameters.count > 0 || (member->kind == LOL_STAT && member->incomplete);
}

/* Whether it is x.bonus.name(...), for a stat that takes arguments. That is reported. */
static bool rejects_layer_call(struct checker *checker, struct node *node) {
  struct node *middle = node->left;
  bool is_layer = false;
  for (lol_layer layer = 0; middle->kind == NODE_MEMBER && layer < LOL_LAYER_COUNT; layer++) {
    is_layer |= strcmp(middle->name, layer_names[layer]) == 0;
  }
  EACH (struct member, member, checker->game->members) {
    if (!is_layer || strcmp(member->name, middle->name) == 0) {
      return false;
    }
  }
  const struct member *stat = is_layer ? map_get(&checker->game->members_by_name, node->name) : NULL;
  return stat && rejects_layer(checker, node, stat->class);
}

static const lol_type *call_on_value(struct checker *checker, struct node *node) {
  if (rejects_layer_call(checker, node)) {
    return NULL;
  }
  const lol_type *type = check_lone_value(checker, node->left);
  if (!type) {
    return NULL;
  }
  if (type_bound(checker->game, type)) {
    return strcmp(node->name, "make") == 0 ? check_make(checker, node) : reject_call_on_class(checker, node);
  }
  const struct class *class = game_class_of(checker->game, type);
  struct member *member = class_member(class, node->name);
  if (member && takes_brackets(member)) {
    return call_member(checker, node, member);
  }
  if (class && class->is_item && !member && rejects_layer(checker, node, class)) {
    return NULL;
  }
  const struct builtin *builtin =
      class && class->holds ? builtin_find(node->name, BUILTIN_ON_HOLDER) : builtin_of(type, node->name);
  return builtin ? check_builtin(checker, node, builtin) : reject_unknown_member(checker, node);
}

const lol_type *check_call(struct checker *checker, struct node *node) {
  if (node->left) {
    return call_on_value(checker, node);
  }
  const struct class *class = self_class_with(checker, node->name);
  struct member *member = class_member(class, node->name);
  const struct builtin *builtin = class && class->holds ? builtin_find(node->name, BUILTIN_ON_HOLDER) : NULL;
  if (member ? takes_brackets(member) : builtin != NULL) {
    node->left = implied_self(checker, name_place_of(node));
    return member ? call_member(checker, node, member) : check_builtin(checker, node, builtin);
  }
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, node->name);
  if (symbol && symbol->kind == SYMBOL_RULE) {
    return call_member(checker, node, symbol->rule);
  }
  if (symbol && symbol->kind == SYMBOL_CLASS) {
    return check_construction(checker, node, symbol->class);
  }
  builtin = builtin_find(node->name, BUILTIN_ALONE);
  return builtin ? check_builtin(checker, node, builtin) : reject_unknown_call(checker, node);
}
