/* The interface that the commands use to run scripts: questions and answers, outcomes, sessions, and flat memory. */
#include "codegen/pipeline.h"
#include "codegen/script/session.h"
#include "lol_engine.h"

#include <criterion/criterion.h>

extern const lol_game workshop_game;
extern const struct embedded_file *const embedded_workshop_files[];

static struct arena arena;
static struct diagnostics diagnostics = {.arena = &arena};
static struct game *game;
static lol_world *world;
static struct buffer heard; /* lines printed, reports, answers and refusals, each followed by a bar */

static void hear_line(void *context, const char *line, size_t length) {
  (void)context;
  buffer_format(&heard, "%.*s|", (int)length, line);
}

static void hear_report(void *context, lol_world *in, size_t index, const lol_datum *report) {
  (void)context;
  buffer_format(&heard, "%zu %s=", index, report->name);
  value_format(in, report->type, report->value, &heard);
  buffer_add(&heard, "|");
}

static void set_up(void) {
  lol_options options = lol_default_options();
  options.on_print = hear_line;
  struct file_reader reader = memory_reader(embedded_workshop_files);
  struct checked_spec spec;
  pipeline_check(&arena, &diagnostics,
                 &(struct spec_request){.path = embedded_workshop_files[0]->name, .reader = &reader}, &spec);
  game = spec.game;
  world = lol_world_create(&workshop_game, &options);
}

static void tear_down(void) {
  lol_world_destroy(world);
  buffer_free(&heard);
  arena_free(&arena);
}

TestSuite(script, .init = set_up, .fini = tear_down, .timeout = 120);

static struct script *load(const char *text) {
  struct script *script = script_load(&arena, &diagnostics, game, source_from_text(&arena, "test.lol", text));
  cr_assert_not_null(script, "%s: %s", text, diagnostics.last->message);
  return script;
}

static void expect_heard(const char *expected) {
  cr_expect_str_eq(buffer_text(&heard), expected, "expected %s\n but heard %s", expected, buffer_text(&heard));
  buffer_truncate(&heard, 0);
}

static enum outcome run_script(const struct script *script, bool (*on_param)(void *, struct question *),
                               const void *context) {
  struct runner *runner = runner_create(script);
  enum outcome outcome =
      runner_run(runner, world, &(struct script_hooks){on_param, hear_report, (void *)context}, NULL);
  buffer_add(&heard, runner_message(runner));
  runner_destroy(runner);
  return outcome;
}

static enum outcome run(const char *text) {
  return run_script(load(text), NULL, NULL);
}

/* Offers the text to the last param, which is called x. */
static bool offer_text(void *text, struct question *question) {
  if (strcmp(question->param->name, "x") == 0 && !question_offer_text(question, text)) {
    question_format(question, &heard);
  }
  return true;
}

/* The answer is taken and spelt so; that spelling is taken too, and gives the same value. */
static void expect_taken(const char *param, const char *typed, const char *spelt, const char *printed) {
  const struct script *script = load(arena_format(&arena, "%s; print \"\", x", param));
  const char *const answers[] = {typed, spelt};
  for (size_t index = 0; index < COUNT_OF(answers); index++) {
    cr_expect_eq(run_script(script, offer_text, answers[index]), OUTCOME_OK, "%s with %s", param, answers[index]);
    expect_heard(arena_format(&arena, "%s %s|", spelt, printed));
  }
}

static void expect_refused(const char *param, const char *typed, const char *reason) {
  cr_expect_eq(run_script(load(param), offer_text, typed), OUTCOME_REFUSED, "%s with %s", param, typed);
  cr_expect(strstr(buffer_text(&heard), reason), "%s with %s: %s", param, typed, buffer_text(&heard));
  buffer_truncate(&heard, 0);
}

Test(script, an_answer_is_a_formula_or_a_bare_value) {
  expect_taken("param x = 1 in 1..9", " crew_size * 2.25 ", "4.5", "4.5");
  expect_taken("let base = 3; param x = 1", "-base", "-3", "-3");
  expect_taken("param x = false", "YES", "true", "true");
  expect_taken("param x = metal.iron", "LATON", "latón", "latón");
  expect_taken("param x = metal.iron", "metal[1]", "copper", "copper");
  expect_taken("param x = \"\"", "a {b} \"c\": 1", "a {b} \"c\": 1", "a {b} \"c\": 1");
  expect_taken("param x = \"\"", "\"\\\"{1 + 1}{{\"", "\"\\\"2{{\"", "\"2{");
  expect_taken("param x = smith()", "smith(name = \"Bo\")", "smith(name = \"Bo\")", "smith");
}

Test(script, a_list_is_answered_by_its_parts_or_whole) {
  expect_taken("param x = shares in 0..9", "3 : 0:min(4, 5)", "3:0:4", "[3, 0, 4]");
  expect_taken("param x = shares in 0..9", "shares.map(it * 2)", "4:2:4", "[4, 2, 4]");
  expect_taken("param x = [1]", "7", "7", "[7]");
  expect_taken("param x = [metal.iron, metal.iron]", "Copper:iron", "copper:iron", "[copper, iron]");
  expect_taken("param x = [\"a\", \"b\"]", "c d:\"e:f\"", "\"c d\":\"e:f\"", "[c d, e:f]");
  expect_taken("param x = [1] in [[1], [2, 3]]", "[2, 3]", "[2, 3]", "[2, 3]");
}

Test(script, items_are_chosen_by_name_or_number_and_come_in_the_listed_order) {
  const char *choice = "param x = choose 3 from [tongs(), apron(size = 1), apron(size = 2)]";
  expect_taken(choice, "3:Tongs:1", "tongs:tongs:3", "[tongs, tongs, apron]");
  expect_taken(choice, "[apron(size=2), apron(size = 1), 2]", "2:2:3", "[apron, apron, apron]");
  expect_refused(choice, "apron:1:1", "'apron' does not name exactly one");
  expect_refused(choice, "1:1:4", "'4' does not name");
  expect_refused(choice, "1:1", "takes 3 values, not 2");
  expect_refused(choice, "", "takes 3 values, not 0");
  expect_taken("param x = choose 0 from [tongs()]", "[]", "", "[]");
  const char *listed = "let rack = [tongs(), apron(), apron()]; param x = rack[0] in rack";
  expect_taken(listed, "1", "tongs", "tongs");
  expect_taken(listed, "rack[2]", "3", "apron");
  expect_refused(listed, "apron", "more than one apron");
  expect_refused(listed, "4", "only 3");
}

Test(script, a_refusal_gives_its_reason) {
  expect_refused("param x = 1 in 1..9", "ten", "'ten' is not a number");
  expect_refused("param x = 1 in 1..9", "", "empty");
  expect_refused("param x = 1 in 1..9", "0", "0 is not in 1..9");
  expect_refused("param x = 1 in 1..9", "1 / (crew_size - 2)", "division by zero");
  expect_refused("param x = 1; let later = 2", "later", "'later'");
  expect_refused("param x = metal.iron", "gold", "'gold' is not one of iron, copper, latón");
  expect_refused("param a = metal.iron; param x = a in metal - [a]", "iron", "iron is not one of copper, latón");
  expect_refused("param x = shares in 0..9 where x.sum > 0", "0:0:0",
                 "[0, 0, 0] does not meet the condition x.sum > 0");
  expect_refused("param x = shares in 0..9", "1:10:1", "10 is not in 0..9");
  expect_refused("param x = shares in 0..9", "[1, 2]", "takes 3 values, not 2");
  cr_expect_eq(run("param x = 1 where x > 1"), OUTCOME_REFUSED);
  expect_heard("the default of 'x' is refused: 1 does not meet the condition x > 1");
}

/* Offers each position from the last, until one is taken. */
static bool offer_from_the_end(void *context, struct question *question) {
  (void)context;
  buffer_format(&heard, "%u of %u|", (unsigned)question->length, (unsigned)question->domain.count);
  for (uint64_t position = question->domain.count; position > 0 && !question->answered; position--) {
    question_offer_positions(question, (uint64_t[]){position - 1, position - 1});
  }
  return true;
}

Test(script, a_refused_offer_leaves_nothing_behind) {
  const struct script *script =
      load("param top = 0 in 0.5..4.5 where top < 4\n"
           "param kit = choose crew_size from [tongs(), apron(size = random(1, 9))] where kit[0] is tongs\n"
           "report all = \"{top} {kit}\"");
  uint64_t random = world->random;
  cr_expect_eq(script->params.at[1]->length, 2);
  cr_expect_str_eq(script->params.at[1]->options.at[1], "apron(size = random(1, 9))");
  cr_expect_eq(run_script(script, offer_from_the_end, NULL), OUTCOME_OK);
  expect_heard("1 of 4|2 of 2|0 all=3 [tongs, tongs]|");
  cr_expect(world->random == random && world->live.count == 2 && world->open_scopes == 0);
}

static bool stop(void *context, struct question *question) {
  (void)context;
  (void)question;
  return false;
}

Test(script, outcomes_are_told_apart) {
  cr_expect_eq(run("report a = 1; report b = [true]"), OUTCOME_OK);
  expect_heard("0 a=1|1 b=[true]|");
  cr_expect_eq(run("expect 1 == 2; expect false; print 3"), OUTCOME_EXPECT_FAILED);
  expect_heard("3|expect failed: 1 == 2 (left: 1, right: 2)");
  cr_expect_eq(run("expect false; smith().pay(12); print 3"), OUTCOME_ERROR);
  expect_heard("needs 2 more");
  cr_expect_eq(run_script(load("print 1; param x = 1; print 2"), stop, NULL), OUTCOME_STOPPED);
  expect_heard("1|");
  cr_expect(!world->failed && world->open_scopes == 0 && world->temporaries.count == 0);
}

Test(script, every_endless_loop_ends) {
  const char *const loops[] = {"while true do end", "for n in 0..1_000_000_000_000 do continue end",
                               "while true do expect error \"steps\" do while true do end end end",
                               "let xs = 1..1000; print xs.sum(xs.sum(xs.sum(it)))"};
  world->options.max_steps = 100000;
  for (size_t index = 0; index < COUNT_OF(loops); index++) {
    cr_expect_eq(run(loops[index]), OUTCOME_ERROR, "%s", loops[index]);
    cr_expect_eq(world->status, LOL_ERROR_LIMIT);
  }
  cr_expect_eq(run("expect error \"steps\" do while true do end end; for n in 1..1000 do end"), OUTCOME_OK);
}

Test(script, memory_follows_the_world_and_not_the_time_run) {
  const char *loop = "let kept = smith(items = [rack(items = [tongs()])])\n"
                     "for n in 1..%d do\n"
                     "  let other = smith(name = \"{n}\", items = [hammer()], friend = kept)\n"
                     "  trial buy(other, 1) end\n"
                     "  kept.notes = [other.title] + kept.notes.take(3)\n"
                     "end\n"
                     "expect kept.skill == 13 and kept.notes[3] == \"{%d - 3} the smith\"";
  cr_expect_eq(run(arena_format(&arena, loop, 2000, 2000)), OUTCOME_OK);
  size_t warm = world->memory;
  cr_expect_eq(run(arena_format(&arena, loop, 20000, 20000)), OUTCOME_OK);
  cr_expect_leq(world->memory, warm + warm / 4);
}

Test(script, a_session_keeps_its_variables_and_undoes_a_failed_statement) {
  struct session *session = session_create(game, world);
  cr_expect_eq(session_run(session, &diagnostics, "let ana = smith(); let n = 1; let n = \"{n + 1}\""), OUTCOME_OK);
  cr_expect_eq(session_run(session, &diagnostics, "ana.pay(1); buy(ana, 99); ana.pay(1)"), OUTCOME_ERROR);
  cr_expect_eq(session_run(session, &diagnostics, "let n = 1 / ana.items.count"), OUTCOME_ERROR);
  cr_expect_eq(session_run(session, &diagnostics, "let other = unknown"), OUTCOME_INVALID);
  cr_expect_eq(session_run(session, &diagnostics, "n; ana.coins; ana.items"), OUTCOME_OK);
  cr_expect_eq(session_run(session, &diagnostics, "if ana.coins > 9 then 1 else 2"), OUTCOME_OK);
  expect_heard("2|9|[]|2|");
  cr_assert_eq(session_variable_count(session), 2);
  lol_datum variable = session_variable(session, 0);
  cr_expect_str_eq(variable.name, "ana");
  variable.name = "n";
  session_define(session, &variable);
  cr_expect_eq(session_run(session, &diagnostics, "n == ana"), OUTCOME_OK);
  expect_heard("true|");
  cr_expect_eq(session_variable_count(session), 2);
  cr_expect(session_wants_more("if true then") && !session_wants_more("if true then 1 else 2"));
  session_destroy(session);
}
