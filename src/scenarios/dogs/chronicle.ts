import { linePlot, type Metrics, type Plot } from '../../core/simulation.ts';
import type { Creature } from './creature.ts';
import { polesOf, TICKS_PER_SECOND, type World } from './world.ts';

const MOST_EVENTS = 5000;
const MOST_POINTS = 480;
const RECENT = 8;

/** A line of the story, such as Fido, `feels`, `afraid`. */
export type StoryLine = {
  readonly seconds: number;
  readonly creature: string;
  readonly event: string;
  readonly detail: string;
};

type Point = readonly [seconds: number, level: number];

/** One creature's counts, and the course of each of its gauges. */
interface Tally {
  readonly counts: Map<string, number>;
  readonly levels: readonly Point[][];
}

const camelCase = (name: string): string => name.replace(/ +(.)/gu, (_, letter: string) => letter.toUpperCase());

/** Keeps the story and the measures of a run, in bounded memory. */
export class Chronicle {
  /** The last few lines in which a feeling came or something was achieved or lost. */
  recent: readonly StoryLine[] = [];
  readonly #world: World;
  readonly #records: ReadonlyMap<Creature, Tally>;
  readonly #story: StoryLine[] = [];
  readonly #ticksPerPoint: number;
  #events = 0;

  constructor(world: World, creatures: readonly Creature[], ticks: number) {
    this.#world = world;
    this.#ticksPerPoint = Math.ceil(ticks / MOST_POINTS);
    this.#records = new Map(creatures.map((one) => [one, { counts: new Map(), levels: world.gauges.map(() => []) }]));
  }

  /** Adds a line to the story. */
  note(tick: number, creature: Creature, event: string, detail: string): void {
    const line = { seconds: tick / TICKS_PER_SECOND, creature: creature.name, event, detail };
    if (this.#events++ < MOST_EVENTS) this.#story.push(line);
    if (['feels', 'achieves', 'fails', 'bursts'].includes(event))
      this.recent = [...this.recent.slice(1 - RECENT), line];
    this.#add(creature, `${event}\n${detail}`);
  }

  /** Takes the readings at the end of a tick. */
  sample(tick: number): void {
    for (const [creature, { levels }] of this.#records) {
      if (creature.callingAt) this.#add(creature, 'calls\n');
      if (creature.doing) this.#add(creature, `doing\n${creature.doing}`);
      for (const emotion of creature.emotions) this.#add(creature, `feeling\n${emotion}`);
      const slot = Math.floor((tick - 1) / this.#ticksPerPoint);
      for (const [index, { name }] of creature.gauges.entries()) {
        const points = levels[index] as Point[];
        const level = creature.mind.level(name);
        // Where several ticks share a point, it shows the strongest, so that a short fright is not lost.
        if (Math.abs(level) > Math.abs(points[slot]?.[1] ?? 0) || slot === points.length) {
          points[slot] = [tick / TICKS_PER_SECOND, level];
        }
      }
    }
  }

  /** All that has been measured so far. */
  metrics(percepts: number): Metrics {
    const creatures = [...this.#records.keys()];
    const goals = creatures.flatMap((creature) =>
      this.#world.goals
        .filter(({ name }) => creature.data.goals?.includes(name) ?? true)
        .map(({ name }) => ({
          creature: creature.name,
          goal: name,
          seconds: this.#count(creature, 'doing', name) / TICKS_PER_SECOND,
          started: this.#count(creature, 'starts', name),
          suspended: this.#count(creature, 'suspends', name),
          succeeded: this.#count(creature, 'achieves', name),
          failed: this.#count(creature, 'fails', name),
        })),
    );
    const emotions = creatures.flatMap((creature) =>
      creature.gauges.flatMap(polesOf).map(({ emotion, at }) => ({
        creature: creature.name,
        emotion,
        threshold: at,
        onsets: this.#count(creature, 'feels', emotion),
        seconds: this.#count(creature, 'feeling', emotion) / TICKS_PER_SECOND,
      })),
    );
    const values = Object.fromEntries([
      ...goals.map(({ creature, goal, seconds }) => [`${creature}.${camelCase(goal)}Seconds`, seconds]),
      ...creatures.map((creature) => [`${creature.name}.calls`, this.#count(creature, 'calls', '')]),
      ['percepts', percepts],
      ['events', this.#events],
    ]);
    return { values, tables: { goals, emotions, events: [...this.#story] }, plots: this.#plots() };
  }

  #plots(): Plot[] {
    return this.#world.gauges.map((gauge, index) => {
      // A name from a file may hold anything, and a plot's name becomes a file's.
      const file = `gauge-${index + 1}-${gauge.name.toLowerCase().replace(/[^a-z0-9]+/g, '-')}`.replace(/-$/, '');
      const poles = polesOf(gauge).map(({ emotion, at }) => `${emotion} when ${at < 0 ? 'low' : 'high'}`);
      const series = [...this.#records].map(([{ name }, { levels }]) => ({ name, points: [...(levels[index] ?? [])] }));
      return linePlot(file, `${gauge.name}: ${poles.join(', ')}`, 'Seconds', 'Level', series);
    });
  }

  #add(creature: Creature, key: string): void {
    const { counts } = this.#records.get(creature) as Tally;
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }

  #count(creature: Creature, event: string, detail: string): number {
    return this.#records.get(creature)?.counts.get(`${event}\n${detail}`) ?? 0;
  }
}
