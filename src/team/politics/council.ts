import type { Random } from '../../core/random.ts';
import type { FeelingTank } from '../feeling-tank.ts';
import { abridged } from '../story/notes.ts';
import { type Ballot, firstChoice, isSamePlan, type Plan } from './ballot.ts';
import { followingChance, manipulationChance } from './chances.ts';
import { countVotes, type Vote, voteWeight } from './count.ts';
import type { CouncilMessage, Motion } from './messages.ts';
import { type Member, openingLeader, outranks, successor } from './succession.ts';

/** What a council needs of the tank that it sits in. */
export interface CouncilContext extends FeelingTank {
  readonly random: Random;
  isPanicking(): boolean;
  knowsAnEnemy(): boolean;
  castBallot(): Ballot;
}

interface Referendum extends Motion {
  readonly calledAt: number;
  /** This tank's own, which it may fall back on even if it abstained. */
  readonly ballot: Ballot;
  /** Those that this tank holds as the leader, by voter. */
  readonly received: Map<string, Ballot>;
}

/** Everyone reports on turn 0, so a turn later all know who takes part. */
const CONVENING_TURN = 1;

/**
 * One tank's side of a round's politics: who leads, the referendum under way, and the plan that came of the last.
 * Its members are the mates that have reported, so tanks of other kinds are neither elected nor waited for.
 */
export class Council {
  readonly #tank: CouncilContext;
  readonly #members = new Map<string, Member>();
  readonly #dead = new Set<string>();
  #leader: Member | null = null;
  #term = 0;
  #number = 0;
  #referendum: Referendum | null = null;
  #nextVoteAt = 0;
  #verdict: Plan | null = null;
  #plan: Plan | null = null;

  constructor(tank: CouncilContext) {
    this.#tank = tank;
    this.enrol(tank.name, 0);
  }

  /** The elected leader. Robocode's team leader, with its extra energy, is always the first member. */
  get leader(): string | null {
    return this.#leader?.name ?? null;
  }

  /** What the leader last announced. */
  get verdict(): Plan | null {
    return this.#verdict;
  }

  /** What this tank means to do: the verdict, unless it strays. */
  get plan(): Plan | null {
    return this.#plan;
  }

  /** Notes the energy that a member broadcast. This tank's own counts only as broadcast too, so that all agree. */
  enrol(name: string, energy: number): void {
    const { settings, roster } = this.#tank;
    if (this.#dead.has(name) || (!settings.voting && name !== this.#tank.name)) return;
    this.#members.set(name, { name, energy, rank: roster.indexOf(name) });
  }

  /** Notes the death of a mate or an enemy. */
  bury(name: string): void {
    this.#dead.add(name);
    this.#members.delete(name);
    if (name === this.#verdict?.target) this.#nextVoteAt = 0;
  }

  /** Takes in a mate's message. Those of a beaten leader or a closed referendum are ignored. */
  hear(message: CouncilMessage, sender: string, time: number): void {
    const member = this.#members.get(sender);
    if (member === undefined) return;
    if (message.kind === 'affective/call') {
      this.#answer(message, member, time);
      return;
    }
    const referendum = this.#referendum;
    if (referendum?.term !== message.term || referendum.number !== message.number) return;
    if (message.kind === 'affective/ballot') referendum.received.set(sender, message.ballot);
    else if (message.kind === 'affective/verdict' && sender === this.leader) this.#heed(message.plan, referendum);
  }

  /** Does what is due this turn. Call it after the turn's messages and deaths. */
  step(time: number): void {
    if (time < CONVENING_TURN) return;
    if (this.#leader === null || this.#dead.has(this.#leader.name)) this.#elect();
    const tank = this.#tank;
    if (this.leader !== tank.name) return;
    if (this.#referendum !== null) {
      if (time - this.#referendum.calledAt >= tank.settings.countTurns) this.#close(this.#referendum);
    } else if (time >= this.#nextVoteAt && tank.knowsAnEnemy()) this.#call(time);
  }

  #elect(): void {
    const members = [...this.#members.values()];
    const succeeds = this.leader;
    this.#leader = succeeds === null ? openingLeader(members, this.#tank.settings.firstLeader) : successor(members);
    this.#term++;
    this.#number = 0;
    this.#referendum = null;
    this.#nextVoteAt = 0;
    if (this.leader === this.#tank.name && (members.length > 1 || succeeds !== null)) {
      this.#tank.announce({ kind: 'lead', term: this.#term, succeeds });
    }
  }

  #call(time: number): void {
    const tank = this.#tank;
    this.#nextVoteAt = time + tank.settings.voteTurns;
    if (this.#members.size === 1) {
      const plan = firstChoice(this.#amongTheLiving(tank.castBallot()));
      this.#verdict = this.#plan = plan;
      tank.announce({ kind: 'decision', plan });
      return;
    }
    const { term, number, ballot, received } = this.#open({ term: this.#term, number: this.#number + 1 }, time);
    if (!tank.isPanicking()) received.set(tank.name, ballot);
    tank.broadcast({ kind: 'affective/call', term, number });
  }

  #answer({ term, number }: Motion, caller: Member, time: number): void {
    const leader = this.#leader;
    const isCurrent = caller.name === leader?.name && term === this.#term && number > this.#number;
    if (leader && !isCurrent && !outranks({ term, rank: caller.rank }, { term: this.#term, rank: leader.rank })) return;
    this.#leader = caller;
    const { ballot } = this.#open({ term, number }, time);
    // Broadcast, since a message to one name also reaches every mate whose name starts with it.
    if (!this.#tank.isPanicking()) this.#tank.broadcast({ kind: 'affective/ballot', term, number, ballot });
  }

  #open({ term, number }: Motion, calledAt: number): Referendum {
    this.#term = term;
    this.#number = number;
    this.#referendum = { term, number, calledAt, ballot: this.#tank.castBallot(), received: new Map() };
    return this.#referendum;
  }

  #close({ term, number, calledAt, ballot, received }: Referendum): void {
    const tank = this.#tank;
    const votes: Vote[] = [];
    const abstained: string[] = [];
    for (const voter of tank.roster.filter((name) => this.#members.has(name))) {
      const cast = received.get(voter);
      const weight = voter === tank.name ? 1 : voteWeight(tank.mind.value('esteem', voter), tank.settings);
      if (cast === undefined) abstained.push(voter);
      else votes.push({ voter, weight, ballot: this.#amongTheLiving(cast) });
    }
    const own = firstChoice(this.#amongTheLiving(ballot));
    const count = countVotes(votes);
    // If nobody's ballot counts, the team still needs a plan.
    const winner = votes.some(({ weight }) => weight > 0) ? firstChoice(count) : own;
    const objects = received.has(tank.name) && own.target !== null && !isSamePlan(own, winner);
    const overruled = objects && tank.random() < manipulationChance(tank.mind.personality, tank.settings);
    const verdict = overruled ? own : winner;

    this.#nextVoteAt = verdict.target === null ? 0 : calledAt + tank.settings.voteTurns;
    this.#adopt(verdict, verdict, own);
    tank.broadcast({ kind: 'affective/verdict', term, number, plan: verdict });
    tank.announce(abridged({ kind: 'referendum', term, number, votes, abstained, count, winner, verdict, overruled }));
  }

  #heed(verdict: Plan, { term, number, ballot }: Referendum): void {
    const tank = this.#tank;
    const own = firstChoice(this.#amongTheLiving(ballot));
    const chance = followingChance(tank.mind, tank.settings);
    const follows = tank.random() < chance;
    const plan = follows ? verdict : own;
    this.#adopt(verdict, plan, own);
    // In panic it acts on no plan at all; this one waits until it recovers.
    if (tank.isPanicking()) return;
    tank.announce({ kind: 'following', term, number, follows, strays: !isSamePlan(plan, verdict), chance, plan });
  }

  #adopt(verdict: Plan, plan: Plan, own: Plan): void {
    this.#referendum = null;
    this.#verdict = verdict;
    this.#plan = plan;
    this.#tank.feel({ type: 'verdict', agreed: verdict.target === own.target });
  }

  #amongTheLiving({ targets, engagements }: Ballot): Ballot {
    return { targets: targets.filter(({ name }) => !this.#dead.has(name)), engagements };
  }
}
