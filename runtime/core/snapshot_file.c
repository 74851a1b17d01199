/* Saves in files. */
#include "draft.h"
#include "snapshot.h"

#include <errno.h>

enum { CHUNK_SIZE = 4096 };

static void fail_file(lol_world *world, const char *verb, const char *path) {
  lol_fail(world, LOL_ERROR_SNAPSHOT, "cannot %s %s: %s", verb, path, strerror(errno));
}

/* The stream remembers a failure. */
static void put_in_file(void *file, const unsigned char *bytes, size_t size) {
  (void)fwrite(bytes, 1, size, file);
}

static void save_file(lol_world *world, const char *path) {
  lol_draft draft;
  if (!lol_draft_open(&draft, path)) {
    fail_file(world, "write", path);
    return;
  }
  lol_write_save(world, put_in_file, draft.stream);
  if (world->failed) {
    lol_draft_discard(&draft);
  } else if (!lol_draft_commit(&draft)) {
    fail_file(world, "write", path);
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
