/* The parts of a workbook: XML files in a zip archive, which refer to one another. */
#ifndef CODEGEN_TABLE_PACKAGE_H
#define CODEGEN_TABLE_PACKAGE_H

#include "codegen/table/table.h"

enum {
  MAX_UNPACKED_BYTES = 200 * 1000 * 1000
}; /* of the parts that are read: 200 for each cell that a table may have */

/* What to call for the elements of a part. Names come without their namespace. `text` is what the element ends with,
   after its last child. */
struct part_reader {
  void (*start)(void *context, const char *name, const char **attributes);
  void (*end)(void *context, const char *name, const struct buffer *text); /* may be NULL */
  void *context;
};

struct relation {
  const char *id, *kind; /* the kind is the last word of its type: "worksheet" */
  const char *path;      /* of the part, from the root of the archive */
};

struct relations {
  VECTOR(struct relation *) all;
};

/* Gives NULL after an error. Errors are reported at `place`. */
struct package *package_open(struct arena *arena, struct diagnostics *diagnostics, const struct table_file *file,
                             struct place place);
void package_close(struct package *package);

/* These give false if the package has failed, now or before. */
bool package_read(struct package *package, const char *path, struct part_reader reader);
bool package_read_relations(struct package *package, const char *path,
                            struct relations *relations); /* "" for its own */

/* Stops the reading. The second also reports that the workbook is damaged, unless it has failed already. */
void package_stop(struct package *package);
LOL_PRINTF(2, 3) void package_fail(struct package *package, const char *format, ...);

/* The value of an attribute, in any namespace; "" if there is none. */
const char *attribute(const char **attributes, const char *name);

#endif
