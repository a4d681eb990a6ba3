import { type Fault, withWholeStacks } from '../api/fault.ts';
import type { Listener, Note, TankDisplay } from '../api/tank-context.ts';
import { randomStream, shuffle } from '../core/random.ts';
import type { Simulation } from '../core/simulation.ts';
import { ClassicPhysics } from '../engine/classic.ts';
import { isRoundOver, sideTotals, standings } from '../engine/round-end.ts';
import { playTurn, startRound } from '../engine/turn.ts';
import { type Chance, type Physics, World } from '../engine/world.ts';
import type { Frame, RecordingHeader } from '../recording/frame.ts';
import { frameOf } from '../recording/frame-of.ts';
import { Recorder } from '../recording/recorder.ts';
import type { LoadedSide } from '../runtimes/runtime.ts';
import type { BattleResult, Observers, Stamp } from '../spec/outcome.ts';
import { type BattleSettings, rulesOf } from '../spec/settings.ts';
import type { BattleSpec } from '../spec/spec.ts';
import { DataFolders } from './data-folders.ts';
import { seatSides, type TankIdentity } from './seating.ts';

/** A battle that its caller plays, a turn at a time. */
export interface SteppedBattle extends Simulation<Frame> {
  /** Who fights, and where. Frames list tanks and contestants in this order. */
  readonly header: RecordingHeader;
  /** The result so far. */
  result(): BattleResult;
}

export interface BattleSetup extends Observers {
  /** Someone looks at its frames. By default, whether it is recorded. */
  readonly isWatched?: boolean;
  /** Bots' readings are wanted, even if nobody watches. */
  readonly keepsReadings?: boolean;
  /** For the header of a recording. */
  readonly spec?: BattleSpec;
  /** The recording is watched as it grows and never saved whole, so it has no limit of size. */
  readonly isLive?: boolean;
  /** The classic one by default. */
  readonly physics?: Physics;
  /** Empty ones by default. */
  readonly folders?: DataFolders;
  /** Replaces the seeded chance, to replay a trace. */
  readonly chance?: Chance;
}

/** A battle that is played a turn at a time. */
export class Battle implements SteppedBattle {
  readonly world: World;
  readonly folders: DataFolders;
  private readonly isWatched: boolean;
  private steps = 0;
  readonly displays: readonly TankDisplay[];
  private readonly recorder: Recorder | undefined;
  private readonly faults: Fault[] = [];
  /** Observers are called between turns, so that their errors are never blamed on a bot. */
  private readonly news: (() => void)[] = [];
  private readonly identities: TankIdentity[] = [];
  private banked: number[];

  constructor(
    sides: readonly LoadedSide[],
    private readonly settings: BattleSettings,
    private readonly setup: BattleSetup = {},
  ) {
    this.isWatched = setup.isWatched ?? setup.onRecord !== undefined;
    this.folders = setup.folders ?? new DataFolders();
    const { contestants, displays } = seatSides(sides, settings, this.folders, (tank) => this.listenerFor(tank));
    this.displays = displays;
    this.world = new World(
      rulesOf(settings),
      contestants,
      setup.chance ?? seededChance(settings.seed),
      setup.physics ?? new ClassicPhysics(),
    );
    this.banked = sides.map(() => 0);
    const { onRecord, isLive } = setup;
    this.recorder = onRecord && new Recorder(this.world, displays, this.header, onRecord, isLive);
    // A tank that was ruled out before the battle has been reported while it was seated.
    for (const tell of this.news.splice(0)) tell();
  }

  /** Plays the next turn, which may be turn 0 of a round. Returns false, and does nothing, once the battle is over. */
  step(): boolean {
    const { world } = this;
    if (this.isWatched) for (const display of this.displays) if (display.drawing.length > 0) display.drawing = [];
    if (world.round >= 0 && !isRoundOver(world)) playTurn(world);
    else if (world.round + 1 < this.settings.rounds) startRound(world);
    else return false;
    this.steps++;
    if (this.news.length > 0) for (const tell of this.news.splice(0)) tell();
    this.recorder?.endTurn();
    if (isRoundOver(world)) this.endRound();
    return true;
  }

  /** Plays the rest of the battle. */
  play(): BattleResult {
    withWholeStacks(() => {
      while (this.step());
    });
    return this.result();
  }

  result(): BattleResult {
    const { seed, rounds } = this.settings;
    return { seed, rounds, turns: this.world.totalTurns, results: standings(this.world), faults: [...this.faults] };
  }

  frame(): Frame {
    return frameOf(this.world, this.displays, this.steps - 1);
  }

  get header(): RecordingHeader {
    const { seed, rounds, width, height } = this.settings;
    const { sides, sentries, rules } = this.world;
    const tanks = this.world.tanks.map(({ side, isCaptain, isSentry, seat, index }) => {
      const { bot: name, fullName, isHosted } = this.identities[index] as TankIdentity;
      return {
        name,
        ...(fullName && { fullName }),
        contestant: sides.indexOf(side),
        isCaptain,
        hasRadar: seat.chassis.radar,
        ...(isSentry && { isSentry }),
        isHosted,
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
      ...(sentries.length > 0 && { sentryBorderSize: rules.sentryBorderSize }),
      spec: this.setup.spec ?? null,
    };
  }

  private endRound(): void {
    if (this.world.round + 1 === this.settings.rounds) this.recorder?.endBattle(this.result());
    const { onRound } = this.setup;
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

  private listenerFor(identity: TankIdentity): Listener {
    const { tank, bot, fullName, contestant, isHosted } = identity;
    this.identities.push(identity);
    const { onNote, onLog, onRecord } = this.setup;
    const stamp = (): Stamp => ({ round: this.world.round + 1, turn: this.world.time, bot });
    const relay =
      <Item>(tell: (item: Item) => void) =>
      (item: Item): void => {
        this.news.push(() => tell(item));
      };
    const tellNote = (note: Note): void => {
      this.recorder?.add({ kind: 'note', tank, note });
      onNote?.({ ...stamp(), ...(fullName && { fullName }), contestant, note });
    };
    const tellLog = (text: string): void => {
      this.recorder?.add({ kind: 'log', tank, text });
      onLog?.({ ...stamp(), text, bundled: !isHosted });
    };
    return {
      watching: this.isWatched,
      keepsReadings: this.setup.keepsReadings,
      fault: relay((told: Fault) => {
        const fault = { ...told, bot };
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
