/* Turns a game into machine code in this process. The generated C is the key to the cache. */
#include "tools/lolrun/engines/native.h"

#include "codegen/base/files.h"
#include "codegen/emit/emit.h"
#include "codegen/ir/names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#ifdef OS_LIBRARY_FLAGS

extern const struct embedded_file *const embedded_core_headers[];

enum { LARGEST_LOG = 1024 * 1024 * 1024, SHOWN_OF_LOG = 2000 };

/* The ways out of its checks make a generated function look larger to gcc than it runs. clang ignores the limit. */
#define FLAGS "-std=c11 -w -pipe -DLOL_NO_API -O2 --param=max-inline-insns-single=400 " OS_LIBRARY_FLAGS

#define report_failure(build, ...) report_error(&(build)->diagnostics, (struct place){0}, __VA_ARGS__)

/* Everything that the library depends on. The machine is part of it because home folders are shared. */
static void write_recipe(struct native_build *build) {
  buffer_format(&build->recipe, "lol cache 1\nlolrun %s for %s, %zu-byte pointers\n%s " FLAGS "\n", LOL_VERSION,
                os_machine_name(&build->arena), sizeof(void *), build->compiler ? build->compiler : "cc");
  for (const struct embedded_file *const *header = embedded_core_headers; *header; header++) {
    buffer_add_bytes(&build->recipe, (*header)->text, (*header)->length);
  }
  buffer_add_bytes(&build->recipe, build->code.bytes, build->code.length);
}

void native_open(struct native_build *build, const struct checked_spec *spec, struct lowering_options options) {
  const char *chosen = getenv("CC");
  *build = (struct native_build){.diagnostics.arena = &build->arena, .compiler = chosen && *chosen ? chosen : NULL};
  build->game = arena_format(&build->arena, "%s", c_game_prefix(&build->arena, spec->game->name));
  emit_code(spec->game, spec->analysis, options, &build->code, NULL);
  write_recipe(build);
  cache_open(&build->cache, &build->arena, &build->diagnostics);
}

void native_close(struct native_build *build) {
  if (build->process) {
    os_process_stop(build->process);
  }
  cache_close(&build->cache);
  buffer_free(&build->code);
  buffer_free(&build->recipe);
  arena_free(&build->arena);
}

static const lol_game *load(struct native_build *build, const char *library, const char **problem) {
  return os_load_symbol(library, arena_format(&build->arena, "%s_game", build->game), problem);
}

const lol_game *native_find(struct native_build *build) {
  const char *library = cache_find(&build->cache, &build->recipe);
  const char *problem = NULL;
  return library ? load(build, library, &problem) : NULL;
}

static const char *work_path(struct native_build *build, const char *name) {
  return path_join(&build->arena, build->cache.work, name);
}

/* lolrun carries the headers that it was built with, so it needs no other files and can never meet the wrong ones. */
static bool write_sources(struct native_build *build) {
  bool written = file_write(work_path(build, "game.c"), build->code.bytes, build->code.length);
  for (const struct embedded_file *const *header = embedded_core_headers; written && *header; header++) {
    written = file_write(work_path(build, (*header)->name), (*header)->text, (*header)->length);
  }
  if (!written) {
    report_failure(build, "cannot write to %s: %s", build->cache.work, strerror(errno));
  }
  return written;
}

struct command_words {
  VECTOR(const char *) all;
};

static void add_words(struct arena *arena, struct command_words *words, const char *text) {
  for (text += strspn(text, " "); *text; text += strspn(text, " ")) {
    size_t length = strcspn(text, " ");
    PUSH(arena, words->all, arena_copy(arena, text, length));
    text += length;
  }
}

/* `compiler` is a program, whose path may hold spaces; or else a program and its first flags, as in "ccache gcc". */
static bool try_compiler(struct native_build *build, const char *compiler, bool may_be_stopped) {
  struct command_words words = {0};
  if (os_examine(compiler).kind != FILE_MISSING) {
    PUSH(&build->arena, words.all, compiler);
  } else {
    add_words(&build->arena, &words, compiler);
  }
  add_words(&build->arena, &words, FLAGS);
  const char *const files[] = {"-o", work_path(build, "game.so"), work_path(build, "game.c"), NULL};
  for (size_t index = 0; index < COUNT_OF(files); index++) {
    PUSH(&build->arena, words.all, files[index]);
  }
  build->process = os_process_start(words.all.at, work_path(build, "log"), may_be_stopped);
  return build->process != NULL;
}

bool native_start(struct native_build *build, bool may_be_stopped) {
  static const char *const usual[] = {"cc", "gcc", "clang"};
  if (!cache_make_room(&build->cache, &build->diagnostics) || !write_sources(build)) {
    return false;
  }
  for (size_t index = 0; index < (build->compiler ? 1 : COUNT_OF(usual)); index++) {
    if (try_compiler(build, build->compiler ? build->compiler : usual[index], may_be_stopped)) {
      return true;
    }
  }
  if (build->compiler) {
    report_failure(build, "--engine native needs a C compiler, and cannot run '%s', which CC names: %s",
                   build->compiler, strerror(errno));
  } else {
    report_failure(build, "--engine native needs a C compiler, and cannot run cc, gcc or clang: %s", strerror(errno));
  }
  report_hint(&build->diagnostics, "install one (on Debian: apt install gcc libc6-dev), or set CC to its path");
  report_hint(&build->diagnostics, "without --engine, none is needed");
  return false;
}

static void report_failed_compiler(struct native_build *build) {
  report_failure(build, "the C compiler failed on the code made from the spec");
  struct buffer log = {0};
  file_read(work_path(build, "log"), LARGEST_LOG, &log);
  buffer_truncate(&log, SHOWN_OF_LOG);
  for (const char *line = buffer_text(&log); *line; line += strspn(line, "\n")) {
    size_t length = strcspn(line, "\n");
    report_hint(&build->diagnostics, "%.*s", (int)length, line);
    line += length;
  }
  buffer_free(&log);
}

const lol_game *native_finish(struct native_build *build) {
  int status = os_process_wait(build->process);
  build->process = NULL;
  if (status != 0) {
    report_failed_compiler(build);
    return NULL;
  }
  const char *problem = NULL;
  const lol_game *game = load(build, work_path(build, "game.so"), &problem);
  if (game) {
    cache_store(&build->cache, &build->recipe, work_path(build, "game.so"));
  } else {
    report_failure(build, "cannot load the compiled spec: %s", problem);
  }
  return game;
}

#endif
