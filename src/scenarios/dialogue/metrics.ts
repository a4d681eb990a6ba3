import { linePlot, type Metrics } from '../../core/simulation.ts';
import { registerRank } from '../../speech/registers.ts';
import { type Conversation, EMOTIONS_FELT, otherSide, SIDES, type Side } from './conversation.ts';

const thousandths = (value: number): number => Math.round(value * 1000) / 1000;

export function metricsOf({ speakers, opening, remarks }: Conversation): Metrics {
  const history = [opening, ...remarks.map(({ feelings }) => feelings)];
  const angers = (side: Side): number[] => history.map((feelings) => feelings[side].anger);
  const lastImpolite = remarks.findLastIndex(({ isImpolite }) => isImpolite);
  const values = {
    impoliteLines: remarks.filter(({ isImpolite }) => isImpolite).length,
    // It takes a polite line from each side.
    linesBeforePeace: remarks.length - lastImpolite > SIDES.length ? lastImpolite + 1 : null,
    firstPeakAnger: Math.max(...angers(0)),
    secondPeakAnger: Math.max(...angers(1)),
    firstFinalAnger: angers(0).at(-1) as number,
    secondFinalAnger: angers(1).at(-1) as number,
  };
  const transcript = remarks.map(({ side, line, text, feelings }, index) => ({
    line: index + 1,
    speaker: speakers[side].name,
    text,
    register: line.register,
    rudeness: line.anger,
    hearerAnger: thousandths(feelings[otherSide(side)].anger),
    hearerFear: thousandths(feelings[otherSide(side)].fear),
  }));
  // A plot for each emotion, so that a speaker has one colour in them all.
  const feelingPlots = EMOTIONS_FELT.map((emotion) => {
    const series = SIDES.map((side) => ({
      name: speakers[side].name,
      points: history.map((feelings, line) => [line, feelings[side][emotion]] as const),
    }));
    return linePlot(emotion, `Each speaker's ${emotion}`, 'Line', 'Intensity', series);
  });
  const ranks = SIDES.map((side) => ({
    name: speakers[side].name,
    points: remarks.flatMap((remark, index) =>
      remark.side === side ? [[index + 1, registerRank(remark.line.register)] as const] : [],
    ),
  }));
  const registers = linePlot('registers', 'The register of each line', 'Line', 'Rank (0 coarse, 5 frozen)', ranks);
  return { values, tables: { transcript }, plots: [...feelingPlots, registers] };
}
