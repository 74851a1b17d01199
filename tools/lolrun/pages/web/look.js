// Gives each team a colour, and each kind of piece an outline.

const NO_TEAM = /^(|none|nobody|neutral)$/i;

/** A team that is named after a colour gets that one. These are in the order of the page's series colours. */
const COLOUR_WORDS = ["blue", "red", "green", "purple", "yellow", "cyan", "pink", "brown"];

/** A path around the origin, with its corners at these distances in turn. */
function polygon(corners, turn, ...radii) {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = ((corner + turn) / corners) * 2 * Math.PI;
    const radius = radii[corner % radii.length];
    return `${(Math.sin(angle) * radius).toFixed(3)} ${(-Math.cos(angle) * radius).toFixed(3)}`;
  });
  return `M${points.join("L")}Z`;
}

const MOVING_OUTLINES = [
  polygon(32, 0, 1),
  polygon(4, 0, 1.25),
  polygon(3, 0, 1.35),
  polygon(10, 0, 1.4, 0.75),
  polygon(3, 0.5, 1.35),
  polygon(5, 0, 1.15),
  polygon(8, 0, 1.4, 0.7),
  polygon(12, 0, 1.3, 0.8),
];
const FIXED_OUTLINES = [
  polygon(4, 0.5, 1.3),
  "M0-1.2L1-.3V1H-1V-.3Z",
  polygon(6, 0.5, 1.15),
  "M-1-1H-.55V-.6H-.22V-1H.22V-.6H.55V-1H1V1H-1Z",
  "M-.6-.9H.6L1.2.9H-1.2Z",
  "M-1 1V0A1 1 0 0 1 1 0V1Z",
  "M-.5-1.1H.5V-.5H1.1V.5H.5V1.1H-.5V.5H-1.1V-.5H-.5Z",
];

function colourTeams(names) {
  const colours = new Map(names.filter((name) => NO_TEAM.test(name)).map((name) => [name, "--neutral"]));
  const named = (name) => COLOUR_WORDS.indexOf(name.toLowerCase());
  const unclaimed = COLOUR_WORDS.map((_, index) => index).filter(
    (index) => !names.some((name) => named(name) === index),
  );
  let next = 0;
  for (const name of names) {
    entry(colours, name, () =>
      seriesColour(named(name) >= 0 ? named(name) : (unclaimed[next++ % unclaimed.length] ?? 0)),
    );
  }
  return new Map(names.map((name) => [name, colours.get(name)]));
}

function outlineKinds(pieces) {
  const moving = new Map();
  for (const { places, states } of pieces) {
    const moves = places.some((place) => place.x !== places[0].x || place.y !== places[0].y);
    states.forEach((state) => moving.set(state.kind, moves || moving.get(state.kind)));
  }
  const anyMoves = [...moving.values()].some(Boolean);
  const used = { moving: 0, fixed: 0 };
  const describe = (kind, index) => {
    const fixed = anyMoves && !moving.get(kind);
    const outline = fixed
      ? FIXED_OUTLINES[used.fixed++ % FIXED_OUTLINES.length]
      : MOVING_OUTLINES[used.moving++ % MOVING_OUTLINES.length];
    const letter = [...kind][0]?.toUpperCase() ?? "";
    return [kind, { fixed, outline, path: new Path2D(outline), letter, colour: seriesColour(index) }];
  };
  return new Map([...moving.keys()].map(describe));
}

/** The names that belong to just one piece, unless they only repeat its kind. */
function findRareNames(pieces) {
  const bearers = new Map();
  for (const piece of pieces) {
    const named = piece.states.filter((state) => state.name && state.name.toLowerCase() !== state.kind.toLowerCase());
    named.forEach((state) => entry(bearers, state.name, () => new Set()).add(piece));
  }
  return new Set([...bearers.keys()].filter((name) => bearers.get(name).size === 1));
}

/** Teams are coloured in the order of their names, so each keeps its colour from run to run. Without any, kinds are. */
function chooseLook(scene) {
  const names = new Set(scene.events.filter((event) => event.shape.has("team")).map((event) => teamOf(scene, event)));
  const teams = colourTeams([...names].sort());
  const kinds = outlineKinds(scene.placed);
  const teamColour = (team) => teams.get(team) ?? "--neutral";
  const pieceColour = (state) =>
    teams.size > 0 ? teamColour(state.team) : (kinds.get(state.kind)?.colour ?? "--neutral");
  return { teams, kinds, teamColour, pieceColour, rareNames: findRareNames(scene.placed) };
}
