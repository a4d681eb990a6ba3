import './editor.css';
import './compiler.ts';
import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type StarterKind, starter } from '../../src/formats/starters.ts';
import {
  addDraft,
  chooseDraft,
  compiledDrafts,
  type Draft,
  draftDrawer,
  drafts,
  entrantOfDraft,
  openDraft,
} from '../model/drafts.ts';
import { compileErrors, fightWith } from '../model/fight.ts';
import { BOT_FILE, openFile } from '../open-file.ts';
import { isWaiting, recordingName } from '../state.ts';
import { download } from '../ui/download.ts';
import { FileButton } from '../ui/file-button.tsx';
import { KeepingNote } from '../ui/keeping.tsx';
import { freeName } from '../ui/names.ts';
import { goTo, mount } from './code-view.ts';
import { Opponent } from './opponent.tsx';
import { Output } from './output.tsx';
import type { Place } from './place.ts';

const FIGHT_KEY = /Mac|iP/.test(navigator.platform) ? '⌘↵' : 'Ctrl+Enter';

// From here on there is always a draft to show.
if (drafts.value.length === 0) addStarter('bot');

const fightOpenDraft = (): Promise<void> => fightWith(entrantOfDraft(openDraft.value as Draft));

/** The panel in which a bot is written. */
export default function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(holder.current as HTMLElement), []);
  useEffect(() => {
    // Capturing, since CodeMirror has its own use for this key.
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  const draft = openDraft.value as Draft;
  return (
    <div class="workbench">
      <DraftBar draft={draft} />
      <div class="code" ref={holder} />
      <div class="workbench-bar">
        <button type="button" class="primary" aria-busy={isWaiting} onClick={fightOpenDraft}>
          Fight <kbd>{FIGHT_KEY}</kbd>
        </button>
        <Opponent own={entrantOfDraft(draft)} />
        <KeepingNote drawer={draftDrawer} id={draft.id} cure="Download it." />
      </div>
      <Output errors={compileErrors.value} link={link} />
    </div>
  );
}

function DraftBar({ draft }: { draft: Draft }): JSX.Element {
  return (
    <div class="workbench-bar drafts">
      <select aria-label="Draft" value={draft.id} onChange={({ currentTarget }) => chooseDraft(currentTarget.value)}>
        {drafts.value.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}.ts
          </option>
        ))}
      </select>
      <button type="button" onClick={() => addStarter('bot')}>
        New bot
      </button>
      <button type="button" onClick={() => addStarter('team')}>
        New team
      </button>
      <span class="gap" />
      <FileButton label="Bot file" {...BOT_FILE} onPick={(file) => openFile(file, BOT_FILE)}>
        Open…
      </FileButton>
      <button type="button" onClick={() => download(draft.name, 'ts', draft.text)}>
        Download
      </button>
      <button type="button" onClick={() => confirmAndDelete(draft)}>
        Delete
      </button>
    </div>
  );
}

function addStarter(kind: StarterKind): void {
  const taken = [...drafts.value, ...catalogue].map(({ name }) => name);
  addDraft(starter(kind, freeName(kind === 'bot' ? 'MyBot' : 'MyTeam', taken)));
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.key !== 'Enter' && event.key !== 's')) return;
  // The draft is saved already, so saving by habit should not offer to save the page.
  event.preventDefault();
  event.stopPropagation();
  if (event.key === 'Enter' && !event.repeat) void fightOpenDraft();
}

function link(place: Place): (() => void) | undefined {
  const id = compiledDrafts.value.get(place.file)?.id;
  // A replay's code is not here, whatever its files were called.
  const isOurs = recordingName.value === null || compileErrors.value.some((error) => error.startsWith(place.file));
  if (id === undefined || !isOurs || !drafts.peek().some((draft) => draft.id === id)) return undefined;
  return () => {
    chooseDraft(id);
    goTo(place);
  };
}

function confirmAndDelete({ id, name }: Draft): void {
  if (!confirm(`Delete ${name}.ts from this browser? This cannot be undone.`)) return;
  if (drafts.value.length === 1) addDraft(starter('bot', 'MyBot'));
  draftDrawer.delete(id);
  compileErrors.value = [];
}
