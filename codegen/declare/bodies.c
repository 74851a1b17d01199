/* Makes the bodies of a spec, and has them parsed and checked: first those that give a type, then the rest. */
#include "codegen/check/references.h"
#include "codegen/declare/patches.h"

static bool holds_statements(enum method_kind kind) {
  return kind < METHOD_LASTS || kind == METHOD_DO || kind == METHOD_BEFORE || kind == METHOD_AFTER ||
         kind == METHOD_EXAMPLE;
}

void register_body(struct declarer *declarer, struct body *body, const struct yaml *yaml) {
  body->place = yaml->place;
  body->text = yaml_text(declarer->arena, yaml, holds_statements(body->method->kind));
  struct unparsed_body *unparsed = NEW(declarer->arena, struct unparsed_body);
  *unparsed = (struct unparsed_body){body, yaml};
  PUSH(declarer->arena, declarer->game->bodies, body);
  PUSH(declarer->arena, declarer->bodies, unparsed);
}

struct body *add_body(struct declarer *declarer, struct method *method, struct class *class, const struct yaml *yaml,
                      const lol_type *type) {
  struct arena *arena = declarer->arena;
  struct body *body = NEW(arena, struct body);
  *body = (struct body){.method = method,
                        .class = class,
                        .type = type,
                        .parent = class && class->parent ? method_body(method, class->parent) : NULL};
  PUSH(arena, method->bodies, body);
  register_body(declarer, body, yaml);
  return body;
}

struct body *add_lone_body(struct declarer *declarer, enum method_kind kind, struct class *class,
                           const struct yaml_entry *entry, const lol_type *type) {
  struct method *method = NEW(declarer->arena, struct method);
  *method = (struct method){.kind = kind, .name = key_of(entry)};
  return add_body(declarer, method, class, entry->value, type);
}

void add_constant_body(struct declarer *declarer, struct constant *constant, const struct yaml_entry *entry) {
  constant->name = key_of(entry);
  constant->place = entry->key->place;
  constant->body = add_lone_body(declarer, METHOD_CONSTANT, NULL, entry, constant->type);
  constant->body->method->constant = constant;
}

void add_action_parameters(struct declarer *declarer, struct body *body, const struct member *action, size_t count) {
  for (size_t index = 0; index < count; index++) {
    body_add_parameter(declarer->arena, body, action->parameters.at[index]->name, action->parameters.at[index]->type);
  }
}

static struct node *invalid_at(struct declarer *declarer, const struct yaml *value) {
  return node_new(declarer->arena, NODE_INVALID, value->place);
}

static struct node *reject_map(struct declarer *declarer, const struct yaml *value, const char *wanted) {
  report_error(declarer->diagnostics, value->place, "%s needed here, but YAML reads this as a map", wanted);
  report_hint(declarer->diagnostics, "if a ': ' or a '{' is part of it, put all of it in quotes, or below a |");
  return invalid_at(declarer, value);
}

/* How to write a text, for a scalar that may have been meant as one; otherwise NULL. */
static const char *text_advice(struct declarer *declarer, const struct body *body, const struct yaml *value,
                               const lol_type *type) {
  const struct method *method = body->method;
  if (type) {
    return type->kind == LOL_TEXT ? "this is read as a formula; for a plain text, put it in quotes" : NULL;
  }
  if (!is_quoted(value)) {
    return NULL;
  }
  if (method->kind == METHOD_CONSTANT) {
    return "YAML drops these quotes; a constant text needs quotes inside them: '\"like this\"'";
  }
  return arena_format(declarer->arena, "YAML drops these quotes; for a text, declare the type: %s: {type: %s, %s: ...}",
                      method->name, value->place.offset == body->place.offset ? "text" : "[text]",
                      method->kind == METHOD_OWN ? "own" : "default");
}

static bool is_declared(const struct game *game, const struct body *body, const char *name) {
  EACH (struct local, parameter, body->parameters) {
    if (strcmp(parameter->name, name) == 0) {
      return true;
    }
  }
  return class_member(body->class, name) || map_get(&game->symbols_by_name, name);
}

/* YAML's True and FALSE are the language's true and false, unless the spec has something of that name. */
static struct snippet formula_in(const struct game *game, const struct body *body, const struct yaml *value) {
  struct snippet formula = value->scalar;
  if (document_truth(value) && !is_declared(game, body, formula.text)) {
    formula.text = document_truth(value);
  }
  return formula;
}

static void find_it(void *is_found, struct node *node) {
  *(bool *)is_found |= node->kind == NODE_NAME && strcmp(node->name, "it") == 0;
  node_visit_children(node, find_it, is_found);
}

/* Under an import's `columns`, quotes around a formula about the cell only keep it from YAML. */
static bool is_formula_about_cell(const struct yaml *value) {
  if (!value->imported || !value->imported->it) {
    return false;
  }
  struct arena scratch = {0};
  struct diagnostics unheard = {.arena = &scratch};
  bool has_it = false;
  find_it(&has_it, parse_formula(&scratch, &unheard, &value->scalar));
  arena_free(&scratch);
  return has_it && unheard.error_count == 0;
}

static struct node *parse_scalar(struct declarer *declarer, struct body *body, const struct yaml *value,
                                 const lol_type *type) {
  bool may_be_text = (is_quoted(value) && !is_formula_about_cell(value)) || value->scalar.style == SNIPPET_CELL;
  if (may_be_text && type && type->kind == LOL_TEXT) {
    return parse_text(declarer->arena, declarer->diagnostics, &value->scalar);
  }
  const struct member *member = body->method->member;
  if (may_be_text && !body->type && member &&
      (member->incomplete || body->class != member->class || body->method->kind == METHOD_FINAL ||
       body->method->kind == METHOD_ARGUMENT)) {
    return invalid_at(declarer, value); /* an error has lost the type that would say how to read it */
  }
  if (is_empty(value)) {
    report_error(declarer->diagnostics, value->place, "'%s' has no formula", body->method->name);
    if (body->method->kind == METHOD_DEFAULT) {
      report_hint(declarer->diagnostics, "for a field that the constructor must give, write %s: {type: number}",
                  body->method->name);
    }
    return invalid_at(declarer, value);
  }
  const char *advice = text_advice(declarer, body, value, type);
  struct snippet written = formula_in(declarer->game, body, value);
  struct node *formula = parse_formula(declarer->arena, declarer->diagnostics, &written);
  if (advice && formula->kind == NODE_INVALID) {
    report_hint(declarer->diagnostics, "%s", advice);
  } else if (advice && formula->kind == NODE_NAME) {
    body->advice = advice;
  }
  return formula;
}

static struct node *parse_yaml_formula(struct declarer *declarer, struct body *body, const struct yaml *value,
                                       const lol_type *type);

static struct node *parse_yaml_key(struct declarer *declarer, struct body *body, const struct yaml *key,
                                   const lol_type *type) {
  if (key->imported) {
    return parse_yaml_formula(declarer, body, key, type);
  }
  if (is_quoted(key)) {
    return parse_text(declarer->arena, declarer->diagnostics, &key->scalar);
  }
  struct node *formula = parse_formula(declarer->arena, declarer->diagnostics, &key->scalar);
  if (formula->kind == NODE_INVALID) {
    report_hint(declarer->diagnostics, "a key is a formula; for a text, write it in quotes");
  }
  return formula;
}

static struct node *parse_yaml_map(struct declarer *declarer, struct body *body, const struct yaml *value,
                                   const lol_type *type) {
  struct node *map = node_new(declarer->arena, NODE_MAP, value->place);
  EACH (struct yaml_entry, entry, value->entries) {
    struct node *key = parse_yaml_key(declarer, body, entry->key, type ? type->key : NULL);
    struct node *member = parse_yaml_formula(declarer, body, entry->value, type ? type->element : NULL);
    PUSH(declarer->arena, map->children, key);
    PUSH(declarer->arena, map->children, member);
  }
  return map;
}

static struct node *parse_yaml_formula(struct declarer *declarer, struct body *body, const struct yaml *value,
                                       const lol_type *type) {
  if (value->kind == YAML_MAP && (!type || type->kind == LOL_MAP)) {
    return parse_yaml_map(declarer, body, value, type);
  }
  if (value->imported && value->imported->kind) {
    return cell_literal(declarer, value, type);
  }
  if (value->imported && value->imported->it) {
    body->cell = cell_literal(declarer, value->imported->it, NULL);
  }
  if (value->kind == YAML_SCALAR) {
    return parse_scalar(declarer, body, value, type);
  }
  if (value->kind != YAML_LIST) {
    return value->kind == YAML_MAP ? reject_map(declarer, value, "a formula is") : invalid_at(declarer, value);
  }
  struct node *list = node_new(declarer->arena, NODE_LIST, value->place);
  EACH (struct yaml, item, value->items) {
    struct node *member = parse_yaml_formula(declarer, body, item, type ? type->element : NULL);
    PUSH(declarer->arena, list->children, member);
  }
  return list;
}

static void add_statements(struct declarer *declarer, struct node *block, const struct yaml *value) {
  struct node *fault = NULL;
  if (document_is_null(value)) {
    return;
  }
  if (is_empty(value)) {
    report_error(declarer->diagnostics, value->place, "there are no statements here");
    report_hint(declarer->diagnostics, "to do nothing, write 'nothing'");
  } else if (value->kind == YAML_SCALAR) {
    const struct node *passage = parse_statements(declarer->arena, declarer->diagnostics, &value->scalar);
    EACH (struct node, statement, passage->children) {
      PUSH(declarer->arena, block->children, statement);
    }
    return;
  } else if (value->kind == YAML_MAP) {
    fault = reject_map(declarer, value, "statements are");
  } else if (value->kind == YAML_LIST) {
    report_error(declarer->diagnostics, value->place, "a list of statements cannot hold another list");
  }
  fault = fault ? fault : invalid_at(declarer, value);
  PUSH(declarer->arena, block->children, fault);
}

static void parse_body(struct declarer *declarer, const struct unparsed_body *unparsed) {
  struct body *body = unparsed->body;
  const struct yaml *value = unparsed->yaml;
  if (!holds_statements(body->method->kind)) {
    body->code = parse_yaml_formula(declarer, body, value, body->type);
    return;
  }
  size_t errors = declarer->diagnostics->error_count;
  body->code = node_new(declarer->arena, NODE_BLOCK, value->place);
  if (value->kind != YAML_LIST) {
    add_statements(declarer, body->code, value);
  }
  EACH (struct yaml, item, value->items) {
    add_statements(declarer, body->code, item);
  }
  body->misread = errors != declarer->diagnostics->error_count;
}

void infer_types(struct declarer *declarer) {
  add_replaced_versions(declarer);
  EACH (struct unparsed_body, unparsed, declarer->bodies) {
    if (body_gives_type(unparsed->body)) {
      parse_body(declarer, unparsed);
    }
  }
  EACH (struct body, body, declarer->game->bodies) {
    if (body->code) {
      check_body(declarer->game, declarer->diagnostics, body);
    }
  }
  EACH (struct body, body, declarer->game->bodies) {
    inherit_constant_type(body);
  }
  check_early_layers(declarer->game, declarer->diagnostics);
}

void check_bodies(struct declarer *declarer) {
  add_replaced_versions(declarer);
  EACH (struct unparsed_body, unparsed, declarer->bodies) {
    struct body *body = unparsed->body;
    enum method_kind kind = body->method->kind;
    if (body->code) {
      continue;
    }
    if (kind == METHOD_DEFAULT || kind == METHOD_OWN || kind == METHOD_FINAL) {
      body->type = body->method->member->type;
    }
    if (kind == METHOD_FINAL) {
      body_add_parameter(declarer->arena, body, "it", body->type);
      add_action_parameters(declarer, body, body->method->member, body->method->member->parameters.count);
    }
    if (unparsed->yaml->kind == YAML_SCALAR && is_beside_probe(declarer->game, unparsed->yaml->place)) {
      body->code = invalid_at(declarer, unparsed->yaml);
      continue;
    }
    parse_body(declarer, unparsed);
    check_body(declarer->game, declarer->diagnostics, body);
  }
  drop_unused_versions(declarer->game);
}
