/* Records one run of a script, and writes the page that replays it. Its memory does not grow with the run. */
#ifndef TOOLS_LOLRUN_PAGES_REPLAY_H
#define TOOLS_LOLRUN_PAGES_REPLAY_H

#include "lol_state.h"

/* No replay page is larger, in bytes. A run that needs more is thinned out, and its page says how. */
enum { REPLAY_PAGE_LIMIT = 5 * 1000 * 1000 };

struct replay;

/* Every text given to these functions is copied. */
struct replay *replay_create(const char *game, const char *script, uint64_t seed);
void replay_destroy(struct replay *replay); /* NULL is allowed */

void replay_add_event(struct replay *replay, const lol_world *world, const lol_event *event);
void replay_add_line(struct replay *replay, const char *line, size_t length);

/* `value` is the text that `print` would show. */
void replay_add_param(struct replay *replay, const char *name, const char *value);
void replay_add_report(struct replay *replay, const char *name, const char *value);

/* A failed `expect` or a run-time error, as plain text of any number of lines. */
void replay_add_error(struct replay *replay, const char *message);

/* Writes the page whole or not at all. False with errno set if it cannot. */
bool replay_write(struct replay *replay, const char *path);

#endif
