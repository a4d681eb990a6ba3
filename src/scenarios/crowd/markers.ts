import type { Point } from '../../core/outline.ts';
import type { Random } from '../../core/random.ts';
import { Scatter } from './scatter.ts';

const SQUARE = 2;
const MARKERS_PER_SQUARE = 64;
const MARKER_GAP = 0.1;

/** How far someone's claim on markers reaches, in metres. */
const REACH = 1;
const REACH_SQUARED = REACH * REACH;
// Cells are wide apart in y and close in x, so a disc is covered by a few tight runs of consecutive markers.
const ROWS_PER_METRE = 2;
const COLUMNS_PER_METRE = 8;

/** Someone who competes for markers. `share` notes where theirs lie in `Markers.owned`. */
export interface Claimant extends Point {
  firstMarker: number;
  endMarker: number;
}

/** BioCrowds' markers of free space for a square room, whose side is an even number of metres. */
export function scatterMarkers(roomSide: number, random: Random): Point[] {
  const scatter = new Scatter(roomSide, MARKER_GAP, random);
  for (let bottom = 0; bottom < roomSide; bottom += SQUARE) {
    for (let left = 0; left < roomSide; left += SQUARE) scatter.fill(left, bottom, SQUARE, MARKERS_PER_SQUARE);
  }
  return scatter.points;
}

/** The markers of a room, and who owns them. Sharing them out costs the same per person in any crowd and any room. */
export class Markers {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The markers that have an owner, owner by owner. */
  owned = new Int32Array(0);
  readonly #rows: number;
  readonly #columns: number;
  /** The index of each cell's first marker. Markers are stored in the order of their cells. */
  readonly #cellStart: Int32Array;
  /** The squared distance to the nearest claimant so far; the reach's square between calls. */
  readonly #nearest: Float64Array;
  readonly #owner: Int32Array;

  constructor(roomSide: number, points: readonly Point[]) {
    this.#rows = roomSide * ROWS_PER_METRE + 1;
    this.#columns = roomSide * COLUMNS_PER_METRE + 1;
    this.xs = new Float64Array(points.length);
    this.ys = new Float64Array(points.length);
    this.#nearest = new Float64Array(points.length).fill(REACH_SQUARED);
    this.#owner = new Int32Array(points.length);
    // A counting sort: each cell's entry first marks its end, then moves back to its start.
    const starts = new Int32Array(this.#rows * this.#columns + 1);
    const cells = points.map(({ x, y }) => this.#rowOf(y) * this.#columns + this.#columnOf(x));
    for (const cell of cells) (starts[cell] as number)++;
    for (let cell = 1; cell < starts.length; cell++) (starts[cell] as number) += starts[cell - 1] as number;
    points.forEach(({ x, y }, index) => {
      const marker = --(starts[cells[index] as number] as number);
      this.xs[marker] = x;
      this.ys[marker] = y;
    });
    this.#cellStart = starts;
  }

  /** Gives each marker to the nearest person within reach, or to the earlier of two who are as near. */
  share(people: readonly Claimant[]): void {
    let claims = 0;
    for (let index = 0; index < people.length; index++) {
      const person = people[index] as Claimant;
      if (claims + this.xs.length > this.owned.length) this.#makeRoom(claims + this.xs.length);
      person.firstMarker = claims;
      claims = this.#claim(person, index, claims);
      person.endMarker = claims;
    }
    for (let index = 0; index < people.length; index++) this.#dropLostClaims(people[index] as Claimant, index);
  }

  #makeRoom(needed: number): void {
    const larger = new Int32Array(2 * needed);
    larger.set(this.owned);
    this.owned = larger;
  }

  #rowOf(y: number): number {
    return Math.max(0, Math.min(this.#rows - 1, (y * ROWS_PER_METRE) | 0));
  }

  #columnOf(x: number): number {
    return Math.max(0, Math.min(this.#columns - 1, (x * COLUMNS_PER_METRE) | 0));
  }

  /** Takes the markers that nobody so far is nearer to, lists them from `owned[from]` on, and returns the list's end. */
  #claim({ x, y }: Point, claimant: number, from: number): number {
    const { xs, ys, owned } = this;
    const nearest = this.#nearest;
    const owner = this.#owner;
    let end = from;
    for (let row = this.#rowOf(y - REACH), lastRow = this.#rowOf(y + REACH); row <= lastRow; row++) {
      const below = row / ROWS_PER_METRE - y;
      const gap = below > 0 ? below : Math.min(0, below + 1 / ROWS_PER_METRE);
      const halfChord = Math.sqrt(Math.abs(REACH_SQUARED - gap * gap));
      const rowStart = row * this.#columns;
      const stop = this.#cellStart[rowStart + this.#columnOf(x + halfChord) + 1] as number;
      for (let marker = this.#cellStart[rowStart + this.#columnOf(x - halfChord)] as number; marker < stop; marker++) {
        const dx = (xs[marker] as number) - x;
        const dy = (ys[marker] as number) - y;
        const squared = dx * dx + dy * dy;
        if (squared < (nearest[marker] as number)) {
          nearest[marker] = squared;
          owner[marker] = claimant;
          owned[end++] = marker;
        }
      }
    }
    return end;
  }

  #dropLostClaims(person: Claimant, claimant: number): void {
    const { owned } = this;
    const nearest = this.#nearest;
    const owner = this.#owner;
    let end = person.firstMarker;
    for (let claim = end, stop = person.endMarker; claim < stop; claim++) {
      const marker = owned[claim] as number;
      nearest[marker] = REACH_SQUARED;
      // No branch: the processor could not predict this one.
      owned[end] = marker;
      end += Number(owner[marker] === claimant);
    }
    person.endMarker = end;
  }
}
