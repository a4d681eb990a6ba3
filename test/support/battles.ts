import { parseRecording, runBattle } from 'affect-arena';
import { AdvancedRobot } from 'affect-arena/bot';

/** Does nothing at all. */
export class Post extends AdvancedRobot {}

/** Two tanks on one line, 300 px apart, with the first facing the second. */
const FACE_TO_FACE = [
  { x: 200, y: 300, heading: 90 },
  { x: 500, y: 300, heading: 270 },
];

/** One round from `FACE_TO_FACE`, unless the options say otherwise. */
export function duel(first, second = Post, options = {}) {
  return runBattle({ contestants: [first, second], rounds: 1, seed: 1, startPositions: FACE_TO_FACE, ...options });
}

/** Fires straight ahead whenever it can. */
export class Gunner extends AdvancedRobot {
  *run() {
    while (true) yield* this.fire(3);
  }
}

export function rowOf(result, name) {
  return result.results.find((row) => row.name === name);
}

/** Plays and records a battle. */
export async function record(options) {
  const pieces = [];
  const result = await runBattle({ ...options, onRecord: (piece) => pieces.push(piece) });
  const bytes = new Uint8Array(Buffer.concat(pieces));
  return { result, pieces, bytes, recording: parseRecording(bytes) };
}
