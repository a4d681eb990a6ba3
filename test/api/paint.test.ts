import { AdvancedRobot, Color, random } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Battle } from '../../src/battle/battle.ts';
import { entryOf } from '../../src/battle/lineup.ts';
import { checkedSettings } from '../../src/battle/settings.ts';
import { Gunner } from '../support/battles.ts';

let paintings = 0;

class Painter extends AdvancedRobot {
  *run() {
    this.setColors('red', '#0F0', Color.rgb(0, 0, 255));
    while (true) {
      this.setDebugProperty('turn', this.getTime());
      this.getGraphics().drawString('hello', 1, 2);
      this.setTurnRight(random() * 20);
      this.setAhead(50);
      yield* this.execute();
    }
  }
  onPaint(pen) {
    paintings++;
    pen.setColor(Color.RED);
    pen.drawCircle(10, 20, 5);
    pen.drawLine(0, 0, Number.NaN, 1);
    this.setAhead(-random());
    this.setFire(3);
    if (this.getTime() === 9) throw new Error('smudge');
  }
}

const battleOf = (staging) =>
  new Battle([entryOf(Painter), entryOf(Gunner)], checkedSettings({ seed: 1, rounds: 2 }), staging);

test("a watched tank shows its colours, its properties and this turn's drawing", () => {
  const battle = battleOf({ watching: true });
  for (let turn = 0; turn <= 3; turn++) battle.step();
  const [{ livery, debugProperties, drawing }] = battle.displays;
  expect(livery).toMatchObject({ body: '#ff0000', gun: '#00ff00', radar: '#0000ff', bullet: null });
  expect([...debugProperties]).toEqual([['turn', '3']]);
  expect(drawing).toMatchObject([
    { kind: 'text', text: 'hello' },
    { kind: 'oval', color: '#ff0000', x: 5, y: 15, width: 10, height: 10 },
  ]);
});

test('painting happens only when watched, and changes nothing even if it gives orders, draws lots or throws', () => {
  paintings = 0;
  const unwatched = battleOf({}).play();
  expect(paintings).toBe(0);
  const printed = [];
  expect(battleOf({ watching: true, onLog: ({ text }) => printed.push(text) }).play()).toEqual(unwatched);
  expect(printed[0]).toContain('onPaint threw Error: smudge');
});
