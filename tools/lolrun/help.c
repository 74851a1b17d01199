/* The texts of --help, made from the table of commands. */
#include "tools/lolrun/help.h"

#include <string.h>

enum { FIRST_COLUMN = 24 };

static void print_row(FILE *stream, const char *name, const char *value, const char *text) {
  int width = fprintf(stream, "  %s %s", name, value ? value : "");
  fprintf(stream, "%*s  %s\n", width < FIRST_COLUMN ? FIRST_COLUMN - width : 0, "", text);
}

static void print_examples(FILE *stream, const char *lines) {
  fputs("\nExample:\n", stream);
  while (*lines) {
    size_t length = strcspn(lines, "\n");
    fprintf(stream, "  %.*s\n", (int)length, lines);
    lines += length + (lines[length] == '\n');
  }
}

void print_overview(FILE *stream, const struct command *const *commands) {
  fputs("Plays, tests and balances games whose rules are written in YAML.\n\n"
        "Usage: lolrun COMMAND [FLAG]...\n"
        "       lolrun SCRIPT.lol [FLAG]...\n\n"
        "Commands:\n",
        stream);
  for (const struct command *const *command = commands; *command; command++) {
    print_row(stream, (*command)->name, (*command)->operands, (*command)->summary);
  }
  print_examples(stream, "lolrun duel.lol --spec my_game.yaml --seed 7");
  fputs("\n'lolrun COMMAND --help' tells more, and 'lolrun --version' gives the version.\n"
        "Exit status: 0 all well; 1 a failed expect, a run-time error or findings; 2 a bad spec, script or command "
        "line.\n",
        stream);
}

void print_command_help(const struct command *command) {
  printf("%s\n\nUsage: lolrun %s %s [FLAG]...\n", command->summary, command->name, command->operands);
  if (command->details) {
    size_t length = strlen(command->details);
    printf("\n%s%s", command->details, length > 0 && command->details[length - 1] == '\n' ? "" : "\n");
  }
  fputs("\nFlags:\n", stdout);
  for (const struct flag *const *flag = command->flags; *flag; flag++) {
    print_row(stdout, (*flag)->name, (*flag)->value, (*flag)->help);
  }
  print_examples(stdout, command->example);
}
