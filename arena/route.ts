import { signal } from '@preact/signals';

const addressed = (): string[] => (location.hash.split('?')[0] ?? '').split('/').slice(1);

/** The parts of the address after `#/`, such as `['scenarios', 'dogs']`. */
export const route = signal(addressed());
addEventListener('hashchange', () => (route.value = addressed()));
