/* The command line of `lolgen`. */
#include "codegen/base/embedded.h"
#include "tools/common/passes.h"
#include "tools/lolgen/init/init.h"
#include "tools/lolgen/outputs.h"

#include <errno.h>
#include <string.h>

extern const struct embedded_file embedded_lolgen_help_txt;

enum status { STATUS_OK, STATUS_NOT_WRITTEN, STATUS_BAD_INPUT };

/* lolgen_help.txt describes them. */
static const struct flag flag_output = {.name = "--output", .value = "DIR"};
static const struct flag flag_depfile = {.name = "--depfile", .value = "FILE"};
static const struct flag flag_manifest = {.name = "--manifest", .value = "FILE"};
static const struct flag flag_mod = {.name = "--mod", .value = "FILE"};
static const struct flag flag_check = {.name = "--check"};
static const struct flag flag_dump_ir = {.name = "--dump-ir"};
static const struct flag flag_help = {.name = "--help"};
static const struct flag flag_version = {.name = "--version"};

static const struct flag *const flags[] = {&flag_output,  &flag_depfile, &flag_manifest, &flag_mod,     &flag_check,
                                           &flag_dump_ir, &flag_no_pass, &flag_help,     &flag_version, NULL};
static const struct flag *const short_flags[] = {&flag_output, &flag_help, NULL};

struct command_line {
  VECTOR(struct given_flag) flags;
  VECTOR(const char *) operands;
};

/* The value that it was given last, or NULL. */
static const char *flag_text(const struct command_line *line, const struct flag *flag) {
  for (size_t index = line->flags.count; index-- > 0;) {
    if (line->flags.at[index].flag == flag) {
      return line->flags.at[index].text;
    }
  }
  return NULL;
}

static bool read_command_line(struct diagnostics *diagnostics, struct words words, struct command_line *line) {
  for (;;) {
    struct word word = take_word(diagnostics->arena, &words);
    switch (word.kind) {
    case WORD_END:
      return true;
    case WORD_OPERAND:
      PUSH(diagnostics->arena, line->operands, word.text);
      break;
    case WORD_FLAG:
      PUSH(diagnostics->arena, line->flags, (struct given_flag){word.flag, word.text});
      break;
    case WORD_UNKNOWN_FLAG:
      report_error(diagnostics, (struct place){0}, "there is no option %s", word.text);
      suggest_flag(diagnostics, flags, word.text);
      return false;
    case WORD_LACKS_VALUE:
    case WORD_HAS_SPARE_VALUE:
      report_error(diagnostics, (struct place){0}, "%s takes %s", word.flag->name,
                   !word.flag->value            ? "no value"
                   : word.flag == &flag_no_pass ? "a name"
                                                : "a path");
      return false;
    }
  }
}

static bool is_init(const struct command_line *line) {
  return line->operands.count && strcmp(line->operands.at[0], "init") == 0;
}

/* NULL if nothing is wrong. */
static const char *usage_problem(const struct command_line *line) {
  if (is_init(line)) {
    return line->operands.count != 2 || line->flags.count > 0 ? "init takes the name of the new game, and nothing else"
                                                              : NULL;
  }
  if (line->operands.count != 1) {
    return line->operands.count ? "name only one spec: its main file includes the others" : "name a spec";
  }
  if (flag_text(line, &flag_check)) {
    return flag_text(line, &flag_output) || flag_text(line, &flag_depfile)
               ? "--check writes no game, so it takes no -o or --depfile"
               : NULL;
  }
  return flag_text(line, &flag_output) || flag_text(line, &flag_dump_ir)
             ? NULL
             : "say where to write the game with -o DIR, or only check it with --check";
}

static enum status generate(struct diagnostics *diagnostics, const struct command_line *line, struct buffer *out) {
  unsigned passes = ALL_PASSES;
  const char **mods = NEW_ARRAY(diagnostics->arena, const char *, line->flags.count);
  struct spec_request request = {.path = line->operands.at[0], .mods = mods};
  for (size_t index = 0; index < line->flags.count; index++) {
    if (line->flags.at[index].flag == &flag_mod) {
      mods[request.mod_count++] = line->flags.at[index].text;
    } else if (line->flags.at[index].flag == &flag_no_pass &&
               !drop_pass(diagnostics, line->flags.at[index].text, &passes)) {
      return STATUS_BAD_INPUT;
    }
  }
  struct checked_spec spec;
  bool is_sound = pipeline_check(diagnostics->arena, diagnostics, &request, &spec);
  struct destinations to = {flag_text(line, &flag_output), flag_text(line, &flag_depfile),
                            flag_text(line, &flag_manifest)};
  if (!check_destinations(diagnostics, &spec, to)) {
    return STATUS_BAD_INPUT;
  }
  bool is_written = !to.manifest || write_manifest(diagnostics, &spec, to.manifest);
  if (!is_sound) {
    return STATUS_BAD_INPUT;
  }
  if (flag_text(line, &flag_dump_ir)) {
    pipeline_print_ir(&spec, passes, out);
  }
  if (is_written && to.folder) {
    is_written = write_game(diagnostics, &spec, passes, to.folder, to.depfile);
  }
  return is_written ? STATUS_OK : STATUS_NOT_WRITTEN;
}

static enum status run(struct diagnostics *diagnostics, struct words words, struct buffer *out) {
  struct command_line line = {0};
  bool is_read = read_command_line(diagnostics, words, &line);
  if (is_read && (flag_text(&line, &flag_help) || flag_text(&line, &flag_version))) {
    buffer_add(out, flag_text(&line, &flag_help) ? embedded_lolgen_help_txt.text : "lolgen " LOL_VERSION "\n");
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
    return generate(diagnostics, &line, out);
  }
  return init_game(diagnostics->arena, diagnostics, line.operands.at[1], out) ? STATUS_OK : STATUS_BAD_INPUT;
}

int main(int count, char **words) {
  struct arena arena = {0};
  struct diagnostics diagnostics = {.arena = &arena};
  struct buffer out = {0};
  os_start_program();
  enum status status =
      run(&diagnostics, (struct words){words + 1, count > 0 ? (size_t)count - 1 : 0, flags, short_flags, false}, &out);
  if (fputs(buffer_text(&out), stdout) == EOF || fflush(stdout) != 0) {
    report_error(&diagnostics, (struct place){0}, "cannot write to standard output: %s", strerror(errno));
    status = STATUS_NOT_WRITTEN;
  }
  diagnostics_flush(&diagnostics, stderr);
  buffer_free(&out);
  arena_free(&arena);
  return (int)status;
}
