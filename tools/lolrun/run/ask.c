/* --ask: asks for the value of a param on the terminal. */
#include "tools/lolrun/run/ask.h"

#include "codegen/base/unicode.h"
#include "codegen/os/os.h"
#include "lol_blocks.h"
#include "tools/lolrun/command.h"
#include "tools/lolrun/lines.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_LISTED = 100 };

/* Whether an answer may be a position in the list. In a list of numbers that would be ambiguous. */
static bool is_numbered(const struct question *question) {
  return question->domain.kind == DOMAIN_OPTIONS ||
         (question->domain.kind == DOMAIN_LIST && !question->param->has_members &&
          question->param->member_type->kind != LOL_NUMBER);
}

static void add_choice(const struct question *question, uint64_t position, struct buffer *out) {
  if (question->domain.kind == DOMAIN_OPTIONS) {
    buffer_add(out, question_option(question, position));
  } else {
    value_format(question->world, question->param->member_type, domain_value(&question->domain, position), out);
  }
}

static void add_choices(const struct question *question, struct buffer *out) {
  uint64_t count = question->domain.count;
  bool numbered = is_numbered(question);
  for (uint64_t position = 0; position < count && position < MOST_LISTED; position++) {
    if (numbered) {
      buffer_format(out, "%s%4" PRIu64 ". ", position ? "\n" : "", position + 1);
    } else {
      buffer_add(out, position ? ", " : "  one of ");
    }
    add_choice(question, position, out);
  }
  if (count > MOST_LISTED) {
    buffer_format(out, "\n  and %" PRIu64 " more", count - MOST_LISTED);
  }
  buffer_add(out, count ? "\n" : "");
}

static void show_question(const struct question *question) {
  const struct script_param *param = question->param;
  struct buffer text = {0};
  buffer_format(&text, "%s\n", param->prompt ? param->prompt : param->name);
  if (param->has_members) {
    buffer_format(&text, "  give %" PRIu32 ", with : between them\n", question->length);
  }
  if (question->domain.kind == DOMAIN_RANGE) {
    buffer_add(&text, "  from ");
    value_format(question->world, &lol_number_type, (lol_cell){.number = question->domain.low}, &text);
    buffer_add(&text, " to ");
    value_format(question->world, &lol_number_type, (lol_cell){.number = question->domain.high}, &text);
    buffer_add(&text, "\n");
  } else {
    add_choices(question, &text);
  }
  buffer_format(&text, "%s [", param->name);
  question_format(question, &text);
  fflush(stdout);
  fprintf(stderr, "%s]: ", buffer_text(&text));
  fflush(stderr);
  buffer_free(&text);
}

/* Looks for the answer among the names in a list: as it is, and then in any letter case. */
static bool find_name(const struct question *question, const char *answer, uint64_t *found) {
  struct arena arena = {0};
  const char *folded = text_fold(&arena, answer);
  struct buffer name = {0};
  bool exact = false;
  bool near = false;
  for (uint64_t position = 0; position < question->domain.count && !exact; position++) {
    buffer_truncate(&name, 0);
    add_choice(question, position, &name);
    exact = strcmp(buffer_text(&name), answer) == 0;
    if (exact || (!near && strcmp(text_fold(&arena, buffer_text(&name)), folded) == 0)) {
      *found = position;
      near = true;
    }
  }
  buffer_free(&name);
  arena_free(&arena);
  return near;
}

const char *offer_typed(struct question *question, const char *answer) {
  if (*answer == '\0') {
    return question_offer_default(question);
  }
  if (is_numbered(question) && question->domain.kind == DOMAIN_LIST) {
    uint64_t position = 0;
    if (find_name(question, answer, &position)) {
      return question_offer_positions(question, &position);
    }
    if (parse_count(answer, &position)) {
      position--;
      return position < question->domain.count ? question_offer_positions(question, &position)
                                               : "the list has no such number";
    }
  }
  return question_offer_text(question, answer);
}

bool ask(struct question *question, struct diagnostics *diagnostics, const char **typed) {
  if (question->domain.kind == DOMAIN_LIST && question->domain.count == 0) {
    return true; /* no answer could do, and the run says so */
  }
  struct buffer line = {0};
  while (!question->answered) {
    show_question(question);
    if (!read_line(stdin, &line)) {
      fputc('\n', stderr);
      report_error(diagnostics, question->param->place, "the input ended before '%s' had an answer",
                   question->param->name);
      report_hint(diagnostics, "answer every question, or give the value with --set %s=VALUE", question->param->name);
      break;
    }
    if (!os_is_terminal(stdin)) {
      fprintf(stderr, "%s\n", buffer_text(&line));
    }
    const char *reason = offer_typed(question, buffer_text(&line));
    if (reason) {
      fprintf(stderr, "That will not do: %s.\n", reason);
    }
    fputc('\n', stderr);
  }
  *typed = buffer_finish(&line, diagnostics->arena);
  return question->answered;
}
