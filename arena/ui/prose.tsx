import type { JSX } from 'preact';

/** A message in which what stands between backticks is set as code. */
export function Prose({ text }: { text: string }): JSX.Element {
  return (
    <span>
      {text.split(/`([^`\n]+)`/).map((piece, place) => (place % 2 === 0 ? piece : <code key={place}>{piece}</code>))}
    </span>
  );
}
