/* lolrun: plays, tests and balances games. */
#include "tools/lolrun/command_line.h"
#include "tools/lolrun/engines/engines.h"
#include "tools/lolrun/files.h"
#include "tools/lolrun/watch.h"

#include <errno.h>
#include <string.h>

/* Prints what is left to say. Output that did not arrive turns success into failure. */
static enum exit_status finish(struct invocation *invocation, enum exit_status status) {
  errno = 0;
  if (fflush(stdout) != 0 || ferror(stdout)) {
    report_problem(invocation, "cannot write to standard output%s%s", errno ? ": " : "", errno ? strerror(errno) : "");
    status = status == STATUS_OK ? STATUS_FAILED : status;
  }
  print_diagnostics(invocation->diagnostics);
  return status;
}

static enum exit_status run_once(struct invocation *invocation) {
  inputs_open(invocation);
  bool may_start = engines_open(invocation) && check_outputs(invocation);
  enum exit_status status = finish(invocation, may_start ? invocation->command->run(invocation) : STATUS_INVALID);
  engines_close(invocation, status != STATUS_INTERRUPTED && !invocation->watcher);
  inputs_close(invocation);
  return status;
}

int main(int count, char **words) {
  os_start_program();
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct invocation invocation = {
      .arena = &arena, .diagnostics = &diagnostics, .words = words, .watcher = os_pipe_to_parent()};
  enum request request = read_command_line(&invocation, count > 0 ? (size_t)count - 1 : 0, words + 1);
  enum exit_status status = STATUS_OK;
  if (request != REQUEST_RUN) {
    status = finish(&invocation, request == REQUEST_ANSWERED ? STATUS_OK : STATUS_INVALID);
  } else if (flag_given(&invocation, &flag_watch) && !invocation.watcher) {
    status = finish(&invocation, watch(&invocation));
  } else {
    status = run_once(&invocation);
  }
  arena_free(&arena);
  return (int)status;
}
