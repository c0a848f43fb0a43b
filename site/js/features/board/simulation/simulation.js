// Has the solver simulate a position, a slice at a time, and holds the result back while the visitor is touching the page.
// Board and Review each have one.

import { askInSlices } from "../../../engine/slices.js";
import { TIMEOUTS } from "../../../timeouts.js";
import { Panel } from "../../../ui/panel.js";

/**
 * @import { Ask, Client } from "../../../engine/client.js"
 * @import { Simulated } from "../replies.js"
 * @typedef {object} Study what is to be simulated
 * @property {object} position the request's fields that describe it
 * @property {number[] | undefined} scores the mover's first, if both are known
 * @property {number} budget
 */

/** About a twentieth of a second's steps. A key waits for the slice that is under way. */
const SLICE_STEPS = 600;
/** How long the visitor must have left the page alone before a result is shown. */
const CALM_MS = 500;

/** The pointers that are down. */
const pointersDown = new Set();
let lastTouchedAt = Number.NEGATIVE_INFINITY;

for (const type of /** @type {const} */ (["pointerdown", "pointerup", "pointercancel"])) {
  const note = (/** @type {PointerEvent} */ { pointerId }) => {
    // A menu or a dialog may swallow the end of an earlier press, so only the latest pointer is waited for.
    pointersDown.clear();
    if (type === "pointerdown") pointersDown.add(pointerId);
    lastTouchedAt = performance.now();
  };
  addEventListener(type, note, { capture: true, passive: true });
}
// A finger that scrolls has had its pointer cancelled, and the rest show that an earlier press is over.
for (const type of ["touchmove", "wheel", "change", "keydown"]) {
  const note = () => {
    pointersDown.clear();
    lastTouchedAt = performance.now();
  };
  addEventListener(type, note, { capture: true, passive: true });
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Returns once no press is under way, and the visitor has done nothing for a moment. */
async function whenCalm() {
  while (pointersDown.size || performance.now() - lastTouchedAt < CALM_MS) await pause(CALM_MS / 5);
}

/** A simulation. Its state is what to simulate, or null for nothing. @extends {Panel<Study | null, Simulated>} */
export class Simulation extends Panel {
  #redraw;
  #waitsForPause;

  /**
   * @param {Client} client
   * @param {string} channel
   * @param {() => void} redraw called when it begins or ends
   * @param {boolean} waitsForPause whether it begins by itself, and so should wait until the typing has paused
   */
  constructor(client, channel, redraw, waitsForPause) {
    super(client, channel, null);
    this.#redraw = redraw;
    this.#waitsForPause = waitsForPause;
  }

  /** Whether it has something to simulate, and has yet to finish. */
  get isThinking() {
    return this.busy && this.state !== null;
  }

  /** Whether a larger budget could change the result on show, and may be asked for. */
  get canGoOn() {
    const { asked, reply } = this.answered ?? {};
    const most = this.client.info?.limits.max_simulation_budget ?? 0;
    return !this.busy && Boolean(asked && reply?.moves && !reply.settled && 2 * asked.budget <= most);
  }

  /**
   * Returns the latest result if it is of a study's position. It may be for other scores, or a smaller budget.
   * @param {Study | null} study
   */
  resultFor(study) {
    const { asked, reply } = this.answered ?? {};
    if (!study || !asked || !reply?.moves) return undefined;
    if (JSON.stringify(asked.position) !== JSON.stringify(study.position)) return undefined;
    const hasChances = study.scores !== undefined && String(asked.scores) === String(study.scores);
    return { moves: reply.moves, hasChances };
  }

  /** Returns the solver's last reply, or nothing once there is a newer study. @param {Study | null} study @param {Ask} ask */
  async answer(study, ask) {
    if (!study) return {};
    if (this.#waitsForPause) await pause(TIMEOUTS.think);
    const { position, scores, budget } = study;
    /** @type {Simulated | undefined} */
    const reply = await askInSlices(ask, { op: "simulate", ...position, scores, budget }, () => {}, SLICE_STEPS);
    if (reply) await whenCalm();
    return reply;
  }

  /** Has its view drawn again. */
  draw() {
    this.#redraw();
  }
}
