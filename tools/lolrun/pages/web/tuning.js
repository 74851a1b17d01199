// The charts of tuning: what a point of each number is worth, the way to a target, `diff` and `table`.

const MOST_CHARTED_COLUMNS = 12;
const MOST_CHARTED_ROWS = 200;

/** Bars that grow to either side of 0. Each row is {label, value, low, high, text}. */
function signedBars(label, rows) {
  const [least, most] = extent([0, ...rows.flatMap(({ value, low, high }) => [low ?? value, high ?? value])]);
  const part = (value) => (Number.isFinite(value) ? (value - least) / (most - least || 1) : undefined);
  const bar = (row) => {
    const colour = seriesColour(row.value < 0 ? 1 : 0);
    const element = track(Math.abs(part(row.value) - part(0)), colour, part(row.low), part(row.high));
    element.firstChild.style.marginLeft = `${part(Math.min(0, row.value)) * 100}%`;
    return [html("span", {}, row.label), element, html("span", { class: "number" }, row.text)];
  };
  return scrolling(label, html("div", { class: "bars" }, rows.map(bar)));
}

function describeWeight({ name, step }) {
  return `${name} ${signed(step, exact)}`;
}

/** For each report, the change that one point of each weighed number makes. */
function weightFigures(point) {
  const byQuantity = new Map();
  for (const weight of point.weights) {
    for (const { report, value, per_point: each } of weight.differences.filter((row) => row.value !== false)) {
      const format = (number, spread) => signed(number, value === null ? rounded : percent, spread);
      const estimate = { ...each, value: each.mean };
      const title = value === null || value === true ? report : `${report} = ${value}`;
      entry(byQuantity, title, () => []).push({
        ...estimate,
        label: describeWeight(weight),
        text: describeEstimate(estimate, format),
      });
    }
  }
  const figures = [...byQuantity].map(([title, rows]) =>
    figure([title, soft(" for each point, with 95% intervals")], signedBars(`Weights for ${title}`, rows)),
  );
  return html("div", { class: "figures weights" }, figures);
}

/** The best builds and the winner's neighbours against the one number that was searched, with the target as a line. */
function targetCard() {
  const [name] = data.searched;
  if (data.target === null || data.searched.length !== 1 || typeof data.best[0].params[name] !== "number") {
    return null;
  }
  const known = new Map(data.swaps.map((swap) => [Number(swap.to), { value: swap.objective }]));
  data.best.forEach((build) =>
    known.set(build.params[name], { ...build.interval, value: Number(build.reports[data.objective]) }),
  );
  const estimates = [...known]
    .filter(([setting]) => Number.isFinite(setting))
    .map(([setting, estimate]) => ({ ...estimate, point: { params: { [name]: setting } } }));
  const settings = estimates.map((each) => each.point.params[name]);
  const [first, last] = extent(settings);
  const ends = estimates.flatMap((each) => [each.low ?? each.value, each.high ?? each.value]);
  const [low, high] = extent([data.target, ...ends]);
  const chart = plot({
    label: `${data.objective} by ${name}`,
    across: { low: first, high: last, step: settings.every(Number.isInteger) ? wholeStep : roundStep },
    up: { low, high, format: aimsAtShare() ? percent : undefined },
    draw: (x, y) => [
      svg("line", { class: "cursor", x1: x(first), x2: x(last), y1: y(data.target), y2: y(data.target) }),
      drawCurve({ estimates, colour: seriesColour(0) }, name, formatObjective, x, y),
    ],
  });
  const caption = [data.objective, soft(` by ${name}; the level line is the target, ${describeTarget()}`)];
  return card("Near the target", figure(caption, chart));
}

/** Any value of a document, with a map as its keys and values. */
function describeValue(value) {
  if (typeof value === "number") {
    return exact(value);
  }
  if (value === null) {
    return "";
  }
  return typeof value === "object" && !Array.isArray(value) && !("id" in value) ? JSON.stringify(value) : show(value);
}

function changesCard(title, changes) {
  const withFormula = (value, formula) => [describeValue(value), formula && soft(` (${formula})`)];
  const columns = [
    { title: "What", cell: (change) => [change.name, change.of_object && soft(" on a new one")] },
    { title: "Before", cell: (change) => withFormula(change.old, change.old_formula) },
    { title: "After", cell: (change) => html("b", {}, withFormula(change.new, change.new_formula)) },
  ];
  const rows = changes
    .filter((change) => typeof change.old === "number" && typeof change.new === "number" && change.old !== 0)
    .map((change) => ({ label: change.name, value: (change.new - change.old) / Math.abs(change.old) }))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .slice(0, MOST_CHARTED_ROWS)
    .map((row) => ({ ...row, text: signed(row.value, percent) }));
  const chart = rows.length > 0 && figure("By how much, the largest first", signedBars(`${title}, in percent`, rows));
  return changes.length > 0 && card(title, table(title, columns, changes), chart);
}

function declarationsCard(title, declarations) {
  const chip = ({ kind, name }) => html("li", { class: "chip" }, soft(kind), " ", name);
  return declarations.length > 0 && card(title, html("ul", { class: "chips" }, declarations.map(chip)));
}

function diffPage() {
  const cards = [
    declarationsCard("Added", data.added),
    declarationsCard("Removed", data.removed),
    changesCard("Changed", data.changes.filter((change) => !change.follows)),
    changesCard("Moved with that", data.changes.filter((change) => change.follows)),
  ];
  return [
    pageHeader(`${data.old} → ${data.new}`, [data.game, "diff"], []),
    html("main", { class: "stack" }, cards.some(Boolean) ? cards : notice("Nothing has changed.")),
  ];
}

function columnFigure(column) {
  const rows = data.rows
    .filter((row) => typeof row.values[column] === "number")
    .map((row) => ({ label: row.class, value: row.values[column], text: exact(row.values[column]) }))
    .sort((a, b) => b.value - a.value);
  const some = rows.length > MOST_CHARTED_ROWS && soft(` · the highest ${MOST_CHARTED_ROWS}`);
  return figure([column, some], signedBars(column, rows.slice(0, MOST_CHARTED_ROWS)));
}

function tablePage() {
  const isNumeric = (column) => data.rows.some((row) => typeof row.values[column] === "number");
  const columns = data.columns.map((column) => ({
    title: column,
    number: isNumeric(column),
    cell: (row) => describeValue(row.values[column]),
  }));
  const named = { title: "class", cell: (row) => row.class };
  const reason = { title: "why", cell: (row) => (row.column ? `${row.column}: ${row.message}` : row.message) };
  const figures = data.columns.filter(isNumeric).slice(0, MOST_CHARTED_COLUMNS).map(columnFigure);
  const unmade = "These cannot be made from their defaults";
  return [
    pageHeader(data.class, [data.game, "table", counted(data.rows.length, "row")], []),
    html(
      "main",
      { class: "stack" },
      data.failures.length > 0 && errorCard("These cells failed", table("Failures", [named, reason], data.failures)),
      card("Classes", table("Classes", [named, ...columns], data.rows)),
      figures.length > 0 && card("Columns", html("div", { class: "figures" }, figures)),
      data.unmade.length > 0 && card(unmade, table(unmade, [named, reason], data.unmade)),
    ),
  ];
}
