/* The row of each class in the table, with its inheritance resolved. */
#include "codegen/lower/function.h"

#include "codegen/passes/caches.h"
#include "lol_primitives.h"

#define COLUMN(member, value) IR_COLUMN(lowering->arena, row, lol_class, member, value)

/* A table in which each value stands once. */
struct numbering {
  struct ir_data *table;
  struct map rows;
};

struct class_tables {
  struct numbering pools, slots;
  bool has_wide_items, has_guards;
};

static int64_t row_number(struct lowering *lowering, struct numbering *numbering, const char *key,
                          struct ir_value *value) {
  int64_t *row = map_get(&numbering->rows, key);
  if (!row) {
    row = NEW(lowering->arena, int64_t);
    *row = (int64_t)numbering->table->rows.count;
    map_put(lowering->arena, &numbering->rows, key, row);
    ir_scalar_row(lowering->arena, numbering->table, value);
  }
  return *row;
}

static struct ir_value *unless_zero(struct ir_value *value) {
  return value->number ? value : NULL;
}

static const struct body *hook_of(const struct lowering *lowering, const struct class *class, enum method_kind kind) {
  return method_body(&lowering->game->hooks[kind], class);
}

static const char *shape_of_class(struct lowering *lowering, const struct class *class) {
  char *shape = NEW_ARRAY(lowering->arena, char, class->field_count + 1);
  for (const struct class *ancestor = class; ancestor; ancestor = ancestor->parent) {
    EACH (struct member, member, ancestor->members) {
      if (member->kind == LOL_FIELD) {
        shape[member->index] = lol_shape_of(member->type);
      }
    }
  }
  return shape;
}

static struct ir_value *traits_of(struct lowering *lowering, const struct class *class, const char *shape) {
  const struct plan *plan = &lowering->analysis->plans[class->id];
  const struct class_caches *caches = &lowering->caches->classes[class->id];
  bool renews_by_effect = hook_of(lowering, class, METHOD_ON_RENEW) != NULL;
#define TRAIT(name, holds)                                                                                             \
  { #name, name, holds }
  const struct {
    const char *name;
    uint32_t bit;
    bool holds;
  } traits[] = {
      TRAIT(LOL_ITEM, class->is_item),
      TRAIT(LOL_ABSTRACT, class->is_abstract),
      TRAIT(LOL_HOLDER, class->holds != NULL),
      TRAIT(LOL_ACTIVE, class->active),
      TRAIT(LOL_TIMED, class_is_timed(lowering->game, class)),
      TRAIT(LOL_RENEWS, class->renews),
      TRAIT(LOL_GUARDED, class->slot || class->stacks || class->most || requirements_function(lowering, class)),
      TRAIT(LOL_HAS_BLOCKS, strchr(shape, 'b') != NULL),
      TRAIT(LOL_HAS_ON_RENEW, renews_by_effect),
      TRAIT(LOL_SOONEST, class->renews ? class->renews_soonest : renews_by_effect),
      TRAIT(LOL_LONG_STACKS, class->has_long_stacks),
      TRAIT(LOL_LIVE, class->period == PERIOD_LIVE),
      TRAIT(LOL_SWITCHED, plan->can_be_off),
      TRAIT(LOL_VETTED, class->is_item && lowering->analysis->has_acceptances),
      TRAIT(LOL_BROADCASTS, plan->broadcasts),
      TRAIT(LOL_DRIFTS, plan->drifts),
      TRAIT(LOL_SETTLES, plan->settles),
      TRAIT(LOL_SIMPLE, caches->is_simple),
      TRAIT(LOL_ALIKE, caches->is_simple && class->stacks && !caches->differs)};
  struct ir_value *all = integer(lowering, 0);
  for (size_t index = 0; index < COUNT_OF(traits); index++) {
    if (traits[index].holds) {
      all->name = all->name ? FORMAT(lowering, "%s | %s", all->name, traits[index].name) : traits[index].name;
      all->number |= traits[index].bit;
    }
  }
  return unless_zero(all);
}

/* A size is written for the C compiler to work out, which may be one for another platform. */
static struct ir_value *state_size(struct lowering *lowering, const struct class *class) {
  bool timed = class_is_timed(lowering->game, class);
  uint32_t cells = lowering->analysis->plans[class->id].cells;
  size_t size = class->is_item ? LOL_ITEM_SIZE(cells) : LOL_UNIT_SIZE(cells);
  return named_integer(lowering, (int64_t)(size + (timed ? sizeof(lol_timer) : 0)),
                       FORMAT(lowering, "LOL_%s_SIZE(%u)%s", class->is_item ? "ITEM" : "UNIT", cells,
                              timed ? " + sizeof(lol_timer)" : ""));
}

static void add_layout(struct lowering *lowering, struct ir_row *row, struct class_tables *tables,
                       const struct class *class) {
  const char *shape = shape_of_class(lowering, class);
  struct ir_value *size = state_size(lowering, class);
  struct ir_value *room = room_with_caches(lowering, class);
  room = room ? room : size;
  struct ir_value *traits = traits_of(lowering, class, shape);
  tables->has_guards |= traits && (traits->number & (LOL_GUARDED | LOL_VETTED));
  COLUMN(traits, traits);
  COLUMN(size, size);
  COLUMN(pool, integer(lowering, row_number(lowering, &tables->pools, room->name, room)));
  COLUMN(field_count, integer(lowering, class->field_count));
  uint64_t channels = lowering->analysis->plans[class->id].channels;
  if (channels) {
    COLUMN(channels, named_integer(lowering, (int64_t)channels,
                                   FORMAT(lowering, "UINT64_C(0x%llX)", (unsigned long long)channels)));
  }
  COLUMN(shape, string(lowering, shape));
  COLUMN(required, string(lowering, class->required));
  if (class->members.count) {
    COLUMN(first_member, integer(lowering, class->members.at[0]->id));
    COLUMN(member_count, integer(lowering, (int64_t) class->members.count));
  }
}

static struct ir_value *slot_number(struct lowering *lowering, struct class_tables *tables, const char *slot) {
  return integer(lowering, row_number(lowering, &tables->slots, slot, string(lowering, slot)) + 1);
}

static struct ir_value *more_slots(struct lowering *lowering, struct class_tables *tables, const struct class *class) {
  if (class->slots.count < 2) {
    return NULL;
  }
  struct ir_data *slots = TABLE(lowering, FORMAT(lowering, "%s_takes_too", class->name), uint32_t);
  for (size_t index = 1; index < class->slots.count; index++) {
    ir_scalar_row(lowering->arena, slots, slot_number(lowering, tables, class->slots.at[index]));
  }
  tables->has_wide_items = true;
  return table_finish(lowering, slots);
}

static void add_holding(struct lowering *lowering, struct ir_row *row, struct class_tables *tables,
                        const struct class *class) {
  struct arena *arena = lowering->arena;
  const struct class *owner = game_class_of(lowering->game, class->owner_type);
  COLUMN(holds, class_id(lowering, class->holds));
  COLUMN(owner, owner ? class_id(lowering, owner) : NAMED(lowering, LOL_ANY_OBJECT));
  if (class->capacities.count) {
    struct ir_data *capacities = TABLE(lowering, FORMAT(lowering, "%s_slots", class->name), lol_capacity);
    for (size_t index = 0; index < class->capacities.count; index++) {
      struct ir_row *capacity = ir_row_new(arena, capacities);
      IR_COLUMN(arena, capacity, lol_capacity, slot, slot_number(lowering, tables, class->capacities.at[index].slot));
      IR_COLUMN(arena, capacity, lol_capacity, count, integer(lowering, class->capacities.at[index].count));
    }
    COLUMN(capacity_count, integer(lowering, (int64_t) class->capacities.count));
    COLUMN(capacities, table_finish(lowering, capacities));
  }
  COLUMN(slot, class->slot ? slot_number(lowering, tables, class->slot) : NULL);
  COLUMN(stacks, unless_zero(integer(lowering, class->stacks)));
}

static struct ir_value *hook_entry(struct lowering *lowering, const struct class *class, enum method_kind kind) {
  const struct body *body = hook_of(lowering, class, kind);
  bool does_something = body && (body->code->kind != NODE_BLOCK || !is_idle(body));
  return does_something ? ir_entry(lowering->arena, lower_body(lowering, body)) : NULL;
}

static struct ir_value *fixed_time(struct lowering *lowering, const struct class *class, enum method_kind kind) {
  const struct body *body = hook_of(lowering, class, kind);
  lol_cell time;
  return body && is_constant(body->code, &time) && time.number > 0 ? number(lowering, time.number) : NULL;
}

static void add_caches(struct lowering *lowering, struct ir_row *row, const struct class *class) {
  const struct class_caches *caches = &lowering->caches->classes[class->id];
  COLUMN(caches, unless_zero(cache_bits(lowering, caches->affects)));
  COLUMN(deep_caches, class->holds ? unless_zero(cache_bits(lowering, caches->affects_deeply)) : NULL);
  COLUMN(additive_caches, class->holds ? unless_zero(cache_bits(lowering, caches->affects_additively)) : NULL);
  COLUMN(sums, class->holds ? unless_zero(cache_bits(lowering, caches->family->sums)) : NULL);
  if (class->holds && caches->family->stack_counts && !lowering->analysis->plans[class->id].settles) {
    COLUMN(stack_counts, cell_offset(lowering, caches->family->stack_counts - 1));
    COLUMN(stack_kinds, integer(lowering, lowering->caches->stack_kinds));
  }
  COLUMN(stack_number, unless_zero(integer(lowering, caches->stack_number)));
  COLUMN(add_shares, ir_entry(lowering->arena, adjusting_function(lowering, class, true)));
  COLUMN(take_shares, ir_entry(lowering->arena, adjusting_function(lowering, class, false)));
}

static void add_functions(struct lowering *lowering, struct ir_row *row, const struct class *class) {
  COLUMN(fill, ir_entry(lowering->arena, fill_function(lowering, class)));
  COLUMN(clamp, ir_entry(lowering->arena, class_clamp_function(lowering, class)));
  COLUMN(requirements, ir_entry(lowering->arena, requirements_function(lowering, class)));
  COLUMN(on_create, hook_entry(lowering, class, METHOD_ON_CREATE));
  COLUMN(on_equip, hook_entry(lowering, class, METHOD_ON_EQUIP));
  COLUMN(on_unequip, hook_entry(lowering, class, METHOD_ON_UNEQUIP));
  COLUMN(on_tick, hook_entry(lowering, class, METHOD_ON_TICK));
  COLUMN(on_expire, hook_entry(lowering, class, METHOD_ON_EXPIRE));
  COLUMN(lasts, hook_entry(lowering, class, METHOD_LASTS));
  COLUMN(every, hook_entry(lowering, class, METHOD_EVERY));
  COLUMN(fixed_lasts, fixed_time(lowering, class, METHOD_LASTS));
  COLUMN(fixed_every, fixed_time(lowering, class, METHOD_EVERY));
  add_caches(lowering, row, class);
}

void add_class_tables(struct lowering *lowering, struct ir_row *game) {
  struct arena *arena = lowering->arena;
  struct class_tables tables = {0};
  lowering->classes = TABLE(lowering, "classes", lol_class);
  tables.pools.table = TABLE(lowering, "pool_sizes", uint32_t);
  tables.slots.table = TABLE(lowering, "slots", lol_name);
  EACH (struct class, class, lowering->game->classes) {
    struct ir_row *row = ir_row_new(arena, lowering->classes);
    COLUMN(name, string(lowering, class->name));
    COLUMN(id, class_id(lowering, class));
    COLUMN(last, class_id(lowering, lowering->game->classes.at[class->last]));
    COLUMN(parent, class_id(lowering, class->parent));
    add_layout(lowering, row, &tables, class);
    add_holding(lowering, row, &tables, class);
    if (!class->is_abstract) {
      add_functions(lowering, row, class);
      COLUMN(extras, extras_of(lowering, class, more_slots(lowering, &tables, class)));
    }
  }
  IR_COLUMN(arena, game, lol_game, class_count, integer(lowering, (int64_t)lowering->classes->rows.count));
  IR_COLUMN(arena, game, lol_game, classes, table_finish(lowering, lowering->classes));
  IR_COLUMN(arena, game, lol_game, pool_count, integer(lowering, (int64_t)tables.pools.table->rows.count));
  IR_COLUMN(arena, game, lol_game, pool_sizes, table_finish(lowering, tables.pools.table));
  if (tables.has_guards) {
    struct ir_value *guards = ir_pointer(arena, IR_FOREIGN, IR_DATA, &lol_all_guards);
    guards->name = "&lol_all_guards";
    IR_COLUMN(arena, game, lol_game, guards, guards);
  }
  IR_COLUMN(arena, game, lol_game, has_wide_items, unless_zero(truth(lowering, tables.has_wide_items)));
  IR_COLUMN(arena, game, lol_game, slots, table_finish(lowering, tables.slots.table));
}
