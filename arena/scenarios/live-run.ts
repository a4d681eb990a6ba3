import { batch, effect, signal } from '@preact/signals';
import type { RunSpec, Scenario } from 'affect-arena/scenarios';
import { type Remote, wrap } from 'comlink';
import { Playback } from '../playback/playback.ts';
import type { Landmark } from '../playback/shortcuts.ts';
import type { Digest, RunService } from './run-worker.ts';
import type { ActorDetails, Snapshot } from './scenario-player.ts';

/** Far enough for the scrub bar to span an hour of traffic. */
const STEPS_AHEAD = 16_384;
/** In play, panels follow the scene at these intervals. */
const DETAILS_MS = 120;
const DIGEST_MS = 500;

/** Plays a scenario in a Web Worker, and keeps its signals at the playhead. */
export class LiveRun {
  readonly spec: RunSpec;
  readonly stepsPerSecond: number;
  readonly playback: Playback;
  readonly marks = signal<readonly Landmark[]>([]);
  readonly snapshot = signal<Snapshot | null>(null);
  readonly digest = signal<Digest | null>(null);
  /** The name of the actor to inspect. */
  readonly followed = signal<string | null>(null);
  readonly details = signal<ActorDetails | null>(null);
  /** The share of the way to the playhead that the worker has come, while it is catching up. */
  readonly progress = signal<number | null>(null);
  readonly #worker = new Worker(new URL('./run-worker.ts', import.meta.url), { type: 'module' });
  readonly #service: Remote<RunService> = wrap(this.#worker);
  readonly #stopListening: () => void;
  #wanted = 0;
  #wake = (): void => {};
  #detailedAt = -Infinity;
  #digestedAt = -Infinity;

  constructor(scenario: Scenario, spec: RunSpec, onError: (error: unknown) => void) {
    this.spec = spec;
    this.stepsPerSecond = scenario.stepsPerSecond;
    this.playback = new Playback((index) => {
      this.#wanted = index + STEPS_AHEAD;
    }, scenario.stepsPerSecond);
    this.#stopListening = effect(() => {
      this.#request();
      this.#wake();
    });
    this.#worker.onerror = ({ message }) => onError(`The scenario's worker failed: ${message ?? 'it did not load'}.`);
    this.#keepUp().catch(onError);
  }

  /** What has been measured up to the step on show, with the run's spec, as JSON. */
  async results(): Promise<string> {
    return `${JSON.stringify({ ...this.spec, ...(await this.#service.metrics()) }, null, 2)}\n`;
  }

  stop(): void {
    this.#stopListening();
    this.playback.playing.value = false;
    this.#worker.terminate();
  }

  #request(): { step: number; followed: string | null; isRunning: boolean } {
    const { playhead, playing, finished } = this.playback;
    return { step: playhead.value, followed: this.followed.value, isRunning: playing.value && !finished.value };
  }

  async #keepUp(): Promise<void> {
    const { end, complete } = this.playback;
    await this.#service.start(this.spec);
    let answered = '';
    while (true) {
      const request = JSON.stringify(this.#request());
      const needsSurvey = !complete.value && end.value <= this.#wanted;
      if (request === answered && !needsSurvey) await new Promise<void>((wake) => (this.#wake = wake));
      if (request !== answered) answered = (await this.#show()) ? request : '';
      if (needsSurvey) await this.#survey();
    }
  }

  async #survey(): Promise<void> {
    const { steps, isOver, marks } = await this.#service.survey();
    batch(() => {
      if (marks.length > 0) this.marks.value = [...this.marks.value, ...marks];
      this.playback.hold(0, steps + 1, isOver);
    });
  }

  /** Moves towards the playhead, and says whether it got there. */
  async #show(): Promise<boolean> {
    const { step, followed, isRunning } = this.#request();
    const reached = await this.#service.windTo(step, followed);
    const isThere = reached === step;
    this.progress.value = isThere ? null : reached / step;
    // On the way back to an earlier step, the run's beginning would only flash by.
    if (!isThere && reached <= (this.snapshot.value?.step ?? 0)) return false;
    const now = performance.now();
    const isSettled = isThere && !isRunning;
    const isDue = (last: number, interval: number): boolean => isSettled || now - last >= interval;
    const [snapshot, details, digest] = await Promise.all([
      this.#service.snapshot(),
      isDue(this.#detailedAt, DETAILS_MS) ? this.#service.details() : undefined,
      isDue(this.#digestedAt, DIGEST_MS) ? this.#service.digest() : undefined,
    ]);
    if (details !== undefined) this.#detailedAt = now;
    if (digest !== undefined) this.#digestedAt = now;
    batch(() => {
      this.snapshot.value = snapshot;
      if (details !== undefined) this.details.value = details;
      if (digest !== undefined) this.digest.value = digest;
    });
    return isThere;
  }
}
