import { defineAffectiveTeam } from 'affect-arena/bot';
import { MIXED_COMPANY } from './affective-team.ts';

// The control: AffectiveTeam's code and personalities, with every gauge held at rest. It still votes.
export default defineAffectiveTeam({
  name: 'FrozenTeam',
  members: MIXED_COMPANY.map((member) => ({ ...member, name: `Frozen ${member.name}` })),
  settings: { emotions: false, mood: false, esteem: false },
});
