import type { JSX } from 'preact';
import type { Drawer, Kept } from './storage.ts';

/** Says whether a piece of work would survive closing the page. `cure` is the other way to keep it. */
export function KeepingNote({ drawer, id, cure }: { drawer: Drawer; id: string; cure: string }): JSX.Element {
  const keeping = drawer.keeping(id);
  if (keeping === 'saved') return <p class="keeping muted">Saved in this browser</p>;
  return (
    <p class="keeping warning" role="status">
      {keeping === 'deleted'
        ? 'Not saved: it was deleted in another tab.'
        : `Not saved: storage is full or off. ${cure}`}{' '}
      <button type="button" onClick={() => drawer.save(drawer.pieces.value.find((piece) => piece.id === id) as Kept)}>
        Save it again
      </button>
    </p>
  );
}
