/* Paths, and files that are written whole or not at all. */
#include "codegen/base/files.h"
#include "draft.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static struct arena arena;
static char folder[] = "/tmp/lol files XXXXXX";

static void enter_folder(void) {
  cr_assert(mkdtemp(folder) && chdir(folder) == 0);
  cr_assert(file_write("kept", "old", 3));
}

/* Removing the folder also shows that no draft was left in it. */
static void leave_folder(void) {
  arena_free(&arena);
  cr_assert(unlink("kept") == 0 && rmdir(folder) == 0);
}

static const char *kept_text(void) {
  struct buffer text = {0};
  cr_assert(file_read("kept", 3, &text));
  return buffer_finish(&text, &arena);
}

TestSuite(files, .init = enter_folder, .timeout = 30);

Test(files, paths) {
  cr_expect_str_eq(path_folder(&arena, "a"), ".");
  cr_expect_str_eq(path_folder(&arena, "/a"), "/");
  cr_expect_str_eq(path_folder(&arena, "a/b/c"), "a/b");
  cr_expect_str_eq(path_join(&arena, ".", "a"), "a");
  cr_expect_str_eq(path_join(&arena, "a/", "b"), "a/b");
  cr_expect_str_eq(path_join(&arena, "a", "/b"), "/b");
  cr_expect(folder_create("a//b/", 0700) && folder_create("a/b", 0700) && rmdir("a/b") == 0 && rmdir("a") == 0);
  cr_expect(!folder_create("kept/a", 0700) && errno == ENOTDIR);
  leave_folder();
}

Test(files, reading_stops_past_the_limit) {
  struct buffer text = {0};
  cr_expect(!file_read("kept", 2, &text) && errno == EFBIG);
  cr_expect(!file_read(".", 2, &text) && errno == EISDIR);
  buffer_free(&text);
  leave_folder();
}

Test(files, the_old_file_stays_until_the_commit) {
  lol_draft file;
  cr_assert(lol_draft_open(&file, "kept"));
  fputs("new", file.stream);
  cr_assert(lol_draft_finish(&file));
  cr_expect_str_eq(kept_text(), "old");
  lol_draft_discard(&file);
  cr_expect_str_eq(kept_text(), "old");
  leave_folder();
}

Test(files, a_link_and_a_mode_outlive_a_write) {
  struct stat status;
  cr_assert(chmod("kept", 0600) == 0 && symlink("kept", "link") == 0);
  cr_assert(file_write("link", "new", 3));
  cr_expect_str_eq(kept_text(), "new");
  cr_expect(stat("kept", &status) == 0 && (status.st_mode & 0777) == 0600);
  unlink("link");
  leave_folder();
}

Test(files, a_full_disk_loses_nothing) {
  struct rlimit usual;
  cr_assert(getrlimit(RLIMIT_FSIZE, &usual) == 0);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){2, usual.rlim_max});
  bool is_refused = !file_write("kept", "new", 3) && errno == EFBIG;
  setrlimit(RLIMIT_FSIZE, &usual);
  cr_expect(is_refused);
  cr_expect_str_eq(kept_text(), "old");
  leave_folder();
}
