import { bytesOf } from '../api/data-file.ts';
import { isRobotClass, type RobotClass } from '../api/robot-class.ts';
import { defineTeam, type MemberDefinition, Team } from '../api/team.ts';
import { TeamRobot } from '../api/team-robot.ts';
import { InputError, quote } from '../core/input-error.ts';
import { checkedSettings } from '../spec/settings.ts';
import { PlacedBot } from './placed-bot.ts';
import { type OtherTank, type Situation, settingsIn } from './situation.ts';
import { type PlacedSide, Trial } from './trial.ts';

class Mate extends TeamRobot {}
class Enemy extends TeamRobot {}

/**
 * Starts a real battle with a bot where you want it, and plays turn 0, in which its `run` gives the first orders.
 *
 * @example
 * const bot = placeBot(Hunter, { x: 100, y: 100, heading: 90 });
 * bot.hand(new ScannedRobotEvent('Prey', 100, 0, 150, 0, 0)).step();
 * expect(bot.orders.fire).toBe(3);
 */
export function placeBot<Bot extends RobotClass>(bot: Bot, situation?: Situation): PlacedBot<InstanceType<Bot>>;
/** Places a whole team, and gives its first member. The others are that one's `mates`. */
export function placeBot(team: Team, situation?: Situation): PlacedBot;
export function placeBot(entrant: RobotClass | Team, situation: Situation = {}): PlacedBot {
  if (!(entrant instanceof Team) && !isRobotClass(entrant)) {
    const given = entrant === undefined ? 'undefined' : quote(entrant);
    throw new InputError(
      `placeBot was given ${given}, but it takes a robot's class or a team from defineTeam. Check the import.`,
    );
  }
  const settings = checkedSettings({ seed: 1, ...settingsIn(situation) }, 'placeBot');
  // A map's middle may be an obstacle, so there the side's own zone is the default.
  const middle = settings.map === null ? { x: settings.width / 2, y: settings.height / 2 } : {};
  const { mates = [], enemies = [], files = {} } = situation;
  const members = entrant instanceof Team ? entrant.members : [{ bot: entrant }];
  const first = { ...situation, x: situation.x ?? middle.x, y: situation.y ?? middle.y };
  const sides = [
    sideOf([first, ...mates], members, entrant instanceof Team),
    ...enemies.map((enemy) => sideOf([enemy], [{ bot: Enemy }], false)),
  ];
  const startPositions = sides.flatMap(({ placements }) =>
    placements.map(({ x, y, heading = 0 }) => ({ x, y, heading })),
  );
  const trial = new Trial(sides, { ...settings, startPositions }, situation);
  for (const [name, content] of Object.entries(files)) trial.observers[0]?.data.write(name, bytesOf(content));
  return new PlacedBot(trial, 0).step();
}

/** What a tank's placement says of a member goes over what its definition says. */
function sideOf(tanks: readonly OtherTank[], defined: readonly MemberDefinition[], isTeam: boolean): PlacedSide {
  const placements = Array.from({ length: Math.max(tanks.length, defined.length) }, (_, place) => tanks[place] ?? {});
  const members = placements.map(({ bot, name, personality, settings }, place) => {
    const member = defined[place] ?? { bot: Mate };
    return {
      bot: bot ?? member.bot,
      name: name ?? member.name,
      personality: { ...member.personality, ...personality },
      settings: { ...member.settings, ...settings },
    };
  });
  return { team: defineTeam({ name: 'Team', members }), isTeam: isTeam || members.length > 1, placements };
}
