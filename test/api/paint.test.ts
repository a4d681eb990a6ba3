import { runBattle } from 'affect-arena';
import { AdvancedRobot, Color, random } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Gunner, record } from '../support/battles.ts';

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

const play = (options) => runBattle({ contestants: [Painter, Gunner], seed: 1, rounds: 2, ...options });

test("a watched tank shows its colours, its properties and this turn's drawing", async () => {
  const { recording } = await record({ contestants: [Painter, Gunner], seed: 1, rounds: 1 });
  const [{ livery, properties, drawing }] = recording.frame(3).tanks;
  expect(livery).toMatchObject({ body: '#ff0000', gun: '#00ff00', radar: '#0000ff', bullet: null });
  expect([...properties]).toEqual([['turn', '3']]);
  expect(drawing).toMatchObject([
    { kind: 'text', text: 'hello' },
    { kind: 'oval', color: '#ff0000', x: 5, y: 15, width: 10, height: 10 },
  ]);
});

test('painting happens only when watched, and changes nothing even if it gives orders, draws lots or throws', async () => {
  paintings = 0;
  const unwatched = await play({});
  expect(paintings).toBe(0);
  const printed = [];
  expect(await play({ onRecord: () => {}, onLog: ({ text }) => printed.push(text) })).toEqual(unwatched);
  expect(printed[0]).toContain('onPaint threw Error: smudge');
});
