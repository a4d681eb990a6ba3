import { ALLOWANCE_MB, type Kill, NOBODY } from '../../../runtimes/guard.ts';
import type { DescribedSide } from '../../../runtimes/runtime.ts';
import type { BattleSpec, BotBundle } from '../../../spec/spec.ts';
import { SystemFailure } from '../../files/system-failure.ts';
import type { MeasuredResult, MeasureName } from '../measures.ts';
import { type SandboxObservers, SandboxProcess } from './process.ts';
import type { Request, ScenarioJob } from './protocol.ts';

export interface PlayOptions extends SandboxObservers, Pick<Request, 'kept'> {
  /** The file that the settings came from, for errors. */
  readonly place?: string;
  /** With false, bots do not learn that they are recorded, so they neither paint nor show what they feel. */
  readonly isWatched?: false;
  readonly measures?: readonly MeasureName[];
}

/** What V8 says as it aborts because code asked for more than it can hold on any machine. */
const IMPOSSIBLE_SIZE = /invalid (array length|table size|size error)/i;
const MAX_UNEXPLAINED_DEATHS = 3;

/** Plays battles one at a time, in the order given, in a child process, which it replaces whenever that dies. */
export class Sandbox {
  private process: SandboxProcess;
  private isClosed = false;

  /** The process starts at once, so make the sandbox before compiling the bots. */
  constructor(private trusted: boolean) {
    this.process = new SandboxProcess(trusted);
  }

  /** Each time a bot has to be killed, the battle starts over with that bot disabled, so the result never depends on when. */
  async play(spec: BattleSpec, bundles: readonly BotBundle[], options: PlayOptions = {}): Promise<MeasuredResult> {
    const { onRound, onNote, onLog, onRecord, place, kept, isWatched, measures = [] } = options;
    const hears = { round: !!onRound, note: !!onNote, log: !!onLog, record: !!onRecord, isWatched, measures };
    return (await this.ask<MeasuredResult>({ spec, bundles, hears, place, kept }, options)).answer;
  }

  /** Reads the files of a battle, and says who would fight, and which files had to be killed. */
  lineUp(
    spec: BattleSpec,
    bundles: readonly BotBundle[],
  ): Promise<{ answer: DescribedSide[]; kills: readonly Kill[] }> {
    return this.ask<DescribedSide[]>({ spec, bundles, hears: null }, {});
  }

  /** Like a battle, the run starts over whenever a file has to be killed. Those in `killed` never run. */
  playScenario<Answer>(job: Omit<ScenarioJob, 'hashes'>, bundles: readonly BotBundle[], killed?: readonly Kill[]) {
    const spec = { ...job, hashes: bundles.map(({ hash }) => hash) };
    return this.ask<Answer>({ spec, bundles, hears: null }, {}, killed);
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.process.kill();
  }

  private async ask<Answer>(
    question: Pick<Request, 'spec' | 'bundles' | 'hears' | 'place' | 'kept'>,
    observers: SandboxObservers,
    killed: readonly Kill[] = [],
  ): Promise<{ answer: Answer; kills: readonly Kill[] }> {
    const without = (kills: readonly Kill[]): Request => ({ ...question, kills, notesEveryTurn: false });
    let request = without(killed);
    for (let deaths = 0; ; ) {
      if (this.isClosed) throw new Error('The sandbox was closed during a battle.');
      if (!this.process.isAlive) this.process = new SandboxProcess(this.trusted);
      const outcome = await this.process.ask<Answer>(request, observers);
      if ('answer' in outcome) return { ...outcome, kills: request.kills };
      if (!outcome.isCause) continue;
      observers.onRestart?.();
      const { finding = { running: NOBODY }, site, errorOutput } = outcome;
      const askedTooMuch = IMPOSSIBLE_SIZE.test(errorOutput);
      if ('kill' in finding) request = without([...request.kills, { ...finding.kill, site }]);
      else if ('weighing' in finding) request = { ...request, ...finding };
      else if ('needs' in finding && finding.needs === 'seal') this.trusted = false;
      else if ('running' in finding && finding.running !== NOBODY && askedTooMuch)
        request = without([...request.kills, { suspect: finding.running, cause: 'memory', site }]);
      else if (++deaths < MAX_UNEXPLAINED_DEATHS) request = { ...request, notesEveryTurn: askedTooMuch };
      else throw machineFailure(errorOutput);
    }
  }
}

function machineFailure(errorOutput: string): SystemFailure {
  const cure = `The machine may lack memory: each tank from a file may hold ${ALLOWANCE_MB} MB. Free some or lower --jobs, then run the command again.`;
  const cause = `The process that plays bots died ${MAX_UNEXPLAINED_DEATHS} times in one battle, and no bot was to blame.`;
  return new SystemFailure(`${cause} ${cure}\n${errorOutput}`.trim());
}
