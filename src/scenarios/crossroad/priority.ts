/** The junction's arms, anticlockwise from the east, so that each has the next on its right. */
export const ARMS = ['east', 'north', 'west', 'south'] as const;

// A turn is the number of arms from the way in to the way out.
export const RIGHT = 1;
export const STRAIGHT = 2;
export const LEFT = 3;
export type Turn = typeof RIGHT | typeof STRAIGHT | typeof LEFT;

/** A way across the junction. */
export interface Move {
  readonly arm: number;
  readonly turn: Turn;
}

/** The arm that is `steps` further anticlockwise. */
export function armAfter(arm: number, steps: number): number {
  return (arm + steps) % ARMS.length;
}

/** Priority to the right: whether `mine` has to let `theirs` go first. */
export function waitsFor(mine: Move, theirs: Move): boolean {
  if (theirs.arm === armAfter(mine.arm, RIGHT)) {
    return mine.turn === STRAIGHT || (mine.turn === LEFT && theirs.turn !== RIGHT);
  }
  return theirs.arm === armAfter(mine.arm, STRAIGHT) && mine.turn === LEFT && theirs.turn !== LEFT;
}

/** Whether two moves may not be in the junction together. */
export function conflict(one: Move, other: Move): boolean {
  return waitsFor(one, other) || waitsFor(other, one);
}

/** All four arms, or else three closed by a left turn. The rules allow no other cycle. */
const CYCLES = [[0, 1, 2, 3], ...ARMS.map((_, arm) => [arm, armAfter(arm, 1), armAfter(arm, 2)])];

/** Moves of which each waits for the next, and the last for the first, if `waiting` holds such a cycle. */
export function cycleOf<Waiting extends Move>(waiting: readonly Waiting[]): Waiting[] | undefined {
  if (waiting.length < 3) return undefined;
  for (const arms of CYCLES) {
    const cycle = waiting.filter(({ arm }) => arms.includes(arm));
    if (cycle.length < arms.length) continue;
    cycle.sort((one, other) => arms.indexOf(one.arm) - arms.indexOf(other.arm));
    if (cycle.every((move, index) => waitsFor(move, cycle[(index + 1) % cycle.length] as Move))) return cycle;
  }
  return undefined;
}
