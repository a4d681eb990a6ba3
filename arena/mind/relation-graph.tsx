import type { MindView } from 'affect-arena';
import { toDegrees } from 'affect-arena/bot';
import type { JSX } from 'preact';
import { signed } from '../ui/numbers.ts';
import { faceOf, INK } from '../ui/palette.ts';
import { SignedBar } from './signed-bar.tsx';

/** A member of a group. */
export interface Peer {
  readonly name: string;
  readonly mind: MindView;
  /** The emotion on its face. */
  readonly feeling: string | undefined;
  readonly isGone: boolean;
}

interface Node extends Peer {
  readonly x: number;
  readonly y: number;
}

const MOST_NODES = 10;
const MOST_OUTSIDERS = 5;
const CLEARANCE = 13;

/** A bent arrow, so that the two between a pair stay apart. */
function Arrow({ from, to, value, isOwn }: { from: Node; to: Node; value: number; isOwn: boolean }): JSX.Element {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = toDegrees(Math.atan2(to.y - from.y, to.x - from.x));
  const tip = length - CLEARANCE;
  return (
    <g
      class={value < 0 ? 'arrow negative' : 'arrow'}
      transform={`translate(${from.x} ${from.y}) rotate(${degrees})`}
      opacity={isOwn ? 1 : 0.35}
    >
      <title>{`${from.name} for ${to.name}: ${signed(value)}`}</title>
      <path
        d={`M${CLEARANCE} 2Q${length / 2} 6 ${tip - 4} 2.5`}
        fill="none"
        stroke-width={0.4 + 3.2 * Math.min(1, Math.abs(value))}
      />
      <path d={`M${tip + 1} 2l-6-2.6l.8 6.4z`} stroke="none" />
    </g>
  );
}

interface GraphProps {
  readonly gauge: string;
  readonly name: string;
  readonly mind: MindView;
  readonly peers: readonly Peer[];
}

/** Who thinks what of whom within a group, and what one member thinks of those outside it. */
export function RelationGraph({ gauge, name, mind, peers }: GraphProps): JSX.Element {
  const place = peers.findIndex((peer) => peer.name === name);
  const first = Math.max(0, place + 1 - MOST_NODES);
  const nodes = peers.slice(first, first + MOST_NODES).map((peer, index, all): Node => {
    const angle = (2 * Math.PI * index) / all.length;
    return { ...peer, x: 64 * Math.sin(angle), y: -47 * Math.cos(angle) };
  });
  const arrows = nodes.flatMap((from) =>
    from.mind.relations.flatMap((relation) => {
      const to =
        relation.gauge === gauge ? nodes.find((node) => node.name === relation.object && node !== from) : undefined;
      return to === undefined ? (
        []
      ) : (
        <Arrow key={`${from.name}\n${to.name}`} from={from} to={to} value={relation.value} isOwn={from.name === name} />
      );
    }),
  );
  const outsiders = mind.relations
    .filter((relation) => relation.gauge === gauge && !peers.some((peer) => peer.name === relation.object))
    .sort((a, b) => a.value - b.value)
    .slice(0, MOST_OUTSIDERS);
  return (
    <section class="wide" aria-label={gauge}>
      <h3>
        {gauge} <small>{nodes.length > 1 ? 'within its group, and its own for others' : 'for others'}</small>
      </h3>
      <div class="relations">
        {nodes.length > 1 && (
          <svg viewBox="-100 -73 200 142" role="img" aria-label={`The group's ${gauge}`}>
            {arrows}
            {nodes.map((node) => (
              <g key={node.name} transform={`translate(${node.x} ${node.y})`} opacity={node.isGone ? 0.45 : 1}>
                <circle
                  r="9.5"
                  fill={faceOf(node.feeling).color}
                  stroke={node.name === name ? '#fff' : 'none'}
                  stroke-width="2"
                />
                <path d={faceOf(node.feeling).path} transform="scale(.9)" fill="none" stroke={INK} stroke-width="1.5" />
                <text class="name" y={node.y < 0 ? -14 : 23}>
                  {node.name.length > 12 ? `${node.name.slice(0, 7)}…${node.name.slice(-4)}` : node.name}
                </text>
              </g>
            ))}
          </svg>
        )}
        <div class="outsiders">
          {outsiders.length === 0 && <p class="empty">No opinion of others yet.</p>}
          {outsiders.map(({ object, value }) => (
            <SignedBar key={object} label={object} value={value} />
          ))}
        </div>
      </div>
    </section>
  );
}
