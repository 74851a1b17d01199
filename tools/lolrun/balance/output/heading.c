/* Named values and headings as text, JSON and bytes. */
#include "tools/lolrun/balance/output/heading.h"

#include "codegen/script/machine.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/json.h"

#include <inttypes.h>
#include <string.h>

const char *option_label(struct arena *arena, const struct question *question, uint64_t position) {
  const struct script_param *param = question->param;
  const char *option = question_option(question, position);
  size_t length = strcspn(option, "(");
  bool is_alone = option[length] == '(';
  for (size_t other = 0; other < param->options.count; other++) {
    is_alone &= other == position || strncmp(param->options.at[other], option, length + 1) != 0;
  }
  return arena_copy(arena, option, is_alone ? length : strlen(option));
}

static void describe_choice(struct arena *arena, const struct question *question, struct buffer *text,
                            struct buffer *json) {
  json_open_array(json);
  uint32_t copies = 0;
  for (uint32_t part = 0; part < question->length; part++) {
    json_string(json, question_option(question, question->chosen[part]));
    copies++;
    if (question->param->is_different) {
      buffer_format(text, "%s%s", part ? ", " : "", option_label(arena, question, question->chosen[part]));
    } else if (part + 1 == question->length || question->chosen[part + 1] != question->chosen[part]) {
      buffer_format(text, "%s%" PRIu32 " x %s", text->length ? ", " : "", copies,
                    option_label(arena, question, question->chosen[part]));
      copies = 0;
    }
  }
  json_close_array(json);
}

/* Lists of objects can print alike, so each is told by its number in the domain, and by what is written there. */
static void describe_by_position(const struct question *question, const char *typed, struct buffer *text) {
  const struct node *domain = question->param->node->right;
  uint64_t number = 0;
  buffer_format(text, "%s: ", typed);
  if (domain->kind == NODE_LIST && parse_count(typed, &number) && number - 1 < domain->children.count) {
    add_source(text, domain->children.at[number - 1]->place);
  } else {
    value_format(question->world, question->param->type, question->answer, text);
  }
}

struct named_value value_of_answer(struct arena *arena, const struct question *question) {
  const struct script_param *param = question->param;
  struct buffer typed = {0};
  struct buffer text = {0};
  struct buffer json = {0};
  question_format(question, &typed);
  if (param->is_choice) {
    describe_choice(arena, question, &text, &json);
  } else if (param_chooses_objects(param) && param->member_type->kind != LOL_OBJECT) {
    describe_by_position(question, buffer_text(&typed), &text);
    json_string(&json, buffer_text(&text));
  } else if (param->member_type->kind == LOL_OBJECT) {
    buffer_add(&text, buffer_text(&typed));
    json_string(&json, buffer_text(&typed));
  } else {
    value_format(question->world, param->type, question->answer, &text);
    json_value(&json, question->world, param->type, question->answer);
  }
  return (struct named_value){arena_format(arena, "%s", param->name), buffer_finish(&text, arena),
                              buffer_finish(&typed, arena), buffer_finish(&json, arena)};
}

void add_typed_value(struct arena *arena, struct named_values *values, const char *name, const char *text) {
  struct buffer json = {0};
  json_string(&json, text);
  struct named_value value = {name, text, text, buffer_finish(&json, arena)};
  PUSH(arena, values->all, value);
}

void values_put_in_order(const struct script *script, struct named_values *values) {
  struct named_value *all = values->all.at;
  EACH (const struct script_param, param, script->params) {
    for (size_t index = 0; index + 1 < values->all.count; index++) {
      if (strcmp(all[index].name, param->name) == 0) {
        struct named_value moved = all[index];
        all[index] = all[index + 1];
        all[index + 1] = moved;
      }
    }
  }
}

void values_transfer(struct wire *wire, struct named_values *values) {
  WIRE_LENGTH(wire, values->all);
  for (size_t index = 0; index < values->all.count; index++) {
    struct named_value *value = &values->all.at[index];
    wire_text(wire, &value->name);
    wire_text(wire, &value->text);
    wire_text(wire, &value->typed);
    wire_text(wire, &value->json);
  }
}

void values_write_json(struct named_values values, struct buffer *out) {
  json_open_object(out);
  for (size_t index = 0; index < values.all.count; index++) {
    json_raw(json_key(out, values.all.at[index].name), values.all.at[index].json);
  }
  json_close_object(out);
}

const char *values_text(struct arena *arena, struct named_values values) {
  struct buffer text = {0};
  for (size_t index = 0; index < values.all.count; index++) {
    buffer_format(&text, "%s%s=%s", index ? ", " : "", values.all.at[index].name, values.all.at[index].text);
  }
  return buffer_finish(&text, arena);
}

void heading_transfer(struct wire *wire, struct heading *heading) {
  wire_text(wire, &heading->game);
  wire_text(wire, &heading->script);
  wire_count(wire, &heading->seed, UINT64_MAX);
  wire_text(wire, &heading->replay);
  values_transfer(wire, &heading->set);
}

void document_open(const char *command, const char *game, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "command"), command);
  json_count(json_key(out, "format"), DOCUMENT_FORMAT);
  json_string(json_key(out, "game"), game);
}

void heading_write_json(const struct heading *heading, const char *command, bool interrupted, struct buffer *out) {
  document_open(command, heading->game, out);
  json_string(json_key(out, "script"), heading->script);
  json_count(json_key(out, "seed"), heading->seed);
  json_bool(json_key(out, "interrupted"), interrupted);
  values_write_json(heading->set, json_key(out, "set"));
}

struct named_value unreached_value(const char *name) {
  return (struct named_value){name, "?", "?", "null"};
}

bool value_is_unreached(struct named_value value) {
  return strcmp(value.json, "null") == 0 && strcmp(value.typed, "?") == 0;
}

static void add_settings(struct arena *arena, struct named_values values, struct named_values overrides,
                         struct buffer *out) {
  for (size_t index = 0; index < values.all.count; index++) {
    struct named_value value = values.all.at[index];
    bool overridden = value_is_unreached(value);
    for (size_t other = 0; other < overrides.all.count; other++) {
      overridden |= strcmp(overrides.all.at[other].name, value.name) == 0;
    }
    if (!overridden) {
      add_shell_word(out, flag_set.name);
      add_shell_word(out, arena_format(arena, "%s=%s", value.name, value.typed));
    }
  }
}

const char *replay_command(struct arena *arena, const struct heading *heading, struct named_values params,
                           struct named_values overrides, uint64_t seed) {
  struct buffer command = {0};
  buffer_add(&command, heading->replay);
  add_settings(arena, heading->set, overrides, &command);
  add_settings(arena, params, overrides, &command);
  add_settings(arena, overrides, (struct named_values){0}, &command);
  if (seed != 0) {
    buffer_format(&command, " --seed %" PRIu64, seed);
  }
  return buffer_finish(&command, arena);
}
