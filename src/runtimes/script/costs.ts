import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import * as affect from '../../entries/affect.ts';
import * as tactics from '../../tactics/index.ts';
import * as team from '../../team/index.ts';
import { API_GLOBAL } from './globals.ts';

// What a bot's own code costs, in units of fuel. Each figure is such that an endless loop of nothing else runs out
// within half a second; the benchmark measures that. Our own code adds what varies to `work`.

/** The least that a loop pass or a function call costs. */
export const STEP_COST = 2;
const OPERATION = 0.25;
const CALL = 3;
const LOOK_UP = 14;
/** Mostly that of collecting what is kept. It also bounds the memory that one tank of fuel can fill. */
const ALLOCATION = 18;
/** `sizes.ts` adds what depends on the data. */
export const BUILT_IN = 50;
/** For each value that is turned into text. */
const TEXT = 30;
/** An error takes a stack. */
const CATCH = 8000;
/** A call of ours that is more than a getter, an order or a formula. */
const LIBRARY_CALL = 600;

const costing = (cost: number, names: string): [string, number][] => names.split(/\s+/).map((name) => [name, cost]);

const LIBRARY: Readonly<Record<string, unknown>> = { ...affect, ...tactics, ...team };
const LIBRARY_METHODS = [
  ...Object.values(LIBRARY).flatMap((value) => Object.getOwnPropertyNames(Object(value).prototype ?? {})),
  ...'addCustomEvent removeCustomEvent getMap'.split(' '),
];

/** The names by which `program` can call our library: what it imports, and the methods that it has none of itself. */
export function libraryNamesIn(program: AnyNode): Set<string> {
  const names = new Set(LIBRARY_METHODS);
  const imported: string[] = [];
  full(program, (node) => {
    if ('key' in node) names.delete(nameOf(node.key));
    else if (node.type === 'AssignmentExpression') names.delete(nameOf(node.left));
    else if (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration') {
      const name = nameOf(node.id ?? node);
      const isImport =
        'init' in node && node.init?.type === 'CallExpression' && nameOf(node.init.callee) === API_GLOBAL;
      if (!isImport) names.delete(name);
      else if (Object.hasOwn(LIBRARY, name)) imported.push(name);
    }
  });
  return new Set([...names, ...imported]);
}

/** By the name that is called. A bot's own function of the same name pays as much. */
const CALL_COSTS = new Map([
  ...costing(BUILT_IN, 'getClearance hasLineOfSight'),
  ...costing(LOOK_UP, 'become canStand directionTo distanceBetween distanceToWall level step throttle value'),
  ...costing(2 * OPERATION, 'abs ceil clz32 floor fround imul max min round sign sqrt trunc isFinite isNaN pow'),
  ...costing(LOOK_UP, 'add at delete get has next pop push'),
  ...costing(
    BUILT_IN,
    `assign bind clear concat copyWithin create endsWith entries every exec fill filter find findIndex findLast findLastIndex
    flat flatMap forEach freeze from fromEntries includes indexOf join keys lastIndexOf map match matchAll of padEnd padStart
    parseFloat parseInt reduce reduceRight repeat reverse set shift slice some sort splice startsWith subarray substring
    toLowerCase toReversed toSorted toSpliced toUpperCase trim unshift values with Array BigInt Number String Symbol`,
  ),
  ...costing(4 * BUILT_IN, 'defineProperty parse replace replaceAll split stringify toFixed toPrecision toString'),
]);

function nameOf(callee: AnyNode): string {
  const named = callee.type === 'MemberExpression' ? callee.property : callee;
  return named.type === 'Identifier' ? named.name : '';
}

const isText = (node: AnyNode): boolean =>
  node.type === 'TemplateLiteral' || (node.type === 'Literal' && typeof node.value === 'string');

/** What running `node` once costs, apart from its parts. */
export function costOf(node: AnyNode, libraryNames: ReadonlySet<string>): number {
  switch (node.type) {
    case 'CallExpression':
      return CALL_COSTS.get(nameOf(node.callee)) ?? (libraryNames.has(nameOf(node.callee)) ? LIBRARY_CALL : CALL);
    case 'NewExpression':
      if (nameOf(node.callee).endsWith('Error')) return CATCH;
      return libraryNames.has(nameOf(node.callee)) && nameOf(node.callee) !== 'Ghost' ? 4 * LIBRARY_CALL : BUILT_IN;
    case 'SpreadElement':
    case 'RestElement':
    case 'TaggedTemplateExpression':
      return BUILT_IN;
    case 'TemplateLiteral':
      return node.expressions.length > 0 ? TEXT * (1 + node.expressions.length) : 0;
    case 'ObjectExpression':
      return ALLOCATION + node.properties.length;
    case 'ArrayExpression':
      return ALLOCATION + node.elements.length;
    case 'ArrayPattern':
    case 'YieldExpression':
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return LOOK_UP;
    case 'ForOfStatement':
    case 'ForInStatement':
      return ALLOCATION;
    case 'CatchClause':
      return CATCH;
    case 'BinaryExpression':
    case 'AssignmentExpression':
      if (node.operator.startsWith('+') && (isText(node.left) || isText(node.right))) return 2 * TEXT;
      return node.operator.startsWith('%') ? 2 * CALL : OPERATION;
    case 'MemberExpression':
    case 'UpdateExpression':
    case 'ConditionalExpression':
    case 'IfStatement':
      return OPERATION;
    default:
      return 0;
  }
}

/** What each pass of `loop` costs, apart from its parts. */
export function costOfPass(loop: AnyNode): number {
  return loop.type === 'ForInStatement' ? LOOK_UP : loop.type === 'ForOfStatement' ? CALL : STEP_COST;
}
