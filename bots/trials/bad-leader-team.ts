import { AffectiveRobot, type Ballot, defineAffectiveTeam, type Politics } from 'affect-arena/bot';
import { withMember } from '../affective/affective-team.ts';

/** It aims and dodges as well as anyone. But it votes for what it ought to like least, and overrules every count. */
class Blunderer extends AffectiveRobot {
  override ballot(): Ballot {
    const { targets, engagements } = super.ballot();
    return {
      targets: targets.map(({ name, score }) => ({ name, score: 1 - score })),
      engagements: {
        defensive: 1 - engagements.defensive,
        opportunistic: 1 - engagements.opportunistic,
        tactical: 1 - engagements.tactical,
      },
    };
  }

  override politics(): Politics {
    return { ...super.politics(), lie: () => 1 };
  }
}

/** `AffectiveTeam`, with a blunderer in the place of its first leader. */
export default defineAffectiveTeam(withMember('BadLeaderTeam', 'Blaze', { name: 'Bluster', bot: Blunderer }));
