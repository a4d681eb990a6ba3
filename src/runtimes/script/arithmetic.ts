import type { AnyNode, CallExpression } from 'acorn';
import { full } from 'acorn-walk';
import { EXACT_MATH } from './portable-math.ts';

// Code that only computes cannot recurse, wait or fill memory, so it needs far less watching than the rest.

/** Finds such code in a script. */
export class Arithmetic {
  constructor(
    private readonly script: string,
    private readonly hasOwnMath: boolean,
  ) {}

  /** The name of the function of `Math` that `node` calls, if any. The bundler writes `**` as a call of `__pow`. */
  mathCalledBy(node: AnyNode): string | undefined {
    if (node.type !== 'CallExpression' || this.hasOwnMath) return undefined;
    const { callee } = node;
    if (isNamed(callee, '__pow')) return 'pow';
    const isMath = callee.type === 'MemberExpression' && !callee.computed && isNamed(callee.object, 'Math');
    return isMath && callee.property.type === 'Identifier' ? callee.property.name : undefined;
  }

  /** Whether `node` is a call that costs no more than an operator, and adds nothing to `work`. */
  isOperator(node: AnyNode): boolean {
    const name = this.mathCalledBy(node) ?? '';
    const exponent = (node as CallExpression).arguments?.[1];
    return EXACT_MATH.includes(name) || (name === 'pow' && exponent?.type === 'Literal' && exponent.value === 2);
  }

  /**
   * For a loop such as `for (let i = 0; i < list.length; i++)` that only computes and always runs to its end, the
   * text that bounds its passes. Such a loop can pay for all of them at once.
   */
  boundOf(loop: AnyNode): string | undefined {
    if (loop.type !== 'ForStatement' || loop.init?.type !== 'VariableDeclaration') return undefined;
    const { init, test, update, body } = loop;
    const { id, init: start } = init.declarations[0] ?? {};
    if (id?.type !== 'Identifier' || start?.type !== 'Literal' || !(start.value === 0 || start.value === 1)) return;
    if (init.kind !== 'let' || init.declarations.length > 1) return undefined;
    if (test?.type !== 'BinaryExpression' || test.operator !== '<' || !isNamed(test.left, id.name)) return undefined;
    if (update?.type !== 'UpdateExpression' || update.operator !== '++' || !isNamed(update.argument, id.name)) return;
    const root = rootOf(test.right);
    if (root === undefined || root === id.name) return undefined;
    const mayChange = (target: AnyNode): boolean =>
      target.type === 'Identifier'
        ? target.name === id.name || target.name === root
        : target.type !== 'MemberExpression' || test.right.type === 'MemberExpression';
    let isPlain = true;
    full(body, (node) => {
      if (node.type === 'AssignmentExpression') isPlain &&= !mayChange(node.left);
      else if (node.type === 'UpdateExpression') isPlain &&= !mayChange(node.argument);
      else isPlain &&= COMPUTING.test(node.type) || this.isOperator(node);
    });
    return isPlain ? this.script.slice(test.right.start, test.right.end) : undefined;
  }
}

const COMPUTING =
  /^(Identifier|Literal|VariableDeclara(tion|tor)|(Block|Expression|If)Statement|(Binary|Conditional|Logical|Member|Parenthesized|This|Unary)Expression)$/;

const isNamed = (node: AnyNode, name: string): boolean => node.type === 'Identifier' && node.name === name;

/** The variable that a number, a name or a path such as `this.list.length` starts from; empty if there is none. */
function rootOf(node: AnyNode): string | undefined {
  if (node.type === 'MemberExpression') return node.computed ? undefined : rootOf(node.object);
  if (node.type === 'Identifier') return node.name;
  return node.type === 'ThisExpression' || (node.type === 'Literal' && typeof node.value === 'number') ? '' : undefined;
}
