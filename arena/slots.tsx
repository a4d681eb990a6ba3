import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { WORKSPACE } from './model/folder.ts';
import { showError } from './state.ts';

// The panels that the first view does without: the editor has TypeScript in it, and the set-up every bundled bot.

/** A watched folder stands where the editor would, since its author has an editor already. */
export const EditorSlot = slot(async () =>
  WORKSPACE === 'folder'
    ? (await import('./workspace/folder-panel.tsx')).FolderPanel
    : (await import('./editor/index.tsx')).default,
);
export const SetupSlot = slot(async () => (await import('./setup/setup-form.tsx')).SetupForm);

/** Fetches a panel when it is first shown. It fills a column of the page's height, and is unmounted on closing. */
function slot(load: () => Promise<ComponentType>): ComponentType {
  const Panel = signal<ComponentType | null>(null);
  const fill = async (): Promise<void> => {
    Panel.value ??= await load();
  };
  return function Slot(): JSX.Element {
    useEffect(() => void fill().catch(showError), []);
    return <div class="slot">{Panel.value ? <Panel.value /> : <p class="empty">Loading…</p>}</div>;
  };
}
