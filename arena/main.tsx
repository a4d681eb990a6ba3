import './theme.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { setupFromLink } from './setup/link.ts';
import { fight, recording, showError } from './state.ts';

/** Plays the set-up that the address holds, if it holds one. */
function followLink(): boolean {
  try {
    const linked = setupFromLink(location.href);
    if (linked === null) return false;
    fight(linked);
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

start().catch(showError);
addEventListener('hashchange', followLink);
render(<App />, document.getElementById('app') as HTMLElement);
