/* Saves in files. This is the one file of the core that knows of operating systems. */
#if defined(__unix__) || defined(__APPLE__)
#define LOL_HAS_POSIX
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif
#endif

#include "snapshot.h"

#include <errno.h>
#include <stdio.h>

#if defined(_WIN32)
#include <io.h>
#include <windows.h>
#elif defined(LOL_HAS_POSIX)
#include <unistd.h>
#endif

enum { CHUNK_SIZE = 4096 };

/* Without this, a power cut could leave the new name on a file whose bytes never reached the disk. */
static bool reach_disk(FILE *file) {
  bool flushed = fflush(file) == 0 && !ferror(file);
#if defined(_WIN32)
  return flushed && _commit(_fileno(file)) == 0;
#elif defined(LOL_HAS_POSIX)
  return flushed && (fsync(fileno(file)) == 0 || errno == EINVAL);
#else
  return flushed;
#endif
}

static bool replace_file(const char *draft, const char *path) {
#if defined(_WIN32)
  errno = EACCES;
  return MoveFileExA(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0;
#else
  return rename(draft, path) == 0;
#endif
}

static void fail_file(lol_world *world, const char *verb, const char *path) {
  lol_fail(world, LOL_ERROR_SNAPSHOT, "cannot %s %s: %s", verb, path, strerror(errno));
}

/* The stream remembers a failure. */
static void put_in_file(void *file, const unsigned char *bytes, size_t size) {
  (void)fwrite(bytes, 1, size, file);
}

static void save_file(lol_world *world, const char *path) {
  size_t size = strlen(path) + sizeof(".12345678.tmp");
  char *draft = lol_temporary_array(world, size, 1);
  if (!draft) {
    return;
  }
  (void)snprintf(draft, size, "%s.%08lx.tmp", path, (unsigned long)lol_fresh_token(world));
  FILE *file = fopen(draft, "wb");
  if (!file) {
    fail_file(world, "write", path);
    return;
  }
  lol_write_save(world, put_in_file, file);
  if (!reach_disk(file)) {
    fail_file(world, "write", path);
  }
  if (fclose(file) != 0 || (!world->failed && !replace_file(draft, path))) {
    fail_file(world, "write", path);
  }
  if (world->failed) {
    (void)remove(draft);
  }
}

lol_status lol_world_save_file(lol_world *world, const char *path) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES) && lol_expect_pointer(world, path, "the path")) {
    save_file(world, path);
  }
  return lol_host_call_end(&call);
}

static void load_file(lol_world *world, FILE *file, const char *path, lol_load_mode mode) {
  LOL_STACK(unsigned char) bytes = {0};
  bool more = true;
  while (more && LOL_RESERVE(world, bytes, CHUNK_SIZE)) {
    size_t count = fread(bytes.at + bytes.count, 1, CHUNK_SIZE, file);
    bytes.count += count;
    /* What does not start as a save is refused without reading the rest. */
    more = count == CHUNK_SIZE && memcmp(bytes.at, LOL_SAVE_MAGIC, LOL_SAVE_MAGIC_SIZE) == 0;
  }
  if (ferror(file)) {
    fail_file(world, "read", path);
  }
  if (!world->failed) {
    lol_read_save(world, bytes.at, bytes.count, mode);
  }
  lol_deallocate(world, bytes.at, bytes.capacity);
}

lol_status lol_world_load_file(lol_world *world, const char *path, lol_load_mode mode) {
  lol_host_call call;
  if (lol_host_call_begin(&call, world, LOL_CHANGES_FOR_GOOD) && lol_expect_pointer(world, path, "the path")) {
    FILE *file = fopen(path, "rb");
    if (file) {
      load_file(world, file, path, mode);
      (void)fclose(file);
    } else {
      fail_file(world, "read", path);
    }
  }
  return lol_host_call_end(&call);
}
