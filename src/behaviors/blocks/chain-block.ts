import type { BehaviorMeta } from '../../core/behavior-meta.js';
import { Behavior, type BehaviorType } from '../../core/behavior.js';
import type { Host } from '../../core/host.js';
import type { SceneNode } from '../../core/node.js';
import type { PropsOf, Schema } from '../../core/property.js';

/** A type with its properties, or something false for a step that is left out. */
type Step = readonly [BehaviorType, Record<string, unknown>] | false | undefined;

/** Makes a block that is one chain of other behaviors, and passes its properties on to them. */
export function chainBlock<const S extends Schema>(
  meta: Omit<BehaviorMeta<S>, 'role'>,
  stepsFor: (props: PropsOf<S>, block: Behavior<PropsOf<S>>) => Step[],
): BehaviorType<PropsOf<S>> {
  return class extends Behavior.with<Schema>({ ...meta, role: 'block' }) {
    override readonly createsChildren = true;
    #chain: Behavior[] = [];
    #assembledOn: SceneNode | undefined;

    override init(): void {
      this.#assemble();
    }

    override rebind(): void {
      if (this.node !== this.#assembledOn) this.#assemble();
    }

    override changed(name: string): void {
      this.#assemble(name);
    }

    /** Builds the chain. Steps are reused where possible, so that an easing in progress continues. */
    #assemble(changed?: string): void {
      const steps = stepsFor(this.props as PropsOf<S>, this as never).filter((step) => !!step);
      const chain = this.#chain;
      this.#assembledOn = this.node;
      if (
        steps.length === chain.length &&
        steps.every(([Type], i) => chain[i]!.constructor === Type)
      ) {
        for (const [i, [, props]] of steps.entries()) {
          // Setting a value makes it fresh, so the value is set only when it has really changed.
          for (const name in props)
            if (name !== 'value' || changed === name) chain[i]!.set(name, props[name]);
        }
        return;
      }
      this.#chain = steps.map(([Type, props]) => new Type(props));
      this.#chain[0]!.host = hostFor(this);
      this.#chain[0]!.inheritedValueTime = this.inheritedValueTime;
      const others = this.childObjects.filter((object) => object !== chain[0]);
      this.setChildObjects([
        this.#chain.reduceRight((inner, step) => step.append(inner)),
        ...others,
      ]);
    }
  } as unknown as BehaviorType<PropsOf<S>>;
}

/**
 * The host of a block's steps. The host reports the steps' mistakes on the block, and drops mistakes that repeat
 * the block's own fault.
 */
const hostFor = (block: Behavior): Host => ({
  get connected() {
    return block.nearestHost?.connected;
  },
  get lang() {
    return block.lang;
  },
  service: (service) => block.service(service),
  report: (problem, cause) => block.fault ?? block.report(problem, problem.message, cause),
});
