import { computed, signal, useSignal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { BattlePage, BattleTools } from './battle/battle-page.tsx';
import logo from './icon.svg';
import { route } from './route.ts';

/** A page at `#/path`. `Tools` fills the rest of the top bar. */
interface Page {
  readonly path: string;
  readonly title: string;
  readonly Tools: ComponentType;
  readonly Body: ComponentType;
}

const BATTLE: Page = { path: 'battle', title: 'Battle', Tools: BattleTools, Body: BattlePage };
const scenarios = signal<Page>({ path: 'scenarios', title: 'Scenarios', Tools: () => null, Body: LoadingScenarios });
const pages = computed(() => [BATTLE, scenarios.value]);
const page = computed(() => pages.value.find(({ path }) => path === route.value[0]) ?? BATTLE);

/** Whether the battle's page is the one on show. */
export const showsBattle = computed(() => page.value === BATTLE);

/** Stands in for the scenarios' page while its code is fetched. */
function LoadingScenarios(): JSX.Element {
  const hasFailed = useSignal(false);
  useEffect(() => {
    import('./scenarios/index.tsx').then(
      ({ Tools, Body }) => (scenarios.value = { ...scenarios.value, Tools, Body }),
      () => (hasFailed.value = true),
    );
  }, []);
  return (
    <p class="empty">{hasFailed.value ? 'The scenarios did not load. Reload the page.' : 'Loading the scenarios…'}</p>
  );
}

/** The top bar, and the page that the address names. */
export function App(): JSX.Element {
  const { Tools, Body } = page.value;
  return (
    <>
      <header class="top-bar">
        <h1>
          <img src={logo} alt="" />
          affect<span>-arena</span>
        </h1>
        <nav>
          {pages.value.map((link) => (
            <a key={link.path} href={`#/${link.path}`} aria-current={link === page.value ? 'page' : undefined}>
              {link.title}
            </a>
          ))}
        </nav>
        <Tools />
      </header>
      <Body />
    </>
  );
}
