/** The buttons that play a fight, and its timeline. */

import { assign, classes, fill, html } from "../dom.js";
import { roundName } from "../format.js";
import { icon, iconButton } from "../icons.js";
import { sideMark } from "../sides.js";
import { SPEEDS } from "./playhead.js";

/** @import { Playhead } from "./playhead.js" */

/** Falls are marked in a lane for each side, for up to this many. */
const LANES = 3;

/** @param {Playhead} playhead */
export function transport(playhead) {
  const play = iconButton("play", "Play", () => playhead.toggle());
  play.classList.add("play");
  const back = [
    iconButton("previousTurn", "Previous turn", () => playhead.skip("turn", -1)),
    iconButton("back", "Step back", () => playhead.seek(playhead.index - 1)),
  ];
  const forward = [
    iconButton("forward", "Step forward", () => playhead.seek(playhead.index + 1)),
    iconButton("nextTurn", "Next turn", () => playhead.skip("turn", 1)),
  ];
  const speed = html(
    "select",
    { "aria-label": "Speed", onchange: () => playhead.setSpeed(SPEEDS[speed.selectedIndex]) },
    SPEEDS.map((value) => html("option", {}, `${value}×`)),
  );
  const place = html("span", "place number");

  let wasPlaying = false;
  playhead.watch(() => {
    const { index, last, playing, step } = playhead;
    if (playing !== wasPlaying) {
      const label = playing ? "Pause" : "Play";
      fill(assign(play, { title: label, "aria-label": label }), icon(playing ? "pause" : "play"));
      wasPlaying = playing;
    }
    back.forEach((button) => assign(button, { "aria-disabled": index === 0 }));
    forward.forEach((button) => assign(button, { "aria-disabled": index === last }));
    speed.selectedIndex = SPEEDS.indexOf(playhead.speed);
    const round = index === 0 ? "Start" : roundName(step.round);
    fill(place, html("b", {}, round), html("span", "soft", `step ${index} of ${last}`));
  });
  const buttons = html("div", "buttons", back, play, forward);
  const controls = html(
    "div",
    "controls",
    place,
    buttons,
    html("label", "speed", html("span", "soft", "Speed"), speed),
  );
  return html("div", "transport", timeline(playhead), controls);
}

/** @param {Playhead} playhead */
function timeline(playhead) {
  const { fight, last } = playhead;
  const openings = fight.steps.filter((step) => step.events.some(({ event }) => event === "round"));
  const rounds = openings.map(({ index, round }, place) => {
    const [from, to] = [place === 0 ? 0 : index, openings[place + 1]?.index ?? last];
    const attributes = { class: "round-span", "--at": from / last, "--size": (to - from) / last };
    return html("span", attributes, html("span", {}, html("i", {}, "Round "), round));
  });
  const falls = fight.falls.map(({ step, fighter, died }) => {
    const title = `${fighter.name} ${died ? "dies" : "falls"} in round ${fight.steps[step].round}`;
    const place = { "--at": step / last, "--lane": fighter.side % LANES };
    const attributes = { class: classes("fall", died && "death"), title, "aria-label": title };
    const onclick = () => playhead.seek(step);
    return html(
      "button",
      { ...attributes, ...place, onclick, tabindex: -1 },
      sideMark(fighter.side),
    );
  });
  const slider = html("input", {
    type: "range",
    max: last,
    "aria-label": "Timeline",
    oninput: () => playhead.seek(slider.valueAsNumber),
  });
  const done = html("span", "done");
  playhead.watch(() => {
    slider.valueAsNumber = playhead.index;
    assign(done, { "--size": playhead.index / last });
  });
  const lanes = Math.min(fight.start.sides.length, LANES);
  const track = html("div", "track", done, rounds, slider);
  return html("div", { class: "timeline", "--lanes": lanes }, html("div", "falls", falls), track);
}
