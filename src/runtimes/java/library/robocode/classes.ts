import { evaluateAlone } from '../../../script/realm.ts';
import { arrayOf } from '../../vm/arrays.ts';
import { defineClass, defineInterface, type Implementation, LIBRARY, libraryType } from '../../vm/type.ts';
import { nonNull } from '../../vm/values.ts';
import type { Color } from '../awt/color.ts';
import { graphicsOf } from '../awt/graphics.ts';
import type { Condition, ConditionBridge } from './conditions.ts';
import './conditions.ts';
import {
  constantOf,
  counterpartOf,
  DESCRIBED,
  type DescribedClass,
  type DescribedMember,
  qualified,
} from './declarations.ts';
import { HANDWRITTEN } from './handwritten.ts';
import { packMessage } from './messages.ts';
import { VIEWS, View, viewOf } from './view.ts';

type Conversions = Readonly<Record<string, (value: never) => unknown>>;

const counterpartIn = (view: View): unknown => view.api;
const listOf = (events: object[]): unknown => libraryType('java.util.Vector').allocate(events.map(viewOf));

/** By the type of a parameter. */
const TO_OURS: Conversions = {
  long: Number,
  Color: (color: Color | null) => color?.hex ?? null,
  Condition: (condition: Condition) => nonNull(condition).bridge,
  Bullet: counterpartIn,
  BattleResults: counterpartIn,
  Event: counterpartIn,
  RobotStatus: counterpartIn,
  Serializable: packMessage,
};

/** By the type of a result. */
const TO_JAVA: Conversions = {
  'String[]': (texts: string[] | null) => texts && arrayOf('[Ljava.lang.String;', texts),
  Condition: (bridge: ConditionBridge) => bridge.java,
  Graphics2D: graphicsOf,
  Bullet: viewOf,
  BattleResults: viewOf,
  RobotStatus: viewOf,
  List: listOf,
  Vector: listOf,
};

const erased = (type: string): string => type.replace(/<.*/, '');
const keyOf = ({ name, parameters, modifier }: DescribedMember): string =>
  parameters === null
    ? `$${name}`
    : `${name}$${parameters.map((type) => type.replace(/.*\./, '')).join('$')}${modifier === 'waits' ? '$$' : ''}`;

/** A member of an object literal that calls our API. Each is code of its own, so that V8 can inline the call. */
function forwarder(member: DescribedMember): string {
  const { modifier, type, name, parameters, target } = member;
  const key = keyOf(member);
  if (parameters === null) return `get ${key}(){return this.api.${name}},set ${key}(value){this.api.${name}=value}`;
  const head = `${key}(${parameters.map((_, index) => `p${index}`)})`;
  if (target === 'nothing' || target === 'this')
    return `${head}{return ${target === 'this' ? target : type === 'int' ? 0 : null}}`;
  const args = parameters.map((one, index) => (one in TO_OURS ? `toOurs.${one}(p${index})` : `p${index}`));
  if (name === 'new') return `${head}{this.api=new Counterpart(${args})}`;
  const call = `${modifier === 'static' ? 'Counterpart' : 'this.api'}.${target}(${args})`;
  const bridge = name === 'compareTo' ? `,compareTo$Object(other){return this.${key}(other)}` : '';
  if (!(erased(type) in TO_JAVA)) return `${head}{return ${call}}${bridge}`;
  const convert = `toJava["${erased(type)}"]`;
  return modifier === 'waits' ? `*${head}{return ${convert}(yield*${call})}` : `${head}{return ${convert}(${call})}`;
}

const implementationOf = (type: string): Implementation =>
  libraryType(qualified(erased(type))).implementation as Implementation;

function define(described: DescribedClass, forwarders: object): void {
  const { packageName, name, kind, parent, interfaces, members } = described;
  const implementation = class extends (parent === undefined ? View : (implementationOf(parent) as typeof View)) {};
  const all = {
    ...Object.getOwnPropertyDescriptors(forwarders),
    ...Object.getOwnPropertyDescriptors(HANDWRITTEN[name] ?? {}),
  };
  const statics = members.filter(({ modifier }) => modifier === 'static');
  for (const member of statics) {
    const value = member.parameters === null ? constantOf(described, member) : all[keyOf(member)]?.value;
    Object.assign(implementation, { [keyOf(member)]: value });
    delete all[keyOf(member)];
  }
  // The interfaces that robots implement have no default methods, and the peers' have one implementation.
  if (kind !== 'interface' || packageName.endsWith('.peer')) Object.defineProperties(implementation.prototype, all);
  (kind === 'interface' ? defineInterface : defineClass)(
    `${packageName}.${name}`,
    implementation,
    ...interfaces.map(implementationOf),
  );
  VIEWS.set(counterpartOf(described), implementation);
}

const wanted = DESCRIBED.filter(
  ({ packageName, name, parent }) => !LIBRARY.has(`${packageName}.${name}`) && !parent?.startsWith('java.io'),
);
const makers = evaluateAlone(
  `[${wanted.map(({ members }) => `(Counterpart,toOurs,toJava)=>{"use strict";return{${members.map(forwarder)}}}`)}]`,
) as ((counterpart: unknown, toOurs: Conversions, toJava: Conversions) => object)[];
for (const [index, described] of wanted.entries())
  define(described, makers[index]?.(counterpartOf(described), TO_OURS, TO_JAVA) as object);

/** What Robocode hands to `setPeer`. */
export class Peer extends View {}
defineClass('robocode.robotinterfaces.peer.Peer', Peer, implementationOf('ITeamRobotPeer'));
