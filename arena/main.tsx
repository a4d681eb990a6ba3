import './theme.css';
import { render } from 'preact';
import { App, showsBattle } from './app.tsx';
import { setupFromLink } from './setup/link.ts';
import { fight, playback, recording, showError } from './state.ts';

/** Plays the set-up that the address holds, if it holds one. */
function followLink(): boolean {
  try {
    const linked = setupFromLink(location.href);
    if (linked === null) return false;
    fight({ rules: undefined, map: undefined, ...linked });
  } catch (error) {
    if (recording.value === null) fight();
    showError(error);
  }
  return true;
}

async function start(): Promise<void> {
  if (followLink()) return;
  // `affect-arena arena PATH` marks the page, and the workspace then decides what is shown first.
  if (document.querySelector('meta[name="workspace"]') === null) fight();
  else await (await import('./workspace/index.ts')).default();
}

// The battle starts when its page is first shown, and stands still behind any other.
let hasStarted = false;
let wasPlaying = true;
showsBattle.subscribe((isShown) => {
  if (!isShown) wasPlaying = playback.playing.value;
  playback.playing.value = isShown && wasPlaying;
  if (!isShown || hasStarted) return;
  hasStarted = true;
  start().catch(showError);
});
addEventListener('hashchange', followLink);
render(<App />, document.getElementById('app') as HTMLElement);
