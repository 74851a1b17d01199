/* Declares what an action or a rule takes, gives and does, and what a stat takes. */
#include "codegen/declare/declarer.h"

/* Each becomes a parameter of a C function, and C promises only 127 of those. */
enum { MAX_ARGUMENTS = 100 };

/* What a formula seems to give from its form alone: a number unless it shows otherwise. NULL if that takes checking. */
static const lol_type *apparent_type(const struct game *game, const struct node *formula) {
  if (formula->kind == NODE_LITERAL) {
    return formula->type->kind == LOL_OBJECT ? NULL : formula->type;
  }
  if (formula->kind == NODE_MEMBER && formula->left->kind == NODE_NAME) {
    const struct symbol *symbol = map_get(&game->symbols_by_name, formula->left->name);
    return symbol && symbol->kind == SYMBOL_ENUM ? symbol->enum_type : &lol_number_type;
  }
  bool is_other = formula->kind == NODE_INVALID || formula->kind == NODE_LIST || formula->kind == NODE_SELF;
  return is_other ? NULL : &lol_number_type;
}

/* An argument's type must be known before any formula is checked. */
static const lol_type *implied_type(struct declarer *declarer, const struct class *class,
                                    const struct yaml_entry *entry) {
  const struct yaml *fallback = form_part(entry->value, KEY_ARGUMENT, "default");
  while (fallback && fallback->replaced) {
    fallback = fallback->replaced;
  }
  if (!fallback) {
    return &lol_number_type;
  }
  if (document_truth(fallback) && !map_get(&declarer->game->symbols_by_name, fallback->scalar.text) &&
      !class_member(class, fallback->scalar.text)) {
    return &lol_bool_type;
  }
  if (fallback->kind == YAML_SCALAR) {
    struct diagnostics ignored = {.arena = declarer->arena};
    const struct node *formula = parse_formula(declarer->arena, &ignored, &fallback->scalar);
    const lol_type *type = apparent_type(declarer->game, formula);
    bool may_be_text = is_quoted(fallback) && formula->kind == NODE_NAME;
    if (type && !may_be_text) {
      return type;
    }
  }
  report_error(declarer->diagnostics, entry->key->place, "the argument '%s' needs a type", key_of(entry));
  report_hint(declarer->diagnostics, "write %s: {type: ..., default: ...}", key_of(entry));
  return NULL;
}

/* Reports `takes: {x: 0}`, which is written as a field would be, with its default where the type belongs. */
static bool report_default_as_type(struct declarer *declarer, const struct yaml_entry *entry) {
  const struct yaml *form = entry->value;
  if (form->kind != YAML_SCALAR || is_empty(form)) {
    return false;
  }
  struct diagnostics as_type = {.arena = declarer->arena};
  struct diagnostics as_formula = {.arena = declarer->arena};
  parse_type(declarer->arena, &as_type, &form->scalar);
  const struct node *formula = parse_formula(declarer->arena, &as_formula, &form->scalar);
  const struct symbol *symbol = map_get(&declarer->game->symbols_by_name, form->scalar.text);
  bool is_constant = symbol && symbol->kind == SYMBOL_CONSTANT;
  if (!is_constant && (as_formula.error_count > 0 || (as_type.error_count == 0 && formula->kind != NODE_LITERAL))) {
    return false;
  }
  report_error(declarer->diagnostics, form->place,
               "the short form of the argument '%s' gives its type, and this is a default, not a type", key_of(entry));
  report_hint(declarer->diagnostics, "write %s: {%sdefault: %s}", key_of(entry),
              apparent_type(declarer->game, formula) ? "" : "type: ..., ", form->scalar.text);
  return true;
}

static void add_argument(struct declarer *declarer, struct member *action, const struct yaml_entry *entry) {
  const struct yaml *form = entry->value;
  bool is_misread = report_default_as_type(declarer, entry);
  const struct yaml *type = is_misread ? NULL : form_part(form, KEY_ARGUMENT, "type");
  bool complete = !is_misread && check_keys(declarer, form, &argument_keys, false);
  struct parameter *parameter = NEW(declarer->arena, struct parameter);
  *parameter = (struct parameter){.name = key_of(entry),
                                  .doc = read_text(declarer, form, "doc"),
                                  .optional = form_part(form, KEY_ARGUMENT, "default") || !complete,
                                  .fallback = {.kind = METHOD_ARGUMENT, .name = key_of(entry), .member = action}};
  if (type || complete) {
    parameter->type = type ? read_type(declarer, type) : implied_type(declarer, action->class, entry);
  }
  PUSH(declarer->arena, action->parameters, parameter);
}

/* The position of the argument that an override restates, which is at least `first`; SIZE_MAX after an error. */
static size_t restate_argument(struct declarer *declarer, const struct member *action, const struct yaml_entry *entry,
                               size_t first) {
  check_keys(declarer, entry->value, &argument_keys, false);
  const char *fault = "has no such argument";
  EACH (struct parameter, parameter, action->parameters) {
    if (strcmp(parameter->name, key_of(entry)) != 0) {
      continue;
    }
    if (parameter->type) {
      keep_type(declarer, action, parameter->name, parameter->type, form_part(entry->value, KEY_ARGUMENT, "type"));
    }
    if (parameter_index >= first && (parameter->optional || !form_part(entry->value, KEY_ARGUMENT, "default"))) {
      return parameter_index;
    }
    fault = parameter_index < first ? "has its arguments in another order" : "gives it no default";
  }
  if (!action->incomplete) {
    report_error(declarer->diagnostics, entry->key->place,
                 "an override cannot take '%s' like this, since the first '%s' %s", key_of(entry), action->name, fault);
    report_note(declarer->diagnostics, action->place, "%s declares it here", action->class->name);
    report_hint(declarer->diagnostics, "leave out 'takes' to inherit it");
  }
  return SIZE_MAX;
}

/* Gives false after an error that may have lost an argument. */
static bool declare_arguments(struct declarer *declarer, struct member *action, struct class *class,
                              const struct yaml *takes) {
  size_t position = 0;
  EACH (struct yaml_entry, entry, takes->entries) {
    if (entry_index == MAX_ARGUMENTS) {
      report_error(declarer->diagnostics, entry->key->place, "'%s' takes more than the limit of %d arguments",
                   action->name, MAX_ARGUMENTS);
      return false;
    }
    if (!check_new_name(declarer, entry->key)) {
      return false;
    }
    if (action->class == class) {
      add_argument(declarer, action, entry);
    } else if ((position = restate_argument(declarer, action, entry, position)) == SIZE_MAX) {
      return false;
    }
    struct parameter *parameter = action->parameters.at[position];
    const struct yaml *fallback = form_part(entry->value, KEY_ARGUMENT, "default");
    if (fallback) {
      add_action_parameters(declarer, add_body(declarer, &parameter->fallback, class, fallback, parameter->type),
                            action, position);
    }
    position++;
  }
  return true;
}

void declare_takes(struct declarer *declarer, struct member *member, struct class *class, const struct yaml *form) {
  bool lost = false;
  const struct yaml *takes = read_map(declarer, document_find(form, "takes"), "takes", &lost);
  if (member->kind == LOL_STAT && document_find(takes, "it")) {
    report_error(declarer->diagnostics, takes->place, "a stat cannot take 'it', which 'final' and auras have already");
    report_hint(declarer->diagnostics, "choose another name");
    lost = true;
  }
  member->incomplete |= !declare_arguments(declarer, member, class, takes) || lost;
}

static void read_host_flag(struct declarer *declarer, struct member *action, const struct yaml *form) {
  const struct yaml *flag = form->kind == YAML_MAP ? document_find(form, "host") : NULL;
  if (flag && action->kind != LOL_RULE) {
    report_error(declarer->diagnostics, flag->place, "only a rule may have 'host', and '%s' is an action",
                 action->name);
    report_hint(declarer->diagnostics, "make a rule that takes the object as an argument, and call that");
  } else if (flag) {
    action->is_host = read_flag(declarer, form, "host", false);
  }
}

bool declare_action(struct declarer *declarer, struct member *action, struct class *class, const struct yaml *form) {
  bool lost = form->kind == YAML_BROKEN || !check_keys(declarer, form, &action_keys, false);
  const char *doc = read_text(declarer, form, "doc");
  const struct yaml *gives = form_part(form, KEY_ACTION, "gives");
  read_host_flag(declarer, action, form);
  if (action->class == class) {
    action->doc = doc;
    action->type = gives ? read_type(declarer, gives) : NULL;
    lost = lost || (gives && !action->type);
  } else {
    keep_type(declarer, action, action->name, action->type, gives);
  }
  declare_takes(declarer, action, class, form);
  action->incomplete |= lost || (gives && !action->type);
  const struct yaml *statements = form_part(form, KEY_ACTION, "do");
  if (statements) {
    add_action_parameters(declarer, add_body(declarer, &action->value, class, statements, action->type), action,
                          action->parameters.count);
  }
  return statements != NULL;
}

static void check_names_in(struct declarer *declarer, const struct draft *draft, const char *section) {
  const struct yaml *actions = document_find(draft->map, section);
  for (size_t index = 0; actions && index < actions->entries.count; index++) {
    const struct yaml *takes = form_part(actions->entries.at[index]->value, KEY_ACTION, "takes");
    for (size_t position = 0; takes && position < takes->entries.count; position++) {
      const struct yaml *name = takes->entries.at[position]->key;
      report_hidden_member(declarer->diagnostics, draft->class, name->scalar.text, name->place);
    }
  }
}

void check_argument_names(struct declarer *declarer, const struct draft *draft) {
  check_names_in(declarer, draft, "stats");
  check_names_in(declarer, draft, "actions");
}
