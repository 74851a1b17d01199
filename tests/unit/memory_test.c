/* The compiler in a memory scope: it survives the failure of each allocation in turn, and keeps to a limit. */
#include "codegen/pipeline.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

struct ledger {
  size_t calls, failing_call, held;
};

static void *allocate(void *context, size_t size) {
  struct ledger *ledger = context;
  if (++ledger->calls == ledger->failing_call) {
    return NULL;
  }
  ledger->held += size;
  return malloc(size);
}

static void deallocate(void *context, void *memory, size_t size) {
  struct ledger *ledger = context;
  ledger->held -= size;
  free(memory);
}

struct job {
  struct spec_request request;
  bool is_sound;
};

static void compile(void *context) {
  struct job *job = context;
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct checked_spec spec;
  job->is_sound = pipeline_check(&arena, &diagnostics, &job->request, &spec);
  if (job->is_sound) {
    struct products products = pipeline_emit(&spec, ALL_PASSES);
    products_free(&products);
  }
}

static void fail_each_allocation(struct spec_request request, bool is_sound) {
  enum memory_outcome outcome = MEMORY_RAN_OUT;
  for (size_t failing = 1; outcome != MEMORY_ENOUGH; failing++) {
    struct ledger ledger = {.failing_call = failing};
    struct memory_scope scope = {.allocate = allocate, .deallocate = deallocate, .context = &ledger};
    struct job job = {.request = request, .is_sound = !is_sound};
    outcome = memory_scope_run(&scope, compile, &job);
    cr_assert_eq(outcome, ledger.calls < failing ? MEMORY_ENOUGH : MEMORY_RAN_OUT);
    if (outcome == MEMORY_ENOUGH) {
      cr_expect(job.is_sound == is_sound && failing > 10);
      memory_scope_free(&scope);
    }
    cr_assert_eq(ledger.held, 0, "%zu bytes are left when allocation %zu fails", ledger.held, failing);
  }
}

static void fail_each_allocation_in(const char *text, bool is_sound) {
  static const char rows[] = "name,price\nSword,3\nA\xF1il,4\n";
  const struct embedded_file game = {"game.yaml", text, strlen(text)};
  const struct embedded_file table = {"gear.csv", rows, strlen(rows)};
  const struct embedded_file *const files[] = {&game, &table, NULL};
  struct file_reader reader = memory_reader(files);
  fail_each_allocation((struct spec_request){.path = game.name, .reader = &reader}, is_sound);
}

TestSuite(memory, .timeout = 120);

Test(memory, each_allocation_of_a_sound_spec_may_fail) {
  fail_each_allocation_in("format: 1\ngame: g\nconstants: {all: '\"{2 * 3} coins\"', few: '[1, 2]'}\n"
                          "units: {hero: {holds: gear, stats: {power: 1}}}\n"
                          "items: {gear: {fields: {price: 0}, bonus: {power: price}}}\n",
                          true);
}

Test(memory, each_allocation_of_a_broken_spec_may_fail) {
  fail_each_allocation_in("format: 1\ngame: g\ninclude: '*.csv'\nunits: {hero: {stats: {power: powr + }}}\n", false);
}

Test(memory, a_limit_stops_the_compiler) {
  struct job job = {.request.path = LOL_SOURCE_DIR "/spec/liga/game.yaml"};
  struct memory_scope scope = {.limit = 200000};
  cr_expect_eq(memory_scope_run(&scope, compile, &job), MEMORY_OVER_LIMIT);
  cr_expect_eq(scope.used, 0);
  scope.limit = 100000000;
  cr_expect_eq(memory_scope_run(&scope, compile, &job), MEMORY_ENOUGH);
  cr_expect(job.is_sound);
  memory_scope_free(&scope);
}
