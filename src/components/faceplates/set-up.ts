// What each kind of faceplate makes of its attributes and the declared tags. The page and the checker both use this.
import { type Problem, quote } from '../../core/problem.js';
import type { PropsOf, Schema } from '../../core/property.js';
import { isSame } from '../../data/tags/states.js';
import type { TagStore } from '../../data/tags/tag-store.js';
import { lookOf } from '../../kit/state/looks.js';
import { type Condition, MachineTags, SetUpError } from './machine-tags.js';
import { type ModeKind, statesOfKind } from './modes.js';

export const faceplateProperties = {
  /** The start of the names of the machine's tags, such as `p1/`. In a pop-up, by default that of the opener's tag. */
  tagPrefix: { type: 'string', alias: 'prefix', category: 'Data' },
  /** The name of the machine. In a pop-up with no `tag-prefix`, by default the opener's label. */
  label: { type: 'text', default: '', cosmetic: true },
  /** The access level that all commands need. */
  level: { type: 'number', default: 0 },
  /** Opens a keypad when a number is touched. */
  keypad: { type: 'boolean' },
  /** The mode, a tag with states. By default, `mode`. `none` is for a machine with no modes. */
  modeTag: { type: 'string' },
  /** The modes in which the operator commands the machine. By default, Hand or Manual. */
  handMode: { type: 'string', alias: 'manual-mode', category: 'Commands' },
} as const satisfies Schema;

export const pidProperties = {
  ...faceplateProperties,
  /** The modes in which the loop follows the operator's setpoint. By default, Auto. */
  autoMode: { type: 'string', category: 'Commands' },
  /** The process value. By default, `pv`. */
  pvTag: { type: 'string' },
  /** The setpoint. By default, `sp`. */
  spTag: { type: 'string' },
  /** The output. By default, `out`. */
  outTag: { type: 'string' },
  /** The output that the operator sets, if that is a tag of its own. By default, `manual-out`. */
  manualOutTag: { type: 'string' },
  /** The gain. By default, `kp`. */
  kpTag: { type: 'string' },
  /** The integral time. By default, `ti`. */
  tiTag: { type: 'string' },
  /** The derivative time. By default, `td`. */
  tdTag: { type: 'string' },
  /** The integral gain. By default, `ki`. */
  kiTag: { type: 'string' },
  /** The derivative gain. By default, `kd`. */
  kdTag: { type: 'string' },
  /** The access level that tuning needs. */
  tuningLevel: { type: 'number', default: 2 },
} as const satisfies Schema;

const machineProperties = {
  ...faceplateProperties,
  /** The state. By default, `state`. */
  stateTag: { type: 'string' },
  /** The command, which is true to start or open. By default, `command`. */
  commandTag: { type: 'string' },
  /** The value of the command that starts or opens. By default, true or the state with such a name. */
  onValue: { type: 'string', category: 'Commands' },
  /** The value of the command that stops or closes. By default, false or the state with such a name. */
  offValue: { type: 'string', category: 'Commands' },
  /** The tag that gets true to reset a trip. By default, `reset`. */
  resetTag: { type: 'string' },
  /** The run hours. By default, `run-hours`. */
  runHoursTag: { type: 'string' },
  /** The PLC's own first out. By default, `first-out`. */
  firstOutTag: { type: 'string' },
  /** With no first-out tag, the page names an interlock as the first only if no other trips within this time. */
  firstOutGap: { type: 'duration', default: 1000, min: 1 },
  /** The tags that must be true for a start, such as `guard: Guard closed; oil`. By default, all under `permissive/`. */
  permissives: { type: 'string', category: 'Data' },
  /** The tags that are true when tripped, such as `overload: Overload; !oil`. By default, all under `interlock/`. */
  interlocks: { type: 'string', category: 'Data' },
  /** The interlocks are true while they are healthy, and false when they have tripped. */
  invertInterlocks: { type: 'boolean', category: 'Data' },
  /** Asks before a start, and before a valve leaves its safe position. */
  confirm: { type: 'boolean' },
} as const satisfies Schema;

export const motorProperties = {
  ...machineProperties,
  /** The tag that gets true to start, in place of the command. By default, `start-command`. */
  startTag: { type: 'string' },
  /** The tag that gets true to stop, in place of the command. By default, `stop-command`. */
  stopTag: { type: 'string' },
  /** The speed. By default, `speed`. */
  speedTag: { type: 'string' },
  /** The setpoint of the speed. By default, `speed-sp`. */
  speedSpTag: { type: 'string' },
  /** The current. By default, `current`. */
  currentTag: { type: 'string' },
} as const satisfies Schema;

export const valveProperties = {
  ...machineProperties,
  /** The tag that gets true to open, in place of the command. By default, `open-command`. */
  openTag: { type: 'string' },
  /** The tag that gets true to close, in place of the command. By default, `close-command`. */
  closeTag: { type: 'string' },
  /** The position. By default, `position`. */
  positionTag: { type: 'string' },
  /** The setpoint of the position. By default, `position-sp`. */
  positionSpTag: { type: 'string' },
  /** The position that permissives and interlocks never forbid. */
  safePosition: { type: 'enum', values: ['closed', 'open'], default: 'closed' },
} as const satisfies Schema;

export type MachineProps = PropsOf<typeof machineProperties>;

const PID_TAGS = {
  pv: ['pv', 'process-value'],
  sp: ['sp', 'setpoint'],
  out: ['out', 'output', 'op'],
  mode: ['mode'],
  manualOut: ['manual-out', 'manual-output'],
  kp: ['kp', 'gain'],
  ti: ['ti'],
  td: ['td'],
  ki: ['ki'],
  kd: ['kd'],
};

const MACHINE_TAGS = {
  state: ['state'],
  mode: ['mode'],
  command: ['command', 'cmd'],
  reset: ['reset'],
  runHours: ['run-hours', 'hours'],
  firstOut: ['first-out'],
};

const MOTOR_TAGS = {
  ...MACHINE_TAGS,
  start: ['start-command', 'start-cmd'],
  stop: ['stop-command', 'stop-cmd'],
  speed: ['speed'],
  speedSp: ['speed-sp', 'speed-setpoint'],
  current: ['current'],
};

const VALVE_TAGS = {
  ...MACHINE_TAGS,
  open: ['open-command', 'open-cmd'],
  close: ['close-command', 'close-cmd'],
  position: ['position'],
  positionSp: ['position-sp', 'position-setpoint'],
};

const START_NAMES = /^(start(en)?|démarrer|arrancar|arranque|iniciar|启动|啟動|起動|始動)$/i;

/** What all faceplates know about their machine. */
export interface SetUp {
  readonly prefix: string;
  readonly tags: { readonly mode?: string };
  /** The names of the modes in which the operator commands the machine. */
  readonly handModes: readonly string[];
}

export interface PidSetUp extends SetUp {
  readonly tags: Partial<Record<keyof typeof PID_TAGS, string>>;
  readonly autoModes: readonly string[];
}

/** What one button writes. */
export interface Command {
  readonly tag: string;
  readonly value: string;
}

export interface MachineSetUp extends SetUp {
  readonly tags: Partial<Record<keyof typeof MOTOR_TAGS | keyof typeof VALVE_TAGS, string>>;
  readonly on: Command | undefined;
  readonly off: Command | undefined;
  readonly permissives: readonly Condition[];
  readonly interlocks: readonly Condition[];
}

/** Finds a machine's tags, or says what is wrong. */
export type SetUpFunction<P, S extends SetUp> = (
  store: TagStore,
  prefix: string,
  props: P,
) => S | Problem;

export const setUpPid: SetUpFunction<PropsOf<typeof pidProperties>, PidSetUp> = (
  store,
  prefix,
  props,
) =>
  orProblem(() => {
    const machine = new MachineTags(store, prefix, mainNames(props.pvTag, PID_TAGS.pv));
    const tags = machine.byRole(PID_TAGS, ['pv', 'sp', 'out', 'mode'], props);
    return {
      prefix: machine.prefix,
      tags,
      handModes: modesOf(machine, tags.mode, 'hand', props.handMode),
      autoModes: modesOf(machine, tags.mode, 'auto', props.autoMode),
    };
  });

export const setUpMotor: SetUpFunction<MachineProps, MachineSetUp> = (store, prefix, props) =>
  orProblem(() => setUpMachine(store, prefix, props, MOTOR_TAGS));

export const setUpValve: SetUpFunction<MachineProps, MachineSetUp> = (store, prefix, props) =>
  orProblem(() => setUpMachine(store, prefix, props, VALVE_TAGS));

/** The mistake of a faceplate that has no prefix, and can take none from an opener. */
export function missingPrefix(cause = ''): Problem {
  const message = `this element needs the attribute "tag-prefix"${cause && `, since ${cause}`}.`;
  return { code: 'missing-attribute', message };
}

export const ROUTED_POPUP = 'the address of a view with "route" would not name the machine';
export const OPENER_WITHOUT_TAG = 'what opens its pop-up has no tag such as "p1/state"';

function setUpMachine(
  store: TagStore,
  prefix: string,
  props: MachineProps,
  names: typeof MOTOR_TAGS | typeof VALVE_TAGS,
): MachineSetUp {
  const machine = new MachineTags(store, prefix, mainNames(props.stateTag, names.state));
  const tags: MachineSetUp['tags'] = machine.byRole<keyof typeof MACHINE_TAGS>(
    names,
    ['state', 'mode'],
    props,
  );
  const commandOf = (own: string | undefined, side: 'on' | 'off'): Command | undefined => {
    if (own) return { tag: own, value: 'true' };
    const tag = tags.command;
    return tag
      ? { tag, value: commandValue(machine, tag, side, props[`${side}Value`]) }
      : undefined;
  };
  const on = commandOf(tags.start ?? tags.open, 'on');
  const off = commandOf(tags.stop ?? tags.close, 'off');
  const needsHand = !!(on ?? off ?? tags.speedSp ?? tags.positionSp ?? props.handMode);
  const taken = Object.values(tags);
  return {
    prefix: machine.prefix,
    tags,
    on,
    off,
    handModes: modesOf(machine, tags.mode, 'hand', props.handMode, needsHand),
    permissives: machine.conditions('permissives', props.permissives, false, taken),
    interlocks: machine.conditions('interlocks', props.interlocks, !props.invertInterlocks, taken),
  };
}

const mainNames = (given: string | undefined, usual: readonly string[]) =>
  given ? [given] : usual;

function modesOf(
  machine: MachineTags,
  tag: string | undefined,
  kind: ModeKind,
  given: string | undefined,
  isNeeded = true,
): string[] {
  const spec = tag === undefined ? undefined : machine.spec(tag);
  // A tag with a mistake reports that mistake itself, and its bad reading locks the controls.
  if (!tag || !spec || spec.fault || (spec.states && !isNeeded)) return [];
  const states = statesOfKind(kind, given, tag, spec);
  if (Array.isArray(states)) return states;
  throw new SetUpError(states);
}

/** A command with states is chosen by name, since the code 1 may as well mean Stop. */
function commandValue(
  machine: MachineTags,
  tag: string,
  side: 'on' | 'off',
  given: string | undefined,
): string {
  const { states } = machine.spec(tag);
  if (!states) return given ?? `${side === 'on'}`;
  const matches = states.filter(({ name, code }) => {
    if (given) return isSame(name, given) || isSame(code, given);
    return (START_NAMES.test(name) ? 'on' : lookOf(name)) === side;
  });
  // "0: Idle; 1: Start; 2: Stop" has two states that look off.
  const stops = matches.filter(({ name }) => !/^(idle|standby|inactive)$/i.test(name));
  const [state, other] = given ? matches : stops;
  if (state && !other) return state.name;
  const names = states.map(({ name }) => name).join(', ');
  const message = `${side}-value: set this to one of the states of ${quote(tag)}: ${names}.`;
  throw new SetUpError({ code: 'bad-value', message });
}

function orProblem<T>(setUp: () => T): T | Problem {
  try {
    return setUp();
  } catch (error) {
    if (error instanceof SetUpError) return error.problem;
    throw error;
  }
}
