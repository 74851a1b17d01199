/* The file of --events: one JSON object a line, {"event": NAME, "now": T, ...}.

   An event's own value called `event` or `now` is written as "event.event" or "event.now". No name in the language has
   a dot, so no key is ever repeated. */
#ifndef TOOLS_LOLRUN_PAGES_EVENTS_H
#define TOOLS_LOLRUN_PAGES_EVENTS_H

#include "codegen/base/buffer.h"
#include "draft.h"

struct event_log {
  lol_draft file;
  struct buffer line;
  int error; /* the errno of the first write that failed */
};

/* False with errno set if the file cannot be made. Otherwise end it with event_log_commit or event_log_discard. */
bool event_log_open(struct event_log *log, const char *path);

void event_log_add(struct event_log *log, const lol_world *world, const lol_event *event);

/* Puts the whole file in place. False with errno set if any write failed; what was at the path then stays. */
bool event_log_commit(struct event_log *log);
void event_log_discard(struct event_log *log);

#endif
