/* The user's own store of compiled specs, keyed by all that went into each.

   An entry is two files named after a hash of the recipe. The .so is the library. The .recipe holds the whole recipe
   and then the library's checksum, and both are compared before the library is used. So a collision, a damaged file or
   two runs that store at once can cost a compilation, but never load the wrong code. */
#include "tools/lolrun/spec/cache.h"

#include "codegen/base/files.h"
#include "codegen/base/hash.h"
#include "tools/lolrun/user_folders.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
  MOST_BYTES = 256 * 1024 * 1024, /* of entries, beyond which the least recently used go */
  LARGEST_LIBRARY = 1024 * 1024 * 1024,
  SECONDS_IN_USE = 10 * 60,       /* an entry used so recently stays, since a run may be about to load it */
  SECONDS_OF_WORK = 24 * 60 * 60, /* an older work folder was left by a run that was killed */
  OPEN_FOLDERS = 8
};

#define WORK_PREFIX "lol-work-"

static uint64_t checksum(const struct buffer *bytes) {
  return hash_bytes(HASH_START, bytes->bytes, bytes->length);
}

static const char *cache_home(struct arena *arena) {
  const char *chosen = environment_text("LOL_CACHE");
  return chosen ? chosen : user_folder(arena, "XDG_CACHE_HOME", ".cache");
}

/* Makes the folder if need be. Gives NULL if it is fit to hold code that we will run, and otherwise the reason. */
static const char *claim_folder(const char *home, const char *folder) {
  struct stat outer;
  struct stat inner;
  if (!folder_create(folder, S_IRWXU) || stat(home, &outer) != 0 || lstat(folder, &inner) != 0) {
    return strerror(errno);
  }
  if (!S_ISDIR(inner.st_mode)) {
    return "it is not a folder";
  }
  if (inner.st_uid != geteuid() || (outer.st_uid != geteuid() && outer.st_uid != 0)) {
    return "it belongs to another user";
  }
  if (inner.st_mode & (S_IWGRP | S_IWOTH) || (outer.st_mode & S_IWOTH && !(outer.st_mode & S_ISVTX))) {
    return "other users can write to it";
  }
  return NULL;
}

/* Gives an absolute path, which no program can take for a flag. NULL with errno set if it fails. */
static const char *make_work_folder(struct arena *arena, const char *parent) {
  char *absolute = realpath(parent, NULL);
  if (!absolute) {
    return NULL;
  }
  char *pattern = arena_format(arena, "%s/" WORK_PREFIX "XXXXXX", absolute);
  free(absolute);
  return mkdtemp(pattern);
}

bool cache_open(struct cache *cache, struct arena *arena, struct diagnostics *diagnostics) {
  *cache = (struct cache){.arena = arena};
  const char *home = cache_home(arena);
  if (home) {
    const char *folder = arena_format(arena, "%s/compiled-specs", home);
    const char *reason = claim_folder(home, folder);
    cache->work = reason ? NULL : make_work_folder(arena, folder);
    if (cache->work) {
      cache->folder = folder;
      return true;
    }
    report_warning(diagnostics, (struct place){0}, "cannot keep compiled specs in %s: %s", folder,
                   reason ? reason : strerror(errno));
    report_hint(diagnostics, "the spec is compiled on every run; set LOL_CACHE to a folder of your own");
  }
  const char *temporary = environment_text("TMPDIR") ? environment_text("TMPDIR") : "/tmp";
  cache->work = make_work_folder(arena, temporary);
  if (!cache->work) {
    report_error(diagnostics, (struct place){0}, "cannot make a folder in %s to compile the spec in: %s", temporary,
                 strerror(errno));
  }
  return cache->work != NULL;
}

static int remove_visited(const char *path, const struct stat *status, int kind, struct FTW *position) {
  (void)status;
  (void)kind;
  (void)position;
  remove(path);
  return 0;
}

static void remove_tree(const char *path) {
  nftw(path, remove_visited, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

void cache_close(struct cache *cache) {
  remove_tree(cache->work);
}

static const char *entry_path(const struct cache *cache, const struct buffer *recipe, const char *extension) {
  return arena_format(cache->arena, "%s/%016" PRIx64 ".%s", cache->folder, checksum(recipe), extension);
}

/* Reads a regular file, so that a pipe or a device in its place cannot make us wait. */
static bool read_entry_file(const char *path, size_t limit, struct buffer *out) {
  struct stat status;
  return lstat(path, &status) == 0 && S_ISREG(status.st_mode) && file_read(path, limit, out);
}

/* What the .recipe of this library must hold. */
static bool make_record(const struct buffer *recipe, const char *library, struct buffer *record) {
  struct buffer code = {0};
  bool readable = read_entry_file(library, LARGEST_LIBRARY, &code);
  buffer_add_bytes(record, recipe->bytes, recipe->length);
  buffer_format(record, "\nlibrary %zu %016" PRIx64 "\n", code.length, checksum(&code));
  buffer_free(&code);
  return readable;
}

const char *cache_find(const struct cache *cache, const struct buffer *recipe) {
  if (!cache->folder) {
    return NULL;
  }
  const char *library = entry_path(cache, recipe, "so");
  const char *record = entry_path(cache, recipe, "recipe");
  struct buffer wanted = {0};
  struct buffer stored = {0};
  bool found = make_record(recipe, library, &wanted) && read_entry_file(record, wanted.length, &stored) &&
               stored.length == wanted.length && memcmp(stored.bytes, wanted.bytes, wanted.length) == 0;
  buffer_free(&wanted);
  buffer_free(&stored);
  if (!found) {
    return NULL;
  }
  utimensat(AT_FDCWD, library, NULL, 0);
  utimensat(AT_FDCWD, record, NULL, 0);
  return library;
}

struct stored_file {
  const char *path;
  time_t used;
  off_t size;
};

static int newest_first(const void *left, const void *right) {
  const struct stored_file *a = left;
  const struct stored_file *b = right;
  return (a->used < b->used) - (a->used > b->used);
}

static void prune(const struct cache *cache) {
  DIR *folder = opendir(cache->folder);
  if (!folder) {
    return;
  }
  time_t now = time(NULL);
  VECTOR(struct stored_file) files = {0};
  for (struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
    const char *path = path_join(cache->arena, cache->folder, entry->d_name);
    struct stat status;
    if (lstat(path, &status) != 0) {
      continue;
    }
    if (S_ISREG(status.st_mode)) {
      PUSH(cache->arena, files, (struct stored_file){path, status.st_mtime, status.st_size});
    } else if (strncmp(entry->d_name, WORK_PREFIX, strlen(WORK_PREFIX)) == 0 &&
               now - status.st_mtime > SECONDS_OF_WORK) {
      remove_tree(path);
    }
  }
  closedir(folder);
  if (files.count > 1) {
    qsort(files.at, files.count, sizeof(*files.at), newest_first);
  }
  off_t total = 0;
  for (size_t index = 0; index < files.count; index++) {
    total += files.at[index].size;
    if (total > MOST_BYTES && now - files.at[index].used > SECONDS_IN_USE) {
      unlink(files.at[index].path);
    }
  }
}

static bool put_in_place(const char *from, const char *to) {
  if (rename(from, to) == 0) {
    return true;
  }
  remove_tree(to);
  return rename(from, to) == 0;
}

void cache_store(const struct cache *cache, const struct buffer *recipe, const char *library) {
  if (!cache->folder) {
    return;
  }
  const char *draft = arena_format(cache->arena, "%s.recipe", library);
  struct buffer record = {0};
  if (make_record(recipe, library, &record) && file_write(draft, record.bytes, record.length) &&
      put_in_place(library, entry_path(cache, recipe, "so"))) {
    put_in_place(draft, entry_path(cache, recipe, "recipe"));
  }
  buffer_free(&record);
  prune(cache);
}
