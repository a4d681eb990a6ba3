import { InputError } from '../../core/input-error.ts';
import { hypot } from '../../core/maths.ts';
import type { Point } from '../../core/outline.ts';
import type { Random } from '../../core/random.ts';
import { Scatter } from './scatter.ts';

/** A square room, its goals, and the groups that start in it. */
export interface Layout {
  /** In metres. */
  readonly side: number;
  readonly goals: readonly Point[];
  /** Whether people keep company: their groups split and join. */
  readonly isSociable: boolean;
  readonly parties: readonly { readonly places: readonly Point[]; readonly route: readonly Point[] }[];
}

const PAPER_SIDE = 30;
const STARTING_GAP = 0.3;
const EVACUEES_PER_SQUARE_METRE = 2;
/** Between the crowd and each wall, as with the paper's 200 people. */
const LEAST_MARGIN = 10;

const TOUR: readonly Point[] = [
  { x: 5, y: 28 },
  { x: 15, y: 15 },
  { x: 25, y: 1 },
  { x: 2, y: 2 },
];
const TOUR_START_CORNER = 28.5;
const SQUARE_METRES_PER_SEEKER = 0.9;
const MOST_SEEKERS = 500;

/** Everyone starts alone in the middle and takes the nearest of four exits. Above 200 people, the room grows. */
export function evacuation(people: number, random: Random): Layout {
  const crowdSide = Math.sqrt(people / EVACUEES_PER_SQUARE_METRE);
  const middle = Math.max(PAPER_SIDE / 2, Math.ceil(crowdSide / 2 + LEAST_MARGIN));
  const side = 2 * middle;
  const goals = [
    { x: 1, y: middle },
    { x: side - 1, y: middle },
    { x: middle, y: 1 },
    { x: middle, y: side - 1 },
  ];
  const corner = middle - crowdSide / 2;
  const parties = new Scatter(side, STARTING_GAP, random).fill(corner, corner, crowdSide, people).map((place) => {
    const distances = goals.map(({ x, y }) => hypot(x - place.x, y - place.y));
    return { places: [place], route: [goals[distances.indexOf(Math.min(...distances))] as Point] };
  });
  return { side, goals, isSociable: false, parties };
}

/** Groups start side by side in the top right corner, and visit four goals in order. */
export function goalSeeking(people: number, groupSize: number, random: Random): Layout {
  if (people > MOST_SEEKERS) {
    throw new InputError(`people is ${people}, but goal seeking has room for 1 to ${MOST_SEEKERS}.`);
  }
  const groups = Math.ceil(people / groupSize);
  const columns = Math.ceil(Math.sqrt(groups));
  const square = Math.sqrt(Math.min(people, groupSize) * SQUARE_METRES_PER_SEEKER);
  const scatter = new Scatter(PAPER_SIDE, STARTING_GAP, random);
  const parties = Array.from({ length: groups }, (_, index) => {
    const left = TOUR_START_CORNER - square * (1 + (index % columns));
    const bottom = TOUR_START_CORNER - square * (1 + Math.floor(index / columns));
    return { places: scatter.fill(left, bottom, square, Math.min(groupSize, people - index * groupSize)), route: TOUR };
  });
  return { side: PAPER_SIDE, goals: TOUR, isSociable: true, parties };
}
