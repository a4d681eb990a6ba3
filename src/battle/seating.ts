import { type Listener, TankDisplay } from '../api/tank-context.ts';
import { absoluteAngle, toRadians } from '../core/angles.ts';
import { type Random, randomStream, uniform } from '../core/random.ts';
import type { Pose, TankSetup } from '../engine/tank.ts';
import type { SideSetup } from '../engine/world.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import type { LoadedSide } from '../runtimes/runtime.ts';
import { type BattleSettings, rulesOf } from '../spec/settings.ts';
import type { DataFolders } from './data-folders.ts';
import { type Names, namesIn } from './names.ts';

/** The tank that a listener hears. */
export interface TankIdentity {
  readonly tank: number;
  readonly bot: string;
  /** What bots call it, if that is not `bot`. */
  readonly fullName?: string;
  readonly contestant: string;
  readonly isHosted: boolean;
}

/** Gives each member of each side a tank: a unique name, a start, its own random stream and a controller. */
export function seatSides(
  sides: readonly LoadedSide[],
  battle: BattleSettings,
  folders: DataFolders,
  listenerFor: (tank: TankIdentity) => Listener,
): { contestants: SideSetup[]; displays: TankDisplay[] } {
  const names = namesIn(sides);
  const rules = rulesOf(battle);
  const starts = randomStream(battle.seed, 'starts');
  const displays: TankDisplay[] = [];

  const contestants = sides.map(({ isTeam, members }, side) => {
    const { shown: contestant, tanks } = names[side] as (typeof names)[number];
    const roster = tanks.map(({ full }) => full);
    const seats = members.map((member, place): TankSetup => {
      const { className, chassis, personality, settings, isHosted } = member;
      const { full: name, shown: bot } = tanks[place] as Names;
      const display = new TankDisplay();
      const index = displays.push(display) - 1;
      const controller = member.controller({
        name,
        index,
        chassis,
        roster: isTeam ? roster : null,
        personality,
        settings,
        rules,
        random: randomStream(battle.seed, 'tank', index),
        chatterRandom: randomStream(battle.seed, 'chatter', index),
        listener: listenerFor({ tank: index, bot, ...(name !== bot && { fullName: name }), contestant, isHosted }),
        display,
        data: folders.of(member.data),
      });
      return { name, className, chassis, controller, start: startPose(battle, index, starts) };
    });
    return { name: contestant, isTeam, seats };
  });
  return { contestants, displays };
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
