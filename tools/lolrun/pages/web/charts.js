// Lays out the page of `sim`, `optimize`, `diff` or `table`.

function studyPage() {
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

fill(document.body, {}, ({ diff: diffPage, table: tablePage }[data.command] ?? studyPage)());
