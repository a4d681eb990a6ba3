import { batch, effect, signal } from '@preact/signals';
import { route } from '../route.ts';
import { setupFromLink } from '../setup/link.ts';
import { isSame } from '../setup/setup.ts';
import { adoptSetup, fullSetup } from './current-setup.ts';

// A link is followed once, and stays in the address only for as long as it describes the set-up.

/** The state of an entry in the history whose link has been followed. */
const FOLLOWED = 'followed';

const followed = signal<{ readonly address: string; readonly setup: unknown } | null>(null);

/** Whether Back or Forward has led to a link that was followed before. */
export const isRevisit = (): boolean => history.state === FOLLOWED;

/** Takes the set-up from the address, and says whether it held one. Throws an `InputError` if that is damaged. */
export function followLink(): boolean {
  const linked = setupFromLink(location.href);
  if (linked === null) return false;
  batch(() => {
    adoptSetup(linked);
    followed.value = { address: location.href, setup: fullSetup.value };
    history.replaceState(FOLLOWED, '');
  });
  return true;
}

/** From now on, takes a link out of the address once the set-up is another. */
export function keepAddressTrue(): void {
  effect(() => {
    const isTrue = isSame(followed.value?.setup, fullSetup.value) && followed.value?.address === location.href;
    if (route.value[0] === 'battle' && isRevisit() && !isTrue) history.replaceState(null, '', '#/battle');
  });
}
