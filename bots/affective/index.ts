export { default as AffectiveTeam } from './affective-team.ts';
export { default as FrozenTeam } from './frozen-team.ts';
export { default as PaperTeam } from './paper-team.ts';
export { HotheadTeam, NervousTeam, StoicTeam } from './presets.ts';
