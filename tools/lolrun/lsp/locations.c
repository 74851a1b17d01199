/* Turns the protocol's URIs and positions into paths and offsets, and back. */
#include "tools/lolrun/lsp/locations.h"

#include "codegen/base/files.h"
#include "codegen/base/unicode.h"
#include "tools/lolrun/json.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_OF_FOUR_BYTES = 0xF0, FOLDER_MODE = 0700 };

const char *path_of_uri(struct arena *arena, const char *uri) {
  static const char scheme[] = "file:";
  bool is_file = strncmp(uri, scheme, strlen(scheme)) == 0;
  const char *rest = is_file ? uri + strlen(scheme) : uri;
  if (is_file && (strncmp(rest, "///", 3) == 0 || strncmp(rest, "//localhost/", strlen("//localhost/")) == 0)) {
    rest = strchr(rest + 2, '/');
  }
  struct buffer path = {0};
  for (; *rest; rest++) {
    bool is_escape = rest[0] == '%' && isxdigit((unsigned char)rest[1]) && isxdigit((unsigned char)rest[2]);
    char character = is_escape ? (char)strtol((char[]){rest[1], rest[2], '\0'}, NULL, 16) : *rest;
    buffer_add_character(&path, is_file || character != '/' ? character : '_');
    rest += is_escape ? 2 : 0;
  }
  const char *text = buffer_finish(&path, arena);
  text += is_file && text[0] == '/' && os_root_length(text + 1) > 1; /* as in /C:/games */
  if (is_file && os_root_length(text) > 0) {
    return text;
  }
  const char *absolute = os_absolute_path(arena, "/");
  return arena_format(arena, "%s/lol-unsaved/%s", absolute ? absolute : "", text);
}

static const char *uri_of_path(struct arena *arena, const char *path) {
  struct buffer uri = {0};
  bool has_host = os_is_separator(path[0]) && os_is_separator(path[1]);
  buffer_add(&uri, has_host ? "file:" : os_is_separator(path[0]) ? "file://" : "file:///");
  for (; *path; path++) {
    unsigned char byte = (unsigned char)*path;
    if (os_is_separator(*path)) {
      buffer_add_character(&uri, '/');
    } else if (byte < 0x80 && (isalnum(byte) || strchr("-._~:", byte))) {
      buffer_add_character(&uri, *path);
    } else {
      buffer_format(&uri, "%%%02X", byte);
    }
  }
  return buffer_finish(&uri, arena);
}

static const char *copy_in_cache(struct arena *arena, const struct source *source) {
  const char *cache = os_user_folder(arena, OS_CACHE_FOLDER);
  if (!cache) {
    return NULL;
  }
  const char *path = arena_format(arena, "%s/lol-games/" LOL_VERSION "/%s", cache, source->path);
  struct buffer there = {0};
  bool is_there = file_read(path, MAX_SOURCE_BYTES, &there) && strcmp(buffer_text(&there), source->text) == 0;
  buffer_free(&there);
  is_there = is_there ||
             (folder_create(path_folder(arena, path), FOLDER_MODE) && file_write(path, source->text, source->length));
  return is_there ? path : NULL;
}

const char *uri_of_source(struct arena *arena, const struct workspace *workspace, const struct source *source) {
  const struct document *document = workspace_find(workspace, source->path);
  if (document) {
    return document->label;
  }
  const char *path = os_root_length(source->path) > 0 ? source->path : copy_in_cache(arena, source);
  return path ? uri_of_path(arena, path_tidy(arena, path)) : NULL;
}

/* The UTF-16 units of the character that starts with this byte; 0 for a byte that goes on with one. */
static int units_of(char byte) {
  return lol_continues_character(byte) ? 0 : (unsigned char)byte >= FIRST_OF_FOUR_BYTES ? 2 : 1;
}

size_t offset_of_position(const struct buffer *text, struct json_object *position) {
  const char *bytes = buffer_text(text);
  size_t offset = 0;
  for (int64_t lines = json_integer_at(position, "line"); lines > 0 && offset < text->length; offset++) {
    lines -= bytes[offset] == '\n';
  }
  int64_t units = json_integer_at(position, "character");
  for (; offset < text->length && bytes[offset] != '\n' && (units > 0 || units_of(bytes[offset]) == 0); offset++) {
    units -= units_of(bytes[offset]);
  }
  return offset;
}

static void json_position(struct buffer *out, const struct source *source, uint32_t offset) {
  struct place place = {source, source && offset > source->length ? (uint32_t)source->length : offset, 0};
  uint64_t units = 0;
  for (uint32_t at = source ? place_line(place).offset : offset; at < place.offset; at++) {
    units += (uint64_t)units_of(source->text[at]);
  }
  json_open_object(out);
  json_count(json_key(out, "line"), source ? place_position(place).line - 1 : 0);
  json_count(json_key(out, "character"), units);
  json_close_object(out);
}

void json_range(struct buffer *out, struct place place) {
  json_open_object(out);
  json_position(json_key(out, "start"), place.source, place.offset);
  json_position(json_key(out, "end"), place.source, place.offset + place.length);
  json_close_object(out);
}

void json_location(struct buffer *out, const char *uri, struct place place) {
  json_open_object(out);
  json_string(json_key(out, "uri"), uri);
  json_range(json_key(out, "range"), place);
  json_close_object(out);
}
