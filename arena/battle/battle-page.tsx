import './battle.css';
import { useComputed } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { EditorSlot } from '../editor-slot.tsx';
import { Field } from '../field/field.tsx';
import { KeyHelp, MarkLegend, PlaybackBar } from '../playback/playback-bar.tsx';
import { SHORTCUTS } from '../playback/shortcuts.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import { fight, type Panel, panel, playback, problem, recording, recordingName, showPaint } from '../state.ts';
import { IconButton } from '../ui/icons.tsx';
import { Tabs } from '../ui/tabs.tsx';
import { Banner, Commentary } from './commentary.tsx';
import { DropZone, FileButtons } from './files.tsx';
import { ReferendumCard } from './referendum.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { TankInspector } from './tank-inspector.tsx';
import { moment, type ShownFrame } from './watching.ts';

const TABS: readonly (readonly [Panel, string])[] = [
  ['mind', 'Mind'],
  ['setup', 'Set-up'],
  ['editor', 'Code'],
];

/** Follows the moment on show, so that the page around it need not. */
function Live({ view: View }: { view: ComponentType<ShownFrame> }): JSX.Element | null {
  return moment.value && <View {...moment.value} />;
}

/** The battle's part of the top bar. */
export function BattleTools(): JSX.Element {
  return (
    <>
      <span class="clip muted gap">{recordingName}</span>
      <FileButtons />
      <Tabs tabs={TABS} chosen={panel} />
    </>
  );
}

/** The field, with the scores on one side, a panel on the other, and playback below. */
export function BattlePage(): JSX.Element {
  return (
    <>
      <main class={`battle with-${panel.value}`}>
        <aside class="standings">
          <div class="card scroller">
            <Live view={Scoreboard} />
          </div>
          {panel.value !== 'editor' && <Live view={ReferendumCard} />}
        </aside>
        <div class="viewport">
          <Field>
            <Live view={Banner} />
          </Field>
          <Live view={Commentary} />
          <Problem />
        </div>
        <div class="card panel" role="tabpanel">
          {panel.value === 'mind' && <Live view={TankInspector} />}
          {panel.value === 'setup' && <SetupForm />}
          {panel.value === 'editor' && <EditorSlot />}
        </div>
      </main>
      <Transport />
      <DropZone />
    </>
  );
}

function Problem(): JSX.Element | null {
  if (problem.value === null) return null;
  return (
    <div class="problem">
      <p role="alert">{problem.value}</p>
      <IconButton icon="close" label="Dismiss" onClick={() => (problem.value = null)} />
    </div>
  );
}

function Transport(): JSX.Element {
  const marks = useComputed(() => (playback.end.value > 0 ? recording.value?.marks : undefined) ?? []);
  const restart = (): void => (recordingName.value === null ? fight() : playback.rewind());
  return (
    <PlaybackBar playback={playback} marks={marks.value}>
      <MarkLegend kinds={['vote', 'panic', 'death', 'fault']} />
      <button
        type="button"
        class="quiet"
        title="Show what bots draw in onPaint"
        aria-pressed={showPaint.value}
        onClick={() => (showPaint.value = !showPaint.value)}
      >
        Paint
      </button>
      <KeyHelp shortcuts={SHORTCUTS} />
      <IconButton icon="restart" label="Restart" onClick={restart} />
    </PlaybackBar>
  );
}
