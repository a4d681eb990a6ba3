import type { AffectiveSettings } from '../settings.ts';
import { followingChance, manipulationChance } from './chances.ts';
import { voteWeight } from './count.ts';
import type { Politics } from './politics.ts';
import { openingLeader, successor } from './succession.ts';
import { VOTING_RULES } from './voting-rules.ts';

/** Rebelo et al. (§4.3): nobody votes for the leader, who stays until it dies and is never found out. */
export function paperPolitics({ votingRule }: AffectiveSettings): Politics {
  return {
    weigh: ({ name, mind, settings }, voter) =>
      voter === name ? 1 : voteWeight(mind.value('esteem', voter), settings),
    count: VOTING_RULES[votingRule],
    lie: ({ mind, settings }) => manipulationChance(mind.personality, settings),
    recount: () => 0,
    follow: ({ mind, settings }) => followingChance(mind, settings),
    credit: () => 0,
    shun: () => false,
    endorse: () => [],
    challenge: () => false,
    elect: ({ members, settings }, cause) =>
      (cause === 'opening' ? openingLeader(members, settings.firstLeader) : successor(members)).name,
  };
}
