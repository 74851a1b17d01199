/* The forms of --vary. */
#include "tools/lolrun/balance/work/vary.h"

#include "codegen/syntax/parser.h"
#include "lol_number.h"
#include "tools/lolrun/balance/output/words.h"

#include <string.h>

const struct flag flag_vary = {"--vary", "NAME[=VALUES]",
                               "Go through a param's domain, or through 1..9, \"0..1 by 0.1\" or a,b,c.", true};

const struct node *parse_quietly(struct arena *arena, const char *formula) {
  struct diagnostics ignored = {.arena = arena};
  struct snippet snippet = snippet_of_source(source_from_text(arena, "", formula));
  const struct node *node = parse_formula(arena, &ignored, &snippet);
  return ignored.error_count ? NULL : node;
}

static bool is_plain_number(const struct node *node, lol_number *number) {
  const struct node *literal = node && node->kind == NODE_NEGATE ? node->left : node;
  if (!literal || literal->kind != NODE_LITERAL || literal->type->kind != LOL_NUMBER ||
      literal->value.number == INT64_MIN) {
    return false;
  }
  *number = literal == node ? literal->value.number : -literal->value.number;
  return true;
}

bool read_plain_number(struct arena *arena, const char *text, lol_number *number) {
  return is_plain_number(parse_quietly(arena, text), number);
}

const char *axis_formula(struct arena *arena, const struct axis *axis, uint64_t digit) {
  return axis->kind == AXIS_STEPS ? number_text(arena, axis->low + (lol_number)digit * axis->step)
                                  : axis->texts.at[digit];
}

static bool read_steps(struct invocation *invocation, const char *values, struct axis *axis) {
  struct arena *arena = invocation->arena;
  const char *by = strstr(values, " by ");
  const struct node *range = parse_quietly(arena, by ? arena_copy(arena, values, (size_t)(by - values)) : values);
  lol_number high = 0;
  axis->kind = AXIS_STEPS;
  axis->ordered = true;
  axis->step = LOL_ONE;
  if (!range || range->kind != NODE_RANGE || !is_plain_number(range->left, &axis->low) ||
      !is_plain_number(range->right, &high) || (by && !is_plain_number(parse_quietly(arena, by + 4), &axis->step))) {
    report_problem(invocation, "--vary %s: write a range as 0..10 or \"0..1 by 0.1\", not '%s'", axis->name, values);
    return false;
  }
  lol_number span = 0;
  if (axis->step <= 0 || high < axis->low || lol_difference_overflows(high, axis->low, &span)) {
    report_problem(invocation, "--vary %s: '%s' must go upwards in steps above 0, within the range of a number",
                   axis->name, values);
    return false;
  }
  if (!by && span % LOL_ONE != 0) {
    report_warning(invocation->diagnostics, (struct place){0}, "--vary %s: steps of 1 do not reach %s", axis->name,
                   number_text(arena, high));
    report_hint(invocation->diagnostics, "give it a step, as in --vary \"%s=%s by 0.01\"", axis->name, values);
  }
  axis->radix = (uint64_t)(span / axis->step) + 1;
  return true;
}

/* The length up to the first comma that is outside brackets and quotes. */
static size_t length_of_value(const char *values) {
  int depth = 0;
  bool quoted = false;
  size_t length = 0;
  for (; values[length] && (values[length] != ',' || depth > 0 || quoted); length++) {
    char character = values[length];
    length += quoted && character == '\\' && values[length + 1];
    quoted ^= character == '"';
    depth += !quoted && strchr("([{", character);
    depth -= !quoted && strchr(")]}", character);
  }
  return length;
}

static bool read_answers(struct invocation *invocation, const struct script *script, const char *values,
                         struct axis *axis) {
  struct arena *arena = invocation->arena;
  size_t length = strlen(values);
  if ((axis->number || axis->param->type->kind != LOL_LIST) && length > 2 && values[0] == '[' &&
      values[length - 1] == ']') {
    values = arena_copy(arena, values + 1, length - 2);
  }
  axis->kind = AXIS_ANSWERS;
  do {
    values += strspn(values, " ");
    length = length_of_value(values);
    const char *value = arena_copy(arena, values, length);
    const char *reason = NULL;
    if (axis->param && !answer_read(arena, script, axis->param, value, &reason)) {
      report_error(invocation->diagnostics, axis->param->place, "--vary %s=%s: %s", axis->name, value, reason);
      return false;
    }
    PUSH(arena, axis->texts, value);
    values += length;
  } while (*values++);
  axis->radix = axis->texts.count;
  return true;
}

struct axis *read_axis(struct invocation *invocation, const struct script *script, const char *text) {
  struct axis *axis = NEW(invocation->arena, struct axis);
  axis->name = arena_copy(invocation->arena, text, strcspn(text, "= "));
  if (names_spec_number(script, axis->name)) {
    axis->number = find_spec_number(invocation, script->game, &flag_vary, axis->name);
  } else if (find_param(invocation, script, &flag_vary, axis->name, &axis->param_index)) {
    axis->param = script->params.at[axis->param_index];
  }
  const char *equals = strchr(text, '=');
  if (!equals && axis->number) {
    report_problem(invocation, "--vary %s: a number of the spec has no domain to go through", axis->name);
    report_hint(invocation->diagnostics, "give its values, as in --vary %s=1..10", axis->name);
  }
  if (!equals || (!axis->param && !axis->number)) {
    return axis->param ? axis : NULL;
  }
  axis->length = 1;
  bool is_range = (axis->number || axis->param->type->kind == LOL_NUMBER) && strstr(equals, "..");
  bool valid = is_range ? read_steps(invocation, equals + 1, axis) : read_answers(invocation, script, equals + 1, axis);
  return valid ? axis : NULL;
}
