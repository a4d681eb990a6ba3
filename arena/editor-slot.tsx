import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { showError } from './state.ts';

/** A watched folder puts its own panel here. */
export const Editor = signal<ComponentType | null>(null);

async function loadEditor(): Promise<void> {
  Editor.value ??= (await import('./editor/index.tsx')).default;
}

/** Fetches the editor when it is first shown. It fills a column of the page's height, and is unmounted on closing. */
export function EditorSlot(): JSX.Element {
  useEffect(() => void loadEditor().catch(showError), []);
  return <div class="editor-slot">{Editor.value ? <Editor.value /> : <p class="empty">Loading the editor…</p>}</div>;
}
