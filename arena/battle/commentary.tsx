import type { JSX } from 'preact';
import { panel, playback, readSafely, selectedTank } from '../state.ts';
import { Prose } from '../ui/prose.tsx';
import { newsAt } from './news.ts';
import type { ShownFrame } from './watching.ts';

function explain(tank: number): void {
  playback.step(0);
  selectedTank.value = tank;
  panel.value = 'mind';
}

/** A few lines about what is happening. */
export function Commentary({ recording, frame }: ShownFrame): JSX.Element {
  const lines = readSafely(() => newsAt(recording, frame)) ?? [];
  return (
    <ul class="commentary" aria-label="Commentary">
      {lines.length === 0 && <li class="muted">Pick a tank on the field to look inside it.</li>}
      {lines.map(({ kind, text, tank }) => (
        <li key={`${tank} ${text}`}>
          <i class={`mark ${kind}`} /> <Prose text={text} />{' '}
          {typeof tank === 'number' && (
            <button type="button" class="link" onClick={() => explain(tank)}>
              Why?
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
