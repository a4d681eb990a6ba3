import * as z from 'zod/mini';
import { moodOctant, type Octant } from '../../affect/mood.ts';
import { INTENTS, type SpeechIntent } from '../../speech/phrase-bank.ts';
import { ENGAGEMENTS, type Engagement, mapEngagements, type Plan } from '../politics/ballot.ts';

/** When something happened. Rounds count from 1. */
export interface Moment {
  readonly round: number;
  readonly turn: number;
}

/** The most extreme esteem that a tank held for someone at the end of a round. */
export interface Attachment {
  readonly name: string;
  readonly esteem: number;
  readonly round: number;
}

/** What one tank did and felt over a battle. */
export interface TankSummary {
  readonly name: string;
  /** Rounds that it began as the elected leader. */
  opened: number;
  /** Times that it took over from a dead leader. */
  succeeded: number;
  /** Referendums that it counted, and how many of those it overruled. */
  counted: number;
  overruled: number;
  /** Ballots of its own that a leader gave no weight. */
  ignored: number;
  /** Verdicts that it heard, and how many of those it acted against. */
  verdicts: number;
  strayed: number;
  /** Plans that it chose with nobody to vote with. */
  decisions: number;
  panics: number;
  panicTurns: number;
  firstPanic: (Moment & { readonly fears: string | null }) | null;
  /** Its lowest esteem for an enemy. */
  grudge: Attachment | null;
  /** Its lowest esteem for a mate. */
  resentment: Attachment | null;
  /** Its highest esteem for a mate. */
  fondness: Attachment | null;
  /** Its mood as its last round ended. */
  mood: Octant | null;
}

/** A count that a leader set aside. */
export interface Overruling extends Moment {
  readonly leader: string;
  readonly winner: Plan;
  readonly verdict: Plan;
}

/** Something said on the radio. */
export interface Quotation extends Moment {
  readonly speaker: string;
  readonly to: string;
  readonly text: string;
  readonly intent: SpeechIntent;
  /** How rude it was, from 0 to 1. */
  readonly anger: number;
}

/** What one contestant's tanks did and felt over a battle. */
export interface TeamSummary {
  readonly name: string;
  readonly referendums: number;
  /** How many verdicts chose each engagement; for a lone tank, how many of its own decisions did. */
  readonly engagements: Record<Engagement, number>;
  /** How many chose each target, most first. */
  readonly targets: { readonly name: string; readonly times: number }[];
  /** The first overruling that changed the target, or else the first of all. */
  readonly overruling: Overruling | null;
  /** The two sharpest lines on the radio that differ in intent, in the order they were said. */
  readonly quotations: Quotation[];
  readonly tanks: TankSummary[];
}

/** Names inside notes are a bot's own words, so their length and number are limited. */
const LONGEST_NAME = 200;
const MOST_NAMES = 1000;
const LONGEST_QUOTATION = 400;
const MOST_QUOTATIONS = 2;

const name = z.string().check(z.maxLength(LONGEST_NAME));
const unit = z.number().check(z.gte(-1), z.lte(1));
const plan = z.object({ target: z.nullable(name), engagement: z.enum(ENGAGEMENTS) });

/** The parts of each `AffectiveNote` that a story needs. */
export const storyNoteSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lead'), succeeds: z.nullable(name) }),
  z.object({
    kind: z.literal('referendum'),
    votes: z.array(z.object({ voter: name, weight: z.number() })),
    winner: plan,
    verdict: plan,
    overruled: z.boolean(),
  }),
  z.object({ kind: z.literal('following'), strays: z.boolean() }),
  z.object({ kind: z.literal('decision'), plan }),
  z.object({ kind: z.literal('panic'), on: z.boolean(), fears: z.nullable(name) }),
  z.object({
    kind: z.literal('radio'),
    to: name,
    text: z.string().check(z.maxLength(LONGEST_QUOTATION)),
    intent: z.enum(INTENTS),
    anger: unit,
  }),
  z.object({
    kind: z.literal('reckoning'),
    mood: z.object({ pleasure: unit, arousal: unit, dominance: unit }),
    panicTurns: z.int().check(z.gte(0)),
    opinions: z.array(z.object({ name, mate: z.boolean(), esteem: unit })),
  }),
]);

type StoryNote = z.output<typeof storyNoteSchema>;
type NoteOf<Kind> = Extract<StoryNote, { kind: Kind }>;

function blankTank(name: string): TankSummary {
  const offices = { opened: 0, succeeded: 0, counted: 0, overruled: 0 };
  const conduct = { ignored: 0, verdicts: 0, strayed: 0, decisions: 0, panics: 0, panicTurns: 0, firstPanic: null };
  return { name, ...offices, ...conduct, grudge: null, resentment: null, fondness: null, mood: null };
}

function reckon(tank: TankSummary, { mood, panicTurns, opinions }: NoteOf<'reckoning'>, round: number): void {
  tank.mood = moodOctant(mood);
  tank.panicTurns += panicTurns;
  for (const { name, mate, esteem } of opinions) {
    const lowest = mate ? 'resentment' : 'grudge';
    if (esteem < (tank[lowest]?.esteem ?? 0)) tank[lowest] = { name, esteem, round };
    if (mate && esteem > (tank.fondness?.esteem ?? 0)) tank.fondness = { name, esteem, round };
  }
}

/** How often each engagement and each target was chosen. */
class Choices {
  readonly engagements = mapEngagements(() => 0);
  readonly targets = new Map<string, number>();

  add({ target, engagement }: Plan): void {
    this.engagements[engagement]++;
    if (target === null || (this.targets.size >= MOST_NAMES && !this.targets.has(target))) return;
    this.targets.set(target, (this.targets.get(target) ?? 0) + 1);
  }
}

/** One contestant's running totals. It keeps counts and a few examples, so its size does not grow with the battle. */
export class Chronicle {
  readonly #tanks = new Map<string, TankSummary>();
  readonly #verdicts = new Choices();
  readonly #decisions = new Choices();
  readonly #sharpest = new Map<SpeechIntent, Quotation>();
  #overruling: Overruling | null = null;

  add(bot: string, note: StoryNote, moment: Moment): void {
    const tank = this.#tanks.get(bot) ?? blankTank(bot);
    this.#tanks.set(bot, tank);
    switch (note.kind) {
      case 'lead':
        tank[note.succeeds === null ? 'opened' : 'succeeded']++;
        break;
      case 'referendum':
        this.#addReferendum(tank, note, moment);
        break;
      case 'following':
        tank.verdicts++;
        if (note.strays) tank.strayed++;
        break;
      case 'decision':
        tank.decisions++;
        this.#decisions.add(note.plan);
        break;
      case 'panic':
        if (!note.on) break;
        tank.panics++;
        tank.firstPanic ??= { ...moment, fears: note.fears };
        break;
      case 'radio': {
        const { to, text, intent, anger } = note;
        const isSharpest = anger > (this.#sharpest.get(intent)?.anger ?? -1);
        if (isSharpest) this.#sharpest.set(intent, { ...moment, speaker: bot, to, text, intent, anger });
        break;
      }
      case 'reckoning':
        reckon(tank, note, moment.round);
    }
  }

  summary(name: string): TeamSummary {
    const tanks = [...this.#tanks.values()].map((tank) => ({ ...tank }));
    const referendums = tanks.reduce((sum, { counted }) => sum + counted, 0);
    const choices = referendums > 0 ? this.#verdicts : this.#decisions;
    const targets = [...choices.targets].map(([name, times]) => ({ name, times })).sort((a, b) => b.times - a.times);
    const quotations = [...this.#sharpest.values()]
      .sort((a, b) => b.anger - a.anger)
      .slice(0, MOST_QUOTATIONS)
      .sort((a, b) => a.round - b.round || a.turn - b.turn);
    const engagements = { ...choices.engagements };
    return { name, referendums, engagements, targets, overruling: this.#overruling, quotations, tanks };
  }

  #addReferendum(leader: TankSummary, note: NoteOf<'referendum'>, moment: Moment): void {
    const { winner, verdict } = note;
    leader.counted++;
    this.#verdicts.add(verdict);
    for (const { voter, weight } of note.votes) {
      const tank = this.#tanks.get(voter);
      if (tank && weight === 0) tank.ignored++;
    }
    if (!note.overruled) return;
    leader.overruled++;
    const kept = this.#overruling;
    const isBetter = kept === null || (kept.winner.target === kept.verdict.target && winner.target !== verdict.target);
    if (isBetter) this.#overruling = { ...moment, leader: leader.name, winner, verdict };
  }
}
