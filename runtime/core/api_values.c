/* Tagged values and lists: how the host makes them, and how they turn into cells and back. */
#include "lol_host.h"

enum list_form { FORM_VALUES, FORM_NUMBERS, FORM_TEXTS, FORM_HANDLES, FORM_LOAN };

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

lol_list lol_list_from_values(const lol_value *values, size_t count) {
  return (lol_list){.count = count, .members = values, .form = FORM_VALUES};
}

lol_list lol_list_from_numbers(const lol_number *numbers, size_t count) {
  return (lol_list){.count = count, .members = numbers, .form = FORM_NUMBERS};
}

lol_list lol_list_from_texts(const char *const *texts, size_t count) {
  return (lol_list){.count = count, .members = texts, .form = FORM_TEXTS};
}

lol_list lol_list_from_handles(const lol_handle *handles, size_t count) {
  return (lol_list){.count = count, .members = handles, .form = FORM_HANDLES};
}

/* ---- Types ---- */

lol_flat_type lol_flatten(const lol_type *type) {
  lol_flat_type flat = {0};
  for (; type && type->kind == LOL_LIST; type = type->element) {
    flat.depth++;
  }
  if (type) {
    flat.leaf = *type;
  }
  return flat;
}

lol_flat_type lol_element_of(lol_flat_type list) {
  list.depth--;
  return list;
}

char lol_flat_shape(lol_flat_type type) {
  if (type.depth > 0) {
    return 'b';
  }
  return lol_shape_of(&type.leaf);
}

static lol_kind outer_kind(lol_flat_type type) {
  return type.depth > 0 ? LOL_LIST : type.leaf.kind;
}

bool lol_object_fits(const lol_world *world, const lol_object *object, uint32_t class_id) {
  if (class_id < world->game->class_count) {
    return lol_is(object, class_id, world->classes[class_id].last);
  }
  return class_id == LOL_ANY_OBJECT;
}

/* ---- To the host ---- */

static const char *lend_text(lol_world *world, const lol_block *text) {
  lol_host *host = &world->host;
  const lol_block *oldest = host->texts[host->next_text];
  host->texts[host->next_text] = lol_block_retain(text);
  host->next_text = (host->next_text + 1) % LOL_RESULT_COUNT;
  lol_block_release(world, oldest);
  return lol_characters(text);
}

static lol_list lend_list(lol_world *world, lol_flat_type type, const lol_block *list) {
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
  *loan = (lol_loan){lol_block_retain(list), type, lol_hash_word(lol_identity(world), host->uses), host->uses};
  lol_block_release(world, oldest);
  return (lol_list){.count = list->count, .members = loan, .ticket = loan->ticket, .form = FORM_LOAN};
}

void lol_recall_loans(lol_world *world) {
  for (size_t i = 0; i < LOL_RESULT_COUNT; i++) {
    lol_block_release(world, world->host.loans[i].list);
    world->host.loans[i] = (lol_loan){0};
  }
}

lol_value lol_export(lol_world *world, lol_flat_type type, lol_cell cell) {
  const lol_enum *enumeration = type.leaf.enumeration;
  switch (outer_kind(type)) {
  case LOL_NUMBER:
    return lol_value_number(cell.number);
  case LOL_BOOL:
    return lol_value_bool(cell.number != 0);
  case LOL_TEXT:
    return lol_value_text(lend_text(world, cell.block));
  case LOL_ENUM:
    return (lol_value){LOL_ENUM,
                       {.enum_value = {enumeration->name, enumeration->values[cell.number], (int)cell.number}}};
  case LOL_OBJECT:
    return lol_value_object(lol_handle_of(world, lol_resolve(world, cell.ref)));
  case LOL_LIST:
    return lol_value_list(lend_list(world, type, cell.block));
  }
  return (lol_value){0};
}

lol_list lol_export_objects(lol_world *world, const lol_block *list) {
  return lend_list(world, (lol_flat_type){{.kind = LOL_OBJECT, .class_id = LOL_ANY_OBJECT}, 1}, list);
}

/* ---- The members of a list ---- */

/* Goes through a list of either origin without lending anything, so that no other argument of the call expires. */
typedef struct members {
  lol_list view;          /* of the host's array */
  const lol_block *block; /* or else the world's list */
  lol_flat_type type;     /* of the block */
  size_t count;
} members;

static members open_list(lol_world *world, lol_list list) {
  if (list.form != FORM_LOAN) {
    bool readable = list.count == 0 || lol_expect_pointer(world, list.members, "the array of a list");
    return (members){.view = list, .count = readable ? list.count : 0};
  }
  for (size_t i = 0; i < LOL_RESULT_COUNT; i++) {
    lol_loan *loan = &world->host.loans[i];
    if (loan == list.members && loan->list && loan->ticket == list.ticket) {
      loan->used_at = ++world->host.uses;
      return (members){.block = loan->list, .type = loan->type, .count = loan->list->count};
    }
  }
  lol_fail(world, LOL_ERROR_HANDLE, "the list is from another world, or this one has let go of it");
  return (members){0};
}

static lol_value view_member(lol_list view, size_t index) {
  switch (view.form) {
  case FORM_NUMBERS:
    return lol_value_number(((const lol_number *)view.members)[index]);
  case FORM_TEXTS:
    return lol_value_text(((const char *const *)view.members)[index]);
  case FORM_HANDLES:
    return lol_value_object(((const lol_handle *)view.members)[index]);
  default:
    return ((const lol_value *)view.members)[index];
  }
}

lol_status lol_list_get(lol_world *world, lol_list list, size_t index, lol_value *member) {
  lol_visit visit;
  lol_value value = {0};
  if (lol_visit_begin(&visit, world, LOL_READS)) {
    members all = open_list(world, list);
    if (index >= all.count) {
      lol_fail(world, LOL_ERROR_USAGE, "the index is past the end of a list of %lu", (unsigned long)all.count);
    } else if (all.block) {
      value = lol_export(world, lol_element_of(all.type), lol_cells(all.block)[index]);
    } else {
      value = view_member(list, index);
    }
  }
  if (member) {
    *member = value;
  }
  return lol_visit_end(&visit);
}

/* ---- From the host ---- */

static const char *kind_name(lol_kind kind) {
  static const char *const names[] = {"nothing",       "a number",  "a bool", "a text",
                                      "an enum value", "an object", "a list"};
  return names[(unsigned)kind <= LOL_LIST ? kind : 0];
}

static bool expect_kind(lol_world *world, lol_flat_type type, lol_kind kind, const char *name) {
  bool right = kind && kind == outer_kind(type);
  if (!right) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants %s, not %s", name, kind_name(outer_kind(type)), kind_name(kind));
  }
  return right;
}

static lol_cell import_enum(lol_world *world, const lol_enum *enumeration, lol_enum_value value, const char *name) {
  uint32_t position = value.name ? lol_enum_position(enumeration, value.name) : (uint32_t)value.position;
  if (value.enumeration && strcmp(value.enumeration, enumeration->name) != 0) {
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants a value of %s, not of %s", name, enumeration->name, value.enumeration);
  } else if (position >= enumeration->count && value.name) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no value '%s'", enumeration->name, value.name);
  } else if (position >= enumeration->count) {
    lol_fail(world, LOL_ERROR_USAGE, "%s has no value at position %d", enumeration->name, value.position);
  }
  return (lol_cell){.number = position};
}

static lol_cell import_object(lol_world *world, lol_flat_type type, lol_handle handle, const char *name) {
  const lol_object *object = lol_handle_open(world, handle);
  if (object && !lol_object_fits(world, object, type.leaf.class_id)) {
    const char *wanted = lol_type_describe(world->game, type).name;
    lol_fail(world, LOL_ERROR_USAGE, "'%s' wants %s, not %s", name, wanted ? wanted : "a unit",
             lol_class_of(world, object)->name);
  }
  return (lol_cell){.ref = lol_ref_of(object)};
}

/* Checks that a cell of the world's own, of type `actual`, passes for `wanted`. */
static void check_cell(lol_world *world, lol_flat_type wanted, lol_flat_type actual, lol_cell cell, const char *name) {
  if (lol_flat_shape(actual) != 'b') {
    lol_import(world, wanted, lol_export(world, actual, cell), name);
  } else if (expect_kind(world, wanted, outer_kind(actual), name) && actual.depth > 0) {
    for (uint32_t i = 0; i < lol_length(cell.block) && !world->failed; i++) {
      check_cell(world, lol_element_of(wanted), lol_element_of(actual), lol_cells(cell.block)[i], name);
    }
  }
}

static const lol_block *import_list(lol_world *world, lol_flat_type type, lol_list list, const char *name) {
  members all = open_list(world, list);
  if (all.block) {
    check_cell(world, type, all.type, (lol_cell){.block = all.block}, name);
    lol_hold(world, all.block);
    return all.block;
  }
  lol_flat_type element = lol_element_of(type);
  lol_block *block = all.count > 0 ? lol_list_new(world, lol_flat_shape(element), all.count) : NULL;
  for (size_t i = 0; block && i < all.count && !world->failed; i++) {
    lol_cell member = lol_import(world, element, view_member(list, i), name);
    if (!world->failed) {
      lol_list_push(block, member);
    }
  }
  return block;
}

lol_cell lol_import(lol_world *world, lol_flat_type type, lol_value value, const char *name) {
  lol_cell cell = {0};
  if (!expect_kind(world, type, value.kind, name)) {
    return cell;
  }
  switch (value.kind) {
  case LOL_NUMBER:
    if (type.leaf.whole) {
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
    return import_enum(world, type.leaf.enumeration, value.as.enum_value, name);
  case LOL_OBJECT:
    return import_object(world, type, value.as.object, name);
  case LOL_LIST:
    cell.block = import_list(world, type, value.as.list, name);
    break;
  }
  return cell;
}

/* The first member that is not an empty list decides; lol_import refuses the others if they differ. */
static lol_flat_type infer_at_depth(lol_world *world, lol_value value, uint32_t depth) {
  lol_flat_type type = {{.kind = value.kind, .class_id = LOL_ANY_OBJECT}, depth};
  if (value.kind == LOL_ENUM) {
    type.leaf.enumeration = lol_enum_named(world->game, value.as.enum_value.enumeration);
    if (!type.leaf.enumeration) {
      lol_fail(world, LOL_ERROR_USAGE, "this enum value needs the name of an enum of the game in `enumeration`");
    }
  }
  if (value.kind != LOL_LIST) {
    return type;
  }
  if (depth == LOL_MAX_NESTING) {
    lol_fail(world, LOL_ERROR_LIMIT, "lists are nested more than %d deep", LOL_MAX_NESTING);
  }
  members all = open_list(world, value.as.list);
  type = (lol_flat_type){all.type.leaf, depth + (all.block ? all.type.depth : 1)};
  for (size_t i = 0; !all.block && i < all.count && !type.leaf.kind && !world->failed; i++) {
    lol_flat_type inner = infer_at_depth(world, view_member(all.view, i), depth + 1);
    if (inner.leaf.kind || inner.depth > type.depth) {
      type = inner;
    }
  }
  type.leaf.whole = false;
  type.leaf.class_id = LOL_ANY_OBJECT;
  return type;
}

lol_flat_type lol_infer_type(lol_world *world, lol_value value) {
  return infer_at_depth(world, value, 0);
}
