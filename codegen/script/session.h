/* A prompt's session: pieces of a script, run one after another in one world, with their variables kept. */
#ifndef CODEGEN_SCRIPT_SESSION_H
#define CODEGEN_SCRIPT_SESSION_H

#include "codegen/script/script.h"

/* What is typed is kept in game->arena. Destroy the session before its world. */
struct session *session_create(struct game *game, lol_world *world);
void session_destroy(struct session *session);

/* Has `load` read through this, in place of the disk. */
void session_read_with(struct session *session, const struct file_reader *reader);

/* Whether the input leaves a block or a bracket open, so that the prompt should ask for another line. */
bool session_wants_more(const char *text);

/* Runs the input, which it copies, and prints the value of a formula that stands alone. A `let` may declare a name
   again. */
enum outcome session_run(struct session *session, struct diagnostics *diagnostics, const char *text);

/* The variables, oldest first. A value lasts until the next session_run or session_define. */
size_t session_variable_count(const struct session *session);
lol_datum session_variable(const struct session *session, size_t index);

/* Declares a variable, or replaces the one of that name. It copies the name and the type, and retains the value. */
void session_define(struct session *session, const lol_datum *variable);

#endif
