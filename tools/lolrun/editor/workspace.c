/* Keeps the open documents, and checks the game of each whenever one of its files changes. */
#include "tools/lolrun/editor/workspace.h"

#include "codegen/base/files.h"
#include "codegen/base/hash.h"
#include "codegen/check/check.h"
#include "codegen/script/script.h"
#include "codegen/syntax/parser.h"

#include <string.h>

enum { SCRIPT_FOLDER_DEPTH = 4 };

static const char *copy_of(struct arena *arena, const char *text) {
  return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

/* ---- Documents ---- */

/* A file that is plainly part of a game stays there, unless the next check no longer has it. */
static void doubt_home(struct document *document) {
  const struct project *project = document->project;
  bool is_plain =
      project && !document->is_script && project->home.mods.count == 0 && document->certainty != HOME_UNKNOWN;
  document->certainty = is_plain ? HOME_GUESSED : HOME_UNKNOWN;
}

void workspace_doubt_disk(struct workspace *workspace) {
  EACH (struct document, document, workspace->documents) {
    doubt_home(document);
  }
  EACH (struct project, project, workspace->projects) {
    project->is_stale = true;
  }
}

struct document *workspace_open(struct workspace *workspace, const char *path, const char *label, bool is_script) {
  struct document *document = reallocate(NULL, 1, sizeof(*document));
  *document = (struct document){.is_script = is_script};
  document->path = path_tidy(&document->own, path);
  document->label = copy_of(&document->own, label);
  PUSH(workspace->arena, workspace->documents, document);
  return document;
}

static void document_free(struct document *document) {
  buffer_free(&document->text);
  arena_free(&document->own);
  memory_free(document);
}

void workspace_close(struct workspace *workspace, struct document *document) {
  size_t kept = 0;
  EACH (struct document, other, workspace->documents) {
    if (other != document) {
      workspace->documents.at[kept++] = other;
    }
  }
  workspace->documents.count = kept;
  document_free(document);
  workspace_doubt_disk(workspace);
}

/* A script's home hangs on its `game` line, and a spec's on its outermost keys and what stands under `include`. */
static uint64_t heading_of(const struct document *document) {
  uint64_t hash = HASH_START;
  bool is_in_include = false;
  for (const char *line = buffer_text(&document->text); *line;) {
    size_t length = strcspn(line, "\n");
    bool is_outermost = !strchr(" \t-#\n", line[0]);
    is_in_include = is_outermost ? strncmp(line, "include", strlen("include")) == 0 : is_in_include;
    bool counts = document->is_script ? strncmp(line + strspn(line, " \t"), "game", strlen("game")) == 0
                                      : is_outermost || is_in_include;
    hash = counts ? hash_bytes(hash, line, length) : hash;
    line += length + (line[length] == '\n');
  }
  return hash;
}

static bool has_file(const struct project *project, const struct document *document) {
  EACH (const char, path, project->spec.files.paths) {
    if (is_same_path(path, document->path)) {
      return true;
    }
  }
  return false;
}

static void add_lines(struct buffer *text, const char *bytes, size_t length) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  bool is_marked = text->length == 0 && strncmp(bytes, byte_order_mark, strlen(byte_order_mark)) == 0;
  for (size_t index = is_marked ? strlen(byte_order_mark) : 0; index < length; index++) {
    size_t run = strcspn(bytes + index, "\r");
    buffer_add_bytes(text, bytes + index, run);
    index += run;
    if (index < length && (bytes[index] != '\r' || bytes[index + 1] != '\n')) {
      buffer_add_character(text, bytes[index] == '\r' ? '\n' : '\0');
    }
  }
}

void document_edit(struct workspace *workspace, struct document *document, size_t start, size_t end, const char *bytes,
                   size_t length) {
  struct buffer text = {0};
  buffer_add_bytes(&text, buffer_text(&document->text), start);
  add_lines(&text, bytes, length);
  buffer_add_bytes(&text, buffer_text(&document->text) + end, document->text.length - end);
  buffer_free(&document->text);
  document->text = text;
  uint64_t heading = heading_of(document);
  EACH (struct document, other, workspace->documents) {
    if (heading != document->heading && other != document && !document->is_script) {
      doubt_home(other);
    }
  }
  document->certainty = heading == document->heading ? document->certainty : HOME_UNKNOWN;
  document->heading = heading;
  EACH (struct project, project, workspace->projects) {
    project->is_stale = project->is_stale || project == document->project || has_file(project, document);
  }
}

/* ---- Projects ---- */

static bool same_text(const char *a, const char *b) {
  return a && b ? strcmp(a, b) == 0 : a == b;
}

static bool same_home(const struct home *a, const struct home *b) {
  bool is_same = same_text(a->spec, b->spec) && same_text(a->advice, b->advice) && a->mods.count == b->mods.count;
  for (size_t index = 0; is_same && index < a->mods.count; index++) {
    is_same = same_text(a->mods.at[index], b->mods.at[index]);
  }
  return is_same;
}

static struct project *project_at(struct workspace *workspace, const struct home *home) {
  EACH (struct project, project, workspace->projects) {
    if (same_home(&project->home, home)) {
      return project;
    }
  }
  struct project *project = reallocate(NULL, 1, sizeof(*project));
  *project = (struct project){.home = {.files = home->files, .is_lost = home->is_lost}};
  project->home.spec = copy_of(&project->own, home->spec);
  project->home.advice = copy_of(&project->own, home->advice);
  EACH (const char, mod, home->mods) {
    const char *copy = copy_of(&project->own, mod);
    PUSH(&project->own, project->home.mods, copy);
  }
  PUSH(workspace->arena, workspace->projects, project);
  return project;
}

static void project_free(struct project *project) {
  memory_scope_free(&project->scope);
  arena_free(&project->own);
  memory_free(project);
}

struct job {
  const struct workspace *workspace;
  struct project *project;
  struct document *document;
  struct home home;
};

static void find_home_job(void *context) {
  struct job *job = context;
  struct arena arena = {0};
  struct document *document = job->document;
  job->home = document->certainty == HOME_UNKNOWN ? guess_home(&arena, job->workspace, document) : (struct home){0};
  document->certainty = job->home.spec ? HOME_GUESSED : HOME_SETTLED;
  if (!job->home.spec) {
    job->home = find_home(&arena, job->workspace, document);
  }
}

static void house(struct workspace *workspace, struct document *document) {
  struct memory_scope scope = {.limit = CHECK_MEMORY_LIMIT, .milliseconds = CHECK_MILLISECONDS};
  struct job job = {.workspace = workspace, .document = document};
  if (memory_scope_run(&scope, find_home_job, &job) != MEMORY_ENOUGH) {
    job.home = (struct home){.spec = document->path};
    document->certainty = HOME_SETTLED;
  }
  struct project *project = project_at(workspace, &job.home);
  memory_scope_free(&scope);
  if (project != document->project) {
    project->is_stale = true;
    if (document->project) {
      document->project->is_stale = true;
    }
  }
  document->project = project;
}

void check_lone_script(struct diagnostics *diagnostics, struct game *game, const struct source *source) {
  struct snippet snippet = snippet_of_source(source);
  struct script_scope scope = {.arena = game->arena, .diagnostics = diagnostics, .game = game, .kind = SCRIPT_FILE};
  check_script(&scope, parse_statements(game->arena, diagnostics, &snippet));
}

/* While the game is lost or cannot be read whole, the names that a script lacks are not its own fault. */
static void check_open_script(struct project *project, struct document *document) {
  struct arena *arena = &project->arena;
  document->source =
      source_decode(arena, &project->diagnostics, document->path, buffer_text(&document->text), document->text.length);
  if (document->source && project->spec.game && !project->home.is_lost) {
    check_lone_script(&project->diagnostics, project->spec.game, document->source);
  } else if (document->source) {
    struct snippet snippet = snippet_of_source(document->source);
    parse_statements(arena, &project->diagnostics, &snippet);
  }
}

static void find_sources(const struct workspace *workspace, const struct project *project) {
  EACH (struct source, source, project->spec.files.sources) {
    struct document *document = workspace_find(workspace, source->path);
    if (document && document->project == project) {
      document->source = source;
    }
  }
}

static void report_lost(struct project *project, const struct document *document) {
  struct place place = {document->source, 0, 0};
  if (!document->source || !project->home.advice) {
    return;
  }
  if (document->is_script) {
    script_game_name(&project->arena, document->source, &place);
  }
  report_error(&project->diagnostics, place, "%s", project->home.advice);
  report_hint(&project->diagnostics, "a game is found if it is built in, or if its main file is in this folder, in one "
                                     "above it, or in the folder that the editor has open");
}

static void check_project_job(void *context) {
  const struct job *job = context;
  struct project *project = job->project;
  struct diagnostics unheard = {.arena = &project->arena};
  home_check(&project->arena, project->home.is_lost ? &unheard : &project->diagnostics,
             &(struct overlay){.workspace = job->workspace}, &project->home, &project->references, &project->spec);
  find_sources(job->workspace, project);
  EACH (struct document, document, job->workspace->documents) {
    if (document->project == project && document->is_script) {
      check_open_script(project, document);
    }
    if (document->project == project) {
      report_lost(project, document);
    }
  }
}

/* What can be read of a game is enough to find one's way in it. */
static void check_readable_part(const struct workspace *workspace, struct project *project) {
  struct diagnostics unheard = {.arena = &project->arena};
  const struct overlay overlay = {workspace, .mended = &project->diagnostics};
  struct spec_files files = home_load(&project->arena, &overlay, &project->home);
  files.references = &project->references;
  if (files.sources.count == 0) {
    return;
  }
  project->spec = (struct checked_spec){.files = files, .game = spec_declare(&project->arena, &unheard, &files)};
  find_sources(workspace, project);
  EACH (struct document, document, workspace->documents) {
    if (document->project == project && document->is_script && document->source) {
      check_lone_script(&unheard, project->spec.game, document->source);
    }
  }
}

static void index_job(void *context) {
  const struct job *job = context;
  struct project *project = job->project;
  if (!project->spec.game) {
    check_readable_part(job->workspace, project);
  }
  for (size_t index = 0; project->spec.game && index < project->spec.files.documents.count; index++) {
    index_document(project->spec.game, project->spec.files.documents.at[index]);
  }
}

static void forget_check(const struct workspace *workspace, struct project *project) {
  memory_scope_free(&project->scope);
  *project = (struct project){.own = project->own,
                              .home = project->home,
                              .scope = {.limit = CHECK_MEMORY_LIMIT, .milliseconds = CHECK_MILLISECONDS},
                              .diagnostics.arena = &project->arena};
  EACH (struct document, document, workspace->documents) {
    document->source = document->project == project ? NULL : document->source;
  }
}

static void report_too_large_job(void *context) {
  const struct job *job = context;
  report_error(&job->project->diagnostics, (struct place){0},
               "checking this game takes more than %zu MB of memory, or %d seconds", CHECK_MEMORY_LIMIT >> 20,
               CHECK_MILLISECONDS / 1000);
}

static void run_in_project(const struct workspace *workspace, struct project *project, void (*work)(void *context)) {
  struct job job = {.workspace = workspace, .project = project};
  if (memory_scope_run(&project->scope, work, &job) != MEMORY_ENOUGH) {
    forget_check(workspace, project);
    if (memory_scope_run(&project->scope, report_too_large_job, &job) != MEMORY_ENOUGH) {
      forget_check(workspace, project);
    }
  }
}

static bool has_documents(const struct workspace *workspace, const struct project *project) {
  EACH (struct document, document, workspace->documents) {
    if (document->project == project) {
      return true;
    }
  }
  return false;
}

static void check_stale_projects(struct workspace *workspace) {
  size_t kept = 0;
  EACH (struct project, project, workspace->projects) {
    if (!has_documents(workspace, project)) {
      project_free(project);
      continue;
    }
    workspace->projects.at[kept++] = project;
    if (project->is_stale) {
      forget_check(workspace, project);
      run_in_project(workspace, project, check_project_job);
    }
  }
  workspace->projects.count = kept;
}

static bool is_wrong_guess(const struct document *document) {
  const struct project *project = document->project;
  bool is_main = is_same_path(project->home.spec, document->path);
  return is_main ? project->diagnostics.error_count > 0 : !has_file(project, document);
}

void workspace_refresh(struct workspace *workspace) {
  EACH (struct document, document, workspace->documents) {
    if (document->certainty == HOME_UNKNOWN) {
      house(workspace, document);
    }
  }
  check_stale_projects(workspace);
  EACH (struct document, document, workspace->documents) {
    if (document->certainty == HOME_GUESSED && is_wrong_guess(document)) {
      house(workspace, document);
    }
    document->certainty = HOME_SETTLED;
  }
  check_stale_projects(workspace);
}

void project_index(const struct workspace *workspace, struct project *project) {
  if (!project->is_indexed) {
    run_in_project(workspace, project, index_job);
    project->is_indexed = true;
  }
}

static void add_closed_scripts_job(void *context) {
  const struct job *job = context;
  struct project *project = job->project;
  struct arena *arena = &project->arena;
  struct diagnostics unheard = {.arena = arena};
  struct paths scripts = {0};
  find_files(arena, job->workspace, path_folder(arena, project->home.spec), SCRIPT_FOLDER_DEPTH, is_script_path,
             &scripts);
  EACH (const char, path, scripts.all) {
    const struct document *open = workspace_find(job->workspace, path);
    struct file_reader reader = overlay_reader(&(struct overlay){.workspace = job->workspace});
    const struct source *source =
        open && open->project == project ? NULL : source_read_with(&reader, arena, &unheard, path, (struct place){0});
    if (source && same_text(script_game_name(arena, source, NULL), project->spec.game->name)) {
      check_lone_script(&unheard, project->spec.game, source);
    }
  }
}

void project_add_closed_scripts(const struct workspace *workspace, struct project *project) {
  project_index(workspace, project);
  if (project->spec.game && !project->home.files && !project->has_closed_scripts) {
    project->has_closed_scripts = true;
    run_in_project(workspace, project, add_closed_scripts_job);
  }
}

void workspace_free(struct workspace *workspace) {
  EACH (struct document, document, workspace->documents) {
    document_free(document);
  }
  EACH (struct project, project, workspace->projects) {
    project_free(project);
  }
}
