import type { JSX } from 'preact';
import { EditorSlot } from './editor-slot.tsx';
import { panel, problem } from './state.ts';

/** The whole page. */
export function App(): JSX.Element {
  return (
    <main>
      <button type="button" role="tab" onClick={() => (panel.value = 'editor')}>
        Code
      </button>
      {problem.value !== null && <p role="alert">{problem.value}</p>}
      {panel.value === 'editor' && <EditorSlot />}
    </main>
  );
}
