import type { Fault } from '../api/fault.ts';
import type { Listener, Note, TankDisplay } from '../api/posting.ts';
import { randomStream, shuffle } from '../core/random.ts';
import { ClassicPhysics } from '../engine/classic.ts';
import { isRoundOver, sideTotals, standings } from '../engine/round-end.ts';
import { playTurn, startRound } from '../engine/turn.ts';
import { type Chance, type Physics, World } from '../engine/world.ts';
import type { Entry } from './lineup.ts';
import type { BattleResult, Observers, Stamp } from './outcome.ts';
import type { RecordingHeader } from './recording/frame.ts';
import { Recorder } from './recording/recorder.ts';
import { type Speaker, seatEntries } from './seating.ts';
import type { BattleSettings } from './settings.ts';
import type { BattleSpec } from './spec.ts';

export interface Staging extends Observers {
  /** For the header of a recording. */
  readonly spec?: BattleSpec;
  /** The recording is watched as it grows and never saved whole, so it has no limit of size. */
  readonly isLive?: boolean;
  /** The classic one by default. */
  readonly physics?: Physics;
  /** Replaces the seeded chance, to replay a trace. */
  readonly chance?: Chance;
}

/** A battle that is played a turn at a time. */
export class Battle {
  readonly world: World;
  private readonly displays: readonly TankDisplay[];
  private readonly recorder: Recorder | undefined;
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
    this.world = new World(
      settings,
      contestants,
      staging.chance ?? seededChance(settings.seed),
      staging.physics ?? new ClassicPhysics(),
    );
    this.banked = entries.map(() => 0);
    const { onRecord, isLive } = staging;
    this.recorder = onRecord && new Recorder(this.world, displays, this.describe(entries), onRecord, isLive);
    // A tank that was ruled out before the battle has been reported while it was seated.
    for (const tell of this.news.splice(0)) tell();
  }

  /** Plays the next turn, which may be turn 0 of a round. Returns false, and does nothing, once the battle is over. */
  step(): boolean {
    const { world } = this;
    if (this.recorder !== undefined)
      for (const display of this.displays) if (display.drawing.length > 0) display.drawing = [];
    if (world.round >= 0 && !isRoundOver(world)) playTurn(world);
    else if (world.round + 1 < this.settings.rounds) startRound(world);
    else return false;
    if (this.news.length > 0) for (const tell of this.news.splice(0)) tell();
    this.recorder?.endTurn();
    if (isRoundOver(world)) this.endRound();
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

  private describe(entries: readonly Entry[]): RecordingHeader {
    const { seed, rounds, width, height } = this.settings;
    const { sides } = this.world;
    const members = entries.flatMap((entry) => entry.members);
    const tanks = this.world.tanks.map(({ name, side, isCaptain, seat, index }) => {
      return {
        name,
        contestant: sides.indexOf(side),
        isCaptain,
        hasRadar: seat.chassis.radar,
        isHosted: members[index]?.isHosted === true,
      };
    });
    return {
      seed,
      rounds,
      width,
      height,
      contestants: sides.map((side) => side.name),
      tanks,
      obstacles: this.world.terrain.obstacles.map((block) => block.corners),
      spec: this.staging.spec ?? null,
    };
  }

  private endRound(): void {
    if (this.world.round + 1 === this.settings.rounds) this.recorder?.endBattle(this.result());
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

  private listenerFor({ tank, bot, contestant, isHosted }: Speaker): Listener {
    const { onNote, onLog, onRecord } = this.staging;
    const stamp = (): Stamp => ({ round: this.world.round + 1, turn: this.world.time, bot });
    const relay =
      <Item>(tell: (item: Item) => void) =>
      (item: Item): void => {
        this.news.push(() => tell(item));
      };
    const tellNote = (note: Note): void => {
      this.recorder?.add({ kind: 'note', tank, note });
      onNote?.({ ...stamp(), contestant, note });
    };
    const tellLog = (text: string): void => {
      this.recorder?.add({ kind: 'log', tank, text });
      onLog?.({ ...stamp(), text, bundled: !isHosted });
    };
    return {
      watching: onRecord !== undefined,
      fault: relay((fault: Fault) => {
        this.faults.push(fault);
        this.recorder?.add({ kind: 'fault', tank, fault });
      }),
      note: (onNote ?? onRecord) && relay(tellNote),
      log: (onLog ?? onRecord) && relay(tellLog),
    };
  }
}

function seededChance(seed: string): Chance {
  // Placement has a stream of its own, so that battles on one seed start alike whoever fights in them.
  const order = randomStream(seed, 'order');
  return { draw: randomStream(seed, 'placement'), shuffle: (items) => shuffle(items, order) };
}
