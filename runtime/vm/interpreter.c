/* The bytecode interpreter: one loop, whose cases for the operations follow from their table.

   A routine calls another within the loop. The runtime calls back into bytecode through lol_interpret, so that function
   is re-entered for each effect, tick or trigger that the runtime starts. All frames lie on one stack in the world. The
   stack is a chain of segments that never move, because records in a frame, such as a lol_scope, are used by address.
   world->frames.top is always above the innermost frame.

   The stack is not counted in the world's memory, so that a game meets its memory limit at the same place on either
   engine. It has a limit of the same size to itself. */
#include "lol_bytecode.h"
#include "lol_generated.h"
#include "lol_script.h"

enum { SEGMENT_REGISTERS = 2048 };

/* The head of a frame. The caller is NULL in a frame that lol_interpret made. */
enum { HEAD_DISCARD, HEAD_CALLER, HEAD_ROUTINE, HEAD_INSTRUCTION, HEAD_SEGMENT };

static lol_register *segment_end(const lol_segment *segment) {
  return (lol_register *)(void *)((char *)segment + segment->size);
}

/* Goes on to a segment with room for so many registers, and gives its first. NULL if it failed. */
static LOL_COLD lol_register *next_segment(lol_world *world, size_t registers) {
  lol_segment **link = world->frames.segment ? &world->frames.segment->next : &world->frames.first;
  size_t size = sizeof(lol_segment) + (registers + SEGMENT_REGISTERS) * sizeof(lol_register);
  if (!*link || (*link)->size < sizeof(lol_segment) + registers * sizeof(lol_register)) {
    if (world->frames.first && world->frames.memory + size > world->options.max_memory) {
      lol_fail(world, LOL_ERROR_LIMIT, "the calls in progress need more than the world's memory limit");
      return NULL;
    }
    lol_segment *segment = world->options.allocate(world->options.context, size);
    if (!segment) {
      lol_fail(world, LOL_ERROR_MEMORY, "out of memory");
      return NULL;
    }
    segment->next = *link;
    segment->size = size;
    *link = segment;
    world->frames.memory += size;
  }
  world->frames.segment = *link;
  return (lol_register *)(void *)(*link)->cells;
}

/* Gives a frame with its constants in place, or NULL if it failed. */
LOL_INLINE lol_register *push_frame(lol_world *world, const lol_routine *routine) {
  lol_segment *segment = world->frames.segment;
  lol_register *start = world->frames.top;
  size_t registers = (size_t)routine->constant_count + routine->frame_size;
  if (LOL_UNLIKELY(!segment || (size_t)(segment_end(segment) - start) < registers)) {
    start = next_segment(world, registers);
    if (!start) {
      return NULL;
    }
  }
  for (size_t index = 0; index < routine->constant_count; index++) {
    start[index] = routine->constants[index];
  }
  lol_register *frame = start + routine->constant_count;
  frame[HEAD_SEGMENT].pointer = segment;
  frame[HEAD_ROUTINE].data = routine;
  world->frames.top = frame + routine->frame_size;
  return frame;
}

LOL_INLINE const lol_routine *routine_of(const lol_register *frame) {
  return frame[HEAD_ROUTINE].data;
}

/* Gives the caller's frame. */
LOL_INLINE lol_register *pop_frame(lol_world *world, const lol_register *frame, void *first_top) {
  lol_register *caller = frame[HEAD_CALLER].pointer;
  world->frames.segment = frame[HEAD_SEGMENT].pointer;
  world->frames.top = caller ? caller + routine_of(caller)->frame_size : first_top;
  return caller;
}

LOL_INLINE lol_register register_in(const int32_t *words) {
  lol_register value;
  memcpy(&value, words, sizeof(value));
  return value;
}

/* Blames the sites of an instruction that failed, and gives where its routine goes on, or NULL if it does not. */
static LOL_COLD const int32_t *handle_failure(lol_world *world, const lol_routine *routine, const int32_t *failed) {
  size_t low = 0;
  size_t high = routine->handler_count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    const lol_handler *handler = &routine->handlers[middle];
    if (routine->code + handler->instruction < failed) {
      low = middle + 1;
    } else if (routine->code + handler->instruction > failed) {
      high = middle;
    } else {
      for (uint32_t index = 0; index < handler->site_count; index++) {
        lol_blame(world, handler->sites[index]);
      }
      world->culprit = world->culprit ? world->culprit : handler->culprit;
      return handler->catcher ? routine->code + handler->catcher : NULL;
    }
  }
  return NULL;
}

/* clang-format off */

/* The register that word `index` of the instruction names. */
#define AT(index) (*(lol_register *)(void *)((char *)frame + next[index]))

/* For each type of the table: the member of a register that holds it. */
#define AS_NUMBER number
#define AS_INTEGER number
#define AS_BOOL number
#define AS_OBJECT object
#define AS_BLOCK block
#define AS_NEW_LIST list
#define AS_CELL cell
#define AS_CELLS data
#define AS_STRING data
#define AS_DATA data
#define AS_POINTER pointer

/* IF_NONE(type, a, b) is a if the type is missing or VOID, and else b. IF_BOOL(type, ...) keeps the rest for a BOOL. */
#define SECOND(first, second, ...) second
#define PICK(...) SECOND(__VA_ARGS__)
#define NONE_ , YES
#define NONE_VOID , YES
#define ONLY_BOOL , YES
#define CHOOSE_YES(a, b) a
#define CHOOSE_NO(a, b) b
#define CHOOSE(answer) CHOOSE_##answer
#define CHOOSE_BY(answer) CHOOSE(answer)
#define KEEP(...) __VA_ARGS__
#define DROP(...)
#define IF_NONE(type, a, b) CHOOSE_BY(PICK(NONE_##type, NO, ))(a, b)
#define IF_BOOL(type) CHOOSE_BY(PICK(ONLY_##type, NO, ))(KEEP, DROP)

/* The operands of an operation, from word `at` on, and how many they are. */
#define MORE(type, at) IF_NONE(type, DROP, KEEP)(, AT(at).AS_##type)
#define REST(at, a, b, c, d, e, f, ...) MORE(b, at + 1) MORE(c, at + 2) MORE(d, at + 3) MORE(e, at + 4) MORE(f, at + 5)
#define WITH_WORLD(at, a, ...) (world MORE(a, at) REST(at, a, __VA_ARGS__))
#define ALONE(at, a, ...) (AT(at).AS_##a REST(at, a, __VA_ARGS__))
#define ONE(type) IF_NONE(type, 0, 1)
#define COUNT(a, b, c, d, e, f, ...) (ONE(a) + ONE(b) + ONE(c) + ONE(d) + ONE(e) + ONE(f))

/* Of the effects, only FAILS matters here. */
enum { PURE = 0, RETYPES = 0, READS = 0, WRITES = 0, CHANGES = 0, LEAVES = 0, BORROWS = 0, FAILS = 1 };

/* Where the compiler can, each instruction ends with a jump of its own to the next, which predicts better. */
#if defined(__GNUC__) && !defined(__wasm__)
#pragma GCC diagnostic ignored "-Wpedantic"
#define THREADED
#define CASE(label, opcode) case opcode: label
#define ADVANCE(words) { next += (words); goto *labels[*next]; }
#else
#define CASE(label, opcode) case opcode
#define ADVANCE(words) { next += (words); continue; }
#endif

/* A result is stored only if the operation did not fail, so a variable keeps its value through `expect error`. */
#define OPERATION(name, type, effects, expression, count)                                                              \
  CASE(do_##name, OP_##name):                                                                                          \
    IF_NONE(type, DROP, KEEP)(result.AS_##type =) expression;                                                          \
    if (((effects) & FAILS) && LOL_UNLIKELY(world->failed)) {                                                          \
      break;                                                                                                           \
    }                                                                                                                  \
    IF_NONE(type, DROP, KEEP)(AT(1).AS_##type = result.AS_##type;)                                                     \
    ADVANCE(1 + ONE(type) + (count))                                                                                   \
  IF_BOOL(type)(CASE(jump_on_##name, OP_JUMP_ON + OP_##name):                                                          \
    if ((bool)(expression) == next[2 + (count)]) ADVANCE(next[1])                                                      \
    ADVANCE(3 + (count)))

/* NOLINTBEGIN(readability-function-size, readability-duplicate-include, readability-braces-around-statements, misc-redundant-expression, bugprone-branch-clone) */
lol_register lol_interpret(lol_world *world, const lol_routine *routine, const lol_register *arguments) {
#ifdef THREADED
  static const void *const labels[OP_LIMIT] = {
#define CALL(name, type, ...) [OP_##name] = &&do_##name, IF_BOOL(type)([OP_JUMP_ON + OP_##name] = &&jump_on_##name,)
#define PLAIN CALL
#define INFIX(name, sign, type, operands) CALL(name, type, )
#define ASSERT(...)
#include "operation_table.h"
#undef CALL
#undef PLAIN
#undef INFIX
      [OP_MOVE] = &&move, [OP_CONSTANT] = &&constant, [OP_ADDRESS] = &&address, [OP_LOAD] = &&load,
      [OP_STORE] = &&store, [OP_PUT_POINTER] = &&put_pointer, [OP_JUMP] = &&jump, [OP_JUMP_IF] = &&jump_if,
      [OP_SWITCH] = &&jump_by_table, [OP_CALL] = &&call, [OP_RETURN] = &&leave};
#endif
  void *const first_top = world->frames.top;
  lol_register result = {0};
  lol_register *frame = push_frame(world, routine);
  if (!frame) {
    return result;
  }
  frame[HEAD_CALLER].pointer = NULL;
  for (size_t index = 0; index < routine->parameter_count; index++) {
    frame[LOL_FRAME_HEAD + index] = arguments[index];
  }
  const int32_t *next = routine->code;
  for (;;) {
    /* An instruction that fails breaks out of the switch. */
    switch (*next) {
#define CALL(name, type, effects, ...)                                                                                 \
  OPERATION(name, type, effects, lol_##name WITH_WORLD(1 + ONE(type), __VA_ARGS__, , , , , , ), COUNT(__VA_ARGS__, , , , , , ))
#define PLAIN(name, type, effects, ...)                                                                                \
  OPERATION(name, type, effects, lol_##name ALONE(1 + ONE(type), __VA_ARGS__, , , , , , ), COUNT(__VA_ARGS__, , , , , , ))
#define INFIX(name, sign, type, operands) OPERATION(name, type, PURE, AT(2).AS_##operands sign AT(3).AS_##operands, 2)
#define ASSERT(...)
#include "operation_table.h"
    CASE(move, OP_MOVE):
      AT(1) = AT(2);
      ADVANCE(3)
    CASE(constant, OP_CONSTANT):
      AT(1) = register_in(next + 2);
      ADVANCE(4)
    CASE(address, OP_ADDRESS):
      AT(1).pointer = &AT(2);
      ADVANCE(3)
    CASE(load, OP_LOAD):
      AT(1) = *(lol_register *)AT(2).pointer;
      ADVANCE(3)
    CASE(store, OP_STORE):
      *(lol_register *)AT(1).pointer = AT(2);
      ADVANCE(3)
    CASE(put_pointer, OP_PUT_POINTER):
      memcpy((char *)frame + next[1], &AT(2).data, sizeof(void *));
      ADVANCE(3)
    CASE(jump, OP_JUMP):
      ADVANCE(next[1])
    CASE(jump_if, OP_JUMP_IF):
      if (AT(2).number == next[3]) ADVANCE(next[1])
      ADVANCE(4)
    CASE(jump_by_table, OP_SWITCH): {
      uint64_t position = (uint64_t)(AT(2).number - next[3]);
      ADVANCE(position < (uint64_t)next[4] ? next[5 + position] : next[1])
    }
    CASE(call, OP_CALL): {
      const lol_routine *callee = register_in(next + 2).data;
      lol_register *inner = push_frame(world, callee);
      if (!inner) {
        break;
      }
      for (size_t index = 0; index < callee->parameter_count; index++) {
        inner[LOL_FRAME_HEAD + index] = AT(4 + index);
      }
      inner[HEAD_CALLER].pointer = frame;
      inner[HEAD_INSTRUCTION].data = next;
      frame = inner;
      next = callee->code;
      ADVANCE(0)
    }
    CASE(leave, OP_RETURN): {
      const lol_register *inner = frame;
      result = AT(1);
      frame = pop_frame(world, inner, first_top);
      if (!frame) {
        return result;
      }
      next = inner[HEAD_INSTRUCTION].data;
      AT(1) = result;
      ADVANCE(4 + routine_of(inner)->parameter_count)
    }
    default:
      LOL_ASSUME(false);
    }
    while (!(next = handle_failure(world, routine_of(frame), next))) {
      const lol_register *inner = frame;
      frame = pop_frame(world, inner, first_top);
      if (!frame) {
        return (lol_register){0};
      }
      next = inner[HEAD_INSTRUCTION].data;
    }
  }
}
/* NOLINTEND(readability-function-size, readability-duplicate-include, readability-braces-around-statements, misc-redundant-expression, bugprone-branch-clone) */
