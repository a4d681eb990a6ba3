import { defineTeam, type MemberDefinition, type Team } from '../api/index.ts';
import { AffectiveRobot } from './affective-robot.ts';
import { checkRowsExist, ownRowsOf } from './row-ids.ts';
import { type AffectiveSettings, affectiveSettings, checkFirstLeader, withoutParameters } from './settings.ts';

/** One member of an affective team. */
export interface AffectiveMember<Declared extends string = never>
  extends Pick<MemberDefinition, 'name' | 'personality'> {
  /** `AffectiveRobot` by default, or a subclass of it. */
  readonly bot?: (new () => AffectiveRobot) & { readonly parameters?: { readonly [Name in Declared]?: unknown } };
  /** These override the team's, and may set the parameters that its bot declares. */
  readonly settings?: Partial<Omit<AffectiveSettings, 'firstLeader'> & Record<NoInfer<Declared>, number>>;
}

/** An affective team, as you write it. */
export interface AffectiveTeamDefinition<Declared extends string = never> {
  /** The name in the results. */
  readonly name: string;
  /** The first is Robocode's team leader. It also leads until the first election, unless `settings.firstLeader` says otherwise. */
  readonly members: readonly AffectiveMember<Declared>[];
  /** Shared by all members. */
  readonly settings?: Partial<AffectiveSettings>;
}

/**
 * Like `defineTeam`, but members are `AffectiveRobot`s unless they say otherwise, the team can have settings, and
 * bad settings are refused now rather than in battle.
 *
 * @example
 * defineAffectiveTeam({ name: 'Pair', members: [{ personality: { neuroticism: 0.8 } }, { name: 'Rock' }] });
 */
export function defineAffectiveTeam<Declared extends string = never>(
  definition: AffectiveTeamDefinition<Declared>,
): Team {
  const { settings, members, ...rest } = definition;
  affectiveSettings(settings, 'settings');
  // `defineTeam` has the words for whatever is not a list of records.
  if (!Array.isArray(members)) return defineTeam({ ...rest, members: members as never });
  const complete = members.map((member: AffectiveMember<Declared>, index) => {
    if (typeof member !== 'object' || member === null) return member;
    affectiveSettings(withoutParameters(member.settings, member.bot), `members[${index}].settings`);
    return { ...member, bot: member.bot ?? AffectiveRobot, settings: { ...settings, ...member.settings } };
  });
  const team = defineTeam({ ...rest, members: complete });
  const owners = team.members.map(({ bot }) => ({ ownRows: ownRowsOf(bot) }));
  checkRowsExist(settings, owners, 'settings');
  checkFirstLeader(settings, members.length, 'settings');
  for (const [index, member] of members.entries()) {
    checkRowsExist(member.settings, owners, `members[${index}].settings`);
    checkFirstLeader(member.settings, members.length, `members[${index}].settings`);
  }
  return team;
}
