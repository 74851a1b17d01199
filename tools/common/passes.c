/* Reads the names of the compiler's optimisations. */
#include "tools/common/passes.h"

#include "codegen/passes/passes.h"

#include <string.h>

const struct flag flag_no_pass = {"--no-pass", "NAME", "Switch off one of the compiler's optimisations, or all.",
                                  FLAG_REPEATS};

bool drop_pass(struct diagnostics *diagnostics, const char *name, unsigned *passes) {
  unsigned named = strcmp(name, "all") == 0 ? ALL_PASSES : 0;
  const char *names = "";
  for (unsigned position = 0; position < PASS_COUNT; position++) {
    named |= strcmp(name, pass_names[position]) == 0 ? 1U << position : 0;
    names = arena_format(diagnostics->arena, "%s%s, ", names, pass_names[position]);
  }
  if (!named) {
    report_error(diagnostics, (struct place){0}, "--no-pass takes %sor all, not '%s'", names, name);
  }
  *passes &= ~named;
  return named != 0;
}
