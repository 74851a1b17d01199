/* Reads the files of a game as the editor has them: an open document stands in for its file, saved or not. */
#include "codegen/base/files.h"
#include "tools/lolrun/editor/mending.h"
#include "tools/lolrun/editor/workspace.h"

#include <errno.h>
#include <string.h>
#include <strings.h>

/* A constant that is being typed may loop for ever, and the editor must not wait long for it. */
enum { MOST_FOLDING_STEPS = 20 * 1000 * 1000 };

bool is_same_path(const char *path, const char *tidy_path) {
  if (os_root_length(path) == 0 || strcasecmp(path_name(path), path_name(tidy_path)) != 0) {
    return false;
  }
  struct arena arena = {0};
  bool is_same = strcmp(path_tidy(&arena, path), tidy_path) == 0;
  arena_free(&arena);
  struct file_facts facts = is_same ? (struct file_facts){0} : os_examine(path);
  struct file_facts others = facts.number ? os_examine(tidy_path) : (struct file_facts){0};
  return is_same || (facts.number && facts.number == others.number && facts.volume == others.volume);
}

struct document *workspace_find(const struct workspace *workspace, const char *path) {
  EACH (struct document, document, workspace->documents) {
    if (is_same_path(path, document->path)) {
      return document;
    }
  }
  return NULL;
}

/* A pipe or a device counts as missing, since reading one may never end. */
static struct file_facts examine(void *context, const char *path) {
  const struct overlay *overlay = context;
  struct file_facts facts = os_examine(path);
  if (facts.kind == FILE_MISSING || facts.kind == FILE_SPECIAL) {
    facts = (struct file_facts){.kind = workspace_find(overlay->workspace, path) ? FILE_ORDINARY : FILE_MISSING};
  }
  return facts;
}

static bool has_error(const struct diagnostics *diagnostics, const char *path) {
  for (size_t index = 0; diagnostics && index < diagnostics->all.count; index++) {
    const struct diagnostic *diagnostic = diagnostics->all.at[index];
    if (diagnostic->is_error && diagnostic->place.source && strcmp(diagnostic->place.source->path, path) == 0) {
      return true;
    }
  }
  return false;
}

static void mend(struct buffer *bytes) {
  struct arena arena = {0};
  const struct source *source =
      source_decode(&arena, &(struct diagnostics){.arena = &arena}, "", buffer_text(bytes), bytes->length);
  if (source) {
    buffer_truncate(bytes, 0);
    buffer_add(bytes, source->text);
  }
  if (source && bytes->length > 0) {
    mend_yaml(&arena, bytes->bytes);
  }
  arena_free(&arena);
}

static int read_file(void *context, const char *path, size_t limit, struct buffer *out) {
  const struct overlay *overlay = context;
  const struct document *document = workspace_find(overlay->workspace, path);
  if (document && document == overlay->replaced) {
    buffer_add(out, overlay->replacement);
  } else if (document) {
    buffer_add_bytes(out, buffer_text(&document->text), document->text.length);
  } else if (os_examine(path).kind == FILE_SPECIAL) {
    return EINVAL;
  } else if (!file_read(path, limit, out)) {
    return errno;
  }
  if (out->length <= limit && is_yaml_path(path) && has_error(overlay->mended, path)) {
    mend(out);
  }
  return out->length > limit ? EFBIG : 0;
}

static int list_folder(void *context, const char *folder, struct buffer *names) {
  const struct overlay *overlay = context;
  int cause = os_list(folder, names) ? 0 : errno;
  struct arena arena = {0};
  const char *tidy = path_tidy(&arena, folder);
  EACH (struct document, document, overlay->workspace->documents) {
    if (strcmp(path_folder(&arena, document->path), tidy) == 0 && os_examine(document->path).kind == FILE_MISSING) {
      buffer_add_bytes(names, path_name(document->path), strlen(path_name(document->path)) + 1);
      cause = 0;
    }
  }
  arena_free(&arena);
  return cause;
}

struct file_reader overlay_reader(const struct overlay *overlay) {
  return (struct file_reader){examine, read_file, list_folder, (void *)overlay};
}

static struct spec_request request_for(struct arena *arena, const struct overlay *overlay, const struct home *home) {
  struct file_reader *readers = NEW_ARRAY(arena, struct file_reader, 2);
  readers[0] = home->files ? memory_reader(home->files) : overlay_reader(overlay);
  readers[1] = overlay_reader(overlay);
  return (struct spec_request){.path = home->spec,
                               .reader = &readers[0],
                               .mods = home->mods.at,
                               .mod_count = home->mods.count,
                               .mod_reader = &readers[1]};
}

struct spec_files home_load(struct arena *arena, const struct overlay *overlay, const struct home *home) {
  struct spec_files files;
  struct diagnostics problems = {.arena = arena};
  struct overlay mending = *overlay;
  mending.mended = &problems;
  struct spec_request request = request_for(arena, overlay, home);
  if (!spec_load(arena, &problems, &request, &files)) {
    request = request_for(arena, &mending, home);
    spec_load(arena, &(struct diagnostics){.arena = arena}, &request, &files);
  }
  return files;
}

bool home_check(struct arena *arena, struct diagnostics *diagnostics, const struct overlay *overlay,
                const struct home *home, struct references *references, struct checked_spec *spec) {
  struct spec_request request = request_for(arena, overlay, home);
  request.references = references;
  request.max_steps = MOST_FOLDING_STEPS;
  return pipeline_check(arena, diagnostics, &request, spec);
}
