import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { BattleResult, Observers } from '../battle/outcome.ts';
import { InputError } from '../core/input-error.ts';
import type { BotBundle } from '../host/bundle.ts';
import type { Verdict } from '../host/guard.ts';
import type { Job } from '../host/stage.ts';
import type { Report, Request } from './sandbox-protocol.ts';
import { VERDICT_MARK } from './vitals.ts';

/** Above the memory that the guard allows, so that the guard speaks first. */
const HEAP_CAP_MB = 3072;
const ERROR_LINES_KEPT = 30;

/** How a try at a battle ended, if not with its result. */
export interface Death {
  readonly verdict: Verdict | undefined;
  readonly errorOutput: string;
}

/** One child process that plays battles, one at a time. */
export class SandboxProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly sentHashes = new Set<string>();
  private readonly death: Promise<Death>;
  private onReport: (report: Report) => void = () => {};
  private onDeath: (death: Death) => void = () => {};
  isAlive = true;

  constructor(trusted: boolean) {
    // It inherits no environment, so it holds no secrets, and no NODE_OPTIONS changes it. Windows needs its root.
    const env = { SystemRoot: process.env.SystemRoot };
    this.child = spawn(process.execPath, nodeArguments(trusted), { env, windowsHide: true });
    let verdict: Verdict | undefined;
    const errorLines: string[] = [];
    createInterface({ input: this.child.stderr }).on('line', (line) => {
      if (line.startsWith(VERDICT_MARK)) verdict = JSON.parse(line.slice(VERDICT_MARK.length)) as Verdict;
      else if (errorLines.length < ERROR_LINES_KEPT) errorLines.push(line);
    });
    // Unlike readline, this never takes the half line that a killed process leaves for a whole one.
    let partial = '';
    this.child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop() as string;
      for (const line of lines) this.onReport(JSON.parse(line) as Report);
    });
    this.child.stdin.on('error', () => {});
    this.death = new Promise((resolve) => {
      this.child.on('error', (error) => errorLines.push(error.message));
      this.child.on('close', () => {
        this.isAlive = false;
        const death = { verdict, errorOutput: errorLines.join('\n') };
        this.onDeath(death);
        resolve(death);
      });
    });
  }

  /** The number of bundles that it holds. */
  get load(): number {
    return this.sentHashes.size;
  }

  play(
    job: Job,
    allBundles: readonly BotBundle[],
    observers: Observers,
    notesEveryTurn: boolean,
  ): Promise<BattleResult | Death> {
    const { onRound, onNote, onLog } = observers;
    const bundles = allBundles.filter(({ hash }) => !this.sentHashes.has(hash));
    for (const { hash } of bundles) this.sentHashes.add(hash);
    const hears = { round: onRound !== undefined, note: onNote !== undefined, log: onLog !== undefined };
    const request: Request = { ...job, bundles, hears, notesEveryTurn };
    this.child.stdin.write(`${JSON.stringify(request)}\n`);
    return new Promise((resolve, reject) => {
      this.onDeath = resolve;
      this.onReport = (report) => {
        try {
          if ('result' in report) resolve(report.result);
          else if ('refusal' in report) reject(new InputError(report.refusal));
          else if ('round' in report) onRound?.(report.round);
          else if ('note' in report) onNote?.(report.note);
          else onLog?.(report.log);
        } catch (observersError) {
          void this.kill();
          reject(observersError);
        }
      };
    });
  }

  async kill(): Promise<void> {
    this.isAlive = false;
    this.onReport = () => {};
    this.child.kill('SIGKILL');
    await this.death;
  }
}

function nodeArguments(trusted: boolean): string[] {
  const folder = join(dirname(createRequire(import.meta.url).resolve('affect-arena/package.json')), 'dist', 'lib');
  const common = ['--expose-gc', `--max-old-space-size=${HEAP_CAP_MB}`, '--no-warnings'];
  if (trusted) return [...common, join(folder, 'sandbox.js'), '--trusted'];
  // A second fence: were a bot to break out of its compartment, it could read only our code, and write or start nothing.
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  return [...common, permission, `--allow-fs-read=${join(folder, '*')}`, '--allow-worker', join(folder, 'sandbox.js')];
}
