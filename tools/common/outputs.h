/* Keeps a command from writing over a file that it reads, or from writing two things to one file. */
#ifndef TOOLS_COMMON_OUTPUTS_H
#define TOOLS_COMMON_OUTPUTS_H

#include "codegen/base/diagnostics.h"
#include "codegen/base/map.h"

/* The files that were read, under whatever name. Starts as {0}. */
struct input_files {
  struct arena arena;
  struct map paths_by_identity;
};

/* "-" is standard input. */
void input_files_add(struct input_files *inputs, const char *path);
void input_files_free(struct input_files *inputs);

struct output_path {
  const char *flag; /* that names it */
  const char *path;
};

/* Reports the first output that is an input, another output, or the file that standard output or standard error goes
   to, and then gives false. Pipes and devices may be shared. */
bool check_output_paths(struct diagnostics *diagnostics, const struct input_files *inputs,
                        const struct output_path *outputs, size_t count);

#endif
