import './folder.css';
import type { JSX } from 'preact';
import type { FolderBot } from '../../src/formats/folder-listing.ts';
import { Opponent } from '../editor/opponent.tsx';
import { Output } from '../editor/output.tsx';
import { isEntered } from '../editor/sparring.ts';
import { Editor } from '../editor-slot.tsx';
import { fight, panel, setup } from '../state.ts';
import { entrantIdOf, fightWith, followFolder, isConnected, listing } from './folder.ts';

/** Puts the folder where the editor would be, since its author has an editor already. */
export function showFolder(): void {
  Editor.value = FolderPanel;
  panel.value = 'editor';
  followFolder();
}

function FolderPanel(): JSX.Element {
  const { folder = '', bots = [], problem } = listing.value ?? {};
  const errors = new Set(bots.flatMap((bot) => ('error' in bot ? bot.error.split('\n') : [])));
  const own = bots.map(entrantIdOf).find(isEntered);
  return (
    <div class="workbench folder">
      <div class="workbench-bar">
        <h2>{folder}/</h2>
        <span class={isConnected.value ? 'state muted' : 'state warning'} role="status">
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
          <button type="button" class="primary" onClick={() => fight()}>
            Replay
          </button>
          <Opponent id={own} contestants={setup.value.contestants} onChoose={(contestants) => fight({ contestants })} />
        </div>
      )}
      <Output errors={[...errors]} />
    </div>
  );
}

function BotRow({ bot }: { readonly bot: FolderBot }): JSX.Element {
  const isFighting = isEntered(entrantIdOf(bot));
  return (
    <li class={isFighting ? 'fighting' : ''}>
      <span>{bot.name}</span>
      {'error' in bot ? (
        <span class="warning">does not compile</span>
      ) : (
        <button type="button" aria-label={`Fight with ${bot.name}`} onClick={() => fightWith(bot)}>
          Fight
        </button>
      )}
    </li>
  );
}
