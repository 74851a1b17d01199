/* The row of each class in the table, with its inheritance resolved. */
#include "codegen/emit/function.h"
#include "codegen/emit/tables.h"

#include "lol_blocks.h"

#include <string.h>

static size_t number_of(struct emitter *emitter, struct numbering *numbering, const char *row) {
  size_t *number = map_get(&numbering->numbers, row);
  if (!number) {
    number = NEW(emitter->arena, size_t);
    *number = numbering->table.count;
    map_put(emitter->arena, &numbering->numbers, row, number);
    table_add(&numbering->table, "%s", row);
  }
  return *number;
}

static const struct body *hook_of(const struct emitter *emitter, const struct class *class, enum slot_kind kind) {
  return slot_body(&emitter->game->hooks[kind], class);
}

static bool is_timed(const struct emitter *emitter, const struct class *class) {
  return hook_of(emitter, class, SLOT_LASTS) || hook_of(emitter, class, SLOT_EVERY);
}

static const char *shape_of_class(struct emitter *emitter, const struct class *class) {
  char *shape = NEW_ARRAY(emitter->arena, char, class->field_count + 1);
  for (const struct class *ancestor = class; ancestor; ancestor = ancestor->parent) {
    EACH (struct member, member, ancestor->members) {
      if (member->kind == LOL_FIELD) {
        shape[member->index] = lol_shape_of(member->type);
      }
    }
  }
  return shape;
}

static void add_traits(struct emitter *emitter, struct buffer *row, const struct class *class, const char *shape) {
  const struct {
    const char *name;
    bool holds;
  } traits[] = {{"LOL_ITEM", class->is_item},
                {"LOL_ABSTRACT", class->is_abstract},
                {"LOL_HOLDER", class->holds != NULL},
                {"LOL_ACTIVE", class->active},
                {"LOL_TIMED", is_timed(emitter, class)},
                {"LOL_RENEWS", class->renews},
                {"LOL_GUARDED", class->slot || class->stacks || requirements_routine(emitter, class)},
                {"LOL_HAS_BLOCKS", strchr(shape, 'b') != NULL}};
  const char *lead = ", .traits = ";
  for (size_t index = 0; index < COUNT_OF(traits); index++) {
    if (traits[index].holds) {
      buffer_format(row, "%s%s", lead, traits[index].name);
      lead = " | ";
    }
  }
}

static void add_layout(struct emitter *emitter, struct buffer *row, struct class_tables *tables,
                       const struct class *class, const char *shape) {
  const struct family *family = emitter->families[class->id];
  const char *size = FORMAT(emitter, "LOL_%s_SIZE(%u)%s", class->is_item ? "ITEM" : "UNIT", class->field_count,
                            is_timed(emitter, class) ? " + sizeof(lol_timer)" : "");
  const char *room = size;
  if (class->holds && family->sum_count) {
    room = FORMAT(emitter, "LOL_UNIT_SIZE(%u) + %u * sizeof(lol_sum)", family->most_fields, family->sum_count);
  }
  buffer_format(row, ",\n   .size = %s, .pool = %zu, .field_count = %u, .shape = \"%s\", .required = \"%s\"", size,
                number_of(emitter, &tables->pools, room), class->field_count, shape, class->required);
  if (class->members.count) {
    buffer_format(row, ", .first_member = %u, .member_count = %zu", class->members.at[0]->id, class->members.count);
  }
}

static size_t slot_number(struct emitter *emitter, struct class_tables *tables, const char *slot) {
  return number_of(emitter, &tables->slots, c_string(emitter->arena, slot)) + 1;
}

static void add_holding(struct emitter *emitter, struct writer *writer, struct buffer *row, struct class_tables *tables,
                        const struct class *class) {
  const struct class *owner = game_class_of(emitter->game, class->owner_type);
  buffer_format(row, ",\n   .holds = %s, .owner = %s", class_id(emitter, class->holds),
                owner ? class_id(emitter, owner) : "LOL_ANY_OBJECT");
  if (class->capacities.count) {
    struct table capacities = {.type = "const lol_capacity",
                               .name = static_name(emitter, FORMAT(emitter, "%s_slots", class->name))};
    for (size_t index = 0; index < class->capacities.count; index++) {
      struct capacity capacity = class->capacities.at[index];
      table_add(&capacities, "{%zu, %u}", slot_number(emitter, tables, capacity.slot), capacity.count);
    }
    buffer_format(row, ", .capacity_count = %zu, .capacities = %s", class->capacities.count,
                  table_finish(&capacities, writer));
  }
  if (class->slot) {
    buffer_format(row, ", .slot = %zu", slot_number(emitter, tables, class->slot));
  }
  if (emitter->sums_affected[class->id]) {
    buffer_format(row, ", .sums = 0x%XU", emitter->sums_affected[class->id]);
  }
  if (class->stacks) {
    buffer_format(row, ", .stacks = %u", class->stacks);
  }
  if (class->priority) {
    buffer_format(row, ", .priority = %s", number_literal(emitter, class->priority));
  }
}

static void add_function(struct buffer *row, const char *member, const char *routine) {
  if (routine) {
    buffer_format(row, ",\n   .%s = %s", member, routine);
  }
}

static void add_functions(struct emitter *emitter, struct buffer *row, const struct class *class) {
  add_function(row, "fill", fill_routine(emitter, class));
  add_function(row, "clamp", class_clamp_routine(emitter, class));
  add_function(row, "requirements", requirements_routine(emitter, class));
  for (enum slot_kind kind = 0; kind < HOOK_COUNT; kind++) {
    const struct body *body = hook_of(emitter, class, kind);
    if (body && (kind >= SLOT_LASTS || !is_idle(body))) {
      add_function(row, slot_title(emitter, body->slot), body_routine(emitter, body));
    }
  }
}

void add_class_rows(struct emitter *emitter, struct writer *writer, struct class_tables *tables) {
  EACH (struct class, class, emitter->game->classes) {
    const char *shape = shape_of_class(emitter, class);
    struct buffer row = {0};
    buffer_format(&row, ".name = %s, .id = %s, .last = %s, .parent = %s", c_string(emitter->arena, class->name),
                  class_id(emitter, class), emitter->class_names[class->last], class_id(emitter, class->parent));
    add_traits(emitter, &row, class, shape);
    add_layout(emitter, &row, tables, class, shape);
    add_holding(emitter, writer, &row, tables, class);
    if (!class->is_abstract) {
      add_functions(emitter, &row, class);
    }
    table_add(&tables->classes, "{%s}", buffer_text(&row));
    buffer_free(&row);
  }
}
