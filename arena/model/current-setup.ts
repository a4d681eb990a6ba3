import { batch, computed, signal } from '@preact/signals';
import { checkedMap, MAP_NAMES } from 'affect-arena';
import * as z from 'zod/mini';
import {
  type Choice,
  entrantOf,
  isSame,
  OPENING_SETUP,
  ownIdOf,
  type Setup,
  type SliderTeam,
  withEntrant,
} from '../setup/setup.ts';
import { choiceSchemas } from '../setup/slider-team.ts';
import { problem } from '../state.ts';
import { parsed, withStorage } from '../ui/storage.ts';
import { exists } from './entrants.ts';
import { WORKSPACE } from './folder.ts';
import { recognised, spelledOut, teamDrawer } from './teams.ts';

// Each tab has a set-up of its own, in its session storage. A new tab starts from the one that was changed last, which
// is in local storage. The 1 is the format's version.
const KEY = `affect-arena/1/${WORKSPACE === 'folder' ? 'folder-' : ''}setup`;
const CHAPTER_KEY = `${KEY}-chapter`;

/** JSON writes an empty field's `NaN` as null. */
const typedNumber = z.catch(z.number(), Number.NaN);
const keptSchema = z.object({
  contestants: z.array(z.union(Object.values(choiceSchemas))),
  width: typedNumber,
  height: typedNumber,
  rounds: typedNumber,
  seed: z.string(),
  rules: z.optional(z.enum(['classic', 'rigid'])),
  map: z.optional(z.union([z.enum(MAP_NAMES), z.transform((map) => checkedMap(map))])),
  ownMap: z.optional(z.object({ name: z.string(), map: z.transform((map) => checkedMap(map)) })),
});

const keptIn = (area: 'localStorage' | 'sessionStorage', key = KEY): Setup | undefined =>
  withStorage((storage) => parsed(storage.getItem(key) ?? '', keptSchema), area);

const ofThisTab = keptIn('sessionStorage');
const kept = signal(ofThisTab ?? keptIn('localStorage') ?? OPENING_SETUP);
let chapter = withStorage((storage) => storage.getItem(CHAPTER_KEY), 'sessionStorage') ?? '';

/** The part of the tab's history that the set-up belongs to. */
export const currentChapter = (): string => chapter;

/** The teams of the last link that was opened. They stay on the lists while others are tried. */
export const linkedTeams = signal<readonly SliderTeam[]>([]);

/** Whether this tab had a set-up before the page was loaded. */
export const IS_RELOADED = ofThisTab !== undefined;

/** The set-up, without any contestant whose code or team is gone. The form, the battle and the link all come from it. */
export const setup = computed((): Setup => ({ ...kept.value, contestants: kept.value.contestants.filter(exists) }));

/** The set-up with its built teams in full. */
export const fullSetup = computed(
  (): Setup => ({ ...setup.value, contestants: setup.value.contestants.map(spelledOut) }),
);

export function isEntered(id: string): boolean {
  return setup.value.contestants.some((choice) => ownIdOf(choice) === id);
}

export function changeSetup(changes: Partial<Setup>): void {
  // A refusal on show may be about what has just been mended.
  problem.value = null;
  keepInTab({ ...setup.value, ...changes });
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(kept.value)));
}

/** Shelves the set-up, and takes the one that `next` was left with, if any. Says whether that is another chapter. */
export function turnToChapter(next: string): boolean {
  if (next === chapter) return false;
  withStorage((storage) => {
    storage.setItem(`${KEY}/${chapter}`, JSON.stringify(kept.value));
    storage.setItem(CHAPTER_KEY, next);
  }, 'sessionStorage');
  chapter = next;
  take(keptIn('sessionStorage', `${KEY}/${next}`) ?? kept.value);
  return true;
}

/** Takes a link's set-up. It stays in this tab until it is changed, so that opening a link costs nobody their own. */
export function adoptSetup(linked: Setup): void {
  take({ ...linked, contestants: linked.contestants.map(recognised), ownMap: kept.value.ownMap });
}

/** Saves a change to the team that `choice` names. One from a link becomes a built team, in all its places. */
export function editTeam(choice: Choice, { name, personalities }: SliderTeam): void {
  const text = JSON.stringify({ name, personalities });
  if ('built' in choice) {
    teamDrawer.save({ id: choice.built, text });
    return;
  }
  batch(() => {
    const built = teamDrawer.add(text);
    linkedTeams.value = linkedTeams.value.filter((team) => !isSame(team, entrantOf(choice)));
    const renamed = (other: Choice): Choice =>
      isSame(entrantOf(other), entrantOf(choice)) ? withEntrant(other, { built }) : other;
    changeSetup({ contestants: setup.value.contestants.map(renamed) });
  });
}

function take(next: Setup): void {
  linkedTeams.value = next.contestants.map(entrantOf).filter((entrant) => 'personalities' in entrant);
  keepInTab(next);
}

function keepInTab(next: Setup): void {
  kept.value = next;
  withStorage((storage) => storage.setItem(KEY, JSON.stringify(next)), 'sessionStorage');
}
