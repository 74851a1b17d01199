// The list of events. It follows the replay, and an entry jumps to its moment.

const TIMELINE_PAGE = 100;
const MOST_LISTED_AT_FIRST = 300; // events of one name that have no text

function describeEvent(scene, event) {
  const text = event.get("text");
  if (text) {
    return show(text);
  }
  const name = (value) => (typeof value === "number" ? exact(value) : nameOf(scene, value, event.at));
  const piece = (column) => nameOf(scene, event.get(column), event.at);
  const leading = event.shape.isBlow ? ["who", "target"] : ["who"].filter((column) => event.shape.has(column));
  const rest = event.shape.ownColumns.filter(([column]) => ![...leading, "gone"].includes(column));
  return [
    html("b", {}, event.shape.name),
    leading.length > 0 && ` ${leading.map(piece).join(" → ")}`,
    " ",
    soft(rest.map(([column]) => `${column} ${name(event.get(column))}`).join(", ")),
  ];
}

/** The names to list at first: what tells a story, and not what only moves pieces or feeds a chart. */
function namesWorthListing(shapes, counts) {
  const others = shapes.filter((shape) => !shape.isPlacement && !isFieldSize(shape));
  const told = shapes.filter((shape) => shape.has("text"));
  const isFigures = (shape) => told.length > 0 && !shape.isBlow && shape.columns.some(([, isNumber]) => isNumber);
  const rare = others.filter((shape) => counts.get(shape.name) <= MOST_LISTED_AT_FIRST && !isFigures(shape));
  const chosen = [[...told, ...rare], others, shapes].find((list) => list.length > 0);
  return new Set(chosen.map((shape) => shape.name));
}

class Timeline {
  constructor(scene, look, moment) {
    Object.assign(this, { scene, look, moment, page: 0, rows: [] });
    const counts = new Map();
    scene.shapes.forEach((shape) => counts.set(shape.name, (counts.get(shape.name) ?? 0) + shape.kept));
    this.names = namesWorthListing(scene.shapes, counts);
    const filters = [...counts].map(([name, count]) =>
      toggle([name, " ", soft(exact(count))], this.names, name, () => this.filter()),
    );
    this.list = html("ol");
    this.ticks = svg("svg", { "aria-hidden": true });
    this.earlier = html("button", { class: "button", click: () => this.turnTo(this.page - 1) }, "Earlier");
    this.later = html("button", { class: "button", click: () => this.turnTo(this.page + 1) }, "Later");
    this.range = soft();
    this.pager = html("div", { class: "pager" }, this.earlier, this.range, this.later);
    const chips = html("div", { class: "chips", role: "group", "aria-label": "Events to list" }, filters);
    this.element = card("Timeline", chips, this.list, this.pager);
    this.element.classList.add("timeline");
    this.filter();
    moment.watch(() => this.follow());
  }

  colourOf(event) {
    return this.look.teamColour(teamOf(this.scene, event));
  }

  filter() {
    this.events = this.scene.events.filter((event) => this.names.has(event.shape.name));
    this.passed = undefined;
    this.turnTo(0);
    this.follow();
    const { start, end } = this.scene.clock;
    const place = (event) => `${Math.round(((event.at - start) / (end - start || 1)) * 400) / 4}%`;
    const tick = ([x, event]) => svg("line", { x1: x, x2: x, y1: 1, y2: 8, style: tinted(this.colourOf(event)) });
    setChildren(this.ticks, [...new Map(this.events.map((event) => [place(event), event]))].map(tick));
  }

  turnTo(page) {
    const first = page * TIMELINE_PAGE;
    const shown = this.events.slice(first, first + TIMELINE_PAGE);
    const row = (event) => {
      const words = html("span", {}, describeEvent(this.scene, event));
      const parts = [soft(this.scene.clock.format(event.at)), swatch(this.colourOf(event)), words];
      return html("li", {}, html("button", { click: () => this.moment.seek(event.at) }, parts));
    };
    Object.assign(this, { page, rows: shown.map(row) });
    setChildren(this.list, this.rows);
    this.list.scrollTop = 0;
    this.pager.hidden = this.events.length <= TIMELINE_PAGE;
    this.earlier.disabled = page === 0;
    this.later.disabled = first + TIMELINE_PAGE >= this.events.length;
    this.range.textContent = `${exact(first + 1)}–${exact(first + shown.length)} of ${exact(this.events.length)}`;
    this.markRows();
  }

  markRows() {
    this.rows.forEach((row, index) => {
      const place = this.page * TIMELINE_PAGE + index;
      row.classList.toggle("future", place >= this.passed);
      row.setAttribute("aria-current", place === this.passed - 1);
    });
  }

  /** With no field there is nothing to keep up with, so the list stays where the reader has it. */
  follow() {
    const passed = countUntil(this.events, this.moment.time);
    if (passed === this.passed || this.scene.placed.length === 0) {
      return;
    }
    this.passed = passed;
    const latest = Math.max(0, passed - 1);
    const page = Math.floor(latest / TIMELINE_PAGE);
    if (page !== this.page) {
      this.turnTo(page);
    }
    this.markRows();
    this.scrollToPresent();
  }

  scrollToPresent() {
    const row = this.rows[(this.passed - 1) % TIMELINE_PAGE];
    this.list.scrollTop = row ? row.offsetTop - this.list.clientHeight * 0.6 : 0;
  }
}
