/* Paths, and files that are written whole or not at all. */
#ifndef CODEGEN_BASE_FILES_H
#define CODEGEN_BASE_FILES_H

#include "codegen/base/buffer.h"

#include <signal.h>
#include <stdio.h>

/* "." if the path has no folder. */
const char *path_folder(struct arena *arena, const char *path);

/* `path` itself if it is absolute or `folder` is ".". */
const char *path_join(struct arena *arena, const char *folder, const char *path);

/* Without ".", doubled slashes and "folder/..". It does not look at the disk, so it knows nothing of links. */
const char *path_tidy(struct arena *arena, const char *path);

/* All of these give false with errno set if they fail. */
bool folder_create(const char *path, unsigned mode);                /* with its parents */
bool file_read(const char *path, size_t limit, struct buffer *out); /* EFBIG past the limit */
bool stream_read(FILE *stream, size_t limit, struct buffer *out);
bool file_write(const char *path, const void *bytes, size_t length);

/* A file that takes the place of `path` only when it is committed. A device or a pipe is written directly. */
struct output_file {
  FILE *stream;
  char *path, *temporary_path;
};

bool output_open(struct output_file *file, const char *path);
bool output_finish(struct output_file *file); /* optional: gets it onto the disk, or discards it, before the commit */
bool output_commit(struct output_file *file); /* discards it if that fails */
void output_discard(struct output_file *file);

/* Between these two, Ctrl-C and the like wait, so that they leave no draft behind. The first gives what the second
 * takes. */
sigset_t interrupts_hold(void);
void interrupts_release(sigset_t earlier);

#endif
