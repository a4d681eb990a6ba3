import { moodOctant } from '../../affect/mood.ts';
import type { SpeechIntent } from '../../speech/phrase-bank.ts';
import { mapEngagements, type Plan } from '../politics/ballot.ts';
import { oustedIn } from './notes.ts';
import type { NoteOf, StoryNote } from './story-note.ts';
import type { Moment, Ousting, Overruling, Quotation, Reputation, TankSummary, TeamSummary } from './summary.ts';

/** Names inside notes are a bot's own words, so their number is limited. */
const MOST_NAMES = 1000;
const MOST_QUOTATIONS = 2;
const MOST_CAUSES = 100;
/** Mates tell what moved their esteem within this many turns of a change of leader. */
const TELLING_TURNS = 5;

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
    const ousted = oustedIn({ cause, previous }, winner.name);
    const loser = ousted === null ? undefined : this.#tanks.get(ousted);
    if (loser === undefined) return;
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
