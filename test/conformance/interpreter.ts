import { atan2, Condition, cos, sin, Utils } from 'affect-arena/bot';

const OPERATORS = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  mod: (a, b) => a % b,
  '<': (a, b) => a < b,
  '==': (a, b) => a === b,
  not: (a) => !a,
  abs: Math.abs,
  round: (a) => Math.floor(a + 0.5),
  sin,
  cos,
  atan2,
  relDegrees: Utils.normalRelativeAngleDegrees,
  relRadians: Utils.normalRelativeAngle,
  list: (...items) => items,
  at: (list, index) => list[Math.trunc(index)],
  count: (list) => list.length,
};

/** Runs a trace's program for one robot and one round, through the public API alone. */
export class Interpreter {
  variables = new Map();
  conditions = new Map();
  robot;
  log;

  constructor(robot, log) {
    this.robot = robot;
    this.log = log;
  }

  *block(statements, event) {
    for (const statement of statements ?? []) yield* this.statement(statement, event);
  }

  *statement([verb, ...operands], event) {
    const { robot, conditions } = this;
    const [first, second, third] = operands;
    const values = () => operands.map((operand) => this.value(operand, event));
    switch (verb) {
      case 'if':
        return yield* this.block(this.value(first, event) ? second : third, event);
      case 'repeat':
        for (let lap = 0; lap < first; lap++) yield* this.block(second, event);
        return;
      case 'set':
        return this.variables.set(first, this.value(second, event));
      case 'note':
        return this.log.push({ type: 'Note', values: values() });
      case 'waitFor':
        return yield* robot.waitFor(this.condition('wait', 80, first));
      case 'addCustomEvent':
        if (conditions.has(first)) return;
        conditions.set(first, this.condition(first, second, third));
        return robot.addCustomEvent(conditions.get(first));
      case 'removeCustomEvent':
        if (conditions.has(first)) robot.removeCustomEvent(conditions.get(first));
        return conditions.delete(first);
      default: {
        const turns = robot[verb](...values());
        if (turns?.next) yield* turns;
      }
    }
  }

  condition(name, priority, expression) {
    return new Condition(name, priority, () => Boolean(this.value(expression, null)));
  }

  value(expression, event) {
    if (!Array.isArray(expression)) return expression;
    const [verb, ...operands] = expression;
    const values = operands.map((operand) => this.value(operand, event));
    if (Object.hasOwn(OPERATORS, verb)) return OPERATORS[verb](...values);
    if (verb === 'var') return this.variables.get(values[0]) ?? 0;
    if (verb === 'field') return this.robot[values[0]];
    if (verb === 'event') return eventField(event, values[0]);
    return this.robot[verb](...values);
  }
}

/** Reads a trace's field from an event, through the getter of that name. */
export function eventField(event, field) {
  if (event.getCondition) return event.getCondition().getName();
  if (field === 'myFault') return event.isMyFault();
  return event[`get${field[0].toUpperCase()}${field.slice(1)}`]();
}
