/* Scripts and examples: loading one against a checked game, and running it in a world. */
#ifndef CODEGEN_SCRIPT_SCRIPT_H
#define CODEGEN_SCRIPT_SCRIPT_H

#include "codegen/base/diagnostics.h"
#include "codegen/check/game.h"

/* The name in the `game` line that a script starts with, or NULL if it has none. It reports nothing. */
const char *script_game_name(struct arena *arena, const struct source *source, struct place *place);

enum { MAX_CHOICE_LENGTH = 10000 };

/* A formula of a script that the runner works out by itself. A literal has no code. */
struct formula {
  const struct node *node;
  const struct ir_function *code;
};

struct script_param {
  const char *name, *prompt; /* the prompt may be NULL */
  struct place place;
  const lol_type *type;
  const lol_type *member_type;  /* of one part of an answer: `type`, or its element if `has_members` */
  bool has_members;             /* a list of fixed length or a `choose`, whose domain applies to each member */
  uint32_t length;              /* with `has_members`: how many, or 0 if only a run can tell; see question.length */
  bool is_choice;               /* `choose length from options` */
  bool is_different;            /* which allows no repeats */
  bool chooses_classes;         /* its options are a list of classes, which only a run can tell */
  VECTOR(const char *) options; /* else each as it is written */
  const lol_block *classes;     /* all that a part of an answer could name, if that is a class */
  const struct node *node;
  struct formula fallback;        /* its default, or the count of a `choose` */
  struct formula domain, highest; /* a list, or the two ends of a range */
  struct formula condition;
  VECTOR(struct formula) makers; /* of the options */
};

/* Whether its domain is a list of objects, or of lists or maps of them. An answer gives one by its number. */
bool param_chooses_objects(const struct script_param *param);

struct script_report {
  const char *name;
  struct place place;
  const lol_type *type;
  const struct node *node;
};

/* Never changed by a run, so any number of threads may run it at once, each with its own runner and world. */
struct script {
  struct game *game;
  const char *folder;               /* that `load` starts from */
  const struct file_reader *reader; /* that it reads with; NULL for the disk */
  VECTOR(struct script_param *) params;
  VECTOR(struct script_report *) reports;
  struct node *code;
  VECTOR(const struct ir_function *) parts; /* what comes before each param, and after the last; NULL for nothing */
  VECTOR(struct local *) locals;            /* those of the top level */
  uint32_t local_count;
};

/* These parse and check, and give NULL if there was an error. The arena must outlast each world that runs the script,
   since objects may hold its texts. */
struct script *script_load(struct arena *arena, struct diagnostics *diagnostics, struct game *game,
                           const struct source *source);
struct script *script_of_example(struct arena *arena, struct diagnostics *diagnostics, struct game *game,
                                 const struct example *example);

/* What one part of a param's answer may be. */
struct domain {
  enum { DOMAIN_ANY, DOMAIN_RANGE, DOMAIN_LIST, DOMAIN_OPTIONS } kind;
  lol_number low, high;  /* DOMAIN_RANGE: any number between them is taken, but only the whole ones have positions */
  const lol_block *list; /* DOMAIN_LIST, where an enum, a class or a bool with no written domain has all its values; or
                            the classes of DOMAIN_OPTIONS */
  uint64_t count;        /* of positions; 0 in DOMAIN_ANY */
};

/* The value at a position, counted from 0, of a DOMAIN_RANGE or a DOMAIN_LIST. */
lol_cell domain_value(const struct domain *domain, uint64_t position);

/* A param that a run has come to. It lasts, with its values, until on_param returns. */
struct question {
  const struct script_param *param;
  size_t index; /* in script->params */
  lol_world *world;
  struct domain domain;
  uint32_t length;   /* the parts of an answer: 1 unless param->has_members */
  lol_cell fallback; /* the default, moved into the domain; nothing in a `choose` */

  /* Once an offer is taken. Make no more offers then. */
  bool answered;
  lol_cell answer;
  const uint64_t *chosen; /* in a `choose`: `length` positions among the options, ascending */
};

/* An option of a `choose`, as it is written; or the name of its class. */
const char *question_option(const struct question *question, uint64_t position);

/* An answer as it is typed, read once so that many runs and threads can offer it. It is a formula; or a text as it is;
   or the name of an enum's value or a class in any letter case; or parts such as 2:1:2; or, for a `choose`, the names
   of options or their numbers from 1, as in sword:sword:3. Gives NULL and sets `reason` if it can never suit the param.
 */
const struct answer *answer_read(struct arena *arena, const struct script *script, const struct script_param *param,
                                 const char *text, const char **reason);

/* Each offer gives NULL if it is taken. Otherwise it changes nothing and gives the reason, in lower case and without
   the param's name, which lasts until the next offer. `values` and `positions` have question->length parts. */
const char *question_offer(struct question *question, const struct answer *answer);
const char *question_offer_text(struct question *question, const char *text); /* answer_read, then question_offer */
const char *question_offer_values(struct question *question, const lol_cell *values); /* not for a `choose` */
const char *question_offer_positions(struct question *question, const uint64_t *positions);
const char *question_offer_default(struct question *question);

/* Adds the answer, or the default while there is none, as the text that answer_read takes. */
void question_format(const struct question *question, struct buffer *out);

/* Adds a value as `print` shows it. */
void value_format(lol_world *world, const lol_type *type, lol_cell value, struct buffer *out);

/* Adds a value as a message shows it: with texts in quotes, and cut short if it is long. */
void value_quote(lol_world *world, const lol_type *type, lol_cell value, struct buffer *out);

/* Either callback may be NULL. What is printed and emitted goes to the world's own callbacks. */
struct script_hooks {
  /* Gives false to stop the run. If it gives true with no offer taken, the run is refused for the reason of its last
     offer; if it made none, the default is offered. */
  bool (*on_param)(void *context, struct question *question);

  /* `index` is in script->reports. A text, list or object lasts until it returns. */
  void (*on_report)(void *context, lol_world *world, size_t index, const lol_datum *report);
  void *context;
};

enum outcome {
  OUTCOME_OK,
  OUTCOME_EXPECT_FAILED, /* it ran to its end, but at least one `expect` did not hold */
  OUTCOME_ERROR,         /* a run-time error ended it; world->status tells which kind */
  OUTCOME_REFUSED,       /* a param had no answer that it could take */
  OUTCOME_STOPPED,       /* on_param gave false */
  OUTCOME_INVALID        /* a table given to `load` is bad, or a session's input did not pass the checker */
};

/* What one thread needs to run one script again and again: room for its variables, and the tables that it has read. */
struct runner *runner_create(const struct script *script);
void runner_destroy(struct runner *runner);

/* Runs the script in the world as it stands, with a full allowance of steps, and keeps nothing of that world after.
   `hooks` may be NULL, and so may `diagnostics` where runner_message is enough. Inside a scope of the caller's, a
   failed statement is left for the caller to undo. */
enum outcome runner_run(struct runner *runner, lol_world *world, const struct script_hooks *hooks,
                        struct diagnostics *diagnostics);

/* What ended the last run, else its first failed `expect`, in one line; and where in the script that was. */
const char *runner_message(const struct runner *runner);
struct place runner_place(const struct runner *runner);

/* A hash of the files that each `load` read last; 0 if there are none. */
uint64_t runner_tables_hash(const struct runner *runner);

#endif
