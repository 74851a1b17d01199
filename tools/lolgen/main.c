/* The command line of `lolgen`. */
#include "codegen/base/embedded.h"
#include "tools/lolgen/init/init.h"
#include "tools/lolgen/outputs.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

extern const struct embedded_file embedded_lolgen_help_txt;

enum status { STATUS_OK, STATUS_NOT_WRITTEN, STATUS_BAD_INPUT };
enum option { OUTPUT, DEPFILE, MANIFEST, FIRST_FLAG, CHECK = FIRST_FLAG, HELP, VERSION, OPTION_COUNT };

static const char *const option_names[OPTION_COUNT] = {"--output", "--depfile", "--manifest",
                                                       "--check",  "--help",    "--version"};

struct command_line {
  const char *options[OPTION_COUNT]; /* NULL if it is not given */
  VECTOR(const char *) operands;
};

static enum option find_option(struct diagnostics *diagnostics, const char *word) {
  if (word[1] == 'o' || strcmp(word, "-h") == 0) {
    return word[1] == 'o' ? OUTPUT : HELP;
  }
  struct suggestion suggestion = {.wanted = arena_copy(diagnostics->arena, word, strcspn(word, "="))};
  for (enum option option = 0; option < OPTION_COUNT; option++) {
    if (strcmp(suggestion.wanted, option_names[option]) == 0) {
      return option;
    }
    suggestion_consider(&suggestion, option_names[option]);
  }
  report_error(diagnostics, (struct place){0}, "there is no option %s", suggestion.wanted);
  report_suggestion(diagnostics, &suggestion);
  return OPTION_COUNT;
}

/* Gives how many words it took, or 0 after an error. */
static int read_option(struct diagnostics *diagnostics, char **words, struct command_line *line) {
  enum option option = find_option(diagnostics, words[0]);
  if (option == OPTION_COUNT) {
    return 0;
  }
  const char *attached = words[0][1] == '-' ? strchr(words[0], '=') : NULL;
  if (attached) {
    attached++;
  } else if (words[0][1] != '-' && words[0][2]) {
    attached = words[0] + 2;
  }
  bool takes_value = option < FIRST_FLAG;
  const char *value = attached || !takes_value ? attached : words[1];
  if (takes_value != (value && *value)) {
    report_error(diagnostics, (struct place){0}, "%s takes %s", option_names[option],
                 takes_value ? "a path" : "no value");
    return 0;
  }
  line->options[option] = value ? value : "";
  return takes_value && !attached ? 2 : 1;
}

static bool read_command_line(struct diagnostics *diagnostics, char **words, struct command_line *line) {
  bool has_options = true;
  for (int taken = 1; *words; words += taken) {
    taken = 1;
    if (has_options && strcmp(*words, "--") == 0) {
      has_options = false;
    } else if (has_options && words[0][0] == '-' && words[0][1]) {
      taken = read_option(diagnostics, words, line);
    } else {
      PUSH(diagnostics->arena, line->operands, *words);
    }
    if (taken == 0) {
      return false;
    }
  }
  return true;
}

static bool is_init(const struct command_line *line) {
  return line->operands.count && strcmp(line->operands.at[0], "init") == 0;
}

/* NULL if nothing is wrong. */
static const char *usage_problem(const struct command_line *line) {
  const char *const *options = line->options;
  if (is_init(line)) {
    bool has_option = options[OUTPUT] || options[DEPFILE] || options[MANIFEST] || options[CHECK];
    return line->operands.count != 2 || has_option ? "init takes the name of the new game, and nothing else" : NULL;
  }
  if (line->operands.count != 1) {
    return line->operands.count ? "name only one spec: its main file includes the others" : "name a spec";
  }
  if (options[CHECK]) {
    return options[OUTPUT] || options[DEPFILE] ? "--check writes no game, so it takes no -o or --depfile" : NULL;
  }
  return options[OUTPUT] ? NULL : "say where to write the game with -o DIR, or only check it with --check";
}

static enum status generate(struct diagnostics *diagnostics, const struct command_line *line) {
  const char *const *options = line->options;
  struct checked_spec spec;
  bool is_sound =
      pipeline_check(diagnostics->arena, diagnostics, &(struct spec_request){.path = line->operands.at[0]}, &spec);
  bool is_written = !options[MANIFEST] || write_manifest(diagnostics, &spec, options[MANIFEST]);
  if (!is_sound) {
    return STATUS_BAD_INPUT;
  }
  if (is_written && options[OUTPUT]) {
    is_written = write_game(diagnostics, &spec, options[OUTPUT], options[DEPFILE]);
  }
  return is_written ? STATUS_OK : STATUS_NOT_WRITTEN;
}

static enum status run(struct diagnostics *diagnostics, char **words, struct buffer *out) {
  struct command_line line = {0};
  bool is_read = read_command_line(diagnostics, words, &line);
  if (is_read && (line.options[HELP] || line.options[VERSION])) {
    buffer_add(out, line.options[HELP] ? embedded_lolgen_help_txt.text : "lolgen " LOL_VERSION "\n");
    return STATUS_OK;
  }
  const char *problem = is_read ? usage_problem(&line) : NULL;
  if (problem) {
    report_error(diagnostics, (struct place){0}, "%s", problem);
  }
  if (problem || !is_read) {
    report_hint(diagnostics, "lolgen --help shows how to use it");
    return STATUS_BAD_INPUT;
  }
  if (!is_init(&line)) {
    return generate(diagnostics, &line);
  }
  return init_game(diagnostics->arena, diagnostics, line.operands.at[1], out) ? STATUS_OK : STATUS_BAD_INPUT;
}

int main(int count, char **words) {
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct buffer out = {0};
  signal(SIGXFSZ, SIG_IGN); /* so that a limit on file size is an error like a full disk */
  enum status status = run(&diagnostics, words + (count > 0), &out);
  if (fputs(buffer_text(&out), stdout) == EOF || fflush(stdout) != 0) {
    report_error(&diagnostics, (struct place){0}, "cannot write to standard output: %s", strerror(errno));
    status = STATUS_NOT_WRITTEN;
  }
  diagnostics_flush(&diagnostics, stderr);
  buffer_free(&out);
  arena_free(&arena);
  return (int)status;
}
