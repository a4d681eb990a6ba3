import './tournament.css';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeKind, describeParts, describeSize, describeVenue } from '../../src/tournament/wording.ts';
import { route } from '../route.ts';
import { showError } from '../state.ts';
import { Tabs } from '../ui/tabs.tsx';
import { Bracket } from './bracket.tsx';
import { Pairings } from './pairings.tsx';
import { Projector, project } from './projector.tsx';
import { Standings } from './standings.tsx';
import { asksRealNames, awaited, listing, loadListing, showsRealNames, type View, view } from './state.ts';

const VIEWS = { standings: Standings, pairings: Pairings, bracket: Bracket };
const TABS: readonly (readonly [View, string])[] = [
  ['standings', 'Standings'],
  ['pairings', 'Pairings'],
  ['bracket', 'Bracket'],
];

export const Tools = (): null => null;

/** The tournament that `affect-arena arena DIR` serves, or at `#/tournament/projector/ID` its projector. */
export function Body(): JSX.Element {
  useEffect(() => {
    loadListing().catch(showError);
    return () => {
      awaited.value = null;
    };
  }, [showsRealNames.value]);
  const shown = listing.value;
  if (shown === null) return <p class="empty">Loading…</p>;
  if (route.value[1] === 'projector') return <Projector listing={shown} id={route.value[2]} />;
  const { result, hasAliases } = shown;
  const Chosen = VIEWS[view.value];
  return (
    <main class="tournament scroller">
      <header>
        <h2>{describeKind(result)}</h2>
        <p class="muted">{[describeSize(result), describeVenue(result), ...describeParts(result)].join(' · ')}</p>
        <div class="tools">
          <Tabs tabs={result.bracket.length > 0 ? TABS : TABS.slice(0, 2)} chosen={view} />
          <span class="gap" />
          {hasAliases && (
            <button
              type="button"
              class="quiet"
              aria-pressed={showsRealNames.value}
              onClick={() => (asksRealNames.value = !asksRealNames.value)}
            >
              Real names
            </button>
          )}
          <button type="button" class="primary" onClick={() => project()}>
            Projector
          </button>
        </div>
      </header>
      <Chosen {...shown} />
    </main>
  );
}
