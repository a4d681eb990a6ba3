import type { JSX } from 'preact';
import type { TournamentListing } from '../../src/tournament/listing.ts';
import { stageName } from '../../src/tournament/wording.ts';
import { BattleButton } from './battle-button.tsx';
import { project } from './projector.tsx';

/** A column for each stage, in which each tie stands between the two that led to it. */
export function Bracket({ result: { bracket }, battles }: TournamentListing): JSX.Element {
  const stages = [...new Set(bracket.map(({ stage }) => stage))];
  const byId = new Map(battles.map((battle) => [battle.id, battle]));
  return (
    <section class="card bracket sideways">
      {stages.map((stage) => {
        const ties = bracket.filter((tie) => tie.stage === stage);
        const name = stageName(stage, bracket);
        return (
          <div key={stage}>
            <h3>{name}</h3>
            <button
              type="button"
              class="link"
              aria-label={`${name}: project from here`}
              onClick={() => project(ties.flatMap((tie) => tie.battles)[0])}
            >
              Project from here
            </button>
            <ol>
              {ties.map(({ a, b, share, winner, battles: ids }) => (
                <li key={a} class={b === null ? 'muted' : 'tie'}>
                  {b === null || share === null ? (
                    `${a} has a bye`
                  ) : (
                    <>
                      {[a, b].map((side) => (
                        <p key={side} class={side === winner ? 'won' : 'muted'}>
                          <b>{side}</b> {(side === a ? share : 100 - share).toFixed(1)}%
                        </p>
                      ))}
                      {ids
                        .flatMap((id) => byId.get(id) ?? [])
                        .map((battle) => (
                          <BattleButton key={battle.id} battle={battle} pair={[a, b]} />
                        ))}
                    </>
                  )}
                </li>
              ))}
            </ol>
          </div>
        );
      })}
    </section>
  );
}
