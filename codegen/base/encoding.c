/* Turns a file, in whichever encoding and with whichever line ends it was saved, into a source. */
#include "codegen/base/diagnostics.h"
#include "codegen/base/reader.h"
#include "codegen/base/unicode.h"

#include <errno.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { SAMPLE_BYTES = 256 };

static bool starts_with(const struct buffer *file, const char *bytes, size_t length) {
  return file->length >= length && memcmp(file->bytes, bytes, length) == 0;
}

/* With no byte order mark, UTF-16 shows in its ASCII characters, which all have a zero byte on the same side. */
static const char *wide_encoding(const struct buffer *file) {
  if (starts_with(file, "\xFF\xFE\0\0", 4) || starts_with(file, "\0\0\xFE\xFF", 4)) {
    return "UTF-32";
  }
  if (starts_with(file, "\xFF\xFE", 2) || starts_with(file, "\xFE\xFF", 2)) {
    return "UTF-16";
  }
  size_t sample = file->length < SAMPLE_BYTES ? file->length : SAMPLE_BYTES;
  size_t zeros[2] = {0};
  for (size_t i = 0; i < sample; i++) {
    zeros[i % 2] += file->bytes[i] == '\0';
  }
  if (zeros[0] > sample / 8 && zeros[1] <= zeros[0] / 8) {
    return "UTF-16BE";
  }
  return zeros[1] > sample / 8 && zeros[0] <= zeros[1] / 8 ? "UTF-16LE" : NULL;
}

/* How many bytes at its start are UTF-8. */
static size_t utf8_length(const struct buffer *file) {
  size_t valid = 0;
  for (size_t length = 1; length && valid < file->length; valid += length) {
    uint32_t character = 0;
    length = utf8_read(file->bytes + valid, &character);
  }
  return valid;
}

/* Up to the first NUL, without byte order marks or carriage returns. */
static const char *clean_text(struct arena *arena, const char *from) {
  while (strncmp(from, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) {
    from += strlen(BYTE_ORDER_MARK);
  }
  char *text = NEW_ARRAY(arena, char, strlen(from) + 1);
  for (char *to = text; *from; from++) {
    if (*from != '\r') {
      *to++ = *from;
    } else if (from[1] != '\n') {
      *to++ = '\n';
    }
  }
  return text;
}

static void report_too_big(struct diagnostics *diagnostics, const char *path, struct place blame) {
  report_error(diagnostics, blame, "%s is larger than the limit of %d MB", path, MAX_SOURCE_BYTES / (1000 * 1000));
  report_hint(diagnostics, "split it into several files");
}

static void warn_of_guess(struct diagnostics *diagnostics, const struct source *source) {
  uint32_t first = 0;
  while (source->text[first] && (unsigned char)source->text[first] < 0x80) {
    first++;
  }
  report_warning(diagnostics, (struct place){source, first, 0},
                 "this file is not UTF-8, so it is read as Windows-1252, which may garble its letters");
  report_hint(diagnostics, "save it as UTF-8: in a spreadsheet, choose 'CSV UTF-8' under Save As");
}

static struct source *decode(struct arena *arena, struct diagnostics *diagnostics, const char *path,
                             const struct buffer *file) {
  if (starts_with(file, "PK\3\4", 4) || starts_with(file, "\xD0\xCF\x11\xE0", 4)) {
    struct place start = {source_from_text(arena, path, ""), 0, 0};
    report_error(diagnostics, start, "this is a workbook, a document or an archive, not plain text");
    report_hint(diagnostics, "save a sheet as .xlsx or CSV, and anything else as plain text; a spec includes a "
                             "workbook with {table: its_name.xlsx}");
    return NULL;
  }
  const char *wide = wide_encoding(file);
  size_t valid = wide ? 0 : utf8_length(file);
  bool is_utf8 = !wide && (valid == file->length || starts_with(file, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)));
  const char *encoding = is_utf8 ? "UTF-8" : wide ? wide : "WINDOWS-1252";
  struct buffer text = {0};
  buffer_add_bytes(&text, buffer_text(file), is_utf8 ? valid : 0);
  bool is_whole = is_utf8 ? valid == file->length : os_decode(encoding, file, &text);
  bool has_nul = strlen(buffer_text(&text)) < text.length;
  struct source *source = source_from_text(arena, path, clean_text(arena, buffer_text(&text)));
  buffer_free(&text);
  struct place end = {source, (uint32_t)source->length, 0};
  if (has_nul) {
    report_error(diagnostics, end, "there is a NUL byte here, so the file is damaged or is not text");
  } else if (!is_whole) {
    report_error(diagnostics, end, "the file seems to be in %s, but the next bytes are not", encoding);
    report_hint(diagnostics, "type that character again, and save the file as UTF-8");
  } else if (!is_utf8 && !wide) {
    warn_of_guess(diagnostics, source);
  }
  return is_whole && !has_nul ? source : NULL;
}

struct source *source_decode(struct arena *arena, struct diagnostics *diagnostics, const char *path, const char *bytes,
                             size_t length) {
  if (length > MAX_SOURCE_BYTES) {
    report_too_big(diagnostics, path, (struct place){0});
    return NULL;
  }
  struct buffer file = {0};
  buffer_add_bytes(&file, bytes, length);
  struct source *source = decode(arena, diagnostics, path, &file);
  buffer_free(&file);
  return source;
}

bool source_read_bytes(const struct file_reader *reader, struct diagnostics *diagnostics, const char *path,
                       struct place blame, struct buffer *out) {
  const char *shown = strcmp(path, "-") == 0 ? "<stdin>" : path;
  int cause = reader->read(reader->context, path, MAX_SOURCE_BYTES, out);
  if (cause == EFBIG) {
    report_too_big(diagnostics, shown, blame);
  } else if (cause) {
    report_error(diagnostics, blame, "cannot read %s: %s", shown, strerror(cause));
  }
  return cause == 0;
}

struct source *source_read_with(const struct file_reader *reader, struct arena *arena, struct diagnostics *diagnostics,
                                const char *path, struct place blame) {
  const char *shown = strcmp(path, "-") == 0 ? "<stdin>" : arena_copy(arena, path, strlen(path));
  struct buffer file = {0};
  bool is_read = source_read_bytes(reader, diagnostics, path, blame, &file);
  struct source *source = is_read ? decode(arena, diagnostics, shown, &file) : NULL;
  buffer_free(&file);
  return source;
}

struct source *source_read(struct arena *arena, struct diagnostics *diagnostics, const char *path, struct place blame) {
  return source_read_with(&disk_reader, arena, diagnostics, path, blame);
}
