/* lolrun check: checks scripts without running them. */
#include "tools/lolrun/documents.h"
#include "tools/lolrun/games.h"
#include "tools/lolrun/json.h"
#include "tools/lolrun/settings.h"

static bool check_script(struct invocation *invocation, const char *path, struct buffer *document) {
  /* The errors of one script must not use up the number that are shown for the next. */
  *invocation->diagnostics = (struct diagnostics){.arena = invocation->arena};
  struct loaded_script script;
  bool valid = open_script(invocation, path, PURPOSE_INSPECT, &script) && read_settings(invocation, script.script);
  json_open_object(document);
  json_string(json_key(document, "file"), path);
  json_bool(json_key(document, "ok"), valid);
  json_errors(json_key(document, "errors"), invocation->diagnostics);
  json_close_object(document);
  print_diagnostics(invocation->diagnostics);
  return valid;
}

static enum exit_status check_scripts(struct invocation *invocation) {
  struct loaded_game game;
  if (flag_given(invocation, &flag_spec) && !open_game(invocation, NULL, PURPOSE_INSPECT, &game)) {
    return STATUS_INVALID;
  }
  if (invocation->operands.count == 0 && !invocation->spec_game) {
    report_problem(invocation, "'lolrun check' needs SCRIPT.lol, or --spec FILE");
    return STATUS_INVALID;
  }
  struct buffer document = {0};
  json_open_object(&document);
  json_open_array(json_key(&document, "scripts"));
  bool valid = true;
  for (size_t index = 0; index < invocation->operands.count; index++) {
    valid = check_script(invocation, invocation->operands.at[index], &document) && valid;
  }
  json_close_array(&document);
  json_bool(json_key(&document, "ok"), valid);
  json_close_object(&document);
  if (flag_given(invocation, &flag_json)) {
    json_print(&document);
  }
  buffer_free(&document);
  return valid ? STATUS_OK : STATUS_INVALID;
}

const struct command check_command = {
    .name = "check",
    .operands = "SCRIPT.lol...",
    .most_operands = SIZE_MAX,
    .summary = "Check scripts without running them.",
    .details = "It prints nothing if all is well. With --spec and no script, it checks the spec alone.",
    .example = "lolrun check battles/*.lol --spec my_game.yaml",
    .flags =
        (const struct flag *const[]){&flag_spec, &flag_mod, &flag_set, &flag_json, &flag_watch, &flag_engine, NULL},
    .run = check_scripts};
