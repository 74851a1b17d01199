/* The files that a line of `include` names. */
#ifndef CODEGEN_LOAD_GLOBS_H
#define CODEGEN_LOAD_GLOBS_H

#include "codegen/base/reader.h"

enum { MAX_GLOB_PATHS = 500 * 1000 }; /* that all the patterns of a spec visit together */

struct path_list {
  VECTOR(const char *) paths;
};

struct glob_result {
  struct path_list matches; /* relative to the folder, in byte order; a plain path is here even if it is missing */
  struct path_list folders; /* where a new file would change the matches */
  const char *failed;       /* a folder that could not be listed */
  int cause;                /* its errno, or E2BIG past MAX_GLOB_PATHS */
};

/* Only the pattern has wildcards: *, ?, [a-z], and ** for any depth of folders. They pass over hidden files. A part of
   it that is the very name of a file or folder means just that one. Adds the paths that it visits to `path_count`. */
struct glob_result glob_expand(const struct file_reader *reader, struct arena *arena, const char *folder,
                               const char *pattern, size_t *path_count);

#endif
