import './theme.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App, showsBattle, showsField } from './app.tsx';
import { followAddress } from './model/address.ts';
import { IS_RELOADED } from './model/current-setup.ts';
import { fight, mayHaveCrashed } from './model/fight.ts';
import { WORKSPACE } from './model/folder.ts';
import { panel, playback, recording, showError } from './state.ts';

/** Shows what the page opens on: a link's battle, what the command line named, or the set-up that was kept. */
async function start(isLinked: boolean): Promise<void> {
  if (WORKSPACE === 'folder')
    await (await import('./workspace/folder-panel.tsx')).showFolder(!isLinked && !IS_RELOADED);
  if (recording.value !== null) return;
  if (WORKSPACE === 'recording' && !isLinked) await (await import('./workspace/recording.ts')).showRecording();
  else if (mayHaveCrashed()) {
    // The set-up's panel would load the bot too, to list its parameters.
    if (panel.value === 'setup') panel.value = 'mind';
    showError('One of your bots may have closed this tab, so the battle waits. Fight starts it.');
  } else await fight();
}

let hasStarted = false;

/** The battle starts when its page is first shown. After that, only a link, or Back or Forward past one, starts another. */
async function arrive(isLoading: boolean): Promise<void> {
  if (!showsBattle.value) return;
  const isFirst = !hasStarted;
  hasStarted = true;
  let isLinked = false;
  try {
    isLinked = followAddress(isLoading);
  } finally {
    // A damaged link is reported over whatever the page opens on without it.
    if (isFirst) await start(isLinked);
    else if (isLinked) await fight();
  }
}

arrive(true).catch(showError);
addEventListener('hashchange', () => arrive(false).catch(showError));

// The battle stands still behind any other page.
let isHeld = false;
effect(() => {
  if (showsField.value ? !isHeld : !playback.playing.value) return;
  isHeld = !showsField.value;
  playback.playing.value = showsField.value;
});

render(<App />, document.getElementById('app') as HTMLElement);
