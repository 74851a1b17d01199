/* The passes of the analysis, and the parts of the graph that they share. */
#ifndef CODEGEN_ANALYSIS_GRAPH_H
#define CODEGEN_ANALYSIS_GRAPH_H

#include "codegen/analysis/analysis.h"

struct vertex *vertex_new(struct analysis *analysis);
void vertex_link(struct analysis *analysis, struct vertex *from, struct vertex *to, enum step step, struct place place);

/* Finds the vertex of this sort for these two things, and gives true if it had to be made. */
bool vertex_is_new(struct analysis *analysis, char sort, const void *subject, const struct class *class,
                   struct vertex **vertex);

/* Each stands for all that may run on an object of this class or a subclass. NULL is any item, or no object. */
struct vertex *method_vertex(struct analysis *analysis, const struct method *method, const struct class *class);
struct vertex *member_vertex(struct analysis *analysis, const struct member *member, const struct class *class);

/* One layer of all the items that such a unit can carry. */
struct vertex *carried_vertex(struct analysis *analysis, const struct method *layer, const struct class *unit);

/* What a NODE_STAT, NODE_CALL, NODE_CONSTRUCT or NODE_SUPER runs; NULL for any other node. */
struct vertex *callee_vertex(struct analysis *analysis, const struct node *node);

/* Each adds edges: to the `while`s that can switch off such an item; to the auras that change one layer of a stat, or
   any with LAYER_BOTH; and to the triggers around an action. */
void link_switches(struct analysis *analysis, struct vertex *from, const struct class *class, enum step step,
                   struct place place);
void link_auras(struct analysis *analysis, struct vertex *from, const struct member *stat, lol_layer layer);
void link_reactions(struct analysis *analysis, struct vertex *from, const struct member *action);

/* Whether this node itself, apart from its operands and the action or rule that it calls, is impure. */
bool has_effect(const struct node *node);

/* Gives a body its edges, its reads and its own facts. */
void record_reads(struct analysis *analysis, struct body *body);

typedef void component_visitor(struct analysis *analysis, struct vertex **members, size_t count, enum step widest);

/* Visits the strongly connected components over edges whose step is at most `widest`, each after all that it reaches.
 */
void visit_components(struct analysis *analysis, enum step widest, component_visitor *visit);

/* Whether it is a formula of a stat, of a layer of one, or of what decides whether a layer counts. */
static inline bool is_stat(const struct vertex *vertex) {
  enum method_kind kind = vertex->body ? vertex->body->method->kind : METHOD_DO;
  return kind == METHOD_OWN || kind == METHOD_FINAL || kind == METHOD_MODIFIER || kind == METHOD_WHILE ||
         kind == METHOD_AMONG || kind == METHOD_AURA_CONDITION || kind == METHOD_AURA_SHARE;
}

void check_nesting(struct analysis *analysis, const struct body *body);
void spread_facts(struct analysis *analysis);
void report_stat_cycles(struct analysis *analysis);
void plan_fields(struct analysis *analysis);
void find_drift(struct analysis *analysis);
void plan_bounds(struct analysis *analysis);
bool can_be_off(struct analysis *analysis, const struct class *class);
void plan_memories(struct analysis *analysis);
void plan_classes(struct analysis *analysis);
void warn_of_idle_parts(struct analysis *analysis);

#endif
