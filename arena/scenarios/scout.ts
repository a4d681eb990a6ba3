import { type Run, type RunSpec, startRun } from 'affect-arena/scenarios';
import type { Landmark } from '../playback/shortcuts.ts';

/** What a scout has found. */
export interface Survey {
  readonly steps: number;
  readonly isOver: boolean;
  /** Where speech broke a silence, since the last survey. */
  readonly marks: readonly Landmark[];
}

const SLICE_MS = 20;
const MOST_MARKS = 2000;
/** Listening needs a frame, which can cost more than a step. So the more actors there are, the more steps are skipped. */
const ACTORS_PER_STEP = 8;

/** Plays a copy of a run ahead of the viewer, so that the scrub bar knows how long it is. */
export class Scout {
  readonly #run: Run;
  readonly #listensEvery: number;
  #marksLeft = MOST_MARKS;
  #steps = 0;
  #wasSilent = true;

  constructor(spec: RunSpec) {
    this.#run = startRun(spec);
    this.#listensEvery = Math.max(1, Math.ceil(this.#run.frame().actors.length / ACTORS_PER_STEP));
  }

  /** Plays on for a moment. */
  survey(): Survey {
    const deadline = performance.now() + SLICE_MS;
    const marks: Landmark[] = [];
    do {
      if (!this.#run.step()) return { steps: this.#steps, isOver: true, marks };
      this.#steps++;
      if (this.#marksLeft === 0 || this.#steps % this.#listensEvery !== 0) continue;
      const isSilent = this.#run.frame().actors.every(({ says }) => says === undefined);
      if (this.#wasSilent && !isSilent) {
        marks.push({ index: this.#steps, kind: 'speech' });
        this.#marksLeft--;
      }
      this.#wasSilent = isSilent;
    } while (performance.now() < deadline);
    return { steps: this.#steps, isOver: false, marks };
  }
}
