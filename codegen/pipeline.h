/* The stages of the compiler run in order, from the path of a spec to the texts of its files. It writes nothing. */
#ifndef CODEGEN_PIPELINE_H
#define CODEGEN_PIPELINE_H

#include "codegen/passes/passes.h"
#include "codegen/spec.h"

struct checked_spec {
  struct spec_files files;
  struct game *game; /* NULL if a file could not be read */
  struct analysis *analysis;
};

/* The compiler's one entry point. True if the spec has no errors. */
bool pipeline_check(struct arena *arena, struct diagnostics *diagnostics, const struct spec_request *request,
                    struct checked_spec *spec);

/* Checks a spec again with more mods, which are texts that include nothing. It reads no file and leaves `files` as they
   are, so threads may share them. */
bool pipeline_patch(struct arena *arena, struct diagnostics *diagnostics, const struct spec_files *files,
                    const struct embedded_file *mods, size_t count, struct checked_spec *spec);

enum product { PRODUCT_HEADER, PRODUCT_SCHEMA, PRODUCT_TOOLS, PRODUCT_TESTS, PRODUCT_CODE, PRODUCT_COUNT };

const char *product_name(const struct game *game, enum product product);

struct products {
  const char *names[PRODUCT_COUNT]; /* of the files, with no folder */
  struct buffer texts[PRODUCT_COUNT];
};

/* Only for a spec with no errors. `passes` are of enum pass. */
struct products pipeline_emit(const struct checked_spec *spec, unsigned passes);
void products_free(struct products *products);

/* The same for the IR, as it is after those passes. */
void pipeline_print_ir(const struct checked_spec *spec, unsigned passes, struct buffer *out);

#endif
