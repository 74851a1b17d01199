/* The ways into the checker: bodies, scripts and types, and the inference of one body's type from inside another. */
#include "codegen/check/checker.h"
#include "codegen/check/respell.h"

/* A body that waits for another's type is on the stack meanwhile, with each level of formula that it is inside. */
enum { MAX_INFERENCE_DEPTH = 3000, DEPTH_OF_A_BODY = 5, LONGEST_CYCLE_SHOWN = 12 };

const lol_type *invalidate(struct node *node) {
  *node = (struct node){.kind = NODE_INVALID, .place = node->place, .name_place = node->name_place, .name = node->name};
  return NULL;
}

const lol_type *reject(struct checker *checker, struct node *node, struct place place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_error(checker->diagnostics, place, "%s", arena_format_list(checker->arena, format, arguments));
  va_end(arguments);
  return invalidate(node);
}

const char *shown_type(const struct checker *checker, const lol_type *type) {
  return type_name(checker->arena, checker->game, type);
}

struct place name_place_of(const struct node *node) {
  return node->name_place.source ? node->name_place : node->place;
}

static const lol_type *named_type(struct diagnostics *diagnostics, const struct game *game, const struct node *node) {
  const lol_type *type = type_built_in(node->name);
  if (type) {
    return type;
  }
  note_symbol(game, node->name, node->place);
  const struct symbol *symbol = map_get(&game->symbols_by_name, node->name);
  if (symbol && symbol->kind == SYMBOL_CLASS) {
    return symbol->class->type;
  }
  if (symbol && symbol->kind == SYMBOL_ENUM) {
    return symbol->enum_type;
  }
  if (symbol) {
    report_error(diagnostics, node->place, "'%s' is %s, not a type", node->name, symbol_noun(symbol));
  } else if (!game->names_missing) {
    report_error(diagnostics, node->place, "unknown type '%s'", node->name);
    if (!suggest_symbol(game, diagnostics, node->name, 1U << SYMBOL_CLASS | 1U << SYMBOL_ENUM)) {
      report_hint(diagnostics, "a type is number, whole, bool, text, an enum, a class, a list such as [number], class "
                               "of NAME, or map of KEY to VALUE");
    }
  }
  return NULL;
}

static const lol_type *class_type(struct arena *arena, struct diagnostics *diagnostics, const struct game *game,
                                  const struct node *node) {
  const lol_type *type = check_type(arena, diagnostics, game, node);
  const struct class *class = game_class_of(game, type);
  if (type && !class) {
    report_error(diagnostics, node->place, "'class of' needs the name of a class, but this is %s",
                 type_name(arena, game, type));
  }
  return class ? type_class_of(arena, class) : NULL;
}

static const lol_type *map_type(struct arena *arena, struct diagnostics *diagnostics, const struct game *game,
                                const struct node *node) {
  const lol_type *key = check_type(arena, diagnostics, game, node->left);
  const lol_type *value = check_type(arena, diagnostics, game, node->right);
  if (key && !type_is_key(key)) {
    report_error(diagnostics, node->left->place,
                 "the keys of a map are numbers, texts, an enum's values or classes, not %s",
                 type_name(arena, game, key));
    if (key->kind == LOL_OBJECT) {
      report_hint(diagnostics, "for a key that is a class, write map of class of %s to ...",
                  type_name(arena, game, key));
    }
    return NULL;
  }
  return key && value ? type_map_of(arena, key, value) : NULL;
}

/* How many lists and maps a written type has inside one another. */
static unsigned written_depth(const struct node *node) {
  unsigned depth = 0;
  for (; node; node = node->kind == NODE_MAP_TYPE ? node->right : node->left) {
    depth += node->kind == NODE_MAP_TYPE || (node->kind == NODE_TYPE && !node->name);
  }
  return depth;
}

const lol_type *check_type(struct arena *arena, struct diagnostics *diagnostics, const struct game *game,
                           const struct node *node) {
  if (written_depth(node) > MAX_LIST_DEPTH) {
    report_error(diagnostics, node->place, "maps and lists cannot be nested more than %d deep", MAX_LIST_DEPTH);
    return NULL;
  }
  if (node->kind == NODE_CLASS_TYPE) {
    return class_type(arena, diagnostics, game, node->left);
  }
  if (node->kind == NODE_MAP_TYPE) {
    return map_type(arena, diagnostics, game, node);
  }
  if (node->kind != NODE_TYPE) {
    return NULL;
  }
  const lol_type *type =
      node->left ? check_type(arena, diagnostics, game, node->left) : named_type(diagnostics, game, node);
  return type && node->left ? type_list_of(arena, type) : type;
}

static bool has_fixed_owner(const struct body *body) {
  enum method_kind kind = body->method->kind;
  bool is_effect = kind == METHOD_ON_EQUIP || kind == METHOD_ON_UNEQUIP || kind == METHOD_ON_TICK ||
                   kind == METHOD_ON_EXPIRE || kind == METHOD_ON_RENEW || kind == METHOD_BEFORE || kind == METHOD_AFTER;
  return is_effect && body->class->is_item;
}

static const char *role_of(const struct method *method) {
  switch (method->kind) {
  case METHOD_DEFAULT:
  case METHOD_ARGUMENT:
    return "the default of ";
  case METHOD_MIN:
    return "the min of ";
  case METHOD_MAX:
    return "the max of ";
  case METHOD_OWN:
  case METHOD_FINAL:
    return "the stat ";
  case METHOD_MODIFIER:
    return "what an item does to ";
  case METHOD_AURA_SHARE:
    return "what an aura does to ";
  case METHOD_REQUIREMENT:
  case METHOD_ACCEPTANCE:
  case METHOD_AURA_CONDITION:
    return "the condition of ";
  case METHOD_TRIGGER_CONDITION:
    return "the condition of a trigger on ";
  case METHOD_COOLDOWN:
    return "the cooldown of a trigger on ";
  default:
    return "";
  }
}

bool body_gives_type(const struct body *body) {
  const struct method *method = body->method;
  bool is_first =
      (method->kind == METHOD_DEFAULT || method->kind == METHOD_OWN) && body->class == method->member->class;
  return !body->type && !body->replaced &&
         (method->kind == METHOD_CONSTANT || (is_first && !method->member->incomplete));
}

static const lol_type *check_constant(struct checker *checker, struct node *code) {
  const lol_type *type = check_lone_value(checker, code);
  if (type && type_innermost(type)->kind == LOL_OBJECT) {
    return reject(checker, code, code->place, "a constant cannot refer to an object, and this is %s",
                  shown_type(checker, type));
  }
  return type;
}

static void check_formula_body(struct checker *checker) {
  struct body *body = checker->body;
  const struct method *method = body->method;
  if (!body_gives_type(body)) {
    warn_of_bare_percent(checker, body);
    check_as(checker, body->code, body->type, "%s'%s'", role_of(method), method->name);
    return;
  }
  if (method->kind == METHOD_CONSTANT) {
    body->type = check_constant(checker, body->code);
    method->constant->type = body->type;
  } else {
    const char *key = method->kind == METHOD_OWN ? "own" : "default";
    const char *advice = arena_format(checker->arena, "%s: {type: ..., %s: ...}", method->name, key);
    body->type = check_defining_value(checker, body->code, method->name, advice);
    method->member->type = body->type;
  }
}

static void check_block_body(struct checker *checker) {
  const struct body *body = checker->body;
  size_t errors = checker->diagnostics->error_count;
  if (check_block(checker, body->code) && body->type && !body->misread && errors == checker->diagnostics->error_count) {
    report_error(checker->diagnostics, body->place, "'%s' gives %s, but can reach its end without a 'return'",
                 body->method->name, shown_type(checker, body->type));
    report_hint(checker->diagnostics, "end every path with 'return' and a value");
  }
}

static void check_body_for(struct checker *checker, struct body *body) {
  body->state = BODY_CHECKING;
  checker->body = body;
  checker->class = body->class;
  checker->kind = SCRIPT_EXAMPLE;
  checker->pure = purity_demand(body) != NULL;
  checker->local_count = (uint32_t)body->parameters.count;
  EACH (struct local, parameter, body->parameters) {
    local_bind(checker, parameter);
  }
  if (has_fixed_owner(body)) {
    body->owner = local_new(checker, "owner", body->place, body->class->owner_type);
  }
  if (body->code->kind == NODE_BLOCK) {
    check_block_body(checker);
  } else if (body->method->kind == METHOD_AMONG) {
    check_among(checker);
  } else {
    check_formula_body(checker);
  }
  body->local_count = checker->local_count;
  body->state = BODY_CHECKED;
}

void check_body(struct game *game, struct diagnostics *diagnostics, struct body *body) {
  if (body->state == BODY_UNCHECKED) {
    check_body_for(&(struct checker){.arena = game->arena, .diagnostics = diagnostics, .game = game}, body);
  }
}

static void report_inference_cycle(const struct checker *checker, const struct node *user, const struct body *body) {
  const char *name = body->method->name;
  const char *path = name;
  unsigned length = 0;
  for (const struct checker *link = checker; link->body != body; link = link->waiting) {
    if (++length <= LONGEST_CYCLE_SHOWN) {
      path = arena_format(checker->arena, "%s -> %s", length < LONGEST_CYCLE_SHOWN ? link->body->method->name : "...",
                          path);
    }
  }
  report_error(checker->diagnostics, name_place_of(user), "'%s' is defined by itself: %s -> %s", name, name, path);
  if (body->method->kind != METHOD_CONSTANT) {
    report_hint(checker->diagnostics, "if it reads another object's '%s', declare its type: %s: {type: number, ...}",
                name, name);
  }
}

struct body *oldest_version(struct body *body) {
  while (body && body->replaced) {
    body = body->replaced;
  }
  return body;
}

void inherit_constant_type(struct body *body) {
  if (body && body->replaced && body->method->kind == METHOD_CONSTANT) {
    body->type = oldest_version(body)->type;
    body->method->constant->type = body->type;
  }
}

static void infer_from(struct checker *checker, const struct node *user, struct body *body) {
  if (!body || body->state == BODY_CHECKED || !body_gives_type(body)) {
    return;
  }
  if (body->state == BODY_CHECKING) {
    report_inference_cycle(checker, user, body);
  } else if (checker->depth > MAX_INFERENCE_DEPTH) {
    report_error(checker->diagnostics, name_place_of(user),
                 "too long a chain of formulas that each take their type from a later one ends at '%s'", user->name);
    report_hint(checker->diagnostics, "write them in the opposite order, or declare the type of one in the middle");
  } else {
    struct checker inner = {.arena = checker->arena,
                            .diagnostics = checker->diagnostics,
                            .game = checker->game,
                            .waiting = checker,
                            .depth = checker->depth + DEPTH_OF_A_BODY};
    check_body_for(&inner, body);
  }
}

void infer(struct checker *checker, const struct node *user, struct body *body) {
  infer_from(checker, user, oldest_version(body));
  inherit_constant_type(body);
}

/* The prompt checks each line by itself, so the table of the locals in sight goes in `scratch` and is not kept. */
static struct checker checker_of(struct script_scope *scope, struct arena *scratch) {
  game_index_members(scope->game);
  struct checker checker = {.arena = scratch,
                            .diagnostics = scope->diagnostics,
                            .game = scope->game,
                            .kind = scope->kind,
                            .local_count = scope->local_count};
  EACH (struct local, local, scope->locals) {
    local_bind(&checker, local);
  }
  checker.arena = scope->arena;
  return checker;
}

static void find_invalid(void *found, struct node *node) {
  *(bool *)found |= node->kind == NODE_INVALID;
  node_visit_children(node, find_invalid, found);
}

/* The parser's errors count too, which were reported before `errors` was noted. */
static bool finish_script(struct script_scope *scope, const struct checker *checker, struct node *tree, size_t errors) {
  scope->local_count = checker->local_count;
  check_purity(scope->game, scope->diagnostics, tree, NULL);
  bool invalid = false;
  find_invalid(&invalid, tree);
  if (!invalid && scope->diagnostics->error_count == errors) {
    check_repeated_keys(scope->game, scope->diagnostics, tree);
  }
  return !invalid && scope->diagnostics->error_count == errors;
}

bool check_script(struct script_scope *scope, struct node *block) {
  size_t errors = scope->diagnostics->error_count;
  struct arena scratch = {0};
  struct checker checker = checker_of(scope, &scratch);
  script_respell(scope, block);
  check_statements(&checker, block);
  bool is_sound = finish_script(scope, &checker, block, errors);
  for (size_t index = scope->locals.count; is_sound && index < checker.bindings.count; index++) {
    PUSH(scope->arena, scope->locals, checker.bindings.at[index].local);
  }
  arena_free(&scratch);
  return is_sound;
}

bool check_script_formula(struct script_scope *scope, struct node *formula, const lol_type *expected) {
  size_t errors = scope->diagnostics->error_count;
  struct arena scratch = {0};
  struct checker checker = checker_of(scope, &scratch);
  script_respell(scope, formula);
  if (expected) {
    check_as(&checker, formula, expected, "the value");
  } else {
    check_lone_value(&checker, formula);
  }
  bool is_sound = finish_script(scope, &checker, formula, errors);
  arena_free(&scratch);
  return is_sound;
}

struct local *script_scope_add(struct script_scope *scope, const char *name, const lol_type *type) {
  struct local *local = NEW(scope->arena, struct local);
  *local = (struct local){.name = name, .type = type, .index = scope->local_count++};
  PUSH(scope->arena, scope->locals, local);
  return local;
}
