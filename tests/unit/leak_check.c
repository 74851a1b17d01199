/* Keeps LeakSanitizer to the processes that run tests.

   Criterion 2.4's own runner leaks when tests have different timeouts. A suppression would hide our leaks too, since
   every test is called from Criterion. */
#include <criterion/criterion.h>
#include <criterion/hooks.h>
#include <criterion/stats.h>
#include <stdbool.h>

static bool is_runner;

/* Hooks run in the runner alone. */
ReportHook(POST_ALL)(struct criterion_global_stats *statistics) {
  (void)statistics;
  is_runner = true;
}

int __lsan_is_turned_off(void) { /* NOLINT: the sanitizer chose the name */
  return is_runner;
}
