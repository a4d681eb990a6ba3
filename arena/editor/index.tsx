import { textOfFile } from '../../src/core/file-text.ts';
import './editor.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type Choice, removeEntrant, showError } from '../state.ts';
import { download } from '../ui/download.ts';
import { goTo, view } from './code-view.ts';
import {
  addDraft,
  addStarter,
  chooseDraft,
  type Draft,
  deleteDraft,
  drafts,
  fileOf,
  isSaved,
  nameOf,
  openDraft,
} from './drafts.ts';
import { compileAndFight, compileErrors, draftOfFile, entrantIdOf, isCompiling } from './fight.ts';
import { Opponent } from './opponent.tsx';
import { Output } from './output.tsx';
import type { Place } from './place.ts';
import { contestantsWith, looksLikeTeam } from './sparring.ts';

const MAX_FILE_BYTES = 1_000_000;
const FIGHT_KEY = /Mac|iP/.test(navigator.platform) ? '⌘↵' : 'Ctrl+Enter';

const contestantsOf = (draft: Draft): readonly Choice[] =>
  contestantsWith(entrantIdOf(draft), looksLikeTeam(draft.text));
const fightOpenDraft = (): void => void compileAndFight(contestantsOf(openDraft.value));

/** The panel in which a bot is written. */
export default function Editor(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(view.dom), []);
  useEffect(() => {
    // Capturing, since CodeMirror has its own use for this key.
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  const draft = openDraft.value;
  return (
    <div class="workbench">
      <DraftBar />
      <div class="code" ref={holder} />
      <div class="workbench-bar">
        <button type="button" class="primary" aria-busy={isCompiling} onClick={fightOpenDraft}>
          Fight <kbd>{FIGHT_KEY}</kbd>
        </button>
        <Opponent id={entrantIdOf(draft)} contestants={contestantsOf(draft)} onChoose={compileAndFight} />
        <span class={isSaved.value ? 'state muted' : 'state warning'}>{stateText()}</span>
      </div>
      <Output errors={compileErrors.value} link={link} />
    </div>
  );
}

function DraftBar(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const draft = openDraft.value;
  return (
    <div class="workbench-bar">
      <select aria-label="Draft" value={draft.id} onChange={({ currentTarget }) => chooseDraft(currentTarget.value)}>
        {drafts.value.map((other) => (
          <option key={other.id} value={other.id}>
            {fileOf(other)}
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
      <button type="button" onClick={() => picker.current?.click()}>
        Open…
      </button>
      <input
        ref={picker}
        type="file"
        accept=".ts,.js,.mts,.mjs"
        hidden
        onChange={({ currentTarget }) => openPicked(currentTarget).catch(showError)}
      />
      <button type="button" onClick={() => download(nameOf(draft), 'ts', draft.text)}>
        Download
      </button>
      <button type="button" onClick={() => confirmAndDelete(draft)}>
        Delete
      </button>
    </div>
  );
}

function stateText(): string {
  if (!isSaved.value) return 'Not saved: storage is full or off. Download it.';
  return isCompiling.value ? 'Compiling…' : 'Saved in this browser';
}

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || (event.key !== 'Enter' && event.key !== 's')) return;
  // The draft is saved already, so saving by habit should not offer to save the page.
  event.preventDefault();
  event.stopPropagation();
  if (event.key === 'Enter' && !event.repeat) fightOpenDraft();
}

function link(place: Place): (() => void) | undefined {
  const id = draftOfFile.get(place.file);
  if (id === undefined || !drafts.peek().some((draft) => draft.id === id)) return undefined;
  return () => {
    chooseDraft(id);
    goTo(place);
  };
}

async function openPicked(picker: HTMLInputElement): Promise<void> {
  const file = picker.files?.[0];
  // Otherwise the same file could not be picked twice.
  picker.value = '';
  if (file === undefined) return;
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} is over 1 MB. Run \`affect-arena arena\` on its folder.`);
  addDraft(textOfFile(new Uint8Array(await file.arrayBuffer()), file.name));
}

function confirmAndDelete(draft: Draft): void {
  if (!confirm(`Delete ${fileOf(draft)} from this browser? This cannot be undone.`)) return;
  deleteDraft(draft.id);
  removeEntrant(entrantIdOf(draft));
  compileErrors.value = [];
}
