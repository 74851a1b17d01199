/* Any bytes as a text with separators. */
#include "tests/fuzz/table.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  read_table(
      (struct table_file){.path = "t.csv", .bytes = (const char *)bytes, .length = length, .is_chart = length % 2});
  return 0;
}
