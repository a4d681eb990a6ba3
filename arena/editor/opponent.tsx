import type { JSX } from 'preact';
import { changeSetup, setup } from '../model/current-setup.ts';
import { fight } from '../model/fight.ts';
import type { OwnEntrant } from '../model/own-entrant.ts';
import { EntrantList } from '../setup/entrant-list.tsx';
import { type Choice, ownIdOf, withChallenger } from '../setup/setup.ts';

/** Shows whom `own` would fight, and picks an opponent for a duel. Any other line-up is made in the set-up. */
export function Opponent({ own }: { own: OwnEntrant }): JSX.Element {
  const contestants = withChallenger(setup.value.contestants, own);
  const place = contestants.findIndex((choice) => ownIdOf(choice) === own.id);
  const [self, rivals] = [contestants[place] as Choice, contestants.toSpliced(place, 1)];
  const duel = (rival: Choice): void => {
    changeSetup({ contestants: [self, rival] });
    void fight();
  };
  return (
    <div class="opponent">
      <span class="muted">against</span>
      <EntrantList
        label="Fight against"
        chosen={rivals.length === 1 ? rivals[0] : undefined}
        otherwise={rivals.length === 0 ? 'nobody' : `${rivals.length} in the set-up`}
        onChoose={duel}
      />
      {self.variations !== undefined && (
        <span class="muted varied">
          with {self.variations.map(({ name, value }) => `${name} ${value}`).join(', ')} from the set-up
        </span>
      )}
    </div>
  );
}
