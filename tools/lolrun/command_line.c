/* Reads lolrun's command line, and answers --help and --version. */
#include "tools/lolrun/command_line.h"

#include "tools/lolrun/help.h"

#include <string.h>
#include <unistd.h>

static const struct command *const commands[] = {&run_command,   &check_command, &test_command, &list_command,
                                                 &show_command,  &repl_command,  &sim_command,  &optimize_command,
                                                 &audit_command, &merge_command, NULL};

/* The words that are still to be read. */
struct words {
  char *const *at;
  size_t count;
};

static const char *take_word(struct words *words) {
  words->count--;
  return *words->at++;
}

static bool is_flag(const char *word) {
  return word[0] == '-' && word[1] != '\0';
}

static const struct command *find_command(const char *name) {
  const struct command *const *command = commands;
  while (*command && strcmp((*command)->name, name) != 0) {
    command++;
  }
  return *command;
}

/* `word` may go on with =VALUE. */
static const struct flag *find_flag(const struct command *command, const char *word) {
  size_t length = strcspn(word, "=");
  const struct flag *const *flag = command->flags;
  while (*flag && (strlen((*flag)->name) != length || strncmp((*flag)->name, word, length) != 0)) {
    flag++;
  }
  return *flag;
}

static const struct command *command_with_flag(const char *word) {
  const struct command *const *command = commands;
  while (*command && !find_flag(*command, word)) {
    command++;
  }
  return *command;
}

static bool has_word(struct words words, const char *wanted) {
  while (words.count > 0 && strcmp(*words.at, "--") != 0) {
    if (strcmp(take_word(&words), wanted) == 0) {
      return true;
    }
  }
  return false;
}

/* The position of the first word that is neither a flag nor a flag's value; words.count if there is none. */
static size_t first_operand(struct words words) {
  size_t position = 0;
  while (position < words.count && is_flag(words.at[position])) {
    const char *word = words.at[position++];
    if (strcmp(word, "--") == 0) {
      return words.count;
    }
    const struct command *owner = command_with_flag(word);
    if (owner && find_flag(owner, word)->value && !strchr(word, '=') && position < words.count) {
      position++;
    }
  }
  return position;
}

static void report_unknown_flag(struct invocation *invocation, const char *word) {
  const struct command *command = invocation->command;
  struct suggestion suggestion = {.wanted = arena_copy(invocation->arena, word, strcspn(word, "="))};
  report_problem(invocation, "'lolrun %s' has no flag %s", command->name, suggestion.wanted);
  const struct command *owner = command_with_flag(word);
  if (owner) {
    report_hint(invocation->diagnostics, "it is a flag of 'lolrun %s'", owner->name);
    return;
  }
  for (const struct flag *const *flag = command->flags; *flag; flag++) {
    suggestion_consider(&suggestion, (*flag)->name);
  }
  if (!report_suggestion(invocation->diagnostics, &suggestion)) {
    report_hint(invocation->diagnostics, "'lolrun %s --help' lists its flags", command->name);
  }
}

static bool read_flag(struct invocation *invocation, const char *word, struct words *rest) {
  const struct flag *flag = find_flag(invocation->command, word);
  if (!flag) {
    report_unknown_flag(invocation, word);
    return false;
  }
  if (!flag->repeats && flag_given(invocation, flag)) {
    report_problem(invocation, "%s is given twice", flag->name);
    return false;
  }
  const char *equals = strchr(word, '=');
  if (equals && !flag->value) {
    report_problem(invocation, "%s takes no value", flag->name);
    return false;
  }
  const char *text = equals ? equals + 1 : "";
  if (flag->value && !equals && rest->count > 0 && strncmp(*rest->at, "--", 2) != 0) {
    text = take_word(rest);
  }
  if (flag->value && *text == '\0') {
    report_problem(invocation, "%s needs a value: %s %s", flag->name, flag->name, flag->value);
    return false;
  }
  struct given_flag *given = NEW(invocation->arena, struct given_flag);
  *given = (struct given_flag){flag, text};
  PUSH(invocation->arena, invocation->flags, given);
  return true;
}

/* `name` is the word that named the command, if one did. */
static bool read_words(struct invocation *invocation, struct words words, char *const *name) {
  bool flags_ended = false;
  while (words.count > 0) {
    bool is_name = words.at == name;
    const char *word = take_word(&words);
    if (!flags_ended && strcmp(word, "--") == 0) {
      flags_ended = true;
    } else if (!flags_ended && is_flag(word)) {
      if (!read_flag(invocation, word, &words)) {
        return false;
      }
    } else if (!is_name) {
      PUSH(invocation->arena, invocation->operands, word);
    }
  }
  return true;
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
  return strpbrk(word, "./") || strcmp(word, "-") == 0 || access(word, F_OK) == 0;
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
  struct words all = {words, count};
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
  bool valid = read_words(invocation, all, named ? &words[position] : NULL) && check_operands(invocation);
  return valid ? REQUEST_RUN : REQUEST_INVALID;
}
