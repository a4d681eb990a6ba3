import { defineAffectiveTeam } from 'affect-arena/bot';
import { MIXED_COMPANY } from './affective-team.ts';

// The control: AffectiveTeam's code and personalities, with every gauge held at rest. It still votes.
// Its constants come from a search of their own, as long as AffectiveTeam's.
export default defineAffectiveTeam({
  name: 'FrozenTeam',
  members: MIXED_COMPANY.members.map((member) => ({ ...member, name: `Frozen ${member.name}` })),
  settings: {
    ...MIXED_COMPANY.settings,
    emotions: false,
    mood: false,
    esteem: false,
    safeRange: 300,
    attackRange: 150,
    lapPull: 0.4,
    wariness: 0.5,
    rangeWeight: 3,
  },
});
