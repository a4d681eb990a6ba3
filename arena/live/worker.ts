import type { Battle } from '../../src/battle/battle.ts';
import { startJob } from '../../src/battle/start-battle.ts';
import { type Guard, NO_GUARD } from '../../src/runtimes/guard.ts';
import { loadSides, runtimeOf } from '../../src/runtimes/load.ts';
import type { Describe, Start, WorkerReport } from './protocol.ts';

/** How long it plays before it reports, and listens for a new demand. */
const SLICE_MS = 40;
/** Reading the clock costs as much as a quick turn. */
const TURNS_BETWEEN_LOOKS = 32;

const report = (message: WorkerReport): void => postMessage(message);

let battle: Battle | null = null;
let played = 0;
let wanted = 0;
let isBusy = false;
let turnsBetweenLooks = TURNS_BETWEEN_LOOKS;

// A timer would be slowed to 4 ms a slice, or far more in a hidden tab.
const nextSlice = new MessageChannel();
nextSlice.port1.onmessage = () => attempt(playSlice);

addEventListener('message', ({ data }: MessageEvent<Start | Describe | number>) => {
  if (typeof data === 'number') wanted = data;
  if (!isBusy)
    void attempt(typeof data === 'number' ? playSlice : () => ('spec' in data ? start(data) : describe(data)));
});

async function attempt(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    battle = null;
    report({
      error: error instanceof Error ? error.message : String(error),
      isBadInput: (error as Error).name === 'InputError',
    });
  }
}

async function prepareForFiles(bundles: Describe['bundles']): Promise<void> {
  (await import('../../src/runtimes/script/seal.ts')).sealRealm();
  // Loaded before the page starts to count the time, which a slow network would use up.
  await Promise.all(bundles.map(runtimeOf));
  turnsBetweenLooks = 1;
  report({ played, isBusy: true });
}

async function describe(lineup: Describe): Promise<void> {
  await prepareForFiles(lineup.bundles);
  const [side] = await loadSides(lineup);
  // JSON leaves out the controllers, which cannot be sent.
  report({ manifest: JSON.parse(JSON.stringify(side)) });
}

async function start({ spec, bundles, kills, notesFrom }: Start): Promise<void> {
  if (bundles.length > 0) await prepareForFiles(bundles);
  const setup = { isLive: true, onRecord: (piece: Uint8Array) => report({ piece }) };
  battle = await startJob({ ...spec, bundles, kills }, setup, notingGuard(notesFrom));
  playSlice();
}

function playSlice(): void {
  if (battle === null) return;
  report({ played, isBusy: true });
  const deadline = performance.now() + SLICE_MS;
  let isOver = false;
  while (!isOver && played < wanted && (played % turnsBetweenLooks !== 0 || performance.now() < deadline)) {
    isOver = !battle.step();
    played++;
  }
  if (isOver) battle = null;
  isBusy = !isOver && played < wanted;
  if (isBusy) nextSlice.port2.postMessage(null);
  else report({ played, isBusy });
}

/** A page cannot look into a stuck worker, but it still gets the messages that were sent before. Memory it cannot watch at all. */
function notingGuard(notesFrom: number): Guard {
  return {
    ...NO_GUARD,
    enter(suspect, world) {
      if (played >= notesFrom)
        report({ running: { suspect, cause: 'stuck', round: (world?.round ?? 0) + 1, turn: world?.time ?? 0 } });
    },
    leave() {
      if (played >= notesFrom) report({ running: null });
    },
  };
}
