/* lolrun: plays, tests and balances games. */
#include "lolrun/command_line.h"

int main(int count, char **words) {
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct invocation invocation = {.arena = &arena, .diagnostics = &diagnostics, .program = words[0]};
  return read_command_line(&invocation, (size_t)count - 1, words + 1) == REQUEST_RUN ? invocation.command->run(&invocation) : 0;
}
