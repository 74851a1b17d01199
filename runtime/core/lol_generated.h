/* The shorthand of generated code. Only generated .c files and the VM include it. */
#ifndef LOL_GENERATED_H
#define LOL_GENERATED_H

#include "lol_among.h"
#include "lol_bounds.h"
#include "lol_functions.h"
#include "lol_list_functions.h"
#include "lol_maps.h"
#include "lol_primitives.h"
#include "lol_simple_items.h"
#include "lol_triggers.h"

/* A designer may leave a variable unused or compare a thing with itself; that is no fault of the C. */
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Wpragmas"
#if defined(__clang__)
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wself-assign"
#pragma GCC diagnostic ignored "-Wunneeded-internal-declaration"
#endif
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-but-set-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
#pragma GCC diagnostic ignored "-Wunused-but-set-variable"
#pragma GCC diagnostic ignored "-Wunused-const-variable"
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wtautological-compare"
#pragma GCC diagnostic ignored "-Winfinite-recursion"
#pragma GCC diagnostic ignored "-Woverlength-strings"
/* A call that fails leaves world->running for its scope to put back. */
#pragma GCC diagnostic ignored "-Wdangling-pointer"
#endif

/* The tests include a game's code, and keep their copy of its table to themselves. */
#ifndef LOL_GAME_LINKAGE
#define LOL_GAME_LINKAGE
#endif

#define LOL_AT(file, line, column) LOL_SITE(LOL_G_FILE_##file, line, column)

/* Leaves by `label` if the step before has failed, and blames this place in the spec. */
#define LOL_CATCH(label, site)                                                                                         \
  do {                                                                                                                 \
    if (LOL_UNLIKELY(world->failed)) {                                                                                 \
      lol_blame(world, site);                                                                                          \
      goto label;                                                                                                      \
    }                                                                                                                  \
  } while (0)

#define LOL_CHECK(file, line, column) LOL_CATCH(failed, LOL_SITE(LOL_G_FILE_##file, line, column))

/* The same where the caller is to blame. */
#define LOL_PASS_FAILURE(label)                                                                                        \
  do {                                                                                                                 \
    if (LOL_UNLIKELY(world->failed)) {                                                                                 \
      goto label;                                                                                                      \
    }                                                                                                                  \
  } while (0)

#endif
