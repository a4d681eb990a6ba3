import * as z from 'zod/mini';
import type { Battle } from '../../battle/battle.ts';
import { clamp } from '../../core/maths.ts';
import { isRoundOver } from '../../engine/round-end.ts';
import type { Tank } from '../../engine/tank.ts';
import { type Behaviour, STANDARD_MEASURES, type StandardMeasure } from '../../experiments/behaviour.ts';
import { bulletDamage } from '../../rules/bullets.ts';
import type { StampedNote } from '../../spec/outcome.ts';
import { ELECTION_CAUSES } from '../../team/politics/politics.ts';
import { oustedIn } from '../../team/story/notes.ts';
import { storyNoteSchema } from '../../team/story/story-note.ts';

const MOST_MEASURES = STANDARD_MEASURES.length + 200;
const LONGEST_NAME = 220;
const LARGEST = 1e12;
const DIGITS = 10;
/** Distances change slowly, and cost more to take than a plain turn does to play. */
const DISTANCE_TURNS = 8;

const AFFECTIVE_COUNTS = [
  'panics',
  'verdicts',
  'referendums',
  'elections',
  'oustings',
  'liesFound',
  'shunnings',
] as const;

const n = z.number();
const affectiveNote = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('panic'), on: z.boolean(), fears: z.nullable(z.string()) }),
  z.object({ kind: z.literal('following'), follows: z.boolean(), strays: z.boolean() }),
  z.object({ kind: z.literal('referendum'), overruled: z.boolean() }),
  z.object({
    kind: z.literal('election'),
    cause: z.enum(ELECTION_CAUSES),
    previous: z.nullable(z.string()),
    winner: z.string(),
  }),
  z.object({ kind: z.literal('lie'), leader: z.string(), term: n }),
  z.object({ kind: z.literal('shun'), who: z.string() }),
  z.object({
    kind: z.literal('reckoning'),
    mood: z.object({ pleasure: n, arousal: n, dominance: n }),
    panicTurns: n,
    opinions: z.array(z.object({ mate: z.boolean(), esteem: n })),
    restingEsteem: n,
    conduct: z.object({ turns: n, range: n }),
  }),
]);

type Measure = StandardMeasure | `${'reading' | 'final' | 'note' | 'count'}.${string}`;

/** One tank's measures, each as a total and what that is to be divided by. */
class Tally {
  private readonly sums = new Map<string, { total: number; over: number }>();

  constructor(private readonly rounds: number) {}

  /** Towards a mean, or with `over` a ratio. */
  add(measure: Measure, value: number, over = 1): void {
    const sum = this.sums.get(measure) ?? this.begin(measure, 0);
    sum.total += clamp(value, -LARGEST, LARGEST);
    sum.over += over;
  }

  /** Towards an amount for each round. */
  count(measure: Measure, amount = 1): void {
    (this.sums.get(measure) ?? this.begin(measure, this.rounds)).total += amount;
  }

  result(): Behaviour {
    const known = [...this.sums].filter(([, { total, over }]) => Number.isFinite(total / over));
    return Object.fromEntries(known.map(([name, { total, over }]) => [name, +(total / over).toPrecision(DIGITS)]));
  }

  private begin(measure: Measure, over: number) {
    const sum = { total: 0, over };
    const isReported = measure.includes('.');
    if (!isReported || (this.sums.size < MOST_MEASURES && measure.length <= LONGEST_NAME)) this.sums.set(measure, sum);
    return sum;
  }
}

/** Measures what each tank of a battle does. It only looks, so the battle is the same without it. */
export class BehaviourWatch {
  private readonly tallies: readonly Tally[];
  private turns = 0;

  constructor(private readonly battle: Battle) {
    const { world } = battle;
    this.tallies = world.tanks.map(() => new Tally(world.rules.rounds));
    for (const tally of this.tallies)
      for (const name of ['shots', 'enemyDamage', 'friendlyFire'] as const) tally.count(name, 0);
    world.shellWatcher = {
      fired: ({ owner }) => {
        if (!world.decided) this.tallyOf(owner).count('shots');
      },
      stopped: ({ owner, power }, by) => {
        if (typeof by === 'string' || world.decided) return;
        this.tallyOf(owner).count(by.side === owner.side ? 'friendlyFire' : 'enemyDamage', bulletDamage(power));
      },
    };
  }

  afterTurn(): void {
    const { world } = this.battle;
    if (isRoundOver(world)) for (const tank of world.tanks) this.endRound(tank);
    if (world.decided) return;
    const takesDistances = this.turns++ % DISTANCE_TURNS === 0;
    for (let index = 0; index < world.tanks.length; index++) {
      const tank = world.tanks[index] as Tank;
      if (!tank.alive) continue;
      this.takeReadings(tank, 'reading');
      if (takesDistances) this.takeDistance(tank);
    }
  }

  hear({ bot, fullName = bot, note }: StampedNote): void {
    const { tanks } = this.battle.world;
    const tank = tanks.find(({ name }) => name === fullName) as Tank;
    const tally = this.tallyOf(tank);
    const affective = affectiveNote.safeParse(note).data;
    if (affective !== undefined) addAffective(tally, affective, tanks.filter(({ side }) => side !== tank.side).length);
    else if (!storyNoteSchema.safeParse(note).success) {
      tally.count(`count.${note.kind}`);
      addNumbers(tally, `note.${note.kind}`, note);
    }
  }

  /** In the order of the battle's tanks. */
  result(): Behaviour[] {
    for (const tank of this.battle.world.tanks) this.tallyOf(tank).count('score', tank.card.total.score);
    return this.tallies.map((tally) => tally.result());
  }

  private tallyOf({ index }: Tank): Tally {
    return this.tallies[index] as Tally;
  }

  private endRound(tank: Tank): void {
    this.tallyOf(tank).add('survival', tank.winner ? 100 : 0);
    this.takeReadings(tank, 'final');
    // A bot starts each round afresh, so what it last reported says nothing of the next.
    this.battle.displays[tank.index]?.readings.clear();
  }

  private takeReadings(tank: Tank, kind: 'reading' | 'final'): void {
    const readings = this.battle.displays[tank.index]?.readings;
    if (!readings?.size) return;
    // A mind's relations are named after other tanks, so they belong in the affect table.
    for (const [key, value] of readings)
      if (!key.startsWith('relation/')) this.tallyOf(tank).add(`${kind}.${key}`, value);
  }

  private takeDistance(tank: Tank): void {
    const { tanks } = this.battle.world;
    let nearest = Infinity;
    for (let index = 0; index < tanks.length; index++) {
      const { alive, side, x, y } = tanks[index] as Tank;
      if (alive && side !== tank.side)
        nearest = Math.min(nearest, (x - tank.x) * (x - tank.x) + (y - tank.y) * (y - tank.y));
    }
    if (nearest < Infinity) this.tallyOf(tank).add('nearestEnemy', Math.sqrt(nearest));
  }
}

function addAffective(tally: Tally, note: z.infer<typeof affectiveNote>, enemies: number): void {
  switch (note.kind) {
    case 'panic':
      if (note.on) tally.count('panics');
      break;
    case 'following':
      tally.count('verdicts');
      tally.add('followed', note.follows ? 100 : 0);
      break;
    case 'referendum':
      tally.count('referendums');
      tally.add('overruled', note.overruled ? 100 : 0);
      break;
    case 'election':
      tally.count('elections');
      if (oustedIn(note, note.winner) !== null) tally.count('oustings');
      break;
    case 'lie':
      tally.count('liesFound');
      break;
    case 'shun':
      tally.count('shunnings');
      break;
    case 'reckoning': {
      for (const name of AFFECTIVE_COUNTS) tally.count(name, 0);
      for (const axis of ['pleasure', 'arousal', 'dominance'] as const) tally.add(axis, note.mood[axis]);
      for (const { mate, esteem } of note.opinions) tally.add(mate ? 'mateEsteem' : 'enemyEsteem', esteem);
      const unlisted = Math.max(0, enemies - note.opinions.filter(({ mate }) => !mate).length);
      tally.add('enemyEsteem', unlisted * note.restingEsteem, unlisted);
      tally.add('range', note.conduct.range, note.conduct.turns);
      // A tank can panic before it has a target, and only turns with one are counted.
      tally.add('panic', 100 * note.panicTurns, Math.max(note.conduct.turns, note.panicTurns));
    }
  }
}

/** The items of a list count towards one mean, and true and false are 1 and 0. */
function addNumbers(tally: Tally, name: `note.${string}`, value: unknown): void {
  if (typeof value === 'boolean' || Number.isFinite(value)) tally.add(name, Number(value));
  else if (Array.isArray(value)) for (const item of value) addNumbers(tally, name, item);
  else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) addNumbers(tally, `${name}.${key}`, item);
  }
}
