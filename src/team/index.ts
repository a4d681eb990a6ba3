export { AffectiveRobot } from './affective-robot.ts';
export type { BattleRow } from './appraisal.ts';
export { type Ballot, ENGAGEMENTS, type Engagement, type Plan, type TargetScore } from './ballot.ts';
export type { Attachment, Moment, Overruling, Quotation, TankSummary, TeamSummary } from './chronicle.ts';
export type { Conduct, Deeds, Spirits } from './conduct.ts';
export type { Vote } from './count.ts';
export { type AffectiveMember, type AffectiveTeamDefinition, defineAffectiveTeam } from './define.ts';
export type { BattleHappening } from './happenings.ts';
export type {
  AffectiveNote,
  DecisionNote,
  FollowingNote,
  LeadNote,
  Opinion,
  PanicNote,
  RadioNote,
  ReckoningNote,
  ReferendumNote,
} from './notes.ts';
export { PaperRobot } from './paper-robot.ts';
export { type AffectiveSettings, affectiveSettings } from './settings.ts';
export { Story, type StoryEntry } from './story.ts';
