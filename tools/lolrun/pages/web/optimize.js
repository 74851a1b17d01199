// The page of `optimize`: the best builds, and what one swap does to the winner.

/** A list of choices, with repeats counted; any other value as it prints. */
function describeChoice(value) {
  if (!Array.isArray(value) || !value.every((member) => typeof member === "string")) {
    return show(value);
  }
  const counts = new Map();
  value.forEach((member) => counts.set(member, (counts.get(member) ?? 0) + 1));
  const chip = ([member, count]) => html("li", { class: "chip" }, count > 1 && html("b", {}, `${count} × `), member);
  return html("ul", { class: "chips" }, [...counts].map(chip));
}

/** A mean is shown finely enough to tell it from the others of its column; a result without chance is shown whole. */
function describeResult(value, column = []) {
  if (typeof value !== "number") {
    return value === undefined ? "" : show(value);
  }
  const gaps = column.map((other) => Math.abs(other - value)).filter((gap) => gap > 0);
  return rounded(value, data.chance ? extent(gaps)[0] : 0);
}

function aimsAtShare() {
  return data.shares.includes(data.objective);
}

function formatObjective(value, spread) {
  return aimsAtShare() ? percent(value, spread) : rounded(value, spread);
}

function describeTarget() {
  return aimsAtShare() ? percent(data.target) : exact(data.target);
}

function describeReport(build, name) {
  if (data.shares.includes(name)) {
    return percent(build.reports[name]);
  }
  const column = data.best.map((each) => each.reports[name]);
  return describeResult(build?.reports[name], column);
}

function buildsCard() {
  const score = (build) => Number(build.reports[data.objective]);
  const [least, most] = extent([
    0,
    ...data.best.flatMap((build) => [score(build), ...Object.values(build.interval ?? {})]),
  ]);
  const part = (value) => (Number.isFinite(value) ? (value - least) / (most - least || 1) : undefined);
  const bar = (build) =>
    track(part(score(build)), seriesColour(0), part(build.interval?.low), part(build.interval?.high));
  const objective = (build) =>
    build.interval
      ? describeEstimate({ ...build.interval, value: score(build) }, formatObjective)
      : describeReport(build, data.objective);
  const others = new Set(data.best.flatMap((build) => Object.keys(build.reports)));
  others.delete(data.objective);
  const columns = [
    { title: "#", number: true, cell: (build, index) => index + 1 },
    ...data.searched.map((name) => ({ title: name, cell: (build) => describeChoice(build.params[name]) })),
    { title: data.objective, number: true, cell: (build) => html("b", {}, objective(build)) },
    { title: "", cell: bar },
    ...[...others].map((name) => ({ title: name, number: true, cell: (build) => describeReport(build, name) })),
  ];
  const replay = html("p", {}, soft("Replay the winner with "), html("code", {}, data.best[0].replay));
  return card("Best builds", table("Best builds", columns, data.best), replay);
}

function swapColumns() {
  const miss = (value) => Math.abs(value - data.target);
  const change = ({ change: amount, objective }) => {
    const isBetter = data.target === null ? amount > 0 === data.maximize : miss(objective) < miss(objective - amount);
    const verdict = amount === 0 ? "soft" : isBetter ? "good" : "bad";
    return html("b", { class: verdict }, signed(amount, formatObjective, data.chance ? Infinity : 0));
  };
  const winning = [data.best[0].reports[data.objective]];
  const result = ({ objective }) => (aimsAtShare() ? percent(objective) : describeResult(objective, winning));
  return [
    { title: "Param", cell: (swap) => swap.param },
    { title: "From", cell: (swap) => swap.from },
    { title: "To", cell: (swap) => swap.to },
    { title: data.objective, number: true, cell: result },
    { title: "Change", number: true, cell: change },
  ];
}

function excludedSwaps() {
  const { excluded_swaps: excluded, excluded_swap_count: count } = data;
  if (count === null) {
    return soft("Swaps that --where excludes are left out: these shards do not have them.");
  }
  const reason = { title: "Breaks", cell: (swap) => html("code", {}, swap.breaks) };
  const some = count > excluded.length && soft(` · the best ${excluded.length}`);
  const heading = html("h3", {}, `--where excludes ${counted(count, "swap")}`, some);
  return count > 0 && [heading, table("Excluded swaps", [...swapColumns(), reason], excluded)];
}

function swapsCard() {
  const parts = [data.swaps.length > 0 && table("Swaps", swapColumns(), data.swaps), excludedSwaps()];
  return parts.some(Boolean) && card("One swap away from the winner", parts);
}

function describeAim() {
  if (data.target !== null) {
    return `${data.objective} closest to ${describeTarget()}`;
  }
  return `${data.maximize ? "highest" : "lowest"} ${data.objective}`;
}

function optimizeSections() {
  const [winner] = data.best;
  const summary = [
    [describeAim(), describeReport(winner, data.objective) || "none"],
    ["the answer is", data.proven ? "proven" : "not proven"],
    ["builds tried", exact(data.tried) + (data.space ? ` of ${exact(data.space)}` : "")],
    ["within the conditions", exact(data.feasible)],
  ];
  return [
    failureCard(data.failed, data.failures),
    tiles(summary),
    winner ? buildsCard() : notice("No build that was tried meets the conditions."),
    winner && targetCard(),
    winner && swapsCard(),
  ];
}
