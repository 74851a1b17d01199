/* Paths, and files that are written whole or not at all. */
#include "codegen/base/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { CHUNK_BYTES = 16 * 1024, TEMPORARY_NAME_TRIES = 1000 };

const char *path_folder(struct arena *arena, const char *path) {
  const char *slash = strrchr(path, '/');
  if (!slash) {
    return ".";
  }
  return slash == path ? "/" : arena_copy(arena, path, (size_t)(slash - path));
}

const char *path_join(struct arena *arena, const char *folder, const char *path) {
  if (path[0] == '/' || folder[0] == '\0' || strcmp(folder, ".") == 0) {
    return path;
  }
  return arena_format(arena, "%s%s%s", folder, folder[strlen(folder) - 1] == '/' ? "" : "/", path);
}

const char *path_tidy(struct arena *arena, const char *path) {
  char *tidy = arena_allocate(arena, strlen(path) + 2, 1);
  size_t root = path[0] == '/';
  size_t fixed = root; /* no ".." removes what is before this */
  size_t length = root;
  tidy[0] = '/';
  while (*path) {
    size_t part = strcspn(path, "/");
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
    path += part + (path[part] == '/');
  }
  tidy[length] = '\0';
  return length ? tidy : ".";
}

static bool create_one_folder(const char *path, unsigned mode) {
  if (mkdir(path, (mode_t)mode) == 0) {
    return true;
  }
  int cause = errno;
  struct stat status;
  if (stat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
    return true;
  }
  errno = cause == EEXIST ? ENOTDIR : cause;
  return false;
}

bool folder_create(const char *path, unsigned mode) {
  struct buffer prefix = {0};
  bool created = true;
  do {
    size_t length = strspn(path, "/");
    length += strcspn(path + length, "/");
    buffer_add_bytes(&prefix, path, length);
    path += length;
    created = create_one_folder(prefix.bytes, mode);
  } while (created && *path);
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

bool file_read(const char *path, size_t limit, struct buffer *out) {
  FILE *stream = fopen(path, "rb");
  if (!stream) {
    return false;
  }
  bool is_read = stream_read(stream, limit, out);
  int cause = errno;
  fclose(stream);
  errno = cause;
  return is_read;
}

bool file_write(const char *path, const void *bytes, size_t length) {
  struct output_file file;
  if (!output_open(&file, path)) {
    return false;
  }
  if (length && fwrite(bytes, 1, length, file.stream) < length) {
    output_discard(&file);
    return false;
  }
  return output_commit(&file);
}

/* Creates a hidden file beside file->path, since a rename cannot cross file systems. */
static int create_temporary(struct output_file *file) {
  const char *slash = strrchr(file->path, '/');
  int folder_length = slash ? (int)(slash - file->path) + 1 : 0;
  for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
    struct buffer name = {0};
    buffer_format(&name, "%.*s.lol-%ld-%d.tmp", folder_length, file->path, (long)getpid(), attempt);
    int descriptor = open(name.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor >= 0) {
      file->temporary_path = name.bytes;
      return descriptor;
    }
    int cause = errno;
    buffer_free(&name);
    errno = cause;
    if (cause != EEXIST) {
      break;
    }
  }
  return -1;
}

/* Such a path may lead to a regular file, but one that the shell has open. */
static bool names_a_descriptor(const char *path) {
  return strncmp(path, "/dev/std", strlen("/dev/std")) == 0 || strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0;
}

bool output_open(struct output_file *file, const char *path) {
  *file = (struct output_file){0};
  struct stat old;
  bool exists = stat(path, &old) == 0;
  if (exists && (!S_ISREG(old.st_mode) || names_a_descriptor(path))) {
    file->stream = fopen(path, "ab");
    return file->stream != NULL;
  }
  file->path = exists ? realpath(path, NULL) : strdup(path);
  int descriptor = file->path ? create_temporary(file) : -1;
  if (descriptor >= 0) {
    if (exists) {
      fchmod(descriptor, old.st_mode & 0777);
    }
    file->stream = fdopen(descriptor, "wb");
    if (!file->stream) {
      close(descriptor);
    }
  }
  if (!file->stream) {
    output_discard(file);
  }
  return file->stream != NULL;
}

bool output_finish(struct output_file *file) {
  int cause = 0;
  if (fflush(file->stream) != 0 || ferror(file->stream)) {
    cause = errno ? errno : EIO;
  } else if (file->temporary_path && fsync(fileno(file->stream)) != 0 && errno != EINVAL) {
    cause = errno;
  }
  if (fclose(file->stream) != 0 && cause == 0) {
    cause = errno;
  }
  file->stream = NULL;
  if (cause) {
    output_discard(file);
    errno = cause;
  }
  return cause == 0;
}

bool output_commit(struct output_file *file) {
  if (file->stream && !output_finish(file)) {
    return false;
  }
  bool is_in_place = !file->temporary_path || rename(file->temporary_path, file->path) == 0;
  if (is_in_place) {
    free(file->temporary_path);
    file->temporary_path = NULL;
  }
  output_discard(file);
  return is_in_place;
}

void output_discard(struct output_file *file) {
  int cause = errno;
  if (file->stream) {
    fclose(file->stream);
  }
  if (file->temporary_path) {
    unlink(file->temporary_path);
  }
  free(file->temporary_path);
  free(file->path);
  *file = (struct output_file){0};
  errno = cause;
}

sigset_t interrupts_hold(void) {
  sigset_t held;
  sigset_t earlier;
  sigemptyset(&held);
  sigaddset(&held, SIGINT);
  sigaddset(&held, SIGTERM);
  sigaddset(&held, SIGHUP);
  sigprocmask(SIG_BLOCK, &held, &earlier);
  return earlier;
}

void interrupts_release(sigset_t earlier) {
  sigprocmask(SIG_SETMASK, &earlier, NULL);
}
