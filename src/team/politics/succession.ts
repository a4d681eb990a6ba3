/** A living member of the council. */
export interface Member {
  readonly name: string;
  /** Its place in the team's roster, from 0. */
  readonly rank: number;
  /** Its energy as last broadcast. */
  readonly energy: number;
}

/** A tank's claim to lead. Each succession starts a new term. */
export interface Claim {
  readonly term: number;
  readonly rank: number;
}

/** Who leads as a round starts: the member at the place `preferred`, or the first if that one takes no part. */
export function openingLeader(members: readonly Member[], preferred: number): Member {
  const first = members.reduce((earliest, mate) => (mate.rank < earliest.rank ? mate : earliest));
  return members.find(({ rank }) => rank === preferred) ?? first;
}

/**
 * Rebelo et al. (§4.3) pass the lead to the member with most energy and leave ties open. Roster order settles them,
 * so members holding the same reports agree without another message.
 */
export function successor(survivors: readonly Member[]): Member {
  return survivors.reduce((best, mate) =>
    mate.energy > best.energy || (mate.energy === best.energy && mate.rank < best.rank) ? mate : best,
  );
}

/** Whether `claim` beats `other`: the later term wins, then roster order. */
export function outranks(claim: Claim, other: Claim): boolean {
  return claim.term === other.term ? claim.rank < other.rank : claim.term > other.term;
}
