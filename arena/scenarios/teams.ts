import { computed } from '@preact/signals';
import { catalogue } from 'affect-arena';
import { checkedCast, type Party, partyOf } from '../../src/scenarios/entrants.ts';
import { builtTeams } from '../model/teams.ts';

const BUNDLED = catalogue
  .flatMap(({ name, entrant }) => (typeof entrant === 'function' ? [] : partyOf(name, checkedCast(entrant, name))))
  .filter(({ members }) => members.some(({ personality }) => Object.values(personality).some((trait) => trait !== 0)));

/** The bundled teams whose members have personalities, and those built with the sliders in this browser. */
export const teams = computed((): Party[] => [
  ...BUNDLED,
  ...[...builtTeams.value.values()].map(({ name, personalities }) => partyOf(name, personalities)),
]);

/** Each team, and then each of its members alone, by the label that a list shows. */
export const parties = computed(() =>
  teams.value.map((team): [label: string, party: Party][] => [
    [team.name, team],
    ...team.members.map(({ name }): [string, Party] => [
      `${team.name}:${name}`,
      partyOf(team.name, team.members, name),
    ]),
  ]),
);
