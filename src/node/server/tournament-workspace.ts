import type { ServerResponse } from 'node:http';
import { InputError } from '../../core/input-error.ts';
import { strippedRecording } from '../../recording/stripped.ts';
import type { TournamentListing } from '../../tournament/listing.ts';
import { disguised, publicBattle, publicResult } from '../../tournament/publishing.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { SystemFailure } from '../files/system-failure.ts';
import { keptAliases, keptTournament } from '../runs/kept-tournament.ts';
import { loadBattle, recordBattle } from '../runs/replay.ts';
import { Store } from '../runs/store.ts';
import type { Workspace } from './server.ts';

/**
 * Serves the tournament under `out` as it now stands: its listing, or with `?battle=ID` a recording. Aliases stand for
 * the names unless `real` is asked for. Rejects with an `InputError` if there is no tournament.
 */
export async function tournamentWorkspace(out: string): Promise<Workspace> {
  let kept = await read(out);
  let sandbox: Sandbox | undefined;
  const answer = async (query: URLSearchParams): Promise<string | Uint8Array> => {
    const id = query.get('battle');
    if (id === null) kept = await read(out);
    const aliases = query.has('real') ? undefined : kept.aliases;
    if (id === null) {
      const battles = kept.played.map((battle) => {
        const { entrants, scores } = publicBattle(battle, aliases);
        return { id: battle.id, entrants, scores: scores.map(({ score }) => score) };
      });
      const listing = { result: publicResult(kept.result, aliases), battles, hasAliases: kept.aliases !== undefined };
      return JSON.stringify(listing satisfies TournamentListing);
    }
    sandbox ??= new Sandbox(false);
    const whole = await recordBattle(await loadBattle(out, id), sandbox);
    return aliases === undefined ? whole : strippedRecording(whole, { aliases });
  };
  return {
    kind: 'tournament',
    send(response: ServerResponse): void {
      answer(new URLSearchParams(response.req.url?.split('?')[1])).then(
        (body) => response.writeHead(200, { 'Content-Type': 'application/octet-stream' }).end(body),
        (error: Error) => {
          const status = error instanceof InputError || error instanceof SystemFailure ? 409 : 500;
          response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' });
          response.end(disguised(error.message, kept.aliases));
        },
      );
    },
  };
}

async function read(out: string) {
  const store = new Store(out, 'read');
  try {
    const held = await keptTournament(store, out);
    return { ...held, aliases: keptAliases(store, held.result) };
  } finally {
    store.close();
  }
}
