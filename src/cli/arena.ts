import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import open from 'open';
import { checked, InputError } from '../core/input-error.ts';
import { wholeBetween } from '../core/schemas.ts';
import type { FolderListing } from '../formats/folder-listing.ts';
import { filesUnder } from '../node/entrants/examiner.ts';
import { kindOf } from '../node/entrants/kinds.ts';
import { Sandbox } from '../node/executors/sandbox/sandbox.ts';
import { builtFolder } from '../node/files/built-folder.ts';
import { causeOf, statOf } from '../node/files/input-files.ts';
import { loadBattle, recordBattle } from '../node/runs/replay.ts';
import { storePath } from '../node/runs/store.ts';
import { FolderWorkspace } from '../node/server/folder-workspace.ts';
import { recordingWorkspace, serveArena, USUAL_PORT, type Workspace } from '../node/server/server.ts';
import { tournamentWorkspace } from '../node/server/tournament-workspace.ts';
import { checkRecordingSize, parseRecording } from '../recording/recording.ts';
import { numberFlag } from './flags/values.ts';
import { notify } from './output/terminal.ts';

export interface ArenaFlags {
  readonly port?: string;
  readonly open: boolean;
  readonly battle?: string;
}

/** Serves the arena until the process is stopped. Its address is all that goes to standard output. */
export async function arena(path: string | undefined, flags: ArenaFlags): Promise<void> {
  const wanted = numberFlag('--port', flags.port);
  if (wanted !== undefined) checked(wholeBetween(0, 65_535, 'a port'), wanted, undefined, '--port');
  const app = builtApp();
  const workspace = await workspaceFor(path, flags.battle);
  const { port, url } = await serveArena({ app, port: wanted, workspace });
  if (workspace instanceof FolderWorkspace) await workspace.start();
  if (wanted === undefined && port !== USUAL_PORT) {
    notify(
      `Port ${USUAL_PORT} is busy, so this is ${port}. The browser keeps the editor's drafts apart for each port.`,
    );
  }
  console.log(`The arena is at ${url}`);
  notify('Press Ctrl+C to stop it.');
  if (flags.open) await open(url).catch(() => notify('No browser could be started. Open that address in one.'));
}

function builtApp(): string {
  const app = join(builtFolder(), '..', 'arena');
  if (existsSync(join(app, 'index.html'))) return app;
  throw new InputError(`${app} holds no built arena. Run \`npm run build\` first.`);
}

async function workspaceFor(path: string | undefined, battle: string | undefined): Promise<Workspace | undefined> {
  if (battle !== undefined) return recordingWorkspace(await recordStored(path, battle), `${battle}.replay`);
  if (path === undefined) return undefined;
  if (resolve(path) === resolve(storePath(dirname(path)))) return tournamentWorkspace(dirname(path));
  if (!statOf(path)?.isDirectory()) return recordingWorkspace(readRecording(path), basename(path));
  if (statOf(storePath(path))) {
    if (filesUnder(path).length === 0) return tournamentWorkspace(path);
    notify(`${path} holds both bots and results, and shows the bots. For the tournament, give ${storePath(path)}.`);
  }
  return new FolderWorkspace(path, { onListing: report, onNotice: notify });
}

async function recordStored(out: string | undefined, id: string): Promise<Uint8Array> {
  if (out === undefined) {
    throw new InputError("--battle needs the folder that was the run's --out: arena DIR --battle ID");
  }
  const stored = await loadBattle(out, id);
  notify(`Playing battle ${id} again…`);
  const sandbox = new Sandbox(false);
  return recordBattle(stored, sandbox).finally(() => sandbox.close());
}

function readRecording(path: string): Uint8Array {
  const stats = statOf(path);
  const cure = "Give a folder of bots, a tournament's --out, or a .replay file from `battle --record`.";
  if (!stats?.isFile()) throw new InputError(`${path} ${stats ? 'is a device or pipe' : 'does not exist'}. ${cure}`);
  if (kindOf(path) === 'code' || kindOf(path) === 'team') {
    throw new InputError(`${path} is not a recording. To watch a bot, give its folder: arena ${dirname(path)}`);
  }
  checkRecordingSize(stats.size, path);
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw new InputError(`${path} cannot be read: ${causeOf(error)}. Check its permissions.`);
  }
  parseRecording(bytes, path);
  return bytes;
}

function report({ folder, bots, problem }: FolderListing): void {
  const errors = bots.flatMap((bot) => ('error' in bot ? [bot.error] : []));
  for (const line of new Set(errors.flatMap((error) => error.split('\n')))) notify(line);
  notify(problem ?? `${folder}: ${bots.length - errors.length} of ${bots.length} compiled. Watching for saves.`);
}
