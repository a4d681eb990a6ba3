import './battle.css';
import '../setup/setup.css';
import './layouts.css';
import { effect, useComputed } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { Field } from '../field/field.tsx';
import { fight } from '../model/fight.ts';
import { KeyHelp, MarkLegend, PlaybackBar } from '../playback/playback-bar.tsx';
import { SHORTCUTS } from '../playback/shortcuts.ts';
import { EditorSlot, SetupSlot } from '../slots.tsx';
import { type Panel, panel, playback, recording, recordingName, showPaint } from '../state.ts';
import { IconButton } from '../ui/icons.tsx';
import { type Layout, layout } from '../ui/layout.ts';
import { Tabs } from '../ui/tabs.tsx';
import { Banner } from './banner.tsx';
import { Commentary } from './commentary.tsx';
import { FileButtons } from './files.tsx';
import { ReferendumCard } from './referendum.tsx';
import { Scoreboard } from './scoreboard.tsx';
import { Clock, Notice } from './status.tsx';
import { TankInspector } from './tank-inspector.tsx';
import { moment, type ShownFrame } from './watching.ts';

const PANELS: Readonly<Record<Panel, { readonly label: string; readonly View: ComponentType }>> = {
  scores: { label: 'Scores', View: () => <Live view={Scoreboard} /> },
  vote: { label: 'Vote', View: () => <Live view={ReferendumCard} /> },
  mind: { label: 'Mind', View: () => <Live view={TankInspector} /> },
  setup: { label: 'Set-up', View: SetupSlot },
  editor: { label: 'Code', View: EditorSlot },
};

/** The panels that a layout always has room for. The rest are behind tabs. */
const STANDING: Readonly<Record<Layout, readonly Panel[]>> = {
  wide: ['scores', 'vote'],
  tablet: ['scores'],
  phone: [],
  sideways: [],
};
const MARK_KINDS = ['vote', 'election', 'shun', 'overruled', 'panic', 'death', 'fault'];

effect(() => {
  if (STANDING[layout.value].includes(panel.value)) panel.value = 'mind';
});

/** Follows the moment on show, so that the page around it need not. */
function Live({ view: View }: { view: ComponentType<ShownFrame> }): JSX.Element | null {
  return moment.value && <View {...moment.value} />;
}

/** The battle's part of the top bar. */
export function BattleTools(): JSX.Element {
  return (
    <div class="battle-tools">
      <FileButtons />
    </div>
  );
}

/** The field, its panels and playback. Playback stands last but comes first, so that the Tab key soon reaches it. */
export function BattlePage(): JSX.Element {
  const standing = STANDING[layout.value];
  const tabs = (Object.keys(PANELS) as Panel[]).filter((id) => !standing.includes(id));
  const { View } = PANELS[panel.value];
  return (
    <>
      <Transport />
      <main class={`battle fight with-${panel.value}`}>
        <div class="viewport">
          <Field>
            <Live view={Banner} />
          </Field>
          <div class="status">
            <Live view={Clock} />
            <Notice />
          </div>
          <Live view={Commentary} />
        </div>
        <Tabs tabs={tabs.map((id) => [id, PANELS[id].label])} chosen={panel} />
        <div key={panel.value} class="card panel" role="tabpanel">
          <View />
        </div>
        {standing.length > 0 && (
          <aside class="standings">
            <div class="card scroller">
              <Live view={Scoreboard} />
            </div>
            {standing.includes('vote') && panel.value !== 'editor' && <Live view={ReferendumCard} />}
          </aside>
        )}
      </main>
    </>
  );
}

function Transport(): JSX.Element {
  const marks = useComputed(() => (playback.end.value > 0 ? recording.value?.marks : undefined) ?? []);
  const restart = (): unknown => (recordingName.value === null ? fight() : playback.rewind());
  return (
    <PlaybackBar playback={playback} marks={marks.value} hasRounds>
      <MarkLegend kinds={MARK_KINDS} />
      <button
        type="button"
        class="quiet paint"
        title="Show what bots draw in onPaint"
        aria-pressed={showPaint.value}
        onClick={() => (showPaint.value = !showPaint.value)}
      >
        Paint
      </button>
      <KeyHelp shortcuts={SHORTCUTS}>
        <MarkLegend kinds={MARK_KINDS} />
      </KeyHelp>
      <IconButton icon="restart" label="Restart" onClick={restart} />
    </PlaybackBar>
  );
}
