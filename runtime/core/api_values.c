/* Tagged values, lists and maps: how the host makes them, and how they turn into cells and back. */
#include "lol_host.h"

lol_value lol_value_number(lol_number number) {
  return (lol_value){LOL_NUMBER, {.number = number}};
}

lol_value lol_value_int(int64_t value) {
  return lol_value_number(lol_number_from_int(value));
}

lol_value lol_value_bool(bool boolean) {
  return (lol_value){LOL_BOOL, {.boolean = boolean}};
}

lol_value lol_value_text(const char *text) {
  return (lol_value){LOL_TEXT, {.text = text}};
}

lol_value lol_value_enum(const char *name) {
  return (lol_value){LOL_ENUM, {.enum_value = {.name = name, .position = -1}}};
}

lol_value lol_value_enum_at(int position) {
  return (lol_value){LOL_ENUM, {.enum_value = {.position = position}}};
}

lol_value lol_value_object(lol_handle object) {
  return (lol_value){LOL_OBJECT, {.object = object}};
}

lol_value lol_value_list(lol_list list) {
  return (lol_value){LOL_LIST, {.list = list}};
}

lol_value lol_value_map(lol_map map) {
  return (lol_value){LOL_MAP, {.map = map}};
}

lol_value lol_value_class(const char *name) {
  return (lol_value){LOL_CLASS, {.class_name = name}};
}

lol_list lol_list_from_values(const lol_value *values, size_t count) {
  return (lol_list){.count = count, .members = values, .form = LOL_FORM_VALUES};
}

lol_list lol_list_from_numbers(const lol_number *numbers, size_t count) {
  return (lol_list){.count = count, .members = numbers, .form = LOL_FORM_NUMBERS};
}

lol_list lol_list_from_texts(const char *const *texts, size_t count) {
  return (lol_list){.count = count, .members = texts, .form = LOL_FORM_TEXTS};
}

lol_list lol_list_from_handles(const lol_handle *handles, size_t count) {
  return (lol_list){.count = count, .members = handles, .form = LOL_FORM_HANDLES};
}

lol_map lol_map_from_entries(const lol_map_entry *entries, size_t count) {
  return (lol_map){.count = count, .entries = entries, .form = LOL_FORM_VALUES};
}

/* ---- Types ---- */

bool lol_class_fits(const lol_world *world, uint32_t class_id, uint32_t wanted_id) {
  if (wanted_id < world->game->class_count) {
    return wanted_id <= class_id && class_id <= world->classes[wanted_id].last;
  }
  return wanted_id == LOL_ANY_OBJECT;
}

bool lol_object_fits(const lol_world *world, const lol_object *object, uint32_t class_id) {
  return lol_class_fits(world, object->class_id, class_id);
}

/* ---- To the host ---- */

static lol_handle show_object(const lol_world *world, lol_object *object) {
  if (object) {
    object->flags |= LOL_SHOWN;
  }
  return lol_handle_of(world, object);
}

static const char *lend_text(lol_world *world, const lol_block *text) {
  lol_host *host = &world->host;
  const lol_block *oldest = host->texts[host->next_text];
  host->texts[host->next_text] = lol_block_retain(text);
  host->next_text = (host->next_text + 1) % LOL_RESULT_COUNT;
  lol_block_release(world, oldest);
  return lol_characters(text);
}

static lol_list lend_list(lol_world *world, const lol_type *type, const lol_block *list) {
  if (lol_length(list) == 0) {
    return (lol_list){0};
  }
  lol_host *host = &world->host;
  lol_loan *loan = host->loans;
  for (size_t i = 1; i < LOL_RESULT_COUNT; i++) {
    if (host->loans[i].used_at < loan->used_at) {
      loan = &host->loans[i];
    }
  }
  const lol_block *oldest = loan->list;
  host->uses++;
  *loan = (lol_loan){lol_block_retain(list), type, lol_hash_word(world->host.identity, host->uses), host->uses, {0}};
  lol_block_release(world, oldest);
  return (lol_list){.count = list->count, .members = loan, .ticket = loan->ticket, .form = LOL_FORM_LOAN};
}

static lol_map lend_map(lol_world *world, const lol_type *type, const lol_block *map) {
  lol_list lent = lend_list(world, type, map);
  return (lol_map){lol_map_length(map), lent.members, lent.ticket, lent.form};
}

void lol_recall_loans(lol_world *world) {
  for (size_t i = 0; i < LOL_RESULT_COUNT; i++) {
    lol_block_release(world, world->host.loans[i].list);
    world->host.loans[i] = (lol_loan){0};
  }
  size_t texts = 0;
  for (size_t i = 0; i < world->host.held.count; i++) {
    lol_held held = world->host.held.at[i];
    if (held.text) {
      world->host.held.at[texts++] = held;
    } else {
      lol_let_go(world, &held);
    }
  }
  world->host.held.count = texts;
}

void lol_let_go(lol_world *world, const lol_held *held) {
  lol_deallocate(world, held->text, held->text ? strlen(held->text) + 1 : 0);
  lol_block_release(world, held->loan.list);
}

size_t lol_held_position(const lol_world *world, uint64_t key) {
  size_t low = 0;
  size_t high = world->host.held.count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (world->host.held.at[middle].key < key) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

lol_loan *lol_find_loan(lol_world *world, lol_list list, lol_kind kind) {
  lol_host *host = &world->host;
  lol_loan *found = NULL;
  for (size_t i = 0; list.form == LOL_FORM_LOAN && i < LOL_RESULT_COUNT; i++) {
    found = &host->loans[i] == list.members && host->loans[i].ticket == list.ticket ? &host->loans[i] : found;
  }
  if (list.form == LOL_FORM_HELD && list.members == world) {
    size_t position = lol_held_position(world, list.ticket);
    found = position < host->held.count && host->held.at[position].key == list.ticket ? &host->held.at[position].loan
                                                                                      : NULL;
  }
  if (found && found->list && found->type->kind == kind) {
    found->used_at = ++host->uses;
    return found;
  }
  lol_fail(world, LOL_ERROR_HANDLE, "the %s is from another world, or this one has let go of it",
           kind == LOL_MAP ? "map" : "list");
  return NULL;
}

/* The number by which the host knows an enum's value: its position, unless the game has moved on from its header. */
static int enum_number(const lol_game *game, const lol_enum *enumeration, uint32_t position) {
  if (!game->header) {
    return (int)position;
  }
  return game->header->numbers[lol_enum_named(game, enumeration->name) - game->enums][position];
}

static uint32_t enum_position(const lol_game *game, const lol_enum *enumeration, int number) {
  uint32_t position = game->header ? 0 : (uint32_t)number;
  while (position < enumeration->count && enum_number(game, enumeration, position) != number) {
    position++;
  }
  return position;
}

lol_value lol_export(lol_world *world, const lol_type *type, lol_cell cell) {
  const lol_enum *enumeration = type->enumeration;
  switch (type->kind) {
  case LOL_NUMBER:
    return lol_value_number(cell.number);
  case LOL_BOOL:
    return lol_value_bool(cell.number != 0);
  case LOL_TEXT:
    return lol_value_text(lend_text(world, cell.block));
  case LOL_ENUM:
    return (lol_value){LOL_ENUM,
                       {.enum_value = {enumeration->name, enumeration->values[cell.number],
                                       enum_number(world->game, enumeration, (uint32_t)cell.number)}}};
  case LOL_OBJECT:
    return lol_value_object(show_object(world, lol_resolve(world, cell.ref)));
  case LOL_LIST:
    return lol_value_list(lend_list(world, type, cell.block));
  case LOL_MAP:
    return lol_value_map(lend_map(world, type, cell.block));
  case LOL_CLASS:
    return lol_value_class(cell.number ? lol_class_in(world, cell.number)->name : NULL);
  }
  return (lol_value){0};
}

lol_list lol_export_objects(lol_world *world, const lol_block *list) {
  static const lol_type object = {.kind = LOL_OBJECT, .class_id = LOL_ANY_OBJECT};
  static const lol_type objects = {.kind = LOL_LIST, .element = &object};
  return lend_list(world, &objects, list);
}

/* ---- The members of a list, and the entries of a map ---- */

/* Goes through a list or map of either origin without lending anything, so that no other argument of the call expires.
 */
typedef struct members {
  lol_list view;          /* of the host's array */
  const lol_block *block; /* or else the world's list or map */
  const lol_type *type;   /* of the block */
  lol_map_cursor *cursor; /* of the map */
  size_t count;
} members;

static members open_members(lol_world *world, lol_list list, lol_kind kind) {
  if (list.form < LOL_FORM_LOAN) {
    const char *array = kind == LOL_MAP ? "the array of a map" : "the array of a list";
    bool readable = list.count == 0 || lol_expect_pointer(world, list.members, array);
    return (members){.view = list, .count = readable ? list.count : 0};
  }
  lol_loan *loan = lol_find_loan(world, list, kind);
  if (!loan) {
    return (members){0};
  }
  size_t count = kind == LOL_MAP ? lol_map_length(loan->list) : loan->list->count;
  return (members){.block = loan->list, .type = loan->type, .cursor = &loan->cursor, .count = count};
}

static members open_list(lol_world *world, lol_list list) {
  return open_members(world, list, LOL_LIST);
}

static members open_map(lol_world *world, lol_map map) {
  return open_members(world, lol_map_as_list(map), LOL_MAP);
}

static lol_map_entry view_entry(lol_list view, size_t index) {
  return view.members ? ((const lol_map_entry *)view.members)[index] : (lol_map_entry){0};
}

static lol_value view_member(lol_list view, size_t index) {
  switch (view.form) {
  case LOL_FORM_NUMBERS:
    return lol_value_number(((const lol_number *)view.members)[index]);
  case LOL_FORM_TEXTS:
    return lol_value_text(((const char *const *)view.members)[index]);
  case LOL_FORM_HANDLES:
    return lol_value_object(((const lol_handle *)view.members)[index]);
  default:
    return ((const lol_value *)view.members)[index];
  }
}

lol_status lol_list_get(lol_world *world, lol_list list, size_t index, lol_value *member) {
  lol_host_call call;
  lol_value value = {0};
  if (lol_host_call_begin(&call, world, LOL_READS)) {
    members all = open_list(world, list);
    if (index >= all.count) {
      lol_fail(world, LOL_ERROR_USAGE, "the index is past the end of a list of %lu", (unsigned long)all.count);
    } else if (all.block) {
      value = lol_export(world, all.type->element, lol_cells(all.block)[index]);
    } else {
      value = view_member(list, index);
    }
  }
  if (member) {
    *member = value;
  }
  return lol_host_call_end(&call);
}

lol_status lol_map_at(lol_world *world, lol_map map, size_t index, lol_map_entry *entry) {
  lol_host_call call;
  lol_map_entry found = {0};
  if (lol_host_call_begin(&call, world, LOL_READS)) {
    members all = open_map(world, map);
    if (index >= all.count) {
      lol_fail(world, LOL_ERROR_USAGE, "the index is past the end of a map of %lu", (unsigned long)all.count);
    } else if (all.block) {
      lol_key_and_value cells = lol_map_entry_at(all.block, all.cursor, (uint32_t)index);
      found.key = lol_export(world, all.type->key, cells.key);
      found.value = lol_export(world, all.type->element, cells.value);
    } else {
      found = view_entry(all.view, index);
    }
  }
  if (entry) {
    *entry = found;
  }
  return lol_host_call_end(&call);
}

/* The host's own entries have no declared type, so each of their keys is read as the key that is looked for. */
static lol_value search_view(lol_world *world, members all, lol_value key) {
  const lol_type *type = all.count > 0 ? lol_infer_type(world, key) : NULL;
  lol_cell wanted = type ? lol_import(world, type, key, "key") : (lol_cell){0};
  for (size_t i = 0; type && i < all.count && !world->failed; i++) {
    lol_cell candidate = lol_import(world, type, view_entry(all.view, i).key, "key");
    if (!world->failed && lol_compare_keys(world, type->kind, wanted, candidate) == 0) {
      return view_entry(all.view, i).value;
    }
  }
  return (lol_value){0};
}

static lol_value search_loan(lol_world *world, members all, lol_value key) {
  lol_cell wanted = lol_import(world, all.type->key, key, "key");
  const lol_cell *found = world->failed ? NULL : lol_map_find(world, all.type, all.block, wanted);
  return found ? lol_export(world, all.type->element, *found) : (lol_value){0};
}

lol_status lol_map_get(lol_world *world, lol_map map, lol_value key, lol_value *value) {
  lol_host_call call;
  lol_value found = {0};
  if (lol_host_call_begin(&call, world, LOL_READS)) {
    members all = open_map(world, map);
    found = all.block ? search_loan(world, all, key) : search_view(world, all, key);
  }
  if (value) {
    *value = found;
  }
  return lol_host_call_end(&call);
}

/* ---- From the host ---- */

static const char *kind_name(lol_kind kind) {
  static const char *const names[] = {"nothing",   "a number", "a bool", "a text", "an enum value",
                                      "an object", "a list",   "a map",  "a class"};
  return names[(unsigned)kind <= LOL_CLASS ? kind : 0];
}

static bool expect_kind(lol_world *world, const lol_type *type, lol_kind kind, const char *name) {
  bool right = type && kind == type->kind;
  if (!right) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants %s, not %s", name, kind_name(type ? type->kind : 0), kind_name(kind));
  }
  return right;
}

static lol_cell import_enum(lol_world *world, const lol_enum *enumeration, lol_enum_value value, const char *name) {
  uint32_t position =
      value.name ? lol_enum_position(enumeration, value.name) : enum_position(world->game, enumeration, value.position);
  if (value.enumeration && strcmp(value.enumeration, enumeration->name) != 0) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants a value of %s, not of %s", name, enumeration->name, value.enumeration);
  } else if (position >= enumeration->count && value.name) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no value '%s'", enumeration->name, value.name);
  } else if (position >= enumeration->count) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no value at position %d", enumeration->name, value.position);
  }
  return (lol_cell){.number = position};
}

static lol_cell import_object(lol_world *world, const lol_type *type, lol_handle handle, const char *name) {
  const lol_object *object = lol_handle_open(world, handle);
  if (object && !lol_object_fits(world, object, type->class_id)) {
    const char *wanted = lol_type_describe(world->game, type).name;
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants %s, not %s", name, wanted ? wanted : "a unit",
             lol_class_of(world, object)->name);
  }
  return (lol_cell){.ref = lol_ref_of(object)};
}

static lol_cell import_class(lol_world *world, const lol_type *type, const char *class_name, const char *name) {
  if (!class_name) {
    return (lol_cell){0};
  }
  const lol_class *class_of = lol_class_named(world->game, class_name);
  if (!class_of) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no class '%s'", world->game->name, class_name);
    return (lol_cell){0};
  }
  if (class_of->traits & LOL_ABSTRACT) {
    lol_fail(world, LOL_ERROR_USAGE, "%s is abstract, so it is not a value", class_name);
  } else if (!lol_class_fits(world, class_of->id, type->class_id)) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants class of %s, not %s", name, world->classes[type->class_id].name,
             class_name);
  }
  return (lol_cell){.number = lol_class_value(class_of->id)};
}

static void check_members(lol_world *world, const lol_type *wanted, const lol_type *actual, const lol_block *list,
                          const char *name);

/* Checks that a cell of the world's own, of type `actual`, passes for `wanted`. */
static void check_cell(lol_world *world, const lol_type *wanted, const lol_type *actual, lol_cell cell,
                       const char *name) {
  if (lol_shape_of(actual) != 'b') {
    lol_import(world, wanted, lol_export(world, actual, cell), name);
    return;
  }
  if (!expect_kind(world, wanted, actual->kind, name)) {
    return;
  }
  if (actual->kind == LOL_LIST) {
    check_members(world, wanted->element, actual->element, cell.block, name);
  } else if (actual->kind == LOL_MAP) {
    for (uint32_t i = 0; i < lol_page_count(cell.block); i++) {
      const lol_block *page = lol_page(cell.block, i);
      check_members(world, wanted->key, actual->key, lol_map_part(page, LOL_MAP_KEYS), name);
      check_members(world, wanted->element, actual->element, lol_map_part(page, LOL_MAP_VALUES), name);
    }
  }
}

static void check_members(lol_world *world, const lol_type *wanted, const lol_type *actual, const lol_block *list,
                          const char *name) {
  for (uint32_t i = 0; i < lol_length(list) && !world->failed; i++) {
    check_cell(world, wanted, actual, lol_cells(list)[i], name);
  }
}

static const lol_block *import_loan(lol_world *world, const lol_type *type, members all, const char *name) {
  check_cell(world, type, all.type, (lol_cell){.block = all.block}, name);
  lol_hold(world, all.block);
  return all.block;
}

typedef lol_value view_reader(lol_list view, size_t index);

static lol_value view_key(lol_list view, size_t index) {
  return view_entry(view, index).key;
}

static lol_value view_value(lol_list view, size_t index) {
  return view_entry(view, index).value;
}

static const lol_block *import_view(lol_world *world, const lol_type *element, members all, view_reader *read,
                                    const char *name) {
  lol_block *block = all.count > 0 ? lol_list_new(world, lol_shape_of(element), all.count) : NULL;
  for (size_t i = 0; block && i < all.count && !world->failed; i++) {
    lol_cell member = lol_import(world, element, read(all.view, i), name);
    if (!world->failed) {
      lol_list_push(block, member);
    }
  }
  return block;
}

static const lol_block *import_list(lol_world *world, const lol_type *type, lol_list list, const char *name) {
  members all = open_list(world, list);
  return all.block ? import_loan(world, type, all, name) : import_view(world, type->element, all, view_member, name);
}

static const lol_block *import_map(lol_world *world, const lol_type *type, lol_map map, const char *name) {
  members all = open_map(world, map);
  if (all.block) {
    return import_loan(world, type, all, name);
  }
  const lol_block *keys = import_view(world, type->key, all, view_key, name);
  const lol_block *values = import_view(world, type->element, all, view_value, name);
  return lol_map_sort(world, type, keys, values, LOL_ERROR_USAGE);
}

lol_cell lol_import(lol_world *world, const lol_type *type, lol_value value, const char *name) {
  lol_cell cell = {0};
  if (!expect_kind(world, type, value.kind, name)) {
    return cell;
  }
  switch (value.kind) {
  case LOL_NUMBER:
    if (type->whole) {
      lol_check_whole(world, value.as.number, name);
    }
    cell.number = value.as.number;
    break;
  case LOL_BOOL:
    cell.number = value.as.boolean;
    break;
  case LOL_TEXT:
    if (lol_expect_pointer(world, value.as.text, "a text")) {
      cell.block = lol_text_new(world, value.as.text, strlen(value.as.text));
    }
    break;
  case LOL_ENUM:
    return import_enum(world, type->enumeration, value.as.enum_value, name);
  case LOL_OBJECT:
    return import_object(world, type, value.as.object, name);
  case LOL_LIST:
    cell.block = import_list(world, type, value.as.list, name);
    break;
  case LOL_MAP:
    cell.block = import_map(world, type, value.as.map, name);
    break;
  case LOL_CLASS:
    return import_class(world, type, value.as.class_name, name);
  }
  return cell;
}

/* ---- The type of a value that has none declared ---- */

/* Whether it has a bare `[]` or `{}` in it. */
static bool is_vague(const lol_type *type) {
  return !type || ((type->kind == LOL_LIST || type->kind == LOL_MAP) && is_vague(type->element));
}

/* `known`, with what it leaves open taken from `other`, and with every class in it widened to any class. */
static const lol_type *merge_types(lol_world *world, const lol_type *known, const lol_type *other) {
  if (!known) {
    return other ? merge_types(world, other, NULL) : NULL;
  }
  bool alike = other && other->kind == known->kind;
  lol_type merged = *known;
  merged.class_id = LOL_ANY_OBJECT;
  merged.key = merge_types(world, known->key, alike ? other->key : NULL);
  merged.element = merge_types(world, known->element, alike ? other->element : NULL);
  return lol_keep_type(world, &merged);
}

static const lol_type *infer_at_depth(lol_world *world, lol_value value, uint32_t depth);

/* The first member that says what it holds decides; lol_import refuses the others if they differ. */
static const lol_type *infer_members(lol_world *world, members all, view_reader *read, uint32_t depth) {
  const lol_type *type = NULL;
  if (depth == LOL_MAX_NESTING) {
    lol_fail(world, LOL_ERROR_LIMIT, "lists are nested more than %d deep", LOL_MAX_NESTING);
  }
  for (size_t i = 0; i < all.count && is_vague(type) && !world->failed; i++) {
    type = merge_types(world, type, infer_at_depth(world, read(all.view, i), depth + 1));
  }
  return type;
}

static bool is_key(const lol_type *type) {
  return type->kind == LOL_NUMBER || type->kind == LOL_TEXT || type->kind == LOL_ENUM || type->kind == LOL_CLASS;
}

static const lol_type *infer_at_depth(lol_world *world, lol_value value, uint32_t depth) {
  lol_type type = {.kind = value.kind, .class_id = LOL_ANY_OBJECT};
  if (value.kind < LOL_NUMBER || value.kind > LOL_CLASS) {
    lol_fail(world, LOL_ERROR_USAGE, "a value has no kind");
  } else if (value.kind == LOL_ENUM) {
    type.enumeration = lol_enum_named(world->game, value.as.enum_value.enumeration);
    if (!type.enumeration) {
      lol_fail(world, LOL_ERROR_USAGE, "this enum value needs the name of an enum of the game in `enumeration`");
    }
  } else if (value.kind == LOL_LIST || value.kind == LOL_MAP) {
    members all = value.kind == LOL_LIST ? open_list(world, value.as.list) : open_map(world, value.as.map);
    if (all.block) {
      return merge_types(world, all.type, NULL);
    }
    type.key = value.kind == LOL_MAP ? infer_members(world, all, view_key, depth) : NULL;
    type.element = infer_members(world, all, value.kind == LOL_MAP ? view_value : view_member, depth);
    if (type.key && !is_key(type.key)) {
      lol_fail(world, LOL_ERROR_USAGE, "%s cannot be a key of a map", kind_name(type.key->kind));
    }
  }
  return world->failed ? NULL : lol_keep_type(world, &type);
}

const lol_type *lol_infer_type(lol_world *world, lol_value value) {
  return infer_at_depth(world, value, 0);
}
