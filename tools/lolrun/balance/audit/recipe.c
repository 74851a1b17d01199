/* Making and writing recipes. Both go through the parts in the same order, so that chance falls the same way. */
#include "tools/lolrun/balance/audit/recipe.h"

#include "lol_engine.h"
#include "lol_maps.h"
#include "tools/lolrun/balance/output/words.h"

#define SAMPLE_TEXT "sample"

struct recipe *recipe_create(struct arena *arena, const struct class *class) {
  struct recipe *recipe = NEW(arena, struct recipe);
  *recipe = (struct recipe){.class = class,
                            .fields = NEW_ARRAY(arena, struct member *, class->field_count),
                            .given = NEW_ARRAY(arena, char, class->field_count + 1),
                            .values = NEW_ARRAY(arena, struct ingredient, class->field_count)};
  class_fields(class, recipe->fields);
  memset(recipe->given, LOL_DEFAULTED, class->field_count);
  return recipe;
}

struct recipe *recipe_copy(struct arena *arena, const struct recipe *recipe) {
  struct recipe *copy = recipe_create(arena, recipe->class);
  memcpy(copy->given, recipe->given, recipe->class->field_count);
  memcpy(copy->values, recipe->values, recipe->class->field_count * sizeof(*copy->values));
  copy->contents = recipe->contents;
  return copy;
}

static lol_cell make_value(struct arena *arena, lol_world *world, const lol_type *type,
                           const struct ingredient *value) {
  static const lol_block text = LOL_CONSTANT_TEXT(SAMPLE_TEXT);
  if (type->kind == LOL_TEXT) {
    return (lol_cell){.block = &text};
  }
  if (type->kind == LOL_OBJECT) {
    return (lol_cell){.ref = value->object ? lol_ref_of(recipe_make(arena, world, value->object)) : 0};
  }
  if (type->kind == LOL_MAP && value->members.count > 0) {
    lol_cell key = make_value(arena, world, type->key, &value->members.at[0]);
    return (lol_cell){.block = lol_map_set(world, type, NULL, key,
                                           make_value(arena, world, type->element, &value->members.at[1]), false)};
  }
  if (type->kind != LOL_LIST) {
    return (lol_cell){.number = value->number};
  }
  lol_cell *members = NEW_ARRAY(arena, lol_cell, value->members.count);
  for (size_t index = 0; index < value->members.count; index++) {
    members[index] = make_value(arena, world, type->element, &value->members.at[index]);
  }
  return (lol_cell){.block = lol_list_of(world, lol_shape_of(type->element), value->members.count, members)};
}

lol_object *recipe_make(struct arena *arena, lol_world *world, const struct recipe *recipe) {
  lol_cell *fields = NEW_ARRAY(arena, lol_cell, recipe->class->field_count);
  for (uint32_t index = 0; index < recipe->class->field_count && !world->failed; index++) {
    if (recipe->given[index] != LOL_DEFAULTED) {
      fields[index] = make_value(arena, world, recipe->fields[index]->type, &recipe->values[index]);
    }
  }
  lol_cell *contents = NEW_ARRAY(arena, lol_cell, recipe->contents.count);
  EACH (const struct recipe, content, recipe->contents) {
    contents[content_index].ref = lol_ref_of(recipe_make(arena, world, content));
  }
  const lol_block *items = recipe->contents.count ? lol_list_of(world, 'o', recipe->contents.count, contents) : NULL;
  return world->failed ? NULL : lol_construct(world, &world->classes[recipe->class->id], fields, recipe->given, items);
}

static void write_value(const lol_type *type, const struct ingredient *value, struct buffer *out) {
  if (type->kind == LOL_TEXT) {
    buffer_add(out, "\"" SAMPLE_TEXT "\"");
  } else if (type->kind == LOL_OBJECT && value->object) {
    recipe_write(value->object, out);
  } else if (type->kind == LOL_OBJECT) {
    buffer_add(out, "none");
  } else if (type->kind == LOL_LIST) {
    buffer_add(out, "[");
    for (size_t index = 0; index < value->members.count; index++) {
      buffer_add(out, index ? ", " : "");
      write_value(type->element, &value->members.at[index], out);
    }
    buffer_add(out, "]");
  } else if (type->kind == LOL_MAP) {
    buffer_add(out, "{");
    for (size_t index = 0; index < value->members.count; index++) {
      buffer_add(out, index ? ": " : "");
      write_value(index ? type->element : type->key, &value->members.at[index], out);
    }
    buffer_add(out, "}");
  } else if (type->kind == LOL_CLASS) {
    buffer_add(out, value->class_name ? value->class_name : "none");
  } else {
    write_scalar(type, value->number, out);
  }
}

void recipe_write(const struct recipe *recipe, struct buffer *out) {
  const char *separator = "";
  buffer_format(out, "%s(", recipe->class->name);
  for (uint32_t index = 0; index < recipe->class->field_count; index++) {
    if (recipe->given[index] != LOL_DEFAULTED) {
      buffer_format(out, "%s%s = ", separator, recipe->fields[index]->name);
      write_value(recipe->fields[index]->type, &recipe->values[index], out);
      separator = ", ";
    }
  }
  EACH (const struct recipe, content, recipe->contents) {
    buffer_format(out, "%s%s", separator, content_index == 0 ? "items = [" : "");
    recipe_write(content, out);
    separator = ", ";
  }
  buffer_add(out, recipe->contents.count ? "])" : ")");
}
