import type { Fault } from '../api/fault.ts';
import type { Listener, TankDisplay } from '../api/posting.ts';
import { randomStream, shuffle } from '../core/random.ts';
import { isRoundOver, sideTotals, standings } from '../engine/round-end.ts';
import { playTurn, startRound } from '../engine/turn.ts';
import { type Chance, World } from '../engine/world.ts';
import type { Entry } from './lineup.ts';
import type { BattleResult, Observers, Stamp } from './outcome.ts';
import { type Speaker, seatEntries } from './seating.ts';
import type { BattleSettings } from './settings.ts';

export interface Staging extends Observers {
  /** Someone draws or records the battle, so bots paint. */
  readonly watching?: boolean;
  /** Replaces the seeded chance, to replay a trace. */
  readonly chance?: Chance;
}

/** A battle that is played a turn at a time. */
export class Battle {
  readonly world: World;
  /** By tank. */
  readonly displays: readonly TankDisplay[];
  private readonly settings: BattleSettings;
  private readonly staging: Staging;
  private readonly faults: Fault[] = [];
  /** Observers are called between turns, so that their errors are never blamed on a bot. */
  private readonly news: (() => void)[] = [];
  private banked: number[];

  constructor(entries: readonly Entry[], settings: BattleSettings, staging: Staging = {}) {
    this.settings = settings;
    this.staging = staging;
    const { contestants, displays } = seatEntries(entries, settings, (speaker) => this.listenerFor(speaker));
    this.displays = displays;
    this.world = new World(settings, contestants, staging.chance ?? seededChance(settings.seed));
    this.banked = entries.map(() => 0);
  }

  /** Plays the next turn, which may be turn 0 of a round. Returns false, and does nothing, once the battle is over. */
  step(): boolean {
    const { world } = this;
    if (this.staging.watching) for (const display of this.displays) display.drawing = [];
    if (world.round >= 0 && !isRoundOver(world)) playTurn(world);
    else if (world.round + 1 < this.settings.rounds) startRound(world);
    else return false;
    if (this.news.length > 0) for (const tell of this.news.splice(0)) tell();
    if (isRoundOver(world)) this.reportRound();
    return true;
  }

  /** Plays the rest of the battle. */
  play(): BattleResult {
    while (this.step());
    return this.result();
  }

  /** The result so far. */
  result(): BattleResult {
    const { seed, rounds } = this.settings;
    return { seed, rounds, turns: this.world.totalTurns, results: standings(this.world), faults: [...this.faults] };
  }

  private reportRound(): void {
    const { onRound } = this.staging;
    if (onRound === undefined) return;
    const { sides, round, time } = this.world;
    const before = this.banked;
    this.banked = sides.map((side) => sideTotals(side).score);
    const scores = sides.map(({ name }, index) => ({
      name,
      score: (this.banked[index] as number) - (before[index] as number),
    }));
    onRound({ round: round + 1, turns: time, scores });
  }

  private listenerFor({ bot, contestant, isHosted }: Speaker): Listener {
    const { onNote, onLog, watching = false } = this.staging;
    const stamp = (): Stamp => ({ round: this.world.round + 1, turn: this.world.time, bot });
    return {
      watching,
      fault: (fault) => this.faults.push(fault),
      note: onNote && ((note) => this.news.push(() => onNote({ ...stamp(), contestant, note }))),
      log: onLog && ((text) => this.news.push(() => onLog({ ...stamp(), text, bundled: !isHosted }))),
    };
  }
}

function seededChance(seed: string): Chance {
  // Placement has a stream of its own, so that battles on one seed start alike whoever fights in them.
  const order = randomStream(seed, 'order');
  return { draw: randomStream(seed, 'placement'), shuffle: (items) => shuffle(items, order) };
}
