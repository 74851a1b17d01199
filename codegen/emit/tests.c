/* <game>_tests.c: a Criterion test for each example. Each assertion is one line, after a #line that names its YAML. */
#include "codegen/emit/function.h"

#include "lol_blocks.h"

enum { TIMEOUT_SECONDS = 120 };

static void write_position(struct emitter *emitter, struct writer *writer, struct place place) {
  if (place.source) {
    buffer_format(writer->out, "#line %u %s\n", place_position(place).line,
                  c_string(emitter->arena, place.source->spec_path));
  }
}

static const char *emit_compared(struct function *function, const struct node *node, const struct node *expectation) {
  struct emitter *emitter = function->emitter;
  const char *left = emit_value(function, node->left);
  const char *right = emit_value(function, node->right);
  const char *holds = emit_comparison(function, node, left, right);
  const char *shown_left = datum_initialiser(emitter, "\n  left:  ", node->left->type, left);
  const char *shown_right = datum_initialiser(emitter, "\n  right: ", node->right->type, right);
  const char *sides = fresh_name(function, "sides");
  LINE(function, "const char *%s = %s ? \"\" : lol_example_sides(world, (lol_datum)%s, (lol_datum)%s);", sides, holds,
       shown_left, shown_right);
  write_position(emitter, function->out, node->place);
  LINE(function, "cr_expect(%s, \"expected %%s%%s\", %s, %s);", holds, c_string(emitter->arena, expectation->name),
       sides);
  return holds;
}

/* Of `a and b`, it is the part that fails whose sides are shown. */
static const char *emit_part(struct function *function, const struct node *node, const struct node *expectation) {
  if (node->kind == NODE_BINARY && node->operation == OPERATION_AND) {
    const char *holds = temporary(function, &lol_bool_type, "%s", emit_part(function, node->left, expectation));
    OPEN(function, "if (%s)", holds);
    LINE(function, "%s = %s;", holds, emit_part(function, node->right, expectation));
    CLOSE(function);
    return holds;
  }
  if (node->kind == NODE_BINARY && node->operation != OPERATION_OR &&
      (node->operation != OPERATION_IN || node->right->kind != NODE_RANGE)) {
    return emit_compared(function, node, expectation);
  }
  const char *holds = temporary(function, &lol_bool_type, "%s", emit_value(function, node));
  write_position(function->emitter, function->out, node->place);
  LINE(function, "cr_expect(%s, \"expected %%s\", %s);", holds, c_string(function->emitter->arena, expectation->name));
  return holds;
}

void emit_expectation(struct function *function, const struct node *node) {
  emit_part(function, node->left, node);
}

void emit_error_match(struct function *function, const struct node *node, const char *wanted) {
  write_position(function->emitter, function->out, node->place);
  LINE(function,
       "cr_expect(strstr(world->message, lol_characters(%s)) != NULL, \"expected an error with '%%s', but it was: "
       "%%s\", "
       "lol_characters(%s), world->message);",
       wanted, wanted);
}

void emit_missing_error(struct function *function, const struct node *node) {
  write_position(function->emitter, function->out, node->place);
  LINE(function, "cr_expect_fail(\"expected an error, but there was none\");");
}

void write_tests_file(struct emitter *emitter, struct writer *writer) {
  const char *prefix = c_game_prefix(emitter->arena, emitter->game->name);
  struct map taken = {0};
  EACH (struct example, example, emitter->game->examples) {
    const char *title = example->body->slot->name;
    const char *name = FORMAT(emitter, "%s_%s", example->class ? example->class->name : "example", title);
    name = c_unique_name(emitter->arena, &taken, c_identifier(emitter->arena, name));
    write_blank_line(writer);
    write_position(emitter, writer, example->place);
    write_open(writer, "Test(%s_examples, %s, .description = %s, .timeout = %d)", prefix, name,
               c_string(emitter->arena, title), TIMEOUT_SECONDS);
    write_line(writer, "char report[4 * LOL_MESSAGE_SIZE];");
    write_line(writer, "bool passed = lol_example_run(&%s_game, %s, report, sizeof(report));", prefix,
               body_routine(emitter, example->body));
    write_position(emitter, writer, example->place);
    write_line(writer, "cr_expect(passed, \"%%s\", report);");
    write_close(writer, "");
  }
}
