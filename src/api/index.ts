export { Color } from '../core/color.ts';
export type { Pen } from '../core/pen.ts';
export { AdvancedRobot } from './advanced-robot.ts';
export * from './battle-events.ts';
export { BattleResults } from './battle-results.ts';
export { BorderSentry } from './border-sentry.ts';
export { Bullet } from './bullet.ts';
export * from './combat-events.ts';
export * from './condition.ts';
export type { DataDirectory, DataFile } from './data-file.ts';
export { Event } from './event.ts';
export { JuniorRobot } from './junior-robot.ts';
export type { BotParameter, BotParameters, SettingsOf } from './parameters.ts';
export { RateControlRobot } from './rate-control-robot.ts';
export { Robot } from './robot.ts';
export type { RobotClass } from './robot-class.ts';
export type { RobotConsole } from './robot-console.ts';
export { Rules } from './rules.ts';
export { random } from './running.ts';
export { RobotStatus, StatusEvent } from './status.ts';
export type { Note } from './tank-context.ts';
export {
  type CatalogueEntry,
  defineTeam,
  type Entrant,
  type Member,
  type MemberDefinition,
  type Team,
  type TeamDefinition,
} from './team.ts';
export { Droid, TeamRobot } from './team-robot.ts';
export type { Reaction, Turns } from './turns.ts';
export { Utils } from './utils.ts';
