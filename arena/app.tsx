import { computed, type Signal, signal, useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { BattlePage, BattleTools } from './battle/battle-page.tsx';
import { DropZone } from './battle/files.tsx';
import logo from './icon.svg';
import { WORKSPACE } from './model/folder.ts';
import { route } from './route.ts';
import { problem } from './state.ts';
import { IconButton } from './ui/icons.tsx';
import { Prose } from './ui/prose.tsx';

/** What a page's module exports. `Tools` fills the rest of the top bar. */
interface Parts {
  readonly Tools: ComponentType;
  readonly Body: ComponentType;
}

/** A page at `#/path`. */
interface Page {
  readonly path: string;
  readonly title: string;
  readonly parts: Signal<Parts>;
}

const BATTLE: Page = { path: 'battle', title: 'Battle', parts: signal({ Tools: BattleTools, Body: BattlePage }) };
const SERVED =
  WORKSPACE === 'tournament' ? [lazyPage('tournament', 'Tournament', () => import('./tournament/index.tsx'))] : [];
const PAGES = [...SERVED, BATTLE, lazyPage('scenarios', 'Scenarios', () => import('./scenarios/index.tsx'))];
const page = computed(() => PAGES.find(({ path }) => path === route.value[0]) ?? SERVED[0] ?? BATTLE);

/** Whether the battle's page is the one on show. */
export const showsBattle = computed(() => page.value === BATTLE);
/** Whether a battle is on show, there or on the projector. */
export const showsField = computed(() => showsBattle.value || route.value[1] === 'projector');

page.subscribe(({ path }) => (document.documentElement.dataset.page = path));

/** A page whose code is fetched when it is first shown. */
function lazyPage(path: string, title: string, load: () => Promise<Parts>): Page {
  function Loading(): JSX.Element {
    const hasFailed = useSignal(false);
    useEffect(() => {
      load().then(
        (loaded) => (parts.value = loaded),
        () => (hasFailed.value = true),
      );
    }, []);
    return <p class="empty">{hasFailed.value ? `${title} did not load. Reload the page.` : 'Loading…'}</p>;
  }
  const parts = signal<Parts>({ Tools: () => null, Body: Loading });
  return { path, title, parts };
}

/** The top bar, and the page that the address names. */
export function App(): JSX.Element {
  const { Tools, Body } = page.value.parts.value;
  return (
    <>
      <header class="top-bar">
        <h1 aria-label="affect-arena">
          <img src={logo} alt="" />
          <b>affect</b>
          <span>-arena</span>
        </h1>
        <nav>
          {PAGES.map((link) => (
            <a key={link.path} href={`#/${link.path}`} aria-current={link === page.value ? 'page' : undefined}>
              {link.title}
            </a>
          ))}
        </nav>
        <Tools />
      </header>
      <Body />
      <Problem />
      <DropZone />
    </>
  );
}

function Problem(): JSX.Element | null {
  if (problem.value === null) return null;
  return (
    <div class="problem">
      <p role="alert">
        <Prose text={problem.value} />
      </p>
      <IconButton icon="close" label="Dismiss" onClick={() => (problem.value = null)} />
    </div>
  );
}
