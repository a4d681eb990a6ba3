import { type Listener, TankDisplay } from '../api/tank-context.ts';
import { absoluteAngle, toRadians } from '../core/angles.ts';
import { distinctNames } from '../core/distinct-names.ts';
import { type Random, randomStream, uniform } from '../core/random.ts';
import type { Pose, TankSetup } from '../engine/tank.ts';
import type { SideSetup } from '../engine/world.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import type { LoadedSide } from '../runtimes/runtime.ts';
import { type BattleSettings, rulesOf } from '../spec/settings.ts';
import type { DataFolders } from './data-folders.ts';

/** The tank that a listener hears. */
export interface TankIdentity {
  readonly tank: number;
  readonly bot: string;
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
  const tankNames = distinctNames(sides.flatMap((side) => side.members.map((member) => member.name)));
  const rosters = sides.map((side) => tankNames.splice(0, side.members.length));
  const sideNames = distinctNames(
    sides.map(({ isTeam, name }, side) => (isTeam ? name : (rosters[side]?.[0] as string))),
  );
  const rules = rulesOf(battle);
  const starts = randomStream(battle.seed, 'starts');
  const displays: TankDisplay[] = [];

  const contestants = sides.map(({ isTeam, members }, side) => {
    const contestant = sideNames[side] as string;
    const roster = rosters[side] as string[];
    const seats = members.map((member, place): TankSetup => {
      const { className, chassis, personality, settings, isHosted } = member;
      const name = roster[place] as string;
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
        listener: listenerFor({ tank: index, bot: name, contestant, isHosted }),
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
