/* Finds a sheet in an .xlsx workbook (SpreadsheetML, ECMA-376), and the strings and styles that its cells refer to. */
#include "codegen/table/workbook.h"

#include "codegen/base/unicode.h"
#include "codegen/table/readers.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ESCAPE_BYTES = 7, MOST_SHEETS_SHOWN = 20 };

struct sheet {
  const char *name, *relation;
  bool is_hidden;
};

struct book_reader {
  struct workbook *workbook;
  VECTOR(struct sheet) sheets;
  struct rich_text text;
  struct map date_formats; /* by the id of each format that the workbook spells out, whether it is one */
  bool is_in_formats, is_in_cell_styles;
};

static bool is_true(const char *flag) {
  return strcmp(flag, "1") == 0 || strcmp(flag, "true") == 0;
}

static void start_in_book(void *context, const char *name, const char **attributes) {
  struct book_reader *reader = context;
  struct arena *arena = reader->workbook->scratch;
  if (strcmp(name, "sheet") == 0) {
    struct sheet sheet = {arena_format(arena, "%s", attribute(attributes, "name")),
                          arena_format(arena, "%s", attribute(attributes, "id")),
                          strstr(attribute(attributes, "state"), "idden") != NULL};
    PUSH(arena, reader->sheets, sheet);
  } else if (strcmp(name, "calcPr") == 0) {
    reader->workbook->awaits_calculation = is_true(attribute(attributes, "fullCalcOnLoad"));
  }
}

void rich_text_start(struct rich_text *text, const char *element) {
  text->is_in_reading = text->is_in_reading || strcmp(element, "rPh") == 0;
}

void rich_text_end(struct rich_text *text, const char *element, const struct buffer *content) {
  if (strcmp(element, "t") == 0 && !text->is_in_reading) {
    buffer_add_bytes(&text->bytes, buffer_text(content), content->length);
  }
  text->is_in_reading = text->is_in_reading && strcmp(element, "rPh") != 0;
}

/* The character that an escape such as _x000D_ stands for, or -1 if the text does not start with one. */
static long escape_at(const char *text) {
  bool is_escape =
      text[0] == '_' && text[1] == 'x' && strspn(text + 2, "0123456789abcdefABCDEF") == 4 && text[6] == '_';
  return is_escape ? strtol(text + 2, NULL, 16) : -1;
}

/* Gives how many bytes of the text it has read. A character beyond 16 bits is two escapes, as in UTF-16. */
static size_t add_unescaped(struct buffer *out, const char *text) {
  long character = escape_at(text);
  long low = character >= 0xD800 && character <= 0xDBFF ? escape_at(text + ESCAPE_BYTES) : -1;
  bool is_pair = low >= 0xDC00 && low <= 0xDFFF;
  character = is_pair ? 0x10000 + (character - 0xD800) * 0x400 + (low - 0xDC00) : character;
  if (character < 0 || !utf8proc_codepoint_valid((utf8proc_int32_t)character)) {
    buffer_add_character(out, *text);
    return 1;
  }
  utf8proc_uint8_t bytes[4];
  buffer_add_bytes(out, bytes, (size_t)utf8proc_encode_char((utf8proc_int32_t)character, bytes));
  return is_pair ? 2 * ESCAPE_BYTES : ESCAPE_BYTES;
}

struct table_cell text_cell(struct arena *arena, const struct buffer *bytes) {
  const char *text = buffer_text(bytes);
  if (!strstr(text, "_x")) {
    return (struct table_cell){.text = cell_text_copy(arena, text, bytes->length)};
  }
  struct buffer plain = {0};
  while (*text) {
    text += add_unescaped(&plain, text);
  }
  struct table_cell cell = {.text = "(NUL)", .kind = CELL_WITH_NUL};
  if (strlen(buffer_text(&plain)) == plain.length) {
    cell = (struct table_cell){.text = cell_text_copy(arena, buffer_text(&plain), plain.length)};
  }
  buffer_free(&plain);
  return cell;
}

static void start_in_strings(void *context, const char *name, const char **attributes) {
  (void)attributes;
  rich_text_start(&((struct book_reader *)context)->text, name);
}

static void end_in_strings(void *context, const char *name, const struct buffer *content) {
  enum { MAX_STRINGS = 4 * MAX_TABLE_CELLS };
  struct book_reader *reader = context;
  struct workbook *workbook = reader->workbook;
  rich_text_end(&reader->text, name, content);
  if (strcmp(name, "si") != 0) {
    return;
  }
  PUSH(workbook->scratch, workbook->strings, text_cell(workbook->table->arena, &reader->text.bytes));
  buffer_truncate(&reader->text.bytes, 0);
  if (workbook->strings.count > MAX_STRINGS) {
    report_error(workbook->table->diagnostics, (struct place){workbook->table->source, 0, 0},
                 "this workbook has more than the limit of %d different texts", MAX_STRINGS);
    package_stop(workbook->package);
  }
}

/* Whether a number format has a letter of a date or a time, outside its quotes, escapes and colours. */
static bool is_date_code(const char *code) {
  for (const char *at = code; *at; at++) {
    if (*at == '"') {
      at += 1 + strcspn(at + 1, "\"");
    } else if (*at == '[') {
      size_t length = strcspn(at, "]");
      if (length > 1 && strspn(at + 1, "hHmMsS") == length - 1) {
        return true;
      }
      at += length;
    } else if (strchr("\\_*", *at)) {
      at++;
    } else if (strchr("yYmMdDhHsS", *at)) {
      return true;
    }
    if (!*at) {
      break;
    }
  }
  return false;
}

/* The formats that the standard numbers: those of every language, then the East Asian and the Thai ones. */
static bool is_date_number(long id) {
  return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ||
         (id >= 71 && id <= 81);
}

static void start_in_styles(void *context, const char *name, const char **attributes) {
  static bool answers[] = {false, true};
  struct book_reader *reader = context;
  struct arena *arena = reader->workbook->scratch;
  const char *id = attribute(attributes, "numFmtId");
  if (strcmp(name, "numFmt") == 0 && reader->is_in_formats) {
    map_put(arena, &reader->date_formats, arena_format(arena, "%s", id),
            &answers[is_date_code(attribute(attributes, "formatCode"))]);
  } else if (strcmp(name, "xf") == 0 && reader->is_in_cell_styles) {
    const bool *is_date = map_get(&reader->date_formats, id);
    PUSH(arena, reader->workbook->shows_date, is_date ? *is_date : is_date_number(strtol(id, NULL, 10)));
  }
  reader->is_in_formats = reader->is_in_formats || strcmp(name, "numFmts") == 0;
  reader->is_in_cell_styles = reader->is_in_cell_styles || strcmp(name, "cellXfs") == 0;
}

static void end_in_styles(void *context, const char *name, const struct buffer *content) {
  (void)content;
  struct book_reader *reader = context;
  reader->is_in_formats = reader->is_in_formats && strcmp(name, "numFmts") != 0;
  reader->is_in_cell_styles = reader->is_in_cell_styles && strcmp(name, "cellXfs") != 0;
}

/* The path of the part of this kind, with this id unless that is NULL. */
static const char *related_part(const struct relations *relations, const char *kind, const char *id) {
  EACH (struct relation, relation, relations->all) {
    if (strcmp(relation->kind, kind) == 0 && (!id || strcmp(relation->id, id) == 0)) {
      return relation->path;
    }
  }
  return NULL;
}

static void report_no_sheet(const struct book_reader *reader, const struct table_file *file) {
  const struct table *table = reader->workbook->table;
  struct place place = file->sheet_place.source ? file->sheet_place : (struct place){table->source, 0, 0};
  report_error(table->diagnostics, place, "%s has no sheet '%s'", file->path, file->sheet);
  struct buffer names = {0};
  for (size_t i = 0; i < reader->sheets.count && i < MOST_SHEETS_SHOWN; i++) {
    buffer_format(&names, "%s'%s'", i ? ", " : "", reader->sheets.at[i].name);
  }
  report_hint(table->diagnostics, "its sheets are %s%s", buffer_text(&names),
              reader->sheets.count > MOST_SHEETS_SHOWN ? ", ..." : "");
  buffer_free(&names);
}

static const struct sheet *choose_sheet(const struct book_reader *reader, const struct table_file *file) {
  const struct table *table = reader->workbook->table;
  struct arena *arena = reader->workbook->scratch;
  if (!reader->sheets.count) {
    package_fail(reader->workbook->package, "it has no sheets");
    return NULL;
  }
  if (!file->sheet && reader->sheets.at[0].is_hidden) {
    report_warning(table->diagnostics, (struct place){table->source, 0, 0},
                   "the first sheet, '%s', is read, though it is hidden", reader->sheets.at[0].name);
    report_hint(table->diagnostics, "name the sheet that is meant");
  }
  if (!file->sheet) {
    return reader->sheets.at;
  }
  const struct sheet *found = NULL;
  const char *folded = text_fold(arena, file->sheet);
  for (size_t i = 0; i < reader->sheets.count; i++) {
    const struct sheet *sheet = &reader->sheets.at[i];
    if (strcmp(sheet->name, file->sheet) == 0 || (!found && strcmp(text_fold(arena, sheet->name), folded) == 0)) {
      found = sheet;
    }
  }
  if (!found) {
    report_no_sheet(reader, file);
  }
  return found;
}

static bool read_book(struct book_reader *reader, const struct table_file *file) {
  struct workbook *workbook = reader->workbook;
  struct package *package = workbook->package;
  struct relations of_package = {0};
  struct relations of_book = {0};
  package_read_relations(package, "", &of_package);
  const char *book = related_part(&of_package, "officeDocument", NULL);
  if (!book) {
    package_fail(package, "it does not say where its sheets are");
    return false;
  }
  if (!package_read(package, book, (struct part_reader){.start = start_in_book, .context = reader})) {
    return false;
  }
  const struct sheet *sheet = choose_sheet(reader, file);
  if (!sheet || !package_read_relations(package, book, &of_book)) {
    return false;
  }
  struct table *table = workbook->table;
  table->sheet = arena_format(table->arena, "%s", sheet->name);
  const char *cells = related_part(&of_book, "worksheet", sheet->relation);
  if (!cells) {
    report_error(table->diagnostics, (struct place){table->source, 0, 0}, "the sheet '%s' has no cells", sheet->name);
    report_hint(table->diagnostics, "if it is a chart, name the sheet that has its numbers");
    return false;
  }
  const char *strings = related_part(&of_book, "sharedStrings", NULL);
  const char *styles = related_part(&of_book, "styles", NULL);
  return (!strings || package_read(package, strings, (struct part_reader){start_in_strings, end_in_strings, reader})) &&
         (!styles || package_read(package, styles, (struct part_reader){start_in_styles, end_in_styles, reader})) &&
         sheet_read(workbook, cells);
}

bool workbook_read(struct table *table, const struct table_file *file) {
  struct arena scratch = {0};
  table->source = source_from_text(table->arena, file->path, "");
  struct workbook workbook = {.table = table, .scratch = &scratch};
  workbook.package = package_open(&scratch, table->diagnostics, file, (struct place){table->source, 0, 0});
  struct book_reader reader = {.workbook = &workbook};
  bool is_read = workbook.package && read_book(&reader, file);
  if (workbook.package) {
    package_close(workbook.package);
  }
  buffer_free(&reader.text.bytes);
  arena_free(&scratch);
  return is_read;
}
