/* Finds what a name means, bare or after a dot, where it is not called. */
#include "codegen/check/checker.h"

#include "codegen/check/reactions.h"

/* NODE_INVALID if the language gives the class no such value. */
static enum node_kind built_in_value(const struct class *class, const char *name) {
  if (class->holds && strcmp(name, "items") == 0) {
    return NODE_ITEMS;
  }
  if (class->holds && strcmp(name, "equipped") == 0) {
    return NODE_EQUIPPED;
  }
  if (class->is_item && strcmp(name, "owner") == 0) {
    return NODE_OWNER;
  }
  return class->is_item && strcmp(name, "remaining") == 0 ? NODE_REMAINING : NODE_INVALID;
}

bool is_built_in_member(const struct class *class, const char *name) {
  return built_in_value(class, name) != NODE_INVALID || (class->holds && builtin_find(name, BUILTIN_ON_HOLDER));
}

static bool has_member(const struct class *class, const char *name) {
  return class && (class_member(class, name) || is_built_in_member(class, name));
}

struct node *implied_self(struct checker *checker, struct place place) {
  struct node *self = node_new(checker->arena, NODE_SELF, place);
  check_formula(checker, self);
  if (!type_passes(checker->game, self->type, checker->class->type)) {
    self->type = checker->class->type; /* after a test that is always false */
  }
  return self;
}

struct class *self_class_with(struct checker *checker, const char *name) {
  if (has_member(checker->class, name)) {
    return checker->class;
  }
  const struct builtin *builtin = builtin_find(name, BUILTIN_ALONE);
  if (!checker->class || !checker->facts.count || map_get(&checker->game->symbols_by_name, name) ||
      (builtin && !builtin->yields) || strcmp(name, "now") == 0) {
    return NULL;
  }
  struct class *narrowed = game_class_of(checker->game, implied_self(checker, (struct place){0})->type);
  return has_member(narrowed, name) ? narrowed : NULL;
}

static const lol_type *become_local(struct node *node, struct local *local) {
  node->kind = NODE_LOCAL;
  node->left = NULL;
  node->local = local;
  return local->type;
}

static const lol_type *reject_uncalled(struct checker *checker, struct node *node, const char *noun) {
  reject(checker, node, name_place_of(node), "'%s' is %s, so it needs brackets", node->name, noun);
  report_hint(checker->diagnostics, "write %s(...), even if it takes nothing", node->name);
  return NULL;
}

static bool is_active(const struct class *class) {
  return class->holds && class->active;
}

/* An active container may bring in items that its own holder could not hold. */
static const lol_type *equipped_type(struct checker *checker, struct class *held) {
  if (held->equipped_type) {
    return held->equipped_type;
  }
  struct class *common = held;
  struct map seen = {0};
  VECTOR(struct class *) roots = {0};
  PUSH(checker->arena, roots, held);
  EACH (struct class, root, roots) {
    for (uint32_t id = root->id; id <= root->last; id++) {
      const struct class *class = checker->game->classes.at[id];
      if (is_active(class) && !class_is(class->holds, root) && !map_get(&seen, class->holds->name)) {
        map_put(checker->arena, &seen, class->holds->name, class->holds);
        PUSH(checker->arena, roots, class->holds);
        common = class_common_parent(common, class->holds);
      }
    }
  }
  held->equipped_type = common ? common->type : &any_object_type;
  return held->equipped_type;
}

/* node->left is checked, and is of this class, which has the member. */
static const lol_type *read_member(struct checker *checker, struct node *node, const struct class *class) {
  struct member *member = class_member(class, node->name);
  if (member && member->kind == LOL_STAT && member->parameters.count) {
    reject(checker, node, name_place_of(node), "the stat '%s' takes arguments, so it needs brackets", node->name);
    report_hint(checker->diagnostics, "it is %s", signature_of(checker, member));
    return NULL;
  }
  if (member && member->kind != LOL_ACTION) {
    if (!member->type) {
      infer(checker, node, method_body(&member->value, member->class));
    }
    node->kind = member->kind == LOL_FIELD ? NODE_FIELD : NODE_STAT;
    node->member = member;
    return member->type;
  }
  enum node_kind kind = member ? NODE_INVALID : built_in_value(class, node->name);
  if (kind == NODE_INVALID) {
    return reject_uncalled(checker, node, "an action");
  }
  if (kind == NODE_OWNER && node->left->kind == NODE_SELF && checker->body->owner) {
    become_local(node, checker->body->owner);
    return class->owner_type;
  }
  node->kind = kind;
  if (kind == NODE_ITEMS) {
    return type_list_of(checker->arena, class->holds->type);
  }
  if (kind == NODE_EQUIPPED) {
    return type_list_of(checker->arena, equipped_type(checker, class->holds));
  }
  return kind == NODE_OWNER ? class->owner_type : &lol_number_type;
}

static const lol_type *read_enum(struct checker *checker, struct node *node, const lol_type *type) {
  uint32_t count = type->enumeration->count;
  lol_cell *cells = NEW_ARRAY(checker->arena, lol_cell, count);
  for (uint32_t index = 0; index < count; index++) {
    cells[index].number = index;
  }
  node->kind = NODE_LITERAL;
  node->value.block = constant_list(checker->arena, 'n', cells, count);
  return type_list_of(checker->arena, type);
}

static const lol_type *read_symbol(struct checker *checker, struct node *node, const struct symbol *symbol) {
  if (symbol->kind == SYMBOL_ENUM) {
    return read_enum(checker, node, symbol->enum_type);
  }
  if (symbol->kind == SYMBOL_RULE) {
    return reject_uncalled(checker, node, "a rule");
  }
  if (symbol->kind == SYMBOL_CLASS && !symbol->class->is_abstract) {
    return become_class(checker, node, symbol->class);
  }
  if (symbol->kind != SYMBOL_CONSTANT) {
    return reject_unknown_name(checker, node);
  }
  if (!symbol->constant->type) {
    infer(checker, node, symbol->constant->body);
  }
  node->kind = NODE_CONSTANT;
  node->constant = symbol->constant;
  return symbol->constant->type;
}

const lol_type *check_name(struct checker *checker, struct node *node) {
  struct local *local = map_get(&checker->locals, node->name);
  const struct body *body = checker->body;
  if (body && body->cell && strcmp(node->name, "it") == 0 && (!local || local->index < body->parameters.count)) {
    *node = (struct node){NODE_LITERAL, .place = node->place, .name_place = node->place, .value = body->cell->value};
    return body->cell->type;
  }
  if (local) {
    return become_local(node, local);
  }
  const struct class *class = self_class_with(checker, node->name);
  if (class) {
    node->left = implied_self(checker, node->place);
    return read_member(checker, node, class);
  }
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, node->name);
  if (!symbol && is_own_owner(checker, node->name)) {
    *node = *implied_self(checker, node->place);
    return node->type;
  }
  if (!symbol && is_unit_remaining(checker->game, checker->class, node->name)) {
    node->left = implied_self(checker, node->place);
    node->kind = NODE_REMAINING;
    return &lol_number_type;
  }
  bool is_value = symbol && (symbol->kind == SYMBOL_CONSTANT || symbol->kind == SYMBOL_ENUM);
  if (is_value || strcmp(node->name, "now") != 0) {
    return symbol ? read_symbol(checker, node, symbol) : reject_unknown_name(checker, node);
  }
  if (checker->body && checker->body->method->kind == METHOD_CONSTANT) {
    return reject(checker, node, node->place, "a constant cannot read 'now', since it is worked out at build time");
  }
  node->kind = NODE_NOW;
  return &lol_number_type;
}

static bool may_be_number_stat(const struct member *member) {
  return member && member->kind == LOL_STAT && (!member->type || member->type->kind == LOL_NUMBER);
}

bool item_has_layers(const struct game *game, const struct class *item, const char *name, bool anywhere) {
  const struct class *owner = anywhere ? NULL : game_class_of(game, item->owner_type);
  for (const struct member *stat = map_get(&game->members_by_name, name); stat; stat = stat->next_of_name) {
    if (may_be_number_stat(stat) && (!owner || class_is(owner, stat->class) || class_is(stat->class, owner))) {
      return true;
    }
  }
  return false;
}

static bool layer_exists(const struct game *game, const struct node *node) {
  const struct class *class = game_class_of(game, node->left->type);
  return class->is_item ? item_has_layers(game, class, node->name, node->layer != LAYER_BOTH)
                        : may_be_number_stat(node->member);
}

/* The stat of this name that the unit has or the item could change, if it takes arguments; otherwise NULL. */
static const struct member *stat_with_arguments(const struct game *game, const struct class *class, const char *name) {
  const struct member *stat = class && class->is_item ? reach_first(game, (struct reach){class, NULL}, name, LOL_STAT)
                                                      : class_member(class, name);
  return stat && stat->kind == LOL_STAT && stat->parameters.count ? stat : NULL;
}

bool rejects_layer(struct checker *checker, struct node *node, const struct class *class) {
  if (!stat_with_arguments(checker->game, class, node->name)) {
    return false;
  }
  reject(checker, node, name_place_of(node), "'%s' takes arguments, so its layers cannot be read apart", node->name);
  report_hint(checker->diagnostics, "read the whole stat on the unit, or see its layers with explain x.%s(...)",
              node->name);
  return true;
}

const lol_type *read_layer(struct checker *checker, struct node *node, lol_layer layer) {
  const struct class *class = game_class_of(checker->game, node->left->type);
  if (rejects_layer(checker, node, class)) {
    return NULL;
  }
  node->kind = NODE_LAYER;
  node->layer = layer;
  node->member = class->is_item ? NULL : class_member(class, node->name);
  if (!layer_exists(checker->game, node)) {
    return reject_unknown_layer(checker, node);
  }
  if (checker->body && body_gives_type(checker->body)) {
    PUSH(checker->arena, checker->game->early_layers, node);
  }
  return &lol_number_type;
}

void check_early_layers(struct game *game, struct diagnostics *diagnostics) {
  struct checker checker = {.arena = game->arena, .diagnostics = diagnostics, .game = game};
  EACH (struct node, node, game->early_layers) {
    if (node->kind == NODE_LAYER && !layer_exists(game, node)) {
      reject_unknown_layer(&checker, node);
    }
  }
}

/* An item's action may share a name with a stat of its owner, and without brackets the name is then the layers' sum. */
static bool reads_as_layers(const struct game *game, const struct class *class, const char *name) {
  if (!class || !class->is_item || is_built_in_member(class, name)) {
    return false;
  }
  const struct member *member = class_member(class, name);
  return (!member || member->kind == LOL_ACTION) && item_has_layers(game, class, name, false);
}

const lol_type *member_of_value(struct checker *checker, struct node *node) {
  const lol_type *type = settle_alone(checker, node->left);
  if (!type) {
    return NULL;
  }
  const struct builtin *builtin = builtin_of(type, node->name);
  if (builtin) {
    return check_builtin(checker, node, builtin);
  }
  if (type_bound(checker->game, type)) {
    return check_reading(checker, node, NULL);
  }
  const struct class *class = game_class_of(checker->game, type);
  if (reads_as_layers(checker->game, class, node->name)) {
    return read_layer(checker, node, LAYER_BOTH);
  }
  if (is_unit_remaining(checker->game, class, node->name)) {
    node->kind = NODE_REMAINING;
    return &lol_number_type;
  }
  if (node->left->kind == NODE_SELF && is_own_owner(checker, node->name)) {
    *node = *node->left;
    return node->type;
  }
  if (has_member(class, node->name)) {
    return read_member(checker, node, class);
  }
  if (type->kind == LOL_OBJECT && type->class_id != LOL_NO_CLASS && strcmp(node->name, "class") == 0) {
    node->kind = NODE_CLASS_OF;
    return class ? type_class_of(checker->arena, class) : &any_class_type;
  }
  return reject_unknown_member(checker, node);
}

/* LAYER_BOTH if the node does not name one that can be read. */
static lol_layer layer_named(const struct node *node) {
  lol_layer layer = LOL_BASE;
  while (layer != LAYER_BOTH && (node->kind != NODE_MEMBER || strcmp(node->name, layer_names[layer]) != 0)) {
    layer++;
  }
  return layer;
}

/* Whether the class has a member named like the layer that the rest of the path can be read from. */
static bool hides_layer(struct checker *checker, const struct class *class, const struct node *path) {
  struct member *member = class_member(class, path->left->name);
  if (!member || member->kind == LOL_ACTION) {
    return false;
  }
  bool is_layer = class->is_item ? item_has_layers(checker->game, class, path->name, true)
                                 : may_be_number_stat(class_member(class, path->name));
  struct body *first = oldest_version(method_body(&member->value, member->class));
  if (is_layer && !member->type && first && first->state == BODY_UNCHECKED) {
    infer(checker, path->left, first);
  }
  if (!is_layer || !member->type) {
    return !is_layer;
  }
  if (type_has_members(member->type)) {
    return builtin_of(member->type, path->name) != NULL;
  }
  const struct class *referred = type_members_class(checker->game, member->type);
  return has_member(referred, path->name) || reads_as_layers(checker->game, referred, path->name);
}

/* x.base.name, which may also be an ordinary path. */
static const lol_type *check_layer_path(struct checker *checker, struct node *node) {
  struct node *middle = node->left;
  const struct class *class = type_members_class(checker->game, check_value(checker, middle->left));
  if (class && !hides_layer(checker, class, node)) {
    lol_layer layer = layer_named(middle);
    node->left = middle->left;
    return node->left->type->kind == LOL_CLASS ? check_reading(checker, node, &layer)
                                               : read_layer(checker, node, layer);
  }
  middle->type = type_without_whole(checker->arena, member_of_value(checker, middle));
  apply_facts(checker, middle);
  return member_of_value(checker, node);
}

static bool become_enum_value(struct node *node, const struct symbol *symbol) {
  const char *const *value = map_get(&symbol->enum_values, node->name);
  if (value) {
    node->kind = NODE_LITERAL;
    node->left = NULL;
    node->value.number = value - symbol->enum_type->enumeration->values;
  }
  return value != NULL;
}

const lol_type *check_member(struct checker *checker, struct node *node) {
  struct node *left = node->left;
  if (names_classes(checker, node)) {
    return check_classes(checker, node);
  }
  if (layer_named(left) != LAYER_BOTH) {
    return check_layer_path(checker, node);
  }
  const struct symbol *symbol = left->kind == NODE_NAME ? map_get(&checker->game->symbols_by_name, left->name) : NULL;
  const lol_enum *enumeration = symbol && symbol->kind == SYMBOL_ENUM ? symbol->enum_type->enumeration : NULL;
  if (enumeration && become_enum_value(node, symbol)) {
    return symbol->enum_type;
  }
  const lol_type *type = check_value(checker, left);
  if (enumeration && type && type->kind != LOL_OBJECT && type->kind != LOL_CLASS && !builtin_of(type, node->name)) {
    return reject_unknown_value(checker, node, enumeration);
  }
  return member_of_value(checker, node);
}

static bool takes_blocks_or_references(const struct body *body) {
  EACH (struct local, parameter, body->parameters) {
    if (parameter->type && !parameter->like_self &&
        (parameter->type->kind == LOL_OBJECT || type_has_members(parameter->type))) {
      return true;
    }
  }
  return false;
}

static const lol_type *reject_super(struct checker *checker, struct node *node) {
  const struct class *class = checker->class;
  if (!class || !checker->body) {
    return reject(checker, node, node->place, "'super' has no meaning here, where nothing is overridden");
  }
  if (class->incomplete) {
    return invalidate(node);
  }
  enum method_kind kind = checker->body->method->kind;
  if (kind == METHOD_AMONG) {
    return reject(checker, node, node->place, "'super' has no meaning here, since 'among' replaces the parent's whole");
  }
  bool is_overridable =
      checker->body->method->member || kind == METHOD_MOST || (kind >= METHOD_LASTS && kind < HOOK_COUNT);
  if (body_mixin(checker->body) && !is_overridable) {
    reject(checker, node, node->place, "'super' has no meaning here, since this stands beside what the class has");
    report_hint(checker->diagnostics, "a mixin's modifiers, auras, triggers, conditions and effects override nothing");
    return NULL;
  }
  if (!class->parent || kind == METHOD_REQUIREMENT || kind == METHOD_ACCEPTANCE) {
    return reject(checker, node, node->place, "'super' has no meaning here, since %s",
                  class->parent ? "requirements add up and are never overridden" : "this class extends no other");
  }
  return reject(checker, node, node->place, "'super' has no meaning here, since %s has no version of this '%s'",
                class->parent->name, checker->body->method->name);
}

static bool acts_on_others(const struct body *body) {
  return body->action || body->method->kind == METHOD_AURA_CONDITION || body->method->kind == METHOD_AURA_SHARE;
}

const lol_type *check_super(struct checker *checker, struct node *node) {
  struct body *body = checker->body;
  if (body && body->pieces.count) {
    return body->type;
  }
  if (!body || !body_super(body) || body->method->kind == METHOD_AMONG) {
    return reject_super(checker, node);
  }
  if (acts_on_others(body) && !body_can_call(checker->game, body, body_super(body))) {
    return reject(checker, node, node->place, "'super' cannot be used here, since the version in %s is for other units",
                  body_super(body)->class->name);
  }
  body->calls_super = true;
  if (body_super(body)->method->kind == METHOD_CONSTANT) {
    node->kind = NODE_CONSTANT;
    node->constant = body_super(body)->method->constant;
    return body->type ? body->type : invalidate(node);
  }
  if (body->method->kind == METHOD_BEFORE && checker->undone.name && takes_blocks_or_references(body)) {
    return reject(checker, node, node->place,
                  "'super' cannot stand inside %s here, since it could assign a reference or a list to an argument",
                  checker->undone.name);
  }
  EACH (struct local, parameter, body->parameters) {
    parameter->assigned |= body->method->kind == METHOD_BEFORE && !parameter->like_self;
  }
  node->body = body_super(body);
  if (body->method->kind == METHOD_AFTER) {
    return body->result;
  }
  bool type_is_lost =
      !body->type && (body->code->kind != NODE_BLOCK || (body->method->member && body->method->member->incomplete));
  return type_is_lost ? invalidate(node) : body->type;
}
