/* Files and folders on POSIX systems. */
#include "codegen/os/os.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int64_t nanoseconds(struct timespec time) {
  return (int64_t)((uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec);
}

static struct file_facts facts_of(const struct stat *status) {
  struct file_facts facts = {.kind = FILE_SPECIAL,
                             .volume = (uint64_t)status->st_dev,
                             .number = status->st_ino,
                             .size = (uint64_t)status->st_size,
                             .written = nanoseconds(status->st_mtim),
                             .changed = nanoseconds(status->st_ctim)};
  if (S_ISREG(status->st_mode)) {
    facts.kind = FILE_ORDINARY;
  } else if (S_ISDIR(status->st_mode)) {
    facts.kind = FILE_FOLDER;
  }
  return facts;
}

struct file_facts os_examine(const char *path) {
  struct file_facts facts = {0};
  struct stat status;
  if (lstat(path, &status) == 0) {
    bool is_link = S_ISLNK(status.st_mode);
    if (!is_link || stat(path, &status) == 0) {
      facts = facts_of(&status);
    }
    facts.is_link = is_link;
  }
  return facts;
}

struct file_facts os_examine_stream(FILE *stream) {
  struct stat status;
  return fstat(fileno(stream), &status) == 0 ? facts_of(&status) : (struct file_facts){0};
}

static void close_listing(void *listing) {
  closedir(listing);
}

bool os_list(const char *folder, struct buffer *names) {
  DIR *listing = opendir(folder);
  if (!listing) {
    return false;
  }
  struct cleanup cleanup;
  cleanup_push(&cleanup, close_listing, listing);
  for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
    if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
      buffer_add_bytes(names, entry->d_name, strlen(entry->d_name) + 1);
    }
  }
  cleanup_pop(&cleanup);
  return true;
}

bool os_name_matches(const char *pattern, const char *name) {
  return fnmatch(pattern, name, FNM_NOESCAPE) == 0;
}

static void close_converter(void *converter) {
  iconv_close(converter);
}

bool os_decode(const char *encoding, const struct buffer *bytes, struct buffer *out) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if ((intptr_t)converter == -1) {
    return false;
  }
  struct cleanup cleanup;
  cleanup_push(&cleanup, close_converter, converter);
  char *from = bytes->bytes;
  size_t left = bytes->length;
  bool going = true;
  while (going && left) {
    char chunk[BUFSIZ];
    char *to = chunk;
    size_t room = sizeof(chunk);
    going = iconv(converter, &from, &left, &to, &room) != (size_t)-1 || errno == E2BIG;
    buffer_add_bytes(out, chunk, sizeof(chunk) - room);
  }
  cleanup_pop(&cleanup);
  return going;
}

bool os_is_separator(char character) {
  return character == '/';
}

size_t os_root_length(const char *path) {
  return path[0] == '/';
}

bool os_make_folder(const char *path, unsigned mode) {
  return mkdir(path, (mode_t)mode) == 0;
}

bool os_can_write_in(const char *folder) {
  return access(folder, W_OK) == 0;
}

bool os_remove(const char *path) {
  return remove(path) == 0;
}

void os_touch(const char *path) {
  utimensat(AT_FDCWD, path, NULL, 0);
}
