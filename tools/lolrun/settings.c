/* The values that a command line gives to the params of a script. */
#include "tools/lolrun/settings.h"

#include "codegen/base/unicode.h"

#include <string.h>

bool find_param(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *name,
                size_t *index) {
  struct suggestion suggestion = {.wanted = name};
  EACH (struct script_param, param, script->params) {
    if (names_match(param->name, name)) {
      *index = param_index;
      return true;
    }
    suggestion_consider(&suggestion, param->name);
  }
  report_problem(invocation, "%s: the script has no param called '%s'", flag->name, name);
  EACH (const struct constant, constant, script->game->constants) {
    suggestion_consider(&suggestion, constant->name);
  }
  if (!report_suggestion(invocation->diagnostics, &suggestion) && script->params.count > 0) {
    struct buffer names = {0};
    EACH (struct script_param, param, script->params) {
      buffer_format(&names, "%s%s", param_index ? ", " : "", param->name);
    }
    report_hint(invocation->diagnostics, "its params are %s", buffer_finish(&names, invocation->arena));
  }
  return false;
}

static bool split_assignment(struct arena *arena, const char *text, struct assignment *assignment) {
  const char *equals = strchr(text, '=');
  if (!equals) {
    return false;
  }
  size_t length = (size_t)(equals - text);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  *assignment = (struct assignment){arena_copy(arena, text, length), equals + 1};
  return true;
}

bool read_assignment(struct invocation *invocation, const struct flag *flag, const char *text,
                     struct assignment *assignment) {
  bool is_split = split_assignment(invocation->arena, text, assignment);
  if (!is_split) {
    report_problem(invocation, "%s takes %s, not '%s'", flag->name, flag->value, text);
  }
  return is_split;
}

static bool sets_spec_number(struct arena *arena, const struct script *script, const struct given_flag *given,
                             struct assignment *assignment) {
  return given->flag == &flag_set && split_assignment(arena, given->text, assignment) &&
         names_spec_number(script, assignment->name);
}

bool read_tunings(struct invocation *invocation, const struct script *script, struct tunings *tunings) {
  EACH (struct given_flag, given, invocation->flags) {
    struct assignment assignment;
    if (!sets_spec_number(invocation->arena, script, given, &assignment)) {
      continue;
    }
    const struct spec_number *number = find_spec_number(invocation, script->game, &flag_set, assignment.name);
    if (!number) {
      return false;
    }
    if (find_tuning(*tunings, number)) {
      report_problem(invocation, "--set gives '%s' a value twice", number->name);
      return false;
    }
    PUSH(invocation->arena, tunings->all, (struct tuning){&flag_set, number, assignment.value});
  }
  return true;
}

bool read_setting(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *text,
                  struct param_setting *setting) {
  struct assignment assignment;
  if (!read_assignment(invocation, flag, text, &assignment) ||
      !find_param(invocation, script, flag, assignment.name, &setting->index)) {
    return false;
  }
  const struct script_param *param = script->params.at[setting->index];
  const char *reason = NULL;
  setting->text = assignment.value;
  setting->answer = answer_read(invocation->arena, script, param, setting->text, &reason);
  if (!setting->answer) {
    report_error(invocation->diagnostics, param->place, "%s %s: %s", flag->name, text, reason);
  }
  return setting->answer != NULL;
}

struct param_setting *read_settings(struct invocation *invocation, const struct script *script) {
  struct param_setting *settings = NEW_ARRAY(invocation->arena, struct param_setting, script->params.count + 1);
  for (size_t index = 0; index < script->params.count; index++) {
    settings[index].index = index;
  }
  bool valid = true;
  EACH (struct given_flag, given, invocation->flags) {
    struct param_setting setting;
    struct assignment assignment;
    if (given->flag != &flag_set || sets_spec_number(invocation->arena, script, given, &assignment)) {
      continue;
    }
    if (!read_setting(invocation, script, &flag_set, given->text, &setting)) {
      valid = false;
    } else if (settings[setting.index].answer) {
      report_problem(invocation, "--set gives '%s' a value twice", script->params.at[setting.index]->name);
      valid = false;
    } else {
      settings[setting.index] = setting;
    }
  }
  return valid ? settings : NULL;
}

enum exit_status status_of_outcome(enum outcome outcome) {
  if (outcome == OUTCOME_OK) {
    return STATUS_OK;
  }
  return outcome == OUTCOME_EXPECT_FAILED || outcome == OUTCOME_ERROR ? STATUS_FAILED : STATUS_INVALID;
}
