import type { BattleRules, RoundState } from '../rules/controller.ts';
import type { Terrain } from '../rules/terrain.ts';
import type { Shell } from './shell.ts';
import { type Side, Tank, type TankSetup } from './tank.ts';

/** The engine's only source of chance. Replaying a trace swaps in recorded draws and a shuffle that does nothing. */
export interface Chance {
  /** A uniform number on [0, 1), for placing tanks. */
  draw(): number;
  shuffle(items: unknown[]): void;
}

/** How bodies move, meet and hide each other. Energy, guns, events and scores are the same under any. */
export interface Physics {
  readonly terrain: Terrain;
  placeTanks(world: World): void;
  /** The whole move phase of a turn. */
  moveTanks(world: World): void;
  /** What stops a shell on the path that it has just flown, if anything. It may pull the shell back to that point. */
  strike(world: World, shell: Shell): Tank | 'wall' | null;
  /** Whether a radar that sweeps over `other` sees it. */
  canSee(viewer: Tank, other: Tank): boolean;
}

/** Hears of bullets, some of which are fired and spent within one turn. */
export interface ShellWatcher {
  fired(shell: Shell): void;
  stopped(shell: Shell, by: Tank | 'miss' | 'intercept'): void;
}

export interface SideSetup {
  readonly name: string;
  readonly isTeam: boolean;
  readonly seats: readonly TankSetup[];
}

/** The state of a battle. The phases of a turn, one to a file, change it. */
export class World implements RoundState {
  readonly terrain: Terrain;
  readonly sides: Side[] = [];
  readonly tanks: Tank[] = [];
  readonly sentries: readonly Tank[];
  /** The tanks alive when the turn began, in the order they last moved. */
  movers: Tank[] = [];
  shells: Shell[] = [];
  shellWatcher: ShellWatcher | null = null;
  /** Those that died this turn and are yet to be scored. */
  dying: Tank[] = [];

  round = -1;
  time = 0;
  totalTurns = 0;
  livingTanks = 0;
  livingSentries = 0;
  livingSides = 0;
  decided = false;
  decidedAt = 0;
  halted = false;

  /** Turns since the tanks last lost 10 energy between them, and the loss towards the next 10. */
  quietTurns = 0;
  activity = 0;
  /** The furthest any tank moved along either axis last turn. */
  longestStep = 0;

  constructor(
    readonly rules: BattleRules,
    contestants: readonly SideSetup[],
    readonly chance: Chance,
    readonly physics: Physics,
  ) {
    this.terrain = physics.terrain;
    for (const { name, isTeam, seats } of contestants) {
      const side: Side = { name, isTeam, tanks: [] };
      this.sides.push(side);
      for (const seat of seats) {
        const tank = new Tank(this, this.tanks.length, seat, side);
        side.tanks.push(tank);
        this.tanks.push(tank);
      }
    }
    this.sentries = this.tanks.filter((tank) => tank.isSentry);
    this.livingSentries = this.sentries.length;
  }
}

/** Adds to a list that is made only when needed: most turns, nothing is hit or seen. */
export function gather<T>(items: T[] | null, item: T): T[] {
  if (items === null) return [item];
  items.push(item);
  return items;
}

/** Shuffling just the matches is as fair as searching a shuffled list, and nearly always costs no draw. */
export function firstInShuffledOrder<T>(world: World, matches: T[] | null): T | null {
  if (matches === null) return null;
  world.chance.shuffle(matches);
  return matches[0] as T;
}
