/* Named roots as typed cells, for the tools and for snapshots. lol.h has the same in tagged values. */
#ifndef LOL_ROOTS_H
#define LOL_ROOTS_H

#include "lol_state.h"

/* The roots are world->host.roots.at[i]->datum. Changes to them are not undone with a scope. */

/* Adds or replaces a root, with copies of the name and the type, and retains its value. False if it failed. */
bool lol_root_put(lol_world *world, const lol_datum *datum);

void lol_roots_clear(lol_world *world);

/* A root that is not yet among the world's, or NULL if it failed. */
lol_root *lol_root_new(lol_world *world, const char *name, const lol_type *type, lol_cell value);
void lol_root_free(lol_world *world, lol_root *root);

/* For the collector and for lol_world_destroy: the roots, and the texts and lists that the host was given. */
void lol_host_mark(lol_world *world);
void lol_host_free(lol_world *world);

#endif
