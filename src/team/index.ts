export { AffectiveRobot } from './affective-robot.ts';
export { type AffectiveMember, type AffectiveTeamDefinition, defineAffectiveTeam } from './define.ts';
export type { BattleRow } from './feeling/appraisal.ts';
export type { BattleHappening } from './feeling/happenings.ts';
export { PaperRobot } from './paper-robot.ts';
export { type Ballot, ENGAGEMENTS, type Engagement, type Plan, type TargetScore } from './politics/ballot.ts';
export type { Vote } from './politics/count.ts';
export type { Assembly, Citizen, Deed, ElectionCause, Elector, Endorsement, Politics } from './politics/politics.ts';
export type { Member as CouncilMember } from './politics/succession.ts';
export { type AffectiveSettings, affectiveSettings } from './settings.ts';
export type { Conduct, Deeds, Spirits } from './story/conduct.ts';
export type {
  AffectiveNote,
  DecisionNote,
  ElectionNote,
  EsteemChange,
  EsteemNote,
  FollowingNote,
  LeadNote,
  LieNote,
  Opinion,
  PanicNote,
  RadioNote,
  ReckoningNote,
  ReferendumNote,
  ShunNote,
} from './story/notes.ts';
export { Story, type StoryEntry } from './story/story.ts';
export type {
  Attachment,
  Moment,
  Ousting,
  Overruling,
  Quotation,
  Reputation,
  TankSummary,
  TeamSummary,
} from './story/summary.ts';
