/* Checks maps, and the reading and writing of a member of a list or a map. */
#include "codegen/check/checker.h"

#include "lol_number.h"

/* The type that every other child has, from the first or from the second. NULL after an error. */
static const lol_type *common_type(struct checker *checker, struct node *map, size_t first, const char *what) {
  const lol_type *common = NULL;
  for (size_t index = first; index < map->children.count; index += 2) {
    const struct node *part = map->children.at[index];
    const lol_type *joined = common ? type_join(checker->arena, checker->game, common, part->type) : part->type;
    if (!joined) {
      report_error(checker->diagnostics, part->place,
                   "the %s of a map must have a type in common, but this is %s and those before it are %s", what,
                   shown_type(checker, part->type), shown_type(checker, common));
      return NULL;
    }
    common = joined;
  }
  return common;
}

static bool check_key(struct checker *checker, struct node *key) {
  const char *name = key->kind == NODE_NAME ? key->name : NULL;
  size_t errors = checker->diagnostics->error_count;
  const lol_type *type = check_value(checker, key);
  if (name && checker->diagnostics->error_count > errors && !map_get(&checker->game->symbols_by_name, name)) {
    report_hint(checker->diagnostics, "a key is a formula; for a text, write it in quotes: \"%s\"", name);
  }
  if (type && !type_is_key(type)) {
    reject(checker, key, key->place, "a key must be a number, a text, an enum's value or a class, but this is %s",
           shown_type(checker, type));
    if (game_class_of(checker->game, type)) {
      report_hint(checker->diagnostics, "for the class of an object, write x.class");
    }
  }
  return key->type != NULL;
}

const lol_type *check_map(struct checker *checker, struct node *node) {
  bool valid = true;
  EACH (struct node, part, node->children) {
    valid = (part_index % 2 ? check_value(checker, part) != NULL : check_key(checker, part)) && valid;
  }
  if (!valid || node->children.count == 0) {
    return valid ? &empty_map_type : NULL;
  }
  const lol_type *key = common_type(checker, node, 0, "keys");
  const lol_type *value = common_type(checker, node, 1, "values");
  if (!key || !value || !give_list_of(checker, node, value)) {
    return NULL;
  }
  for (size_t index = 1; index < node->children.count; index += 2) {
    settle(checker, node->children.at[index], value);
  }
  return type_map_of(checker->arena, key, value);
}

/* ---- Repeated keys ---- */

/* Whether it is made of literals, constants and arithmetic that does not fail. If so, `value` is set. */
static bool known_value(lol_world *world, const struct node *node, lol_cell *value) {
  static lol_number (*const operations[])(lol_world *, lol_number, lol_number) = {[OPERATION_ADD] = lol_add,
                                                                                  [OPERATION_SUBTRACT] = lol_subtract,
                                                                                  [OPERATION_MULTIPLY] = lol_multiply,
                                                                                  [OPERATION_DIVIDE] = lol_divide};
  lol_cell left = {0};
  if (node->kind == NODE_LITERAL || (node->kind == NODE_CONSTANT && node->constant->state == CONSTANT_KNOWN)) {
    *value = node->kind == NODE_LITERAL ? node->value : node->constant->value;
  } else if (node->kind == NODE_NEGATE && known_value(world, node->left, &left)) {
    value->number = lol_negate(world, left.number);
  } else if (node->kind == NODE_BINARY && node->type->kind == LOL_NUMBER && known_value(world, node->left, &left) &&
             known_value(world, node->right, value)) {
    value->number = operations[node->operation](world, left.number, value->number);
  } else {
    return false;
  }
  return !world->failed;
}

/* The key as it prints, or NULL if only a run can tell. */
static const char *known_key(struct arena *arena, const struct game *game, const struct node *key) {
  lol_world world = {.failed = false}; /* arithmetic needs only somewhere to fail */
  lol_cell value = {0};
  if (!known_value(&world, key, &value)) {
    return NULL;
  }
  if (key->type->kind == LOL_CLASS) {
    return value.number ? game->classes.at[value.number - 1]->name : NULL;
  }
  if (key->type->kind == LOL_ENUM) {
    return key->type->enumeration->values[value.number];
  }
  return key->type->kind == LOL_TEXT ? arena_format(arena, "\"%s\"", lol_characters(value.block))
                                     : arena_format(arena, "%s", lol_digits_of(value.number, -1).text);
}

struct key_search {
  const struct game *game;
  struct diagnostics *diagnostics;
};

static void find_repeated_keys(void *context, struct node *node) {
  const struct key_search *search = context;
  struct arena scratch = {0};
  struct map seen = {0};
  for (size_t index = 0; node->kind == NODE_MAP && index < node->children.count; index += 2) {
    struct node *key = node->children.at[index];
    const char *shown = known_key(&scratch, search->game, key);
    const struct node *first = shown ? map_get(&seen, shown) : NULL;
    if (first) {
      report_error(search->diagnostics, key->place, "the map has the key %s twice", shown);
      report_note(search->diagnostics, first->place, "it is first given here");
    } else if (shown) {
      map_put(&scratch, &seen, shown, key);
    }
  }
  arena_free(&scratch);
  node_visit_children(node, find_repeated_keys, context);
}

void check_repeated_keys(const struct game *game, struct diagnostics *diagnostics, struct node *tree) {
  find_repeated_keys(&(struct key_search){game, diagnostics}, tree);
}

/* ---- Reading ---- */

bool check_sought(struct checker *checker, struct node *sought, const lol_type *type, const char *role) {
  if (!sought->type) {
    return false;
  }
  if (!types_may_be_equal(checker, sought->type, type)) {
    return check_fit(checker, sought, type, role);
  }
  settle(checker, sought, type);
  return sought->type != NULL;
}

const lol_type *check_index(struct checker *checker, struct node *node) {
  const lol_type *whole = check_lone_value(checker, node->left);
  const lol_type *index = check_value(checker, node->right);
  if (whole && !type_has_members(whole)) {
    return reject(checker, node, node->left->place, "only a list can be indexed, or a map, but this is %s",
                  shown_type(checker, whole));
  }
  if (whole && whole->kind == LOL_MAP) {
    return check_sought(checker, node->right, whole->key, "a key of this map") ? whole->element : NULL;
  }
  if (whole && index && index->kind != LOL_NUMBER && index->kind != LOL_ENUM) {
    reject(checker, node, node->right->place, "an index must be a number or an enum's value, but this is %s",
           shown_type(checker, index));
    if (type_is_key(index)) {
      report_hint(checker->diagnostics, "to look things up by such a key, use a map: {key: value, ...}");
    }
    return NULL;
  }
  return whole && index ? whole->element : NULL;
}

const lol_type *check_map_function(struct checker *checker, struct node *node) {
  const lol_type *map = node->left->type;
  size_t count = node->builtin->form == BUILTIN_GET ? 2 : 0;
  if (!unwrap_arguments(checker, node, count, count, false)) {
    return NULL;
  }
  if (node->builtin->form == BUILTIN_KEY_COUNT) {
    return &lol_number_type;
  }
  if (node->builtin->form != BUILTIN_GET) {
    return type_list_of(checker->arena, node->builtin->form == BUILTIN_KEYS ? map->key : map->element);
  }
  struct node *fallback = node->children.at[1];
  check_value(checker, node->children.at[0]);
  bool valid = check_sought(checker, node->children.at[0], map->key, "a key of this map");
  if (!check_value(checker, fallback)) {
    return NULL;
  }
  const lol_type *type = type_join(checker->arena, checker->game, map->element, fallback->type);
  return check_fit(checker, fallback, type ? type : map->element, "the fallback of 'get'") && valid ? type : NULL;
}

/* ---- Changing ---- */

bool check_dropped_keys(struct checker *checker, struct node *keys, const lol_type *map) {
  const lol_type *type = keys->type;
  if (type->kind != LOL_LIST) {
    reject(checker, keys, keys->place, "'-' takes a list of keys from a map, but this is %s",
           shown_type(checker, type));
    report_hint(checker->diagnostics, type->kind == LOL_MAP ? "write a - b.keys" : "a list of one is written [x]");
    return false;
  }
  return check_sought(checker, keys, type_list_of(checker->arena, map->key), "the keys to drop");
}

const lol_type *check_written_member(struct checker *checker, struct node *target, const lol_type *declared) {
  if (!declared || target->kind != NODE_INDEX) {
    return declared;
  }
  const lol_type *whole = check_written_member(checker, target->left, declared);
  if (!whole || (whole->kind == LOL_MAP && !check_fit(checker, target->right, whole->key, "a key of this map"))) {
    return NULL;
  }
  if (whole->kind == LOL_MAP && target->right->kind == NODE_LITERAL && whole->key->kind == LOL_CLASS &&
      target->right->value.number == 0) {
    return reject(checker, target->right, target->right->place, "none cannot be a key of a map");
  }
  return whole->element;
}

/* ---- expect error ----
   To test a write to a member of an outer local, the block gets a variable of its own that starts with the same value.
   So the write is undone with the rest. */

struct shadowing {
  struct checker *checker;
  uint32_t first_local; /* of the block's own */
  VECTOR(struct node *) lets;
};

static void shadow_written_locals(void *context, struct node *node) {
  struct shadowing *shadowing = context;
  struct checker *checker = shadowing->checker;
  const struct node *root =
      node->kind == NODE_ASSIGN && node->left->kind == NODE_INDEX ? node_without_indexes(node->left) : NULL;
  struct local *outer = root && root->kind == NODE_NAME ? map_get(&checker->locals, root->name) : NULL;
  if (outer && type_has_members(outer->type) && outer->index < shadowing->first_local) {
    struct node *let = node_new(checker->arena, NODE_LET, root->place);
    let->name = outer->name;
    let->left = node_new(checker->arena, NODE_LOCAL, root->place);
    let->left->local = outer;
    let->left->type = outer->type;
    let->local = local_new(checker, outer->name, outer->place, outer->type);
    local_bind(checker, let->local);
    PUSH(checker->arena, shadowing->lets, let);
  }
  node_visit_children(node, shadow_written_locals, context);
}

void check_failing_block(struct checker *checker, struct node *block) {
  size_t binding_count = checker->bindings.count;
  struct undone_block outer = checker->undone;
  struct shadowing shadowing = {.checker = checker, .first_local = checker->local_count};
  checker->undone = (struct undone_block){"this 'expect error'", checker->local_count};
  shadow_written_locals(&shadowing, block);
  check_block(checker, block);
  checker->undone = outer;
  locals_forget(checker, binding_count);
  EACH (struct node, statement, block->children) {
    PUSH(checker->arena, shadowing.lets, statement);
  }
  block->children.at = shadowing.lets.at;
  block->children.count = shadowing.lets.count;
  block->children.capacity = shadowing.lets.capacity;
}
