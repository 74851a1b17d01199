/* Keeps a stranger's includes inside one folder. */
#ifndef CODEGEN_LOAD_CONFINEMENT_H
#define CODEGEN_LOAD_CONFINEMENT_H

#include "codegen/base/reader.h"

/* Whether a path or a glob starts with the folder, never climbs above it, and goes through no link on its way down. */
bool path_is_confined(const struct file_reader *reader, struct arena *arena, const char *folder, const char *path);

#endif
