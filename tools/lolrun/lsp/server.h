/* What the files of the language server share. */
#ifndef TOOLS_LOLRUN_LSP_SERVER_H
#define TOOLS_LOLRUN_LSP_SERVER_H

#include "tools/lolrun/editor/features.h"
#include "tools/lolrun/lsp/locations.h"

/* The diagnostics that the editor was last sent for each file that has some, or is open. */
struct publications {
  struct arena arena;
  VECTOR(struct publication *) all;
  struct map by_uri;
};

struct server {
  struct workspace workspace;
  struct publications published;
  enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } state;
  bool shows_markdown;
};

/* One message that is being dealt with. */
struct call {
  struct server *server;
  struct arena *arena; /* freed after it */
  struct json_object *params;
  struct document *document; /* that the params name, if it is open */
  size_t offset;             /* of the params' position in it */
  struct buffer *result;     /* for a request: one JSON value goes here */
};

/* answers.c. Each needs an open document. */
void answer_completion(const struct call *call);
void answer_hover(const struct call *call);
void answer_definition(const struct call *call);
void answer_references(const struct call *call);
void answer_outline(const struct call *call);

/* problems.c */
void answer_fixes(const struct call *call);

/* Sends the diagnostics of each file whose own have changed, and those of the call's document in any case. */
void publish_problems(const struct call *call);
void publications_free(struct publications *publications);

#endif
