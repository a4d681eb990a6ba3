import type { Cockpit } from './cockpit.ts';

const running: { cockpit: Cockpit | null } = { cockpit: null };

/** Marks whose code runs now. */
export function setRunningCockpit(cockpit: Cockpit | null): void {
  running.cockpit = cockpit;
}

export function runningCockpit(): Cockpit {
  if (running.cockpit !== null) return running.cockpit;
  throw new Error('Robots and their random numbers exist only in a battle. Pass the class itself to runBattle.');
}

/** A uniform number on [0, 1) from this tank's own stream, so that one seed always gives one battle. */
export function random(): number {
  return runningCockpit().posting.random();
}
