/* Spells the value of a param as the text that would set it. */
#include "codegen/script/answer.h"
#include "codegen/script/machine.h"
#include "codegen/syntax/parser.h"
#include "lol_maps.h"

static void spell_text(const lol_block *text, struct buffer *out) {
  buffer_add(out, "\"");
  for (const char *at = lol_characters(text); *at; at++) {
    if (strchr("\"\\\n{}", *at)) {
      buffer_add_character(out, (char)(*at == '{' || *at == '}' ? *at : '\\'));
    }
    buffer_add_character(out, (char)(*at == '\n' ? 'n' : *at));
  }
  buffer_add(out, "\"");
}

/* False if no formula gives the value, or if it would be longer than any text: lists may be shared many times over. */
static bool spell_formula(lol_world *world, const lol_type *type, lol_cell value, struct buffer *out) {
  if (out->length > LOL_MAX_LENGTH) {
    return false;
  }
  bool spelt = type->kind != LOL_OBJECT || !lol_resolve(world, value.ref);
  if (type->kind == LOL_TEXT) {
    spell_text(value.block, out);
  } else if (type->kind == LOL_LIST) {
    buffer_add(out, "[");
    for (uint32_t index = 0; index < lol_length(value.block) && spelt; index++) {
      buffer_add(out, index ? ", " : "");
      spelt = spell_formula(world, type->element, lol_cells(value.block)[index], out);
    }
    buffer_add(out, "]");
  } else if (type->kind == LOL_MAP) {
    buffer_add(out, "{");
    lol_map_cursor cursor = {0};
    for (uint32_t index = 0; index < lol_map_length(value.block) && spelt; index++) {
      lol_key_and_value cells = lol_map_entry_at(value.block, &cursor, index);
      buffer_add(out, index ? ", " : "");
      spell_formula(world, type->key, cells.key, out);
      buffer_add(out, ": ");
      spelt = spell_formula(world, type->element, cells.value, out);
    }
    buffer_add(out, "}");
  } else {
    if (type->kind == LOL_ENUM) {
      buffer_format(out, "%s.", type->enumeration->name);
    }
    value_format(world, type, value, out);
  }
  return spelt;
}

/* An object of the domain goes by its class's name if that is its alone, and otherwise by its number. */
static void spell_object(const struct question *question, const lol_object *object, struct buffer *out) {
  uint64_t number = 0;
  uint64_t matches = 0;
  uint32_t class_id = object->class_id;
  for (uint64_t position = 0; position < question->domain.count; position++) {
    const lol_object *other = lol_resolve(question->world, domain_value(&question->domain, position).ref);
    matches += lol_is(other, class_id, class_id);
    number = other == object && number == 0 ? position + 1 : number;
  }
  if (matches == 1) {
    buffer_add(out, question->world->classes[class_id].name);
  } else {
    buffer_format(out, "%llu", (unsigned long long)number);
  }
}

/* A list of objects cannot be made again by a formula, so it goes by its number in the domain. */
static bool spell_position(const struct question *question, lol_cell value, struct buffer *out) {
  const struct domain *domain = &question->domain;
  for (uint64_t position = 0; domain->kind == DOMAIN_LIST && position < domain->count; position++) {
    if (lol_cells_equal(question->world, domain->list->shape, value, domain_value(domain, position))) {
      buffer_format(out, "%llu", (unsigned long long)position + 1);
      return true;
    }
  }
  return false;
}

static bool spell_member(const struct question *question, lol_cell value, struct buffer *out) {
  const lol_type *type = question->param->member_type;
  const lol_object *object = type->kind == LOL_OBJECT ? lol_resolve(question->world, value.ref) : NULL;
  bool is_bare_text = type->kind == LOL_TEXT && !question->param->has_members && lol_characters(value.block)[0] != '"';
  if (object && question->domain.kind == DOMAIN_LIST) {
    spell_object(question, object, out);
  } else if (type->kind == LOL_ENUM || is_bare_text) {
    value_format(question->world, type, value, out);
  } else {
    size_t start = out->length;
    if (!spell_formula(question->world, type, value, out)) {
      buffer_truncate(out, start);
      return spell_position(question, value, out);
    }
  }
  return true;
}

bool answer_spell(const struct question *question, lol_cell value, struct buffer *out) {
  if (!question->param->has_members) {
    return spell_member(question, value, out);
  }
  if (lol_length(value.block) == 0 || question->param->member_type->kind == LOL_LIST) {
    size_t start = out->length;
    if (spell_formula(question->world, question->param->type, value, out)) {
      return true;
    }
    buffer_truncate(out, start);
  }
  bool spelt = true;
  for (uint32_t index = 0; index < lol_length(value.block) && spelt; index++) {
    buffer_add(out, index ? ":" : "");
    spelt = spell_member(question, lol_cells(value.block)[index], out);
  }
  return spelt;
}

const char *option_name_in(const struct question *question, uint64_t position) {
  return question->param->chooses_classes ? question_option(question, position)
                                          : option_name(question->param, (size_t)position);
}

void answer_spell_options(const struct question *question, struct buffer *out) {
  const struct script_param *param = question->param;
  for (uint32_t index = 0; index < question->length; index++) {
    size_t position = (size_t)(question->chosen ? question->chosen[index] : default_position(param, index));
    if (position >= question->domain.count) {
      break;
    }
    const char *name = option_name_in(question, position);
    size_t matches = 0;
    for (size_t other = 0; other < param->options.count; other++) {
      matches += strcmp(name, option_name(param, other)) == 0;
    }
    buffer_add(out, index ? ":" : "");
    if (matches <= 1 && is_name(name)) {
      buffer_add(out, name);
    } else {
      buffer_format(out, "%zu", position + 1);
    }
  }
}
