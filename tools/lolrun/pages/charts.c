/* Writes the page of charts. The page's own scripts draw them from the JSON. */
#include "tools/lolrun/pages/charts.h"

#include "tools/lolrun/pages/page.h"

extern const struct embedded_file embedded_dom_js, embedded_plot_js, embedded_heat_js, embedded_sweep_js,
    embedded_sim_js, embedded_optimize_js, embedded_tuning_js, embedded_charts_js;

static const struct embedded_file *const scripts[] = {&embedded_dom_js,    &embedded_plot_js,   &embedded_heat_js,
                                                      &embedded_sweep_js,  &embedded_sim_js,    &embedded_optimize_js,
                                                      &embedded_tuning_js, &embedded_charts_js, NULL};

bool charts_write(const char *path, const char *json) {
  return page_write(path, scripts, json);
}
