import { formatProperties, type ParseOptions, PropertyFile } from './properties.ts';

/** What a Robocode `.team` file says. The team's name is the file's. A text that is not given is null. */
export interface TeamFile {
  readonly kind: 'team';
  /** Bots as written, with any `*` and version. The first is the team leader. */
  readonly members: readonly string[];
  readonly version: string | null;
  readonly author: string | null;
  readonly description: string | null;
  /** Also null if it is not a URL, as in Robocode. */
  readonly webpage: string | null;
  /** The release of Robocode that wrote the file. */
  readonly robocodeVersion: string | null;
}

const KEYS = {
  members: 'team.members',
  version: 'team.version',
  author: 'team.author.name',
  description: 'team.description',
  webpage: 'team.webpage',
  robocodeVersion: 'robocode.version',
} as const;

type TeamKey = (typeof KEYS)[keyof typeof KEYS];

/** Reads the text of a `.team` file, or throws an `InputError` that names the line at fault. */
export function parseTeamFile(text: string, options: ParseOptions = {}): TeamFile {
  const file = new PropertyFile(text, Object.values(KEYS), options);
  const members = file.list(KEYS.members);
  if (members.length === 0) {
    throw file.refusal(KEYS.members, `a team needs members, such as ${KEYS.members}=my.Leader,my.Droid`);
  }
  const webpage = file.text(KEYS.webpage)?.trim() ?? '';
  // A description may be laid out with leading spaces, so only those after its last word are stray.
  const prose = (key: TeamKey): string | null => file.text(key)?.replace(/(?<=\S)[ \t]+$/, '') ?? null;
  return {
    kind: 'team',
    members,
    version: file.text(KEYS.version)?.trim() ?? null,
    author: prose(KEYS.author),
    description: prose(KEYS.description),
    webpage: URL.canParse(webpage) ? webpage : null,
    robocodeVersion: file.text(KEYS.robocodeVersion)?.trim() ?? null,
  };
}

/** The text of a `.team` file. */
export function formatTeamFile(team: Pick<TeamFile, 'members'> & Partial<TeamFile>): string {
  return formatProperties('Robocode Robot Team', KEYS, { ...team, members: team.members.join(',') });
}
