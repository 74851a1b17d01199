/* Where what a run does goes: standard output, as text or JSON, and the files of --events and --html. */
#ifndef TOOLS_LOLRUN_RUN_RECORDING_H
#define TOOLS_LOLRUN_RUN_RECORDING_H

#include "tools/lolrun/games.h"
#include "tools/lolrun/pages/events.h"
#include "tools/lolrun/pages/replay.h"

extern const struct flag flag_events, flag_replay;

struct recording {
  struct invocation *invocation;
  bool as_json;
  struct buffer document;        /* the end of it, that is not printed yet */
  struct buffer params, reports; /* open JSON objects */
  const char *events_path, *replay_path;
  struct event_log events;
  struct replay *replay;
  uint64_t event_bytes; /* of the lists and texts in the events so far, unfolded */
  bool is_cut_short;    /* a limit on size has left something out */
  bool events_ended;
  int output_error; /* the errno of the first write to standard output that failed */
};

/* False after an error, before anything is printed. Otherwise end it with recording_finish. */
bool recording_start(struct recording *recording, struct invocation *invocation, const struct loaded_script *script,
                     uint64_t seed);

bool recording_wants_events(const struct recording *recording);

void record_line(struct recording *recording, const char *line, size_t length);
void record_trace(struct recording *recording, const char *line, size_t length);
void record_event(struct recording *recording, const lol_world *world, const lol_event *event);
void record_param(struct recording *recording, const struct question *question);
void record_report(struct recording *recording, lol_world *world, const lol_datum *report);

/* Takes in the errors of the run. Files are written unless `status` is STATUS_INVALID. False if any write failed. */
bool recording_finish(struct recording *recording, enum exit_status status);

#endif
