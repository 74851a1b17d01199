/* The jump out of work that ran out of memory. WebAssembly has no such jump, and there the instance stops. */
#ifndef CODEGEN_OS_ESCAPE_H
#define CODEGEN_OS_ESCAPE_H

#ifdef __wasi__
typedef int os_escape_point;
#define os_mark_escape(point) 0
#define os_escape(point) __builtin_trap()
#else
#include <setjmp.h>
typedef jmp_buf os_escape_point;
#define os_mark_escape(point) setjmp(point)
#define os_escape(point) longjmp(point, 1)
#endif

#endif
