import { computed, signal } from '@preact/signals';
import { battleSpec } from 'affect-arena';
import { checkSetup } from '../setup/check.ts';
import { isSame, settingsOf, withChallenger } from '../setup/setup.ts';
import { awaitBattle, isWaiting, panel, recordingName, showError } from '../state.ts';
import { withStorage } from '../ui/storage.ts';
import { changeSetup, fullSetup, setup } from './current-setup.ts';
import { codeOf, ownEntrantOf, ownEntrants } from './entrants.ts';
import type { OwnEntrant } from './own-entrant.ts';

/** It is in the tab's storage from the start of a battle of the user's code until the page is left in good order. */
const RISK_KEY = 'affect-arena/1/running-own-code';

/** All that decides a battle. */
const plan = computed(() => ({
  contestants: fullSetup.value.contestants,
  settings: settingsOf(setup.value),
  code: setup.value.contestants.flatMap((choice) => ownEntrantOf(choice) ?? []),
}));
/** The plan of the live battle on show. */
const played = signal<typeof plan.value | null>(null);
const onShow = computed(() => (recordingName.value === null ? played.value : null));

/** Why the last fight did not start, a line for each error. */
export const compileErrors = signal<readonly string[]>([]);

/** Whether a bot in the live battle has been edited since. */
export const isCodeStale = computed(() => {
  const isCurrent = (old: OwnEntrant): boolean =>
    ownEntrants.value.some(({ id, version }) => id === old.id && version === old.version);
  return onShow.value !== null && !onShow.value.code.every(isCurrent);
});

/** Whether Fight would play something other than the live battle on show. */
export const isStale = computed(() => {
  const [old, next] = [onShow.value, plan.value];
  if (old === null || isWaiting.value) return false;
  return isCodeStale.value || !isSame([old.contestants, old.settings], [next.contestants, next.settings]);
});

/** Plays the set-up and its code as they now stand. If it cannot, what is on show stays, and the page says why. */
export function fight(): Promise<void> {
  return awaitBattle(async (isLatest) => {
    compileErrors.value = [];
    for (const choice of setup.value.contestants.filter((one) => 'custom' in one && one.variations !== undefined))
      await (await import('./manifests.ts')).dropUndeclared(choice);
    if (!isLatest()) return null;
    const wanted = plan.value;
    checkSetup(fullSetup.value);
    const outcomes = await Promise.allSettled(setup.value.contestants.map(codeOf));
    if (!isLatest()) return null;
    const errors = outcomes.flatMap((one) => (one.status === 'rejected' ? one.reason.message.split('\n') : []));
    compileErrors.value = [...new Set<string>(errors)];
    if (errors.length > 0) {
      // The Code tab lists them, with links.
      if (panel.value !== 'editor') showError(compileErrors.value.join('\n'));
      return null;
    }
    const codes = outcomes.flatMap((one) => (one.status === 'fulfilled' ? one.value : []));
    const bundles = new Map(codes.flatMap((code) => code.bundles).map((bundle) => [bundle.hash, bundle]));
    noteRisk(bundles.size > 0);
    const specs = codes.map(({ spec }) => spec);
    const onShown = (): void => {
      played.value = wanted;
    };
    return { spec: battleSpec(specs, wanted.settings), bundles: [...bundles.values()], onShown };
  });
}

/** Puts the user's own bot in the set-up, if it is not there, and fights. */
export function fightWith(entrant: OwnEntrant): Promise<void> {
  changeSetup({ contestants: withChallenger(setup.value.contestants, entrant) });
  return fight();
}

/** A bot that hogs memory can close the tab. It must not do so again on every reload, before its author can mend it. */
export function mayHaveCrashed(): boolean {
  return plan.value.code.length > 0 && withStorage((storage) => storage.getItem(RISK_KEY), 'sessionStorage') === 'yes';
}

function noteRisk(isAtRisk: boolean): void {
  withStorage((storage) => storage.setItem(RISK_KEY, isAtRisk ? 'yes' : 'no'), 'sessionStorage');
}
addEventListener('pagehide', () => noteRisk(false));
