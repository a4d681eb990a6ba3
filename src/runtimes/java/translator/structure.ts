/** How a block ends. `test` and `value` are JavaScript that is evaluated once. */
export type Exit =
  | { readonly is: 'end' }
  | { readonly is: 'jump'; readonly to: Block }
  | { readonly is: 'branch'; readonly test: string; readonly to: Block; readonly otherwise: Block }
  | {
      readonly is: 'switch';
      readonly value: string;
      readonly cases: ReadonlyMap<Block, readonly number[]>;
      readonly otherwise: Block;
    };

/** Straight code, translated. */
export class Block {
  code = '';
  /** The comment that names its first line. */
  place = '';
  exit: Exit = { is: 'end' };
  /** Where what it throws goes, in order: `marker` is the property that the exception must have, if any. */
  catches: readonly { readonly marker: string | null; readonly to: Block }[] = [];
  /** In units of fuel. */
  cost = 0;
  takesMemory = false;

  get successors(): Block[] {
    const { exit } = this;
    const chosen = exit.is === 'switch' ? exit.cases.keys() : 'to' in exit ? [exit.to] : [];
    return [...this.catches.map(({ to }) => to), ...chosen, ...('otherwise' in exit ? [exit.otherwise] : [])];
  }
}

/** The variable in which a handler finds its exception: the bottom of the stack. */
export const CAUGHT = 's0A';
/** A block that costs less is paid for by its loop or method, whether it runs or not. */
const PAYS_ITSELF = 12;
/** Deeper nesting than this could give might be too much for some engine's parser. */
const MOST_NESTED_BLOCKS = 1000;

/** After a call that may return, V8 must check all that it knew afresh. So code that takes no memory makes none. */
const charge = (cost: number, takesMemory: boolean): string =>
  `if((work.done+=${Math.ceil(cost)})>${takesMemory ? 'pauses.next)pause()' : '0)throw runDry()'};`;

class Node {
  readonly predecessors: Node[] = [];
  dominator: Node = this;
  /** The head of the innermost loop that holds it, which for a head is itself. */
  loop: Node | null = null;
  /** For a head, that of the loop around its own. */
  outerLoop: Node | null = null;
  /** What is written after it and reached by `break`: within its loop, if it heads one, and after that loop. */
  readonly followers: Node[] = [];
  readonly exits: Node[] = [];
  isInline = false;
  owed = 1;
  /** For a head: whether its loop does, inner loops aside. */
  takesMemory = false;

  constructor(
    readonly block: Block,
    readonly order: number,
  ) {}

  isIn(head: Node): boolean {
    let { loop } = this;
    while (loop !== null && loop !== head) loop = loop.outerLoop;
    return loop !== null;
  }
}

/**
 * A method's blocks as JavaScript, metered. Loops and branches are rebuilt from the dominator tree, after Ramsey,
 * "Beyond Relooper" (2022). A way to a handler is one more edge, taken from a `catch` round the block. `mustCheck` makes
 * even a cheap method look at the fuel.
 */
export function structured(entry: Block, mustCheck: boolean): string {
  const nodes = new Map(inReversePostorder(entry).map((block, order) => [block, new Node(block, order)]));
  const nodeOf = (block: Block): Node => nodes.get(block) as Node;
  const all = [...nodes.values()];
  for (const node of all) for (const next of node.block.successors) nodeOf(next).predecessors.push(node);
  if (all.length > MOST_NESTED_BLOCKS || !findLoops(all)) return dispatched(all, nodeOf);

  const atEntry = { owed: 1, takesMemory: false };
  const paysItself = (node: Node): boolean => node.block.cost >= PAYS_ITSELF && node.loop !== node && node.order > 0;
  for (const node of all) {
    if (node.order > 0) place(node);
    const payer = node.loop ?? atEntry;
    payer.takesMemory ||= node.block.takesMemory;
    if (!paysItself(node)) payer.owed += node.block.cost;
  }
  const jump = (from: Node, to: Node): string => {
    if (to.order <= from.order) return `continue L${to.order};`;
    return to.isInline ? tree(to) : `break B${to.order};`;
  };
  const followedBy = (inner: string, followers: readonly Node[]): string =>
    followers.reduce((code, follower) => `B${follower.order}:{${code}}\n${tree(follower)}`, inner);
  const tree = (node: Node): string => {
    const { block, order } = node;
    const own = paysItself(node) ? `work.done+=${Math.ceil(block.cost)};` : '';
    const code = followedBy(own + blockCode(block, (to) => jump(node, nodeOf(to))), node.followers);
    return node.loop === node
      ? followedBy(`L${order}:for(;;){${block.place}${charge(node.owed, node.takesMemory)}${code}}`, node.exits)
      : code;
  };
  const { owed, takesMemory } = atEntry;
  return (mustCheck || owed >= PAYS_ITSELF ? charge(owed, takesMemory) : '') + tree(nodeOf(entry));
}

/** For what no nesting of loops can express, which Java's compilers never write but obfuscators and `jsr` may. */
function dispatched(all: readonly Node[], nodeOf: (block: Block) => Node): string {
  const jump = (to: Block): string => `next=${nodeOf(to).order};continue;`;
  const cases = all.map(
    ({ block, order }) => `case ${order}:${block.place}${charge(block.cost + 1, true)}${blockCode(block, jump)}`,
  );
  return `for(let next=0;;)switch(next){${cases.join('\n')}}`;
}

function blockCode({ code, exit, catches }: Block, jump: (to: Block) => string): string {
  const handlers = catches.map(({ marker, to }) => `${marker === null ? '' : `if(${CAUGHT}.${marker})`}{${jump(to)}}`);
  const body =
    handlers.length === 0 ? code : `try{${code}}catch(e){${CAUGHT}=caught(e);${handlers.join('')}throw ${CAUGHT}}`;
  if (exit.is === 'end') return body;
  if (exit.is === 'jump') return body + jump(exit.to);
  if (exit.is === 'switch') {
    const cases = [...exit.cases].map(([to, keys]) => `${keys.map((key) => `case ${key}:`).join('')}{${jump(to)}}`);
    return `${body}switch(${exit.value}){${cases.join('')}}${jump(exit.otherwise)}`;
  }
  const [taken, otherwise] = [jump(exit.to), jump(exit.otherwise)];
  if (taken.length <= otherwise.length) return `${body}if(${exit.test}){${taken}}${otherwise}`;
  return `${body}if(!(${exit.test})){${otherwise}}${taken}`;
}

function inReversePostorder(entry: Block): Block[] {
  const finished: Block[] = [];
  const seen = new Set([entry]);
  const path = [{ block: entry, rest: entry.successors.reverse() }];
  for (let step = path.at(-1); step !== undefined; step = path.at(-1)) {
    const block = step.rest.pop();
    if (block === undefined) finished.push((path.pop() ?? step).block);
    else if (!seen.has(block)) path.push({ block, rest: block.successors.reverse() });
    if (block !== undefined) seen.add(block);
  }
  return finished.reverse();
}

function commonDominator(first: Node, second: Node): Node {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.order > b.order) a = a.dominator;
    else b = b.dominator;
  }
  return a;
}

/** Finds dominators and loops, and tells whether each loop has only one way in. If so, one pass finds the dominators. */
function findLoops(all: readonly Node[]): boolean {
  for (const node of all.slice(1))
    node.dominator = node.predecessors.filter(({ order }) => order < node.order).reduce(commonDominator);
  for (const head of all.toReversed()) {
    const ends = head.predecessors.filter(({ order }) => order >= head.order);
    if (ends.length === 0) continue;
    if (ends.some((end) => commonDominator(end, head) !== head)) return false;
    head.loop = head;
    const members = new Set(ends);
    for (const member of members) {
      if (member === head) continue;
      if (member.loop === member) member.outerLoop ??= head;
      member.loop ??= head;
      for (const predecessor of member.predecessors) members.add(predecessor);
    }
  }
  return true;
}

/** What follows a loop is written after it, so that an engine sees the loop as small as it is. */
function place(node: Node): void {
  let left: Node | null = null;
  for (let { loop } = node.dominator; loop !== null && !node.isIn(loop); loop = loop.outerLoop) left = loop;
  if (left !== null) left.exits.push(node);
  else if (node.predecessors.filter(({ order }) => order < node.order).length > 1) node.dominator.followers.push(node);
  else node.isInline = true;
}
