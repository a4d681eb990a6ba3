import type { Plot } from '../../core/simulation.ts';
import type { Finding } from '../scenario.ts';
import { checkedWorld } from './check-world.ts';
import type { Creature } from './creature.ts';
import { feel } from './feelings.ts';
import { type Agent, Habitat } from './habitat.ts';
import { dogs } from './worlds/dogs.ts';

/** A finding, before it is given its study's name. */
export type Claim = Omit<Finding, 'study'>;

/** The band of a figure that the paper does not print, but which follows from our thresholds and rates. */
const WORKED = 'worked out:';

/** Fido's fear while Max barks on ticks 1 to 4 (§6). The paper stops at tick 6, and its decay gives the rest. */
const PAPER_TRACE = [-1, -2, -3, -4, -3, -2, -1, 0, 0];

/** Plays one dog's feelings alone, from rest. `stimulate` acts before each of the first `stimuli` ticks. */
function trace(name: string, gauge: string, stimuli: number, stimulate: (dog: Creature, other: Creature) => void) {
  const { agents, creatures } = new Habitat(checkedWorld(dogs), 'trace', 0);
  const { creature, table } = agents.find((agent) => agent.creature.name === name) as Agent;
  const other = creatures.find((dog) => dog !== creature) as Creature;
  creature.mind.calm();
  const levels: number[] = [];
  const crossings: string[] = [];
  for (let tick = 1; tick <= 60; tick++) {
    if (tick <= stimuli) stimulate(creature, other);
    for (const crossing of feel(creature, table)) {
      if (crossing.gauge === gauge) crossings.push(`${crossing.type === 'onset' ? 'on' : 'off'} at ${tick}`);
    }
    levels.push(creature.mind.level(gauge));
  }
  return { levels, crossings: crossings.join(', ') || 'never' };
}

function bark(dog: Creature, other: Creature): void {
  dog.inbox.push({ type: 'called', other });
}

function provoke(dog: Creature, other: Creature): void {
  dog.mind.stimulate('anger', -1, other.name);
}

const WORKED_CASES = [
  ['Fido', 'fear', 6, 'on at 3, off at 10'],
  ['Max', 'fear', 4, 'never'],
  ['Max', 'fear', 6, 'never'],
  ['Max', 'anger', 4, 'on at 2, off at 13'],
  ['Max', 'anger', 6, 'on at 2, off at 23'],
  ['Fido', 'anger', 4, 'never'],
  ['Fido', 'anger', 6, 'on at 5, off at 9'],
  ['Fido', 'hunger', 0, 'on at 40'],
] as const;

/** The paper's trace, and the like traces of the other gauges. */
export function traces(): { readonly claims: Claim[]; readonly plot: Plot } {
  const fido = trace('Fido', 'fear', 4, bark);
  const levels = fido.levels.slice(0, PAPER_TRACE.length);
  const exact = (measure: string, paper: string, ours: string): Claim => ({
    measure,
    paper,
    ours,
    band: 'exactly',
    holds: ours === paper,
  });
  const claims = [
    exact("Fido's fear on ticks 1 to 9, after 4 barks", PAPER_TRACE.join(' '), levels.join(' ')),
    exact("Fido's fear is asserted and retracted", 'on at 3, off at 6', fido.crossings),
    ...WORKED_CASES.map(([name, gauge, stimuli, expected]) => {
      const ours = trace(name, gauge, stimuli, gauge === 'fear' ? bark : provoke).crossings;
      const measure = `${name}'s ${gauge} after ${stimuli} stimuli`;
      return { measure, paper: 'not given', ours, band: `${WORKED} ${expected}`, holds: ours === expected };
    }),
  ];
  const line = (name: string, values: readonly number[]) => ({
    name,
    points: values.slice(0, PAPER_TRACE.length).map((value, index) => [index + 1, value] as const),
  });
  const series = [
    line('Fido, ours', levels),
    line('Fido, the paper', PAPER_TRACE.slice(0, 6)),
    line('Max, ours', trace('Max', 'fear', 4, bark).levels),
  ];
  return {
    claims,
    plot: { kind: 'lines', name: 'fear-trace', title: 'Fear after four barks', x: 'Tick', y: 'Level', series },
  };
}
