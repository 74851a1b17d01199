/* What the tests of the C interface and of saves share. They play tests/unit/specs/quest.yaml. */
#ifndef TESTS_UNIT_API_SUPPORT_H
#define TESTS_UNIT_API_SUPPORT_H

#include "quest.h"
#include "quest_patched.h"
#include "snapshot.h"

#include <criterion/criterion.h>
#include <string.h>

/* Each test has a process of its own, so these are never shared. */
extern lol_world *world;
void open_world(void);
void close_world(void);

#define OK(call) cr_assert_eq(call, LOL_OK, "%s: %s", #call, lol_error_message(world))

#define FAILS(call, status, words)                                                                                     \
  do {                                                                                                                 \
    cr_assert_eq(call, status, "%s: %s", #call, lol_error_message(world));                                             \
    cr_assert_eq(lol_error_status(world), status);                                                                     \
    cr_assert(strstr(lol_error_message(world), words), "%s", lol_error_message(world));                                \
  } while (0)

quest_hero new_hero(const char *name);

/* An object with all its defaults, put into `holder` unless that is none. */
lol_handle new_in(lol_handle holder, const char *class_name);

lol_value value_of(lol_handle object, const char *member);
lol_value member_of(lol_list list, size_t index);
double number_of(lol_handle object, const char *member);
lol_handle root_object(const char *name);
uint64_t hash_of(lol_world *hashed);

/* Makes and drops enough objects that a collection must run. */
void make_garbage(void);

/* Fills the world with a bit of everything, at time 1.5. expect_camp spells it out. */
void build_camp(void);
void expect_camp(void);

struct save {
  unsigned char bytes[4096];
  size_t size;
};

struct save take_save(void);

/* Makes the checksum right after a change to the bytes. */
void seal(struct save *save);

#endif
