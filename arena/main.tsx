import './theme.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { fight, showError } from './state.ts';

render(<App />, document.body);

// `affect-arena arena PATH` marks the page, and the workspace then decides what is shown first.
if (document.querySelector('meta[name="workspace"]') === null) fight();
else import('./workspace/index.ts').then((workspace) => workspace.default()).catch(showError);
