/* The public face of the compiler: lol_compile, and what a host can ask of its result. All that a build holds, but for
   the struct itself and any rescued paths, belongs to one memory scope. */
#include "codegen/bytecode/bytecode.h"
#include "codegen/library/header_map.h"
#include "codegen/pipeline.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define DEFAULT_MAX_MEMORY ((size_t)256 << 20)
#define DEFAULT_MAX_STEPS UINT64_C(50000000)
#define DEFAULT_MAX_MILLISECONDS 3000

struct lol_build {
  lol_compile_options options;
  struct memory_scope scope;
  const lol_game *game;
  VECTOR(lol_diagnostic) diagnostics;
  const char *const *files;
  size_t file_count;

  /* If compiling was given up. */
  lol_diagnostic why_given_up;
  void *rescued_paths; /* the array `files`, followed by its texts */
  size_t rescued_size;
};

struct job {
  lol_build *build;
  struct spec_request request;
  struct checked_spec spec;
  bool is_finished;
};

static void *allocate(const lol_compile_options *options, size_t size) {
  return options->allocate ? options->allocate(options->context, size) : malloc(size);
}

static void deallocate(const lol_compile_options *options, void *memory, size_t size) {
  if (memory && options->deallocate) {
    options->deallocate(options->context, memory, size);
  } else {
    free(memory);
  }
}

/* ---- The host's files ---- */

static struct file_facts examine_for_host(void *context, const char *path) {
  const lol_compile_options *options = context;
  size_t size = 0;
  if (options->read(options->context, path, &size)) {
    return (struct file_facts){.kind = FILE_ORDINARY};
  }
  return (struct file_facts){.kind = options->list && options->list(options->context, path, 0) ? FILE_FOLDER
                                                                                               : FILE_MISSING};
}

static int read_for_host(void *context, const char *path, size_t limit, struct buffer *out) {
  const lol_compile_options *options = context;
  size_t size = 0;
  const void *bytes = options->read(options->context, path, &size);
  if (!bytes || size > limit) {
    return bytes ? EFBIG : ENOENT;
  }
  buffer_add_bytes(out, bytes, size);
  return 0;
}

static int list_for_host(void *context, const char *folder, struct buffer *names) {
  const lol_compile_options *options = context;
  if (!options->list) {
    return ENOSYS;
  }
  const char *name = NULL;
  for (size_t index = 0; (name = options->list(options->context, folder, index)); index++) {
    buffer_add_bytes(names, name, strlen(name) + 1);
  }
  return 0;
}

/* ---- Compiling ---- */

static lol_diagnostic describe(struct arena *arena, struct diagnostic *diagnostic) {
  lol_diagnostic described = {.is_error = diagnostic->is_error, .message = diagnostic->message};
  if (diagnostic->place.source) {
    struct position position = place_position(diagnostic->place);
    described.place = (lol_place){diagnostic->place.source->path, position.line, position.column};
  }
  struct diagnostics alone = {.arena = arena};
  struct buffer text = {0};
  PUSH(arena, alone.all, diagnostic);
  diagnostics_render(&alone, false, &text);
  described.text = buffer_finish(&text, arena);
  return described;
}

static void check_header(struct diagnostics *diagnostics, const lol_game *header, const struct game *game) {
  if (header && header->format != LOL_TABLE_FORMAT) {
    report_error(diagnostics, (struct place){0}, "the header's game was compiled for another version of lol");
  } else if (header && strcmp(header->name, game->name) != 0) {
    report_error(diagnostics, (struct place){0}, "this is a spec of %s, but the header is of %s", game->name,
                 header->name);
  }
}

static const lol_game *make_game(struct arena *arena, const struct checked_spec *spec, const lol_game *header) {
  lol_game *game = NEW(arena, lol_game);
  *game = *bytecode_game(arena, spec->game, spec->analysis, (struct lowering_options){.passes = ALL_PASSES});
  game->header = header ? map_header(arena, header, game) : NULL;
  return game;
}

/* A host must go on watching the files of a mod that passed a limit, so their paths are copied out of the scope. */
static void rescue_paths(void *context) {
  const struct job *job = context;
  lol_build *build = job->build;
  const char *const *paths = job->spec.files.paths.at;
  size_t count = job->is_finished ? 0 : job->spec.files.paths.count;
  size_t size = count * sizeof *paths;
  for (size_t index = 0; index < count; index++) {
    size += strlen(paths[index]) + 1;
  }
  const char **copies = count ? allocate(&build->options, size) : NULL;
  if (!copies) {
    return;
  }
  char *text = (char *)(copies + count);
  for (size_t index = 0; index < count; index++) {
    size_t length = strlen(paths[index]) + 1;
    copies[index] = memcpy(text, paths[index], length);
    text += length;
  }
  build->files = build->rescued_paths = copies;
  build->file_count = count;
  build->rescued_size = size;
}

static void compile(void *context) {
  struct job *job = context;
  lol_build *build = job->build;
  struct arena *arena = reallocate(NULL, 1, sizeof *arena);
  *arena = (struct arena){0};
  struct diagnostics diagnostics = {.arena = arena};
  struct checked_spec *spec = &job->spec;
  struct cleanup cleanup;
  cleanup_push(&cleanup, rescue_paths, job);
  bool has_paths = job->request.path && (job->request.mods || job->request.mod_count == 0);
  for (size_t i = 0; has_paths && i < job->request.mod_count; i++) {
    has_paths = job->request.mods[i] != NULL;
  }
  if (!has_paths) {
    report_error(&diagnostics, (struct place){0}, "the path of the spec or of a mod is NULL");
  } else if (pipeline_check(arena, &diagnostics, &job->request, spec)) {
    check_header(&diagnostics, build->options.header, spec->game);
  }
  if (diagnostics.error_count == 0) {
    build->game = make_game(arena, spec, build->options.header);
  }
  for (int errors = 1; errors >= 0; errors--) {
    EACH (struct diagnostic, diagnostic, diagnostics.all) {
      if (diagnostic->is_error == errors) {
        PUSH(arena, build->diagnostics, describe(arena, diagnostic));
      }
    }
  }
  build->files = spec->files.paths.at;
  build->file_count = spec->files.paths.count;
  job->is_finished = true;
  cleanup_pop(&cleanup);
}

/* The caller's struct is shorter than ours if it was compiled against an earlier version. */
static lol_compile_options complete(const lol_compile_options *given) {
  lol_compile_options options = {0};
  if (given) {
    memcpy(&options, given, given->size && given->size < sizeof options ? given->size : sizeof options);
  }
  options.max_memory = options.max_memory ? options.max_memory : DEFAULT_MAX_MEMORY;
  options.max_steps = options.max_steps ? options.max_steps : DEFAULT_MAX_STEPS;
  options.max_milliseconds = options.max_milliseconds ? options.max_milliseconds : DEFAULT_MAX_MILLISECONDS;
  return options;
}

static void give_up(lol_build *build, enum memory_outcome outcome) {
#define SAYING(words)                                                                                                  \
  { .is_error = true, .message = (words), .text = "error: " words "\n" }
  static const lol_diagnostic reasons[] = {[MEMORY_RAN_OUT] = SAYING("out of memory"),
                                           [MEMORY_OVER_LIMIT] = SAYING("compiling needs more memory than its limit"),
                                           [MEMORY_OVER_TIME] = SAYING("compiling takes more time than its limit")};
#undef SAYING
  build->game = NULL;
  build->why_given_up = reasons[outcome];
  build->diagnostics.at = &build->why_given_up;
  build->diagnostics.count = 1;
}

lol_build *lol_compile(const char *spec, const char *const *mods, size_t mod_count,
                       const lol_compile_options *options) {
  lol_compile_options chosen = complete(options);
  if (!chosen.allocate != !chosen.deallocate) {
    return NULL;
  }
  lol_build *build = allocate(&chosen, sizeof *build);
  if (!build) {
    return NULL;
  }
  *build = (lol_build){.options = chosen,
                       .scope = {.limit = chosen.max_memory,
                                 .milliseconds = chosen.max_milliseconds,
                                 .allocate = chosen.allocate,
                                 .deallocate = chosen.deallocate,
                                 .context = chosen.context}};
  struct file_reader host_reader = {examine_for_host, read_for_host, list_for_host, &build->options};
  struct job job = {.build = build,
                    .request = {.path = spec,
                                .reader = chosen.read ? &host_reader : &disk_reader,
                                .mods = mods,
                                .mod_count = mod_count,
                                .confines_game = !chosen.read,
                                .confines_mods = true,
                                .max_steps = chosen.max_steps}};
  enum memory_outcome outcome = memory_scope_run(&build->scope, compile, &job);
  if (outcome != MEMORY_ENOUGH) {
    give_up(build, outcome);
  }
  return build;
}

const lol_game *lol_build_game(const lol_build *build) {
  return build ? build->game : NULL;
}

bool lol_build_diagnostic(const lol_build *build, size_t index, lol_diagnostic *diagnostic) {
  bool found = build && index < build->diagnostics.count;
  if (diagnostic) {
    *diagnostic = found ? build->diagnostics.at[index] : (lol_diagnostic){0};
  }
  return found;
}

const char *lol_build_file(const lol_build *build, size_t index) {
  return build && index < build->file_count ? build->files[index] : NULL;
}

void lol_build_destroy(lol_build *build) {
  if (!build) {
    return;
  }
  memory_scope_free(&build->scope);
  deallocate(&build->options, build->rescued_paths, build->rescued_size);
  deallocate(&build->options, build, sizeof *build);
}
