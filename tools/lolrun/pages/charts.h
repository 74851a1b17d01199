/* The page of charts for `sim` and `optimize`. */
#ifndef TOOLS_LOLRUN_PAGES_CHARTS_H
#define TOOLS_LOLRUN_PAGES_CHARTS_H

#include <stdbool.h>

/* `json` is the document that --json prints. Writes the page whole or not at all; false with errno set if it cannot. */
bool charts_write(const char *path, const char *json);

#endif
