import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setFlagsFromString } from 'node:v8';
import { startJob } from '../../../battle/start-battle.ts';
import { InputError } from '../../../core/input-error.ts';
import { loadSides } from '../../../runtimes/load.ts';
import { sealRealm, watchRealm } from '../../../runtimes/script/seal.ts';
import type { StampedNote } from '../../../spec/outcome.ts';
import { type BotBundle, hashesIn } from '../../../spec/spec.ts';
import { BehaviourWatch } from '../behaviour-watch.ts';
import { gather } from '../measures.ts';
import { ProcessGuard } from './process-guard.ts';
import type { Answer, Report, Request } from './protocol.ts';

/** Plays the battles that the parent process sends, until it closes the pipe. */
export async function serveBattles(trusted: boolean): Promise<void> {
  const guard = new ProcessGuard();
  const requests = createInterface({ input: process.stdin });
  if (!trusted) sealRealm();
  const code = new Map<string, BotBundle>();
  let isUntouched: (() => boolean) | undefined;
  for await (const line of requests) {
    const request = JSON.parse(line) as Request;
    if (trusted && request.bundles.length > 0) isUntouched ??= watchRealm();
    const outbox = new Outbox();
    const ending = await play(request, code, guard, outbox).catch((error: unknown) => ({ error }));
    if (isUntouched?.() === false) guard.giveUp({ needs: 'seal' });
    guard.weighIfDue();
    if ('result' in ending) outbox.add({ ...ending, megabytes: guard.megabytes });
    else if (ending.error instanceof InputError) outbox.add({ refusal: ending.error.message });
    else throw ending.error;
    outbox.flush();
  }
}

async function play(
  request: Request,
  code: Map<string, BotBundle>,
  guard: ProcessGuard,
  outbox: Outbox,
): Promise<{ result: Answer }> {
  const { hears, spec, kills, place, kept } = request;
  for (const bundle of request.bundles) code.set(bundle.hash, bundle);
  const bundles = ('run' in spec ? spec.hashes : hashesIn(spec.contestants)).flatMap((hash) => code.get(hash) ?? []);
  paceCompiler(bundles);
  if ('run' in spec) {
    const { playScenarioJob } = await import('./scenario-job.ts');
    return { result: await playScenarioJob(spec, request, bundles, guard) };
  }
  const job = { ...spec, kills, place, kept, bundles };
  guard.startBattle(request);
  if (hears === null) return { result: await loadSides(job, guard) };
  const gatherer = hears.measures.length > 0 ? gather(hears.measures) : undefined;
  const keepsReadings = hears.measures.includes('behaviour');
  const onNote = (note: StampedNote): void => {
    watch?.hear(note);
    gatherer?.onNote(note);
    if (hears.note) outbox.add({ note });
  };
  const battle = await startJob(
    job,
    {
      keepsReadings,
      isWatched: hears.isWatched,
      onRound: hears.round ? (round) => outbox.add({ round }) : undefined,
      onNote: hears.note || gatherer ? onNote : undefined,
      onLog: hears.log ? (log) => outbox.add({ log }) : undefined,
      onRecord: hears.record ? (piece) => outbox.add({ record: Buffer.from(piece).toString('base64') }) : undefined,
    },
    guard,
  );
  const watch = keepsReadings ? new BehaviourWatch(battle) : undefined;
  while (battle.step()) {
    watch?.afterTurn();
    guard.betweenTurns();
  }
  if (gatherer && watch) gatherer.measures.behaviour = watch.result();
  if (kept !== undefined) outbox.add({ data: battle.folders.changed() });
  return { result: { ...battle.result(), measures: gatherer?.measures } };
}

/**
 * Every battle makes its scripts' classes afresh, and by default V8 spends half a core optimising them anew on other
 * threads, which are the cores of other sandboxes. A Java robot's code lasts. Later versions have no such flag.
 */
function paceCompiler(bundles: readonly BotBundle[]): void {
  const budget = bundles.some(({ runtime }) => runtime === 'java') ? 200_000 : 1_000_000;
  if (process.versions.node.startsWith('20.')) setFlagsFromString(`--interrupt-budget=${budget}`);
}

const FLUSH_AFTER_MS = 50;
const FLUSH_AT_LENGTH = 65_536;

/** A battle never returns to the event loop, so reports are written synchronously, in batches. */
class Outbox {
  private text = '';
  private flushedAt = performance.now();

  add(report: Report): void {
    this.text += `${JSON.stringify(report)}\n`;
    if (this.text.length > FLUSH_AT_LENGTH || performance.now() - this.flushedAt > FLUSH_AFTER_MS) this.flush();
  }

  flush(): void {
    writeFileSync(1, this.text);
    this.text = '';
    this.flushedAt = performance.now();
  }
}
