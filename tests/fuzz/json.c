/* Any bytes as a table in JSON. */
#include "tests/fuzz/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  read_table((struct table_file){.path = "t.json",
                                 .sheet = length % 3 == 0 ? "data.0" : NULL,
                                 .bytes = (const char *)bytes,
                                 .length = length,
                                 .is_chart = length % 2});
  return 0;
}
