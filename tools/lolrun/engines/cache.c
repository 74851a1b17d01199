/* The user's own store of compiled specs, keyed by all that went into each.

   An entry is two files named after a hash of the recipe. The .so is the library. The .recipe holds the whole recipe
   and then the library's checksum, and both are compared before the library is used. So a collision, a damaged file or
   two runs that store at once can cost a compilation, but never load the wrong code. */
#include "tools/lolrun/engines/cache.h"

#include "codegen/base/files.h"
#include "codegen/base/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
  MOST_BYTES = 256 * 1024 * 1024, /* of entries, beyond which the least recently used go */
  LARGEST_LIBRARY = 1024 * 1024 * 1024,
  SECONDS_IN_USE = 10 * 60,      /* an entry used so recently stays, since a run may be about to load it */
  SECONDS_OF_WORK = 24 * 60 * 60 /* an older work folder was left by a run that was killed */
};

#define WORK_PREFIX "lol-work-"

static uint64_t checksum(const struct buffer *bytes) {
  return hash_bytes(HASH_START, bytes->bytes, bytes->length);
}

static const char *cache_home(struct arena *arena) {
  const char *chosen = getenv("LOL_CACHE");
  if (chosen && *chosen) {
    return chosen;
  }
  const char *caches = os_user_folder(arena, OS_CACHE_FOLDER);
  return caches ? path_join(arena, caches, "lol") : NULL;
}

/* Gives an absolute path, which no program can take for a flag. NULL with errno set if it fails. */
static const char *make_work_folder(struct arena *arena, const char *parent) {
  const char *absolute = os_absolute_path(arena, parent);
  char *pattern = absolute ? arena_format(arena, "%s/" WORK_PREFIX "XXXXXX", absolute) : NULL;
  return pattern && os_make_unique_folder(pattern) ? pattern : NULL;
}

static void give_up_folder(struct cache *cache, struct diagnostics *diagnostics, const char *reason) {
  report_warning(diagnostics, (struct place){0}, "cannot keep compiled specs in %s: %s", cache->folder, reason);
  report_hint(diagnostics, "the spec is compiled on every run; set LOL_CACHE to a folder of your own");
  cache->folder = NULL;
}

void cache_open(struct cache *cache, struct arena *arena, struct diagnostics *diagnostics) {
  *cache = (struct cache){.arena = arena};
  const char *home = cache_home(arena);
  if (home) {
    cache->folder = arena_format(arena, "%s/compiled-specs", home);
    const char *reason =
        folder_create(cache->folder, 0700) ? os_reason_to_distrust(home, cache->folder) : strerror(errno);
    if (reason) {
      give_up_folder(cache, diagnostics, reason);
    }
  }
}

bool cache_make_room(struct cache *cache, struct diagnostics *diagnostics) {
  if (cache->folder) {
    cache->work = make_work_folder(cache->arena, cache->folder);
    if (cache->work) {
      return true;
    }
    give_up_folder(cache, diagnostics, strerror(errno));
  }
  const char *temporary = os_user_folder(cache->arena, OS_TEMPORARY_FOLDER);
  cache->work = make_work_folder(cache->arena, temporary);
  if (!cache->work) {
    report_error(diagnostics, (struct place){0}, "cannot make a folder in %s to compile the spec in: %s", temporary,
                 strerror(errno));
  }
  return cache->work != NULL;
}

void cache_close(struct cache *cache) {
  if (cache->work) {
    remove_tree(cache->work);
  }
}

static const char *entry_path(const struct cache *cache, const struct buffer *recipe, const char *extension) {
  return arena_format(cache->arena, "%s/%016" PRIx64 ".%s", cache->folder, checksum(recipe), extension);
}

/* Reads a regular file, so that a pipe or a device in its place cannot make us wait. */
static bool read_entry_file(const char *path, size_t limit, struct buffer *out) {
  struct file_facts facts = os_examine(path);
  return facts.kind == FILE_ORDINARY && !facts.is_link && file_read(path, limit, out);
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
  os_touch(library);
  os_touch(record);
  return library;
}

bool cache_was_wanted(const struct cache *cache, const struct buffer *recipe) {
  const char *note = entry_path(cache, recipe, "wanted");
  bool was_wanted = os_remove(note);
  if (!was_wanted) {
    file_write(note, "\n", 1);
  }
  return was_wanted;
}

struct stored_file {
  const char *path;
  int64_t seconds_old;
  uint64_t size;
};

static int newest_first(const void *left, const void *right) {
  const struct stored_file *a = left;
  const struct stored_file *b = right;
  return (a->seconds_old > b->seconds_old) - (a->seconds_old < b->seconds_old);
}

static void prune(const struct cache *cache) {
  struct buffer names = {0};
  os_list(cache->folder, &names);
  int64_t now = os_time();
  VECTOR(struct stored_file) files = {0};
  for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1) {
    const char *path = arena_format(cache->arena, "%s/%s", cache->folder, names.bytes + at);
    struct file_facts facts = os_examine(path);
    int64_t seconds_old = (now - facts.written) / 1000000000;
    if (facts.kind == FILE_ORDINARY) {
      PUSH(cache->arena, files, (struct stored_file){path, seconds_old, facts.size});
    } else if (strncmp(names.bytes + at, WORK_PREFIX, strlen(WORK_PREFIX)) == 0 && seconds_old > SECONDS_OF_WORK) {
      remove_tree(path);
    }
  }
  buffer_free(&names);
  if (files.count > 1) {
    qsort(files.at, files.count, sizeof(*files.at), newest_first);
  }
  uint64_t total = 0;
  for (size_t index = 0; index < files.count; index++) {
    total += files.at[index].size;
    if (total > MOST_BYTES && files.at[index].seconds_old > SECONDS_IN_USE) {
      os_remove(files.at[index].path);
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
