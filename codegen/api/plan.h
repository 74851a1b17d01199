/* What <game>.h declares, and under which C names. The header and the definitions are both written from this. */
#ifndef CODEGEN_API_PLAN_H
#define CODEGEN_API_PLAN_H

#include "codegen/check/events.h"
#include "codegen/emit/writer.h"

/* When two things want one C name, the earlier kind here gets it. */
enum claim_kind { CLAIM_FUNCTION, CLAIM_TYPE, CLAIM_MACRO };

/* Among the functions of one class, likewise. */
enum claim_rank { RANK_CONSTRUCTOR, RANK_MEMBER, RANK_DERIVED };

/* A name at file scope. `text` is what it wants until settle_names, and what it got after. */
struct claim {
  const char *text;
  enum claim_kind kind;
  enum claim_rank rank;
  const char *owner, *detail; /* as the spec spells them */
  bool granted;
};

struct names {
  struct arena *arena;
  const char *prefix;
  VECTOR(struct claim *) claims;
  size_t settled; /* how many of them */
  struct map taken;
};

/* Asks for <prefix>_<owner>_<detail>, without the parts that are empty; in capitals for a macro. */
struct claim *claim_name(struct names *names, enum claim_kind kind, enum claim_rank rank, const char *owner,
                         const char *detail);

/* Settles the claims made since the last time. Those before keep what they got. */
void settle_names(struct names *names);

/* A name for a parameter or a struct's member, once the claims are settled. It is added to `siblings`. */
const char *local_name(struct names *names, struct map *siblings, const char *name);

struct api_argument {
  const char *name, *doc;
  const lol_type *type;
  bool optional;
  const char *c_name;
};

/* The arguments of a constructor, action or rule, in the order that the core takes them. */
struct signature {
  VECTOR(struct api_argument *) arguments;
  struct claim *options; /* the struct of the optional ones, or NULL */
};

struct api_member {
  const struct member *member;
  struct claim *name;
  struct claim *variant; /* a field's setter, or the form of a call that takes options; else NULL */
  struct signature signature;
  struct claim *function, *bind; /* of a rule that asks the host */
};

struct api_event {
  const struct event_type *event;
  struct claim *type, *read;
  const char **key_names;
};

struct upcast {
  const struct api_class *ancestor;
  struct claim *name;
};

struct api_class {
  const struct class *class;
  struct claim *type, *from_handle;
  struct claim *list_of; /* only if some argument is a list of this class */
  VECTOR(struct upcast) upcasts;

  /* Subclasses that add no argument share the signature of the class above, so the output follows the spec's size. */
  struct api_class *origin;
  struct signature signature; /* only in an origin that some class can be created through */
  bool has_signature;
  struct claim *create, *create_with, *options;
};

struct api_enum {
  const lol_enum *enumeration;
  struct claim *type;
  struct claim **values;
};

struct api_constant {
  const struct constant *constant;
  struct claim *name;
};

struct api_plan {
  const struct game *game;
  struct arena *arena;
  struct names names;
  struct api_class *classes;  /* by id */
  struct api_member *members; /* by id */
  VECTOR(struct api_enum *) enums;
  struct map enums_by_name;
  VECTOR(struct api_constant *) constants;
  VECTOR(struct api_event *) events;
  struct claim *get_game;
};

struct api_plan *plan_api(struct arena *arena, const struct game *game);

/* callbacks.c. Its names are settled after all the others, so that none of them displaces one. */
void plan_callbacks(struct api_plan *plan);
void declare_events(struct writer *writer, const struct api_plan *plan);
void declare_binder(struct writer *writer, const struct api_plan *plan, const struct api_member *planned);
void define_callbacks(struct writer *writer, const struct api_plan *plan);

/* ---- Spelling in C ---- */

/* A type and a name, as in "const char *title". The name may be empty, or start with a star. */
const char *c_declaration(const struct api_plan *plan, const lol_type *type, const char *name);

/* The lol_value of a C expression of this type. */
const char *c_tagged(const struct api_plan *plan, const lol_type *type, const char *expression);

/* The required arguments, each after a comma: as parameters if `declared`, else as they are passed on. */
const char *c_required_arguments(const struct api_plan *plan, const struct signature *signature, bool declared);

/* Each is the head of a function, up to its closing parenthesis. `variant` picks api_member.variant, or create_with. */
const char *c_member_head(const struct api_plan *plan, const struct api_member *member, bool variant);
const char *c_constructor_head(const struct api_plan *plan, const struct api_class *class, bool variant);
const char *c_cast_head(const struct api_plan *plan, const struct api_class *class);

#endif
