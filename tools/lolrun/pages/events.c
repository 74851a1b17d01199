/* Streams events to the file of --events. */
#include "tools/lolrun/pages/events.h"

#include "codegen/os/os.h"
#include "tools/lolrun/json.h"

#include <errno.h>
#include <string.h>

bool event_log_open(struct event_log *log, const char *path) {
  *log = (struct event_log){0};
  if (!lol_draft_open(&log->file, path)) {
    return false;
  }
  /* A run may be long, so interrupts cannot wait for it. */
  os_remove_when_stopped(log->file.draft_path);
  lol_release_interrupts(log->file.held);
  return true;
}

static const char *key_of(const char *name) {
  if (strcmp(name, "event") == 0) {
    return "event.event";
  }
  return strcmp(name, "now") == 0 ? "event.now" : name;
}

void event_log_add(struct event_log *log, const lol_world *world, const lol_event *event) {
  if (log->error) {
    return;
  }
  struct buffer *line = &log->line;
  buffer_truncate(line, 0);
  json_open_object(line);
  json_string(json_key(line, "event"), event->name);
  json_number(json_key(line, "now"), world->now);
  for (size_t index = 0; index < event->count; index++) {
    const lol_datum *datum = &event->values[index];
    json_value(json_key(line, key_of(datum->name)), world, datum->type, datum->value);
  }
  json_close_object(line);
  buffer_add_character(line, '\n');
  if (fwrite(line->bytes, 1, line->length, log->file.stream) != line->length) {
    log->error = errno;
  }
}

bool event_log_commit(struct event_log *log) {
  if (log->error) {
    event_log_discard(log);
    errno = log->error;
    return false;
  }
  buffer_free(&log->line);
  bool is_in_place = lol_draft_commit(&log->file);
  os_remove_when_stopped(NULL);
  return is_in_place;
}

void event_log_discard(struct event_log *log) {
  buffer_free(&log->line);
  lol_draft_discard(&log->file);
  os_remove_when_stopped(NULL);
}
