import type { JSX } from 'preact';
import type { TournamentListing } from '../../src/tournament/listing.ts';
import { pairingsOf } from '../../src/tournament/pairings-of.ts';
import { awaited, watch } from './state.ts';

/** The table's size grows with their square. */
const MOST_ENTRANTS = 60;

/** Each row's share against each column. A click plays the pairing's first battle. */
export function Pairings({ result, battles }: TournamentListing): JSX.Element {
  const players = result.standings.filter(({ forfeited }) => !forfeited);
  const rows = players.slice(0, MOST_ENTRANTS);
  const columns = result.opponents.length > 0 ? result.opponents.map((name) => ({ name, rank: name })) : rows;
  return (
    <section class="card">
      <p class="muted">
        Each row’s share of the points against each column. Pick one to play its first battle.
        {rows.length < players.length && ` Only the first ${MOST_ENTRANTS} are shown here; the standings have all.`}
      </p>
      <div class="sideways">
        <table class="shares">
          <thead>
            <tr>
              <td />
              {columns.map(({ name, rank }) => (
                <th key={name} title={name}>
                  {rank}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, rank }) => {
              const shares = new Map(pairingsOf(result, name).map(({ opponent, share }) => [opponent, share]));
              const own = battles.filter(({ entrants }) => entrants.includes(name));
              return (
                <tr key={name}>
                  <th class="name clip" scope="row" title={name}>
                    {rank}. {name}
                  </th>
                  {columns.map(({ name: opponent }) => {
                    const share = shares.get(opponent);
                    const battle = own.find(({ entrants }) => entrants.includes(opponent));
                    return (
                      <td key={opponent}>
                        {share !== undefined && battle !== undefined && (
                          <button
                            type="button"
                            title={`${name} against ${opponent}`}
                            aria-busy={awaited.value === battle.id}
                            style={{ '--lead': `${Math.abs(share - 50) * 1.3}%` }}
                            class={share < 50 ? 'lost' : ''}
                            onClick={() => watch(battle)}
                          >
                            {share.toFixed(0)}
                          </button>
                        )}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </section>
  );
}
