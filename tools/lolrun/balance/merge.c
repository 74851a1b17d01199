/* `lolrun merge`: joins shards into what one machine would have printed. */
#include "codegen/base/files.h"
#include "tools/lolrun/balance/work/task.h"
#include "tools/lolrun/files.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MISSING_SHOWN = 20 };

static bool read_shard_file(struct invocation *invocation, struct arena *arena, const char *path, struct shard *shard) {
  struct buffer bytes = {0};
  bool was_read = file_read(path, MAX_SHARD_BYTES, &bytes);
  const char *problem = was_read ? shard_decode(arena, &bytes, shard) : strerror(errno);
  if (problem) {
    report_problem(invocation, "%s: %s", path, problem);
  }
  buffer_free(&bytes);
  return was_read && !problem;
}

/* `paths` has the file of each shard so far, by number. Only one file is in memory at a time, beside the sum. */
static bool add_shard_file(struct invocation *invocation, const char *path, struct shard *sum, const char **paths) {
  struct arena arena = {0};
  struct shard shard = {0};
  bool added = read_shard_file(invocation, &arena, path, &shard);
  const char *difference = added ? shard_merge(invocation->arena, sum, &shard) : NULL;
  if (difference) {
    report_problem(invocation, "%s does not belong with %s: it was made with %s", path, paths[sum->number], difference);
    added = false;
  } else if (added && paths[shard.number]) {
    report_problem(invocation, "shard %" PRIu64 "/%" PRIu64 " is repeated: %s and %s", shard.number, shard.count,
                   paths[shard.number], path);
    added = false;
  } else if (added) {
    paths[shard.number] = path;
  }
  arena_free(&arena);
  return added;
}

static bool check_complete(struct invocation *invocation, const struct shard *sum, const char *const *paths) {
  struct buffer numbers = {0};
  uint64_t missing = 0;
  for (uint64_t number = 1; number <= sum->count; number++) {
    if (!paths[number] && missing++ < MISSING_SHOWN) {
      buffer_format(&numbers, "%s%" PRIu64 "/%" PRIu64, missing > 1 ? ", " : "", number, sum->count);
    }
  }
  if (missing > 0) {
    report_problem(invocation, "%" PRIu64 " of %" PRIu64 " shards %s missing: %s%s", missing, sum->count,
                   missing == 1 ? "is" : "are", buffer_text(&numbers), missing > MISSING_SHOWN ? ", ..." : "");
    report_hint(invocation->diagnostics, "run the same command again with each of these as its --shard");
  }
  buffer_free(&numbers);
  return missing == 0;
}

static enum exit_status run_merge(struct invocation *invocation) {
  EACH (const char, path, invocation->operands) {
    note_input(invocation, path);
  }
  if (!check_outputs(invocation)) {
    return STATUS_INVALID;
  }
  struct shard sum = {0};
  if (!read_shard_file(invocation, invocation->arena, invocation->operands.at[0], &sum)) {
    return STATUS_INVALID;
  }
  const char **paths = NEW_ARRAY(invocation->arena, const char *, sum.count + 1);
  paths[sum.number] = invocation->operands.at[0];
  for (size_t index = 1; index < invocation->operands.count; index++) {
    if (!add_shard_file(invocation, invocation->operands.at[index], &sum, paths)) {
      return STATUS_INVALID;
    }
  }
  if (!check_complete(invocation, &sum, paths)) {
    return STATUS_INVALID;
  }
  if (!sum.kind->write_csv && (flag_given(invocation, &flag_csv) || flag_given(invocation, &flag_charts))) {
    report_problem(invocation, "these shards are from `%s`, which has no --csv or --html", sum.kind->command);
    return STATUS_INVALID;
  }
  return present_result(invocation, sum.kind, sum.result);
}

const struct command merge_command = {
    .name = "merge",
    .operands = "FILE...",
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .summary = "Join the results of shards.",
    .details = "Prints what one machine would have. It needs every shard once, and neither the spec nor the script.",
    .example = "parallel lolrun sim duel.lol --runs 1000000 --jobs 1 --shard {}/4 --out {}.shard ::: 1 2 3 4\n"
               "lolrun merge *.shard --csv duel.csv",
    .flags = (const struct flag *const[]){&flag_json, &flag_csv, &flag_charts, &flag_spec, &flag_mod, NULL},
    .run = run_merge,
};
