import { type Listener, TankDisplay } from '../api/posting.ts';
import { absoluteAngle, toRadians } from '../core/angles.ts';
import { type Random, randomStream, uniform } from '../core/random.ts';
import type { Pose, Seat } from '../engine/tank.ts';
import type { Contestant } from '../engine/world.ts';
import { TANK_SIZE } from '../rules/tanks.ts';
import { distinctNames, type Entry } from './lineup.ts';
import type { BattleSettings } from './settings.ts';

/** The tank that a listener hears. */
export interface Speaker {
  readonly tank: number;
  readonly bot: string;
  readonly contestant: string;
  readonly isHosted: boolean;
}

/** Gives each member of each entry a tank: a unique name, a start, its own random stream and a controller. */
export function seatEntries(
  entries: readonly Entry[],
  rules: BattleSettings,
  listenerFor: (speaker: Speaker) => Listener,
): { contestants: Contestant[]; displays: TankDisplay[] } {
  const tankNames = distinctNames(entries.flatMap((entry) => entry.members.map((member) => member.name)));
  const rosters = entries.map((entry) => tankNames.splice(0, entry.members.length));
  const sideNames = distinctNames(
    entries.map((entry, side) => (entry.isTeam ? entry.name : (rosters[side]?.[0] as string))),
  );
  const starts = randomStream(rules.seed, 'starts');
  const displays: TankDisplay[] = [];

  const contestants = entries.map(({ isTeam, members }, side) => {
    const contestant = sideNames[side] as string;
    const roster = rosters[side] as string[];
    const seats = members.map((member, place): Seat => {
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
        random: randomStream(rules.seed, 'tank', index),
        chatterRandom: randomStream(rules.seed, 'chatter', index),
        listener: listenerFor({ tank: index, bot: name, contestant, isHosted }),
        display,
      });
      return { name, className, chassis, controller, start: startPose(rules, index, starts) };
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
