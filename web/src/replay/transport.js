/** The buttons that play a fight, and its timeline. */

import { assign, fill, html } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { SPEEDS } from "./playhead.js";
import { timeline } from "./timeline.js";

/** @import { Playhead } from "./playhead.js" */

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
    fill(
      place,
      html("b", {}, step.period.title),
      html("span", "soft", html("i", {}, "step "), `${index} of ${last}`),
    );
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
