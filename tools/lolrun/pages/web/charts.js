// Lays out the page of `sim` or `optimize`.

function chartsPage() {
  const isSim = data.command === "sim";
  const facts = [data.game, data.command, counted(isSim ? data.runs : data.total_runs, "run"), `seed ${data.seed}`];
  const conditions = (data.where ?? []).map((condition) => ["where", condition]);
  return [
    pageHeader(data.script.split("/").at(-1), facts, [...Object.entries(data.set), ...conditions]),
    html(
      "main",
      { class: "stack" },
      data.interrupted && notice("This was interrupted. The page shows the runs that had finished."),
      isSim ? simSections() : optimizeSections(),
    ),
  ];
}

fill(document.body, {}, chartsPage());
