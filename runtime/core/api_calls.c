/* Constructors, fields, stats, actions and rules, called by name or by index. */
#include "lol_bounds.h"
#include "lol_plain_calls.h"

/* A call under way: what is called, and the arguments gathered so far. */
typedef struct invocation {
  lol_host_call call;
  lol_world *world;
  const lol_class *created; /* for a constructor, whose last argument is `items` if it is a holder */
  const lol_member *member; /* for all else */
  lol_object *self;
  uint32_t count;
  lol_cell *cells;
  char *given;
  lol_type items_type, item_type; /* of `items`, which is in no table */
} invocation;

static bool begin(invocation *c, lol_world *world, lol_access access) {
  *c = (invocation){.world = world};
  return lol_host_call_begin(&c->call, world, access);
}

static const char *callee_name(const invocation *c) {
  return c->created ? c->created->name : c->member->name;
}

static lol_parameter parameter_at(const invocation *c, uint32_t index) {
  if (c->created && index == c->created->field_count) {
    return (lol_parameter){"items", &c->items_type, true};
  }
  if (c->created) {
    const lol_member *field = lol_field_at(c->world->game, c->created, index);
    return (lol_parameter){field->name, field->type, c->created->required[index] != LOL_GIVEN};
  }
  if (c->member->kind == LOL_FIELD) {
    return (lol_parameter){c->member->name, c->member->type, false};
  }
  return c->member->parameters[index];
}

static bool make_room(invocation *c, uint32_t count) {
  c->count = count;
  if (count == 0) {
    return true;
  }
  c->cells = lol_temporary_array(c->world, count, sizeof(lol_cell) + 1);
  if (c->cells) {
    c->given = memset(c->cells + count, LOL_DEFAULTED, count);
  }
  return c->cells != NULL;
}

static void give(invocation *c, uint32_t index, lol_value value) {
  if (!value.kind) {
    return;
  }
  lol_parameter taking = parameter_at(c, index);
  if (c->given[index] == LOL_GIVEN) {
    lol_fail(c->world, LOL_ERROR_USAGE, "%s is given '%s' twice", callee_name(c), taking.name);
    return;
  }
  c->cells[index] = lol_import(c->world, taking.type, value, taking.name);
  c->given[index] = LOL_GIVEN;
}

static void give_by_name(invocation *c, const lol_argument *argument) {
  for (uint32_t i = 0; i < c->count; i++) {
    if (strcmp(parameter_at(c, i).name, argument->name) == 0) {
      give(c, i, argument->value);
      return;
    }
  }
  lol_fail(c->world, LOL_ERROR_USAGE, "%s has no argument '%s'", callee_name(c), argument->name);
}

static void give_arguments(invocation *c, const lol_argument *arguments, size_t count) {
  if (count > 0 && !lol_expect_pointer(c->world, arguments, "the array of arguments")) {
    return;
  }
  for (size_t i = 0; i < count && !c->world->failed; i++) {
    if (arguments[i].name) {
      give_by_name(c, &arguments[i]);
    } else if (c->created) {
      lol_fail(c->world, LOL_ERROR_USAGE, "the arguments of the constructor %s need names", callee_name(c));
    } else if (i > 0 && arguments[i - 1].name) {
      lol_fail(c->world, LOL_ERROR_USAGE, "%s is given an argument by position after one by name", callee_name(c));
    } else if (i >= c->count) {
      lol_fail(c->world, LOL_ERROR_USAGE, "%s is given too many arguments: it takes %u", callee_name(c),
               (unsigned)c->count);
    } else {
      give(c, (uint32_t)i, arguments[i].value);
    }
  }
}

static bool is_ready(const invocation *c) {
  for (uint32_t i = 0; i < c->count && !c->world->failed; i++) {
    if (c->given[i] != LOL_GIVEN && !parameter_at(c, i).optional) {
      lol_fail(c->world, LOL_ERROR_USAGE, "%s needs a value for '%s'", callee_name(c), parameter_at(c, i).name);
    }
  }
  return !c->world->failed;
}

bool lol_import_arguments(lol_world *world, const lol_member *member, const lol_argument *arguments, size_t count,
                          const lol_cell **cells, const char **given) {
  invocation c = {.world = world, .member = member};
  if (!make_room(&c, member->parameter_count)) {
    return false;
  }
  give_arguments(&c, arguments, count);
  *cells = c.cells;
  *given = c.given;
  return is_ready(&c);
}

/* ---- Constructors ---- */

static uint32_t constructor_arity(const lol_class *class_of) {
  return class_of->field_count + (class_of->traits & LOL_HOLDER ? 1 : 0);
}

static bool prepare_constructor(invocation *c, const lol_class *class_of) {
  if (class_of->traits & LOL_ABSTRACT) {
    lol_fail(c->world, LOL_ERROR_USAGE, "%s is abstract, so it cannot be created", class_of->name);
    return false;
  }
  c->created = class_of;
  c->item_type = (lol_type){.kind = LOL_OBJECT, .class_id = class_of->holds};
  c->items_type = (lol_type){.kind = LOL_LIST, .element = &c->item_type};
  return make_room(c, constructor_arity(class_of));
}

static lol_handle construct(const invocation *c) {
  if (!is_ready(c)) {
    return lol_handle_none();
  }
  const lol_block *items = c->created->traits & LOL_HOLDER ? c->cells[c->count - 1].block : NULL;
  lol_object *object = lol_construct(c->world, c->created, c->cells, c->given ? c->given : "", items);
  lol_set_kept(c->world, object, true);
  return lol_handle_of(c->world, c->world->failed ? NULL : object);
}

lol_status lol_object_create(lol_world *world, const char *class_name, const lol_argument *arguments, size_t count,
                             lol_handle *object) {
  invocation c;
  lol_handle created = {0};
  if (begin(&c, world, LOL_CHANGES) && lol_expect_pointer(world, class_name, "the class's name")) {
    const lol_class *class_of = lol_class_named(world->game, class_name);
    if (!class_of) {
      lol_fail(world, LOL_ERROR_USAGE, "%s has no class '%s'", world->game->name, class_name);
    } else if (prepare_constructor(&c, class_of)) {
      give_arguments(&c, arguments, count);
      created = construct(&c);
    }
  }
  if (object) {
    *object = created;
  }
  return lol_host_call_end(&c.call);
}

/* ---- Members ---- */

static bool is_callable(const lol_member *member) {
  return member->kind == LOL_ACTION || member->kind == LOL_RULE || member->parameter_count > 0;
}

static lol_value read_member(const invocation *c) {
  lol_world *world = c->world;
  if (is_callable(c->member)) {
    lol_fail(world, LOL_ERROR_USAGE, "the stat '%s' takes arguments, so read it with lol_object_call", c->member->name);
    return (lol_value){0};
  }
  lol_cell cell = c->member->kind == LOL_FIELD ? lol_read_field(world, c->self, c->member)
                                               : LOL_RUN(world, c->member->call, c->self, NULL, NULL);
  return world->failed ? (lol_value){0} : lol_export(world, c->member->type, cell);
}

static bool prepare_member(invocation *c) {
  if (c->member->kind == LOL_FIELD || !c->member->pure) {
    lol_host_call_demand_change(&c->call);
  }
  return !c->world->failed && make_room(c, c->member->kind == LOL_FIELD ? 1 : c->member->parameter_count);
}

/* Runs an action or rule, reads a stat that takes arguments, or writes a field. */
static lol_value run_member(const invocation *c) {
  if (!is_ready(c)) {
    return (lol_value){0};
  }
  lol_cell cell = LOL_RUN(c->world, c->member->call, c->self, c->cells, c->given);
  const lol_type *type = c->member->type;
  if (c->world->failed || !type || !is_callable(c->member)) {
    return (lol_value){0};
  }
  if (type->kind == LOL_OBJECT && !c->member->pure) {
    lol_set_kept(c->world, lol_resolve(c->world, cell.ref), true);
  }
  return c->world->failed ? (lol_value){0} : lol_export(c->world, type, cell);
}

/* Finds a member that is of one of two kinds, which `wanted` puts in words. */
static bool find_member(invocation *c, lol_handle self, const char *name, lol_member_kind first, lol_member_kind last,
                        const char *wanted) {
  c->self = lol_handle_require(c->world, self);
  if (!c->self || !lol_expect_pointer(c->world, name, "the member's name")) {
    return false;
  }
  const lol_class *class_of = lol_class_of(c->world, c->self);
  c->member = lol_member_named(c->world->game, class_of, name);
  bool is_called = c->member && first == LOL_ACTION && is_callable(c->member);
  if (!c->member || (c->member->kind != first && c->member->kind != last && !is_called)) {
    lol_fail(c->world, LOL_ERROR_USAGE, "%s has no %s '%s'", class_of->name, wanted, name);
    return false;
  }
  return true;
}

static lol_status finish(invocation *c, lol_value value, lol_value *result) {
  if (result) {
    *result = value;
  }
  return lol_host_call_end(&c->call);
}

lol_status lol_object_get(lol_world *world, lol_handle object, const char *name, lol_value *value) {
  invocation c;
  bool found = begin(&c, world, LOL_READS) && find_member(&c, object, name, LOL_FIELD, LOL_STAT, "field or stat");
  return finish(&c, found ? read_member(&c) : (lol_value){0}, value);
}

lol_status lol_object_set(lol_world *world, lol_handle object, const char *field, lol_value value) {
  invocation c;
  if (begin(&c, world, LOL_CHANGES) && find_member(&c, object, field, LOL_FIELD, LOL_FIELD, "field") &&
      prepare_member(&c)) {
    give(&c, 0, value);
    run_member(&c);
  }
  return lol_host_call_end(&c.call);
}

static lol_value run_with(invocation *c, const lol_argument *arguments, size_t count) {
  if (!prepare_member(c)) {
    return (lol_value){0};
  }
  give_arguments(c, arguments, count);
  return run_member(c);
}

lol_status lol_object_call(lol_world *world, lol_handle object, const char *action, const lol_argument *arguments,
                           size_t count, lol_value *result) {
  invocation c;
  bool found = begin(&c, world, LOL_READS) && find_member(&c, object, action, LOL_ACTION, LOL_ACTION, "action");
  return finish(&c, found ? run_with(&c, arguments, count) : (lol_value){0}, result);
}

lol_status lol_world_call(lol_world *world, const char *rule, const lol_argument *arguments, size_t count,
                          lol_value *result) {
  invocation c;
  if (begin(&c, world, LOL_READS) && lol_expect_pointer(world, rule, "the rule's name")) {
    c.member = lol_member_named(world->game, NULL, rule);
    if (!c.member) {
      lol_fail(world, LOL_ERROR_USAGE, "%s has no rule '%s'", world->game->name, rule);
    }
  }
  return finish(&c, c.member ? run_with(&c, arguments, count) : (lol_value){0}, result);
}

/* ---- By index ---- */

/* Fails unless the world plays `game`, or a later version that knows its header. Gives that header, if one is needed.
 */
static const lol_header *header_for(lol_world *world, const lol_game *game) {
  const lol_header *header = world->game->header;
  if (world->game == game || (header && header->game == game)) {
    return world->game == game ? NULL : header;
  }
  if (strcmp(game->name, world->game->name) == 0) {
    lol_fail(world, LOL_ERROR_USAGE,
             "this world plays another version of %s; compile that with `header` set to this one", game->name);
  } else {
    lol_fail(world, LOL_ERROR_USAGE, "a function of %s was given a world of %s", game->name, world->game->name);
  }
  return NULL;
}

static bool follow(lol_world *world, const lol_counterpart *counterpart, const char *name, uint32_t *id,
                   const uint32_t **positions) {
  if (counterpart && counterpart->id == LOL_GONE) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' is gone from this version of the game, or has another type", name);
  } else if (counterpart) {
    *id = counterpart->id;
    *positions = counterpart->positions;
  }
  return !world->failed;
}

const lol_member *lol_typed_member(lol_world *world, const lol_game *game, uint32_t member_id,
                                   const uint32_t **positions) {
  const lol_header *header = header_for(world, game);
  bool found =
      follow(world, header ? &header->members[member_id] : NULL, game->members[member_id].name, &member_id, positions);
  return found ? &world->game->members[member_id] : NULL;
}

static const lol_class *typed_class(lol_world *world, const lol_game *game, uint32_t class_id,
                                    const uint32_t **positions) {
  const lol_header *header = header_for(world, game);
  bool found =
      follow(world, header ? &header->classes[class_id] : NULL, game->classes[class_id].name, &class_id, positions);
  return found ? &world->classes[class_id] : NULL;
}

/* `count` is how many arguments the header has. */
static void give_from_header(invocation *c, const lol_value *arguments, uint32_t count, const uint32_t *positions) {
  for (uint32_t i = 0; arguments && i < count && !c->world->failed; i++) {
    if (!positions || positions[i] != LOL_GONE) {
      give(c, positions ? positions[i] : i, arguments[i]);
    } else if (arguments[i].kind) {
      lol_fail(c->world, LOL_ERROR_USAGE, "%s no longer takes one of the arguments that it was given", callee_name(c));
    }
  }
}

lol_status lol_typed_create(lol_world *world, const lol_game *game, uint32_t class_id, const lol_value *arguments,
                            void *result) {
  invocation c;
  lol_handle created = {0};
  const uint32_t *positions = NULL;
  const lol_class *class_of = begin(&c, world, LOL_CHANGES) ? typed_class(world, game, class_id, &positions) : NULL;
  if (class_of && prepare_constructor(&c, class_of)) {
    give_from_header(&c, arguments, constructor_arity(&game->classes[class_id]), positions);
    created = construct(&c);
  }
  if (result) {
    *(lol_handle *)result = created;
  }
  return lol_host_call_end(&c.call);
}

static bool open_self(invocation *c, lol_handle self) {
  if (c->member->kind == LOL_RULE) {
    return true;
  }
  c->self = lol_handle_require(c->world, self);
  if (c->self && !lol_object_fits(c->world, c->self, c->member->class_id)) {
    lol_fail(c->world, LOL_ERROR_USAGE, "'%s' is a member of %s, not of %s", c->member->name,
             c->world->classes[c->member->class_id].name, lol_class_of(c->world, c->self)->name);
  }
  return !c->world->failed;
}

static void store_result(lol_kind kind, const lol_value *value, void *result) {
  switch (kind) {
  case LOL_NUMBER:
    *(lol_number *)result = value->kind ? value->as.number : 0;
    break;
  case LOL_BOOL:
    *(bool *)result = value->kind && value->as.boolean;
    break;
  case LOL_TEXT:
    *(const char **)result = value->kind ? value->as.text : "";
    break;
  case LOL_ENUM:
    *(int *)result = value->kind ? value->as.enum_value.position : 0;
    break;
  case LOL_OBJECT:
    *(lol_handle *)result = value->kind ? value->as.object : lol_handle_none();
    break;
  case LOL_LIST:
    *(lol_list *)result = value->kind ? value->as.list : (lol_list){0};
    break;
  case LOL_MAP:
    *(lol_map *)result = value->kind ? value->as.map : (lol_map){0};
    break;
  case LOL_CLASS:
    *(const char **)result = value->kind ? value->as.class_name : NULL;
    break;
  }
}

lol_status lol_call_by_index(lol_world *world, const lol_game *game, uint32_t member_id, lol_handle self,
                             const lol_value *arguments, void *result) {
  invocation c;
  const lol_member *declared = &game->members[member_id];
  const uint32_t *positions = NULL;
  if (begin(&c, world, LOL_READS) && world) {
    c.member = lol_typed_member(world, game, member_id, &positions);
  }
  lol_value value = {0};
  if (c.member && open_self(&c, self)) {
    if (!arguments && !is_callable(c.member)) {
      value = read_member(&c);
    } else if (prepare_member(&c)) {
      give_from_header(&c, arguments, declared->kind == LOL_FIELD ? 1 : declared->parameter_count, positions);
      value = run_member(&c);
    }
  }
  if (result) {
    store_result(declared->type->kind, &value, result);
  }
  return lol_host_call_end(&c.call);
}

lol_status lol_call_plainly(lol_world *world, const lol_member *member, lol_object *self, const lol_cell *arguments,
                            void *result) {
  lol_host_call call;
  lol_host_call_open(&call, world);
  lol_cell cell = LOL_RUN(world, member->call, self, arguments, NULL);
  lol_store_plainly(member->type, world->failed ? 0 : cell.number, result);
  return lol_host_call_close(&call);
}

lol_status lol_typed_read(lol_world *world, const lol_game *game, uint32_t field_id, lol_handle self, void *result) {
  return lol_typed_read_inline(world, game, field_id, self, result);
}

lol_status lol_typed_call(lol_world *world, const lol_game *game, uint32_t member_id, lol_handle self,
                          const lol_value *arguments, void *result) {
  return lol_typed_call_inline(world, game, member_id, self, arguments, result);
}
