import { Fragment, type JSX } from 'preact';
import type { TournamentListing } from '../../src/tournament/listing.ts';
import { pairingsOf } from '../../src/tournament/pairings-of.ts';
import { describeInterval, rankingNotes, stageName } from '../../src/tournament/wording.ts';
import { BattleButton } from './battle-button.tsx';
import { opened } from './state.ts';

const COLUMNS = 7;

/** The table. A click on an entrant lists its battles. */
export function Standings(listing: TournamentListing): JSX.Element {
  const { result } = listing;
  return (
    <section class="card">
      <p class="muted">{[...rankingNotes(result), 'Pick an entrant to see its battles.'].join(' ')}</p>
      <table class="places">
        <thead>
          <tr>
            <th>#</th>
            <th class="name">Entrant</th>
            <th>APS</th>
            <th class="wide">95% interval</th>
            <th class="wide">PWIN</th>
            <th class="wide">Survival</th>
            <th>Score</th>
          </tr>
        </thead>
        <tbody>
          {result.standings.map(({ rank, name, aps, apsInterval, pwin, survival, score, forfeited }) => (
            <Fragment key={name}>
              <tr>
                <td>{rank}</td>
                <th class="name" scope="row">
                  <button
                    type="button"
                    class="row"
                    disabled={forfeited}
                    aria-expanded={opened.value === name}
                    onClick={() => (opened.value = opened.value === name ? null : name)}
                  >
                    {name}
                  </button>
                </th>
                {forfeited ? (
                  <td class="muted" colSpan={COLUMNS - 2}>
                    did not play
                  </td>
                ) : (
                  <>
                    <td>{aps.toFixed(1)}</td>
                    <td class="wide muted">{apsInterval === null ? '–' : describeInterval(aps, apsInterval, 1)}</td>
                    <td class="wide">{pwin.toFixed(1)}</td>
                    <td class="wide">{survival.toFixed(1)}</td>
                    <td>{score}</td>
                  </>
                )}
              </tr>
              {opened.value === name && (
                <tr>
                  <td colSpan={COLUMNS}>
                    <Meetings {...listing} name={name} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Meetings({ result, battles, name }: TournamentListing & { name: string }): JSX.Element {
  const own = battles.filter(({ entrants }) => entrants.includes(name));
  const { bracket } = result;
  const stages = new Map(bracket.flatMap((tie) => tie.battles.map((id) => [id, stageName(tie.stage, bracket)])));
  return (
    <ul class="meetings">
      {pairingsOf(result, name).map(({ opponent, share }) => (
        <li key={opponent}>
          <span>
            <b class={share < 50 ? 'warning' : 'won'}>{share.toFixed(1)}%</b> against {opponent}
          </span>
          {own
            .filter(({ entrants }) => entrants.includes(opponent))
            .map((battle) => (
              <BattleButton key={battle.id} battle={battle} pair={[name, opponent]} stage={stages.get(battle.id)} />
            ))}
        </li>
      ))}
    </ul>
  );
}
