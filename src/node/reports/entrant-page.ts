import { counted } from '../../core/counted.ts';
import { strippedRecording } from '../../recording/stripped.ts';
import { pairingsOf } from '../../tournament/pairings-of.ts';
import { scoresOf } from '../../tournament/played.ts';
import { disguised, ownFaults, publicBattle } from '../../tournament/publishing.ts';
import type { TournamentFault, TournamentResult, TournamentStanding } from '../../tournament/result.ts';
import type { TellingBattle } from '../../tournament/telling-battles.ts';
import { describeInterval, rankingNotes } from '../../tournament/wording.ts';
import type { Handouts } from './handouts.ts';
import { type Content, html, page, type Section, table } from './html.ts';
import { bracketSection, faultList, headingOf, MEASURES_EXPLAINED, percent, WATCHING } from './sections.ts';

/** All that an entrant's page is made from. None of it may be another's to keep private. */
interface Feedback {
  readonly result: TournamentResult;
  readonly name: string;
  readonly file: string | null;
  readonly faults: readonly TournamentFault[];
  readonly battles: readonly (TellingBattle & { readonly recording: Uint8Array | undefined })[];
}

/** Picks what one entrant may see. `shown` is the public result. */
export function feedbackFor(
  { name, file }: TournamentStanding,
  result: TournamentResult,
  shown: TournamentResult,
  { aliases, fullNames, telling, recordingOf }: Handouts,
): Feedback {
  const battles = (telling?.get(name) ?? []).map(({ battle, opponent, ...rest }) => {
    const own = recordingOf?.({ battle: battle.id, name });
    // A bot may print or paint its enemies' names in any form, so with aliases even its own additions go.
    const recording = own && aliases ? strippedRecording(own, { aliases }) : own;
    return { ...rest, battle: publicBattle(battle, aliases), opponent: aliases?.get(opponent) ?? opponent, recording };
  });
  const faults = ownFaults(result, name, aliases, fullNames);
  return { result: shown, name: aliases?.get(name) ?? name, file: file && disguised(file, aliases), faults, battles };
}

/** One file that an entrant's author can be handed, with its recordings inside. */
export function entrantPage(feedback: Feedback): string {
  const { result, name, faults } = feedback;
  const row = result.standings.find((one) => one.name === name) as TournamentStanding;
  const ties = result.bracket.filter(({ a, b }) => a === name || b === name);
  const faultSection = {
    title: row.forfeited ? 'Why it could not play' : 'Faults',
    explanation:
      faults.length === 0
        ? 'Your bot had no faults.'
        : 'What went wrong, with the file and the line where that is known.',
    body: faultList(faults, false),
  };
  const sections = row.forfeited
    ? [faultSection, WATCHING]
    : [
        placeSection(feedback, row),
        faultSection,
        battlesSection(feedback),
        ...(ties.length > 0 ? [bracketSection(result, ties)] : []),
        pairingsSection(feedback),
      ];
  return page(`${name} · affect-arena`, headingOf(result, name), sections);
}

function placeSection({ result, file }: Feedback, row: TournamentStanding): Section {
  const range = row.apsInterval === null ? '' : `95% interval ${describeInterval(row.aps, row.apsInterval, 1)}`;
  const figures: [string, Content, string?][] = [
    ['Place', row.rank, `of ${result.standings.length}`],
    ['APS', percent(row.aps), range],
    ['PWIN', percent(row.pwin)],
    ['Survival', percent(row.survival)],
    ['Score', row.score, `in ${counted(row.battles, 'battle')}`],
  ];
  const played = file === null ? [] : [`The file that played is ${file}.`];
  return {
    title: 'Your place',
    explanation: [MEASURES_EXPLAINED, ...rankingNotes(result), ...played].join(' '),
    body: html`<dl>${figures.map(([term, value, note = '']) => html`<div><dt>${term}</dt><dd>${value}<small>${note}</small></dd></div>`)}</dl>`,
  };
}

function pairingsSection({ result, name }: Feedback): Section {
  const ranks = new Map(result.standings.map((row) => [row.name, row.rank]));
  return {
    title: 'Pairings',
    explanation: 'Your share of the points against each opponent. Above 50, you won.',
    body: table(pairingsOf(result, name), [
      [
        'Opponent',
        'name',
        ({ opponent }) => [
          opponent,
          ranks.has(opponent) ? html` <small>place ${ranks.get(opponent) as number}</small>` : '',
        ],
      ],
      [
        'Your share',
        'number',
        ({ share }) => html`${percent(share)} <meter value="${percent(share)}" max="100"></meter>`,
      ],
      [
        '95% interval',
        'number wide',
        ({ share, interval }) => (interval === null ? '–' : describeInterval(share, interval, 1)),
      ],
      ['Battles', 'number wide', ({ battles }) => battles],
    ]),
  };
}

function battlesSection({ name, battles }: Feedback): Section {
  const items = battles.map(({ why, battle, opponent, recording }) => {
    const file = `${why.toLowerCase().replace(' ', '-')}-${battle.id}.replay`;
    const link =
      recording === undefined
        ? html`<small>It has no recording here. The organiser can show it.</small>`
        : html`<a download="${file}" href="data:application/octet-stream;base64,${Buffer.from(recording).toString('base64')}">Save the recording</a>`;
    const scores = `${scoresOf(battle, name).score} to ${scoresOf(battle, opponent).score}`;
    return html`<li><b>${why}</b><p>${scores} against ${opponent}</p>${link} <small>Battle ${battle.id}</small></li>\n`;
  });
  return {
    title: 'Battles to watch',
    explanation: html`Save a recording and run <code>npx affect-arena arena FILE</code>, or drop it on the arena’s page. The organiser can show any other battle with <code>npx affect-arena arena DIR</code>.`,
    body: html`<ul class="cards">${items}</ul>`,
  };
}
