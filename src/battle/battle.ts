import { RobotDriver } from '../api/driver.ts';
import type { Fault } from '../api/fault.ts';
import type { Listener, Note } from '../api/posting.ts';
import { chassisOf } from '../api/robot-class.ts';
import { absoluteAngle, toRadians } from '../core/angles.ts';
import { type Random, randomStream, shuffle, uniform } from '../core/random.ts';
import { isRoundOver, standings } from '../engine/round-end.ts';
import { totalPoints } from '../engine/score-card.ts';
import type { Pose, Seat } from '../engine/tank.ts';
import { playTurn, startRound } from '../engine/turn.ts';
import { type Chance, type Contestant, World } from '../engine/world.ts';
import type { Standing } from '../rules/scores.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { distinctNames, type Entry } from './lineup.ts';
import type { BattleSettings } from './settings.ts';

/** The outcome of a battle. One seed always gives the same. */
export interface BattleResult {
  readonly seed: string;
  readonly rounds: number;
  /** All turns played, counted as Robocode does: with the 150 that follow each round's decision. */
  readonly turns: number;
  /** A row for each contestant, best first. */
  readonly results: Standing[];
  readonly faults: Fault[];
}

/** When, and from whom. */
export interface Stamp {
  /** From 1. */
  readonly round: number;
  readonly turn: number;
  /** The tank's name. */
  readonly bot: string;
}

/** A note that a bot attached to a turn with `announce`. */
export interface StampedNote extends Stamp {
  /** The name of its team, or its own if it fights alone. */
  readonly contestant: string;
  readonly note: Note;
}

/** A line that a bot printed. */
export interface LogLine extends Stamp {
  readonly text: string;
}

/** How one round went. */
export interface RoundResult {
  /** From 1. */
  readonly round: number;
  readonly turns: number;
  /** Each contestant's unrounded points for this round, in the order entered. */
  readonly scores: { readonly name: string; readonly score: number }[];
}

/** Ways to follow a battle. None of them changes it. */
export interface Observers {
  /** Called after each round. */
  readonly onRound?: (round: RoundResult) => void;
  /** Called for each note that a bot announces. */
  readonly onNote?: (note: StampedNote) => void;
  /** Called for each line that a bot prints. */
  readonly onLog?: (line: LogLine) => void;
}

/** A battle that is played a turn at a time. */
export class Battle {
  readonly world: World;
  private readonly settings: BattleSettings;
  private readonly observers: Observers;
  private readonly faults: Fault[] = [];
  /** Observers are called between turns, so that their errors are never blamed on a bot. */
  private news: (() => void)[] = [];
  private banked: number[];

  constructor(
    entries: readonly Entry[],
    settings: BattleSettings,
    observers: Observers = {},
    chance = seededChance(settings.seed),
  ) {
    this.settings = settings;
    this.observers = observers;
    this.world = new World(settings, this.seat(entries), chance);
    this.banked = entries.map(() => 0);
  }

  /** Plays the next turn, which may be turn 0 of a round. Returns false, and does nothing, once the battle is over. */
  step(): boolean {
    const { world } = this;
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
    const { onRound } = this.observers;
    if (onRound === undefined) return;
    const { sides, round, time } = this.world;
    const before = this.banked;
    this.banked = sides.map((side) => side.tanks.reduce((sum, tank) => sum + totalPoints(tank.card.total), 0));
    const scores = sides.map(({ name }, index) => ({
      name,
      score: (this.banked[index] as number) - (before[index] as number),
    }));
    onRound({ round: round + 1, turns: time, scores });
  }

  private seat(entries: readonly Entry[]): Contestant[] {
    const { settings } = this;
    const tankNames = distinctNames(
      entries.flatMap((entry) => entry.members.map((member) => member.name ?? member.bot.name)),
    );
    let seated = 0;
    const rosters = entries.map((entry) => entry.members.map(() => tankNames[seated++] as string));
    const sideNames = distinctNames(
      entries.map((entry, side) => (entry.isTeam ? entry.name : (rosters[side]?.[0] as string))),
    );
    const starts = randomStream(settings.seed, 'starts');
    return entries.map(({ isTeam, members }, side) => {
      const contestant = sideNames[side] as string;
      const roster = rosters[side] as string[];
      const seats = members.map(({ bot, personality, settings: memberSettings }, place): Seat => {
        const name = roster[place] as string;
        const index = tankNames.indexOf(name);
        const chassis = chassisOf(bot);
        const controller = new RobotDriver(bot, {
          name,
          index,
          chassis,
          roster: isTeam ? roster : null,
          personality,
          settings: memberSettings,
          rules: settings,
          random: randomStream(settings.seed, 'tank', index),
          listener: this.listener(name, contestant),
        });
        return { name, className: bot.name, chassis, controller, start: startPose(settings, index, starts) };
      });
      return { name: contestant, isTeam, seats };
    });
  }

  private listener(bot: string, contestant: string): Listener {
    const { onNote, onLog } = this.observers;
    const stamp = (): Stamp => ({ round: this.world.round + 1, turn: this.world.time, bot });
    return {
      watching: false,
      fault: (fault) => this.faults.push(fault),
      note: onNote && ((note) => this.news.push(() => onNote({ ...stamp(), contestant, note }))),
      log: onLog && ((text) => this.news.push(() => onLog({ ...stamp(), text }))),
    };
  }
}

function seededChance(seed: string): Chance {
  // Placement has a stream of its own, so that battles on one seed start alike whoever fights in them.
  const order = randomStream(seed, 'order');
  return { draw: randomStream(seed, 'placement'), shuffle: (items) => shuffle(items, order) };
}

function startPose({ startPositions, width, height }: BattleSettings, index: number, random: Random): Pose | null {
  const position = startPositions[index];
  if (position === undefined || position === null) return null;
  return {
    x: position.x ?? uniform(random, TANK_SIZE, width - TANK_SIZE),
    y: position.y ?? uniform(random, TANK_SIZE, height - TANK_SIZE),
    heading: toRadians(absoluteAngle(position.heading ?? uniform(random, 0, 360), 360)),
  };
}
