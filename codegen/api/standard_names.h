/* What the C library calls its headers, functions, types and macros. */
#ifndef CODEGEN_API_STANDARD_NAMES_H
#define CODEGEN_API_STANDARD_NAMES_H

#include <stddef.h>

/* Headers are without their .h. Only names with a _ inside are listed, since every name of a game has one. */
extern const char *const standard_headers[], *const standard_names[];
extern const size_t standard_header_count, standard_name_count;

#endif
