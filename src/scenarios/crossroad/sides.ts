import { Team } from '../../api/team.ts';
import { distinctNames } from '../../core/distinct-names.ts';
import { InputError } from '../../core/input-error.ts';
import { checkedPersonality, TRAITS } from '../../core/personality.ts';
import { randomStream } from '../../core/random.ts';
import { type Guest, type GuestFault, type Guests, ownGuest } from '../../runtimes/guest.ts';
import { type Character, type Competitor, checkedCast, type FileEntrant, partyOf } from '../entrants.ts';
import { characterOf } from '../strategy.ts';
import type { Person } from './population.ts';

/** An entrant that is ready to duel. */
export interface Side {
  readonly name: string;
  readonly members: readonly Character[];
  readonly strategy?: Guest | undefined;
}

const LONGEST_REFUSAL = 1000;

const stemOf = (file: string): string => file.replace(/(\.team)?\.\w+$/, '');
const isRepeated = (name: string, all: readonly string[]): boolean => all.indexOf(name) !== all.lastIndexOf(name);

/** Each character as a side of its own. */
export const sidesOfCast = (cast: readonly Character[]): Side[] =>
  cast.map((one) => ({ name: one.name, members: [one] }));

/**
 * The sides, each under a name of its own. Traits go by the name in `unnamed`, or by their values, and a file that
 * claims another's name by its own. A file that enters nobody is refused, unless it `forfeits`, which has it give way in every duel.
 */
export function sidesOf(
  entrants: readonly Competitor[],
  guests: Guests | undefined,
  { unnamed = [], forfeits = false }: { unnamed?: readonly string[]; forfeits?: boolean },
): Side[] {
  const sides = entrants.map((entrant, place): Side => {
    if ('file' in entrant) return sideInFile(entrant, guests, forfeits);
    if ('members' in entrant)
      return { ...entrant, strategy: entrant.strategy && ownGuest(entrant.strategy, entrant.name) };
    const traits = TRAITS.filter((trait) => entrant[trait] !== 0).map((trait) => `${trait}=${entrant[trait]}`);
    const name = unnamed[place] ?? (traits.join(',') || 'neutral');
    return { name, members: [{ name, personality: entrant }] };
  });
  const given = sides.map(({ name }) => name);
  const names = distinctNames(
    entrants.map((entrant, place) => {
      const name = given[place] as string;
      return 'file' in entrant && isRepeated(name, given) ? stemOf(entrant.file) : name;
    }),
  );
  const named = sides.map((side, place) => {
    const name = names[place] as string;
    return { ...side, name, members: side.members.map((one) => (side.members.length > 1 ? one : { ...one, name })) };
  });
  // Feelings are about someone by name, so a team's member must not share that of anyone on another side.
  const everyone = named.flatMap(({ members }) => members.map(({ name }) => name));
  return named.map((side) => {
    const apart = (one: Character): Character =>
      isRepeated(one.name, everyone) ? { ...one, name: `${side.name}:${one.name}` } : one;
    return side.members.length > 1 ? { ...side, members: side.members.map(apart) } : side;
  });
}

/** Chance is dealt out in this order, so the order in which sides are given changes nothing. */
export const byName = (sides: readonly Side[]): Side[] =>
  sides.toSorted((one, other) => (one.name < other.name ? -1 : 1));

export const membersOf = ({ name, members, strategy }: Side): Person[] =>
  members.map((member) => ({ ...member, type: name, strategy }));

function sideInFile(
  { file, hash = '', flaw, member }: FileEntrant,
  guests: Guests | undefined,
  forfeits: boolean,
): Side {
  const stem = stemOf(file);
  const broken = (fault: GuestFault): Side => ({
    name: stem,
    members: [{ name: stem, personality: checkedPersonality({}) }],
    strategy: { isBroken: true, copy: () => ({ run: () => fault }) },
  });
  if (flaw !== undefined) return broken({ kind: 'exception', message: flaw });
  if (guests === undefined)
    throw new InputError(`${file} needs a sandbox. Give its path to runScenario from affect-arena/node.`);
  const guest = guests(hash);
  const reading = guest.copy({ random: randomStream('manifest'), print() {} }).run((exported): Side | string => {
    try {
      if (exported instanceof Team)
        return partyOf(String(exported.name).slice(0, 100), checkedCast(exported, 'members'), member);
      if (member !== undefined) return 'Only a team has members. Leave out what follows the colon.';
      const character = characterOf(exported, stem);
      return { name: character.name, members: [character], strategy: guest };
    } catch (error) {
      if (error instanceof InputError) return String(error.message).slice(0, LONGEST_REFUSAL);
      throw error;
    }
  });
  if ('kind' in reading) return broken(reading);
  if (typeof reading.answer !== 'string') return reading.answer;
  const message = `${file}: ${reading.answer}`;
  if (forfeits) return broken({ kind: 'answer', message });
  throw new InputError(message);
}
