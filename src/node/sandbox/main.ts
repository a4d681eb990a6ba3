import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { CatalogueEntry } from '../../api/team.ts';
import { InputError } from '../../core/input-error.ts';
import { sealRealm } from '../../host/seal.ts';
import { Stage } from '../../host/stage.ts';
import { ProcessGuard } from './process-guard.ts';
import type { Report, Request } from './protocol.ts';

/** Plays the battles that the parent process sends, until it closes the pipe. */
export async function serveBattles(catalogue: readonly CatalogueEntry[], trusted: boolean): Promise<void> {
  const guard = new ProcessGuard();
  const requests = createInterface({ input: process.stdin });
  if (!trusted) sealRealm();
  const stage = new Stage(catalogue, guard);
  for await (const line of requests) {
    const outbox = new Outbox();
    try {
      await play(JSON.parse(line) as Request, stage, guard, outbox);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outbox.add({ refusal: error.message });
    }
    outbox.flush();
  }
}

async function play(request: Request, stage: Stage, guard: ProcessGuard, outbox: Outbox): Promise<void> {
  const { hears, bundles, notesEveryTurn } = request;
  for (const bundle of bundles) stage.add(bundle);
  guard.startBattle(notesEveryTurn);
  if (hears === null) {
    outbox.add({ result: stage.entries(request), megabytes: guard.megabytes });
    return;
  }
  const battle = await stage.battle(request, {
    onRound: hears.round ? (round) => outbox.add({ round }) : undefined,
    onNote: hears.note ? (note) => outbox.add({ note }) : undefined,
    onLog: hears.log ? (log) => outbox.add({ log }) : undefined,
    onRecord: hears.record ? (piece) => outbox.add({ record: Buffer.from(piece).toString('base64') }) : undefined,
  });
  while (battle.step()) guard.betweenTurns();
  outbox.add({ result: battle.result(), megabytes: guard.megabytes });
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
