import { computed, signal } from '@preact/signals';
import type { ListedBattle, TournamentListing } from '../../src/tournament/listing.ts';
import { route } from '../route.ts';
import { openRecording, showError } from '../state.ts';

export type View = 'standings' | 'pairings' | 'bracket';

export const view = signal<View>('standings');
/** The entrant whose battles are listed. */
export const opened = signal<string | null>(null);
export const asksRealNames = signal(false);
/** Never on the projector, however it was reached. */
export const showsRealNames = computed(() => asksRealNames.value && route.value[1] !== 'projector');
const listings = { real: signal<TournamentListing | null>(null), aliased: signal<TournamentListing | null>(null) };
const wanted = () => (showsRealNames.value ? listings.real : listings.aliased);
/** Null until the server has sent it. */
export const listing = computed(() => wanted().value);
/** The id of the battle that the server is playing again. */
export const awaited = signal<string | null>(null);

async function ask(query: Record<string, string>): Promise<Response> {
  const response = await fetch(`./workspace?${new URLSearchParams(query)}`).catch(() => {
    throw new Error('The arena has stopped. Run `affect-arena arena` on the tournament’s folder again.');
  });
  if (response.ok) return response;
  throw new Error(await response.text());
}

const names = (): Record<string, string> => (showsRealNames.value ? { real: '' } : {});

export async function loadListing(): Promise<void> {
  const loaded = wanted();
  loaded.value = (await (await ask(names())).json()) as TournamentListing;
}

export async function fetchRecording(id: string): Promise<Uint8Array> {
  return new Uint8Array(await (await ask({ battle: id, ...names() })).arrayBuffer());
}

/** Shows a battle on the battle's page. */
export async function watch({ id }: Pick<ListedBattle, 'id'>): Promise<void> {
  awaited.value = id;
  try {
    const bytes = await fetchRecording(id);
    if (awaited.value !== id) return;
    openRecording(bytes, `Battle ${id}`);
    location.hash = '#/battle';
  } catch (error) {
    showError(error);
  } finally {
    if (awaited.value === id) awaited.value = null;
  }
}
