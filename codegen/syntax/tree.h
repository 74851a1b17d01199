/* The tree of formulas and statements. The parser builds it, and the checker rewrites it in place into the typed tree
   that is lowered to the IR. */
#ifndef CODEGEN_SYNTAX_TREE_H
#define CODEGEN_SYNTAX_TREE_H

#include "codegen/base/source.h"

enum node_kind {
  /* Only in a tree that is not checked yet. */
  NODE_NAME,       /* name */
  NODE_MEMBER,     /* left.name */
  NODE_APPLY,      /* name(children) or left.name(children); each child is a NODE_ARGUMENT */
  NODE_LAMBDA,     /* name -> left */
  NODE_TYPE,       /* name, or [left] */
  NODE_CLASS_TYPE, /* class of left */
  NODE_MAP_TYPE,   /* map of left to right */
  NODE_INVALID,    /* stands in for what had an error; it has no type, and causes no further errors */

  /* Formulas, from the parser. */
  NODE_LITERAL, /* value, with its type set: a number, a bool, none, a text with no formula in it, an enum's value,
                   a class, or a list of such */
  NODE_TEXT,    /* children: literal texts and NODE_FORMATs */
  NODE_FORMAT,  /* {left:width.places}; width is 0 and places is -1 where they are not given; style */
  NODE_LIST,    /* [children] */
  NODE_MAP,     /* {children}: a key, its value, the next key, and so on */
  NODE_RANGE,   /* left..right */
  NODE_INDEX,   /* left[right]; right is a number or an enum, or a key if left is a map */
  NODE_NEGATE,  /* -left */
  NODE_NOT,     /* not left; also around a NODE_BINARY for `not in` */
  NODE_BINARY,  /* left operation right; + and - are on lists or maps if its type is one */
  NODE_IS,      /* left is name; checked: class or tag */
  NODE_CHOICE,  /* if left then right else third; an `elif` is a NODE_CHOICE as third */
  NODE_SELF,
  NODE_SUPER,    /* checked: body is the parent's version, which gets the present arguments (or `it`) */
  NODE_ARGUMENT, /* name (NULL by position) = left; checked: index of the parameter or field, and its member if a field
                  */

  /* Formulas, from the checker. In a member, `left` is the object: a NODE_SELF where the name was bare. */
  NODE_LOCAL,    /* local */
  NODE_CONSTANT, /* constant; a bare enum is a NODE_LITERAL list */
  NODE_NOW,
  NODE_FIELD,     /* left.member */
  NODE_STAT,      /* left.member */
  NODE_LAYER,     /* left.base.name or left.bonus.name, as `layer` says, or LAYER_BOTH for an item's left.name;
                     member is the stat if left is a unit, and NULL if it is an item */
  NODE_OWNER,     /* left.owner; in an effect or trigger, the bare `owner` and self.owner are the local body->owner */
  NODE_ITEMS,     /* left.items */
  NODE_EQUIPPED,  /* left.equipped */
  NODE_REMAINING, /* left.remaining */
  NODE_CALL, /* left.member(children) with NODE_ARGUMENTs in written order; left is NULL for a rule. The member may be a
                stat that takes arguments */
  NODE_CONSTRUCT, /* class(children) with NODE_ARGUMENTs in written order; that of `items` has no member */
  NODE_MAKE,      /* left.make(children), as NODE_CONSTRUCT; left is a class at or below `class` */
  NODE_CLASS_OF,  /* left.class */
  NODE_READING,   /* left.name, where left is a class; reading */
  NODE_BUILTIN,   /* builtin; see builtins.h for its operands */

  /* Statements. Any formula may stand as one, and its value is dropped. */
  NODE_BLOCK,  /* children */
  NODE_LET,    /* let name: third = left, with third NULL if no type is written; checked: local */
  NODE_ASSIGN, /* left operation= right; checked: left is a NODE_LOCAL, NODE_FIELD or NODE_REMAINING, or a
                  NODE_INDEX into a local or a field, at any depth */
  NODE_IF,     /* if left then right else third; third is NULL, a NODE_BLOCK, or a NODE_IF for an `elif` */
  NODE_FOR,    /* for name in left do right; checked: local */
  NODE_WHILE,  /* while left do right */
  NODE_BREAK,
  NODE_CONTINUE,
  NODE_RETURN,  /* left, or NULL */
  NODE_REQUIRE, /* require left, right */
  NODE_PRINT,   /* children */
  NODE_EMIT,    /* name(children), each a named NODE_ARGUMENT */
  NODE_CANCEL,  /* left, or NULL */
  NODE_NOTHING,
  NODE_TRIAL,        /* right */
  NODE_EXPECT,       /* left; name is its source text */
  NODE_EXPECT_ERROR, /* expect error left do right */
  NODE_EXPLAIN,      /* left; name is its source text */
  NODE_GAME,         /* name */
  NODE_PARAM,        /* param name = left in right where third "prompt"; all but left may be NULL; checked: local */
  NODE_CHOOSE,       /* choose left from [children] or from right, only as the left of a NODE_PARAM; different;
                        checked: the children give objects, or else right is a list of classes */
  NODE_REPORT        /* report name = left */
};

/* As "case NOT_STATEMENTS:", this lets a switch over statements do without a default. */
/* clang-format off */
#define NOT_STATEMENTS \
  NODE_NAME: case NODE_MEMBER: case NODE_APPLY: case NODE_LAMBDA: case NODE_TYPE: case NODE_CLASS_TYPE: \
  case NODE_MAP_TYPE: case NODE_INVALID: case NODE_LITERAL: case NODE_TEXT: case NODE_FORMAT: case NODE_LIST: \
  case NODE_MAP: case NODE_RANGE: case NODE_INDEX: case NODE_NEGATE: case NODE_NOT: case NODE_BINARY: \
  case NODE_IS: case NODE_CHOICE: case NODE_SELF: case NODE_SUPER: case NODE_ARGUMENT: case NODE_LOCAL: \
  case NODE_CONSTANT: case NODE_NOW: case NODE_FIELD: case NODE_STAT: case NODE_LAYER: case NODE_OWNER: \
  case NODE_ITEMS: case NODE_EQUIPPED: case NODE_REMAINING: case NODE_CALL: case NODE_CONSTRUCT: case NODE_MAKE: \
  case NODE_CLASS_OF: case NODE_READING: case NODE_BUILTIN: case NODE_CHOOSE
/* clang-format on */

enum operation {
  OPERATION_NONE, /* a plain assignment */
  OPERATION_ADD,
  OPERATION_SUBTRACT,
  OPERATION_MULTIPLY,
  OPERATION_DIVIDE,
  OPERATION_EQUAL,
  OPERATION_NOT_EQUAL,
  OPERATION_LESS,
  OPERATION_LESS_OR_EQUAL,
  OPERATION_GREATER,
  OPERATION_GREATER_OR_EQUAL,
  OPERATION_IN,
  OPERATION_AND,
  OPERATION_OR
};

#define LAYER_BOTH LOL_LAYER_COUNT

/* A variable, an argument, or the `it` of a list function. */
struct local {
  const char *name;
  struct place place;
  const lol_type *type; /* it keeps `whole` only in an argument, where each assignment is checked */
  uint32_t index;       /* unique in its body or script, and rising in order of declaration */
  bool assigned;        /* somewhere after its declaration */
  bool like_self;       /* the `it` of a trigger, whose members can still be used once it is destroyed */
};

struct node {
  enum node_kind kind;
  enum operation operation;
  struct place place;      /* all of it */
  struct place name_place; /* its name or its operator, where it has one */
  const char *name, *prompt;
  struct node *left, *right, *third;
  VECTOR(struct node *) children;
  lol_cell value; /* a block here is a constant one */
  int width, places;
  int style; /* of lol_number_style */
  bool different;
  unsigned height; /* of the tree below it, as parsed */

  /* Set by the checker. A formula's type is never `whole`; it is NULL in a call that gives nothing. */
  const lol_type *type;
  uint32_t index;
  lol_layer layer;
  struct local *local;
  struct class *class;
  const struct tag *tag;
  struct member *member;
  struct constant *constant;
  struct body *body;
  const struct builtin *builtin;
  struct reading *reading;
  uint32_t tuned; /* where its value is in lol_game.tuned, from 1; see lower/tuned.h */
};

/* No tree is deeper than this, long chains of operators and of `elif` included, so that any pass may recurse. */
enum { MAX_TREE_DEPTH = 1000 };

struct node *node_new(struct arena *arena, enum node_kind kind, struct place place);

/* Calls `visit` on left, the children, right and third, where they are not NULL. */
void node_visit_children(struct node *node, void (*visit)(void *context, struct node *child), void *context);

/* What an assignment to this target stores in: the target itself, without any indexes. */
struct node *node_without_indexes(const struct node *target);

/* A constant text or list in the arena, for a NODE_LITERAL or a constant. Neither copies what it is given. */
const lol_block *constant_text(struct arena *arena, const char *bytes, size_t length);
const lol_block *constant_list(struct arena *arena, char shape, const lol_cell *cells, size_t count);

#endif
