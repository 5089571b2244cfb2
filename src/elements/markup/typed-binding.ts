import type { Part } from '../../core/part.js';
import { type Problem, quote } from '../../core/problem.js';
import type { Registry } from '../../core/registry.js';
import { didYouMean } from '../../core/suggest.js';
import { Binding } from './binding.js';

/** Binds an element to a core object whose class can change, and that lasts only while it is connected. */
export abstract class TypedBinding<T extends Part> extends Binding<T> {
  /** The class that the element calls for now. */
  protected abstract readonly kind: new () => T;

  override outdated(): boolean {
    return this.part?.constructor !== (this.connected ? this.kind : undefined);
  }

  protected fit(): void {
    if (this.outdated()) this.replacePart(this.connected ? new this.kind() : undefined);
    this.part?.setOpen(!this.parent);
  }
}

/** A binding whose class is the one that its `type` attribute names in a registry. */
export abstract class RegisteredBinding<T extends Part> extends TypedBinding<T> {
  protected abstract readonly registry: Registry<new () => T>;
  /** Stands in until the type is defined. */
  protected abstract readonly standIn: new () => T;

  #broken?: { kind: unknown; message: string };

  override attributeChanged(name: string): void {
    if (name === 'type') this.moved();
    else super.attributeChanged(name);
  }

  protected get kind(): new () => T {
    const kind = this.registry.get(this.#type);
    return kind && kind !== this.#broken?.kind ? kind : this.standIn;
  }

  protected override fit(): void {
    try {
      super.fit();
    } catch (error) {
      this.#broken = { kind: this.kind, message: `its constructor threw ${String(error)}` };
      super.fit();
    }
    if (this.part?.constructor === this.standIn) this.part.flag('type', this.#typeProblem());
  }

  get #type(): string {
    return this.element.getAttribute('type') ?? '';
  }

  #typeProblem(): Problem {
    if (this.#broken && this.registry.get(this.#type))
      return { code: 'exception', message: this.#broken.message };
    const known = [...this.registry.entries.keys()];
    if (!this.#type)
      return { code: 'missing-attribute', message: 'it needs the attribute "type".' };
    const hint =
      didYouMean(this.#type, known) ||
      (known.length < 10
        ? ` The types are ${known.join(', ')}.`
        : ' Check its name, or define it.');
    return { code: 'unknown-type', message: `there is no type ${quote(this.#type)}.${hint}` };
  }
}
