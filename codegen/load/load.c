/* Reads a spec's main file and all that it includes, each once. */
#include "codegen/base/files.h"
#include "codegen/load/confinement.h"
#include "codegen/load/document.h"
#include "codegen/load/globs.h"
#include "codegen/load/tables.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

#define SPEC_FORMAT "1"

enum {
  MAX_SPEC_FILES = 50 * 1000, /* a lol_site has 16 bits for the file */
  MAX_INCLUDE_DEPTH = 64,
  LONGEST_PATTERN = 1024
};

struct loader {
  struct arena *arena;
  struct diagnostics *diagnostics;
  const struct file_reader *reader;
  struct spec_files *files;
  struct map seen_files, seen_folders, seen_paths;
  struct class_tables tables;
  size_t path_count;
  const char *confinement; /* the folder that nothing may leave, or NULL */
  bool is_whole;
};

/* The file to read, and who asks for it. */
struct request {
  const char *path, *spec_path;
  struct place blame;
  int depth;
  bool is_mod;
};

static bool has_extension(const char *path, const char *extension) {
  size_t length = strlen(path);
  return length > strlen(extension) && strcasecmp(path + length - strlen(extension), extension) == 0;
}

/* False if the rest of the file is in a format that this program does not know. */
static bool check_format(struct loader *loader, const struct yaml *document, bool is_main) {
  const struct yaml *format = document_find(document, "format");
  const char *text = document_text(format);
  if (!format && is_main) {
    report_error(loader->diagnostics, (struct place){document->place.source, document->place.offset, 0},
                 "this spec does not say which format it is in");
    report_hint(loader->diagnostics, "start its main file with 'format: " SPEC_FORMAT "'");
  }
  if (!format || format->kind == YAML_BROKEN || (text && strcmp(text, SPEC_FORMAT) == 0)) {
    return true;
  }
  if (text && text[0] > '0' && strspn(text, "0123456789") == strlen(text)) {
    report_error(loader->diagnostics, format->place,
                 "this file is in format %s, but this version of lol reads format " SPEC_FORMAT, text);
    report_hint(loader->diagnostics, "use a newer version of lol");
    return false;
  }
  report_error(loader->diagnostics, format->place, "'format' must be the number " SPEC_FORMAT);
  return true;
}

static void load_file(struct loader *loader, struct request request);

static void note_folders(struct loader *loader, const struct path_list *folders) {
  EACH (const char, folder, folders->paths) {
    if (!map_get(&loader->seen_folders, folder)) {
      map_put(loader->arena, &loader->seen_folders, folder, loader);
      PUSH(loader->arena, loader->files->folders, folder);
    }
  }
}

static bool may_reach(struct loader *loader, const char *path, struct place blame) {
  if (!loader->confinement || path_is_confined(loader->reader, loader->arena, loader->confinement, path)) {
    return true;
  }
  report_error(loader->diagnostics, blame, "%s is outside the folder %s, or is reached through a link", path,
               loader->confinement);
  report_hint(loader->diagnostics, "a mod, or a spec that a running game compiles, may read only its own folder");
  loader->is_whole = false;
  return false;
}

static bool check_pattern(struct loader *loader, const struct yaml *pattern, int depth) {
  if (pattern->kind == YAML_BROKEN) {
    return false;
  }
  if (pattern->kind != YAML_SCALAR || pattern->scalar.length == 0 || pattern->scalar.length > LONGEST_PATTERN) {
    report_error(loader->diagnostics, pattern->place,
                 "'include' takes the paths of files, globs, or maps that import a table");
    report_hint(loader->diagnostics, "for example: include: [units.yaml, items/*.yaml, weapons.csv]");
    return false;
  }
  if (depth > MAX_INCLUDE_DEPTH) {
    report_error(loader->diagnostics, pattern->place, "includes are nested deeper than the limit of %d",
                 MAX_INCLUDE_DEPTH);
    return false;
  }
  return true;
}

static void import_table(struct loader *loader, const struct yaml *entry, int depth);

static void include_pattern(struct loader *loader, const struct yaml *pattern, int depth) {
  if (pattern->kind == YAML_MAP) {
    import_table(loader, pattern, depth);
    return;
  }
  if (!check_pattern(loader, pattern, depth)) {
    loader->is_whole = false;
    return;
  }
  const char *folder = path_folder(loader->arena, pattern->place.source->path);
  const char *spec_folder = path_folder(loader->arena, pattern->place.source->spec_path);
  if (!may_reach(loader, path_join(loader->arena, folder, pattern->scalar.text), pattern->place)) {
    return;
  }
  struct glob_result found =
      glob_expand(loader->reader, loader->arena, folder, pattern->scalar.text, &loader->path_count);
  note_folders(loader, &found.folders);
  if (found.failed) {
    if (found.cause == E2BIG) {
      report_error(loader->diagnostics, pattern->place, "the includes visit more than the limit of %d paths",
                   MAX_GLOB_PATHS);
    } else {
      report_error(loader->diagnostics, pattern->place, "cannot list %s: %s", found.failed, strerror(found.cause));
    }
    loader->is_whole = false;
    return;
  }
  if (found.matches.paths.count == 0) {
    report_warning(loader->diagnostics, pattern->place, "no file matches '%s'", pattern->scalar.text);
  }
  EACH (const char, match, found.matches.paths) {
    const char *path = path_join(loader->arena, folder, match);
    load_file(loader, (struct request){strcmp(path, "-") == 0 ? "./-" : path,
                                       path_join(loader->arena, spec_folder, match), pattern->place, depth, false});
  }
}

/* Whether `include` is empty, or is YAML's null where no file has that name. */
static bool includes_nothing(const struct loader *loader, const struct yaml *include) {
  if (!document_is_null(include)) {
    return include->kind == YAML_SCALAR && include->scalar.length == 0;
  }
  const char *folder = path_folder(loader->arena, include->place.source->path);
  const char *path = path_join(loader->arena, folder, include->scalar.text);
  return loader->reader->examine(loader->reader->context, path).kind == FILE_MISSING;
}

static void include_all(struct loader *loader, const struct yaml *include, int depth) {
  if (include->kind == YAML_LIST) {
    EACH (struct yaml, pattern, include->items) {
      include_pattern(loader, pattern, depth);
    }
  } else if (!includes_nothing(loader, include)) {
    include_pattern(loader, include, depth);
  }
}

/* Two paths may lead to one file, which is read once unless it is imported. Only the main file may be a pipe, since
   reading one may never end. */
static bool should_read(struct loader *loader, struct request request, bool is_import) {
  if ((request.depth || request.is_mod) && !may_reach(loader, request.path, request.blame)) {
    return false;
  }
  struct file_facts facts = loader->reader->examine(loader->reader->context, request.path);
  if (facts.kind != FILE_MISSING && !is_import) {
    const char *identity = file_identity(loader->arena, facts, request.path);
    if (map_get(&loader->seen_files, identity)) {
      if (request.is_mod) {
        report_error(loader->diagnostics, request.blame, "the mod %s is part of the game already", request.path);
      }
      return false;
    }
    map_put(loader->arena, &loader->seen_files, identity, loader);
  }
  if (loader->files->sources.count == MAX_SPEC_FILES) {
    report_error(loader->diagnostics, request.blame, "this spec has more than the limit of %d files", MAX_SPEC_FILES);
  } else if (facts.kind == FILE_FOLDER) {
    report_error(loader->diagnostics, request.blame, "%s is a folder, not a file", request.path);
    report_hint(loader->diagnostics,
                request.depth ? "to include what is in it, add /*.yaml" : "name the main file in it");
  } else if (facts.kind == FILE_SPECIAL && (request.depth || loader->confinement)) {
    report_error(loader->diagnostics, request.blame, "%s is not an ordinary file", request.path);
  } else {
    return true;
  }
  loader->is_whole = false;
  return false;
}

/* NULL after an error. A table's document stays empty until all the classes that its rows may extend are read. */
static struct yaml *read_document(struct loader *loader, struct source *source, struct request request) {
  if (!has_extension(source->path, ".csv") && !has_extension(source->path, ".tsv")) {
    struct yaml *document = document_parse(loader->arena, loader->diagnostics, source);
    return document && check_format(loader, document, request.depth == 0 && !request.is_mod) ? document : NULL;
  }
  if (request.depth == 0) {
    report_error(loader->diagnostics, (struct place){source, 0, 0}, "a table cannot be the main file of a %s",
                 request.is_mod ? "mod" : "spec");
    report_hint(loader->diagnostics, "name it under 'include' in the %s's YAML file", request.is_mod ? "mod" : "game");
    return NULL;
  }
  return class_tables_add(loader->arena, loader->diagnostics, &loader->tables, source);
}

static void add_document(struct loader *loader, struct source *source, struct yaml *document, const char *spec_path) {
  source->index = (uint32_t)loader->files->sources.count;
  source->spec_path = spec_path;
  PUSH(loader->arena, loader->files->sources, source);
  PUSH(loader->arena, loader->files->documents, document);
}

static void note_path(struct loader *loader, const char *path) {
  if (!map_get(&loader->seen_paths, path)) {
    map_put(loader->arena, &loader->seen_paths, path, loader);
    PUSH(loader->arena, loader->files->paths, path);
  }
}

static void import_table(struct loader *loader, const struct yaml *entry, int depth) {
  struct arena *arena = loader->arena;
  const struct yaml *name = import_check_entry(loader->diagnostics, entry);
  if (!name || !check_pattern(loader, name, depth)) {
    loader->is_whole = false;
    return;
  }
  const char *path = path_join(arena, path_folder(arena, name->place.source->path), name->scalar.text);
  path = strcmp(path, "-") == 0 ? "./-" : path;
  if (!should_read(loader, (struct request){.path = path, .blame = name->place, .depth = depth}, true)) {
    return;
  }
  note_path(loader, path);
  struct buffer bytes = {0};
  struct imported_table table = {0};
  if (source_read_bytes(loader->reader, loader->diagnostics, path, name->place, &bytes)) {
    table = imports_add(arena, loader->diagnostics, &loader->tables.imports, entry, path, &bytes);
  }
  buffer_free(&bytes);
  if (table.document) {
    add_document(loader, table.source, table.document,
                 path_join(arena, path_folder(arena, name->place.source->spec_path), name->scalar.text));
  }
  loader->is_whole = loader->is_whole && table.document;
}

static void load_file(struct loader *loader, struct request request) {
  if (!should_read(loader, request, false)) {
    return;
  }
  note_path(loader, request.path);
  struct source *source =
      source_read_with(loader->reader, loader->arena, loader->diagnostics, request.path, request.blame);
  if (!source) {
    loader->is_whole = false;
    return;
  }
  struct yaml *document = read_document(loader, source, request);
  if (!document) {
    loader->is_whole = false;
    document = document_node(loader->arena, YAML_MAP, (struct place){source, 0, 0});
  }
  add_document(loader, source, document, request.spec_path);
  const struct yaml *include = document_find(document, "include");
  if (include) {
    include_all(loader, include, request.depth + 1);
  }
}

static void load_main_file(struct loader *loader, const char *path, bool is_mod, bool is_confined) {
  path = is_confined && strcmp(path, "-") == 0 ? "./-" : arena_copy(loader->arena, path, strlen(path));
  loader->confinement = is_confined ? path_folder(loader->arena, path) : NULL;
  load_file(loader, (struct request){.path = path, .spec_path = path_name(path), .is_mod = is_mod});
}

bool spec_load(struct arena *arena, struct diagnostics *diagnostics, const struct spec_request *request,
               struct spec_files *files) {
  *files = (struct spec_files){.max_steps = request->max_steps, .references = request->references};
  struct loader loader = {.arena = arena,
                          .diagnostics = diagnostics,
                          .reader = request->reader ? request->reader : &disk_reader,
                          .files = files,
                          .is_whole = true};
  load_main_file(&loader, request->path, false, request->confines_game);
  loader.reader = request->mod_reader ? request->mod_reader : loader.reader;
  for (size_t index = 0; index < request->mod_count; index++) {
    PUSH(arena, files->mod_starts, files->sources.count);
    load_main_file(&loader, request->mods[index], true, request->confines_mods);
  }
  return loader.is_whole && class_tables_convert(arena, diagnostics, &loader.tables, files);
}
