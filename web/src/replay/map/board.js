/** The map, with all that is drawn on it at the playhead. */

import { assign, fill, html, svg } from "../../dom.js";
import { shortened } from "../../format.js";
import { iconButton } from "../../icons.js";
import { CELL, terrain, terrainKey } from "../../terrain.js";
import { Camera } from "./camera.js";
import { deeds } from "./deeds.js";
import { arrange } from "./labels.js";
import { boxAround, placesAt, spot } from "./places.js";
import { deputy, shading, shadingKey } from "./shading.js";
import { heightTagRoom } from "./token.js";
import { Tokens } from "./tokens.js";
import { zoneKey, zones } from "./zones.js";

/** @import { Fight } from "../fight.js" */
/** @import { Playhead } from "../playhead.js" */
/** @import { Box } from "./camera.js" */
/** @import { Label } from "./labels.js" */
/** @import { Places } from "./places.js" */

/** Everyone is named on the map if there are no more than this, or a square has this many pixels. */
const FEW = 16;
const ROOMY = 44;

/** @param {Playhead} playhead */
export function board(playhead) {
  const { fight } = playhead;
  const { map } = fight.start;
  const [under, over, words] = [svg("g"), svg("g", "over"), svg("g", "labels")];
  const tokens = new Tokens(playhead);
  const layers = [terrain(map), tokens.fallen, under, tokens.standing, over, words];
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const fighter = !camera.dragged && tokens.clicked(event);
    if (fighter) playhead.select(fighter);
  };
  const picture = svg(
    "svg",
    { class: "map", role: "img", "aria-label": "The map", onclick },
    layers,
  );
  const frame = html(
    "div",
    { class: "frame", "--columns": map[0].length, "--rows": map.length },
    picture,
  );
  const whole = { left: 0, top: 0, right: map[0].length * CELL, bottom: map.length * CELL };
  const camera = new Camera(picture, whole, scene(fight, whole), draw);
  const [key, groundKey] = [html("div", "key"), terrainKey(map)];

  let last = { index: -1, action: playhead.actionName, selected: playhead.selected };

  /** @param {boolean} [reframes] whether the camera looks for the action, though that is the same */
  function draw(reframes = false) {
    const { step, index, action, actionName, selected, tab } = playhead;
    const places = placesAt(fight, index);
    const drawings = [deeds(fight, step, places)];
    const decision = step.ruling?.step === index && tab === "decision" && step.ruling.decision;
    const isIdle = action?.name === "end_turn" && actionName === null;
    const options = decision && !isIdle && action && deputy(action).shading;
    if (options) drawings.push(shading(fight, decision.actor, options, places, camera.scale));

    // The map stays where it was put until there is something new to see.
    const focus = drawings.flatMap((drawing) => drawing.focus);
    const [actor, picked] = [step.actor, selected].map((one) => one && places.get(one));
    if (reframes || index !== last.index || actionName !== last.action) {
      if (focus.length > 0) camera.include(boxAround(focus));
      if (actor) camera.include(boxAround([actor]));
    }
    if (picked && (reframes || selected !== last.selected) && !camera.shows(picked)) {
      camera.include(boxAround([picked]));
    }
    last = { index, action: actionName, selected };

    tokens.update(places);
    const ground = zones(step.zones);
    fill(
      under,
      ground.under,
      drawings.map((drawing) => drawing.under),
    );
    fill(
      over,
      drawings.map((drawing) => drawing.over),
    );
    const labels = [
      ...drawings.flatMap((one) => one.labels),
      ...names(playhead, places, camera),
      ...ground.labels,
    ];
    labels.sort((one, other) => Number(one.optional ?? false) - Number(other.optional ?? false));
    const living = [...places.values()].filter(
      ({ state }) => state.presence === "here" && !state.dead,
    );
    const obstacles = [...living, ...living.flatMap(heightTagRoom), ...(options ? focus : [])];

    fill(words, arrange(labels, obstacles, camera.view, camera.scale).map(tag));
    assign(words, { "data-walking": playhead.advanced && step.events.some(({ path }) => path) });
    const meaning = options ? shadingKey(options) : [];
    fill(key, meaning.length > 0 ? meaning : [...zoneKey(step.zones), ...groundKey]);
  }
  playhead.watch(() => draw());

  const zoom = html(
    "div",
    "zoom",
    iconButton("minus", "Zoom out", () => camera.zoom(1 / 1.4)),
    iconButton("plus", "Zoom in", () => camera.zoom(1.4)),
    iconButton("fit", "Show the whole map", () => camera.zoom(0)),
  );
  return html("div", "board", frame, html("div", "map-bar", key, zoom));
}

/**
 * The part of the map that anyone ever stands in, and a little more.
 * @param {Fight} fight
 * @param {Box} whole
 * @returns {Box}
 */
function scene({ fighters }, whole) {
  const states = fighters.flatMap(({ history }) => history.map(({ state }) => state));
  const { left, top, right, bottom } = boxAround(states.map(({ at, span }) => spot(at, span)));
  const margin = 4 * CELL;
  return {
    left: Math.max(left - margin, 0),
    top: Math.max(top - margin, 0),
    right: Math.min(right + margin, whole.right),
    bottom: Math.min(bottom + margin, whole.bottom),
  };
}

/**
 * The names of those whom the step is about, and of any others for whom there is room.
 * @param {Playhead} playhead
 * @param {Places} places
 * @param {Camera} camera
 * @returns {Label[]}
 */
function names({ step, selected }, places, { scale }) {
  const deed = step.events.findLast(({ actor, target }) => actor && target);
  const wanted = new Set([step.actor?.name, selected?.name, deed?.actor, deed?.target]);
  const gone = step.events.filter(({ event }) => event === "vanish").map(({ actor }) => actor);
  const hasRoom = places.size <= FEW || scale * CELL >= ROOMY;
  return [...places].flatMap(([{ name, parent, joins }, place]) => {
    const { state } = place;
    const [isNew, isGone] = [parent && joins === step.index, gone.includes(name)];
    const optional = !wanted.has(name) && !isNew && !isGone;
    if (state.presence !== "here" && !isGone) return [];
    if (optional && !(hasRoom && state.standing)) return [];
    const plight = (state.standing || isGone) && state.plight[0];
    const text = [shortened(name, 18), plight && shortened(plight, 24)].filter(Boolean).join(" · ");
    return [{ spot: place, text, kind: optional ? "name quiet" : "name", optional }];
  });
}

/** @param {Label & Box} label */
function tag({ text, kind, left, top, right, bottom }) {
  const [width, height] = [right - left, bottom - top];
  return svg(
    "g",
    `tag ${kind}`,
    svg("rect", { x: left, y: top, width, height, rx: height / 3 }),
    svg("text", { x: left + width / 2, y: top + height / 2 }, text),
  );
}
