/* Reads the scores of all builds for items that are never or always worth taking, and for builds that break away. */
#include "tools/lolrun/balance/audit/result.h"
#include "tools/lolrun/balance/output/words.h"

#include <inttypes.h>
#include <math.h>

/* The good builds are the best tenth, with all that tie with them. Too few of them would show little. */
enum { GOOD_SHARE = 10, LEAST_GOOD = 3, LEAST_REST = 2 };

struct field_of_builds {
  struct arena *arena;
  const struct audit_result *result;
  const struct candidate *builds; /* best first, each once */
  size_t count;
  const char *replay; /* of the best */
  struct findings *findings;
};

static lol_number score_at(const struct field_of_builds *field, size_t rank) {
  return turn_merit(field->result->search.aim.maximize, field->builds[rank].merit);
}

/* For each option: the builds that have it, and the most copies that one has. */
struct usage {
  size_t builds;
  uint64_t most;
};

static struct usage *count_usage(const struct field_of_builds *field, const struct choice *choice, size_t first,
                                 size_t end) {
  struct usage *usage = NEW_ARRAY(field->arena, struct usage, choice->options.count);
  for (size_t rank = first; rank < end; rank++) {
    const uint64_t *digits = field->builds[rank].digits.at + choice->first_digit;
    uint64_t copies = 0;
    for (uint64_t part = 0; part < choice->length; part++) {
      struct usage *option = &usage[digits[part]];
      copies = part > 0 && digits[part] == digits[part - 1] ? copies + 1 : 1;
      option->builds += copies == 1;
      option->most = copies > option->most ? copies : option->most;
    }
  }
  return usage;
}

static void add_finding(const struct field_of_builds *field, enum finding_kind kind, const char *item,
                        const char *title, const char *command) {
  PUSH(field->arena, field->findings->all,
       (struct finding){kind, item, field->result->search.objective, title, command});
}

static void judge_options(const struct field_of_builds *field, const struct choice *choice) {
  size_t good = field->count / GOOD_SHARE < LEAST_GOOD ? LEAST_GOOD : field->count / GOOD_SHARE;
  while (good < field->count && field->builds[good].merit == field->builds[good - 1].merit) {
    good++;
  }
  if (good >= field->count) {
    return;
  }
  const struct usage *usage = count_usage(field, choice, 0, good);
  const struct usage *overall = count_usage(field, choice, 0, field->count);
  for (size_t option = 0; option < choice->options.count; option++) {
    const char *name = choice->options.at[option];
    bool unused = usage[option].builds == 0 && overall[option].builds > 0;
    if (unused || (usage[option].builds == good && overall[option].builds < field->count)) {
      add_finding(field, unused ? FINDING_UNUSED : FINDING_ESSENTIAL, name,
                  arena_format(field->arena, "%s good build uses %s: %s of the best %zu of %zu.",
                               unused ? "No" : "Every", name, unused ? "none" : "all", good, field->count),
                  field->replay);
    }
  }
}

/* How many builds lead the next by half its score, and by more than all the rest are spread; or 0. */
static size_t count_far_ahead(const struct field_of_builds *field) {
  size_t least_rest = field->count / GOOD_SHARE < LEAST_REST ? LEAST_REST : field->count / GOOD_SHARE;
  for (size_t ahead = 1; ahead + least_rest <= field->count; ahead++) {
    double next = (double)score_at(field, ahead);
    double lead = fabs((double)score_at(field, ahead - 1) - next);
    if (lead >= fabs(next) / 2 && lead > fabs(next - (double)score_at(field, field->count - 1))) {
      return ahead;
    }
  }
  return 0;
}

/* Names each count of one option that only the builds ahead have. */
static void explain_lead(const struct field_of_builds *field, size_t ahead, struct buffer *title) {
  const char *separator = " They include every build with at least ";
  size_t length = title->length;
  for (size_t index = 0; index < field->result->choices.count; index++) {
    const struct choice *choice = &field->result->choices.at[index];
    const struct usage *leaders = count_usage(field, choice, 0, ahead);
    const struct usage *rest = count_usage(field, choice, ahead, field->count);
    for (size_t option = 0; option < choice->options.count; option++) {
      if (leaders[option].most > rest[option].most) {
        buffer_format(title, "%s%" PRIu64 " x %s", separator, rest[option].most + 1, choice->options.at[option]);
        separator = ", or ";
      }
    }
  }
  buffer_add(title, title->length > length ? "." : "");
}

static void judge_lead(const struct field_of_builds *field) {
  size_t ahead = count_far_ahead(field);
  if (ahead > 0) {
    struct buffer title = {0};
    buffer_format(&title, "%zu of %zu builds %s far ahead: %s is %s or better, and the next has %s.", ahead,
                  field->count, ahead == 1 ? "is" : "are", field->result->search.objective,
                  number_text(field->arena, score_at(field, ahead - 1)),
                  number_text(field->arena, score_at(field, ahead)));
    explain_lead(field, ahead, &title);
    add_finding(field, FINDING_FAR_AHEAD, "", buffer_finish(&title, field->arena), field->replay);
  }
}

size_t judge_builds(struct arena *arena, const struct audit_result *result, struct findings *findings) {
  const struct optimize_result *search = &result->search;
  struct ranking ranking = {.keep = result->builds.count};
  for (size_t index = 0; index < result->builds.count; index++) {
    PUSH(arena, ranking.all, result->builds.at[index]);
  }
  ranking_sort(&ranking);
  struct field_of_builds field = {arena, result, ranking.all.at, ranking.all.count, "", findings};
  if (search->finalists.all.count > 0) {
    field.replay = build_replay(arena, search, search->finalists.all.at[0]);
  }
  if (search->effort.passed_limit && search->failures.all.count > 0) {
    add_finding(&field, FINDING_ENDLESS, "", "Some builds never end: they pass a limit on steps, depth or memory.",
                build_replay(arena, search, search->failures.all.at[0]));
  }
  judge_lead(&field);
  for (size_t index = 0; index < result->choices.count; index++) {
    judge_options(&field, &result->choices.at[index]);
  }
  return field.count;
}
