import { randomStream, shuffle } from '../core/random.ts';

/** A battle that is due. It depends on the tournament's seed and on names, never on the order of entry. */
export interface Fixture {
  /** By seat. */
  readonly entrants: readonly string[];
  readonly seed: string;
}

/** What a schedule is drawn from. */
export interface Draw {
  readonly seed: string;
  /** Entrants in one battle. */
  readonly seats: number;
  /** How often each pair meets. */
  readonly battles: number;
}

const WORD = 0x1_0000_0000;

function battleSeed(seed: string, ...path: readonly (string | number)[]): string {
  const random = randomStream(seed, 'battle', ...path);
  const words = [random(), random()].map((draw) => (WORD + Math.floor(draw * WORD)).toString(16).slice(1));
  // The letter keeps a spreadsheet from reading it as a number.
  return `s${words.join('')}`;
}

/** A number to break ties by, which is fair to all names. */
export function lotOf(seed: string, name: string): number {
  return randomStream(seed, 'lot', name)();
}

/** The `meeting`-th battle of two entrants. They swap seats each time, and a coin says who sits first. */
export function duel(seed: string, a: string, b: string, meeting: number): Fixture {
  const pair = [a, b].sort();
  const coin = randomStream(seed, 'seats', ...pair)() < 0.5 ? 0 : 1;
  return {
    seed: battleSeed(seed, ...pair, meeting),
    entrants: (meeting + coin) % 2 === 0 ? pair : pair.reverse(),
  };
}

function melee(seed: string, group: readonly string[], meeting: number): Fixture {
  const entrants = [...group].sort();
  const own = battleSeed(seed, ...entrants, meeting);
  shuffle(entrants, randomStream(own, 'seats'));
  return { seed: own, entrants };
}

/** All meet all. More battles only add to the schedule, so a store's earlier ones still count. */
export function roundRobin(field: readonly string[], draw: Draw): Fixture[] {
  const names = [...field].sort();
  if (draw.seats > 2) return meleeGroups(names, draw).map((group, index) => melee(draw.seed, group, index));
  const pairs = circlePairs(names);
  return Array.from({ length: draw.battles }, (_, meeting) =>
    pairs.map(([a, b]) => duel(draw.seed, a, b, meeting)),
  ).flat();
}

/** Every pair, in an order in which all play once before anyone plays again: a bot that must be killed is found early. */
function circlePairs(names: readonly string[]): [string, string][] {
  const circle = names.length % 2 === 0 ? [...names] : [...names, undefined];
  const pairs: [string, string][] = [];
  for (let turn = 1; turn < circle.length; turn++) {
    for (const [index, a] of circle.slice(0, circle.length / 2).entries()) {
      const b = circle.at(-1 - index);
      if (a !== undefined && b !== undefined) pairs.push([a, b]);
    }
    circle.splice(1, 0, circle.pop());
  }
  return pairs;
}

interface Attendee {
  readonly name: string;
  readonly meetings: Map<Attendee, number>;
  battles: number;
  /** How many it has yet to meet in this pass. */
  owed: number;
  /** How many of the group being filled it has yet to meet. */
  gain: number;
}

/** Each pass fills groups greedily with those who have yet to meet, until all pairs have met once more. */
function meleeGroups(names: readonly string[], { seed, seats, battles }: Draw): string[][] {
  const random = randomStream(seed, 'groups');
  const all = names.map((name): Attendee => ({ name, meetings: new Map(), battles: 0, owed: 0, gain: 0 }));
  const groups: string[][] = [];
  for (let pass = 1; pass <= battles; pass++) {
    const isOwed = (a: Attendee, b: Attendee): boolean => a !== b && (a.meetings.get(b) ?? 0) < pass;
    for (const one of all) one.owed = all.filter((other) => isOwed(one, other)).length;
    while (all.some(({ owed }) => owed > 0)) {
      shuffle(all, random);
      const group = fillGroup(all, seats, isOwed);
      for (const one of group) {
        one.battles++;
        one.owed -= group.filter((other) => isOwed(one, other)).length;
        for (const other of group) one.meetings.set(other, (one.meetings.get(other) ?? 0) + 1);
      }
      groups.push(group.map(({ name }) => name));
    }
  }
  return groups;
}

function fillGroup(all: readonly Attendee[], seats: number, isOwed: (a: Attendee, b: Attendee) => boolean): Attendee[] {
  const waiting = [...all];
  const group: Attendee[] = [];
  for (const one of waiting) one.gain = one.owed;
  while (group.length < seats && waiting.length > 0) {
    const next = waiting.reduce((best, one) => ((one.gain - best.gain || best.battles - one.battles) > 0 ? one : best));
    waiting.splice(waiting.indexOf(next), 1);
    for (const one of waiting) one.gain = (group.length === 0 ? 0 : one.gain) + Number(isOwed(next, one));
    group.push(next);
  }
  return group;
}

/** The battles in which `challenger` meets each opponent once more. In melee, the last group is filled up with repeats. */
export function season(challenger: string, opponents: readonly string[], draw: Draw, meeting: number): Fixture[] {
  const names = [...opponents].sort();
  if (draw.seats === 2) return names.map((name) => duel(draw.seed, challenger, name, meeting));
  shuffle(names, randomStream(draw.seed, 'season', meeting));
  const size = Math.min(draw.seats - 1, names.length);
  return Array.from({ length: Math.ceil(names.length / size) }, (_, index) => {
    const group = [...names, ...names].slice(index * size, (index + 1) * size);
    return melee(draw.seed, [challenger, ...group], meeting);
  });
}

/** Holds a seat while a schedule is drawn, so that all who take it in turn get the same seeds. No entrant has this name. */
export const ANYONE = '';

/** The fixture with `name` in the seat of `ANYONE`. */
export function seating(name: string, { entrants, seed }: Fixture): Fixture {
  return { seed, entrants: entrants.map((one) => (one === ANYONE ? name : one)) };
}

/** One challenger meets all the rest. */
export function gauntlet(challenger: string, opponents: readonly string[], draw: Draw): Fixture[] {
  return Array.from({ length: draw.battles }, (_, meeting) => season(challenger, opponents, draw, meeting)).flat();
}

/** Each of the field meets the same opponents, on the same seeds and in the same seats, so equal bots do equally well. */
export function againstFixed(field: readonly string[], opponents: readonly string[], draw: Draw): Fixture[] {
  return gauntlet(ANYONE, opponents, draw).flatMap((fixture) => field.map((name) => seating(name, fixture)));
}
