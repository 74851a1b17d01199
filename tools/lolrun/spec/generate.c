/* Runs lolgen for --spec. */
#include "tools/lolrun/spec/generate.h"

#include "codegen/base/files.h"
#include "tools/lolrun/spec/process.h"
#include "tools/lolrun/watch.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_MANIFEST = 64 * 1024 * 1024 };

/* The one beside this program, which is of the same version; failing that, the one in PATH. */
static const char *find_lolgen(struct invocation *invocation) {
  char *program = realpath("/proc/self/exe", NULL);
  if (!program && strchr(invocation->program, '/')) {
    program = realpath(invocation->program, NULL);
  }
  const char *beside =
      program ? arena_format(invocation->arena, "%s/lolgen", path_folder(invocation->arena, program)) : NULL;
  free(program);
  return beside && access(beside, X_OK) == 0 ? beside : "lolgen";
}

/* Has --watch follow the files and folders that the manifest lists. Gives the game that it names, or NULL. */
static const char *read_manifest(struct invocation *invocation, const char *path) {
  struct buffer manifest = {0};
  if (!file_read(path, LARGEST_MANIFEST, &manifest)) {
    buffer_free(&manifest);
    return NULL;
  }
  const char *game = NULL;
  char *rest = NULL;
  char *text = buffer_finish(&manifest, invocation->arena);
  for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
    const char *space = strchr(line, ' ');
    if (strncmp(line, "game ", strlen("game ")) == 0) {
      game = space + 1;
    } else if (space) {
      watch_file(invocation, space + 1);
    }
  }
  return game;
}

const char *generate_sources(struct invocation *invocation, const char *spec, const char *folder) {
  const char *lolgen = find_lolgen(invocation);
  const char *manifest = path_join(invocation->arena, folder, "manifest");
  const char *operand = spec[0] == '-' ? arena_format(invocation->arena, "./%s", spec) : spec;
  const char *const words[] = {lolgen, operand, "-o", folder, "--manifest", manifest, NULL};
  watch_file(invocation, spec);
  pid_t process = 0;
  if (!process_start(words, NULL, &process)) {
    report_problem(invocation, "--spec cannot run %s: %s", lolgen, strerror(errno));
    report_hint(invocation->diagnostics, "lolgen must be in the same folder as lolrun, or in PATH");
    return NULL;
  }
  int status = process_wait(process);
  const char *game = read_manifest(invocation, manifest);
  if (status < 0 || (status == 0 && !game)) {
    report_problem(invocation, "%s stopped before it had finished with %s", lolgen, spec);
  }
  return status == 0 ? game : NULL;
}
