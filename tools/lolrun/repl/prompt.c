/* Reads the lines of a session: through libedit on a terminal where there is one, and otherwise plainly. */
#include "tools/lolrun/repl/prompt.h"

#include "codegen/base/files.h"
#include "tools/lolrun/lines.h"
#include "tools/lolrun/repl/completion.h"

#include <errno.h>
#include <string.h>

#ifdef LOL_HAS_LIBEDIT
#include <histedit.h>
#include <locale.h>
#endif

enum { HISTORY_SIZE = 1000, MOST_SHOWN = 100, SCREEN_WIDTH = 78 };

struct prompt {
  const struct vocabulary *vocabulary;
  bool is_interactive;
  char *first_text, *later_text, *text;
#ifdef LOL_HAS_LIBEDIT
  EditLine *editor; /* NULL unless it is interactive */
  History *history;
  const char *history_path; /* NULL if there is nowhere to keep it */
  bool is_cancelled;
#endif
};

static enum typed read_plainly(const struct prompt *prompt, struct buffer *line) {
  if (!prompt->is_interactive) {
    return read_line(stdin, line) ? TYPED_LINE : TYPED_END;
  }
  fputs(prompt->text, stdout);
  fflush(stdout);
  errno = 0;
  if (read_line(stdin, line)) {
    return TYPED_LINE;
  }
  enum typed typed = errno == EINTR ? TYPED_CANCEL : TYPED_END;
  clearerr(stdin);
  putchar('\n');
  return typed;
}

#ifdef LOL_HAS_LIBEDIT

static struct prompt *prompt_of(EditLine *editor) {
  void *prompt = NULL;
  el_get(editor, EL_CLIENTDATA, &prompt);
  return prompt;
}

static char *prompt_text(EditLine *editor) {
  return prompt_of(editor)->text;
}

static void show_candidates(const struct completion *completion) {
  size_t width = SCREEN_WIDTH;
  for (size_t index = 0; index < completion->candidates.count && index < MOST_SHOWN; index++) {
    const char *candidate = completion->candidates.at[index];
    if (width + strlen(candidate) > SCREEN_WIDTH) {
      putchar('\n');
      width = 0;
    }
    width += (size_t)printf("%s  ", candidate);
  }
  puts(completion->candidates.count > MOST_SHOWN ? "..." : "");
}

static unsigned char on_tab(EditLine *editor, int key) {
  (void)key;
  const LineInfo *line = el_line(editor);
  struct arena arena = {0};
  const char *typed = arena_copy(&arena, line->buffer, (size_t)(line->cursor - line->buffer));
  struct completion completion = complete(&arena, prompt_of(editor)->vocabulary, typed);
  unsigned char result = CC_REFRESH_BEEP;
  if (*completion.addition) {
    result = el_insertstr(editor, completion.addition) == 0 ? CC_REFRESH : CC_ERROR;
  } else if (completion.candidates.count > 1) {
    show_candidates(&completion);
    result = CC_REDISPLAY;
  }
  arena_free(&arena);
  return result;
}

static unsigned char on_ctrl_c(EditLine *editor, int key) {
  (void)key;
  prompt_of(editor)->is_cancelled = true;
  return CC_EOF;
}

static void open_history(struct arena *arena, struct prompt *prompt) {
  HistEvent event;
  history(prompt->history, &event, H_SETSIZE, HISTORY_SIZE);
  history(prompt->history, &event, H_SETUNIQUE, 1);
  const char *state = os_user_folder(arena, OS_STATE_FOLDER);
  const char *folder = state ? path_join(arena, state, "lol") : NULL;
  if (folder && folder_create(folder, 0700)) {
    prompt->history_path = path_join(arena, folder, "history");
    history(prompt->history, &event, H_LOAD, prompt->history_path);
  }
}

static void open_editor(struct arena *arena, struct prompt *prompt) {
  /* libedit drops what the locale cannot decode, and scripts are UTF-8 whatever the locale. */
  if (!setlocale(LC_CTYPE, "C.UTF-8")) {
    setlocale(LC_CTYPE, "");
  }
  prompt->history = history_init();
  prompt->editor = prompt->history ? el_init("lolrun", stdin, stdout, stderr) : NULL;
  if (prompt->editor) {
    open_history(arena, prompt);
    el_set(prompt->editor, EL_CLIENTDATA, prompt);
    el_set(prompt->editor, EL_PROMPT, prompt_text);
    el_set(prompt->editor, EL_EDITOR, "emacs");
    el_set(prompt->editor, EL_SIGNAL, 1);
    el_set(prompt->editor, EL_HIST, history, prompt->history);
    el_set(prompt->editor, EL_ADDFN, "lol-complete", "Complete a name", on_tab);
    el_set(prompt->editor, EL_BIND, "^I", "lol-complete", NULL);
    /* Ctrl-C is a key while a line is edited. As a signal, it would be missed if it came just before the read.
       "intr=" turns the signal off, and "-intr" keeps it off when libedit looks at the terminal again. */
    el_set(prompt->editor, EL_SETTY, "-d", "-intr", "intr=", NULL);
    el_set(prompt->editor, EL_ADDFN, "lol-cancel", "Drop the line", on_ctrl_c);
    el_set(prompt->editor, EL_BIND, "^C", "lol-cancel", NULL);
  }
}

void prompt_close(struct prompt *prompt) {
  if (prompt->editor) {
    el_end(prompt->editor);
  }
  if (prompt->history) {
    history_end(prompt->history);
  }
}

static void remember(struct prompt *prompt, const char *line) {
  HistEvent event;
  history(prompt->history, &event, H_ENTER, line);
  if (prompt->history_path) {
    history(prompt->history, &event, H_SAVE, prompt->history_path);
  }
}

static enum typed read_edited(struct prompt *prompt, struct buffer *line) {
  if (!prompt->editor) {
    return read_plainly(prompt, line);
  }
  int count = 0;
  prompt->is_cancelled = false;
  el_set(prompt->editor, EL_PREP_TERM, 1); /* libedit itself would do this only after it has shown the prompt */
  const char *text = el_gets(prompt->editor, &count);
  if (!text) {
    enum typed typed = prompt->is_cancelled || (count < 0 && errno == EINTR) ? TYPED_CANCEL : TYPED_END;
    putchar('\n');
    return typed;
  }
  buffer_truncate(line, 0);
  buffer_add_bytes(line, text, strcspn(text, "\n"));
  if (line->length > 0) {
    remember(prompt, buffer_text(line));
  }
  return TYPED_LINE;
}

#else

static void open_editor(struct arena *arena, struct prompt *prompt) {
  (void)arena;
  (void)prompt;
}

void prompt_close(struct prompt *prompt) {
  (void)prompt;
}

static enum typed read_edited(struct prompt *prompt, struct buffer *line) {
  return read_plainly(prompt, line);
}

#endif

struct prompt *prompt_open(struct arena *arena, const struct vocabulary *vocabulary) {
  struct prompt *prompt = NEW(arena, struct prompt);
  prompt->vocabulary = vocabulary;
  prompt->is_interactive = os_is_terminal(stdin) && os_is_terminal(stdout);
  prompt->first_text = arena_format(arena, "%s> ", vocabulary->game->name);
  prompt->later_text = arena_format(arena, "%*s ", (int)strlen(prompt->first_text) - 1, "...");
  if (prompt->is_interactive) {
    open_editor(arena, prompt);
  }
  return prompt;
}

bool prompt_is_interactive(const struct prompt *prompt) {
  return prompt->is_interactive;
}

enum typed prompt_read(struct prompt *prompt, bool continues, struct buffer *line) {
  prompt->text = continues ? prompt->later_text : prompt->first_text;
  return read_edited(prompt, line);
}
