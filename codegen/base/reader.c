/* The readers of files on the disk and in memory. */
#include "codegen/base/reader.h"

#include "codegen/base/files.h"
#include "codegen/base/map.h"

#include <errno.h>
#include <string.h>

static struct file_facts examine_on_disk(void *context, const char *path) {
  (void)context;
  return os_examine(path);
}

static int read_from_disk(void *context, const char *path, size_t limit, struct buffer *out) {
  (void)context;
  bool is_read = strcmp(path, "-") == 0 ? stream_read(stdin, limit, out) : file_read(path, limit, out);
  return is_read ? 0 : errno;
}

static int list_on_disk(void *context, const char *folder, struct buffer *names) {
  (void)context;
  return os_list(folder, names) ? 0 : errno;
}

const struct file_reader disk_reader = {examine_on_disk, read_from_disk, list_on_disk, NULL};

/* What follows `folder` in `path`: "" if they are the same, and NULL if the path is not in it. Both are tidy. */
static const char *path_below(const char *folder, const char *path) {
  size_t length = strlen(folder);
  if (strcmp(folder, ".") == 0) {
    return path[0] == '/' ? NULL : path;
  }
  if (strncmp(path, folder, length) != 0) {
    return NULL;
  }
  if (path[length] == '\0' || folder[length - 1] == '/') {
    return path + length;
  }
  return path[length] == '/' ? path + length + 1 : NULL;
}

/* Gives the file at `path`, if there is one. If it is a folder, adds the names of its entries instead. */
static const struct embedded_file *find_in_memory(const struct embedded_file *const *files, const char *path,
                                                  struct buffer *names) {
  struct arena arena = {0};
  struct map seen = {0};
  const struct embedded_file *found = NULL;
  path = path_tidy(&arena, path);
  for (; *files && !found; files++) {
    const char *rest = path_below(path, path_tidy(&arena, (*files)->name));
    const char *name = rest ? arena_copy(&arena, rest, strcspn(rest, "/")) : NULL;
    if (name && !*name) {
      found = *files;
    } else if (name && !map_get(&seen, name)) {
      map_put(&arena, &seen, name, &seen);
      buffer_add_bytes(names, name, strlen(name) + 1);
    }
  }
  arena_free(&arena);
  return found;
}

static struct file_facts examine_in_memory(void *context, const char *path) {
  struct buffer names = {0};
  struct file_facts facts = {0};
  if (find_in_memory(context, path, &names)) {
    facts.kind = FILE_ORDINARY;
  } else if (names.length) {
    facts.kind = FILE_FOLDER;
  }
  buffer_free(&names);
  return facts;
}

static int read_from_memory(void *context, const char *path, size_t limit, struct buffer *out) {
  struct buffer names = {0};
  const struct embedded_file *file = find_in_memory(context, path, &names);
  buffer_free(&names);
  if (!file || file->length > limit) {
    return file ? EFBIG : ENOENT;
  }
  buffer_add_bytes(out, file->text, file->length);
  return 0;
}

static int list_in_memory(void *context, const char *folder, struct buffer *names) {
  return find_in_memory(context, folder, names) ? ENOTDIR : 0;
}

struct file_reader memory_reader(const struct embedded_file *const *files) {
  return (struct file_reader){examine_in_memory, read_from_memory, list_in_memory, (void *)files};
}
