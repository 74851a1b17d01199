/* The shared flags, and the way out for a result. */
#include "tools/lolrun/balance/work/task.h"

#include "codegen/base/files.h"
#include "codegen/base/hash.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/pages/charts.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const struct flag flag_jobs = {"--jobs", "N", "Use this many threads; by default, one for each core.", false};
const struct flag flag_shard = {"--shard", "K/N", "Do only share K of N, for `lolrun merge`.", false};
const struct flag flag_out = {"--out", "FILE", "Where to write the shard.", FLAG_OUTPUT};
const struct flag flag_csv = {"--csv", "FILE", "Also write a table for a spreadsheet; with no FILE, print just that.",
                              FLAG_OUTPUT | FLAG_BARE};
const struct flag flag_charts = {"--html", "FILE", "Also write a page of charts.", FLAG_OUTPUT};
const struct flag flag_audited_script = {"--script", "FILE", "Also judge the builds of this script's `choose`.", false};

const struct flag flag_versus_mod = {"--vs-mod", "FILE", "Compare with the game under this mod, on the same seeds.",
                                     FLAG_REPEATS};
const struct flag flag_versus_spec = {"--vs-spec", "FILE", "Compare with this version of the spec, on the same seeds.",
                                      0};

static bool read_shard(struct invocation *invocation, struct shard *shard) {
  const char *text = flag_text(invocation, &flag_shard);
  if (!text) {
    return true;
  }
  size_t slash = strcspn(text, "/");
  if (!text[slash] || !parse_count(arena_copy(invocation->arena, text, slash), &shard->number) ||
      !parse_count(text + slash + 1, &shard->count) || shard->number < 1 || shard->number > shard->count ||
      shard->count > MAX_SHARDS) {
    report_problem(invocation, "--shard takes K/N, with K from 1 to N and N at most %d, not '%s'", MAX_SHARDS, text);
    return false;
  }
  if (!flag_given(invocation, &flag_out)) {
    report_problem(invocation, "--shard needs --out FILE, to write its share to");
    return false;
  }
  return true;
}

static void report_unwritten(struct invocation *invocation, const char *path) {
  report_problem(invocation, "cannot write %s: %s", path, strerror(errno));
}

bool prints_csv(const struct invocation *invocation) {
  const char *path = flag_text(invocation, &flag_csv);
  return path && !path[0];
}

static bool check_forms(struct invocation *invocation) {
  const struct flag *whole = flag_given(invocation, &flag_csv) ? &flag_csv : &flag_charts;
  if (flag_given(invocation, whole) && flag_given(invocation, &flag_out)) {
    report_problem(invocation, "%s needs the whole result: give it to `lolrun merge`", whole->name);
    return false;
  }
  if (prints_csv(invocation) && flag_given(invocation, &flag_json)) {
    report_problem(invocation, "--json takes standard output, so --csv needs a value: --csv FILE");
    return false;
  }
  return true;
}

bool task_read(struct invocation *invocation, const struct result_kind *kind, struct task *task) {
  *task = (struct task){.invocation = invocation, .shard = {.kind = kind, .number = 1, .count = 1}};
  uint64_t jobs = pool_default_jobs();
  bool valid = read_world_options(invocation, &task->options) &&
               flag_count(invocation, &flag_jobs, 1, MAX_JOBS, &jobs) && read_shard(invocation, &task->shard) &&
               check_forms(invocation);
  task->jobs = (size_t)jobs;
  return valid;
}

/* The flags that bear on a result, in any order. */
static uint64_t hash_flags(const struct task *task) {
  const struct flag *const neutral[] = {&flag_spec,           &flag_mod,        &flag_json,        &flag_jobs,
                                        &flag_shard,          &flag_out,        &flag_watch,       &flag_seed,
                                        &flag_audited_script, &flag_versus_mod, &flag_versus_spec, &flag_engine};
  uint64_t sum = task->options.seed + task->order;
  EACH (struct given_flag, given, task->invocation->flags) {
    bool bears = true;
    for (size_t index = 0; index < COUNT_OF(neutral); index++) {
      bears &= given->flag != neutral[index];
    }
    sum += bears ? hash_text(hash_text(HASH_START, given->flag->name), given->text) : 0;
  }
  return sum;
}

void task_start(struct task *task, const struct loaded_game *game, uint64_t script) {
  task->shard.spec = hash_text(HASH_START, LOL_VERSION);
  EACH (const struct source, source, game->game->sources) {
    task->shard.spec = hash_text(task->shard.spec, source->text);
  }
  task->shard.spec += task->other_specs;
  task->shard.script = script;
  task->shard.flags = hash_flags(task);
  print_diagnostics(task->invocation->diagnostics);
  task->pool = pool_create(task->jobs, world_stack_size(&task->options));
}

static bool save(struct invocation *invocation, const char *path, struct buffer *bytes) {
  bool saved = file_write(path, buffer_text(bytes), bytes->length);
  if (!saved) {
    report_unwritten(invocation, path);
  }
  buffer_free(bytes);
  return saved;
}

static bool save_table_and_page(struct invocation *invocation, const struct result_kind *kind, const void *result,
                                const char *json) {
  if (!check_outputs(invocation)) {
    return false;
  }
  bool saved = true;
  const char *table = flag_text(invocation, &flag_csv);
  if (table && !prints_csv(invocation)) {
    struct buffer csv = {0};
    kind->write_csv(invocation->arena, result, &csv);
    saved = save(invocation, table, &csv);
  }
  const char *page = flag_text(invocation, &flag_charts);
  if (page && !charts_write(page, json)) {
    report_unwritten(invocation, page);
    saved = false;
  }
  return saved;
}

enum exit_status present_result(struct invocation *invocation, const struct result_kind *kind, const void *result) {
  if (!check_forms(invocation)) {
    return STATUS_INVALID;
  }
  struct buffer text = {0};
  struct buffer json = {0};
  bool succeeded = kind->write_text(invocation->arena, result, &text);
  if (flag_given(invocation, &flag_json) || flag_given(invocation, &flag_charts)) {
    kind->write_json(invocation->arena, result, &json);
  }
  if (prints_csv(invocation)) {
    buffer_truncate(&text, 0);
    kind->write_csv(invocation->arena, result, &text);
  }
  succeeded &= save_table_and_page(invocation, kind, result, buffer_text(&json));
  buffer_add_character(&json, '\n');
  fputs(buffer_text(flag_given(invocation, &flag_json) ? &json : &text), stdout);
  buffer_free(&text);
  buffer_free(&json);
  return succeeded ? STATUS_OK : STATUS_FAILED;
}

enum exit_status task_finish(struct task *task, void *result) {
  struct invocation *invocation = task->invocation;
  const char *path = flag_text(invocation, &flag_out);
  bool interrupted = pool_interrupted();
  pool_destroy(task->pool);
  if (interrupted && path) {
    report_problem(invocation, "stopped before the shard was done, so %s was not written", path);
  }
  if (interrupted || !path) {
    enum exit_status status = present_result(invocation, task->shard.kind, result);
    return interrupted ? STATUS_INTERRUPTED : status;
  }
  if (!check_outputs(invocation)) {
    return STATUS_FAILED;
  }
  struct buffer bytes = {0};
  task->shard.result = result;
  shard_encode(&task->shard, &bytes);
  if (!save(invocation, path, &bytes)) {
    return STATUS_FAILED;
  }
  if (flag_given(invocation, &flag_json)) {
    printf("{\"shard\":%" PRIu64 ",\"shards\":%" PRIu64 "}\n", task->shard.number, task->shard.count);
  }
  return STATUS_OK;
}

lol_world *task_create_world(const struct task *task, const lol_game *game) {
  lol_world *world = lol_world_create(game, &task->options);
  if (!world) {
    fputs("error: there is not enough memory for a world\n", stderr);
    _Exit(STATUS_INVALID);
  }
  return world;
}
