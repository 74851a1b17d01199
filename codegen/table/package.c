/* Unpacks the parts of a workbook from memory with minizip, and parses them with expat. */
#include "codegen/table/package.h"

#include <expat.h>
#include <minizip/unzip.h>
#include <string.h>

#define NAMESPACE_END ' '

enum { MAX_ELEMENT_DEPTH = 64, IGNORING_CASE = 2, ENCRYPTED_FLAG = 1 };

struct package {
  struct arena *arena;
  struct diagnostics *diagnostics;
  struct place place;
  const struct table_file *file;
  size_t position; /* of minizip in the file */
  unzFile archive;
  struct cleanup closing;
  uint64_t unpacked;
  bool has_failed;

  /* Of the part at hand. */
  XML_Parser parser;
  struct part_reader reader;
  struct buffer text;
  int depth;
};

static voidpf open_bytes(voidpf package, const void *name, int mode) {
  (void)name;
  (void)mode;
  return package;
}

static uLong read_bytes(voidpf context, voidpf stream, void *out, uLong size) {
  (void)stream;
  struct package *package = context;
  size_t left = package->file->length - package->position;
  size_t count = size < left ? size : left;
  memcpy(out, package->file->bytes + package->position, count);
  package->position += count;
  return (uLong)count;
}

static ZPOS64_T tell_position(voidpf context, voidpf stream) {
  (void)stream;
  return ((struct package *)context)->position;
}

static long seek_position(voidpf context, voidpf stream, ZPOS64_T offset, int origin) {
  (void)stream;
  struct package *package = context;
  size_t start = origin == ZLIB_FILEFUNC_SEEK_CUR ? package->position : 0;
  start = origin == ZLIB_FILEFUNC_SEEK_END ? package->file->length : start;
  if (offset > package->file->length - start) {
    return -1;
  }
  package->position = start + (size_t)offset;
  return 0;
}

static int succeed(voidpf context, voidpf stream) {
  (void)context;
  (void)stream;
  return 0;
}

void package_stop(struct package *package) {
  package->has_failed = true;
  if (package->parser) {
    XML_StopParser(package->parser, XML_FALSE);
  }
}

void package_fail(struct package *package, const char *format, ...) {
  if (package->has_failed) {
    return;
  }
  va_list arguments;
  va_start(arguments, format);
  const char *cause = arena_format_list(package->arena, format, arguments);
  va_end(arguments);
  report_error(package->diagnostics, package->place, "this workbook is damaged, or is not an .xlsx workbook: %s",
               cause);
  report_hint(package->diagnostics, "open it in a spreadsheet, and save it again as .xlsx");
  package_stop(package);
}

static void refuse_encrypted(struct package *package, const char *cause) {
  report_error(package->diagnostics, package->place, "%s", cause);
  report_hint(package->diagnostics, "save a copy as .xlsx, with no password");
  package_stop(package);
}

static void close_archive(void *archive) {
  unzClose(archive);
}

static void free_parser(void *parser) {
  XML_ParserFree(parser);
}

struct package *package_open(struct arena *arena, struct diagnostics *diagnostics, const struct table_file *file,
                             struct place place) {
  struct package *package = NEW(arena, struct package);
  *package = (struct package){.arena = arena, .diagnostics = diagnostics, .place = place, .file = file};
  if (file->length >= 4 && memcmp(file->bytes, "\xD0\xCF\x11\xE0", 4) == 0) {
    refuse_encrypted(package, "this workbook is encrypted with a password, or is in the older .xls format");
    return NULL;
  }
  zlib_filefunc64_def functions = {.zopen64_file = open_bytes,
                                   .zread_file = read_bytes,
                                   .ztell64_file = tell_position,
                                   .zseek64_file = seek_position,
                                   .zclose_file = succeed,
                                   .zerror_file = succeed,
                                   .opaque = package};
  package->archive = unzOpen2_64(file->path, &functions);
  if (!package->archive) {
    package_fail(package, file->length ? "it is not a whole zip archive" : "it is empty");
    return NULL;
  }
  cleanup_push(&package->closing, close_archive, package->archive);
  return package;
}

void package_close(struct package *package) {
  cleanup_pop(&package->closing);
  buffer_free(&package->text);
}

static const char *without_namespace(const char *name) {
  const char *end = strrchr(name, NAMESPACE_END);
  return end ? end + 1 : name;
}

const char *attribute(const char **attributes, const char *name) {
  for (; *attributes; attributes += 2) {
    if (strcmp(without_namespace(attributes[0]), name) == 0) {
      return attributes[1];
    }
  }
  return "";
}

static void start_element(void *context, const char *name, const char **attributes) {
  struct package *package = context;
  check_time();
  buffer_truncate(&package->text, 0);
  if (++package->depth > MAX_ELEMENT_DEPTH) {
    package_fail(package, "its XML is nested deeper than the limit of %d", MAX_ELEMENT_DEPTH);
  }
  if (!package->has_failed) {
    package->reader.start(package->reader.context, without_namespace(name), attributes);
  }
}

static void end_element(void *context, const char *name) {
  struct package *package = context;
  package->depth--;
  if (!package->has_failed && package->reader.end) {
    package->reader.end(package->reader.context, without_namespace(name), &package->text);
  }
  buffer_truncate(&package->text, 0);
}

static void add_text(void *context, const char *bytes, int length) {
  buffer_add_bytes(&((struct package *)context)->text, bytes, (size_t)length);
}

/* The format forbids one, and its entities could make a small file unfold into a vast one. */
static void refuse_doctype(void *context, const char *name, const char *system, const char *public, int has_subset) {
  (void)name;
  (void)system;
  (void)public;
  (void)has_subset;
  package_fail(context, "its XML declares a document type");
}

/* Opens the part, and gives its size. */
static int open_part(struct package *package, const char *path) {
  unz_file_info64 facts;
  if (unzLocateFile(package->archive, path, IGNORING_CASE) != UNZ_OK ||
      unzGetCurrentFileInfo64(package->archive, &facts, NULL, 0, NULL, 0, NULL, 0) != UNZ_OK) {
    package_fail(package, "it has no part %s", path);
  } else if (facts.flag & ENCRYPTED_FLAG) {
    refuse_encrypted(package, "this workbook is encrypted with a password");
  } else if (facts.uncompressed_size > MAX_UNPACKED_BYTES - package->unpacked) {
    report_error(package->diagnostics, package->place, "this workbook unpacks to more than the limit of %d MB",
                 MAX_UNPACKED_BYTES / (1000 * 1000));
    report_hint(package->diagnostics, "delete the rows and columns that it does not use, or split it");
    package_stop(package);
  } else if (unzOpenCurrentFile(package->archive) != UNZ_OK) {
    package_fail(package, "%s cannot be unpacked", path);
  } else {
    package->unpacked += facts.uncompressed_size;
    return (int)facts.uncompressed_size;
  }
  return 0;
}

/* A part is unpacked whole, so that its checksum is known to be right before any of it is believed. */
bool package_read(struct package *package, const char *path, struct part_reader reader) {
  int size = package->has_failed ? 0 : open_part(package, path);
  if (package->has_failed) {
    return false;
  }
  static const XML_Memory_Handling_Suite allocator = {library_allocate, library_reallocate, library_free};
  XML_Parser parser = XML_ParserCreate_MM(NULL, &allocator, (const XML_Char[]){NAMESPACE_END, '\0'});
  struct cleanup freeing;
  cleanup_push(&freeing, free_parser, parser);
  void *bytes = parser ? XML_GetBuffer(parser, size + 1) : NULL;
  if (!bytes) {
    out_of_memory();
  }
  bool is_whole = unzReadCurrentFile(package->archive, bytes, (unsigned)size) == size;
  if (unzCloseCurrentFile(package->archive) != UNZ_OK || !is_whole) {
    package_fail(package, "%s cannot be unpacked", path);
  } else {
    package->parser = parser;
    package->reader = reader;
    XML_SetUserData(parser, package);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    XML_SetStartDoctypeDeclHandler(parser, refuse_doctype);
    bool is_parsed = XML_ParseBuffer(parser, size, XML_TRUE) == XML_STATUS_OK;
    package->parser = NULL;
    if (XML_GetErrorCode(parser) == XML_ERROR_NO_MEMORY) {
      out_of_memory();
    }
    if (!is_parsed) {
      package_fail(package, "%s is not XML (%s)", path, XML_ErrorString(XML_GetErrorCode(parser)));
    }
  }
  cleanup_pop(&freeing);
  return !package->has_failed;
}

struct relation_reader {
  struct arena *arena;
  const char *folder; /* with its slash, or "" */
  struct relations *relations;
};

/* A target is relative to the folder of the part that names it, unless it starts with a slash. */
static const char *resolve_target(const struct relation_reader *reader, const char *target) {
  struct buffer path = {0};
  buffer_add(&path, *target == '/' ? "" : reader->folder);
  while (*target) {
    size_t length = strcspn(target, "/");
    size_t step = length + (target[length] == '/');
    if (length == 2 && strncmp(target, "..", length) == 0) {
      size_t end = path.length ? path.length - 1 : 0;
      while (end > 0 && path.bytes[end - 1] != '/') {
        end--;
      }
      buffer_truncate(&path, end);
    } else if (length > 1 || (length == 1 && *target != '.')) {
      buffer_add_bytes(&path, target, step);
    }
    target += step;
  }
  return buffer_finish(&path, reader->arena);
}

static void start_relation(void *context, const char *name, const char **attributes) {
  struct relation_reader *reader = context;
  const char *kind = strrchr(attribute(attributes, "Type"), '/');
  if (kind && strcmp(name, "Relationship") == 0) {
    struct relation *relation = NEW(reader->arena, struct relation);
    *relation = (struct relation){arena_format(reader->arena, "%s", attribute(attributes, "Id")),
                                  arena_format(reader->arena, "%s", kind + 1),
                                  resolve_target(reader, attribute(attributes, "Target"))};
    PUSH(reader->arena, reader->relations->all, relation);
  }
}

bool package_read_relations(struct package *package, const char *path, struct relations *relations) {
  const char *slash = strrchr(path, '/');
  const char *name = slash ? slash + 1 : path;
  struct relation_reader reader = {package->arena, arena_copy(package->arena, path, (size_t)(name - path)), relations};
  return package_read(package, arena_format(package->arena, "%s_rels/%s.rels", reader.folder, name),
                      (struct part_reader){.start = start_relation, .context = &reader});
}
