import type { JSX } from 'preact';
import type { ListedBattle } from '../../src/tournament/listing.ts';
import { Icon } from '../ui/icons.tsx';
import { awaited, watch } from './state.ts';

interface BattleButtonProps {
  readonly battle: ListedBattle;
  readonly pair: readonly string[];
  /** Sets a knockout's battle apart from those that seeded it. */
  readonly stage?: string;
}

/** Plays a battle, and shows the scores of the two that `pair` names. */
export function BattleButton({ battle, pair, stage }: BattleButtonProps): JSX.Element {
  const scores = pair.map((name) => battle.scores[battle.entrants.indexOf(name)]);
  return (
    <button
      type="button"
      title={`Play battle ${battle.id}`}
      aria-busy={awaited.value === battle.id}
      onClick={() => watch(battle)}
    >
      <Icon name="play" /> {scores.join(' : ')} {stage && <span class="muted">{stage}</span>}
    </button>
  );
}
