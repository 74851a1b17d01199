/* The running program on Windows: its console, clocks and folders, its threads, and running it again. */
#include "codegen/os/os.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <process.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#define PIPE_VARIABLE "LOL_PIPE_TO_PARENT"

enum { LONGEST_PATH = 32768, CONSOLE_BUFFER = 1024 * 1024, FLUSH_MILLISECONDS = 20 };

/* The console belongs to the shell, so its code pages are put back at the end. */
static UINT earlier_input_page, earlier_output_page;
static void (*volatile interrupt_handler)(void);

static void restore_console(void) {
  fflush(NULL);
  SetConsoleCP(earlier_input_page);
  SetConsoleOutputCP(earlier_output_page);
}

static BOOL WINAPI on_console_event(DWORD event) {
  void (*handler)(void) = interrupt_handler;
  if (handler && event == CTRL_C_EVENT) {
    handler();
    return TRUE;
  }
  SetConsoleCP(earlier_input_page);
  SetConsoleOutputCP(earlier_output_page);
  return FALSE;
}

static HANDLE handle_of(FILE *stream) {
  return (HANDLE)_get_osfhandle(_fileno(stream));
}

/* Unbuffered, the C library hands a console one byte at a time, which breaks the letters that take several. It has no
   line buffering, so the streams are buffered in full, and this shows what they hold. */
static void keep_flushing(void *context) {
  (void)context;
  for (;;) {
    Sleep(FLUSH_MILLISECONDS);
    fflush(stdout);
    fflush(stderr);
  }
}

void os_start_program(void) {
  bool has_console = false;
  FILE *const streams[] = {stdin, stdout, stderr};
  for (size_t index = 0; index < COUNT_OF(streams); index++) {
    DWORD mode = 0;
    if (_fileno(streams[index]) >= 0) {
      _setmode(_fileno(streams[index]), _O_BINARY);
    }
    if (streams[index] != stdin && GetConsoleMode(handle_of(streams[index]), &mode)) {
      SetConsoleMode(handle_of(streams[index]), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
      setvbuf(streams[index], NULL, _IOFBF, CONSOLE_BUFFER);
      has_console = true;
    }
  }
  if (has_console) {
    os_thread_start(keep_flushing, NULL, 0);
  }
  earlier_input_page = GetConsoleCP();
  earlier_output_page = GetConsoleOutputCP();
  SetConsoleCP(CP_UTF8);
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(on_console_event, TRUE);
  atexit(restore_console);
}

/* _isatty would take NUL for a terminal. */
bool os_is_terminal(FILE *stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode);
}

bool os_output_is_closed(void) {
  DWORD written = 0;
  return GetFileType(handle_of(stdout)) == FILE_TYPE_PIPE && !WriteFile(handle_of(stdout), "", 0, &written, NULL);
}

void os_enlarge_stack(size_t size) {
  (void)size; /* the linker has set aside the most that is ever asked for */
}

int64_t os_milliseconds(void) {
  LARGE_INTEGER ticks;
  LARGE_INTEGER rate;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&rate);
  return ticks.QuadPart / (rate.QuadPart / 1000) + 1;
}

int64_t os_work_milliseconds(void) {
  FILETIME created;
  FILETIME ended;
  FILETIME in_kernel;
  FILETIME in_program = {0};
  GetThreadTimes(GetCurrentThread(), &created, &ended, &in_kernel, &in_program);
  return ((int64_t)in_program.dwHighDateTime << 32 | in_program.dwLowDateTime) / 10000;
}

void os_add_shell_word(struct buffer *out, const char *word) {
  if (*word && !strpbrk(word, " \t\n'\"$`&|;<>()^{},#@%")) {
    buffer_add(out, word);
    return;
  }
  buffer_add(out, "\"");
  for (size_t backslashes = 0;; word++) {
    /* Backslashes are doubled only before a quote, and a quote inside the word is doubled too. */
    for (size_t count = 0; (*word == '"' || !*word) && count < backslashes; count++) {
      buffer_add(out, "\\");
    }
    if (!*word) {
      break;
    }
    buffer_add_bytes(out, *word == '"' ? "\"\"" : word, *word == '"' ? 2 : 1);
    backslashes = *word == '\\' ? backslashes + 1 : 0;
  }
  buffer_add(out, "\"");
}

const char *os_user_folder(struct arena *arena, enum os_folder which) {
  if (which != OS_TEMPORARY_FOLDER) {
    return getenv("LOCALAPPDATA");
  }
  char *folder = NEW_ARRAY(arena, char, LONGEST_PATH);
  return GetTempPathA(LONGEST_PATH, folder) ? folder : ".";
}

void os_on_interrupt(void (*handler)(void), bool stops_reads) {
  (void)stops_reads; /* a console's always stop */
  interrupt_handler = handler;
}

void os_end_by_interrupt(void) {
  ExitProcess(STATUS_CONTROL_C_EXIT);
}

void os_remove_when_stopped(const char *path) {
  (void)path; /* Windows itself deletes a draft that is open when its process ends */
}

struct os_thread {
  HANDLE handle;
  void (*work)(void *context);
  void *context;
};

struct os_lock {
  SRWLOCK lock;
};

size_t os_core_count(void) {
  DWORD_PTR allowed = 0;
  DWORD_PTR all = 0;
  size_t count = 0;
  GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all);
  for (; allowed; allowed >>= 1) {
    count += allowed & 1;
  }
  return count ? count : 1;
}

void os_sleep(int milliseconds) {
  Sleep((DWORD)milliseconds);
}

static unsigned __stdcall run_thread(void *argument) {
  const struct os_thread *thread = argument;
  thread->work(thread->context);
  return 0;
}

struct os_thread *os_thread_start(void (*work)(void *context), void *context, size_t stack_size) {
  struct os_thread *thread = reallocate(NULL, 1, sizeof(*thread));
  *thread = (struct os_thread){.work = work, .context = context};
  thread->handle =
      (HANDLE)_beginthreadex(NULL, (unsigned)stack_size, run_thread, thread, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL);
  if (!thread->handle) {
    memory_free(thread);
    return NULL;
  }
  return thread;
}

void os_thread_join(struct os_thread *thread) {
  WaitForSingleObject(thread->handle, INFINITE);
  CloseHandle(thread->handle);
  memory_free(thread);
}

struct os_lock *os_lock_create(void) {
  struct os_lock *lock = reallocate(NULL, 1, sizeof(*lock));
  InitializeSRWLock(&lock->lock);
  return lock;
}

void os_lock_destroy(struct os_lock *lock) {
  memory_free(lock);
}

void os_lock(struct os_lock *lock) {
  AcquireSRWLockExclusive(&lock->lock);
}

void os_unlock(struct os_lock *lock) {
  ReleaseSRWLockExclusive(&lock->lock);
}

struct os_rerun {
  HANDLE process, pipe;
};

/* Windows keeps the command line as it was typed, so `words` need no quoting again. */
struct os_rerun *os_rerun_start(char *const *words) {
  (void)words;
  HANDLE ours = NULL;
  HANDLE theirs = NULL;
  errno = EAGAIN;
  if (!CreatePipe(&ours, &theirs, NULL, 0)) {
    return NULL;
  }
  char number[sizeof("18446744073709551615")];
  snprintf(number, sizeof(number), "%llu", (unsigned long long)(uintptr_t)theirs);
  SetHandleInformation(theirs, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  SetEnvironmentVariableA(PIPE_VARIABLE, number);
  wchar_t program[LONGEST_PATH];
  STARTUPINFOW startup = {.cb = sizeof(startup),
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = handle_of(stdin),
                          .hStdOutput = handle_of(stdout),
                          .hStdError = handle_of(stderr)};
  PROCESS_INFORMATION child;
  bool is_started = GetModuleFileNameW(NULL, program, LONGEST_PATH) &&
                    CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &startup, &child);
  CloseHandle(theirs);
  if (!is_started) {
    CloseHandle(ours);
    return NULL;
  }
  CloseHandle(child.hThread);
  struct os_rerun *rerun = reallocate(NULL, 1, sizeof(*rerun));
  *rerun = (struct os_rerun){child.hProcess, ours};
  return rerun;
}

FILE *os_pipe_to_parent(void) {
  const char *number = getenv(PIPE_VARIABLE);
  int descriptor = number ? _open_osfhandle((intptr_t)strtoull(number, NULL, 10), _O_WRONLY) : -1;
  return descriptor < 0 ? NULL : _fdopen(descriptor, "wb");
}

bool os_rerun_listen(struct os_rerun *rerun, int milliseconds, struct buffer *heard) {
  DWORD waiting = 0;
  if (rerun && !PeekNamedPipe(rerun->pipe, NULL, 0, NULL, &waiting, NULL)) {
    return false;
  }
  char bytes[BUFSIZ];
  if (waiting == 0) {
    Sleep((DWORD)milliseconds);
  } else if (ReadFile(rerun->pipe, bytes, sizeof(bytes), &waiting, NULL)) {
    buffer_add_bytes(heard, bytes, waiting);
  }
  return true;
}

void os_rerun_end(struct os_rerun *rerun, bool stops) {
  if (stops) {
    TerminateProcess(rerun->process, EXIT_FAILURE);
  }
  CloseHandle(rerun->pipe);
  WaitForSingleObject(rerun->process, INFINITE);
  CloseHandle(rerun->process);
  memory_free(rerun);
}
