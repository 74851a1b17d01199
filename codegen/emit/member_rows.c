/* The row of each field, stat, action and rule in the table, with the function through which the tools call it. */
#include "codegen/emit/function.h"
#include "codegen/emit/tables.h"

#include "lol_blocks.h"

static const char *call_with_cells(struct function *function, const struct member *member) {
  struct emitter *emitter = function->emitter;
  const char **values = NEW_ARRAY(emitter->arena, const char *, member->parameters.count);
  const char **given = NEW_ARRAY(emitter->arena, const char *, member->parameters.count);
  EACH (struct parameter, parameter, member->parameters) {
    values[parameter_index] = from_cell(emitter, parameter->type, TEXT(function, "arguments[%zu]", parameter_index));
    if (parameter->optional) {
      given[parameter_index] = TEXT(function, "(!given || given[%zu] != LOL_DEFAULTED)", parameter_index);
    }
  }
  return emit_invocation(function, NULL, member, member->class ? "self" : NULL, values, given);
}

static void write_entry(struct function *function, const struct routine *routine) {
  struct emitter *emitter = function->emitter;
  const struct member *member = routine->subject;
  const char *result = NULL;
  function->leaves_temporaries = true;
  function_start(function, routine, "lol_cell ", ", lol_object *self, const lol_cell *arguments, const char *given");
  if (member->kind == LOL_FIELD) {
    LINE(function, "LOL_ON_WRITE(0);");
    LINE(function, "%s(world, self, %s);", setter_routine(emitter, member),
         from_cell(emitter, member->type, "arguments[0]"));
  } else if (member->kind == LOL_STAT) {
    result = stat_call(emitter, member, member->class, "self");
  } else {
    result = call_with_cells(function, member);
  }
  function_finish(function, result ? to_cell(emitter, member->type, result) : "(lol_cell){0}");
}

static void write_own(struct function *function, const struct routine *routine) {
  const struct member *stat = routine->subject;
  function_start_giving(function, routine, &lol_number_type, ", lol_object *self");
  function_finish(function, slot_call(function->emitter, &stat->value, stat->class, ", self", "0"));
}

static void add_parameters(struct emitter *emitter, struct writer *writer, struct buffer *row,
                           const struct member *member) {
  struct table parameters = {.type = "const lol_parameter",
                             .name = static_name(emitter, FORMAT(emitter, "%s_takes", member_title(emitter, member)))};
  EACH (struct parameter, parameter, member->parameters) {
    table_add(&parameters, "{%s, %s, %s}", c_string(emitter->arena, parameter->name),
              type_address(emitter, parameter->type), parameter->optional ? "true" : "false");
  }
  buffer_format(row, ", .parameter_count = %zu, .parameters = %s", member->parameters.count,
                table_finish(&parameters, writer));
}

void add_member_rows(struct emitter *emitter, struct writer *writer, struct table *members) {
  static const char *const kinds[] = {
      [LOL_FIELD] = "FIELD", [LOL_STAT] = "STAT", [LOL_ACTION] = "ACTION", [LOL_RULE] = "RULE"};
  EACH (struct member, member, emitter->game->members) {
    const char *title = member_title(emitter, member);
    struct buffer row = {0};
    buffer_format(&row, ".name = %s, .kind = LOL_%s, .class_id = %s, .type = %s, .pure = %s,\n   .call = %s",
                  c_string(emitter->arena, member->name), kinds[member->kind], class_id(emitter, member->class),
                  type_address(emitter, member->type), member->pure ? "true" : "false",
                  routine_for(emitter, write_entry, member, NULL, FORMAT(emitter, "enter_%s", title)));
    if (member->kind == LOL_FIELD) {
      buffer_format(&row, ", .index = %s", emitter->field_names[member->id]);
    }
    if (member->better != LOL_BETTER_UNSTATED) {
      buffer_format(&row, ", .better = LOL_BETTER_%s", member->better == LOL_BETTER_HIGHER ? "HIGHER" : "LOWER");
    }
    if (member->kind == LOL_STAT && !member->class->is_item && member->type->kind == LOL_NUMBER) {
      buffer_format(&row, ", .own = %s",
                    routine_for(emitter, write_own, member, NULL, FORMAT(emitter, "own_%s", title)));
    }
    if (member->parameters.count) {
      add_parameters(emitter, writer, &row, member);
    }
    table_add(members, "{%s}", buffer_text(&row));
    buffer_free(&row);
  }
}
