/* All that the compiler and the tools need of an operating system. Each folder beside this file is one system's.

   The compiler uses only the part on files. A function that gives false or NULL sets errno. Paths are UTF-8. */
#ifndef CODEGEN_OS_OS_H
#define CODEGEN_OS_OS_H

#include "codegen/base/buffer.h"

#include <stdio.h>

/* ---- Files ---- */

struct file_facts {
  enum { FILE_MISSING, FILE_ORDINARY, FILE_FOLDER, FILE_SPECIAL } kind; /* of what a link leads to */
  bool is_link;
  uint64_t volume, number; /* equal for two paths to one file; both 0 where that cannot be told */
  uint64_t size;
  int64_t written, changed; /* as os_time gives them; `changed` also moves when a file is renamed into place */
};

struct file_facts os_examine(const char *path);
struct file_facts os_examine_stream(FILE *stream);

/* Adds the name of each entry but . and .., with a NUL after each, in any order. */
bool os_list(const char *folder, struct buffer *names);

/* As a shell matches *, ? and [a-z], in the C locale. */
bool os_name_matches(const char *pattern, const char *name);

/* Adds the bytes as UTF-8. They are in WINDOWS-1252, UTF-16LE or UTF-16BE, or in UTF-16 or UTF-32 with a byte order
   mark. It stops at the first that are not, and then gives false. */
bool os_decode(const char *encoding, const struct buffer *bytes, struct buffer *out);

bool os_is_separator(char character);
size_t os_root_length(const char *path); /* of the / or C:\ that it starts with; 0 if it is relative */
const char *os_absolute_path(struct arena *arena, const char *path);

bool os_make_folder(const char *path, unsigned mode);
bool os_make_unique_folder(char *pattern); /* for the user alone; it replaces the XXXXXX at the end */
bool os_can_write_in(const char *folder);
bool os_remove(const char *path); /* a file, a link or an empty folder */
void os_touch(const char *path);

/* ---- The program ---- */

/* Call it first. A closed pipe or a limit on file size then fails the write, text is written as it is, and a standard
   stream that is closed stays unusable without lending its number to another file. */
void os_start_program(void);

bool os_is_terminal(FILE *stream);
bool os_output_is_closed(void); /* whoever read it has gone, as `head` does */
void os_enlarge_stack(size_t size);

int64_t os_time(void);              /* nanoseconds since 1970 */
int64_t os_milliseconds(void);      /* above 0, on a clock that never goes back */
int64_t os_work_milliseconds(void); /* for which a processor has run this thread */

/* Adds a text as one word that can be pasted into this system's shell. */
void os_add_shell_word(struct buffer *out, const char *word);

/* Where a user's programs keep what they can make again, what they remember, and their scratch files. The first two
   may be NULL. */
enum os_folder { OS_CACHE_FOLDER, OS_STATE_FOLDER, OS_TEMPORARY_FOLDER };
const char *os_user_folder(struct arena *arena, enum os_folder which);

/* Ctrl-C calls the handler, as a signal or on another thread; NULL brings back what it did before. If `stops_reads`, a
   read that is waiting fails with EINTR. */
void os_on_interrupt(void (*handler)(void), bool stops_reads);
void os_end_by_interrupt(void);

/* If the program is stopped from outside, this file is removed first. NULL for none. */
void os_remove_when_stopped(const char *path);

/* ---- Threads ---- */

size_t os_core_count(void); /* that this process may use */

void os_sleep(int milliseconds);

struct os_thread *os_thread_start(void (*work)(void *context), void *context, size_t stack_size);
void os_thread_join(struct os_thread *thread);

struct os_lock *os_lock_create(void);
void os_lock_destroy(struct os_lock *lock);
void os_lock(struct os_lock *lock);
void os_unlock(struct os_lock *lock);

/* ---- Running again, for --watch ---- */

/* Starts this program again with `words`, which is its argv, and with a pipe back to this process. */
struct os_rerun *os_rerun_start(char *const *words);

/* In a program that was started in that way, its end of the pipe; otherwise NULL. */
FILE *os_pipe_to_parent(void);

/* Waits up to `milliseconds` and adds what came down the pipe. False once the program has ended. With a NULL `rerun`
   it only waits. */
bool os_rerun_listen(struct os_rerun *rerun, int milliseconds, struct buffer *heard);

/* Waits for it to end, after telling it to if `stops`. */
void os_rerun_end(struct os_rerun *rerun, bool stops);

/* ---- Compiling C and loading it, where OS_LIBRARY_FLAGS is defined ---- */

/* What a C compiler needs to make a library that calls back into this program. Its own symbols bind inside it, even
   where the program has a built-in game of the same name, and its calls into the core go through no stub. */
#if defined(__APPLE__)
#define OS_LIBRARY_FLAGS "-fPIC -shared -undefined dynamic_lookup"
#elif defined(__unix__)
#define OS_LIBRARY_FLAGS "-fPIC -shared -fno-plt -fno-semantic-interposition -Wl,-Bsymbolic"
#endif

const char *os_machine_name(struct arena *arena);

/* Why code that is kept in `folder`, inside `home`, could be another user's; NULL if it could not. */
const char *os_reason_to_distrust(const char *home, const char *folder);

/* Starts words[0], looked for in PATH, with no shell between; `words` ends with NULL. It has no input, and what it
   prints goes to the file `log`. */
struct os_process *os_process_start(const char *const *words, const char *log, bool may_be_stopped);
bool os_process_has_ended(const struct os_process *process);

/* Ends one that may be stopped, with all that it started. That also happens if this program is stopped. */
void os_process_stop(struct os_process *process);

/* Waits for its exit status, which is -1 if a signal ended it. */
int os_process_wait(struct os_process *process);

/* The library stays loaded to the end. After NULL, `problem` says why. */
const void *os_load_symbol(const char *library, const char *name, const char **problem);

#endif
