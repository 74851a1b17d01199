/* Sends each file's errors and warnings to the editor, and offers their fixes. */
#include "tools/lolrun/json.h"
#include "tools/lolrun/lsp/server.h"

#include <string.h>

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2 };

struct publication {
  const char *uri;
  const struct document *document; /* or NULL; like the next, it is good only while this is made */
  const struct project *project;   /* that speaks for the file, where several have it */
  struct buffer list;
};

static bool is_on_disk(struct place place) {
  return place.source && os_root_length(place.source->path) > 0;
}

static const char *message_of(struct arena *arena, const struct diagnostic *diagnostic) {
  struct buffer text = {0};
  struct place place = diagnostic->place;
  if (place.source && !is_on_disk(place)) {
    buffer_format(&text, "%s:%u: ", place.source->path, (unsigned)place_position(place).line);
  }
  buffer_add(&text, diagnostic->message);
  for (size_t index = 0; index < diagnostic->remarks.count; index++) {
    if (!diagnostic->remarks.at[index].place.source) {
      buffer_format(&text, "\n%s", diagnostic->remarks.at[index].text);
    }
  }
  return buffer_finish(&text, arena);
}

static void json_diagnostic(const struct call *call, struct buffer *out, const struct diagnostic *diagnostic) {
  json_open_object(out);
  json_range(json_key(out, "range"), is_on_disk(diagnostic->place) ? diagnostic->place : (struct place){0});
  json_count(json_key(out, "severity"), diagnostic->is_error ? SEVERITY_ERROR : SEVERITY_WARNING);
  json_string(json_key(out, "source"), "lol");
  json_string(json_key(out, "message"), message_of(call->arena, diagnostic));
  json_open_array(json_key(out, "relatedInformation"));
  for (size_t index = 0; index < diagnostic->remarks.count; index++) {
    struct remark note = diagnostic->remarks.at[index];
    const char *uri =
        note.place.source ? uri_of_source(call->arena, &call->server->workspace, note.place.source) : NULL;
    if (uri) {
      json_open_object(out);
      json_location(json_key(out, "location"), uri, note.place);
      json_string(json_key(out, "message"), note.text);
      json_close_object(out);
    }
  }
  json_close_array(out);
  json_close_object(out);
}

static struct publication *publication_for(struct publications *publications, const char *uri) {
  struct publication *publication = map_get(&publications->by_uri, uri);
  if (!publication) {
    publication = NEW(&publications->arena, struct publication);
    publication->uri = arena_copy(&publications->arena, uri, strlen(uri));
    map_put(&publications->arena, &publications->by_uri, publication->uri, publication);
    PUSH(&publications->arena, publications->all, publication);
  }
  return publication;
}

/* What has no place in a file of the user's is shown at the top of the first that the project has open. */
static const char *uri_of_problem(const struct call *call, const struct project *project, struct place place) {
  const struct workspace *workspace = &call->server->workspace;
  if (is_on_disk(place)) {
    return uri_of_source(call->arena, workspace, place.source);
  }
  size_t index = 0;
  while (workspace->documents.at[index]->project != project) {
    index++;
  }
  return workspace->documents.at[index]->label;
}

static void gather(const struct call *call, struct publications *fresh) {
  const struct workspace *workspace = &call->server->workspace;
  EACH (struct document, document, workspace->documents) {
    struct publication *publication = publication_for(fresh, document->label);
    publication->document = document;
    publication->project = document->project;
  }
  EACH (struct project, project, workspace->projects) {
    EACH (struct diagnostic, diagnostic, project->diagnostics.all) {
      struct publication *publication = publication_for(fresh, uri_of_problem(call, project, diagnostic->place));
      publication->project = publication->project ? publication->project : project;
      if (publication->project == project) {
        json_diagnostic(call, &publication->list, diagnostic);
      }
    }
  }
}

static void send_publication(const char *uri, const struct document *document, const char *list) {
  struct buffer out = {0};
  json_raw(&out, "{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/publishDiagnostics\",\"params\":{");
  json_string(json_key(&out, "uri"), uri);
  if (document && document->version >= 0) {
    json_count(json_key(&out, "version"), (uint64_t)document->version);
  }
  buffer_format(json_key(&out, "diagnostics"), "[%s]}}", list);
  message_send(stdout, &out);
}

void publications_free(struct publications *publications) {
  EACH (struct publication, publication, publications->all) {
    buffer_free(&publication->list);
  }
  arena_free(&publications->arena);
}

void publish_problems(const struct call *call) {
  struct publications *old = &call->server->published;
  struct publications fresh = {0};
  gather(call, &fresh);
  EACH (struct publication, before, old->all) {
    if (!map_get(&fresh.by_uri, before->uri)) {
      send_publication(before->uri, NULL, "");
    }
  }
  /* The edited document comes last, so an editor that has its diagnostics has all the others. */
  EACH (struct publication, now, fresh.all) {
    const struct publication *before = map_get(&old->by_uri, now->uri);
    bool is_edited = call->document && now->document == call->document;
    if (!is_edited && (!before || strcmp(buffer_text(&before->list), buffer_text(&now->list)) != 0)) {
      send_publication(now->uri, now->document, buffer_text(&now->list));
    }
  }
  if (call->document) {
    send_publication(call->document->label, call->document,
                     buffer_text(&publication_for(&fresh, call->document->label)->list));
  }
  publications_free(old);
  *old = fresh;
}

static void json_fix(const struct call *call, struct buffer *out, const struct diagnostic *diagnostic) {
  json_open_object(out);
  json_string(json_key(out, "title"), arena_format(call->arena, "Change to %s", diagnostic->fix.text));
  json_string(json_key(out, "kind"), "quickfix");
  json_bool(json_key(out, "isPreferred"), true);
  json_open_array(json_key(out, "diagnostics"));
  json_diagnostic(call, out, diagnostic);
  json_close_array(out);
  json_open_object(json_key(out, "edit"));
  json_open_object(json_key(out, "changes"));
  json_open_array(json_key(out, call->document->label));
  json_open_object(out);
  json_range(json_key(out, "range"), diagnostic->fix.place);
  json_string(json_key(out, "newText"), diagnostic->fix.text);
  buffer_add(out, "}]}}}");
}

/* A fix is offered anywhere on its line. */
void answer_fixes(const struct call *call) {
  const struct document *document = call->document;
  struct json_object *range = json_at(call->params, "range");
  size_t start = offset_of_position(&document->text, json_at(range, "start"));
  size_t end = offset_of_position(&document->text, json_at(range, "end"));
  json_open_array(call->result);
  EACH (struct diagnostic, diagnostic, document->project->diagnostics.all) {
    struct place place = diagnostic->fix.place;
    if (place.source && workspace_find(&call->server->workspace, place.source->path) == document) {
      struct place line = place_line(place);
      if (line.offset <= end && start <= line.offset + line.length) {
        json_fix(call, call->result, diagnostic);
      }
    }
  }
  json_close_array(call->result);
}
