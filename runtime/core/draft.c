/* Files that are written whole or not at all. This is the one file of the core that knows of operating systems. */
#if defined(__unix__) || defined(__APPLE__)
#define LOL_HAS_POSIX
#ifndef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
#endif
#endif

#include "draft.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <time.h>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#elif defined(LOL_HAS_POSIX)
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

enum { MOST_LINKS = 40, NAME_TRIES = 1000 };

static size_t folder_length(const char *path) {
  size_t length = strlen(path);
#if defined(_WIN32)
  const char *separators = "/\\:";
#else
  const char *separators = "/";
#endif
  while (length > 0 && !strchr(separators, path[length - 1])) {
    length--;
  }
  return length;
}

/* Puts `rest` after the first `kept` bytes of a path. */
static bool end_path_with(char *path, size_t kept, const char *rest) {
  if (kept + strlen(rest) >= LOL_PATH_SIZE) {
    errno = ENAMETOOLONG;
    return false;
  }
  memcpy(path + kept, rest, strlen(rest) + 1);
  return true;
}

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

bool lol_names_a_stream(const char *path) {
  return starts_with(path, "/dev/std") || starts_with(path, "/dev/fd/") || starts_with(path, "/proc/self/fd/");
}

#if defined(LOL_HAS_POSIX)

static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Gives those of the chosen interrupts that were not blocked before. */
static unsigned mask_interrupts(int how, unsigned chosen) {
  sigset_t set;
  sigset_t earlier;
  sigemptyset(&set);
  for (size_t index = 0; index < sizeof interrupts / sizeof *interrupts; index++) {
    if (chosen >> index & 1) {
      sigaddset(&set, interrupts[index]);
    }
  }
  sigprocmask(how, &set, &earlier);
  for (size_t index = 0; index < sizeof interrupts / sizeof *interrupts; index++) {
    if (sigismember(&earlier, interrupts[index])) {
      chosen &= ~(1U << index);
    }
  }
  return chosen;
}

unsigned lol_hold_interrupts(void) {
  return mask_interrupts(SIG_BLOCK, ~0U);
}

void lol_release_interrupts(unsigned held) {
  (void)mask_interrupts(SIG_UNBLOCK, held);
}

bool lol_follow_links(const char *path, char *out) {
  bool fits = end_path_with(out, 0, path);
  for (int count = 0; fits && count < MOST_LINKS; count++) {
    char target[LOL_PATH_SIZE];
    ssize_t length = lol_names_a_stream(out) ? -1 : readlink(out, target, sizeof target - 1);
    if (length < 0) {
      return true;
    }
    target[length] = '\0';
    fits = end_path_with(out, target[0] == '/' ? 0 : folder_length(out), target);
  }
  errno = fits ? ELOOP : ENAMETOOLONG;
  return false;
}

static bool is_written_directly(const char *path) {
  struct stat status;
  return lol_names_a_stream(path) || (stat(path, &status) == 0 && !S_ISREG(status.st_mode));
}

static FILE *create(const lol_draft *draft) {
  struct stat old;
  bool replaces = stat(draft->path, &old) == 0;
  int descriptor = open(draft->draft_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666);
  if (descriptor < 0) {
    return NULL;
  }
  if (replaces) {
    /* What the old group could do is not handed to another group. */
    bool has_group = fchown(descriptor, old.st_uid, old.st_gid) == 0 || fchown(descriptor, (uid_t)-1, old.st_gid) == 0;
    (void)fchmod(descriptor, old.st_mode & (has_group ? 0777 : 0707));
  }
  FILE *stream = fdopen(descriptor, "wb");
  if (!stream) {
    (void)close(descriptor);
    (void)remove(draft->draft_path);
    errno = ENOMEM;
  }
  return stream;
}

static bool reach_disk(FILE *stream) {
  return fsync(fileno(stream)) == 0 || errno == EINVAL;
}

#else

unsigned lol_hold_interrupts(void) {
  return 0;
}

void lol_release_interrupts(unsigned held) {
  (void)held;
}

#endif

#if defined(_WIN32)

static HANDLE open_to_examine(const char *path) {
  return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                     FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool lol_follow_links(const char *path, char *out) {
  DWORD attributes = GetFileAttributesA(path);
  DWORD length = 0;
  if (attributes != INVALID_FILE_ATTRIBUTES && attributes & FILE_ATTRIBUTE_REPARSE_POINT) {
    HANDLE file = open_to_examine(path);
    length = GetFinalPathNameByHandleA(file, out, LOL_PATH_SIZE, 0);
    CloseHandle(file);
  }
  return (length > 0 && length < LOL_PATH_SIZE) || end_path_with(out, 0, path);
}

/* The whole path of a device or a pipe, such as NUL, starts with \\.\ */
static bool is_written_directly(const char *path) {
  char whole[LOL_PATH_SIZE] = "";
  GetFullPathNameA(path, sizeof whole, whole, NULL);
  return starts_with(whole, "\\\\.\\");
}

/* Windows cannot hold an interrupt back. It can delete the draft when the process ends, however that comes about. */
static bool delete_on_close(HANDLE file, bool deletes) {
  FILE_DISPOSITION_INFO disposition = {deletes};
  return SetFileInformationByHandle(file, FileDispositionInfo, &disposition, sizeof disposition);
}

static int last_cause(void) {
  DWORD error = GetLastError();
  if (error == ERROR_FILE_EXISTS) {
    return EEXIST;
  }
  return error == ERROR_PATH_NOT_FOUND || error == ERROR_FILE_NOT_FOUND ? ENOENT : EACCES;
}

static FILE *create(const lol_draft *draft) {
  HANDLE file = CreateFileA(draft->draft_path, GENERIC_WRITE | DELETE, 0, NULL, CREATE_NEW, 0, NULL);
  if (file == INVALID_HANDLE_VALUE) {
    errno = last_cause();
    return NULL;
  }
  (void)delete_on_close(file, true);
  int descriptor = _open_osfhandle((intptr_t)file, _O_WRONLY);
  FILE *stream = descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
  if (!stream) {
    (void)(descriptor < 0 ? CloseHandle(file) : _close(descriptor));
    errno = EMFILE;
  }
  return stream;
}

static bool reach_disk(FILE *stream) {
  bool is_there = _commit(_fileno(stream)) == 0;
  (void)delete_on_close((HANDLE)_get_osfhandle(_fileno(stream)), false);
  return is_there;
}

static bool put_in_place(const lol_draft *draft) {
  bool is_moved = MoveFileExA(draft->draft_path, draft->path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH);
  errno = is_moved ? 0 : last_cause();
  return is_moved;
}

#else

static bool put_in_place(const lol_draft *draft) {
  return rename(draft->draft_path, draft->path) == 0;
}

#endif

#if !defined(_WIN32) && !defined(LOL_HAS_POSIX)

bool lol_follow_links(const char *path, char *out) {
  return end_path_with(out, 0, path);
}

static bool is_written_directly(const char *path) {
  return lol_names_a_stream(path);
}

static FILE *create(const lol_draft *draft) {
  return fopen(draft->draft_path, "wbx");
}

static bool reach_disk(FILE *stream) {
  (void)stream;
  return true;
}

#endif

/* The draft is a hidden file beside the old one, since a rename cannot cross file systems. */
static FILE *create_beside(lol_draft *draft) {
  uint32_t token = (uint32_t)time(NULL) ^ (uint32_t)(uintptr_t)draft;
  size_t folder = folder_length(draft->path);
  memcpy(draft->draft_path, draft->path, folder);
  for (uint32_t tries = 0; tries < NAME_TRIES; tries++) {
    char name[sizeof ".lol-12345678.tmp"];
    (void)snprintf(name, sizeof name, ".lol-%08lx.tmp", (unsigned long)(uint32_t)(token + tries));
    FILE *stream = end_path_with(draft->draft_path, folder, name) ? create(draft) : NULL;
    if (stream) {
      return stream;
    }
    if (errno != EEXIST) {
      break;
    }
  }
  draft->draft_path[0] = '\0';
  return NULL;
}

bool lol_draft_open(lol_draft *draft, const char *path) {
  draft->stream = NULL;
  draft->draft_path[0] = '\0';
  draft->held = 0;
  if (!lol_follow_links(path, draft->path)) {
    return false;
  }
  if (is_written_directly(draft->path) || is_written_directly(path)) {
    draft->stream = fopen(path, "ab");
  } else {
    draft->held = lol_hold_interrupts();
    draft->stream = create_beside(draft);
  }
  if (!draft->stream) {
    lol_draft_discard(draft);
    return false;
  }
  return true;
}

/* Without reach_disk, a power cut could leave the new name on a file whose bytes were never written. */
bool lol_draft_finish(lol_draft *draft) {
  int cause = 0;
  if (fflush(draft->stream) != 0 || ferror(draft->stream) || (draft->draft_path[0] && !reach_disk(draft->stream))) {
    cause = errno ? errno : EIO;
  }
  if (fclose(draft->stream) != 0 && cause == 0) {
    cause = errno;
  }
  draft->stream = NULL;
  if (cause) {
    lol_draft_discard(draft);
    errno = cause;
  }
  return cause == 0;
}

bool lol_draft_commit(lol_draft *draft) {
  if (draft->stream && !lol_draft_finish(draft)) {
    return false;
  }
  bool is_in_place = !draft->draft_path[0] || put_in_place(draft);
  if (is_in_place) {
    draft->draft_path[0] = '\0';
  }
  lol_draft_discard(draft);
  return is_in_place;
}

void lol_draft_discard(lol_draft *draft) {
  int cause = errno;
  if (draft->stream) {
    (void)fclose(draft->stream);
    draft->stream = NULL;
  }
  if (draft->draft_path[0]) {
    (void)remove(draft->draft_path);
    draft->draft_path[0] = '\0';
  }
  lol_release_interrupts(draft->held);
  draft->held = 0;
  errno = cause;
}
