/* Builds the checker's view of a game from its compiled tables. */
#include "codegen/base/files.h"
#include "codegen/check/types.h"
#include "codegen/script/script.h"

struct place game_place(const struct game *game, lol_site site) {
  if (site == 0 || LOL_SITE_FILE(site) >= game->sources.count) {
    return (struct place){0};
  }
  return place_at(game->sources.at[LOL_SITE_FILE(site)], (struct position){LOL_SITE_LINE(site), LOL_SITE_COLUMN(site)});
}

static void add_symbol(struct game *game, struct symbol symbol) {
  struct symbol *added = NEW(game->arena, struct symbol);
  *added = symbol;
  PUSH(game->arena, game->symbols, added);
  map_put(game->arena, &game->symbols_by_name, added->name, added);
}

static const lol_type *new_type(struct arena *arena, lol_type type) {
  lol_type *made = NEW(arena, lol_type);
  *made = type;
  return made;
}

static struct class *class_at(const struct game *game, uint32_t id) {
  return id < game->classes.count ? game->classes.at[id] : NULL;
}

static void add_sources(struct game *game, const char *folder) {
  for (uint32_t index = 0; index < game->compiled->file_count; index++) {
    const char *name = game->compiled->files[index];
    struct source *source =
        source_from_text(game->arena, path_join(game->arena, folder, name), game->tools->sources[index]);
    source->index = index;
    source->spec_path = name;
    PUSH(game->arena, game->sources, source);
  }
}

static void add_slots(struct game *game, struct class *class, const lol_class *table) {
  const char *const *names = game->compiled->slots;
  class->slot = table->slot ? names[table->slot - 1] : NULL;
  for (uint32_t index = 0; index < table->capacity_count; index++) {
    lol_capacity capacity = table->capacities[index];
    PUSH(game->arena, class->capacities, (struct capacity){names[capacity.slot - 1], capacity.count});
  }
}

static void add_classes(struct game *game) {
  for (uint32_t id = 0; id < game->compiled->class_count; id++) {
    const lol_class *table = &game->compiled->classes[id];
    struct class *class = NEW(game->arena, struct class);
    *class = (struct class){.name = table->name,
                            .place = game_place(game, game->tools->class_sites[id]),
                            .is_item = table->traits & LOL_ITEM,
                            .is_abstract = table->traits & LOL_ABSTRACT,
                            .id = id,
                            .last = table->last,
                            .parent = class_at(game, table->parent),
                            .type = new_type(game->arena, (lol_type){.kind = LOL_OBJECT, .class_id = id}),
                            .field_count = table->field_count,
                            .required = table->required};
    PUSH(game->arena, game->classes, class);
    add_symbol(game, (struct symbol){.kind = SYMBOL_CLASS, .name = class->name, .place = class->place, .class = class});
  }
  EACH (struct class, class, game->classes) {
    const lol_class *table = &game->compiled->classes[class->id];
    class->holds = table->traits & LOL_HOLDER ? class_at(game, table->holds) : NULL;
    add_slots(game, class, table);
    if (class->is_item) {
      class->owner_type = class_at(game, table->owner) ? class_at(game, table->owner)->type : &any_object_type;
    }
  }
}

static void add_member(struct game *game, uint32_t id) {
  struct arena *arena = game->arena;
  const lol_member *table = &game->compiled->members[id];
  struct class *class = class_at(game, table->class_id);
  struct member *member = NEW(arena, struct member);
  *member = (struct member){.kind = table->kind,
                            .name = table->name,
                            .class = class,
                            .type = table->type,
                            .id = id,
                            .index = table->index,
                            .better = table->better,
                            .pure = table->pure,
                            .compiled = table};
  for (uint32_t index = 0; index < table->parameter_count; index++) {
    const lol_parameter *declared = &table->parameters[index];
    struct parameter *parameter = NEW(arena, struct parameter);
    *parameter = (struct parameter){.name = declared->name, .type = declared->type, .optional = declared->optional};
    PUSH(arena, member->parameters, parameter);
  }
  PUSH(arena, game->members, member);
  if (!class) {
    add_symbol(game, (struct symbol){.kind = SYMBOL_RULE, .name = member->name, .rule = member});
    return;
  }
  PUSH(arena, class->members, member);
  map_put(arena, &class->members_by_name, member->name, member);
  if (member->kind == LOL_STAT && !class->is_item && member->type->kind == LOL_NUMBER) {
    map_put(arena, &game->number_stats, member->name, member);
  }
}

static void add_enum(struct game *game, const lol_enum *enumeration) {
  const lol_type *type = new_type(game->arena, (lol_type){.kind = LOL_ENUM, .enumeration = enumeration});
  PUSH(game->arena, game->enums, enumeration);
  add_symbol(game, (struct symbol){.kind = SYMBOL_ENUM, .name = enumeration->name, .enum_type = type});
}

static void add_tag(struct game *game, const lol_tag *table) {
  struct tag *tag = NEW(game->arena, struct tag);
  *tag = (struct tag){.name = table->name, .table = *table};
  if (table->count > 0) {
    /* In tree order, what is above the first and the last class is above all between. */
    tag->common = class_common_parent(class_at(game, table->ranges[0].first),
                                      class_at(game, table->ranges[table->count - 1].last));
  }
  PUSH(game->arena, game->tags, tag);
  add_symbol(game, (struct symbol){.kind = SYMBOL_TAG, .name = tag->name, .tag = tag});
}

static void add_constant(struct game *game, const lol_datum *datum) {
  struct constant *constant = NEW(game->arena, struct constant);
  *constant =
      (struct constant){.name = datum->name, .type = datum->type, .state = CONSTANT_KNOWN, .value = datum->value};
  PUSH(game->arena, game->constants, constant);
  add_symbol(game, (struct symbol){.kind = SYMBOL_CONSTANT, .name = constant->name, .constant = constant});
}

static void add_modifier(struct game *game, const lol_modifier *table) {
  struct modifier *modifier = NEW(game->arena, struct modifier);
  *modifier = (struct modifier){.name = table->stat, .compiled = table};
  PUSH(game->arena, game->modifiers, modifier);
  map_put(game->arena, &game->modifiers_by_name, modifier->name, modifier);
}

struct game *game_from_tables(struct arena *arena, const lol_game *compiled, const lol_tools *tools,
                              const char *folder) {
  struct game *game = NEW(arena, struct game);
  *game =
      (struct game){.arena = arena, .name = compiled->name, .doc = tools->doc, .compiled = compiled, .tools = tools};
  add_sources(game, folder);
  add_classes(game);
  for (uint32_t index = 0; index < compiled->member_count; index++) {
    add_member(game, index);
  }
  for (uint32_t index = 0; index < compiled->enum_count; index++) {
    add_enum(game, &compiled->enums[index]);
  }
  for (uint32_t index = 0; index < compiled->tag_count; index++) {
    add_tag(game, &compiled->tags[index]);
  }
  for (uint32_t index = 0; index < tools->constant_count; index++) {
    add_constant(game, &tools->constants[index]);
  }
  for (uint32_t index = 0; index < compiled->modifier_count; index++) {
    add_modifier(game, &compiled->modifiers[index]);
  }
  game_index_namesakes(game);
  return game;
}
