/* Paths, and whole files. */
#ifndef CODEGEN_BASE_FILES_H
#define CODEGEN_BASE_FILES_H

#include "codegen/os/os.h"

/* "." if the path has no folder. */
const char *path_folder(struct arena *arena, const char *path);

/* What follows its folder. */
const char *path_name(const char *path);

/* `path` itself if it is absolute or `folder` is ".". */
const char *path_join(struct arena *arena, const char *folder, const char *path);

/* Without ".", doubled slashes and "folder/..". It does not look at the disk, so it knows nothing of links. */
const char *path_tidy(struct arena *arena, const char *path);

/* A text that is the same for two paths to one file. */
const char *file_identity(struct arena *arena, struct file_facts facts, const char *path);

/* All of these give false with errno set if they fail. */
bool folder_create(const char *path, unsigned mode);                /* with its parents */
bool file_read(const char *path, size_t limit, struct buffer *out); /* EFBIG past the limit */
bool stream_read(FILE *stream, size_t limit, struct buffer *out);
bool file_write(const char *path, const void *bytes, size_t length); /* whole or not at all: see lol_draft */

/* Removes a file, or a folder with all that is in it. It follows no link. */
void remove_tree(const char *path);

#endif
