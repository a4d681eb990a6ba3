import type { FeelingTank } from '../feeling-tank.ts';
import { electionNote } from '../story/notes.ts';
import type { Standing } from './messages.ts';
import type { Assembly, ElectionCause, Elector } from './politics.ts';
import { outranks } from './succession.ts';

/** What an office needs of the tank that it sits in. */
export interface OfficeContext extends FeelingTank {
  readonly isFirstRound: boolean;
}

/** What a mate is taken to have until it reports. */
const FRESH_ENERGY = 100;

/**
 * One tank's view of who takes part in a round and who leads. Each member holds every election by itself, from the
 * reports that all have heard. Late reports can give two of them different winners, so each report also says whom its
 * sender follows, and all adopt the claim that outranks the others.
 */
export class Office {
  readonly #tank: OfficeContext;
  readonly #onChange: () => void;
  readonly #members = new Map<string, Elector>();
  readonly #dead = new Set<string>();
  #leader: string | null = null;
  #term = 0;
  #hasNews = false;
  #hasVoted = false;

  /** `onChange` is called as each term begins. */
  constructor(tank: OfficeContext, onChange: () => void) {
    this.#tank = tank;
    this.#onChange = onChange;
    this.enrol(tank.name, 0);
  }

  get leader(): string | null {
    return this.#leader;
  }

  get term(): number {
    return this.#term;
  }

  /** The living tanks that have reported, in the roster's order. */
  get members(): string[] {
    return this.#tank.roster.filter((name) => this.#members.has(name));
  }

  isMember(name: string): boolean {
    return this.#members.has(name);
  }

  isDead(name: string): boolean {
    return this.#dead.has(name);
  }

  /** Notes what a member broadcast. This tank's own counts only as broadcast too, so that all agree. */
  enrol(name: string, energy: number, standing?: Standing | null): void {
    const { settings, roster } = this.#tank;
    if (this.#dead.has(name) || (!settings.voting && name !== this.#tank.name)) return;
    const endorsements = standing?.endorsements ?? [];
    this.#members.set(name, { name, energy, rank: roster.indexOf(name), endorsements });
    this.#hasNews = true;
    if (standing?.leader) this.recognise(standing.leader, standing.term);
  }

  /** What this tank's next report is to say of the leadership. */
  standing(): Standing | null {
    const tank = this.#tank;
    if (!tank.settings.voting) return null;
    const isOpening = this.#leader === null;
    const mates = (isOpening ? tank.roster : this.members)
      .filter((name) => name !== tank.name && !this.#dead.has(name))
      .map((name) => this.#members.get(name) ?? { name, rank: tank.roster.indexOf(name), energy: FRESH_ENERGY });
    // A battle's first leader is appointed, since nobody has met anybody yet.
    const endorsements = isOpening && tank.isFirstRound ? [] : tank.politics.endorse(tank, mates);
    return { term: this.#term, leader: this.#leader, endorsements };
  }

  /** Notes the death of a mate or an enemy. */
  bury(name: string): void {
    this.#dead.add(name);
    this.#members.delete(name);
  }

  /** Adopts a claim to lead if it outranks the one that this tank knows. Says whether it now holds. */
  recognise(name: string, term: number): boolean {
    const { roster } = this.#tank;
    const leader = this.#leader;
    if (name === leader && term === this.#term) return true;
    const claim = { term, rank: roster.indexOf(name) };
    if (leader !== null && !outranks(claim, { term: this.#term, rank: roster.indexOf(leader) })) return false;
    // Word of a leader can come before its own first report.
    if (!this.#members.has(name)) this.enrol(name, FRESH_ENERGY);
    this.#seat(name, term);
    return true;
  }

  /** Holds an election if one is due. */
  review(): void {
    const leader = this.#leader;
    if (leader === null) this.#elect('opening', this.#assembly(null));
    else if (this.#dead.has(leader)) this.#elect('death', this.#assembly(null));
    else if (this.#hasNews && this.#members.size > 1) {
      const assembly = this.#assembly(leader);
      if (!this.#hasVoted && hasVotes(assembly)) this.#elect('opening', assembly);
      else if (this.#tank.politics.challenge(assembly)) this.#elect('confidence', assembly);
    }
    this.#hasNews = false;
  }

  #assembly(leader: string | null): Assembly {
    const members = this.members.map((name) => {
      const { energy, rank, endorsements } = this.#members.get(name) as Elector;
      return { name, energy, rank, endorsements: endorsements.filter((mate) => this.#members.has(mate.name)) };
    });
    return { members, leader, settings: this.#tank.settings };
  }

  #elect(cause: ElectionCause, assembly: Assembly): void {
    const tank = this.#tank;
    const previous = this.#leader;
    const winner = assembly.members.length === 1 ? tank.name : tank.politics.elect(assembly, cause);
    // A challenge that the leader survives comes up again with every report, and is no news.
    if (winner === previous && cause === 'confidence') return;
    const term = this.#term + Number(winner !== previous);
    if (hasVotes(assembly)) {
      this.#hasVoted = true;
      if (winner === tank.name) tank.announce(electionNote({ term, cause, previous, winner }, assembly.members));
    }
    if (winner !== previous) this.#seat(winner, term);
  }

  #seat(leader: string, term: number): void {
    const succeeds = this.#leader;
    this.#leader = leader;
    this.#term = term;
    this.#onChange();
    if (leader !== this.#tank.name || leader === succeeds || (succeeds === null && this.#members.size === 1)) return;
    const note = { kind: 'lead', term, succeeds } as const;
    this.#tank.announce(succeeds === null || this.#dead.has(succeeds) ? note : { ...note, ousted: true });
  }
}

function hasVotes({ members }: Assembly): boolean {
  return members.some(({ endorsements }) => endorsements.length > 0);
}
