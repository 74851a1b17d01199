/* How the compiler reaches files: it reads every one through a reader, so they need not be on a disk. */
#ifndef CODEGEN_BASE_READER_H
#define CODEGEN_BASE_READER_H

#include "codegen/base/embedded.h"
#include "codegen/os/os.h"

struct file_reader {
  /* Only the `kind` must be told. */
  struct file_facts (*examine)(void *context, const char *path);

  /* These two give 0, or an errno. `read` adds the file's bytes as they are, and gives EFBIG past the limit. `list`
     adds the name of each entry of a folder with a NUL after it, in any order. */
  int (*read)(void *context, const char *path, size_t limit, struct buffer *out);
  int (*list)(void *context, const char *folder, struct buffer *names);
  void *context;
};

/* The machine's own files. The path "-" is standard input. */
extern const struct file_reader disk_reader;

/* Files in memory, each named by its whole path. The list ends with NULL, and must outlast the reader. */
struct file_reader memory_reader(const struct embedded_file *const *files);

#endif
