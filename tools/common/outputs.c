/* Tells whether two paths lead to one file, which need not exist yet. */
#include "tools/common/outputs.h"

#include "codegen/base/files.h"
#include "draft.h"

#include <string.h>

/* NULL for a pipe or a device, where nothing can be lost. */
static const char *identity_of_open(struct arena *arena, FILE *stream) {
  struct file_facts facts = os_examine_stream(stream);
  return facts.kind == FILE_ORDINARY && facts.number ? file_identity(arena, facts, "") : NULL;
}

/* A missing file is known by the folder that it would be in, and by its name. */
static const char *identity_of(struct arena *arena, const char *path) {
  struct file_facts facts = os_examine(path);
  if (facts.kind != FILE_MISSING) {
    return facts.kind == FILE_SPECIAL ? NULL : file_identity(arena, facts, path);
  }
  char *target = NEW_ARRAY(arena, char, LOL_PATH_SIZE);
  if (!lol_follow_links(path, target)) {
    return path;
  }
  const char *folder = path_folder(arena, target);
  const char *tidy = path_tidy(arena, target);
  if (os_examine(folder).kind == FILE_MISSING && strcmp(tidy, target) != 0) {
    return facts.is_link ? tidy : identity_of(arena, tidy);
  }
  const char *above = strlen(folder) < strlen(target) && !facts.is_link
                          ? identity_of(arena, folder)
                          : file_identity(arena, os_examine(folder), folder);
  return arena_format(arena, "%s/%s", above ? above : folder, path_name(target));
}

void input_files_add(struct input_files *inputs, const char *path) {
  struct arena scratch = {0};
  bool is_input = strcmp(path, "-") == 0;
  const char *identity = is_input ? identity_of_open(&scratch, stdin) : identity_of(&scratch, path);
  if (identity && !map_get(&inputs->paths_by_identity, identity)) {
    map_put(&inputs->arena, &inputs->paths_by_identity, arena_format(&inputs->arena, "%s", identity),
            arena_format(&inputs->arena, "%s", is_input ? "standard input" : path));
  }
  arena_free(&scratch);
}

void input_files_free(struct input_files *inputs) {
  arena_free(&inputs->arena);
  *inputs = (struct input_files){0};
}

static bool is_same(const char *identity, const char *other) {
  return identity && other && strcmp(identity, other) == 0;
}

/* What else uses the file of outputs[index], or NULL. */
static const char *other_use(struct arena *arena, const struct input_files *inputs, const struct output_path *outputs,
                             size_t index) {
  const char *identity = identity_of(arena, outputs[index].path);
  const char *input = identity ? map_get(&inputs->paths_by_identity, identity) : NULL;
  if (input) {
    return arena_format(arena, "%s, which this command reads", input);
  }
  bool appends = lol_names_a_stream(outputs[index].path);
  for (size_t earlier = 0; earlier < index; earlier++) {
    const struct output_path *other = &outputs[earlier];
    if (!(appends && lol_names_a_stream(other->path)) && is_same(identity, identity_of(arena, other->path))) {
      return arena_format(arena, "%s, which %s writes", other->path, other->flag);
    }
  }
  if (!appends && is_same(identity, identity_of_open(arena, stdout))) {
    return "the file that standard output goes to";
  }
  return !appends && is_same(identity, identity_of_open(arena, stderr)) ? "the file that standard error goes to" : NULL;
}

bool check_output_paths(struct diagnostics *diagnostics, const struct input_files *inputs,
                        const struct output_path *outputs, size_t count) {
  for (size_t index = 0; index < count; index++) {
    const char *use = other_use(diagnostics->arena, inputs, outputs, index);
    if (use) {
      report_error(diagnostics, (struct place){0}, "%s would write over %s", outputs[index].flag, use);
      report_hint(diagnostics, "choose another name than %s", outputs[index].path);
      return false;
    }
  }
  return true;
}
