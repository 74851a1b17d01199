/* --spec: turns a spec into a game in this process, through the C compiler and the cache. The generated C is the key.
 */
#include "tools/lolrun/spec/compile.h"

#include "codegen/base/embedded.h"
#include "codegen/base/files.h"
#include "codegen/bytecode/bytecode.h"
#include "codegen/ir/names.h"
#include "tools/lolrun/spec/cache.h"
#include "tools/lolrun/spec/rehearsal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern const struct embedded_file *const embedded_core_headers[];

enum { LARGEST_SOURCE = 1024 * 1024 * 1024, SHOWN_OF_LOG = 2000 };

#ifdef OS_LIBRARY_FLAGS

#define COMMON_FLAGS "-std=c11 -w -pipe -DLOL_NO_API " OS_LIBRARY_FLAGS

/* One of the libraries that a game is compiled into. */
struct variant {
  const char *ending; /* of the C file, after the game's name */
  const char *symbol; /* what it exports, after the game's name */
  const char *flags;
};

/* The ways out of its checks make a generated function look larger to gcc than it runs. clang ignores the limit. */
static const struct variant fast_variant = {".c", "_game", COMMON_FLAGS " -O2 --param=max-inline-insns-single=200"};

struct job {
  const struct variant *variant;
  struct buffer recipe;
  const char *library, *log;
  struct os_process *compiler; /* NULL unless it is running */
  const void *symbol;
  const char *problem; /* why it could not be loaded */
};

struct compilation {
  struct invocation *invocation;
  struct arena *arena;
  struct cache cache;
  const char *game;
  struct products products;
  const char *chosen_compiler; /* CC, or NULL */
  const char *headers;         /* their folder, once they are written */
};

struct command_words {
  VECTOR(const char *) words;
};

static const char *work_path(const struct compilation *compilation, const char *ending) {
  return arena_format(compilation->arena, "%s/%s%s", compilation->cache.work, compilation->game, ending);
}

static void add_product(const struct compilation *compilation, enum product product, struct buffer *recipe) {
  const struct buffer *text = &compilation->products.texts[product];
  buffer_format(recipe, "\n%s %zu\n", compilation->products.names[product], text->length);
  buffer_add_bytes(recipe, buffer_text(text), text->length);
}

/* Everything that the library depends on. The machine is part of it because home folders are shared. */
static void write_recipe(struct compilation *compilation, struct job *job) {
  buffer_format(&job->recipe, "lol cache 1\nlolrun %s for %s, %zu-byte pointers\n%s %s\n", LOL_VERSION,
                os_machine_name(compilation->arena), sizeof(void *),
                compilation->chosen_compiler ? compilation->chosen_compiler : "cc", job->variant->flags);
  for (const struct embedded_file *const *header = embedded_core_headers; *header; header++) {
    buffer_add_bytes(&job->recipe, (*header)->text, (*header)->length);
  }
  add_product(compilation, PRODUCT_HEADER, &job->recipe);
  add_product(compilation, PRODUCT_CODE, &job->recipe);
}

/* lolrun carries the headers that it was built with, so it needs no other files and can never meet the wrong ones. */
static bool write_sources(struct compilation *compilation) {
  const char *folder = path_join(compilation->arena, compilation->cache.work, "include");
  bool written = folder_create(folder, 0700);
  for (const struct embedded_file *const *header = embedded_core_headers; written && *header; header++) {
    written = file_write(path_join(compilation->arena, folder, (*header)->name), (*header)->text, (*header)->length);
  }
  for (size_t index = 0; written && index < PRODUCT_COUNT; index++) {
    const struct buffer *text = &compilation->products.texts[index];
    written = file_write(path_join(compilation->arena, compilation->cache.work, compilation->products.names[index]),
                         buffer_text(text), text->length);
  }
  if (!written) {
    report_problem(compilation->invocation, "cannot write to %s: %s", folder, strerror(errno));
  }
  compilation->headers = folder;
  return written;
}

static void add_words(struct arena *arena, struct command_words *command, const char *text) {
  char *rest = NULL;
  for (char *word = strtok_r(arena_copy(arena, text, strlen(text)), " ", &rest); word;
       word = strtok_r(NULL, " ", &rest)) {
    PUSH(arena, command->words, word);
  }
}

/* `compiler` is a program, whose path may hold spaces; or else a program and its first flags, as in "ccache gcc". */
static bool try_compiler(struct compilation *compilation, struct job *job, const char *compiler) {
  struct arena *arena = compilation->arena;
  struct command_words command = {0};
  if (os_examine(compiler).kind != FILE_MISSING) {
    PUSH(arena, command.words, compiler);
  } else {
    add_words(arena, &command, compiler);
  }
  add_words(arena, &command, job->variant->flags);
  const char *const files[] = {
      "-I", compilation->headers, "-o", job->library, work_path(compilation, job->variant->ending), NULL};
  for (size_t index = 0; index < COUNT_OF(files); index++) {
    PUSH(arena, command.words, files[index]);
  }
  job->compiler = os_process_start(command.words.at, job->log);
  return job->compiler != NULL;
}

static bool start_compiler(struct compilation *compilation, struct job *job) {
  static const char *const usual[] = {"cc", "gcc", "clang"};
  struct invocation *invocation = compilation->invocation;
  const char *chosen = compilation->chosen_compiler;
  job->library = work_path(compilation, arena_format(compilation->arena, "%s.so", job->variant->symbol));
  job->log = arena_format(compilation->arena, "%s.log", job->library);
  for (size_t index = 0; index < (chosen ? 1 : COUNT_OF(usual)); index++) {
    if (try_compiler(compilation, job, chosen ? chosen : usual[index])) {
      return true;
    }
  }
  if (chosen) {
    report_problem(invocation, "--spec needs a C compiler, and cannot run '%s', which CC names: %s", chosen,
                   strerror(errno));
  } else {
    report_problem(invocation, "--spec needs a C compiler, and cannot run cc, gcc or clang: %s", strerror(errno));
  }
  report_hint(invocation->diagnostics, "install one (on Debian: apt install gcc libc6-dev), or set CC to its path");
  return false;
}

static const void *load_symbol(const struct compilation *compilation, struct job *job, const char *library) {
  const char *name = arena_format(compilation->arena, "%s%s", compilation->game, job->variant->symbol);
  return os_load_symbol(library, name, &job->problem);
}

/* Sets job->symbol if the cache has the library. */
static void look_in_cache(struct compilation *compilation, struct job *job) {
  write_recipe(compilation, job);
  const char *cached = cache_find(&compilation->cache, &job->recipe);
  job->symbol = cached ? load_symbol(compilation, job, cached) : NULL;
}

/* Starts the compiler, unless the library is loaded already. */
static bool start_job(struct compilation *compilation, struct job *job) {
  return job->symbol || ((compilation->headers || write_sources(compilation)) && start_compiler(compilation, job));
}

static void report_failed_compiler(struct compilation *compilation, const struct job *job) {
  report_problem(compilation->invocation, "the C compiler failed on the code made from the spec");
  struct buffer log = {0};
  if (file_read(job->log, LARGEST_SOURCE, &log) && log.length > 0) {
    int shown = log.length > SHOWN_OF_LOG ? SHOWN_OF_LOG : (int)log.length;
    char *rest = NULL;
    char *text = arena_format(compilation->arena, "%.*s", shown, buffer_text(&log));
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
      report_hint(compilation->invocation->diagnostics, "%s", line);
    }
  }
  buffer_free(&log);
}

/* Waits for the compiler, if one runs. What it made is dropped unless all has gone `well` so far. */
static bool finish_job(struct compilation *compilation, struct job *job, bool well) {
  if (!job->compiler) {
    return well;
  }
  int status = os_process_wait(job->compiler);
  if (!well) {
    return false;
  }
  if (status != 0) {
    report_failed_compiler(compilation, job);
    return false;
  }
  job->symbol = load_symbol(compilation, job, job->library);
  if (!job->symbol) {
    report_problem(compilation->invocation, "cannot load the compiled spec: %s", job->problem);
    return false;
  }
  cache_store(&compilation->cache, &job->recipe, job->library);
  return true;
}

static bool build_game(struct compilation *compilation, enum purpose purpose, const struct source *script,
                       struct loaded_game *game) {
  struct job fast = {.variant = &fast_variant};
  look_in_cache(compilation, &fast);
  bool is_wanted = purpose == PURPOSE_PLAY || (!fast.symbol && !script_is_brief(compilation->invocation, game, script));
  bool well = finish_job(compilation, &fast, !is_wanted || start_job(compilation, &fast));
  buffer_free(&fast.recipe);
  game->fast = fast.symbol ? fast.symbol : game->fast;
  return well;
}

bool compile_spec(struct invocation *invocation, const struct checked_spec *spec, enum purpose purpose,
                  const struct source *script, struct loaded_game *game) {
  *game = (struct loaded_game){.game = spec->game, .analysis = spec->analysis};
  game->fast =
      bytecode_game(invocation->arena, spec->game, spec->analysis, (struct lowering_options){.passes = ALL_PASSES});
  if (purpose == PURPOSE_INSPECT) {
    return true;
  }
  const char *chosen = getenv("CC");
  struct compilation compilation = {
      .invocation = invocation, .arena = invocation->arena, .chosen_compiler = chosen && *chosen ? chosen : NULL};
  if (!cache_open(&compilation.cache, invocation->arena, invocation->diagnostics)) {
    return false;
  }
  compilation.game = c_game_prefix(invocation->arena, spec->game->name);
  compilation.products = pipeline_emit(spec, ALL_PASSES);
  bool built = build_game(&compilation, purpose, script, game);
  products_free(&compilation.products);
  cache_close(&compilation.cache);
  return built;
}

#else

bool compile_spec(struct invocation *invocation, const struct checked_spec *spec, enum purpose purpose,
                  const struct source *script, struct loaded_game *game) {
  (void)spec;
  (void)purpose;
  (void)script;
  (void)game;
  report_problem(invocation, "on this system lolrun cannot compile a spec to machine code");
  return false;
}

#endif
