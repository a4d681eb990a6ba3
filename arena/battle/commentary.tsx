import type { JSX } from 'preact';
import { panel, playback, readSafely, selectedTank } from '../state.ts';
import { Prose } from '../ui/prose.tsx';
import { type NewsLine, newsAt } from './news.ts';
import { showElection } from './referendum.tsx';
import type { ShownFrame } from './watching.ts';

function explain({ tank = null, electorate }: NewsLine): void {
  playback.step(0);
  if (electorate !== undefined) showElection(electorate);
  else {
    selectedTank.value = tank;
    panel.value = 'mind';
  }
}

/** A few lines about what is happening. */
export function Commentary({ recording, frame }: ShownFrame): JSX.Element {
  const lines = readSafely(() => newsAt(recording, frame)) ?? [];
  return (
    <ul class="commentary" aria-label="Commentary">
      {lines.length === 0 && <li class="muted">Pick a tank on the field to look inside it.</li>}
      {lines.map((line) => (
        <li key={`${line.tank} ${line.text}`}>
          <i class={`mark ${line.kind}`} /> <Prose text={line.text} />{' '}
          {typeof (line.tank ?? line.electorate) === 'number' && (
            <button type="button" class="link" onClick={() => explain(line)}>
              Why?
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
