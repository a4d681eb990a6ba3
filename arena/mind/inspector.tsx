import './mind.css';
import type { MindView } from 'affect-arena';
import { TRAITS } from 'affect-arena/affect';
import type { JSX } from 'preact';
import { EmotionChart } from './emotion-chart.tsx';
import type { MindHistory } from './history.ts';
import { MoodPlot } from './mood-plot.tsx';
import { type Peer, RelationGraph } from './relation-graph.tsx';
import { SignedBar } from './signed-bar.tsx';

interface InspectorProps {
  readonly name: string;
  readonly mind: MindView;
  readonly history: MindHistory;
  /** The group that it belongs to, itself included. */
  readonly peers: readonly Peer[];
  /** Leaves out the personality and the mood. */
  readonly onlyEmotions?: boolean;
}

/** Shows any mind: its personality, mood, emotions and their causes, and relations. */
export function MindInspector({ name, mind, history, peers, onlyEmotions }: InspectorProps): JSX.Element {
  if (onlyEmotions)
    return (
      <div class="mind only-emotions">
        <EmotionChart mind={mind} history={history} />
      </div>
    );
  const relation = mind.relations[0]?.gauge;
  return (
    <div class="mind">
      <section aria-label="Personality">
        <h3>Personality</h3>
        <div class="traits">
          {TRAITS.map((trait) => (
            <SignedBar key={trait} label={trait} value={mind.personality[trait]} />
          ))}
        </div>
      </section>
      <MoodPlot mind={mind} history={history} />
      <EmotionChart mind={mind} history={history} />
      {relation !== undefined && <RelationGraph gauge={relation} name={name} mind={mind} peers={peers} />}
    </div>
  );
}
