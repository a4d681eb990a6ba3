import { computed } from '@preact/signals';
import { Drawer } from '../ui/storage.ts';
import type { Choice, SliderTeam } from './setup.ts';
import { FIRST_TEAM, sliderTeamSchema } from './slider-team.ts';

// The 1 is the format's version.
const drawer = new Drawer('affect-arena/1/team/');

/** The teams that were built with the sliders in this browser, by id and oldest first. */
export const builtTeams = computed(() => {
  const teams = new Map<string, SliderTeam>();
  for (const { id, text } of drawer.pieces.value) {
    try {
      teams.set(id, sliderTeamSchema.parse(JSON.parse(text)));
    } catch {
      // A damaged one stays in storage, and must not keep the page from opening.
    }
  }
  return teams;
});

/** Whether a built team would survive closing the page. */
export const isTeamSaved = (id: string): boolean => !drawer.unsaved.value.includes(id);

/** Saves a team, as a new one unless it has an `id`. */
export function saveTeam(team: SliderTeam, id?: string): Choice {
  const text = JSON.stringify(team);
  if (id === undefined) return { built: drawer.add(text) };
  drawer.save({ id, text });
  return { built: id };
}

/** Saves a team to start from, under a name that is free. */
export function startTeam(): Choice {
  const taken = [...builtTeams.value.values()].map(({ name }) => name);
  let { name } = FIRST_TEAM;
  for (let number = 2; taken.includes(name); number++) name = `${FIRST_TEAM.name}${number}`;
  return saveTeam({ ...FIRST_TEAM, name });
}

/** Takes a team out of this browser for good. */
export function deleteTeam(id: string): void {
  drawer.delete(id);
}

/** A built team in full, in place of its id. Any other choice stays as it is. */
export function spelledOut(choice: Choice): Choice {
  return ('built' in choice && builtTeams.value.get(choice.built)) || choice;
}
