/* Where what a run does goes: standard output, as text or JSON, and the files of --events and --html. */
#include "tools/lolrun/run/recording.h"

#include "lol_blocks.h"
#include "lol_unfolded.h"
#include "tools/lolrun/documents.h"
#include "tools/lolrun/json.h"

#include <errno.h>
#include <string.h>

const struct flag flag_events = {"--events", "FILE", "Write what `emit` sends, one JSON object a line.", FLAG_OUTPUT};
const struct flag flag_replay = {"--html", "FILE", "Write a page that replays the run.", FLAG_OUTPUT};

static bool report_unwritable(const struct recording *recording, const char *path) {
  report_problem(recording->invocation, "cannot write %s: %s", path, strerror(errno));
  return false;
}

bool recording_start(struct recording *recording, struct invocation *invocation, const struct loaded_script *script,
                     uint64_t seed) {
  *recording = (struct recording){.invocation = invocation,
                                  .as_json = flag_given(invocation, &flag_json),
                                  .events_path = flag_text(invocation, &flag_events),
                                  .replay_path = flag_text(invocation, &flag_replay)};
  if (recording->events_path && !event_log_open(&recording->events, recording->events_path)) {
    return report_unwritable(recording, recording->events_path);
  }
  if (recording->replay_path) {
    recording->replay = replay_create(script->game.fast->name, script->source->path, seed);
  }
  if (recording->as_json) {
    json_open_object(&recording->params);
    json_open_object(&recording->reports);
    json_open_object(&recording->document);
    json_string(json_key(&recording->document, "game"), script->game.fast->name);
    json_count(json_key(&recording->document, "seed"), seed);
    json_open_array(json_key(&recording->document, "output"));
  }
  return true;
}

bool recording_wants_events(const struct recording *recording) {
  return recording->events_path || recording->replay;
}

static void print_bytes(struct recording *recording, const char *bytes, size_t length) {
  if (!recording->output_error && (fwrite(bytes, 1, length, stdout) < length || ferror(stdout))) {
    recording->output_error = errno ? errno : EIO;
  }
}

static void print_line(struct recording *recording, const char *line, size_t length) {
  print_bytes(recording, line, length);
  print_bytes(recording, "\n", 1);
}

/* Keeps memory flat, however much a run prints. The last byte stays, since the JSON writer looks back at it. */
static void print_document_so_far(struct recording *recording) {
  struct buffer *document = &recording->document;
  if (document->length > BUFSIZ) {
    print_bytes(recording, document->bytes, document->length - 1);
    document->bytes[0] = document->bytes[document->length - 1];
    buffer_truncate(document, 1);
  }
}

void record_line(struct recording *recording, const char *line, size_t length) {
  if (recording->as_json) {
    json_bytes(&recording->document, line, length);
    print_document_so_far(recording);
  } else {
    print_line(recording, line, length);
  }
  if (recording->replay) {
    replay_add_line(recording->replay, line, length);
  }
}

void record_trace(struct recording *recording, const char *line, size_t length) {
  if (recording->as_json) {
    fprintf(stderr, "%.*s\n", (int)length, line);
  } else {
    print_line(recording, line, length);
  }
}

static void report_cut(struct recording *recording, const char *what, const char *name) {
  recording->is_cut_short = true;
  report_problem(recording->invocation, "%s '%s' passes the limit on what can be written out", what, name);
  report_hint(recording->invocation->diagnostics,
              "a shared list counts each time that it occurs; --max-memory raises the limit");
}

/* Events cost no steps for their size, since watching must not change the game. So they have a bound of their own,
   which is about what `print` could write within the limit on steps. */
static bool make_room_for(struct recording *recording, const lol_world *world, const lol_event *event) {
  uint64_t room = lol_unfolding_limit(world);
  for (size_t index = 0; index < event->count; index++) {
    if (!lol_unfolds_within(lol_shape_of(event->values[index].type), event->values[index].value, &room)) {
      return false;
    }
  }
  recording->event_bytes += lol_unfolding_limit(world) - room;
  return recording->event_bytes <= lol_unfolding_limit(world) || recording->event_bytes / 4 <= world->options.max_steps;
}

void record_event(struct recording *recording, const lol_world *world, const lol_event *event) {
  if (!recording->events_ended && !make_room_for(recording, world, event)) {
    recording->events_ended = true;
    report_cut(recording, "the events end early, since", event->name);
  }
  if (recording->events_ended) {
    return;
  }
  if (recording->events_path) {
    event_log_add(&recording->events, world, event);
  }
  if (recording->replay) {
    replay_add_event(recording->replay, world, event);
  }
}

void record_param(struct recording *recording, const struct question *question) {
  struct buffer text = {0};
  question_format(question, &text);
  if (recording->replay) {
    replay_add_param(recording->replay, question->param->name, buffer_text(&text));
  }
  if (recording->as_json && question->param->is_choice) {
    json_string(json_key(&recording->params, question->param->name), buffer_text(&text));
  } else if (recording->as_json && !json_value(json_key(&recording->params, question->param->name), question->world,
                                               question->param->type, question->answer)) {
    report_cut(recording, "the param", question->param->name);
  }
  buffer_free(&text);
}

void record_report(struct recording *recording, lol_world *world, const lol_datum *report) {
  struct buffer line = {0};
  buffer_format(&line, "%s = ", report->name);
  size_t value_start = line.length;
  value_format(world, report->type, report->value, &line);
  if (!recording->as_json) {
    print_line(recording, line.bytes, line.length);
  } else if (!json_value(json_key(&recording->reports, report->name), world, report->type, report->value)) {
    report_cut(recording, "the report", report->name);
  }
  if (recording->replay) {
    replay_add_report(recording->replay, report->name, buffer_text(&line) + value_start);
  }
  buffer_free(&line);
}

static bool finish_events(struct recording *recording, bool keep) {
  if (!recording->events_path) {
    return true;
  }
  if (!keep) {
    event_log_discard(&recording->events);
    return true;
  }
  return event_log_commit(&recording->events) || report_unwritable(recording, recording->events_path);
}

static bool finish_replay(struct recording *recording, bool keep) {
  bool written = true;
  if (recording->replay && keep) {
    struct buffer errors = {0};
    diagnostics_render(recording->invocation->diagnostics, false, &errors);
    if (errors.length > 0) {
      replay_add_error(recording->replay, buffer_text(&errors));
    }
    buffer_free(&errors);
    written =
        replay_write(recording->replay, recording->replay_path) || report_unwritable(recording, recording->replay_path);
  }
  replay_destroy(recording->replay);
  return written;
}

static void finish_document(struct recording *recording, bool well) {
  struct buffer *document = &recording->document;
  json_close_array(document);
  json_close_object(&recording->params);
  json_close_object(&recording->reports);
  json_raw(json_key(document, "params"), buffer_text(&recording->params));
  json_raw(json_key(document, "reports"), buffer_text(&recording->reports));
  json_bool(json_key(document, "ok"), well);
  json_errors(json_key(document, "errors"), recording->invocation->diagnostics);
  json_close_object(document);
  print_line(recording, document->bytes, document->length);
  buffer_free(document);
  buffer_free(&recording->params);
  buffer_free(&recording->reports);
}

bool recording_finish(struct recording *recording, enum exit_status status) {
  /* A run that lost its output was cut short, and its files would be too. */
  bool keep = status != STATUS_INVALID && !recording->output_error;
  bool written = finish_replay(recording, keep);
  written = finish_events(recording, keep) && written && !recording->is_cut_short;
  if (recording->as_json) {
    finish_document(recording, written && status == STATUS_OK);
  }
  if (recording->output_error) {
    report_problem(recording->invocation, "cannot write to standard output: %s", strerror(recording->output_error));
    fflush(stdout);
    clearerr(stdout);
  }
  return written && !recording->output_error;
}
