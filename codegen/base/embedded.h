/* Files that the build compiles into the programs. cmake/embed.cmake says which, and how each is named. */
#ifndef CODEGEN_BASE_EMBEDDED_H
#define CODEGEN_BASE_EMBEDDED_H

#include <stddef.h>

struct embedded_file {
  const char *name; /* without its folder, unless it is part of a spec */
  const char *text; /* with a NUL after it */
  size_t length;
};

#endif
