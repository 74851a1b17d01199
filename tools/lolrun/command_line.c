/* Reads lolrun's command line, and answers --help and --version. */
#include "tools/lolrun/command_line.h"

#include "codegen/os/os.h"
#include "tools/lolrun/help.h"

#include <string.h>

static const struct command *const commands[] = {
    &run_command,      &check_command, &test_command,  &list_command, &show_command, &repl_command,  &sim_command,
    &optimize_command, &audit_command, &merge_command, &lsp_command,  &diff_command, &table_command, NULL};

static const struct command *find_command(const char *name) {
  const struct command *const *command = commands;
  while (*command && strcmp((*command)->name, name) != 0) {
    command++;
  }
  return *command;
}

static const struct command *command_with_flag(const char *word) {
  const struct command *const *command = commands;
  while (*command && !find_flag((*command)->flags, word)) {
    command++;
  }
  return *command;
}

static bool has_word(struct words words, const char *wanted) {
  for (size_t index = 0; index < words.count && strcmp(words.at[index], "--") != 0; index++) {
    if (strcmp(words.at[index], wanted) == 0) {
      return true;
    }
  }
  return false;
}

/* The position of the first word that is neither a flag nor a flag's value; words.count if there is none. */
static size_t first_operand(struct words words) {
  size_t position = 0;
  while (position < words.count && looks_like_flag(words.at[position])) {
    const char *word = words.at[position++];
    if (strcmp(word, "--") == 0) {
      return words.count;
    }
    const struct command *owner = command_with_flag(word);
    if (owner && find_flag(owner->flags, word)->value && !strchr(word, '=') && position < words.count) {
      position++;
    }
  }
  return position;
}

static void report_unknown_flag(struct invocation *invocation, const char *name) {
  const struct command *command = invocation->command;
  report_problem(invocation, "'lolrun %s' has no flag %s", command->name, name);
  const struct command *owner = command_with_flag(name);
  if (owner) {
    report_hint(invocation->diagnostics, "it is a flag of 'lolrun %s'", owner->name);
  } else if (!suggest_flag(invocation->diagnostics, command->flags, name)) {
    report_hint(invocation->diagnostics, "'lolrun %s --help' lists its flags", command->name);
  }
}

static bool add_flag(struct invocation *invocation, struct word word) {
  const struct flag *flag = word.flag;
  if (word.kind == WORD_UNKNOWN_FLAG) {
    report_unknown_flag(invocation, word.text);
  } else if (!(flag->traits & FLAG_REPEATS) && flag_given(invocation, flag)) {
    report_problem(invocation, "%s is given twice", flag->name);
  } else if (word.kind == WORD_HAS_SPARE_VALUE) {
    report_problem(invocation, "%s takes no value", flag->name);
  } else if (word.kind == WORD_LACKS_VALUE) {
    report_problem(invocation, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
  } else {
    struct given_flag *given = NEW(invocation->arena, struct given_flag);
    *given = (struct given_flag){flag, word.text};
    PUSH(invocation->arena, invocation->flags, given);
    return true;
  }
  return false;
}

/* `name` is the word that named the command, if one did. */
static bool read_words(struct invocation *invocation, struct words words, const char *name) {
  words.flags = invocation->command->flags;
  for (;;) {
    struct word word = take_word(invocation->arena, &words);
    if (word.kind == WORD_END) {
      return true;
    }
    if (word.kind != WORD_OPERAND && !add_flag(invocation, word)) {
      return false;
    }
    if (word.kind == WORD_OPERAND && word.text != name) {
      PUSH(invocation->arena, invocation->operands, word.text);
    }
  }
}

static bool check_operands(struct invocation *invocation) {
  const struct command *command = invocation->command;
  if (invocation->operands.count < command->least_operands) {
    report_problem(invocation, "'lolrun %s' needs %s", command->name, command->operands);
  } else if (invocation->operands.count > command->most_operands) {
    report_problem(invocation, "'lolrun %s' takes %s, so '%s' is one word too many", command->name, command->operands,
                   invocation->operands.at[command->most_operands]);
  } else {
    return true;
  }
  report_hint(invocation->diagnostics, "for example: %.*s", (int)strcspn(command->example, "\n"), command->example);
  return false;
}

static bool could_be_script(const char *word) {
  return strpbrk(word, "./") || strcmp(word, "-") == 0 || os_examine(word).kind != FILE_MISSING;
}

static void report_unknown_command(struct invocation *invocation, const char *word) {
  report_problem(invocation, "there is no command or script called '%s'", word);
  struct suggestion suggestion = {.wanted = word};
  for (const struct command *const *command = commands; *command; command++) {
    suggestion_consider(&suggestion, (*command)->name);
  }
  if (!report_suggestion(invocation->diagnostics, &suggestion)) {
    report_hint(invocation->diagnostics, "'lolrun --help' lists the commands");
  }
}

static void print_help(const struct command *command) {
  if (command) {
    print_command_help(command);
  } else {
    print_overview(stdout, commands);
  }
}

enum request read_command_line(struct invocation *invocation, size_t count, char *const *words) {
  struct words all = {.at = words, .count = count};
  if (count == 0) {
    print_overview(stderr, commands);
    return REQUEST_INVALID;
  }
  size_t position = first_operand(all);
  const struct command *named = position < count ? find_command(words[position]) : NULL;
  if (strcmp(words[0], "help") == 0) {
    print_help(count > 1 ? find_command(words[1]) : NULL);
    return REQUEST_ANSWERED;
  }
  if (has_word(all, "--help") || has_word(all, "-h")) {
    print_help(named);
    return REQUEST_ANSWERED;
  }
  if (has_word(all, "--version")) {
    puts("lolrun " LOL_VERSION);
    return REQUEST_ANSWERED;
  }
  if (!named && position < count && !could_be_script(words[position])) {
    report_unknown_command(invocation, words[position]);
    return REQUEST_INVALID;
  }
  invocation->command = named ? named : &run_command;
  bool valid = read_words(invocation, all, named ? words[position] : NULL) && check_operands(invocation);
  return valid ? REQUEST_RUN : REQUEST_INVALID;
}
