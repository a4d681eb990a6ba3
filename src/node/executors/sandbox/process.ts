import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { InputError } from '../../../core/input-error.ts';
import type { BattleData } from '../../../spec/data-files.ts';
import type { Observers } from '../../../spec/outcome.ts';
import { builtFolder } from '../../files/built-folder.ts';
import type { Report, Request } from './protocol.ts';
import { type Announcement, FINDING_MARK, type Finding } from './vitals.ts';

/** Out of reach, since each tank brings its own allowance, which the guard enforces. */
const HEAP_CAP_MB = 65_536;
const ERROR_LINES_KEPT = 30;
/** A process that a battle leaves this large is replaced, which gives its memory back to the machine. */
const WORN_AT_MB = 208;

/** All that a sandbox inherits of the environment, so it holds no secrets, and no NODE_OPTIONS changes it. */
const NEEDED_TO_START = ['SystemRoot', 'LD_LIBRARY_PATH', 'DYLD_LIBRARY_PATH', 'DYLD_FALLBACK_LIBRARY_PATH', 'LIBPATH'];

/** How a try at a battle ended, if not with its result. */
export interface Death {
  /** False if the battle says nothing of why the process ended: it had not begun, or the process was stopped. */
  readonly isCause: boolean;
  readonly finding: Finding | undefined;
  readonly site: number | undefined;
  readonly errorOutput: string;
}

export interface SandboxObservers extends Observers {
  /** Hears, just before the result, of the data folders that bots changed. */
  readonly onData?: (data: BattleData) => void;
}

interface Try {
  readonly observers: SandboxObservers;
  resolve(outcome: unknown): void;
  reject(error: unknown): void;
}

/** One child process that plays battles, one at a time and in the order given. */
export class SandboxProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly sentHashes = new Set<string>();
  private readonly tries: Try[] = [];
  private readonly ended: Promise<void>;
  private battlesDone = 0;
  isAlive = true;

  constructor(trusted: boolean) {
    const env = Object.fromEntries(NEEDED_TO_START.map((name) => [name, process.env[name]]));
    this.child = spawn(process.execPath, nodeArguments(trusted), { env, windowsHide: true });
    let announced: Announcement | undefined;
    const errorLines: string[] = [];
    createInterface({ input: this.child.stderr }).on('line', (line) => {
      if (line.startsWith(FINDING_MARK)) announced = JSON.parse(line.slice(FINDING_MARK.length)) as Announcement;
      else if (errorLines.length < ERROR_LINES_KEPT) errorLines.push(line);
    });
    // Unlike readline, this never takes the half line that a killed process leaves for a whole one.
    let partial = '';
    this.child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
      const lines = chunk.split('\n');
      lines[0] = partial + lines[0];
      partial = lines.pop() as string;
      for (const line of lines) if (this.isAlive) this.hear(JSON.parse(line) as Report);
    });
    this.child.stdin.on('error', () => {});
    this.ended = new Promise((resolve) => {
      this.child.on('error', (error) => errorLines.push(error.message));
      this.child.on('close', () => {
        const finding = announced?.battle === this.battlesDone + 1 ? announced.finding : undefined;
        const death = { finding, site: announced?.site, errorOutput: errorLines.join('\n') };
        for (const [place, attempt] of this.tries.splice(0).entries())
          attempt.resolve({ ...death, isCause: this.isAlive && place === 0 });
        this.isAlive = false;
        resolve();
      });
    });
  }

  ask<Answer>(request: Request, observers: SandboxObservers): Promise<{ answer: Answer } | Death> {
    const bundles = request.bundles.filter(({ hash }) => !this.sentHashes.has(hash));
    for (const { hash } of bundles) this.sentHashes.add(hash);
    this.child.stdin.write(`${JSON.stringify({ ...request, bundles })}\n`);
    return new Promise((resolve, reject) => this.tries.push({ observers, resolve, reject }));
  }

  async kill(): Promise<void> {
    this.isAlive = false;
    this.child.kill('SIGKILL');
    await this.ended;
  }

  private hear(report: Report): void {
    const { observers, resolve, reject } = this.tries[0] as Try;
    if ('result' in report || 'refusal' in report) {
      this.tries.shift();
      this.battlesDone++;
      if ('refusal' in report) reject(new InputError(report.refusal));
      else resolve({ answer: report.result });
      if ('result' in report && report.megabytes > WORN_AT_MB) void this.kill();
      return;
    }
    try {
      if ('round' in report) observers.onRound?.(report.round);
      else if ('note' in report) observers.onNote?.(report.note);
      else if ('record' in report) observers.onRecord?.(Buffer.from(report.record, 'base64'));
      else if ('data' in report) observers.onData?.(report.data);
      else observers.onLog?.(report.log);
    } catch (observersError) {
      void this.kill();
      reject(observersError);
    }
  }
}

/**
 * These keep the process small: under so high a cap on its heap, V8 would let garbage pile up. The young generation may
 * grow, or a bot that fills a large array in each turn would cost a full collection in every few.
 */
const TUNING = [
  '--single-threaded-gc',
  '--min-semi-space-size=8',
  '--max-semi-space-size=16',
  '--heap-growing-percent=60',
];

function nodeArguments(trusted: boolean): string[] {
  const folder = builtFolder();
  const common = ['--expose-gc', `--max-old-space-size=${HEAP_CAP_MB}`, '--no-warnings', ...TUNING];
  if (trusted) return [...common, join(folder, 'sandbox.js'), '--trusted'];
  // A second fence: were a bot to break out of its compartment, it could read only our code, and write or start nothing.
  const permission = process.allowedNodeEnvironmentFlags.has('--permission')
    ? '--permission'
    : '--experimental-permission';
  // Before 20.19.5, Node needs leave to search upwards for the package.json that says our files are modules.
  const readable = [join(folder, '..', '*'), join(folder, '..', '..', 'package.json')].map(
    (path) => `--allow-fs-read=${path}`,
  );
  return [...common, permission, ...readable, '--allow-worker', join(folder, 'sandbox.js')];
}
