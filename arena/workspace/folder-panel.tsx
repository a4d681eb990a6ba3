import './folder.css';
import type { JSX } from 'preact';
import type { FolderBot } from '../../src/formats/folder-listing.ts';
import { Opponent } from '../editor/opponent.tsx';
import { Output } from '../editor/output.tsx';
import { compileErrors, fight, fightWith } from '../model/fight.ts';
import { entrantOfBot, listing } from '../model/folder.ts';
import { panel } from '../state.ts';
import { enterLatest, isConnected, isFighting, watchFolder } from './watch.ts';

/** Opens the folder's panel, and resolves once the folder is listed. */
export async function showFolder(entersLatest: boolean): Promise<void> {
  panel.value = 'editor';
  await watchFolder();
  const sound = (listing.value?.bots ?? []).filter((bot) => 'spec' in bot);
  if (entersLatest) enterLatest(sound.sort((a, b) => b.savedAt - a.savedAt).slice(0, 1));
}

/** The folder's bots, above their faults and console. */
export function FolderPanel(): JSX.Element {
  const { folder = '', bots = [], problem } = listing.value ?? {};
  const errorsOf = (bot: FolderBot): string[] => ('error' in bot ? bot.error.split('\n') : []);
  const errors = new Set([...bots.filter(isFighting).flatMap(errorsOf), ...compileErrors.value]);
  const otherErrors = [...new Set(bots.flatMap(errorsOf))].filter((error) => !errors.has(error));
  const own = bots.find(isFighting);
  return (
    <div class="workbench folder">
      <div class="workbench-bar">
        <h2>{folder}/</h2>
        <span class={isConnected.value ? 'keeping muted' : 'keeping warning'} role="status">
          {isConnected.value ? 'Save a file to replay the same seed' : 'The server has stopped. Start it again.'}
        </span>
      </div>
      <ul class="folder-bots" aria-label="Bots">
        {bots.map((bot) => (
          <BotRow key={bot.name} bot={bot} />
        ))}
        {problem !== undefined && <li class="muted">{problem}</li>}
      </ul>
      {own !== undefined && (
        <div class="workbench-bar">
          <button type="button" class="primary" onClick={fight}>
            Replay
          </button>
          <Opponent own={entrantOfBot(own)} />
        </div>
      )}
      <Output errors={[...errors]} otherErrors={otherErrors} />
    </div>
  );
}

function BotRow({ bot }: { readonly bot: FolderBot }): JSX.Element {
  return (
    <li class={isFighting(bot) ? 'fighting' : ''}>
      <span>{bot.name}</span>
      {'error' in bot ? (
        <span class="warning">cannot fight</span>
      ) : (
        <button type="button" aria-label={`Fight with ${bot.name}`} onClick={() => fightWith(entrantOfBot(bot))}>
          Fight
        </button>
      )}
    </li>
  );
}
