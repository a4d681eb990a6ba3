import type { Metrics, Plot } from '../../core/simulation.ts';
import { mean } from '../../core/statistics.ts';
import type { StoryLine } from '../../scenarios/dogs/chronicle.ts';
import type { WorldSpec } from '../../scenarios/dogs/world.ts';
import { dogs } from '../../scenarios/dogs/worlds/dogs.ts';
import { playRun } from '../../scenarios/run.ts';
import { check, checkOfEvery, claim, claimOfEvery, type Judged } from '../judge.ts';
import { measure } from '../measure.ts';
import { playCases, type Study, valuesOf } from '../study.ts';
import { fearTrace } from './trace.ts';

const storyOf = ({ tables }: Metrics): readonly StoryLine[] => (tables.events ?? []) as readonly StoryLine[];
const linesOf = (run: Metrics): string[] =>
  storyOf(run).map(({ creature, event, detail }) => `${creature} ${event} ${detail}`);
const times = (run: Metrics, line: string): number => linesOf(run).filter((told) => told === line).length;

/** Whether the story has these lines in this order, whatever comes between. */
function tells(run: Metrics, ...lines: readonly string[]): boolean {
  return linesOf(run).reduce((told, line) => (line === lines[told] ? told + 1 : told), 0) === lines.length;
}

function drivesOff(run: Metrics, fierce: string, timid: string): boolean {
  return tells(
    run,
    `${fierce} starts drive off`,
    `${timid} feels afraid`,
    `${timid} starts flee`,
    `${timid} is no longer afraid`,
    `${timid} drops flee`,
    `${timid} resumes eat`,
    // Only a dog that has come back to the bowl makes the other angry again.
    `${fierce} feels angry`,
  );
}

function eatingWaitsForFlight(run: Metrics): boolean {
  const fido = linesOf(run).filter((line) => line.startsWith('Fido') && /suspends|resumes|starts|drops/.test(line));
  return fido.join().includes('Fido suspends eat,Fido starts flee,Fido drops flee,Fido resumes eat');
}

/** The dogs stand where they are put, among things that they can sense. */
const stillWorld: WorldSpec = {
  ...dogs,
  appraisals: [],
  goals: [],
  creatures: dogs.creatures.map((dog) => ({ ...dog, personality: {} })),
};

/** A dog sets out once for a bowl that lies behind a wall across the whole yard. */
const walledWorld: WorldSpec = {
  width: 8,
  height: 4,
  creatures: [{ name: 'Fido', kind: 'dog', x: 1, y: 2 }],
  things: [
    { name: 'wall', kind: 'wall', x: 4, y: 2, width: 0.5, height: 4 },
    { name: 'bowl', kind: 'food', x: 7, y: 2, radius: 0.4, known: true },
  ],
  gauges: [{ name: 'happiness', negative: { emotion: 'sad', at: -1 }, rate: 0 }],
  appraisals: [{ id: 'blocked', on: 'blocked', gauge: 'happiness', amount: -1 }],
  goals: [
    {
      name: 'fetch',
      when: { not: 'sad', knows: { kind: 'food' } },
      priority: 1,
      committed: true,
      plans: [{ actions: [{ do: 'goTo' }] }],
    },
  ],
};

/** What §5 says of senses and actions. */
function mechanisms(seed: string): Judged[] {
  const play = (world: WorldSpec, seconds: number) =>
    playRun({ scenario: 'dogs', parameters: { world, seconds }, seed });
  const counted = (name: string, paper: string, ours: number, expected: number): Judged =>
    check(name, paper, ours, `exactly ${expected}`, ours === expected);
  const [opening, whole] = valuesOf([play(stillWorld, 1), play(stillWorld, 60)], 'percepts') as [number, number];
  const walled = play(walledWorld, 60);
  return [
    counted('percepts in an unchanged scene, after its first second', 'none', whole - opening, 0),
    counted('failures of a blocked go to', 'aborted', times(walled, 'Fido fails fetch'), 1),
    counted('reports of that blockage to the emotions', 'reported', times(walled, 'Fido feels sad'), 1),
  ];
}

/** Padgham & Taylor (1997), §5 and §6. */
export const dogsStudy: Study = async (bench) => {
  const cases = ['dogs', 'lamps'].flatMap((scenario) =>
    [false, true].map((swap) => ({ scenario, parameters: { swap }, seed: scenario })),
  );
  const [usual = [], swapped = [], lamps = [], swappedLamps = []] = await playCases(bench, cases);
  const flight = (runs: readonly Metrics[], dog: string): number[] => valuesOf(runs, `${dog}.fleeSeconds`);
  const joys = (runs: readonly Metrics[]): number[] => runs.map((run) => times(run, 'Child feels happy'));
  const more = (name: string, paper: string, these: readonly number[], others: readonly number[]): Judged =>
    claim(name, paper, measure(mean, these, others));
  const scenes = usual.map((run) => drivesOff(run, 'Max', 'Fido'));
  const swappedScenes = swapped.map((run) => drivesOff(run, 'Fido', 'Max'));
  const comforts = lamps.map((run) => tells(run, 'Child feels sad', 'Parent starts comfort', 'Child is no longer sad'));
  const trace = fearTrace();
  const rows = [
    ...trace.rows,
    claimOfEvery('Max barks; Fido flees, recovers and comes back', 'Fido flees, then stops', scenes),
    more('flight, s: Fido less Max', 'Fido is fearful', flight(usual, 'Fido'), flight(usual, 'Max')),
    more('barks: Max less Fido', 'Max is aggressive', valuesOf(usual, 'Max.calls'), valuesOf(usual, 'Fido.calls')),
    more(
      "Max's flight, s: swapped less as cast",
      'profiles set behaviour',
      flight(swapped, 'Max'),
      flight(usual, 'Max'),
    ),
    more(
      "the child lamp's happy spells: as cast less swapped",
      'profiles set behaviour',
      joys(lamps),
      joys(swappedLamps),
    ),
    checkOfEvery('swapped: Fido barks; Max flees, recovers and comes back', '-', swappedScenes),
    checkOfEvery(
      'fleeing suspends eating, which then resumes',
      'actions can be suspended',
      usual.map(eatingWaitsForFlight),
    ),
    checkOfEvery('the parent lamp goes to its sad child, who recovers', '-', comforts),
    ...mechanisms(bench.seed),
  ];
  const bars = Object.entries({ 'as cast': usual, swapped }).flatMap(([casting, runs]) =>
    ['Max', 'Fido'].map((dog) => ({ label: `${dog}, ${casting}`, value: mean(flight(runs, dog)) })),
  );
  const roles: Plot = {
    kind: 'bars',
    name: 'roles',
    title: 'Who runs away',
    y: 'Seconds of flight in two minutes',
    bars,
  };
  return { rows, plots: [trace.plot, roles] };
};
