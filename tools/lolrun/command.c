/* The flags that several commands share, and the reading of their values. */
#include "tools/lolrun/command.h"

#include "codegen/os/os.h"

#include <inttypes.h>
#include <string.h>

enum {
  MEGABYTE = 1024 * 1024,
  BASE_STACK = 8 * MEGABYTE,
  STACK_PER_CALL = 2048,
  MOST_DEPTH = 50000 /* Linux lets a running program's main stack grow to 128 MB, and promises no more */
};

const struct flag flag_spec = {"--spec", "FILE", "Compile this spec, and use it in place of a built-in game.", false};
const struct flag flag_set = {"--set", "NAME=VALUE", "Give a value to a param. Repeat it for more.", true};
const struct flag flag_seed = {"--seed", "N", "The seed of chance. The default is 0.", false};
const struct flag flag_json = {"--json", NULL, "Print one JSON document.", false};
const struct flag flag_watch = {"--watch", NULL, "Run again whenever the script or the spec is saved.", false};
const struct flag flag_max_steps = {"--max-steps", "N", "The limit on loop passes, timer events and recursive calls.",
                                    false};
const struct flag flag_max_depth = {"--max-depth", "N", "The limit on nested recursive calls.", false};
const struct flag flag_max_memory = {"--max-memory", "MB", "The limit on a world's memory, in megabytes.", false};
const struct flag flag_engine = {"--engine", "vm|native", "Run on the VM, or as machine code. By default lolrun picks.",
                                 0};

const char *flag_text(const struct invocation *invocation, const struct flag *flag) {
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag == flag) {
      return given->text;
    }
  }
  return NULL;
}

bool flag_given(const struct invocation *invocation, const struct flag *flag) {
  return flag_text(invocation, flag) != NULL;
}

bool parse_count(const char *text, uint64_t *value) {
  uint64_t count = 0;
  for (const char *at = text; *at || at == text; at++) {
    if (*at == '_' && at != text) {
      continue;
    }
    unsigned digit = (unsigned)(*at - '0');
    if (digit > 9 || count > (UINT64_MAX - digit) / 10) {
      return false;
    }
    count = count * 10 + digit;
  }
  *value = count;
  return true;
}

bool flag_count(struct invocation *invocation, const struct flag *flag, uint64_t least, uint64_t most,
                uint64_t *value) {
  const char *text = flag_text(invocation, flag);
  if (!text) {
    return true;
  }
  uint64_t count = 0;
  if (!parse_count(text, &count) || count < least || count > most) {
    report_problem(invocation, "%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", flag->name, least,
                   most, text);
    return false;
  }
  *value = count;
  return true;
}

void print_diagnostics(struct diagnostics *diagnostics) {
  if (diagnostics->all.count > 0) {
    fflush(stdout);
    diagnostics_flush(diagnostics, stderr);
  }
}

static const struct flag *flag_for_limit(const lol_world *world) {
  lol_reason reason = lol_error_reason(world);
  if (reason == LOL_REASON_STEPS) {
    return &flag_max_steps;
  }
  if (reason == LOL_REASON_DEPTH) {
    return &flag_max_depth;
  }
  return reason == LOL_REASON_MEMORY ? &flag_max_memory : NULL;
}

void hint_at_limit(struct diagnostics *diagnostics, const lol_world *world) {
  const struct flag *flag = flag_for_limit(world);
  if (flag) {
    report_hint(diagnostics, "if the work is really that large, raise the limit with %s %s", flag->name, flag->value);
  }
}

size_t world_stack_size(const lol_options *options) {
  return BASE_STACK + (size_t)options->max_depth * STACK_PER_CALL;
}

bool read_world_options(struct invocation *invocation, lol_options *options) {
  *options = lol_default_options();
  uint64_t depth = options->max_depth;
  uint64_t megabytes = 0;
  if (!flag_count(invocation, &flag_seed, 0, UINT64_MAX, &options->seed) ||
      !flag_count(invocation, &flag_max_steps, 1, INT64_MAX, &options->max_steps) ||
      !flag_count(invocation, &flag_max_depth, 1, MOST_DEPTH, &depth) ||
      !flag_count(invocation, &flag_max_memory, 1, SIZE_MAX / MEGABYTE, &megabytes)) {
    return false;
  }
  options->max_depth = (uint32_t)depth;
  if (megabytes > 0) {
    options->max_memory = (size_t)megabytes * MEGABYTE;
  }
  os_enlarge_stack(world_stack_size(options));
  return true;
}

lol_world *open_world(struct invocation *invocation, const lol_game *game, const lol_options *options) {
  lol_world *world = lol_world_create(game, options);
  if (!world) {
    report_problem(invocation, "there is not enough memory for a world");
  }
  return world;
}
