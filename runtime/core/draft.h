/* Files that are written whole or not at all: saves, and all that the tools write. */
#ifndef LOL_DRAFT_H
#define LOL_DRAFT_H

#include <stdbool.h>
#include <stdio.h>

enum { LOL_PATH_SIZE = 4096 };

/* A new file that takes the place of an old one only when it is committed. A link is followed, and the old file's mode
   is kept. A pipe or a device is written directly. Interrupts wait while there is a draft, so that none is left. */
typedef struct lol_draft {
  FILE *stream;
  char path[LOL_PATH_SIZE];       /* after links */
  char draft_path[LOL_PATH_SIZE]; /* empty if the stream is written directly */
  unsigned held;                  /* from lol_hold_interrupts */
} lol_draft;

/* These give false with errno set if they fail, and the draft is then discarded. */
bool lol_draft_open(lol_draft *draft, const char *path);
bool lol_draft_finish(lol_draft *draft); /* optional: gets it onto the disk before the commit */
bool lol_draft_commit(lol_draft *draft);
void lol_draft_discard(lol_draft *draft); /* keeps errno; harmless on a draft that is {0} or done */

/* Where a file written to `path` would be, though it may not exist yet. `out` has LOL_PATH_SIZE bytes. */
bool lol_follow_links(const char *path, char *out);

/* Whether a path such as /dev/stdout names a file that is open already. */
bool lol_names_a_stream(const char *path);

/* Between these two, Ctrl-C and requests to end wait. The first gives what the second takes. */
unsigned lol_hold_interrupts(void);
void lol_release_interrupts(unsigned held);

#endif
