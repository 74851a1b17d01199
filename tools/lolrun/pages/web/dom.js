// What both pages share: their data, and small builders of elements. Text only ever enters a page as a text node.

// A seed can be too large for a double, so a long one is read as its digits.
const data = JSON.parse(document.getElementById("data").textContent.replace(/"seed":(\d{16,})/g, '"seed":"$1"'));

const SERIES_COLOURS = 8;

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      node.addEventListener(name, value);
    } else if (value !== undefined) {
      node.setAttribute(name, value);
    }
  }
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) {
      node.append(child);
    }
  }
  return node;
}

/** An element. A function among the attributes listens for the event of its name; empty children are skipped. */
function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function setChildren(node, ...children) {
  node.replaceChildren();
  fill(node, {}, children);
}

function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

/** The lowest and the highest of any number of values. */
function extent(values) {
  let low = Infinity;
  let high = -Infinity;
  for (const value of values) {
    low = Math.min(low, value);
    high = Math.max(high, value);
  }
  return [low, high];
}

/** The value of `key` in a Map, made on first use. */
function entry(map, key, make) {
  if (!map.has(key)) {
    map.set(key, make());
  }
  return map.get(key);
}

/** How many items of a list sorted by `at` have happened by a time. */
function countUntil(items, time) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (items[middle].at <= time) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const numberFormats = new Map();

function toPlaces(number, places) {
  const most = clamp(places, 0, 6);
  const format = entry(numberFormats, most, () => new Intl.NumberFormat("en", { maximumFractionDigits: most }));
  return format.format(number).replace(/^-0$/, "0");
}

/** The decimal places that show so many figures of a number. */
function placesFor(number, figures) {
  return figures - 1 - Math.floor(Math.log10(Math.abs(number)));
}

function exact(number) {
  return toPlaces(number, 6);
}

/** Four figures, or all those before the point, and enough more to show two figures of a difference of `spread`. */
function rounded(number, spread = Infinity) {
  return toPlaces(number, Math.max(placesFor(number, 4), placesFor(spread, 2)));
}

/** One place, or more where a share would read as 0% or 100% without being so, or would hide an interval of `spread`. */
function percent(share, spread = Infinity) {
  const fromEnd = Math.min(Math.abs(share), Math.abs(1 - Math.abs(share)));
  const places = [fromEnd, spread].map((gap) => (gap > 0 ? placesFor(gap * 100 + 1e-9, 1) : 1));
  return `${toPlaces(share * 100, Math.max(1, ...places))}%`;
}

function signed(number, format = rounded, spread = Infinity) {
  return (number > 0 ? "+" : "") + format(number, spread);
}

function counted(count, noun) {
  return `${exact(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** A value of the language as `print` shows it. */
function show(value) {
  if (Array.isArray(value)) {
    return `[${value.map(show).join(", ")}]`;
  }
  return value === null ? "none" : String(value.class ?? value);
}

function seriesColour(index) {
  return `--series-${index % SERIES_COLOURS}`;
}

/** A style that gives an element one of the page's colours, by the name of its CSS variable. */
function tinted(colour) {
  return `--colour: var(${colour})`;
}

function soft(...children) {
  return html("span", { class: "soft" }, children);
}

function swatch(colour) {
  return html("span", { class: "swatch", style: tinted(colour) });
}

function card(title, ...children) {
  return html("section", { class: "card", "aria-label": title }, html("h2", {}, title), children);
}

function notice(...children) {
  return html("p", { class: "card notice", role: "note" }, html("span", {}, children));
}

function errorCard(title, ...children) {
  const section = card(title, children);
  section.classList.add("notice", "error");
  return section;
}

function pageHeader(title, facts, settings) {
  document.title = `${title} · ${facts[0]}`;
  const chips = settings.map(([name, value]) => html("li", { class: "chip" }, soft(name), " ", value));
  return html(
    "header",
    {},
    html("div", { class: "row heading" }, html("h1", {}, title), soft(facts.join(" · "))),
    chips.length > 0 && html("ul", { class: "chips", "aria-label": "Settings" }, chips),
  );
}

/** Named results in large type, from [name, text] pairs. */
function tiles(pairs) {
  const tile = ([name, text]) =>
    html("div", { class: "card" }, html("dt", {}, name), html("dd", { class: text.length > 30 ? "long" : "" }, text));
  return pairs.length > 0 && html("dl", { class: "tiles" }, pairs.map(tile));
}

function scrolling(label, ...children) {
  return html("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, children);
}

/** Each column is {title, cell(row, index), number}. */
function table(label, columns, rows) {
  const align = (column) => (column.number ? "number" : undefined);
  const heads = columns.map((column) => html("th", { scope: "col", class: align(column) }, column.title));
  const cells = (row, index) => columns.map((column) => html("td", { class: align(column) }, column.cell(row, index)));
  const body = html(
    "tbody",
    {},
    rows.map((row, index) => html("tr", {}, cells(row, index))),
  );
  return scrolling(label, html("table", {}, html("thead", {}, html("tr", {}, heads)), body));
}

/** A labelled drop-down list. `choose` gets the index of the choice. */
function picker(label, choices, chosen, choose) {
  const options = choices.map((choice) => html("option", {}, choice));
  const select = html("select", { "aria-label": label, change: () => choose(select.selectedIndex) }, options);
  select.selectedIndex = chosen;
  return html("label", {}, soft(label), " ", select);
}

/** A button that puts `member` into a Set or takes it out. */
function toggle(label, set, member, changed) {
  const click = () => {
    if (!set.delete(member)) {
      set.add(member);
    }
    button.setAttribute("aria-pressed", set.has(member));
    changed();
  };
  const button = html("button", { class: "chip", "aria-pressed": set.has(member), click }, label);
  return button;
}
