/* Functions and their statements as C. */
#include "codegen/emit/emitter.h"

#include <inttypes.h>

struct c_function {
  struct emitter *emitter;
  struct writer *out;
  const struct ir_function *function;
  struct map taken;
  unsigned temporaries;
  bool *jumped_to; /* by label */
  bool jumps_to_failed;
  const struct ir_statement *breakable; /* the loop or switch that a C `break` would leave */
  const struct ir_statement *catcher;
};

#define LINE(writing, ...) write_line((writing)->out, __VA_ARGS__)
#define OPEN(writing, ...) write_open((writing)->out, __VA_ARGS__)
#define CLOSE(writing) write_close((writing)->out, "")

void write_position(struct emitter *emitter, struct writer *writer, struct place place) {
  if (place.source) {
    buffer_format(writer->out, "#line %" PRIu32 " %s\n", place_position(place).line,
                  c_string(emitter->arena, place.source->spec_path));
  }
}

static const char *declaration(struct c_function *writing, const struct ir_value *variable) {
  struct emitter *emitter = writing->emitter;
  const char *name = variable->name
                         ? c_unique_name(emitter->arena, &writing->taken, c_identifier(emitter->arena, variable->name))
                         : FORMAT(emitter, "t%u", ++writing->temporaries);
  emitter->variables[variable->number] = name;
  if (variable->type == IR_RECORD) {
    return FORMAT(emitter, "%s %s", variable->c_type, name);
  }
  return FORMAT(emitter, "%s%s%s", c_type(variable->type), variable->by_reference ? "*" : "", name);
}

static const char *head_of(struct c_function *writing) {
  struct emitter *emitter = writing->emitter;
  const struct ir_function *function = writing->function;
  struct buffer head = {0};
  emitter->variables = NEW_ARRAY(emitter->arena, const char *, function->variable_count);
  buffer_format(&head, "%s %s%s(lol_world *world", function->rare ? "LOL_OUT_OF_LINE static" : "static inline",
                c_type(function->result), function->name);
  EACH (struct ir_value, parameter, function->parameters) {
    buffer_format(&head, ", %s", declaration(writing, parameter));
  }
  buffer_add(&head, ")");
  return buffer_finish(&head, emitter->arena);
}

static const char *label_of(struct c_function *writing, const struct ir_statement *target) {
  writing->jumped_to[target->label] = true;
  return FORMAT(writing->emitter, "%s_%" PRIu32, target->kind == IR_TRY ? "caught" : "done", target->label);
}

static void write_check(struct c_function *writing, const struct ir_statement *statement) {
  const char *site = NULL;
  if (statement->site) {
    struct place place = statement->site->place;
    struct position position = place_position(place);
    site = FORMAT(writing->emitter, "%s, %" PRIu32 ", %" PRIu32,
                  writing->emitter->program->file_names[place.source->index], position.line, position.column);
  }
  if (writing->catcher && site) {
    LINE(writing, "LOL_CATCH(%s, LOL_AT(%s));", label_of(writing, writing->catcher), site);
  } else if (writing->catcher) {
    LINE(writing, "LOL_PASS_FAILURE(%s);", label_of(writing, writing->catcher));
  } else if (site) {
    LINE(writing, "LOL_CHECK(%s);", site);
  } else {
    LINE(writing, "LOL_PASS_FAILURE(failed);");
  }
  writing->jumps_to_failed |= !writing->catcher;
}

/* An IR_LET, IR_SET or IR_DO. */
static void write_simple(struct c_function *writing, const struct ir_statement *statement) {
  struct emitter *emitter = writing->emitter;
  const struct ir_value *value = statement->value;
  bool can_fail = ir_effects(value) & IR_FAILS;
  const char *text = value ? c_value(emitter, value) : NULL;
  if (value && value->kind == IR_OPERATION && ir_operations[value->operation].asserts) {
    write_position(emitter, writing->out, statement->site->place);
  }
  if (statement->kind == IR_DO) {
    LINE(writing, "%s;", text);
  } else if (statement->kind == IR_LET) {
    LINE(writing, "%s%s%s;", declaration(writing, statement->variable), value ? " = " : "", value ? text : "");
  } else if (can_fail && writing->catcher) {
    unsigned temporary = ++writing->temporaries;
    LINE(writing, "%st%u = %s;", c_type(statement->variable->type), temporary, text);
    write_check(writing, statement);
    LINE(writing, "%s = t%u;", c_value(emitter, statement->variable), temporary);
    return;
  } else {
    LINE(writing, "%s = %s;", c_value(emitter, statement->variable), text);
  }
  if (can_fail) {
    write_check(writing, statement);
  }
}

static void write_statements(struct c_function *writing, const struct ir_statement *statement);

static void write_end_label(struct c_function *writing, const struct ir_statement *statement) {
  if (writing->jumped_to[statement->label]) {
    LINE(writing, "%s:;", label_of(writing, statement));
  }
}

static void write_if(struct c_function *writing, const struct ir_statement *statement) {
  OPEN(writing, "if (%s)", c_value(writing->emitter, statement->value));
  write_statements(writing, statement->body);
  if (statement->other) {
    write_else(writing->out);
    write_statements(writing, statement->other);
  }
  CLOSE(writing);
}

static void write_switch(struct c_function *writing, const struct ir_statement *statement) {
  const struct ir_statement *outer = writing->breakable;
  writing->breakable = statement;
  OPEN(writing, "switch (%s)", c_value(writing->emitter, statement->value));
  write_statements(writing, statement->body);
  LINE(writing, "default:");
  LINE(writing, "  break;");
  CLOSE(writing);
  writing->breakable = outer;
}

static void write_case(struct c_function *writing, const struct ir_statement *statement) {
  EACH (struct ir_value, label, statement->labels) {
    if (label_index + 1 < statement->labels.count) {
      LINE(writing, "case %s:", c_value(writing->emitter, label));
    } else {
      OPEN(writing, "case %s:", c_value(writing->emitter, label));
    }
  }
  write_statements(writing, statement->body);
  if (!ir_block_leaves(statement->body)) {
    LINE(writing, "break;");
  }
  CLOSE(writing);
}

static void write_loop(struct c_function *writing, const struct ir_statement *loop) {
  struct emitter *emitter = writing->emitter;
  const struct ir_statement *outer = writing->breakable;
  writing->breakable = loop;
  if (loop->value) {
    const char *condition = c_value(emitter, loop->value);
    OPEN(writing, "for (; %s; %s = %s)", condition, c_value(emitter, loop->other->variable),
         c_value(emitter, loop->other->value));
  } else {
    OPEN(writing, "for (;;)");
  }
  LINE(writing, "LOL_ASSUME(!world->failed);");
  write_statements(writing, loop->body);
  CLOSE(writing);
  writing->breakable = outer;
  write_end_label(writing, loop);
}

static void write_group(struct c_function *writing, const struct ir_statement *group) {
  const struct ir_statement *outer = writing->catcher;
  writing->catcher = group->kind == IR_TRY ? group : outer;
  write_statements(writing, group->body);
  writing->catcher = outer;
  write_end_label(writing, group);
}

static void write_statement(struct c_function *writing, const struct ir_statement *statement) {
  switch (statement->kind) {
  case IR_LET:
  case IR_SET:
  case IR_DO:
    write_simple(writing, statement);
    break;
  case IR_IF:
    write_if(writing, statement);
    break;
  case IR_SWITCH:
    write_switch(writing, statement);
    break;
  case IR_CASE:
    write_case(writing, statement);
    break;
  case IR_LOOP:
    write_loop(writing, statement);
    break;
  case IR_GROUP:
  case IR_TRY:
    write_group(writing, statement);
    break;
  case IR_BREAK:
    if (statement->target == writing->breakable) {
      LINE(writing, "break;");
    } else {
      LINE(writing, "goto %s;", label_of(writing, statement->target));
    }
    break;
  case IR_CONTINUE:
    LINE(writing, "continue;");
    break;
  case IR_RETURN:
    LINE(writing, "return%s%s;", statement->value ? " " : "",
         statement->value ? c_value(writing->emitter, statement->value) : "");
    break;
  }
}

/* A result that is returned at once, and whose failure is the caller's to blame, needs no check here. */
static bool is_tail_call(const struct c_function *writing, const struct ir_statement *statement) {
  return statement->kind == IR_LET && statement->value && !statement->site && !writing->catcher && statement->next &&
         statement->next->kind == IR_RETURN && statement->next->value == statement->variable;
}

static void write_statements(struct c_function *writing, const struct ir_statement *statement) {
  for (; statement; statement = statement->next) {
    if (is_tail_call(writing, statement)) {
      LINE(writing, "return %s;", c_value(writing->emitter, statement->value));
    } else {
      write_statement(writing, statement);
    }
    if (is_tail_call(writing, statement) || statement->kind == IR_RETURN) {
      return;
    }
  }
}

void write_prototype(struct emitter *emitter, struct writer *writer, const struct ir_function *function) {
  write_line(writer, "%s;", head_of(&(struct c_function){.emitter = emitter, .function = function}));
}

void write_function(struct emitter *emitter, struct writer *writer, const struct ir_function *function) {
  struct c_function writing = {.emitter = emitter,
                               .out = writer,
                               .function = function,
                               .jumped_to = NEW_ARRAY(emitter->arena, bool, function->label_count + 1)};
  write_blank_line(writer);
  if (function->comment) {
    write_comment(writer, function->comment);
  }
  OPEN(&writing, "%s", head_of(&writing));
  if (function->can_fail) {
    LINE(&writing, "LOL_ASSUME(!world->failed);");
  }
  write_statements(&writing, function->body);
  if (writing.jumps_to_failed) {
    if (!ir_block_leaves(function->body)) {
      LINE(&writing, "return;");
    }
    buffer_add(writer->out, "failed:\n");
    LINE(&writing, "world->failed = true;");
    if (function->result != IR_VOID) {
      LINE(&writing, "return %s;", function->result == IR_CELL ? "(lol_cell){0}" : "0");
    }
  }
  CLOSE(&writing);
}
