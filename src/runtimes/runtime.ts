import type { BotParameters } from '../api/parameters.ts';
import type { TankContext } from '../api/tank-context.ts';
import type { Member } from '../api/team.ts';
import type { Chassis, Controller } from '../rules/controller.ts';
import type { RowOwner } from '../team/row-ids.ts';
import type { Guard } from './guard.ts';

/** A kind of code. `load.ts` picks the runtime for each contestant, and does all that the kinds have in common. */
export interface Runtime<Code> {
  /** Runs `code` to learn whom it enters. Throws an `InputError` if that is no sound bot or team. */
  describe(code: Code, guard: Guard): Manifest;
  /** Makes what drives the tank of the manifest's member at `place`, for one battle. */
  controller(code: Code, place: number, context: TankContext, guard: Guard): Controller;
}

/** How the refusal ends of code that loads, but is no bot or team. Only an error's message leaves the sandbox. */
export const NO_BOT_EXPORTED =
  'the default export must be a bot or a team. Write `export default class MyBot extends Robot`, or `export default defineTeam(…)`.';

/** Whom some code enters, as plain data that holds on to none of it. */
export interface Manifest<Listed = ListedMember> {
  readonly name: string;
  /** A team's name in Robocode's results, if that is not `name`. */
  readonly fullName?: string;
  readonly isTeam: boolean;
  readonly members: readonly Listed[];
  /** What its code names that is not available here, and would be a fault if it were reached. */
  readonly missing?: readonly string[];
}

/** What a battle must know of a bot to give it a tank. */
export interface ListedMember extends Pick<Member, 'personality' | 'settings'>, RowOwner {
  readonly name: string;
  /** Its name in events and messages, if that is not `name`. */
  readonly fullName?: string;
  readonly className: string;
  readonly chassis: Chassis;
  /** What its bot declares. `settings` has this member's value for each. */
  readonly parameters: BotParameters;
  /** The name of its data folder, if the bots of one bundle each have their own. By default they share their file's. */
  readonly dataName?: string;
}

/** Which data folder a tank holds. */
export interface DataSource {
  /** The same for all tanks of one bot. */
  readonly id: string;
  readonly name: string;
  /** The hash of its bundle, if it comes from a file. */
  readonly hash?: string;
}

export interface LoadedMember extends ListedMember {
  readonly data: DataSource;
  /** Its code comes from a file. */
  readonly isHosted: boolean;
  controller(context: TankContext): Controller;
}

/** A side as it can be told to another process. */
export type DescribedSide = Manifest<Omit<LoadedMember, 'controller'>>;

/** A contestant that is ready for one battle. */
export type LoadedSide = Manifest<LoadedMember>;

/** A lone bot's tank goes by its contestant's name. */
export function renamed<Side extends Manifest>(side: Side, name = side.name): Side {
  return { ...side, name, members: side.isTeam ? side.members : side.members.map((member) => ({ ...member, name })) };
}
