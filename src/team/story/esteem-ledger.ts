import type { EsteemChange } from './notes.ts';

/** What has moved one tank's esteem for each mate since it last said so. */
export class EsteemLedger {
  readonly #changes = new Map<string, Map<string, number>>();

  add(name: string, cause: string, change: number): void {
    const causes = this.#changes.get(name) ?? new Map<string, number>();
    this.#changes.set(name, causes.set(cause, (causes.get(cause) ?? 0) + change));
  }

  /** Gives the changes, and forgets them. */
  take(): EsteemChange[] {
    const changes = [...this.#changes].flatMap(([name, causes]) =>
      [...causes].map(([cause, change]) => ({ name, cause, change })),
    );
    this.#changes.clear();
    return changes;
  }
}
