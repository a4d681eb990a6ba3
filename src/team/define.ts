import { defineTeam, type MemberDefinition, type Team } from '../api/index.ts';
import { AffectiveRobot } from './affective-robot.ts';
import { battleAppraisals } from './appraisal.ts';
import { type AffectiveSettings, affectiveSettings } from './settings.ts';

/** One member of an affective team. */
export interface AffectiveMember extends Pick<MemberDefinition, 'name' | 'personality'> {
  /** `AffectiveRobot` by default, or a subclass of it. */
  readonly bot?: new () => AffectiveRobot;
  /** These override the team's. */
  readonly settings?: Partial<AffectiveSettings>;
}

/** An affective team, as you write it. */
export interface AffectiveTeamDefinition {
  /** The name in the results. */
  readonly name: string;
  /** The first is Robocode's team leader, and also leads the voting for as long as it lives. */
  readonly members: readonly AffectiveMember[];
  /** Shared by all members. */
  readonly settings?: Partial<AffectiveSettings>;
}

function checkSettings(settings: unknown, field: string): void {
  battleAppraisals(affectiveSettings(settings, undefined, field), field);
}

/**
 * Like `defineTeam`, but members are `AffectiveRobot`s unless they say otherwise, the team can have settings, and
 * bad settings are refused now rather than in battle.
 *
 * @example
 * defineAffectiveTeam({ name: 'Pair', members: [{ personality: { neuroticism: 0.8 } }, { name: 'Rock' }] });
 */
export function defineAffectiveTeam({ settings, members, ...rest }: AffectiveTeamDefinition): Team {
  checkSettings(settings, 'settings');
  // `defineTeam` has the words for whatever is not a list of records.
  if (!Array.isArray(members)) return defineTeam({ ...rest, members: members as never });
  const complete = members.map((member: AffectiveMember, index) => {
    if (typeof member !== 'object' || member === null) return member;
    checkSettings(member.settings, `members[${index}].settings`);
    return { ...member, bot: member.bot ?? AffectiveRobot, settings: { ...settings, ...member.settings } };
  });
  return defineTeam({ ...rest, members: complete });
}
