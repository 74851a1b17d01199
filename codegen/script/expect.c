/* What `expect` and `expect error` show when they do not hold. */
#include "codegen/script/machine.h"

/* A failed `expect` counts as so many steps, so that an endless loop of them ends as soon as any other. */
enum { COMPLAINT_STEPS = 5 * LOL_OUTPUT_STEPS, MAX_REFILLS = 62 };

static void describe_sides(lol_world *world, const struct node *test, const lol_cell *sides, struct buffer *out) {
  buffer_add(out, " (left: ");
  value_quote(world, test->left->type, sides[0], out);
  if (test->kind != NODE_IS && test->operation == OPERATION_IN && test->right->kind == NODE_RANGE) {
    buffer_format(out, ", right: %s..%s", lol_digits_of(sides[1].number, -1).text,
                  lol_digits_of(sides[2].number, -1).text);
  } else if (test->kind != NODE_IS) {
    buffer_add(out, ", right: ");
    value_quote(world, test->right->type, sides[1], out);
  }
  buffer_add(out, ")");
}

void report_failed_check(struct machine *machine, const struct request *request, const lol_cell *sides) {
  const struct node *node = request->node;
  struct buffer text = {0};
  if (request->part == node->left) {
    add_on_one_line(&text, node->name, strlen(node->name));
  } else {
    add_source(&text, request->part->place);
  }
  if (request->test) {
    describe_sides(machine->world, request->test, sides, &text);
  }
  machine_complain(machine, OUTCOME_EXPECT_FAILED, request->part->place, "expect failed: %s", buffer_text(&text));
  lol_spend(machine->world, COMPLAINT_STEPS + (int64_t)text.length / LOL_MEMBERS_A_STEP);
  buffer_free(&text);
}

/* The script goes on after it has caught the end of its steps, with half as many each time, so it still ends. */
static void renew_steps(struct machine *machine) {
  if (machine->world->steps_left < 0 && machine->refills < MAX_REFILLS) {
    lol_refill_steps(machine->world);
    machine->world->steps_left >>= ++machine->refills;
  }
}

void judge_caught_error(struct machine *machine, const struct node *node, bool failed, const lol_block *wanted) {
  lol_world *world = machine->world;
  renew_steps(machine);
  world->steps_left -= LOL_OUTPUT_STEPS;
  if (!failed) {
    machine_complain(machine, OUTCOME_EXPECT_FAILED, node->name_place,
                     "expect failed: the block should fail with \"%s\", but there was no error",
                     lol_characters(wanted));
  } else if (!strstr(world->message, lol_characters(wanted))) {
    machine_complain(machine, OUTCOME_EXPECT_FAILED, node->name_place,
                     "expect failed: the block should fail with \"%s\", but the error was \"%s\"",
                     lol_characters(wanted), world->message);
    machine_report_chain(machine);
  }
}
