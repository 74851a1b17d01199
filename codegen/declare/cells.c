/* What the cells of imported tables bring to a declaration: values that are not parsed, and the types of constants. */
#include "codegen/declare/declarer.h"
#include "lol_maps.h"

/* The value was read with the types of a draft, so it takes its enum or class from the type that is asked for. */
struct node *cell_literal(struct declarer *declarer, const struct yaml *cell, const lol_type *wanted) {
  const struct imported *imported = cell->imported;
  struct node *node = node_new(declarer->arena, NODE_LITERAL, cell->place);
  node->value = imported->value;
  if (imported->kind == LOL_NUMBER || imported->kind == LOL_BOOL || imported->kind == LOL_TEXT) {
    node->type = imported->kind == LOL_NUMBER ? &lol_number_type : &lol_bool_type;
    node->type = imported->kind == LOL_TEXT ? &lol_text_type : node->type;
  } else if (wanted && wanted->kind == imported->kind) {
    node->type = wanted;
  } else {
    node->kind = NODE_INVALID; /* an error has lost the type */
  }
  if (imported->kind == LOL_CLASS && imported->value.number) {
    const struct symbol *symbol = map_get(&declarer->game->symbols_by_name, cell->scalar.text);
    node->value.number = symbol && symbol->class ? lol_class_value(symbol->class->id) : 0;
  }
  return node;
}

void declare_table_constants(struct declarer *declarer) {
  EACH (struct unparsed_body, unparsed, declarer->bodies) {
    const struct yaml *first = unparsed->yaml;
    while (first->replaced) {
      first = first->replaced;
    }
    if (!first->imported || !first->imported->type) {
      continue;
    }
    struct body *body = unparsed->body;
    body->type = read_type(declarer, first->imported->type);
    body->method->constant->type = type_without_whole(declarer->arena, body->type);
    if (!body->type) {
      unparsed->yaml = document_node(declarer->arena, YAML_BROKEN, first->place);
    }
  }
}
