/* The results of `audit` as text, in which all but the scripts is a comment, and as JSON. */
#include "tools/lolrun/balance/audit/result.h"
#include "tools/lolrun/balance/output/words.h"
#include "tools/lolrun/json.h"

#include <stdlib.h>

static const char *const kind_names[] = {"cycle",  "order",     "broken_equip", "broken_unequip", "broken_stat",
                                         "unused", "essential", "far_ahead",    "endless"};
_Static_assert(COUNT_OF(kind_names) == FINDING_ENDLESS + 1, "each kind of finding has a name");

struct summary {
  VECTOR(struct item_report) items; /* in the game's order */
  struct findings findings;
  uint64_t trials, untried, builds;
};

static int compare_items(const void *a, const void *b) {
  uint64_t first = ((const struct item_report *)a)->number;
  uint64_t second = ((const struct item_report *)b)->number;
  return (first > second) - (first < second);
}

static struct summary summarize(struct arena *arena, const struct audit_result *result) {
  struct summary summary = {0};
  for (size_t index = 0; index < result->items.count; index++) {
    PUSH(arena, summary.items, result->items.at[index]);
  }
  if (summary.items.count > 1) {
    qsort(summary.items.at, summary.items.count, sizeof(struct item_report), compare_items);
  }
  for (size_t index = 0; index < summary.items.count; index++) {
    const struct item_report *item = &summary.items.at[index];
    summary.trials += item->trials;
    summary.untried += item->obstacle[0] != '\0';
    for (size_t finding = 0; finding < item->findings.count; finding++) {
      PUSH(arena, summary.findings.all, item->findings.at[finding]);
    }
  }
  summary.builds = result->choices.count > 0 ? judge_builds(arena, result, &summary.findings) : 0;
  return summary;
}

static void write_coverage(struct arena *arena, const struct audit_result *result, const struct summary *summary,
                           struct buffer *out) {
  const struct effort *effort = &result->search.effort;
  buffer_format(out, "# %s: %s, from %s in %s", result->game,
                summary->findings.all.count ? count_text(arena, summary->findings.all.count, "finding") : "no findings",
                count_text(arena, summary->items.count - summary->untried, "item"),
                count_text(arena, summary->trials, "trial"));
  if (result->choices.count > 0) {
    buffer_format(out, ", and %s %s", effort->exhaustive ? "all" : "a search of",
                  count_text(arena, summary->builds, "build"));
  }
  buffer_add(out, result->interrupted ? ".\n# Interrupted: not everything was tried.\n" : ".\n");
  buffer_add(out, result->all_pairs ? "" : "# The game has too many items to try every pair of them.\n");
  if (result->search.failures.all.count > 0) {
    buffer_format(out, "# Left out %s that failed. The first: %s\n", count_text(arena, effort->failed, "build"),
                  result->search.failures.all.at[0]->candidate.message);
  }
  for (size_t index = 0; index < summary->items.count; index++) {
    const struct item_report *item = &summary->items.at[index];
    if (item->obstacle[0]) {
      buffer_format(out, "# Could not try %s: %s\n", item->name, item->obstacle);
    }
  }
}

static bool is_of_builds(const struct finding *finding) {
  return finding->kind >= FINDING_UNUSED;
}

bool audit_write_text(struct arena *arena, const void *audit_result, struct buffer *out) {
  struct summary summary = summarize(arena, audit_result);
  for (size_t index = 0; index < summary.findings.all.count; index++) {
    const struct finding *finding = &summary.findings.all.at[index];
    if (is_of_builds(finding)) {
      buffer_format(out, "# %s\n#   %s\n\n", finding->title, finding->script);
    } else {
      buffer_format(out, "%s\n", finding->script);
    }
  }
  write_coverage(arena, audit_result, &summary, out);
  return summary.findings.all.count == 0;
}

static void write_finding(const struct finding *finding, struct buffer *out) {
  json_open_object(out);
  json_string(json_key(out, "kind"), kind_names[finding->kind]);
  json_string(json_key(out, "item"), finding->item[0] ? finding->item : NULL);
  json_string(json_key(out, "member"), finding->member[0] ? finding->member : NULL);
  json_string(json_key(out, "title"), finding->title);
  json_string(json_key(out, is_of_builds(finding) ? "replay" : "script"), finding->script);
  json_close_object(out);
}

void audit_write_json(struct arena *arena, const void *audit_result, struct buffer *out) {
  const struct audit_result *result = audit_result;
  struct summary summary = summarize(arena, result);
  json_open_object(out);
  json_string(json_key(out, "command"), "audit");
  json_count(json_key(out, "format"), DOCUMENT_FORMAT);
  json_string(json_key(out, "game"), result->game);
  json_bool(json_key(out, "interrupted"), result->interrupted);
  json_count(json_key(out, "items"), summary.items.count - summary.untried);
  json_count(json_key(out, "trials"), summary.trials);
  json_bool(json_key(out, "all_pairs"), result->all_pairs);
  json_count(json_key(out, "builds"), summary.builds);
  json_count(json_key(out, "failed_builds"), result->search.effort.failed);
  json_open_object(json_key(out, "untried"));
  for (size_t index = 0; index < summary.items.count; index++) {
    if (summary.items.at[index].obstacle[0]) {
      json_string(json_key(out, summary.items.at[index].name), summary.items.at[index].obstacle);
    }
  }
  json_close_object(out);
  json_open_array(json_key(out, "findings"));
  for (size_t index = 0; index < summary.findings.all.count; index++) {
    write_finding(&summary.findings.all.at[index], out);
  }
  json_close_array(out);
  json_close_object(out);
}
