/* lolrun lsp: a language server. It takes one message at a time, and deals with each before it reads the next. */
#include "tools/lolrun/lsp/server.h"

#include "codegen/base/files.h"
#include "tools/lolrun/games.h"
#include "tools/lolrun/json.h"

#include <string.h>

enum error_code { NOT_JSON = -32700, BAD_REQUEST = -32600, NO_SUCH_METHOD = -32601, NOT_INITIALIZED = -32002 };

static const struct flag flag_stdio = {"--stdio", NULL, "Changes nothing: some editors always give it.", 0};

static void add_folder(const struct call *call, const char *uri) {
  struct workspace *workspace = &call->server->workspace;
  if (*uri) {
    const char *path = path_tidy(workspace->arena, path_of_uri(call->arena, uri));
    PUSH(workspace->arena, workspace->folders, path);
  }
}

static void initialize(const struct call *call) {
  struct json_object *folders = json_at(call->params, "workspaceFolders");
  for (size_t index = 0; index < json_list_length(folders); index++) {
    add_folder(call, json_text_at(json_list_at(folders, index), "uri"));
  }
  if (json_list_length(folders) == 0) {
    add_folder(call, json_text_at(call->params, "rootUri"));
  }
  struct json_object *hover = json_at(json_at(json_at(call->params, "capabilities"), "textDocument"), "hover");
  struct json_object *formats = json_at(hover, "contentFormat");
  for (size_t index = 0; index < json_list_length(formats); index++) {
    const char *format = json_text_of(json_list_at(formats, index));
    call->server->shows_markdown |= strcmp(format, "markdown") == 0;
  }
  call->server->state = SERVER_RUNNING;
  json_raw(call->result, "{\"capabilities\":{\"textDocumentSync\":{\"openClose\":true,\"change\":2,\"save\":true},"
                         "\"completionProvider\":{\"triggerCharacters\":[\".\"]},\"hoverProvider\":true,"
                         "\"definitionProvider\":true,\"referencesProvider\":true,\"documentSymbolProvider\":true,"
                         "\"codeActionProvider\":{\"codeActionKinds\":[\"quickfix\"]}},"
                         "\"serverInfo\":{\"name\":\"lolrun\",\"version\":\"" LOL_VERSION "\"}}");
}

static void shut_down(const struct call *call) {
  call->server->state = SERVER_SHUT_DOWN;
  json_null(call->result);
}

static void check_and_publish(const struct call *call) {
  workspace_refresh(&call->server->workspace);
  publish_problems(call);
}

static void did_open(const struct call *call) {
  struct workspace *workspace = &call->server->workspace;
  struct json_object *item = json_at(call->params, "textDocument");
  const char *uri = json_text_at(item, "uri");
  const char *path = path_of_uri(call->arena, uri);
  struct call opened = *call;
  if (!*uri) {
    return;
  }
  if (!opened.document) {
    bool is_script =
        is_script_path(path) || (!is_yaml_path(path) && strcmp(json_text_at(item, "languageId"), "lol") == 0);
    opened.document = workspace_open(workspace, path, uri, is_script);
  }
  opened.document->version = json_integer_at(item, "version");
  document_edit(workspace, opened.document, 0, opened.document->text.length, json_text_at(item, "text"),
                json_length_at(item, "text"));
  check_and_publish(&opened);
}

static void did_change(const struct call *call) {
  struct document *document = call->document;
  struct json_object *changes = json_at(call->params, "contentChanges");
  for (size_t index = 0; index < json_list_length(changes); index++) {
    struct json_object *change = json_list_at(changes, index);
    struct json_object *range = json_at(change, "range");
    size_t start = range ? offset_of_position(&document->text, json_at(range, "start")) : 0;
    size_t end = range ? offset_of_position(&document->text, json_at(range, "end")) : document->text.length;
    document_edit(&call->server->workspace, document, start, end > start ? end : start, json_text_at(change, "text"),
                  json_length_at(change, "text"));
  }
  document->version = json_integer_at(json_at(call->params, "textDocument"), "version");
  check_and_publish(call);
}

static void did_close(const struct call *call) {
  workspace_close(&call->server->workspace, call->document);
  check_and_publish(&(struct call){.server = call->server, .arena = call->arena});
}

static void did_change_disk(const struct call *call) {
  workspace_doubt_disk(&call->server->workspace);
  check_and_publish(call);
}

static const struct handler {
  const char *name;
  void (*run)(const struct call *call);
  bool is_request, needs_document;
} methods[] = {{"initialize", initialize, true, false},
               {"shutdown", shut_down, true, false},
               {"textDocument/completion", answer_completion, true, true},
               {"textDocument/hover", answer_hover, true, true},
               {"textDocument/definition", answer_definition, true, true},
               {"textDocument/references", answer_references, true, true},
               {"textDocument/documentSymbol", answer_outline, true, true},
               {"textDocument/codeAction", answer_fixes, true, true},
               {"textDocument/didOpen", did_open, false, false},
               {"textDocument/didChange", did_change, false, true},
               {"textDocument/didClose", did_close, false, true},
               {"textDocument/didSave", did_change_disk, false, false},
               {"workspace/didChangeWatchedFiles", did_change_disk, false, false}};

static const struct handler *find_method(const char *name, bool is_request) {
  for (size_t index = 0; index < COUNT_OF(methods); index++) {
    if (strcmp(methods[index].name, name) == 0 && methods[index].is_request == is_request) {
      return &methods[index];
    }
  }
  return NULL;
}

static void start_response(struct buffer *out, const char *id) {
  buffer_format(out, "{\"jsonrpc\":\"2.0\",\"id\":%s", id ? id : "null");
}

static void send_error(const char *id, enum error_code code, const char *message) {
  struct buffer out = {0};
  start_response(&out, id);
  buffer_format(json_key(&out, "error"), "{\"code\":%d,\"message\":\"%s\"}}", code, message);
  message_send(stdout, &out);
}

static void run_method(struct server *server, struct arena *arena, const struct handler *method,
                       struct json_object *message) {
  struct buffer response = {0};
  struct call call = {server, arena, json_at(message, "params"), .result = &response};
  const char *uri = json_text_at(json_at(call.params, "textDocument"), "uri");
  const char *path = path_tidy(arena, path_of_uri(arena, uri));
  EACH (struct document, document, server->workspace.documents) {
    if (strcmp(document->path, path) == 0) {
      call.document = document;
      call.offset = offset_of_position(&document->text, json_at(call.params, "position"));
    }
  }
  start_response(&response, message_id(arena, message));
  json_key(&response, "result");
  if (call.document || !method->needs_document) {
    method->run(&call);
  } else {
    json_null(&response);
  }
  json_close_object(&response);
  if (method->is_request) {
    message_send(stdout, &response);
  }
  buffer_free(&response);
}

/* A notification that cannot be dealt with gets no answer, and neither does a response. */
static void take_message(struct server *server, struct arena *arena, struct json_object *message) {
  const char *id = message_id(arena, message);
  const struct handler *method = find_method(json_text_at(message, "method"), id != NULL);
  bool is_in_turn = server->state == (method && method->run == initialize ? SERVER_NEW : SERVER_RUNNING);
  if (!message) {
    send_error(NULL, NOT_JSON, "this message is not a JSON object");
  } else if (method && is_in_turn) {
    run_method(server, arena, method, message);
  } else if (!id || !json_at(message, "method")) {
    return;
  } else if (is_in_turn) {
    send_error(id, NO_SUCH_METHOD, "lolrun does not answer this method");
  } else if (server->state == SERVER_NEW) {
    send_error(id, NOT_INITIALIZED, "the first request must be initialize");
  } else {
    send_error(id, BAD_REQUEST, "this request comes out of turn");
  }
}

static const char *absolute(struct arena *arena, const char *path) {
  const char *here = os_absolute_path(arena, ".");
  return path_tidy(arena, here ? path_join(arena, here, path) : path);
}

static enum exit_status serve(struct invocation *invocation) {
  struct server server = {.workspace.arena = invocation->arena};
  EACH (struct given_flag, given, invocation->flags) {
    if (given->flag == &flag_spec) {
      server.workspace.spec = absolute(invocation->arena, given->text);
    } else if (given->flag == &flag_mod) {
      const char *mod = absolute(invocation->arena, given->text);
      PUSH(invocation->arena, server.workspace.mods, mod);
    }
  }
  bool exits = false;
  for (struct json_object *message = NULL; !exits && !ferror(stdout) && message_read(stdin, &message);) {
    exits = strcmp(json_text_at(message, "method"), "exit") == 0;
    if (!exits) {
      struct arena arena = {0};
      take_message(&server, &arena, message);
      arena_free(&arena);
    }
    message_free(message);
  }
  publications_free(&server.published);
  workspace_free(&server.workspace);
  return server.state == SERVER_SHUT_DOWN ? STATUS_OK : STATUS_FAILED;
}

const struct command lsp_command = {
    .name = "lsp",
    .operands = "",
    .summary = "Serve an editor with errors, completion and navigation.",
    .details = "It speaks the Language Server Protocol on standard input and output, so an editor starts it, not you.\n"
               "It finds the game of each file itself. --spec is the first place that it looks, and --mod applies to\n"
               "every script.",
    .example = "lolrun lsp",
    .flags = (const struct flag *const[]){&flag_spec, &flag_mod, &flag_stdio, NULL},
    .run = serve};
