import { computed } from '@preact/signals';
import { type Choice, entrantOf, isSame, type SliderTeam, withEntrant } from '../setup/setup.ts';
import { FIRST_TEAM, sliderTeamSchema } from '../setup/slider-team.ts';
import { freeName } from '../ui/names.ts';
import { Drawer, parsed } from '../ui/storage.ts';

/** Where built teams are kept. The 1 is the format's version. */
export const teamDrawer = new Drawer('affect-arena/1/team/');

/** The teams that were built with the sliders in this browser, by id and oldest first. A damaged one is passed over. */
export const builtTeams = computed(() => {
  const teams = new Map<string, SliderTeam>();
  for (const { id, text } of teamDrawer.pieces.value) {
    const team = parsed(text, sliderTeamSchema);
    if (team !== undefined) teams.set(id, team);
  }
  return teams;
});

/** Saves a team to start from, under a name that is free. */
export function startTeam(): Choice {
  const taken = [...builtTeams.value.values()].map(({ name }) => name);
  return { built: teamDrawer.add(JSON.stringify({ ...FIRST_TEAM, name: freeName(FIRST_TEAM.name, taken) })) };
}

/** A built team in full, in place of its id. Any other choice stays as it is. */
export function spelledOut(choice: Choice): Choice {
  const team = 'built' in choice ? builtTeams.value.get(choice.built) : undefined;
  return team === undefined ? choice : withEntrant(choice, team);
}

/** The reverse: a team in full that this browser has already goes by its id, so that editing it makes no twin. */
export function recognised(choice: Choice): Choice {
  const [built] = [...builtTeams.value].find(([, team]) => isSame(team, entrantOf(choice))) ?? [];
  return built === undefined ? choice : withEntrant(choice, { built });
}
