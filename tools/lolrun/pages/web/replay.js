// Lays out the page of one run.

/** A transcript's entries, with `gap(words)` in place of those that were left out. */
function entriesOf({ first, left_out: leftOut, last }, gap) {
  return [...first, ...(leftOut > 0 ? [gap(`${exact(leftOut)} left out`)] : []), ...last];
}

function textBlock(label, transcript) {
  const lines = entriesOf(transcript, (words) => `[… ${words} …]`);
  return lines.length > 0 && html("pre", { tabindex: 0, role: "group", "aria-label": label }, lines.join("\n"));
}

function thinningNotice(shapes) {
  const thinned = shapes.filter((shape) => shape.kept < shape.emitted);
  const parts = thinned.map(
    (shape) =>
      `${exact(shape.kept)} of ${exact(shape.emitted)} “${shape.name}” events${shape.sampled ? " (for only some pieces)" : ""}`,
  );
  if (data.shapeless > 0) {
    parts.push(`none of ${counted(data.shapeless, "event")} of further kinds`);
  }
  const opening = `This run was thinned out to stay under ${data.limit / 1e6} MB. The page has`;
  return (
    parts.length > 0 && notice(`${opening} ${parts.join(", ")}. Charts count only those; --events writes them all.`)
  );
}

function watchable(scene) {
  const look = chooseLook(scene);
  const usual = scene.placed.length > 0 ? scene.clock.start : scene.clock.end;
  const moment = new Moment(scene.clock, usual);
  const timeline = new Timeline(scene, look, moment);
  const charts = trends(scene, look, moment);
  followAddress(moment, timeline.events);
  requestAnimationFrame(() => {
    moment.seek(moment.time);
    timeline.scrollToPresent();
  });
  if (scene.placed.length === 0) {
    return [charts, timeline.element];
  }
  return [html("div", { class: "stage" }, player(scene, look, moment, timeline.ticks), timeline.element), charts];
}

function replayPage() {
  const scene = buildScene(readReel(data));
  const pairs = (transcript) => entriesOf(transcript, (words) => ["…", words]);
  const errors = textBlock("Errors", data.errors);
  const output = textBlock("Output", data.output);
  const hint =
    "This run emitted no events. Statements such as emit step(who = self, x = x, y = y) give it a field to watch.";
  return [
    pageHeader(data.script.split("/").at(-1), [data.game, `seed ${data.seed}`], pairs(data.params)),
    html(
      "main",
      { class: "stack" },
      errors && errorCard("The run failed", errors),
      thinningNotice(scene.shapes),
      tiles(pairs(data.reports)),
      scene.events.length > 0 && watchable(scene),
      output && card("Output", output),
      scene.events.length === 0 && html("p", { class: "soft" }, hint),
    ),
  ];
}

fill(document.body, {}, replayPage());
