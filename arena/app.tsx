import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { BattlePage, BattleTools } from './battle/battle-page.tsx';
import logo from './icon.svg';

/** A page at `#/path`. `Tools` fills the rest of the top bar. */
interface Page {
  readonly path: string;
  readonly title: string;
  readonly Tools: ComponentType;
  readonly Body: ComponentType;
}

const BATTLE: Page = { path: 'battle', title: 'Battle', Tools: BattleTools, Body: BattlePage };
const PAGES: readonly Page[] = [BATTLE];

const addressed = (): Page => PAGES.find(({ path }) => location.hash.split('?')[0] === `#/${path}`) ?? BATTLE;
const page = signal(addressed());
addEventListener('hashchange', () => (page.value = addressed()));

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
          {PAGES.map((link) => (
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
