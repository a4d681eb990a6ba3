import { useSignal } from '@preact/signals';
import { catalogue } from 'affect-arena';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { drawSeed } from '../../src/core/seed.ts';
import { changeSetup, editTeam, fullSetup, setup } from '../model/current-setup.ts';
import { fight } from '../model/fight.ts';
import { shareLink } from '../model/share.ts';
import { startTeam, teamDrawer } from '../model/teams.ts';
import { isWaiting, showError } from '../state.ts';
import { IconButton } from '../ui/icons.tsx';
import { KeepingNote } from '../ui/keeping.tsx';
import { NumberInput } from '../ui/number-input.tsx';
import { teamColor } from '../ui/palette.ts';
import { NUMBERS } from './check.ts';
import { EntrantList } from './entrant-list.tsx';
import { KnobFields } from './knob-fields.tsx';
import { RulesPicker } from './rules-picker.tsx';
import { type Choice, MOST_CONTESTANTS, type Setup, settingsOf } from './setup.ts';
import { TeamBuilder } from './team-builder.tsx';

/** Chooses who fights, where and for how long, and shares that as a link. */
export function SetupForm(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const { contestants, seed } = setup.value;
  const isFull = contestants.length >= MOST_CONTESTANTS;
  const add = (choice: Choice): void => {
    changeSetup({ contestants: [...contestants, choice] });
    requestAnimationFrame(() => list.current?.lastElementChild?.scrollIntoView({ block: 'start' }));
  };
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    void fight();
  };
  const fightAnew = (): void => {
    changeSetup({ seed: drawSeed() });
    void fight();
  };
  return (
    <form class="setup battle-setup" noValidate onSubmit={onSubmit}>
      <div class="scroller">
        <section aria-label="Contestants">
          <h3>Contestants</h3>
          <div class="contestants" ref={list}>
            {[...contestants.entries()].map(([place, choice]) => (
              <Contestant key={place} place={place} choice={choice} />
            ))}
          </div>
          <div class="line">
            <button type="button" disabled={isFull} onClick={() => add({ bundled: 'Walls' })}>
              Add a contestant
            </button>
            <button type="button" disabled={isFull} onClick={() => add(startTeam())}>
              Build a team
            </button>
          </div>
        </section>
        <section>
          <h3>The battle</h3>
          <RulesPicker />
          <div class="line">
            <NumberField field="width" />
            <NumberField field="height" />
            <NumberField field="rounds" />
          </div>
          <div class="line">
            <label>
              Seed
              <input
                required
                maxLength={1000}
                value={seed}
                onInput={({ currentTarget }) => changeSetup({ seed: currentTarget.value })}
              />
            </label>
            <button type="button" onClick={fightAnew}>
              New seed
            </button>
          </div>
        </section>
      </div>
      <Actions />
    </form>
  );
}

function Actions(): JSX.Element {
  const shared = useSignal<{ setup: Setup; link: string; isCopied: boolean } | null>(null);
  const share = async (): Promise<void> => {
    const offer = { setup: fullSetup.value, link: await shareLink(), isCopied: false };
    shared.value = offer;
    // Without a clipboard, as on a plain http host, the link is still there to be copied by hand.
    await navigator.clipboard?.writeText(offer.link).then(
      () => (shared.value = { ...offer, isCopied: true }),
      () => {},
    );
  };
  const offer = shared.value?.setup === fullSetup.value ? shared.value : null;
  return (
    <div class="line">
      <button type="submit" class="primary" aria-busy={isWaiting}>
        Fight
      </button>
      {offer !== null && (
        <input aria-label="Link" readOnly value={offer.link} onFocus={({ currentTarget }) => currentTarget.select()} />
      )}
      <button type="button" onClick={() => share().catch(showError)}>
        {offer?.isCopied ? 'Link copied' : 'Share a link'}
      </button>
    </div>
  );
}

function NumberField({ field }: { field: keyof typeof NUMBERS }): JSX.Element {
  const { label, ...range } = NUMBERS[field];
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `NumberInput` is one
    <label>
      {label}
      <NumberInput
        {...range}
        disabled={field !== 'rounds' && setup.value.map !== undefined}
        value={settingsOf(setup.value)[field]}
        onChange={(value) => changeSetup({ [field]: value })}
      />
    </label>
  );
}

function Contestant({ place, choice }: { place: number; choice: Choice }): JSX.Element {
  const { contestants } = setup.value;
  const replace = (next: Choice): void => changeSetup({ contestants: contestants.with(place, next) });
  const team = fullSetup.value.contestants[place] ?? choice;
  return (
    <div class="contestant" style={{ '--team': teamColor(place) }}>
      <div class="line">
        <EntrantList label={`Contestant ${place + 1}`} chosen={choice} onChoose={replace} />
        <IconButton
          icon="close"
          label={`Remove contestant ${place + 1}`}
          onClick={() => changeSetup({ contestants: contestants.toSpliced(place, 1) })}
        />
      </div>
      {'bundled' in choice && <p class="muted">{catalogue.find(({ name }) => name === choice.bundled)?.description}</p>}
      {'personalities' in team && <TeamBuilder team={team} onChange={(edited) => editTeam(choice, edited)} />}
      <KnobFields choice={choice} onChange={replace} />
      {'personalities' in team && 'built' in choice && (
        <div class="line spread">
          <KeepingNote drawer={teamDrawer} id={choice.built} cure="Export it." />
          <button type="button" class="quiet" onClick={() => confirmAndDelete(choice.built, team.name)}>
            Delete team
          </button>
        </div>
      )}
    </div>
  );
}

function confirmAndDelete(id: string, name: string): void {
  if (confirm(`Delete ${name} from this browser? This cannot be undone.`)) teamDrawer.delete(id);
}
