/* `expect` and `expect error`: what they test, and what they show when they do not hold. */
#include "codegen/script/machine.h"

/* A failed `expect` counts as so many steps, so that an endless loop of them ends as soon as any other. */
enum { COMPLAINT_STEPS = 5 * LOL_OUTPUT_STEPS, MAX_REFILLS = 62 };

/* The part of a condition that was tested last, and the values of its sides. */
struct evidence {
  const struct node *part;
  const struct node *test; /* the comparison in it, if there is one */
  lol_cell left, right;
  lol_number low, high; /* in place of `right` after `in a..b` */
};

static bool tests_range(const struct node *test) {
  return test->operation == OPERATION_IN && test->right->kind == NODE_RANGE;
}

static bool compare(struct machine *machine, const struct node *test, struct evidence *evidence) {
  lol_world *world = machine->world;
  evidence->test = test;
  evidence->left = evaluate(machine, test->left);
  if (world->failed) {
    return false;
  }
  if (test->kind == NODE_IS) {
    return is_of_kind(test, lol_resolve(world, evidence->left.ref));
  }
  if (tests_range(test)) {
    return evaluate_range(machine, test->right, &evidence->low, &evidence->high) &&
           evidence->low <= evidence->left.number && evidence->left.number <= evidence->high;
  }
  evidence->right = evaluate(machine, test->right);
  return !world->failed && operate(world, test->operation, test->left->type, evidence->left, evidence->right).number;
}

static bool examine(struct machine *machine, const struct node *node, struct evidence *evidence) {
  if (node->kind == NODE_BINARY && node->operation == OPERATION_AND) {
    return examine(machine, node->left, evidence) && !machine->world->failed && examine(machine, node->right, evidence);
  }
  *evidence = (struct evidence){.part = node};
  bool is_denied = node->kind == NODE_NOT;
  const struct node *test = is_denied ? node->left : node;
  bool is_comparison = test->kind == NODE_BINARY && test->operation <= OPERATION_IN;
  if (is_comparison || test->kind == NODE_IS) {
    return compare(machine, test, evidence) != is_denied;
  }
  return evaluate(machine, node).number;
}

static void describe_sides(lol_world *world, const struct evidence *evidence, struct buffer *out) {
  const struct node *test = evidence->test;
  buffer_add(out, " (left: ");
  value_quote(world, test->left->type, evidence->left, out);
  if (test->kind != NODE_IS && tests_range(test)) {
    buffer_format(out, ", right: %s..%s", lol_digits_of(evidence->low, -1).text,
                  lol_digits_of(evidence->high, -1).text);
  } else if (test->kind != NODE_IS) {
    buffer_add(out, ", right: ");
    value_quote(world, test->right->type, evidence->right, out);
  }
  buffer_add(out, ")");
}

void execute_expect(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  struct evidence evidence = {0};
  if (examine(machine, node->left, &evidence) || world->failed) {
    return;
  }
  struct buffer text = {0};
  struct place place = evidence.part->place;
  if (evidence.part == node->left) {
    add_on_one_line(&text, node->name, strlen(node->name));
  } else {
    add_source(&text, place);
  }
  if (evidence.test) {
    describe_sides(world, &evidence, &text);
  }
  machine_complain(machine, OUTCOME_EXPECT_FAILED, place, "expect failed: %s", buffer_text(&text));
  lol_spend(world, COMPLAINT_STEPS + (int64_t)text.length / LOL_MEMBERS_A_STEP);
  buffer_free(&text);
}

/* The script goes on after it has caught the end of its steps, with half as many each time, so it still ends. */
static void renew_steps(struct machine *machine) {
  if (machine->world->steps_left < 0 && machine->refills < MAX_REFILLS) {
    lol_refill_steps(machine->world);
    machine->world->steps_left >>= ++machine->refills;
  }
}

enum flow execute_expect_error(struct machine *machine, const struct node *node) {
  lol_world *world = machine->world;
  const lol_block *wanted = evaluate(machine, node->left).block;
  lol_hold(world, wanted);
  if (!machine_commit(machine)) {
    return FLOW_ABORT;
  }
  lol_scope scope;
  lol_scope_open(world, &scope);
  machine->catching++;
  enum flow flow = execute(machine, node->right);
  machine->catching--;
  bool failed = world->failed;
  lol_scope_undo(world, &scope);
  machine->culprit = NULL;
  machine->work += COMPLAINT_STEPS;
  renew_steps(machine);
  if (!failed) {
    machine_complain(machine, OUTCOME_EXPECT_FAILED, node->name_place,
                     "expect failed: the block should fail with \"%s\", but there was no error",
                     lol_characters(wanted));
    return flow;
  }
  if (!strstr(world->message, lol_characters(wanted))) {
    machine_complain(machine, OUTCOME_EXPECT_FAILED, node->name_place,
                     "expect failed: the block should fail with \"%s\", but the error was \"%s\"",
                     lol_characters(wanted), world->message);
    machine_report_chain(machine);
  }
  return FLOW_ON;
}
