// Keeps the replay's moment and the `#at=` of its address in step.

const ADDRESS_PAUSE = 400; // milliseconds between rewrites; browsers refuse a page that rewrites it much faster
const TIME_PATTERN = /^(?:(?:(\d+):)?(\d+):)?(\d+(?:\.(\d+))?)\s*s?$/;

/**
 * The moment that a written time stands for, or undefined. Times are printed without their last digits, so "214" reaches
 * on to an event at 214.3 that the page or the game's own text gives as that time.
 */
function momentOf(written, clock, listed) {
  const parts = TIME_PATTERN.exec(written.trim());
  if (!parts) {
    return undefined;
  }
  const [, hours = 0, minutes = 0, seconds, decimals = ""] = parts;
  const time = Math.round((hours * 3600 + minutes * 60 + Number(seconds)) * 1e6) / 1e6;
  const next = time + 10 ** -decimals.length;
  const within = listed.slice(countUntil(listed, time - 1e-7), countUntil(listed, next - 1e-7));
  const printedSo = within.findLast((event) => clock.format(event.at) === clock.format(time));
  return (printedSo ?? within.find((event) => event.get("text")))?.at ?? time;
}

/** The shortest writing of a time that leads back to it, or to within a thousandth if no event is at stake. */
function writeMoment(time, clock, listed) {
  const writings = [0, 1, 2, 3, 4, 5, 6].map((places) => time.toFixed(places));
  const leadsBack = (written) => {
    const found = momentOf(written, clock, listed);
    return Math.abs(found - time) < 1e-3 && countUntil(listed, found) === countUntil(listed, time);
  };
  return writings.find(leadsBack) ?? writings.at(-1);
}

/** Goes to the moment in the address, now and whenever that changes, and writes each later moment there. */
function followAddress(moment, listed) {
  let addressed = moment.time;
  let pause;
  const read = () => {
    const time = momentOf(new URLSearchParams(location.hash.slice(1)).get("at") ?? "", moment.clock, listed);
    if (time !== undefined) {
      addressed = clamp(time, moment.clock.start, moment.clock.end);
      moment.seek(time);
    }
  };
  const write = () => {
    if (pause === undefined && moment.time !== addressed) {
      addressed = moment.time;
      history.replaceState(null, "", `#at=${writeMoment(moment.time, moment.clock, listed)}`);
      pause = setTimeout(resume, ADDRESS_PAUSE);
    }
  };
  const resume = () => {
    pause = undefined;
    write();
  };
  read();
  addEventListener("hashchange", read);
  moment.watch(write);
}
