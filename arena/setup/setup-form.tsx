import './setup.css';
import { useSignal } from '@preact/signals';
import { catalogue, drawSeed } from 'affect-arena/staging';
import type { JSX } from 'preact';
import { customEntrants, fight, setup, showError } from '../state.ts';
import { IconButton } from '../ui/icons.tsx';
import { teamColor } from '../ui/palette.ts';
import { linkTo } from './link.ts';
import { RulesPicker } from './rules-picker.tsx';
import { type Choice, MOST_CONTESTANTS, type Setup } from './setup.ts';
import { FIRST_TEAM } from './slider-team.ts';
import { TeamBuilder } from './team-builder.tsx';

const SLIDERS = 'sliders';

function change(changes: Partial<Setup>): void {
  setup.value = { ...setup.value, ...changes };
}

/** Chooses who fights, where and for how long, and shares that as a link. */
export function SetupForm(): JSX.Element {
  const { contestants, seed } = setup.value;
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    fight();
  };
  return (
    <form class="setup" onSubmit={onSubmit}>
      <div class="scroller">
        <h3>Contestants</h3>
        {[...contestants.entries()].map(([place, choice]) => (
          <Contestant key={place} place={place} choice={choice} />
        ))}
        <div class="line">
          <button
            type="button"
            disabled={contestants.length >= MOST_CONTESTANTS}
            onClick={() => change({ contestants: [...contestants, { bundled: 'Walls' }] })}
          >
            Add a contestant
          </button>
          <button
            type="button"
            disabled={contestants.length >= MOST_CONTESTANTS}
            onClick={() => change({ contestants: [...contestants, FIRST_TEAM] })}
          >
            Build a team
          </button>
        </div>
      </div>
      <RulesPicker />
      <div class="line">
        <NumberField label="Width" field="width" min={100} max={5000} />
        <NumberField label="Height" field="height" min={100} max={5000} />
        <NumberField label="Rounds" field="rounds" min={1} max={10_000_000} />
      </div>
      <div class="line">
        <label>
          Seed
          <input
            required
            maxLength={1000}
            value={seed}
            onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
          />
        </label>
        <button type="button" onClick={() => fight({ seed: drawSeed() })}>
          New seed
        </button>
      </div>
      <Actions />
    </form>
  );
}

function Actions(): JSX.Element {
  const shared = useSignal<{ setup: Setup; link: string; isCopied: boolean } | null>(null);
  const share = async (): Promise<void> => {
    const offer = { setup: setup.value, link: linkTo(setup.value, location.href), isCopied: false };
    shared.value = offer;
    // Without a clipboard, as on a plain http host, the link is still there to be copied by hand.
    await navigator.clipboard?.writeText(offer.link).then(
      () => (shared.value = { ...offer, isCopied: true }),
      () => {},
    );
  };
  const offer = shared.value?.setup === setup.value ? shared.value : null;
  return (
    <>
      <div class="line">
        <button type="submit" class="primary">
          Fight
        </button>
        <button type="button" onClick={() => share().catch(showError)}>
          {offer?.isCopied ? 'Link copied' : 'Share a link'}
        </button>
      </div>
      {offer !== null && (
        <input aria-label="Link" readOnly value={offer.link} onFocus={({ currentTarget }) => currentTarget.select()} />
      )}
    </>
  );
}

function NumberField({
  label,
  field,
  min,
  max,
}: {
  label: string;
  field: 'width' | 'height' | 'rounds';
  min: number;
  max: number;
}): JSX.Element {
  const value = setup.value[field];
  return (
    <label>
      {label}
      <input
        type="number"
        required
        disabled={field !== 'rounds' && setup.value.map !== undefined}
        min={min}
        max={max}
        value={Number.isNaN(value) ? '' : value}
        onInput={({ currentTarget }) => change({ [field]: currentTarget.valueAsNumber })}
      />
    </label>
  );
}

function Contestant({ place, choice }: { place: number; choice: Choice }): JSX.Element {
  const { contestants } = setup.value;
  const replace = (next: Choice): void => change({ contestants: contestants.with(place, next) });
  const option = (offered: Choice, name: string): JSX.Element => (
    <option key={JSON.stringify(offered)} value={JSON.stringify(offered)}>
      {name}
    </option>
  );
  const bundled = (teams: boolean): JSX.Element[] =>
    catalogue
      .filter(({ entrant }) => (typeof entrant !== 'function') === teams)
      .map(({ name }) => option({ bundled: name }, name));
  return (
    <div class="contestant" style={{ '--team': teamColor(place) }}>
      <div class="line">
        <select
          aria-label={`Contestant ${place + 1}`}
          value={'personalities' in choice ? SLIDERS : JSON.stringify(choice)}
          onChange={({ currentTarget: { value } }) => replace(value === SLIDERS ? FIRST_TEAM : JSON.parse(value))}
        >
          <optgroup label="Your own">
            <option value={SLIDERS}>A team from sliders</option>
            {customEntrants.value.map(({ id, name }) => option({ custom: id }, name))}
          </optgroup>
          <optgroup label="Teams">{bundled(true)}</optgroup>
          <optgroup label="Bots">{bundled(false)}</optgroup>
        </select>
        <IconButton
          icon="close"
          label={`Remove contestant ${place + 1}`}
          onClick={() => change({ contestants: contestants.toSpliced(place, 1) })}
        />
      </div>
      {'bundled' in choice && <p class="muted">{catalogue.find(({ name }) => name === choice.bundled)?.description}</p>}
      {'personalities' in choice && <TeamBuilder team={choice} onChange={replace} />}
    </div>
  );
}
