import { AffectiveRobot, type Ballot, defineAffectiveTeam, random } from 'affect-arena/bot';
import { MIXED_COMPANY } from '../affective/affective-team.ts';

/** Votes on targets as usual, and throws dice for the plays. */
class Gambler extends AffectiveRobot {
  override ballot(): Ballot {
    return { ...super.ballot(), engagements: { defensive: random(), opportunistic: random(), tactical: random() } };
  }
}

/** `AffectiveTeam`, with each verdict's play drawn at random. */
export default defineAffectiveTeam({
  ...MIXED_COMPANY,
  name: 'DiceTeam',
  members: MIXED_COMPANY.members.map((member) => ({ ...member, bot: Gambler })),
});
