/* Files and folders on Windows. The programs' manifest makes UTF-8 the code page of the functions that end in A. */
#include "codegen/os/os.h"

#include <direct.h>
#include <errno.h>
#include <io.h>
#include <string.h>
#include <utf8proc.h>
#include <windows.h>

enum { UNIQUE_NAME_TRIES = 1000 };

#define ANY_SHARING (FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE)
#define TICKS_BEFORE_1970 INT64_C(116444736000000000) /* of 100 ns */

static int64_t nanoseconds(int64_t ticks) {
  return (int64_t)((uint64_t)(ticks - TICKS_BEFORE_1970) * 100);
}

int64_t os_time(void) {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return nanoseconds((int64_t)((uint64_t)now.dwHighDateTime << 32 | now.dwLowDateTime));
}

/* The C library's stat gives every file the number 0. */
static struct file_facts facts_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about;
  FILE_BASIC_INFO times;
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileInformationByHandle(file, &about) ||
      !GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof(times))) {
    return (struct file_facts){.kind = FILE_SPECIAL};
  }
  return (struct file_facts){.kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? FILE_FOLDER : FILE_ORDINARY,
                             .volume = about.dwVolumeSerialNumber,
                             .number = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
                             .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                             .written = nanoseconds(times.LastWriteTime.QuadPart),
                             .changed = nanoseconds(times.ChangeTime.QuadPart)};
}

/* A cloud folder such as OneDrive's is a reparse point too, but stands for no other name. */
static bool is_link(const char *path) {
  HANDLE file = CreateFileA(path, 0, ANY_SHARING, NULL, OPEN_EXISTING,
                            FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
  FILE_ATTRIBUTE_TAG_INFO tag;
  bool is_read = GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof(tag));
  CloseHandle(file);
  return !is_read || IsReparseTagNameSurrogate(tag.ReparseTag) || tag.ReparseTag == 0;
}

struct file_facts os_examine(const char *path) {
  struct file_facts facts = {0};
  HANDLE file = CreateFileA(path, 0, ANY_SHARING, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
  if (file != INVALID_HANDLE_VALUE) {
    facts = facts_of(file);
    CloseHandle(file);
  }
  DWORD attributes = GetFileAttributesA(path);
  facts.is_link = attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT && is_link(path);
  return facts;
}

struct file_facts os_examine_stream(FILE *stream) {
  return facts_of((HANDLE)_get_osfhandle(_fileno(stream)));
}

static void close_listing(void *listing) {
  FindClose(listing);
}

bool os_list(const char *folder, struct buffer *names) {
  struct buffer pattern = {0};
  buffer_format(&pattern, "%s/*", folder);
  WIN32_FIND_DATAA entry;
  HANDLE listing = FindFirstFileA(pattern.bytes, &entry);
  int cause = GetLastError() == ERROR_ACCESS_DENIED ? EACCES : ENOENT;
  buffer_free(&pattern);
  if (listing == INVALID_HANDLE_VALUE) {
    errno = cause;
    return false;
  }
  struct cleanup cleanup;
  cleanup_push(&cleanup, close_listing, listing);
  do {
    if (strcmp(entry.cFileName, ".") != 0 && strcmp(entry.cFileName, "..") != 0) {
      buffer_add_bytes(names, entry.cFileName, strlen(entry.cFileName) + 1);
    }
  } while (FindNextFileA(listing, &entry));
  cleanup_pop(&cleanup);
  return true;
}

/* Gives the pattern after its first part if that matches the byte, and otherwise NULL. */
static const char *match_byte(const char *pattern, unsigned char byte) {
  bool negates = pattern[0] == '[' && (pattern[1] == '!' || pattern[1] == '^');
  const char *set = pattern + 1 + negates;
  const char *end = pattern[0] == '[' && *set ? strchr(set + 1, ']') : NULL;
  if (!end) {
    return *pattern == '?' || (unsigned char)*pattern == byte ? pattern + 1 : NULL;
  }
  bool is_in = false;
  while (set < end) {
    bool is_range = set + 2 < end && set[1] == '-';
    is_in |= (unsigned char)set[0] <= byte && byte <= (unsigned char)set[is_range ? 2 : 0];
    set += is_range ? 3 : 1;
  }
  return is_in != negates ? end + 1 : NULL;
}

/* Windows has no fnmatch, and its own wildcards lack [a-z] and ignore letter case. */
bool os_name_matches(const char *pattern, const char *name) {
  const char *after_star = NULL;
  const char *retry = NULL;
  while (*name) {
    if (*pattern == '*') {
      after_star = ++pattern;
      retry = name;
      continue;
    }
    pattern = match_byte(pattern, (unsigned char)*name++);
    if (!pattern && !after_star) {
      return false;
    }
    if (!pattern) {
      pattern = after_star;
      name = ++retry;
    }
  }
  return pattern[strspn(pattern, "*")] == '\0';
}

/* Windows gives a control character for each of the five bytes that the code page lacks. */
static int32_t read_western(const unsigned char **at) {
  wchar_t unit = 0;
  MultiByteToWideChar(1252, 0, (const char *)(*at)++, 1, &unit, 1);
  return unit >= 0x80 && unit <= 0x9F ? -1 : unit;
}

static uint32_t read_unit(const unsigned char **at, const unsigned char *end, size_t size, bool is_big_endian) {
  if ((size_t)(end - *at) < size) {
    return UINT32_MAX;
  }
  uint32_t unit = 0;
  for (size_t index = 0; index < size; index++) {
    unit = unit << 8 | (*at)[is_big_endian ? index : size - 1 - index];
  }
  *at += size;
  return unit;
}

static int32_t read_wide(const unsigned char **at, const unsigned char *end, size_t size, bool is_big_endian) {
  uint32_t unit = read_unit(at, end, size, is_big_endian);
  if (size == 2 && IS_HIGH_SURROGATE(unit)) {
    uint32_t low = read_unit(at, end, size, is_big_endian);
    unit = IS_LOW_SURROGATE(low) ? 0x10000 + ((unit & 0x3FF) << 10 | (low & 0x3FF)) : UINT32_MAX;
  }
  return unit > INT32_MAX ? -1 : (int32_t)unit;
}

/* Windows converts neither big-endian UTF-16 nor UTF-32, and does not tell where a conversion failed. */
bool os_decode(const char *encoding, const struct buffer *bytes, struct buffer *out) {
  const unsigned char *at = (const unsigned char *)buffer_text(bytes);
  const unsigned char *end = at + bytes->length;
  bool is_western = strcmp(encoding, "WINDOWS-1252") == 0;
  size_t size = strcmp(encoding, "UTF-32") == 0 ? 4 : 2;
  bool is_big_endian = strcmp(encoding, "UTF-16BE") == 0 || (strcmp(encoding, "UTF-16LE") != 0 && at[0] != 0xFF);
  while (at < end) {
    int32_t character = is_western ? read_western(&at) : read_wide(&at, end, size, is_big_endian);
    if (!utf8proc_codepoint_valid(character)) {
      return false;
    }
    utf8proc_uint8_t utf8[4];
    buffer_add_bytes(out, utf8, (size_t)utf8proc_encode_char(character, utf8));
  }
  return true;
}

bool os_is_separator(char character) {
  return character == '/' || character == '\\';
}

/* The root of a path on a network is \\server\share\. */
size_t os_root_length(const char *path) {
  if (os_is_separator(path[0]) && os_is_separator(path[1])) {
    size_t length = 2;
    for (int part = 0; part < 2; part++) {
      length += strcspn(path + length, "/\\");
      length += path[length] != '\0';
    }
    return length;
  }
  size_t drive = path[0] && path[1] == ':' ? 2 : 0;
  return drive + os_is_separator(path[drive]);
}

const char *os_absolute_path(struct arena *arena, const char *path) {
  DWORD size = GetFullPathNameA(path, 0, NULL, NULL);
  char *absolute = NEW_ARRAY(arena, char, size + 1);
  errno = ENOENT;
  return GetFullPathNameA(path, size, absolute, NULL) ? absolute : NULL;
}

bool os_make_folder(const char *path, unsigned mode) {
  (void)mode; /* a new folder takes its rights from the one that it is in */
  return _mkdir(path) == 0;
}

bool os_make_unique_folder(char *pattern) {
  char *blank = pattern + strlen(pattern) - strlen("XXXXXX");
  for (unsigned tries = 0; tries < UNIQUE_NAME_TRIES; tries++) {
    snprintf(blank, sizeof("XXXXXX"), "%06x",
             (unsigned)(GetCurrentProcessId() * UNIQUE_NAME_TRIES + tries) & 0xFFFFFFU);
    if (_mkdir(pattern) == 0) {
      return true;
    }
    if (errno != EEXIST) {
      break;
    }
  }
  return false;
}

bool os_can_write_in(const char *folder) {
  errno = ENOENT;
  return os_examine(folder).kind == FILE_FOLDER;
}

bool os_remove(const char *path) {
  return remove(path) == 0 || _rmdir(path) == 0;
}
