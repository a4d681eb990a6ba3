import type { JSX } from 'preact';
import { readSafely } from '../state.ts';
import { Prose } from '../ui/prose.tsx';
import { newsAt } from './news.ts';
import type { ShownFrame } from './watching.ts';

/** A few lines about what is happening. */
export function Commentary({ recording, frame }: ShownFrame): JSX.Element {
  const lines = readSafely(() => newsAt(recording, frame)) ?? [];
  return (
    <ul class="commentary" aria-label="Commentary">
      {lines.length === 0 && <li class="muted">Pick a tank on the field to look inside it.</li>}
      {lines.map(({ kind, text }) => (
        <li key={text}>
          <i class={`mark ${kind}`} /> <Prose text={text} />
        </li>
      ))}
    </ul>
  );
}
