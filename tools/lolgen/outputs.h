/* The files that `lolgen` writes: the game's own, and those that tell a build tool what they depend on. */
#ifndef TOOLS_LOLGEN_OUTPUTS_H
#define TOOLS_LOLGEN_OUTPUTS_H

#include "codegen/pipeline.h"

/* Each may be NULL. */
struct destinations {
  const char *folder, *depfile, *manifest;
};

/* Reports a file that would be written over one of the spec's, or written twice, and then gives false. */
bool check_destinations(struct diagnostics *diagnostics, const struct checked_spec *spec, struct destinations to);

/* Writes the game into `folder`, and a rule for make or Ninja into `depfile` unless that is NULL. A file whose text is
   unchanged is not touched, and none is replaced until all are on the disk. */
bool write_game(struct diagnostics *diagnostics, const struct checked_spec *spec, unsigned passes, const char *folder,
                const char *depfile);

/* Lines of `game NAME`, `file PATH` and `folder PATH`. Also for a spec with errors, which may lack the first. */
bool write_manifest(struct diagnostics *diagnostics, const struct checked_spec *spec, const char *path);

#endif
