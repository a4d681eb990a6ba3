import { signal } from '@preact/signals';

/** A piece of the user's work. */
export interface Kept {
  readonly id: string;
  readonly text: string;
}

/** Undefined if storage is switched off or full. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Work of one kind, in local storage. Each piece has a key of its own, so that two tabs never write over each other's. */
export class Drawer {
  /** Oldest first. */
  readonly pieces = signal<readonly Kept[]>([]);
  /** The ids of those whose latest text the browser refused to keep. */
  readonly unsaved = signal<readonly string[]>([]);
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.pieces.value = (withStorage((storage) => Object.entries<string>(storage)) ?? [])
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => ({ id: key.slice(prefix.length), text }))
      .sort((a, b) => a.id.localeCompare(b.id));
    addEventListener('storage', ({ key, newValue }) => {
      // A piece that another tab deleted stays here, and is saved again if it is edited.
      if (key?.startsWith(prefix) && newValue !== null) this.#hold({ id: key.slice(prefix.length), text: newValue });
    });
    addEventListener('beforeunload', (event) => {
      if (this.unsaved.value.length > 0) event.preventDefault();
    });
  }

  /** Saves a new piece, and gives its id. */
  add(text: string): string {
    const id = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    this.save({ id, text });
    return id;
  }

  /** Saves at once, since a bot that hogs memory can take the whole tab down. */
  save(piece: Kept): void {
    this.#hold(piece);
    const isKept = withStorage((storage) => {
      storage.setItem(this.#prefix + piece.id, piece.text);
      return true;
    });
    this.unsaved.value = [...this.unsaved.value.filter((id) => id !== piece.id), ...(isKept ? [] : [piece.id])];
  }

  delete(id: string): void {
    this.pieces.value = this.pieces.value.filter((piece) => piece.id !== id);
    this.unsaved.value = this.unsaved.value.filter((other) => other !== id);
    withStorage((storage) => storage.removeItem(this.#prefix + id));
  }

  #hold(piece: Kept): void {
    const known = this.pieces.value;
    const place = known.findIndex(({ id }) => id === piece.id);
    this.pieces.value = place < 0 ? [...known, piece] : known.with(place, piece);
  }
}
