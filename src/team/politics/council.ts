import type { Random } from '../../core/random.ts';
import { abridged } from '../story/notes.ts';
import { type Ballot, firstChoice, isSamePlan, type Plan } from './ballot.ts';
import { countVotes, type Vote } from './count.ts';
import type { CouncilMessage, Motion, Verdict } from './messages.ts';
import { Office, type OfficeContext } from './office.ts';

/** What a council needs of the tank that it sits in. */
export interface CouncilContext extends OfficeContext {
  readonly random: Random;
  isPanicking(): boolean;
  knowsAnEnemy(): boolean;
  castBallot(): Ballot;
}

interface Referendum extends Motion {
  readonly calledAt: number;
  /** This tank's own, which it may fall back on even if it abstained. */
  readonly ballot: Ballot;
  /** Those that were cast, by voter. */
  readonly received: Map<string, Ballot>;
  /** After a death a mate cannot tell whether the leader counted before it or after, and so accuses nobody. */
  isCheckable: boolean;
}

/** Everyone reports on turn 0, so a turn later all know who takes part. */
const CONVENING_TURN = 1;

/**
 * One tank's side of a round's referendums: the one under way, and the plan that came of the last.
 * Its members are the mates that have reported, so tanks of other kinds are neither elected nor waited for.
 */
export class Council {
  /** Who takes part, and who leads. */
  readonly office: Office;
  readonly #tank: CouncilContext;
  #number = 0;
  #referendum: Referendum | null = null;
  #nextVoteAt = 0;
  #verdict: Plan | null = null;
  #plan: Plan | null = null;

  constructor(tank: CouncilContext) {
    this.#tank = tank;
    this.office = new Office(tank, () => {
      this.#number = 0;
      this.#referendum = null;
      this.#nextVoteAt = 0;
    });
  }

  /** What the leader last announced. */
  get verdict(): Plan | null {
    return this.#verdict;
  }

  /** What this tank means to do: the verdict, unless it strays. */
  get plan(): Plan | null {
    return this.#plan;
  }

  /** Notes the death of a mate or an enemy. */
  bury(name: string): void {
    this.office.bury(name);
    if (this.#referendum !== null) this.#referendum.isCheckable = false;
    if (name === this.#verdict?.target) this.#nextVoteAt = 0;
  }

  /** Takes in a mate's message. Those of a beaten leader or a closed referendum are ignored. */
  hear(message: CouncilMessage, sender: string, time: number): void {
    if (!this.office.isMember(sender)) return;
    if (message.kind === 'affective/call') {
      if (this.office.recognise(sender, message.term) && message.number > this.#number) this.#answer(message, time);
      return;
    }
    const referendum = this.#referendum;
    if (referendum?.term !== message.term || referendum.number !== message.number) return;
    if (message.kind === 'affective/ballot') referendum.received.set(sender, message.ballot);
    else if (message.kind === 'affective/verdict' && sender === this.office.leader) {
      this.#recount(message, sender, referendum);
      this.#heed(message.plan, sender, referendum);
    }
  }

  /** Does what is due this turn. Call it after the turn's messages and deaths. */
  step(time: number): void {
    if (time < CONVENING_TURN) return;
    this.office.review();
    const tank = this.#tank;
    if (this.office.leader !== tank.name) return;
    if (this.#referendum !== null) {
      if (time - this.#referendum.calledAt >= tank.settings.countTurns) this.#close(this.#referendum);
    } else if (time >= this.#nextVoteAt && tank.knowsAnEnemy()) this.#call(time);
  }

  #call(time: number): void {
    const tank = this.#tank;
    this.#nextVoteAt = time + tank.settings.voteTurns;
    if (this.office.members.length === 1) {
      const plan = firstChoice(this.#amongTheLiving(tank.castBallot()));
      this.#verdict = this.#plan = plan;
      tank.announce({ kind: 'decision', plan });
      return;
    }
    const { term, number } = this.#open({ term: this.office.term, number: this.#number + 1 }, time);
    const ballot = this.#referendum?.received.get(tank.name) ?? null;
    tank.broadcast({ kind: 'affective/call', term, number, ballot });
  }

  #answer(call: Extract<CouncilMessage, { kind: 'affective/call' }>, time: number): void {
    const { term, number, ballot, received } = this.#open(call, time);
    if (call.ballot) received.set(this.office.leader as string, call.ballot);
    // Broadcast, so that mates can recount. A message to one name also reaches every mate whose name starts with it.
    if (received.has(this.#tank.name)) this.#tank.broadcast({ kind: 'affective/ballot', term, number, ballot });
  }

  #open({ term, number }: Motion, calledAt: number): Referendum {
    const tank = this.#tank;
    const ballot = tank.castBallot();
    const received = new Map(tank.isPanicking() ? [] : [[tank.name, ballot]]);
    this.#number = number;
    this.#referendum = { term, number, calledAt, ballot, received, isCheckable: true };
    return this.#referendum;
  }

  #close({ term, number, calledAt, ballot, received }: Referendum): void {
    const tank = this.#tank;
    const votes: Vote[] = [];
    const abstained: string[] = [];
    for (const voter of this.office.members) {
      const cast = received.get(voter);
      if (cast === undefined) abstained.push(voter);
      else votes.push({ voter, weight: tank.politics.weigh(tank, voter), ballot: this.#amongTheLiving(cast) });
    }
    const own = firstChoice(this.#amongTheLiving(ballot));
    // If nobody's ballot counts, the rule has nothing to go on, but the team still needs a plan.
    const count = anyCounts(votes) ? tank.politics.count(votes, tank.name) : countVotes([]);
    const winner = anyCounts(votes) ? firstChoice(count) : own;
    const objects = received.has(tank.name) && own.target !== null && !isSamePlan(own, winner);
    const overruled = objects && tank.random() < tank.politics.lie(tank, own, winner);
    const verdict = overruled ? own : winner;

    this.#nextVoteAt = verdict.target === null ? 0 : calledAt + tank.settings.voteTurns;
    this.#adopt(verdict, verdict, own);
    const weights = votes.map(({ voter, weight }) => ({ voter, weight }));
    tank.broadcast({ kind: 'affective/verdict', term, number, plan: verdict, weights });
    tank.announce(abridged({ kind: 'referendum', term, number, votes, abstained, count, winner, verdict, overruled }));
  }

  /** A mate that holds every ballot that the leader says it counted may check the verdict against them. */
  #recount({ plan, weights }: Verdict, leader: string, { term, number, received, isCheckable }: Referendum): void {
    const tank = this.#tank;
    const chance = tank.politics.recount(tank, leader);
    if (chance <= 0 || !isCheckable || tank.isPanicking() || !weights?.every(({ voter }) => received.has(voter)))
      return;
    const votes = weights.map(({ voter, weight }) => {
      return { voter, weight, ballot: this.#amongTheLiving(received.get(voter) as Ballot) };
    });
    const winner = anyCounts(votes) ? firstChoice(tank.politics.count(votes, leader)) : plan;
    if (isSamePlan(winner, plan) || tank.random() >= chance) return;
    tank.feel({ type: 'caughtLying', who: leader });
    tank.announce({ kind: 'lie', term, number, leader, winner, verdict: plan });
  }

  #heed(verdict: Plan, leader: string, { term, number, ballot }: Referendum): void {
    const tank = this.#tank;
    const own = firstChoice(this.#amongTheLiving(ballot));
    const chance = tank.politics.follow(tank, leader);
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
    return { targets: targets.filter(({ name }) => !this.office.isDead(name)), engagements };
  }
}

function anyCounts(votes: readonly Vote[]): boolean {
  return votes.some(({ weight }) => weight > 0);
}
