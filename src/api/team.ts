import * as z from 'zod/mini';
import { checked, InputError } from '../core/input-error.ts';
import { type Personality, personalitySchema } from '../core/personality.ts';
import { frozenCopy } from './plain-data.ts';
import { isRobotClass, type RobotClass } from './robot-class.ts';

/** One member of a team, as you write it. */
export interface MemberDefinition {
  /** The class that drives the tank. */
  readonly bot: RobotClass;
  /** The tank's name, if not that of its class. */
  readonly name?: string;
  /** Traits from -1 to 1, which the robot reads with `getPersonality`. Those left out are 0. */
  readonly personality?: Partial<Personality>;
  /** Values for its bot's `parameters`, and any other plain data. The robot reads them with `getSettings`. */
  readonly settings?: object;
}

/** A team, as you write it. */
export interface TeamDefinition {
  /** The name in the results. */
  readonly name: string;
  /** The first is Robocode's team leader: it starts with 100 more energy, and its death costs each mate 30. */
  readonly members: readonly MemberDefinition[];
}

/** A checked member of a team. */
export interface Member {
  readonly bot: RobotClass;
  readonly name: string | undefined;
  readonly personality: Personality;
  readonly settings: Readonly<Record<string, unknown>>;
}

const MAX_NAME_LENGTH = 100;
const nameRule = { error: `a name is a text of 1 to ${MAX_NAME_LENGTH} characters` };
const nameSchema = z.string(nameRule).check(z.trim(), z.minLength(1, nameRule), z.maxLength(MAX_NAME_LENGTH, nameRule));

const memberSchema = z.strictObject(
  {
    bot: z.custom<RobotClass>(isRobotClass, { error: 'it must be a class that extends one of the Robot classes' }),
    name: z.optional(nameSchema),
    personality: z.prefault(personalitySchema, {}),
    settings: z._default(z.record(z.string(), z.unknown(), { error: 'it must be a record of plain data' }), {}),
  },
  { error: 'a member is { bot, name, personality, settings }' },
);

const membersRule = { error: 'a team needs a list of at least one member' };
const teamSchema = z.strictObject(
  { name: nameSchema, members: z.array(memberSchema, membersRule).check(z.minLength(1, membersRule)) },
  { error: 'a team is { name, members }' },
);

/** A team that can enter battles. Make one with `defineTeam`. */
export class Team {
  /** The name in the results. */
  readonly name: string;
  /** The members, in order. */
  readonly members: readonly Member[];

  /** @internal */
  constructor(definition: TeamDefinition) {
    const { name, members } = checked(teamSchema, definition);
    this.name = name;
    this.members = Object.freeze(members.map(frozenMember));
    Object.freeze(this);
  }
}

function frozenMember({ bot, name, personality, settings }: z.infer<typeof memberSchema>, index: number): Member {
  try {
    return Object.freeze({
      bot,
      name,
      personality: Object.freeze(personality),
      settings: frozenCopy(settings, `members[${index}].settings`),
    });
  } catch (error) {
    throw new InputError((error as Error).message);
  }
}

/**
 * Makes a team, or throws an `InputError` that says what is wrong with it.
 *
 * @example
 * defineTeam({ name: 'Hotheads', members: [{ bot: AffectiveRobot, personality: { neuroticism: 0.8 } }] });
 */
export function defineTeam(definition: TeamDefinition): Team {
  return new Team(definition);
}

/** Whatever can enter a battle: a bot or a team. */
export type Entrant = RobotClass | Team;

/** A bundled bot or team. */
export interface CatalogueEntry {
  readonly name: string;
  /** Other names that find it, such as Robocode's `sample.Walls`. */
  readonly aliases: readonly string[];
  /** One line for `affect-arena list`. */
  readonly description: string;
  readonly entrant: Entrant;
}
