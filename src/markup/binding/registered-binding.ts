import type { CoreObject } from '../../core/core-object.js';
import { type Problem, quote } from '../../core/problem.js';
import type { Registry } from '../../core/registry.js';
import { didYouMean } from '../../core/suggest.js';
import { TypedBinding } from './typed-binding.js';

/** A binding that looks up the class of its core object in a registry, by the `type` attribute. */
export abstract class RegisteredBinding<T extends CoreObject> extends TypedBinding<T> {
  protected abstract readonly registry: Registry<new () => T>;
  /** The class to use while the type is not defined. */
  protected abstract readonly fallbackClass: new () => T;

  #constructorFailure?: { entry: unknown; message: string };

  override attributeChanged(name: string): void {
    if (name === 'type') this.moved();
    else super.attributeChanged(name);
  }

  protected get kind(): new () => T {
    const entry = this.registry.get(this.#type);
    return entry && entry !== this.#constructorFailure?.entry ? entry : this.fallbackClass;
  }

  protected override syncObject(): void {
    try {
      super.syncObject();
    } catch (error) {
      this.#constructorFailure = {
        entry: this.kind,
        message: `the constructor of this type failed with this error: ${String(error)}`,
      };
      super.syncObject();
    }
    if (this.object?.constructor === this.fallbackClass)
      this.object.setFault('type', this.#typeProblem());
  }

  get #type(): string {
    return this.element.getAttribute('type') ?? '';
  }

  #typeProblem(): Problem {
    if (this.#constructorFailure && this.registry.get(this.#type))
      return { code: 'exception', message: this.#constructorFailure.message };
    return typeProblem(this.#type, [...this.registry.entries.keys()]);
  }
}

/** The problem to report for a `type` that is missing or unknown. */
export function typeProblem(type: string, known: readonly string[]): Problem {
  if (!type)
    return { code: 'missing-attribute', message: 'this element needs the attribute "type".' };
  const hint =
    didYouMean(type, known) ||
    (known.length < 10
      ? ` The types are ${known.join(', ')}.`
      : ' Check its name, define it, or for physics import cgi-elements/physics.');
  return { code: 'unknown-type', message: `there is no type ${quote(type)}.${hint}` };
}
