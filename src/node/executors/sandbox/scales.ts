import { getHeapStatistics } from 'node:v8';
import { ALLOWANCE_MB, NOBODY } from '../../../runtimes/guard.ts';
import { type Finding, MEGABYTE, type Weighing } from './vitals.ts';

/** How far past its allowance a tank may get before it is noticed. Less would mean collecting garbage without end. */
const SLACK_MB = 24;
/** Each weighing is a full collection, so the tanks of a large battle are first weighed in this many groups. */
const GROUPS = 10;
const UNWEIGHED: Weighing = { runs: 0, total: 0, room: ALLOWANCE_MB + SLACK_MB, oneByOne: false };

/**
 * Finds whether any one tank of a battle is over its allowance. All share a heap, so only its total can be read as they
 * play. When that has grown enough for one of them to be over, each is let go of in turn, and what that frees was its
 * own. This ruins the battle, so the next try at it is told how much room is left.
 */
export class Scales {
  /** What the process held when that showed that the tanks must be weighed. */
  private overfullMb: number | undefined;
  private readonly releases: [suspect: number, release: () => void][] = [];
  private leastMb: number;
  private lastLiveMb = 0;

  constructor(private readonly last = UNWEIGHED) {
    this.leastMb = last.total;
  }

  get isDue(): boolean {
    return this.overfullMb !== undefined;
  }

  enrol(suspect: number, release: () => void): void {
    this.releases.push([suspect, release]);
  }

  /** `runs` counts the times that bots have been run in this battle. */
  look(runs: number): void {
    if (this.isDue || runs < this.last.runs) return;
    let held = usedMegabytes();
    if (held > Math.max(this.leastMb + this.last.room, this.lastLiveMb + SLACK_MB)) {
      held = this.lastLiveMb = liveMegabytes();
      if (held > this.leastMb + this.last.room) this.overfullMb = held;
    }
    // What one tank lets go of must not become room for another.
    if (runs > this.last.runs) this.leastMb = Math.min(this.leastMb, held);
    this.lastLiveMb = Math.min(this.lastLiveMb, held);
  }

  /** Call it with no bot on the stack. What `running` held there has been freed since the look. */
  weigh(running: number, runs: number): Finding {
    const total = this.overfullMb as number;
    const { releases } = this;
    let left = liveMegabytes();
    const onStack = total - left;
    let heaviest = { suspects: [running], megabytes: onStack };
    const size = this.last.oneByOne ? 1 : Math.ceil(releases.length / GROUPS);
    for (let first = 0; first < releases.length; first += size) {
      const group = releases.slice(first, first + size);
      for (const [, release] of group) release();
      const freed = left - liveMegabytes();
      left -= freed;
      const suspects = group.map(([suspect]) => suspect);
      const megabytes = freed + (suspects.includes(running) ? onStack : 0);
      if (megabytes > heaviest.megabytes) heaviest = { suspects, megabytes };
    }
    const { suspects, megabytes } = heaviest;
    const [suspect = NOBODY, another] = suspects;
    if (megabytes <= ALLOWANCE_MB) return { weighing: { ...this.last, runs, total, room: UNWEIGHED.room - megabytes } };
    return another === undefined
      ? { kill: { suspect, cause: 'memory' } }
      : { weighing: { ...this.last, oneByOne: true } };
  }
}

/** Garbage included. A typed array counts in full, even while the system has lent it no pages. */
function usedMegabytes(): number {
  const { used_heap_size, external_memory } = getHeapStatistics();
  return (used_heap_size + external_memory) / MEGABYTE;
}

function liveMegabytes(): number {
  // The buffers of typed arrays are freed in the background, and the second collection waits for that.
  globalThis.gc?.();
  globalThis.gc?.();
  return usedMegabytes();
}
