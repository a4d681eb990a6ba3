import { signal } from '@preact/signals';

/** A piece of the user's work. */
export interface Kept {
  readonly id: string;
  readonly text: string;
}

/** Whether a piece would survive closing the page, or else why not. */
export type Keeping = 'saved' | 'refused' | 'deleted';

/** Undefined if storage is switched off or full. */
export function withStorage<T>(
  use: (storage: Storage) => T,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): T | undefined {
  try {
    return use(globalThis[area]);
  } catch {
    return undefined;
  }
}

/** Stored JSON, or undefined if it is damaged, which must not keep the page from opening. */
export function parsed<T>(text: string, schema: { parse(json: unknown): T }): T | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Work of one kind, in local storage. Each piece has a key of its own, so that two tabs never write over each other's. */
export class Drawer {
  /** Oldest first. */
  readonly pieces = signal<readonly Kept[]>([]);
  readonly #keeping = signal<Readonly<Record<string, Keeping>>>({});
  readonly #prefix: string;

  constructor(prefix: string) {
    this.#prefix = prefix;
    this.pieces.value = (withStorage((storage) => Object.entries<string>(storage)) ?? [])
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, text]) => ({ id: key.slice(prefix.length), text }))
      .sort((a, b) => a.id.localeCompare(b.id));
    addEventListener('storage', ({ key, newValue }) => {
      if (key?.startsWith(prefix) && newValue !== null) {
        this.#hold({ id: key.slice(prefix.length), text: newValue }, 'saved');
        return;
      }
      // What another tab deleted stays here, where it may be in use, until this tab closes. No key means all keys.
      for (const piece of this.pieces.value)
        if (key === null || key === prefix + piece.id) this.#hold(piece, 'deleted');
    });
    addEventListener('beforeunload', (event) => {
      if (this.pieces.value.some(({ id }) => this.keeping(id) === 'refused')) event.preventDefault();
    });
  }

  keeping(id: string): Keeping {
    return this.#keeping.value[id] ?? 'saved';
  }

  /** Saves a new piece, and gives its id. */
  add(text: string): string {
    const id = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
    this.save({ id, text });
    return id;
  }

  /** Saves at once, since a bot that hogs memory can take the whole tab down. */
  save(piece: Kept): void {
    const keeping = withStorage((storage): Keeping => {
      storage.setItem(this.#prefix + piece.id, piece.text);
      return 'saved';
    });
    this.#hold(piece, keeping ?? 'refused');
  }

  delete(id: string): void {
    this.pieces.value = this.pieces.value.filter((piece) => piece.id !== id);
    withStorage((storage) => storage.removeItem(this.#prefix + id));
  }

  #hold(piece: Kept, keeping: Keeping): void {
    const known = this.pieces.value;
    const place = known.findIndex(({ id }) => id === piece.id);
    this.pieces.value = place < 0 ? [...known, piece] : known.with(place, piece);
    this.#keeping.value = { ...this.#keeping.value, [piece.id]: keeping };
  }
}
