/* Checks classes as values: their names, `classes`, `make`, and the reading of what a new object of one has. */
#include "codegen/check/checker.h"

#include "lol_maps.h"

#include <stdlib.h>

const lol_type *become_class(struct checker *checker, struct node *node, const struct class *class) {
  node->kind = NODE_LITERAL;
  node->value.number = lol_class_value(class->id);
  return type_class_of(checker->arena, class);
}

static int by_name(const void *a, const void *b) {
  return strcmp((*(const struct class *const *)a)->name, (*(const struct class *const *)b)->name);
}

const lol_block *classes_in(struct arena *arena, const struct game *game, const lol_class_range *ranges, size_t count) {
  VECTOR(const struct class *) found = {0};
  for (size_t range = 0; range < count; range++) {
    for (uint32_t id = ranges[range].first; id <= ranges[range].last; id++) {
      if (!game->classes.at[id]->is_abstract) {
        PUSH(arena, found, game->classes.at[id]);
      }
    }
  }
  if (found.count > 1) {
    qsort(found.at, found.count, sizeof(*found.at), by_name);
  }
  lol_cell *cells = NEW_ARRAY(arena, lol_cell, found.count);
  EACH (const struct class, class, found) {
    cells[class_index].number = lol_class_value(class->id);
  }
  return constant_list(arena, 'n', cells, found.count);
}

bool names_classes(struct checker *checker, const struct node *node) {
  const struct node *left = node->left;
  if (strcmp(node->name, "classes") != 0 || left->kind != NODE_NAME || map_get(&checker->locals, left->name) ||
      self_class_with(checker, left->name)) {
    return false;
  }
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, left->name);
  if (symbol && symbol->kind == SYMBOL_CLASS) {
    return symbol->class->is_abstract || !class_member(symbol->class, node->name);
  }
  return symbol && symbol->kind == SYMBOL_TAG;
}

static const lol_type *reject_scattered_tag(struct checker *checker, struct node *node, const struct tag *tag) {
  const struct game *game = checker->game;
  if (tag->table.count == 0) {
    return reject(checker, node, node->left->place, "no class has '%s', so there are no classes to list", tag->name);
  }
  struct class *first = game->classes.at[tag->table.ranges[0].first];
  struct class *other = first;
  for (uint32_t range = 0; range < tag->table.count && class_common_parent(first, other); range++) {
    other = game->classes.at[tag->table.ranges[range].first];
  }
  if (first->incomplete || other->incomplete) {
    return invalidate(node);
  }
  reject(checker, node, node->place, "the classes with '%s' need a common parent, but %s and %s have none", tag->name,
         first->name, other->name);
  report_hint(checker->diagnostics, "start from a parent, as in PARENT.classes.of(%s)", tag->name);
  return NULL;
}

const lol_type *check_classes(struct checker *checker, struct node *node) {
  const struct symbol *symbol = map_get(&checker->game->symbols_by_name, node->left->name);
  const struct tag *tag = symbol->tag;
  if (tag && !tag->common) {
    return reject_scattered_tag(checker, node, tag);
  }
  const struct class *parent = tag ? tag->common : symbol->class;
  const lol_class_range family = {parent->id, parent->last};
  node->kind = NODE_LITERAL;
  node->left = NULL;
  node->value.block =
      classes_in(checker->arena, checker->game, tag ? tag->table.ranges : &family, tag ? tag->table.count : 1);
  return type_list_of(checker->arena, type_class_of(checker->arena, parent));
}

/* The bare name of a class can only be that class; any other formula could be any at or below its type. */
static bool is_bare_name(const struct node *value) {
  return value->kind == NODE_LITERAL && value->value.number == lol_class_value(value->type->class_id);
}

/* ---- make ---- */

/* `given` has a letter for each field of `bound`, and may be NULL if none is given. */
static bool can_make(struct checker *checker, struct place place, const struct class *bound, const struct class *class,
                     const char *given) {
  uint32_t index = 0;
  while (index < class->field_count &&
         (class->required[index] != LOL_GIVEN || (given && index < bound->field_count && given[index]))) {
    index++;
  }
  if (class->is_abstract || index == class->field_count) {
    return true;
  }
  struct member **fields = NEW_ARRAY(checker->arena, struct member *, class->field_count);
  class_fields(class, fields);
  report_error(checker->diagnostics, place, "this could make %s, which needs a value for '%s'", class->name,
               fields[index]->name);
  report_note(checker->diagnostics, fields[index]->place, "that field has no default");
  report_hint(checker->diagnostics, given && index < bound->field_count
                                        ? "give it, as in make(name = value), or give the field a default"
                                        : "give the field a default, or narrow the class first with 'is' or 'of'");
  return false;
}

static bool can_make_any(struct checker *checker, struct place place, const struct class *bound, const char *given) {
  bool valid = true;
  for (uint32_t id = bound->id; id <= bound->last && valid; id++) {
    valid = can_make(checker, place, bound, checker->game->classes.at[id], given);
  }
  return valid;
}

static bool can_hold_given_items(struct checker *checker, const struct node *node) {
  const struct class *bound = node->class;
  EACH (struct node, argument, node->children) {
    for (uint32_t id = bound->id; !argument->member && id <= bound->last; id++) {
      const struct class *class = checker->game->classes.at[id];
      if (!class->is_abstract && !type_passes(checker->game, argument->type->element, class->holds->type)) {
        report_error(checker->diagnostics, argument->place, "this could make %s, which holds only %s", class->name,
                     class->holds->name);
        return false;
      }
    }
  }
  return true;
}

const lol_type *check_make(struct checker *checker, struct node *node) {
  struct class *bound = type_bound(checker->game, node->left->type);
  if (is_bare_name(node->left)) {
    node->left = NULL;
    return check_construction(checker, node, bound);
  }
  node->kind = NODE_MAKE;
  node->class = bound;
  const char *given = check_field_arguments(checker, node);
  return given && can_make_any(checker, name_place_of(node), bound, given) && can_hold_given_items(checker, node)
             ? bound->type
             : NULL;
}

bool check_makeable(struct checker *checker, const struct node *list) {
  const struct class *bound = type_bound(checker->game, list->type->element);
  bool valid = true;
  if (list->kind == NODE_LITERAL) {
    for (uint32_t index = 0; index < lol_length(list->value.block) && valid; index++) {
      const struct class *class = checker->game->classes.at[lol_cells(list->value.block)[index].number - 1];
      valid = can_make(checker, list->place, bound, class, NULL);
    }
  } else if (list->kind == NODE_LIST) {
    EACH (struct node, member, list->children) {
      const struct class *class = type_bound(checker->game, member->type);
      valid = valid && (is_bare_name(member) ? can_make(checker, member->place, class, class, NULL)
                                             : can_make_any(checker, member->place, class, NULL));
    }
  } else {
    valid = can_make_any(checker, list->place, bound, NULL);
  }
  return valid;
}

/* ---- Readings ---- */

/* A reading belongs to the game, and may outlast the script that first asked for it. */
static struct reading *new_reading(struct checker *checker, const struct node *node, const struct node *read,
                                   const char *name) {
  struct arena *arena = checker->game->arena;
  struct class *bound = type_bound(checker->game, node->left->type);
  struct node *code = node_new(arena, read->kind, bound->place);
  code->name = arena_format(arena, "%s", read->name);
  code->member = read->member;
  code->layer = read->layer;
  code->type =
      read->member && read->kind != NODE_LAYER ? type_without_whole(arena, read->member->type) : &lol_number_type;
  code->left = node_new(arena, NODE_SELF, bound->place);
  code->left->type = bound->type;
  struct method *method = NEW(arena, struct method);
  *method = (struct method){.kind = METHOD_READING, .name = arena_format(arena, "%s", name)};
  struct body *body = NEW(arena, struct body);
  *body = (struct body){
      .method = method, .class = bound, .code = code, .type = code->type, .place = bound->place, .state = BODY_CHECKED};
  struct reading *reading = NEW(arena, struct reading);
  *reading =
      (struct reading){.body = body, .first = bound->id, .last = is_bare_name(node->left) ? bound->id : bound->last};
  return reading;
}

/* All the places that ask the same of the same classes share one reading. */
static struct reading *find_reading(struct checker *checker, const struct node *node, const struct node *read) {
  struct game *game = checker->game;
  const char *name = read->name;
  if (read->kind == NODE_LAYER && read->layer != LAYER_BOTH) {
    name = arena_format(checker->arena, "%s.%s", layer_names[read->layer], name);
  }
  const char *key =
      arena_format(checker->arena, "%u %d %s", (unsigned)node->left->type->class_id, is_bare_name(node->left), name);
  struct reading *reading = map_get(&game->readings, key);
  if (!reading) {
    reading = new_reading(checker, node, read, name);
    map_put(game->arena, &game->readings, arena_format(game->arena, "%s", key), reading);
  }
  return reading;
}

static const lol_type *reject_object(struct checker *checker, struct node *node) {
  reject(checker, node, name_place_of(node), "a class has no value for '%s', since a class cannot refer to an object",
         node->name);
  report_hint(checker->diagnostics, "make an object first, as in k.make().%s", node->name);
  return NULL;
}

static bool advise_on_class_word(struct checker *checker, struct node *node) {
  const char *name = node->name;
  if (strcmp(name, "make") == 0) {
    reject(checker, node, name_place_of(node), "'make' is a constructor, so it needs brackets");
    report_hint(checker->diagnostics, "write make(...), even if it takes nothing");
  } else if (strcmp(name, "classes") == 0) {
    reject(checker, node, name_place_of(node), "'classes' can only follow the name of a class, a tag or a mixin");
  } else if (strcmp(name, "class") == 0 || strcmp(name, "name") == 0) {
    reject(checker, node, name_place_of(node), "%s has no member '%s'", shown_type(checker, node->left->type), name);
    report_hint(checker->diagnostics, "this is a class already, and it prints as its name: \"{k}\"");
  }
  return node->kind == NODE_INVALID;
}

const lol_type *check_reading(struct checker *checker, struct node *node, const lol_layer *layer) {
  const struct class *bound = type_bound(checker->game, node->left->type);
  const struct member *member = layer ? NULL : class_member(bound, node->name);
  if (!layer && !member && advise_on_class_word(checker, node)) {
    return NULL;
  }
  if (!layer && !member && is_built_in_member(bound, node->name) && strcmp(node->name, "remaining") != 0) {
    return reject_object(checker, node);
  }
  if (member && (member->kind == LOL_ACTION || member->parameters.count > 0) && !bound->is_item) {
    return reject_call_on_class(checker, node);
  }
  struct node *code = NEW(checker->arena, struct node);
  *code = *node;
  code->left = node_new(checker->arena, NODE_SELF, node->left->place);
  code->left->type = bound->type;
  const lol_type *type = layer ? read_layer(checker, code, *layer) : member_of_value(checker, code);
  if (!type) {
    return invalidate(node);
  }
  if (code->kind == NODE_CALL) {
    return reject_call_on_class(checker, node);
  }
  if (type_innermost(type)->kind == LOL_OBJECT) {
    return reject_object(checker, node);
  }
  node->reading = find_reading(checker, node, code);
  node->kind = NODE_READING;
  node->name = node->reading->body->method->name;
  return type;
}

const lol_type *reject_call_on_class(struct checker *checker, struct node *node) {
  const struct member *member = class_member(type_bound(checker->game, node->left->type), node->name);
  if (member && member->kind != LOL_ACTION && member->parameters.count == 0) {
    return reject(checker, node, name_place_of(node), "'%s' is %s, so it takes no brackets", node->name,
                  member_noun(member->kind));
  }
  reject(checker, node, name_place_of(node), "cannot call '%s' on %s, which is a class and not an object", node->name,
         shown_type(checker, node->left->type));
  report_hint(checker->diagnostics, "the one call that a class has is make(...), which gives a new object");
  return NULL;
}
