import * as z from 'zod/mini';
import { moodOctant, type Octant } from '../../affect/mood.ts';
import { INTENTS, type SpeechIntent } from '../../speech/phrase-bank.ts';
import { ENGAGEMENTS, type Engagement, mapEngagements, type Plan } from '../politics/ballot.ts';
import { ELECTION_CAUSES, type ElectionCause } from '../politics/politics.ts';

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

/** What moved the mates' esteem for a tank most, up and down: an appraisal row, and its sum over mates and rounds. */
export interface Reputation {
  readonly raised: { readonly cause: string; readonly change: number } | null;
  readonly sank: { readonly cause: string; readonly change: number } | null;
}

/** An election that a living leader lost. The scores are the means of the mates' endorsements. */
export interface Ousting extends Moment {
  /** `opening` if it was the round's first election, and else `confidence`. */
  readonly cause: ElectionCause;
  readonly leader: string;
  readonly winner: string;
  readonly leaderScore: number | null;
  readonly winnerScore: number | null;
  /** The appraisal row that had sunk the leader's esteem most by then. */
  readonly sunkBy: string | null;
}

/** What one tank did and felt over a battle. */
export interface TankSummary {
  readonly name: string;
  /** Rounds that it began as the leader. */
  opened: number;
  /** Times that it took over from a dead leader. */
  succeeded: number;
  /** Elections that it won, and those that it lost while it led. */
  elected: number;
  ousted: number;
  /** Its false verdicts that a mate found out. */
  caught: number;
  reputation: Reputation;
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
  /** The first time that a leader was voted out. */
  readonly ousting: Ousting | null;
  /** The first lie that was found out, and by whom. */
  readonly exposure: (Overruling & { readonly by: string }) | null;
  /** The first time that a tank shunned a mate, and how often any tank shunned that one. */
  readonly shunning: (Moment & { readonly by: string; readonly who: string; readonly times: number }) | null;
  /** The two sharpest lines on the radio that differ in intent, in the order they were said. */
  readonly quotations: Quotation[];
  readonly tanks: TankSummary[];
}

/** Names inside notes are a bot's own words, so their length and number are limited. */
const LONGEST_NAME = 200;
const MOST_NAMES = 1000;
const LONGEST_QUOTATION = 400;
const MOST_QUOTATIONS = 2;
const MOST_CAUSES = 100;
/** Mates tell what moved their esteem within this many turns of a change of leader. */
const TELLING_TURNS = 5;

const name = z.string().check(z.maxLength(LONGEST_NAME));
const unit = z.number().check(z.gte(-1), z.lte(1));
const plan = z.object({ target: z.nullable(name), engagement: z.enum(ENGAGEMENTS) });

/** The parts of each `AffectiveNote` that a story needs. */
export const storyNoteSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lead'), succeeds: z.nullable(name), ousted: z.optional(z.boolean()) }),
  z.object({
    kind: z.literal('election'),
    cause: z.enum(ELECTION_CAUSES),
    previous: z.nullable(name),
    tally: z.array(z.object({ name, score: z.number() })),
  }),
  z.object({ kind: z.literal('lie'), term: z.number(), number: z.number(), leader: name, winner: plan, verdict: plan }),
  z.object({ kind: z.literal('shun'), who: name }),
  z.object({
    kind: z.literal('esteem'),
    changes: z.array(z.object({ name, cause: name, change: z.number().check(z.gte(-1e6), z.lte(1e6)) })),
  }),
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
  const offices = { opened: 0, succeeded: 0, elected: 0, ousted: 0, caught: 0, counted: 0, overruled: 0 };
  const reputation = { raised: null, sank: null };
  const conduct = { ignored: 0, verdicts: 0, strayed: 0, decisions: 0, panics: 0, panicTurns: 0, firstPanic: null };
  return { name, ...offices, ...conduct, reputation, grudge: null, resentment: null, fondness: null, mood: null };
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

function reputationFrom(causes: ReadonlyMap<string, number> = new Map()): Reputation {
  const sorted = [...causes].map(([cause, change]) => ({ cause, change })).sort((a, b) => b.change - a.change);
  return {
    raised: sorted.find(({ change }) => change > 0) ?? null,
    sank: sorted.findLast(({ change }) => change < 0) ?? null,
  };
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
  /** For each tank, how far each cause has moved its mates' esteem for it. */
  readonly #esteem = new Map<string, Map<string, number>>();
  #overruling: Overruling | null = null;
  #ousting: Ousting | null = null;
  #exposure: TeamSummary['exposure'] = null;
  #shunning: TeamSummary['shunning'] = null;
  /** Names the last lie, which several mates may find out. */
  #lastLie = '';

  add(bot: string, note: StoryNote, moment: Moment): void {
    const tank = this.#tanks.get(bot) ?? blankTank(bot);
    this.#tanks.set(bot, tank);
    switch (note.kind) {
      case 'lead':
        if (!note.ousted) tank[note.succeeds === null ? 'opened' : 'succeeded']++;
        break;
      case 'election':
        this.#addElection(tank, note, moment);
        break;
      case 'lie':
        this.#addLie(bot, note, moment);
        break;
      case 'shun': {
        const first = this.#shunning ?? { ...moment, by: bot, who: note.who, times: 0 };
        this.#shunning = { ...first, times: first.times + Number(first.who === note.who) };
        break;
      }
      case 'esteem':
        this.#addEsteem(note, moment);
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
    const tanks = [...this.#tanks.values()].map((tank) => ({
      ...tank,
      reputation: reputationFrom(this.#esteem.get(tank.name)),
    }));
    const referendums = tanks.reduce((sum, { counted }) => sum + counted, 0);
    const choices = referendums > 0 ? this.#verdicts : this.#decisions;
    const targets = [...choices.targets].map(([name, times]) => ({ name, times })).sort((a, b) => b.times - a.times);
    const quotations = [...this.#sharpest.values()]
      .sort((a, b) => b.anger - a.anger)
      .slice(0, MOST_QUOTATIONS)
      .sort((a, b) => a.round - b.round || a.turn - b.turn);
    const engagements = { ...choices.engagements };
    const scandals = { overruling: this.#overruling, ousting: this.#ousting, exposure: this.#exposure };
    return { name, referendums, engagements, targets, ...scandals, shunning: this.#shunning, quotations, tanks };
  }

  #addElection(winner: TankSummary, { cause, previous, tally }: NoteOf<'election'>, moment: Moment): void {
    winner.elected++;
    const loser = cause === 'death' || previous === null ? undefined : this.#tanks.get(previous);
    if (loser === undefined || loser === winner) return;
    loser.ousted++;
    const scoreOf = (tank: TankSummary): number | null => tally.find(({ name }) => name === tank.name)?.score ?? null;
    const scores = { leaderScore: scoreOf(loser), winnerScore: scoreOf(winner) };
    this.#ousting ??= { ...moment, cause, leader: loser.name, winner: winner.name, ...scores, sunkBy: null };
  }

  #addLie(by: string, { term, number, leader, winner, verdict }: NoteOf<'lie'>, moment: Moment): void {
    const [lie, liar] = [`${moment.round}/${term}/${number}`, this.#tanks.get(leader)];
    if (liar === undefined || lie === this.#lastLie) return;
    this.#lastLie = lie;
    liar.caught++;
    this.#exposure ??= { ...moment, leader, winner, verdict, by };
  }

  #addEsteem({ changes }: NoteOf<'esteem'>, { round, turn }: Moment): void {
    for (const { name, cause, change } of changes) {
      const causes = this.#esteem.get(name) ?? new Map<string, number>();
      if (this.#esteem.size < MOST_NAMES) this.#esteem.set(name, causes);
      if (causes.size < MOST_CAUSES || causes.has(cause)) causes.set(cause, (causes.get(cause) ?? 0) + change);
    }
    const ousting = this.#ousting;
    if (ousting?.round !== round || turn > ousting.turn + TELLING_TURNS) return;
    this.#ousting = { ...ousting, sunkBy: reputationFrom(this.#esteem.get(ousting.leader)).sank?.cause ?? null };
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
