/* Any bytes as a workbook. A change to a real archive seldom gets past its checksums, so bytes that do not start as one
   does are taken as the XML of its parts, with a form feed between them, and are packed here. */
#include "tests/fuzz/table.h"

#include <string.h>
#include <zlib.h>

static void add_number(struct buffer *out, size_t number, size_t byte_count) {
  for (size_t i = 0; i < byte_count; i++) {
    buffer_add_character(out, (char)(i < sizeof(number) ? number >> (8 * i) & 0xFF : 0));
  }
}

/* What a part's own header and its entry in the directory share. */
static void add_facts(struct buffer *out, const char *path, const char *bytes, size_t length) {
  add_number(out, 20, 2); /* the version that it takes to unpack */
  add_number(out, 0, 8);  /* no flags, no compression and no date */
  add_number(out, crc32(0, (const Bytef *)bytes, (uInt)length), 4);
  add_number(out, length, 4);
  add_number(out, length, 4);
  add_number(out, strlen(path), 2);
  add_number(out, 0, 2);
}

static void pack(struct buffer *out, const char *bytes, size_t length) {
  static const char *const paths[] = {
      "xl/sheet.xml", "xl/strings.xml", "xl/styles.xml", "xl/workbook.xml", "xl/_rels/workbook.xml.rels",
      "_rels/.rels"};
  struct buffer directory = {0};
  for (size_t i = 0; i < COUNT_OF(paths); i++) {
    const char *end = memchr(bytes, '\f', length);
    size_t size = end ? (size_t)(end - bytes) : length;
    buffer_add_bytes(&directory, "PK\1\2\24\0", 6);
    add_facts(&directory, paths[i], bytes, size);
    add_number(&directory, 0, 10);
    add_number(&directory, out->length, 4);
    buffer_add(&directory, paths[i]);
    buffer_add(out, "PK\3\4");
    add_facts(out, paths[i], bytes, size);
    buffer_add(out, paths[i]);
    buffer_add_bytes(out, bytes, size);
    bytes += size + (end != NULL);
    length -= size + (end != NULL);
  }
  size_t start = out->length;
  buffer_add_bytes(out, directory.bytes, directory.length);
  buffer_add_bytes(out, "PK\5\6\0\0\0\0", 8);
  add_number(out, COUNT_OF(paths), 2);
  add_number(out, COUNT_OF(paths), 2);
  add_number(out, directory.length, 4);
  add_number(out, start, 4);
  add_number(out, 0, 2);
  buffer_free(&directory);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  struct buffer archive = {0};
  if (length < 2 || memcmp(bytes, "PK", 2) == 0) {
    buffer_add_bytes(&archive, bytes, length);
  } else {
    pack(&archive, (const char *)bytes, length);
  }
  read_table((struct table_file){.path = "t.xlsx",
                                 .sheet = length % 3 ? "Weapons" : NULL,
                                 .bytes = buffer_text(&archive),
                                 .length = archive.length,
                                 .is_chart = length % 2});
  buffer_free(&archive);
  return 0;
}
