import { availableParallelism } from 'node:os';
import * as z from 'zod/mini';
import { checked } from '../../core/input-error.ts';
import { wholeBetween } from '../../core/schemas.ts';
import type { BattleSpec, BotBundle } from '../../spec/spec.ts';
import type { Executor } from './executor.ts';
import type { MeasuredResult, MeasureName } from './measures.ts';
import { Sandbox } from './sandbox/sandbox.ts';

const MAX_JOBS = 1024;
/** Battles sent to a process at once, so that it never waits for this one to be given a core. */
const PIPELINE_DEPTH = 4;
/** Longer battles are sent one at a time, or the last few would wait in line beside idle processes. */
const SHORT_BATTLE_MS = 50;

export const jobsSchema = z.optional(wholeBetween(1, MAX_JOBS));

/** How a `LocalExecutor` plays. */
export interface LocalExecutorOptions {
  /** The most battles played at once, each in a process of its own. One for each core by default. */
  readonly jobs?: number;
  /** Skips the isolation of bots from files. They still get fuel and a supervised process. */
  readonly trusted?: boolean;
}

interface Lane {
  readonly sandbox: Sandbox;
  inFlight: number;
  depth: number;
  /** When its current battle began. */
  busySince: number;
}

interface Order {
  /** Never rejects. */
  playIn(sandbox: Sandbox): Promise<void>;
  reject(error: unknown): void;
}

/** Plays battles on this machine, in a pool of sandboxes that start as they are needed. */
export class LocalExecutor implements Executor {
  /** The most battles played at once. */
  readonly jobs: number;
  /** How many battles to keep in flight so that no process waits. */
  readonly capacity: number;
  private readonly trusted: boolean;
  private readonly lanes: Lane[] = [];
  private readonly waiting: Order[] = [];
  private isClosed = false;

  constructor({ jobs, trusted = false }: LocalExecutorOptions = {}) {
    this.jobs = checked(jobsSchema, jobs, undefined, 'jobs') ?? availableParallelism();
    this.capacity = this.jobs * PIPELINE_DEPTH;
    this.trusted = trusted;
  }

  /** How many battles it would begin or queue in its processes at once. It is below `capacity` while battles are long. */
  get appetite(): number {
    return this.lanes.reduce((sum, { depth }) => sum + depth - 1, this.jobs);
  }

  /** Battles beyond the capacity wait their turn. */
  play(spec: BattleSpec, bundles: readonly BotBundle[], measures?: readonly MeasureName[]): Promise<MeasuredResult> {
    return new Promise((resolve, reject) => {
      const playIn = (sandbox: Sandbox) => sandbox.play(spec, bundles, { measures }).then(resolve, reject);
      this.waiting.push({ playIn, reject });
      this.dispatch();
    });
  }

  /** Ends the processes. Battles that are not finished reject. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.dispatch();
    await Promise.all(this.lanes.map(({ sandbox }) => sandbox.close()));
  }

  private dispatch(): void {
    if (this.isClosed) for (const { reject } of this.waiting.splice(0)) reject(new Error('The executor was closed.'));
    while (this.waiting.length > 0) {
      const lane = this.freestLane();
      if (lane === undefined) return;
      void this.playIn(lane, this.waiting.shift() as Order);
    }
  }

  private freestLane(): Lane | undefined {
    let freest: Lane | undefined;
    for (const lane of this.lanes)
      if (lane.inFlight < Math.min(lane.depth, freest?.inFlight ?? Infinity)) freest = lane;
    if (freest?.inFlight === 0 || this.lanes.length === this.jobs) return freest;
    const lane = { sandbox: new Sandbox(this.trusted), inFlight: 0, depth: 1, busySince: 0 };
    this.lanes.push(lane);
    return lane;
  }

  private async playIn(lane: Lane, order: Order): Promise<void> {
    if (lane.inFlight++ === 0) lane.busySince = performance.now();
    await order.playIn(lane.sandbox);
    const now = performance.now();
    lane.depth = now - lane.busySince < SHORT_BATTLE_MS ? PIPELINE_DEPTH : 1;
    lane.busySince = now;
    lane.inFlight--;
    this.dispatch();
  }
}
