import {
  type AnyNode,
  type Expression,
  type Function as FunctionNode,
  type Identifier,
  type Position,
  parse,
} from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import { SCRIPT_NAME } from './bundle.ts';
import { BOT_GLOBALS, EXPORTS_VARIABLE } from './globals.ts';
import { MAX_DEPTH } from './meter.ts';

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

const FUNCTIONS = new Set(['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression']);
const LONGEST_CALLEE = 60;
const IMPLICIT_CALL_DEPTH = 4;

/**
 * Turns a bundled script into a function that takes a `Meter` and runs the script afresh, giving its exports. Each
 * loop pass and function call in it burns a unit of fuel.
 */
export function instrument(script: string): Instrumented {
  return new Instrumenter(script).run();
}

class Instrumenter {
  private readonly script: string;
  private readonly text: MagicString;
  private readonly objections: Objection[] = [];
  /** Functions that may recurse. The rest need no depth counter. */
  private readonly callers = new Set<AnyNode>();
  private declared = new Set<string>();
  private readonly meter: string;
  private readonly burn: string;

  constructor(script: string) {
    this.script = script;
    this.text = new MagicString(script);
    // The bundler has already spelled out any escapes in names, so a bot cannot name these variables.
    let prefix = '$meter';
    while (script.includes(prefix)) prefix += '$'.repeat(prefix.length);
    this.meter = prefix;
    this.burn = `if(--${prefix}Fuel<0)${prefix}.outOfFuel();`;
  }

  run(): Instrumented {
    const { text, meter } = this;
    this.escapeWhatSesRefuses();
    const program = parse(this.script, { ecmaVersion: 'latest', preserveParens: true, locations: true });
    this.declared = declaredNames(program);
    fullAncestor(program, (node, _state, ancestors) => this.visit(node, ancestors));
    // Looking a global up through a compartment is slow, so each is bound once.
    const globals = BOT_GLOBALS.filter((name) => this.script.includes(name));
    text.prepend(
      `(${meter}) => { const {${globals.join()}} = globalThis; let ${meter}Fuel = 0, ${meter}Depth = 0; ` +
        `${meter}.connect((more, most) => { ${meter}Fuel = ${meter}Fuel < 0 ? more : ${meter}Fuel + more > most ? most : ${meter}Fuel + more; }, ` +
        `() => { ${meter}Depth = 0; }); return (function () { `,
    );
    text.append(`\nreturn ${EXPORTS_VARIABLE}; })(); }\n//# sourceURL=${SCRIPT_NAME}`);
    return {
      code: text.toString(),
      map: text.generateMap({ hires: 'boundary', source: SCRIPT_NAME }).toString(),
      objections: this.objections,
    };
  }

  /** SES refuses these sequences even inside strings, where an escape means the same. */
  private escapeWhatSesRefuses(): void {
    for (const { 0: found, index } of this.script.matchAll(/(?<=\bimpor)t(?=\s*(\(|\/[/*]))|(?<=<!-)-|(?<=--)>/g)) {
      this.text.update(index, index + 1, `\\u00${found.charCodeAt(0).toString(16)}`);
    }
  }

  /** Children come first, so what is wrapped round a node ends up outside what was wrapped round its parts. */
  private visit(node: AnyNode, ancestors: readonly AnyNode[]): void {
    switch (node.type) {
      case 'ForOfStatement':
      case 'ForInStatement':
      case 'ForStatement':
      case 'WhileStatement':
      case 'DoWhileStatement':
        this.wrap(node.body, `{${this.burn}`, '}');
        break;
      case 'FunctionDeclaration':
      case 'FunctionExpression':
      case 'ArrowFunctionExpression':
        if (node.async)
          this.object(node, 'A bot cannot be async. Replace `async` with `*`, and `await` with `yield*`.');
        this.meterFunction(
          node,
          isCalledImplicitly(ancestors.at(-2)) ? IMPLICIT_CALL_DEPTH : Number(this.callers.has(node)),
        );
        break;
      case 'ImportExpression':
        this.object(node, 'A bot cannot call import(). Write `import … from` at the top of the file.');
        break;
      case 'CallExpression':
        this.dropFunctionNaming(node.callee, node.arguments[0], node.end);
        this.markCaller(ancestors, false);
        break;
      case 'NewExpression':
      case 'TaggedTemplateExpression':
        this.markCaller(ancestors, false);
        break;
      case 'YieldExpression':
        if (node.delegate) this.markCaller(ancestors, true);
        if (node.argument?.type === 'CallExpression')
          this.wrap(node.argument, ` ${this.meter}.${node.delegate ? 'delegate' : 'yielded'}(`, ')');
        break;
      case 'ExpressionStatement':
        this.watchDroppedValue(node.expression);
        break;
      case 'Identifier':
        if (!this.declared.has(node.name)) this.replaceUndeclared(node, ancestors);
        break;
      default:
    }
  }

  private replaceUndeclared({ name, start, end }: Identifier, ancestors: readonly AnyNode[]): void {
    const parent = ancestors.findLast((node) => node.type !== 'Identifier' && node.type !== 'ParenthesizedExpression');
    // Libraries ask `typeof process` to learn where they run, and must get an answer.
    if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof') return;
    const key = parent?.type === 'Property' && parent.shorthand ? `${name}: ` : '';
    this.text.update(start, end, `${key}(${this.meter}.missing("${name}")).value`);
  }

  /** A generator may be dropped half-way and never give its depth back, so it counts only if it delegates. */
  private markCaller(ancestors: readonly AnyNode[], byDelegation: boolean): void {
    const caller = ancestors.findLast((node) => FUNCTIONS.has(node.type)) as (AnyNode & FunctionNode) | undefined;
    if (caller?.generator === byDelegation) this.callers.add(caller);
  }

  private meterFunction({ body }: FunctionNode, depth: number): void {
    const { meter } = this;
    const before =
      depth > 0 ? `${this.burn}if((${meter}Depth+=${depth})>${MAX_DEPTH})${meter}.tooDeep();try{` : this.burn;
    const after = depth > 0 ? `}finally{${meter}Depth-=${depth}}` : '';
    if (body.type === 'BlockStatement') this.wrap({ start: body.start + 1, end: body.end - 1 }, before, after);
    else this.wrap(body, `{${before}return `, `${after}}`);
  }

  /** A statement that makes a generator or a blocking call and drops it has forgotten `yield*`. */
  private watchDroppedValue(expression: Expression): void {
    if (expression.type === 'ConditionalExpression') {
      this.watchDroppedValue(expression.consequent);
      this.watchDroppedValue(expression.alternate);
    } else if (expression.type === 'LogicalExpression') {
      this.watchDroppedValue(expression.right);
    } else if (expression.type === 'CallExpression' && expression.callee.type !== 'Super') {
      const callee = this.script.slice(expression.callee.start, expression.callee.end);
      const shown = callee.length <= LONGEST_CALLEE && /^[\w$.#]+$/.test(callee) ? callee : 'it';
      const call = `${shown.replace(/import$/, 'import_')}(${expression.arguments.length > 0 ? '…' : ''})`;
      this.wrap(expression, `${this.meter}.drop(`, `,"${call}")`);
    }
  }

  /** The bundler keeps the names of classes, which we need, and of closures, at a high cost for each one made. */
  private dropFunctionNaming(callee: AnyNode, named: AnyNode | undefined, end: number): void {
    if (callee.type !== 'Identifier' || callee.name !== '__name' || named === undefined || !FUNCTIONS.has(named.type))
      return;
    this.text.update(callee.start, callee.end, ' ');
    this.text.update(named.end, end - 1, ' ');
  }

  private wrap({ start, end }: { start: number; end: number }, before: string, after: string): void {
    this.text.prependRight(start, before).appendLeft(end, after);
  }

  private object(node: AnyNode, message: string): void {
    this.objections.push({ message, position: node.loc?.start as Position });
  }
}

/** The bundler renames any local that shares a name with a global in use, so scopes need no tracking. */
function declaredNames(program: AnyNode): Set<string> {
  const names = new Set([...BOT_GLOBALS, 'globalThis', 'undefined', 'NaN', 'Infinity', 'arguments']);
  fullAncestor(program, (node, _state, ancestors, role) => {
    if (node.type === 'Identifier' && role === 'VariablePattern' && ancestors.at(-2)?.type !== 'AssignmentExpression')
      names.add(node.name);
  });
  return names;
}

/** Getters, setters and conversions are entered without a call, and through far larger native frames. */
function isCalledImplicitly(holder: AnyNode | undefined): boolean {
  if (holder?.type !== 'MethodDefinition' && holder?.type !== 'Property') return false;
  return (
    holder.kind === 'get' ||
    holder.kind === 'set' ||
    (holder.key.type === 'Identifier' && /^(valueOf|toString|toJSON)$/.test(holder.key.name))
  );
}
