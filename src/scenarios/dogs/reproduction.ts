import type { Metrics, Plot } from '../../core/simulation.ts';
import { mean } from '../../core/statistics.ts';
import type { Bench, Reproduction } from '../scenario.ts';
import type { StoryLine } from './chronicle.ts';
import { type Claim, traces } from './traces.ts';
import type { WorldSpec } from './world.ts';
import { dogs } from './worlds/dogs.ts';

const RUNS = 20;

const storyOf = ({ tables }: Metrics): readonly StoryLine[] => (tables.events ?? []) as readonly StoryLine[];
const figureOf = ({ values }: Metrics, name: string): number => values[name] ?? Number.NaN;
const linesOf = (run: Metrics): string[] =>
  storyOf(run).map(({ creature, event, detail }) => `${creature} ${event} ${detail}`);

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

function onlyFlees(run: Metrics, timid: string, fierce: string): boolean {
  return figureOf(run, `${timid}.fleeSeconds`) > 0 && figureOf(run, `${fierce}.fleeSeconds`) === 0;
}

function eatingWaitsForFlight(run: Metrics): boolean {
  const fido = linesOf(run).filter((line) => line.startsWith('Fido') && /suspends|resumes|starts|drops/.test(line));
  return fido.join().includes('Fido suspends eat,Fido starts flee,Fido drops flee,Fido resumes eat');
}

function inEvery(runs: readonly Metrics[], measure: string, paper: string, holds: (run: Metrics) => boolean): Claim {
  const count = runs.filter(holds).length;
  return { measure, paper, ours: `${count} of ${runs.length} runs`, band: 'every run', holds: count === runs.length };
}

function counted(measure: string, paper: string, ours: number, expected: number): Claim {
  return { measure, paper, ours, band: `exactly ${expected}`, holds: ours === expected };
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

async function mechanisms({ seed, play }: Bench): Promise<Claim[]> {
  const run = (world: WorldSpec, seconds: number) => ({ scenario: 'dogs', parameters: { world, seconds }, seed });
  const runs = await play([run(stillWorld, 1), run(stillWorld, 60), run(walledWorld, 60)]);
  const [opening, whole, walled] = runs as [Metrics, Metrics, Metrics];
  const times = (line: string): number => linesOf(walled).filter((told) => told === line).length;
  const later = figureOf(whole, 'percepts') - figureOf(opening, 'percepts');
  return [
    counted('percepts in an unchanged scene, after its first second', 'none', later, 0),
    counted('failures of a blocked go to', 'aborted', times('Fido fails fetch'), 1),
    counted('reports of that blockage to the emotions', 'reported', times('Fido feels sad'), 1),
  ];
}

/** The paper's trace and scenes. The scenes are played `count` times with each casting. */
export async function reproduceDogs(bench: Bench, count = RUNS): ReturnType<Reproduction['run']> {
  const play = (scenario: string, swap: boolean): Promise<Metrics[]> =>
    bench.play(
      Array.from({ length: count }, (_, run) => ({ scenario, parameters: { swap }, seed: `${bench.seed}/${run}` })),
    );
  const [usual, swapped, lamps, swappedLamps] = [
    await play('dogs', false),
    await play('dogs', true),
    await play('lamps', false),
    await play('lamps', true),
  ];
  const { claims, plot } = traces();
  const scene = 'barks; the other flees, recovers and comes back';
  const isComforted = (run: Metrics): boolean =>
    tells(run, 'Child feels sad', 'Parent starts comfort', 'Child is no longer sad');
  const happySpells = (runs: readonly Metrics[]): number =>
    mean(runs.map((run) => linesOf(run).filter((line) => line === 'Child feels happy').length));
  const [spells, swappedSpells] = [happySpells(lamps), happySpells(swappedLamps)];
  const findings: Claim[] = [
    ...claims,
    inEvery(usual, `Max ${scene}`, 'Fido flees, then stops', (run) => drivesOff(run, 'Max', 'Fido')),
    inEvery(usual, 'Fido flees, and Max never does', 'Fido is the fearful one', (run) => onlyFlees(run, 'Fido', 'Max')),
    inEvery(swapped, `swapped: Fido ${scene}`, 'profiles set behaviour', (run) => drivesOff(run, 'Fido', 'Max')),
    inEvery(swapped, 'swapped: Max flees, and Fido never does', 'profiles set behaviour', (run) =>
      onlyFlees(run, 'Max', 'Fido'),
    ),
    inEvery(usual, 'fleeing suspends eating, which then resumes', 'actions can be suspended', eatingWaitsForFlight),
    ...(await mechanisms(bench)),
    inEvery(lamps, 'the parent lamp goes to its sad child, who recovers', 'not given', isComforted),
    {
      measure: "the child lamp's happy spells a run: as cast, swapped",
      paper: 'profiles set behaviour',
      ours: `${spells.toFixed(1)}, ${swappedSpells.toFixed(1)}`,
      band: 'more as cast',
      holds: spells > swappedSpells,
    },
  ];
  const bars = Object.entries({ 'as cast': usual, swapped }).flatMap(([casting, runs]) =>
    ['Max', 'Fido'].map((dog) => ({
      label: `${dog}, ${casting}`,
      value: mean(runs.map((run) => figureOf(run, `${dog}.fleeSeconds`))),
    })),
  );
  const roles: Plot = {
    kind: 'bars',
    name: 'roles',
    title: 'Who runs away',
    y: 'Seconds of flight in two minutes',
    bars,
  };
  return { findings, plots: [plot, roles] };
}

/** Padgham & Taylor (1997), §5 and §6. */
export const dogsReproduction: Reproduction = { name: 'dogs', run: (bench) => reproduceDogs(bench) };
