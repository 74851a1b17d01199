/* The values that a command line gives to the params of a script. */
#include "tools/lolrun/settings.h"

#include <string.h>

bool find_param(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *name,
                size_t *index) {
  struct suggestion suggestion = {.wanted = name};
  EACH (struct script_param, param, script->params) {
    if (strcmp(param->name, name) == 0) {
      *index = param_index;
      return true;
    }
    suggestion_consider(&suggestion, param->name);
  }
  report_problem(invocation, "%s: the script has no param called '%s'", flag->name, name);
  if (!report_suggestion(invocation->diagnostics, &suggestion) && script->params.count > 0) {
    struct buffer names = {0};
    EACH (struct script_param, param, script->params) {
      buffer_format(&names, "%s%s", param_index ? ", " : "", param->name);
    }
    report_hint(invocation->diagnostics, "its params are %s", buffer_finish(&names, invocation->arena));
  }
  return false;
}

bool read_setting(struct invocation *invocation, const struct script *script, const struct flag *flag, const char *text,
                  struct param_setting *setting) {
  const char *equals = strchr(text, '=');
  if (!equals) {
    report_problem(invocation, "%s takes NAME=VALUE, not '%s'", flag->name, text);
    return false;
  }
  size_t length = (size_t)(equals - text);
  while (length > 0 && text[length - 1] == ' ') {
    length--;
  }
  if (!find_param(invocation, script, flag, arena_copy(invocation->arena, text, length), &setting->index)) {
    return false;
  }
  const struct script_param *param = script->params.at[setting->index];
  const char *reason = NULL;
  setting->text = equals + 1;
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
    if (given->flag != &flag_set) {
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
