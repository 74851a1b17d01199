/* Writes what the editor's features find as the protocol's JSON. */
#include "tools/lolrun/json.h"
#include "tools/lolrun/lsp/server.h"

#include <string.h>

/* The protocol's CompletionItemKind and SymbolKind. */
static const struct {
  unsigned completion, symbol;
} kinds[THING_KIND_COUNT] = {
    [THING_KEY] = {10, 20},   [THING_WORD] = {14, 20},       [THING_CLASS] = {7, 5},      [THING_TAG] = {8, 11},
    [THING_ENUM] = {13, 10},  [THING_ENUM_VALUE] = {20, 22}, [THING_CONSTANT] = {21, 14}, [THING_FUNCTION] = {3, 12},
    [THING_FIELD] = {5, 8},   [THING_STAT] = {10, 7},        [THING_ACTION] = {2, 6},     [THING_VARIABLE] = {6, 13},
    [THING_EXAMPLE] = {1, 24}};

void answer_completion(const struct call *call) {
  struct buffer *out = call->result;
  struct completions found = find_completions(call->arena, &call->server->workspace, call->document, call->offset);
  const struct source *source = source_from_text(call->arena, "", buffer_text(&call->document->text));
  struct buffer range = {0};
  json_range(&range, (struct place){source, (uint32_t)found.start, (uint32_t)(call->offset - found.start)});
  json_open_array(out);
  for (size_t index = 0; index < found.items.count; index++) {
    const struct description *description = &found.items.at[index].description;
    json_open_object(out);
    json_string(json_key(out, "label"), description->name);
    json_count(json_key(out, "kind"), kinds[description->thing].completion);
    json_string(json_key(out, "sortText"), arena_format(call->arena, "%06zu", index));
    if (description->signature) {
      json_string(json_key(out, "detail"), description->signature);
    }
    if (description->doc) {
      json_string(json_key(out, "documentation"), description->doc);
    }
    json_open_object(json_key(out, "textEdit"));
    json_raw(json_key(out, "range"), buffer_text(&range));
    json_string(json_key(out, "newText"), found.items.at[index].insertion);
    json_close_object(out);
    json_close_object(out);
  }
  json_close_array(out);
  buffer_free(&range);
}

/* A designer's words must not become a link, a picture or HTML, nor end the block of code that they are in. */
static void add_markdown(struct buffer *text, const struct description *description) {
  if (description->signature) {
    buffer_add(text, "```lol\n");
    for (const char *next = description->signature; *next; next++) {
      buffer_add_character(text, *next == '\n' ? ' ' : *next);
    }
    buffer_add(text, "\n```\n\n");
  }
  for (const char *next = description->doc; next && *next; next++) {
    buffer_add(text, strchr("\\`*[<&#", *next) ? "\\" : "");
    buffer_add_character(text, *next);
  }
}

void answer_hover(const struct call *call) {
  struct buffer *out = call->result;
  const struct reference *reference = reference_at(&call->server->workspace, call->document, call->offset);
  struct description description = {0};
  if (reference) {
    description = describe(call->arena, call->document->project->spec.game, reference);
  }
  if (!description.signature && !description.doc) {
    json_null(out);
    return;
  }
  struct buffer text = {0};
  if (call->server->shows_markdown) {
    add_markdown(&text, &description);
  } else {
    buffer_format(&text, "%s%s%s", description.signature ? description.signature : "",
                  description.signature && description.doc ? "\n\n" : "", description.doc ? description.doc : "");
  }
  json_open_object(out);
  json_open_object(json_key(out, "contents"));
  json_string(json_key(out, "kind"), call->server->shows_markdown ? "markdown" : "plaintext");
  json_string(json_key(out, "value"), buffer_text(&text));
  json_close_object(out);
  json_range(json_key(out, "range"), reference->place);
  json_close_object(out);
  buffer_free(&text);
}

static void answer_places(const struct call *call, struct places places) {
  const char *uri = NULL;
  json_open_array(call->result);
  for (size_t index = 0; index < places.all.count; index++) {
    struct place place = places.all.at[index];
    if (index == 0 || place.source != places.all.at[index - 1].source) {
      uri = uri_of_source(call->arena, &call->server->workspace, place.source);
    }
    if (uri) {
      json_location(call->result, uri, place);
    }
  }
  json_close_array(call->result);
}

void answer_definition(const struct call *call) {
  answer_places(call, find_declarations(call->arena, &call->server->workspace, call->document, call->offset));
}

void answer_references(const struct call *call) {
  bool with_declarations = json_truth_at(json_at(call->params, "context"), "includeDeclaration");
  answer_places(call,
                find_uses(call->arena, &call->server->workspace, call->document, call->offset, with_declarations));
}

static void json_outline(struct buffer *out, const struct outline_entry *parent) {
  json_open_array(out);
  EACH (struct outline_entry, entry, parent->children) {
    json_open_object(out);
    json_string(json_key(out, "name"), entry->name);
    json_count(json_key(out, "kind"), kinds[entry->thing].symbol);
    json_range(json_key(out, "range"), entry->place);
    json_range(json_key(out, "selectionRange"), entry->name_place);
    if (entry->children.count > 0) {
      json_outline(json_key(out, "children"), entry);
    }
    json_close_object(out);
  }
  json_close_array(out);
}

void answer_outline(const struct call *call) {
  json_outline(call->result, find_outline(call->arena, &call->server->workspace, call->document));
}
