/* Adding up and storing the results of `audit`. */
#include "tools/lolrun/balance/audit/result.h"

#include "tools/lolrun/balance/work/shard.h"

static void transfer_item(struct wire *wire, struct item_report *report) {
  wire_count(wire, &report->number, UINT32_MAX);
  wire_text(wire, &report->name);
  wire_text(wire, &report->obstacle);
  wire_count(wire, &report->trials, UINT32_MAX);
  WIRE_LENGTH(wire, report->findings);
  for (size_t index = 0; index < report->findings.count; index++) {
    struct finding *finding = &report->findings.at[index];
    uint64_t kind = finding->kind;
    wire_count(wire, &kind, FINDING_BROKEN_STAT);
    finding->kind = (enum finding_kind)kind;
    wire_text(wire, &finding->item);
    wire_text(wire, &finding->member);
    wire_text(wire, &finding->title);
    wire_text(wire, &finding->script);
  }
}

void audit_add_item(struct arena *arena, struct audit_result *result, const struct item_report *report) {
  struct buffer bytes = {0};
  struct item_report copy = *report;
  transfer_item(&(struct wire){.out = &bytes}, &copy);
  struct wire reader = wire_reader(arena, bytes.bytes, bytes.length);
  transfer_item(&reader, &copy);
  buffer_free(&bytes);
  PUSH(arena, result->items, copy);
}

static bool fits_choices(const struct audit_result *result, const struct candidate *build) {
  for (size_t index = 0; index < result->choices.count; index++) {
    const struct choice *choice = &result->choices.at[index];
    if (choice->first_digit + choice->length > build->digits.count) {
      return false;
    }
    for (uint64_t part = 0; part < choice->length; part++) {
      if (build->digits.at[choice->first_digit + part] >= choice->options.count) {
        return false;
      }
    }
  }
  return true;
}

static void transfer_builds(struct wire *wire, struct audit_result *result) {
  optimize_kind.transfer(wire, &result->search);
  WIRE_LENGTH(wire, result->builds);
  for (size_t index = 0; index < result->builds.count && !wire->broken; index++) {
    candidate_transfer(wire, &result->builds.at[index]);
    wire_require(wire, fits_choices(result, &result->builds.at[index]) &&
                           result->builds.at[index].digits.count == result->builds.at[0].digits.count);
  }
}

static void transfer(struct wire *wire, void *audit_result) {
  struct audit_result *result = audit_result;
  wire_text(wire, &result->game);
  wire_bool(wire, &result->all_pairs);
  WIRE_LENGTH(wire, result->items);
  for (size_t index = 0; index < result->items.count; index++) {
    transfer_item(wire, &result->items.at[index]);
  }
  WIRE_LENGTH(wire, result->choices);
  for (size_t index = 0; index < result->choices.count; index++) {
    struct choice *choice = &result->choices.at[index];
    WIRE_TEXTS(wire, choice->options);
    wire_count(wire, &choice->first_digit, UINT32_MAX);
    wire_count(wire, &choice->length, UINT32_MAX);
  }
  if (result->choices.count > 0) {
    transfer_builds(wire, result);
  }
}

static bool merge(struct arena *arena, void *into_result, const void *from_result) {
  struct audit_result *into = into_result;
  const struct audit_result *from = result_copy(arena, &audit_kind, from_result);
  if (into->choices.count != from->choices.count ||
      (into->choices.count > 0 && !optimize_kind.merge(arena, &into->search, &from->search))) {
    return false;
  }
  for (size_t index = 0; index < from->items.count; index++) {
    PUSH(arena, into->items, from->items.at[index]);
  }
  for (size_t index = 0; index < from->builds.count; index++) {
    if (!fits_choices(into, &from->builds.at[index])) {
      return false;
    }
    PUSH(arena, into->builds, from->builds.at[index]);
  }
  return true;
}

const struct result_kind audit_kind = {
    "audit", sizeof(struct audit_result), transfer, merge, audit_write_text, audit_write_json, NULL};
