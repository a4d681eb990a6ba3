import {
  type AnyNode,
  type AssignmentExpression,
  type CallExpression,
  type Expression,
  type Identifier,
  type Position,
  parse,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { Arithmetic } from './arithmetic.ts';
import { BOT_GLOBALS, EXPORTS_VARIABLE, LANGUAGE_GLOBALS, STAND_INS } from './globals.ts';
import { isFunction, Metering, type Wrap } from './metering.ts';
import { SCRIPT_NAME } from './places.ts';
import { COLLECTION_COST, COST_BY_RECEIVER, COST_BY_RESULT, SPREAD_COST } from './sizes.ts';

/** Syntax that a bot may not use, and where in the bundled code it stands. */
export interface Objection {
  readonly message: string;
  readonly position: Position;
}

export interface Instrumented {
  readonly code: string;
  readonly map: string;
  readonly objections: readonly Objection[];
}

const NO_ASYNC =
  'Sandboxed code cannot be async. Remove `async` and `await`. Where a bot must wait for turns, write `*` and `yield*` instead.';
const LONGEST_CALLEE = 60;
const OFTEN_OVERRIDDEN = /^("(push|concat|toString)"|Symbol\.iterator)$/;
const GIVEN_NAMES = new Set([...BOT_GLOBALS, 'globalThis', 'undefined', 'NaN', 'Infinity', 'arguments']);
const BUFFER_CLASSES = new Set(LANGUAGE_GLOBALS.filter((name) => /.Array$|^ArrayBuffer$/.test(name)));

/**
 * Turns a bundled script into a function that takes a `Meter` and runs the script afresh, giving its exports.
 * `isInPackage` tells the code of installed packages from the author's own.
 */
export function instrument(script: string, isInPackage: (position: Position) => boolean): Instrumented {
  const text = new MagicString(script);
  const wrap: Wrap = ({ start, end }, before, after) => text.prependRight(start, before).appendLeft(end, after);
  const objections: Objection[] = [];
  // The bundler has already spelled out any escapes in names, so a bot cannot name these variables.
  let meter = '$meter';
  while (script.includes(meter)) meter += '$'.repeat(meter.length);
  escapeWhatSesRefuses();
  const program = parse(script, { ecmaVersion: 2023, preserveParens: true, locations: true });
  const own = declaredNames(program);
  const metering = new Metering(meter, program, wrap, new Arithmetic(script, own.has('Math')));
  // Children come first, so what is wrapped round a node ends up outside what was wrapped round its parts.
  fullAncestor(program, (node, _state, ancestors) => {
    visit(node, ancestors);
    metering.visit(node, ancestors);
  });
  // Looking a global up through a compartment is slow, so each is bound once.
  const globals = BOT_GLOBALS.filter((name) => script.includes(name));
  text.prepend(`(${meter}) => { const {${globals.join()}} = globalThis; ${metering.prologue()} return (function () { `);
  text.append(`\nreturn ${EXPORTS_VARIABLE}; })(); }\n//# sourceURL=${SCRIPT_NAME}`);
  const map = text.generateMap({ hires: 'boundary', source: SCRIPT_NAME }).toString();
  return { code: text.toString(), map, objections };

  /** SES refuses these sequences even inside strings, where an escape means the same. */
  function escapeWhatSesRefuses(): void {
    for (const { 0: found, index } of script.matchAll(/(?<=\bimpor)t(?=\s*(\(|\/[/*]))|(?<=<!-)-|(?<=--)>/g)) {
      text.update(index, index + 1, `\\u00${found.charCodeAt(0).toString(16)}`);
    }
  }

  function visit(node: AnyNode, ancestors: readonly AnyNode[]): void {
    if (isFunction(node) && node.async) objectTo(node, NO_ASYNC);
    switch (node.type) {
      case 'ImportExpression':
        objectTo(node, 'A bot cannot call import(). Write `import … from` at the top of the file.');
        break;
      case 'CallExpression':
        dropFunctionNaming(node);
        sortPortably(node);
        chargeBySize(node);
        packFilledArray(node);
        // An old way to find the global object.
        if (sourceOf(node) === 'Function("return this")')
          text.overwrite(node.start, node.end, `(()=>${meter}.withStandIns(globalThis))`);
        break;
      case 'NewExpression':
        if (node.callee.type === 'Identifier' && BUFFER_CLASSES.has(node.callee.name))
          text.update(node.start, node.callee.end, `${meter}.allocator(${node.callee.name})`);
        else if (
          /^(Set|Map)$/.test(sourceOf(node.callee)) &&
          node.arguments[0]?.type !== 'SpreadElement' &&
          node.arguments[0]
        )
          charge(node.arguments[0], COLLECTION_COST);
        break;
      case 'ThrowStatement':
        wrap(node.argument, ` ${meter}.thrown((`, `),${siteOf(node.argument)})`);
        break;
      case 'SpreadElement':
        charge(node.argument, SPREAD_COST);
        break;
      case 'AssignmentExpression':
        allowOverride(node);
        break;
      case 'YieldExpression':
        if (node.argument?.type === 'CallExpression')
          wrap(node.argument, ` ${meter}.${node.delegate ? 'delegate' : 'yielded'}(`, ')');
        break;
      case 'ExpressionStatement':
        watchDroppedValue(node.expression);
        break;
      case 'Identifier':
        if (!own.has(node.name) && !GIVEN_NAMES.has(node.name)) replaceUndeclared(node, ancestors);
        break;
      default:
    }
  }

  function replaceUndeclared({ name, start, end, loc }: Identifier, ancestors: readonly AnyNode[]): void {
    const parent = ancestors.findLast((node) => node.type !== 'Identifier' && node.type !== 'ParenthesizedExpression');
    // Libraries ask `typeof process` to learn where they run, and must get an answer.
    if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') return;
    const key = parent?.type === 'Property' && parent.shorthand ? `${name}: ` : '';
    const hasStandIn = Object.hasOwn(STAND_INS, name) && (name === 'Function' || isInPackage(loc?.start as Position));
    const value = hasStandIn ? `${meter}.standIns.${name}` : `(${meter}.missing("${name}",${siteOf({ loc })})).value`;
    text.update(start, end, key + value);
  }

  /** A statement that makes a generator or a blocking call and drops it has forgotten `yield*`. */
  function watchDroppedValue(expression: Expression): void {
    if (expression.type === 'ConditionalExpression') {
      watchDroppedValue(expression.consequent);
      watchDroppedValue(expression.alternate);
    } else if (expression.type === 'LogicalExpression') {
      watchDroppedValue(expression.right);
    } else if (expression.type === 'CallExpression' && expression.callee.type !== 'Super') {
      const callee = sourceOf(expression.callee);
      const isPath = callee.length <= LONGEST_CALLEE && /^[\w$.#]+$/.test(callee) && !/import$/.test(callee);
      const call = `${isPath ? callee : 'it'}(${expression.arguments.length > 0 ? '…' : ''})`;
      const madeBy = isPath ? `&&${meter}.dropGenerator(${callee},"${call}")` : '';
      wrap(expression, `(${meter}.dropResult(`, `,"${call}")${madeBy})`);
    }
  }

  /** The bundler keeps the names of classes, which we need, and of closures, at a high cost for each one made. */
  function dropFunctionNaming({ callee, arguments: [named], end }: CallExpression): void {
    if (callee.type !== 'Identifier' || callee.name !== '__name' || named === undefined || !isFunction(named)) return;
    text.update(callee.start, callee.end, ' ');
    text.update(named.end, end - 1, ' ');
  }

  function sortPortably({ callee, arguments: { length } }: CallExpression): void {
    if (callee.type !== 'MemberExpression' || callee.computed || callee.object.type === 'Super' || length === 0) return;
    if (!/^(sort|toSorted)$/.test(sourceOf(callee.property))) return;
    // The brackets would end a chain such as `tanks?.list.sort(…)` too soon.
    const mayBeCutShort = !callee.optional && sourceOf(callee.object).includes('?.');
    wrap(callee.object, ` ${meter}.sortable(`, mayBeCutShort ? ')?' : ')');
  }

  function chargeBySize(call: CallExpression): void {
    const { callee } = call;
    if (callee.type !== 'MemberExpression' || callee.computed || callee.object.type === 'Super') return;
    const name = sourceOf(callee.property);
    const byResult = COST_BY_RESULT.get(name) ?? COST_BY_RESULT.get(sourceOf(callee));
    // A sort that is given a comparison counts for itself.
    const byReceiver = /sort/i.test(name) && call.arguments.length > 0 ? undefined : COST_BY_RECEIVER.get(name);
    // Brackets would end an optional chain too soon.
    if (sourceOf(callee).includes('?.') || call.optional) return;
    if (byReceiver !== undefined) charge(callee.object, byReceiver);
    if (byResult !== undefined) charge(call, byResult);
  }

  function packFilledArray(call: CallExpression): void {
    const { callee, arguments: values } = call;
    if (callee.type !== 'MemberExpression' || callee.computed || sourceOf(callee.property) !== 'fill') return;
    const isNew = 'callee' in callee.object && sourceOf(callee.object.callee) === 'Array' && !own.has('Array');
    if (isNew && values.length === 1 && values[0]?.type !== 'SpreadElement') wrap(call, ` ${meter}.packed(`, ')');
  }

  function charge(node: AnyNode, costEach: number): void {
    wrap(node, ` ${meter}.sized(`, `,${costEach})`);
  }

  /** A frozen method cannot be shadowed by assignment, as in `Ring.prototype.sort = …`, until the object has its own. */
  function allowOverride({ left, operator, right }: AssignmentExpression): void {
    if (operator !== '=' || left.type !== 'MemberExpression' || left.object.type === 'Super') return;
    const key = left.computed ? sourceOf(left.property) : `"${sourceOf(left.property)}"`;
    if (left.computed ? key !== 'Symbol.iterator' : left.property.type !== 'Identifier') return;
    if (isFunction(right) || sourceOf(left.object).endsWith('.prototype') || OFTEN_OVERRIDDEN.test(key))
      wrap(left.object, ` ${meter}.overridable(`, `,${key})`);
  }

  function sourceOf({ start, end }: AnyNode): string {
    return script.slice(start, end);
  }

  function objectTo(node: AnyNode, message: string): void {
    objections.push({ message, position: node.loc?.start as Position });
  }
}

/** A node's line and column, as arguments. */
function siteOf({ loc }: Pick<AnyNode, 'loc'>): string {
  return `${loc?.start.line},${loc?.start.column}`;
}

/** The bundler renames any local that shares a name with a global in use, so scopes need no tracking. */
function declaredNames(program: AnyNode): Set<string> {
  const names = new Set<string>();
  fullAncestor(program, (node, _state, ancestors, role) => {
    if (node.type === 'Identifier' && role === 'VariablePattern' && ancestors.at(-2)?.type !== 'AssignmentExpression')
      names.add(node.name);
  });
  return names;
}
