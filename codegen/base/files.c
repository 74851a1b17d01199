/* Paths, and whole files. */
#include "codegen/base/files.h"

#include "draft.h"

#include <errno.h>
#include <string.h>

enum { CHUNK_BYTES = 16 * 1024 };

const char *path_name(const char *path) {
  const char *root_end = path + os_root_length(path);
  const char *name = path + strlen(path);
  while (name > root_end && !os_is_separator(name[-1])) {
    name--;
  }
  return name;
}

const char *path_folder(struct arena *arena, const char *path) {
  size_t length = (size_t)(path_name(path) - path);
  return length ? arena_copy(arena, path, length - (length > os_root_length(path))) : ".";
}

const char *path_join(struct arena *arena, const char *folder, const char *path) {
  if (os_root_length(path) || folder[0] == '\0' || strcmp(folder, ".") == 0) {
    return path;
  }
  return arena_format(arena, "%s%s%s", folder, *path_name(folder) ? "/" : "", path);
}

static size_t part_length(const char *path) {
  size_t length = 0;
  while (path[length] && !os_is_separator(path[length])) {
    length++;
  }
  return length;
}

const char *path_tidy(struct arena *arena, const char *path) {
  char *tidy = arena_copy(arena, path, strlen(path));
  size_t root = os_root_length(path);
  size_t fixed = root; /* no ".." removes what is before this */
  size_t length = root;
  for (path += root; *path;) {
    size_t part = part_length(path);
    bool goes_up = part == 2 && strncmp(path, "..", 2) == 0;
    if (goes_up && length > fixed) {
      do {
        length--;
      } while (length > fixed && tidy[length] != '/');
    } else if (part > 1 || (part == 1 && path[0] != '.')) {
      if (length > root) {
        tidy[length++] = '/';
      }
      memcpy(tidy + length, path, part);
      length += part;
      fixed = goes_up ? length : fixed;
    }
    path += part + (path[part] != '\0');
  }
  tidy[length] = '\0';
  return length ? tidy : ".";
}

const char *file_identity(struct arena *arena, struct file_facts facts, const char *path) {
  if (facts.number == 0) {
    return path_tidy(arena, path);
  }
  return arena_format(arena, "%ju:%ju", (uintmax_t)facts.volume, (uintmax_t)facts.number);
}

static bool create_one_folder(const char *path, unsigned mode) {
  if (os_make_folder(path, mode)) {
    return true;
  }
  int cause = errno;
  bool is_there = os_examine(path).kind == FILE_FOLDER;
  errno = cause == EEXIST ? ENOTDIR : cause;
  return is_there;
}

bool folder_create(const char *path, unsigned mode) {
  struct buffer prefix = {0};
  bool created = true;
  size_t length = os_root_length(path);
  do {
    length += os_is_separator(path[length]);
    length += part_length(path + length);
    buffer_add_bytes(&prefix, path + prefix.length, length - prefix.length);
    created = create_one_folder(prefix.bytes, mode);
  } while (created && path[length]);
  int cause = errno;
  buffer_free(&prefix);
  errno = cause;
  return created;
}

bool stream_read(FILE *stream, size_t limit, struct buffer *out) {
  char chunk[CHUNK_BYTES];
  size_t length = sizeof(chunk);
  while (length == sizeof(chunk)) {
    length = fread(chunk, 1, sizeof(chunk), stream);
    if (ferror(stream)) {
      return false;
    }
    if (length > limit) {
      errno = EFBIG;
      return false;
    }
    limit -= length;
    buffer_add_bytes(out, chunk, length);
  }
  return true;
}

static void close_stream(void *stream) {
  int cause = errno;
  fclose(stream);
  errno = cause;
}

bool file_read(const char *path, size_t limit, struct buffer *out) {
  FILE *stream = fopen(path, "rb");
  if (!stream) {
    return false;
  }
  struct cleanup cleanup;
  cleanup_push(&cleanup, close_stream, stream);
  bool is_read = stream_read(stream, limit, out);
  cleanup_pop(&cleanup);
  return is_read;
}

bool file_write(const char *path, const void *bytes, size_t length) {
  lol_draft draft;
  if (!lol_draft_open(&draft, path)) {
    return false;
  }
  if (length && fwrite(bytes, 1, length, draft.stream) < length) {
    lol_draft_discard(&draft);
    return false;
  }
  return lol_draft_commit(&draft);
}

void remove_tree(const char *path) {
  struct file_facts facts = os_examine(path);
  struct buffer names = {0};
  struct buffer child = {0};
  if (facts.kind == FILE_FOLDER && !facts.is_link) {
    os_list(path, &names);
  }
  for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1) {
    buffer_truncate(&child, 0);
    buffer_format(&child, "%s/%s", path, names.bytes + at);
    remove_tree(child.bytes);
  }
  buffer_free(&child);
  buffer_free(&names);
  os_remove(path);
}
