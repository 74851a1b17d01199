/* The shorthand of generated code. Only generated .c files include it. */
#ifndef LOL_GENERATED_H
#define LOL_GENERATED_H

#include "lol_engine.h"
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

/* The tools and the tests include a game's code, and keep their copy of its table to themselves. */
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
#define LOL_PASS_FAILURE()                                                                                             \
  do {                                                                                                                 \
    if (LOL_UNLIKELY(world->failed)) {                                                                                 \
      goto failed;                                                                                                     \
    }                                                                                                                  \
  } while (0)

/* Fails unless there is an object to use `member` of. */
LOL_INLINE void lol_need(lol_world *world, const lol_object *object, const char *member) {
  LOL_ASSUME(!world->failed);
  if (LOL_UNLIKELY(!object)) {
    lol_fail_none(world, member);
    world->failed = true;
  }
}

/* A walk that may stop early pays as it goes. This cannot fail: the next lol_spend meets the limit. */
LOL_INLINE void lol_count_pass(lol_world *world, size_t index) {
  if (LOL_UNLIKELY(index % LOL_FREE_WALK == LOL_FREE_WALK - 1)) {
    world->steps_left -= LOL_FREE_WALK / LOL_MEMBERS_A_STEP;
  }
}

/* The members of two lists, one after the other, for a loop that need not join them. */
typedef struct lol_span {
  const lol_cell *left, *right;
  size_t left_count, count;
} lol_span;

LOL_INLINE lol_span lol_span_of(const lol_block *left, const lol_block *right) {
  return (lol_span){left ? lol_cells(left) : NULL, right ? lol_cells(right) : NULL, lol_length(left),
                    (size_t)lol_length(left) + lol_length(right)};
}

LOL_INLINE lol_cell lol_span_at(lol_span span, size_t index) {
  return index < span.left_count ? span.left[index] : span.right[index - span.left_count];
}

/* A store straight into the union would make gcc forget all that it knows of memory. */
LOL_INLINE void lol_store_number(lol_cell *field, lol_number number) {
  lol_number *place = &field->number;
  *place = number;
}

LOL_INLINE void lol_store_object(lol_cell *field, const lol_object *object) {
  lol_ref *place = &field->ref;
  *place = lol_ref_of(object);
}

LOL_INLINE void lol_store_block(lol_world *world, lol_cell *field, const lol_block *block) {
  const lol_block *old = field->block;
  field->block = lol_block_retain(block);
  lol_block_release(world, old);
}

/* A new object's field is outside its bounds: an error if the constructor was given it, and else it is clamped. */
static inline void lol_bound_field(lol_world *world, lol_cell *field, lol_number bounded, char given,
                                   const char *name) {
  if (given == LOL_GIVEN) {
    lol_fail_bounds(world, name, field->number, bounded);
    world->failed = true;
  }
  field->number = bounded;
}

#define LOL_UNIT_SIZE(fields) (sizeof(lol_object) + (fields) * sizeof(lol_cell))
#define LOL_ITEM_SIZE(fields) (sizeof(lol_item) + (fields) * sizeof(lol_cell))

#ifdef LOL_TRACE
static inline void lol_tell(lol_world *world, lol_trace trace) {
  if (world->tracer) {
    world->tracer(world->options.context, world, &trace);
  }
}

static inline void lol_tell_change(lol_world *world, const lol_object *self, const char *name, const lol_type *type,
                                   lol_cell before, lol_cell after) {
  if (world->tracer && !lol_cells_equal(world, lol_shape_of(type), before, after)) {
    const lol_datum values[] = {{name, type, before}, {name, type, after}};
    lol_tell(world, (lol_trace){LOL_TRACE_CHANGE, name, world->trace_site, self, 2, values});
  }
}

#define LOL_ON_ENTER(name, site, self, count, ...)                                                                     \
  lol_tell(world, (lol_trace){LOL_TRACE_ENTER, name, site, self, count, (const lol_datum[]){__VA_ARGS__}})
#define LOL_ON_LEAVE(name) lol_tell(world, (lol_trace){LOL_TRACE_LEAVE, name, 0, NULL, 0, NULL})
#define LOL_ON_WRITE(site) (world->trace_site = (site))
#define LOL_ON_CHANGE(name, type, ...) lol_tell_change(world, self, name, type, __VA_ARGS__)
#else
#define LOL_ON_ENTER(name, site, self, count, ...) ((void)0)
#define LOL_ON_LEAVE(name) ((void)0)
#define LOL_ON_WRITE(site) ((void)0)
#define LOL_ON_CHANGE(name, type, ...) ((void)0)
#endif

#endif
