import { type Signal, signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { showError } from './state.ts';

// The panels that the first view does without: the editor has TypeScript in it, and the set-up every bundled bot.

/** A watched folder puts its own panel here. */
export const Editor = signal<ComponentType | null>(null);

export const EditorSlot = slot(Editor, async () => (await import('./editor/index.tsx')).default);
export const SetupSlot = slot(signal(null), async () => (await import('./setup/setup-form.tsx')).SetupForm);

/** Fetches a panel when it is first shown. It fills a column of the page's height, and is unmounted on closing. */
function slot(Panel: Signal<ComponentType | null>, load: () => Promise<ComponentType>): ComponentType {
  const fill = async (): Promise<void> => {
    Panel.value ??= await load();
  };
  return function Slot(): JSX.Element {
    useEffect(() => void fill().catch(showError), []);
    return <div class="slot">{Panel.value ? <Panel.value /> : <p class="empty">Loading…</p>}</div>;
  };
}
