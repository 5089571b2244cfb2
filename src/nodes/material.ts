import { lineageOf } from '../core/ancestors.js';
import { markForUpdate } from '../core/lifecycle.js';
import { markOf, SceneNode } from '../core/node.js';
import { type Problem, quote } from '../core/problem.js';
import type { Reading } from '../core/reading.js';
import { didYouMean } from '../core/suggest.js';
import { ANY_MANAGER } from './image.js';
import { outside3DSceneMistake } from './space-placement.js';

/** The built-in materials, which are also the finishes of a named material. */
export const FINISHES = ['matte', 'glossy', 'metal', 'flat', 'wireframe'] as const;
export type Finish = (typeof FINISHES)[number];

export const finishNamed = (name: string | undefined): Finish | undefined =>
  FINISHES.find((finish) => finish === name?.toLowerCase());

/** Sets of values by a node and a name. */
class Index<T> {
  readonly #byNode = new WeakMap<SceneNode, Map<string, Set<T>>>();

  get(node: SceneNode, name: string): Iterable<T> {
    return this.#byNode.get(node)?.get(name) ?? [];
  }

  namesIn(node: SceneNode): Iterable<string> {
    return this.#byNode.get(node)?.keys() ?? [];
  }

  /** Returns a function that removes the value again. */
  add(node: SceneNode, name: string, value: T): () => void {
    const byName = this.#byNode.get(node) ?? new Map<string, Set<T>>();
    const values = byName.get(name) ?? new Set<T>();
    this.#byNode.set(node, byName.set(name, values.add(value)));
    return () => {
      values.delete(value);
      if (!values.size) byName.delete(name);
    };
  }
}

/** Each material is listed under all of its ancestors, so that a mesh finds the nearest quickly. */
const materials = new Index<Material>();
/** Each reference is listed under the root of its scene. */
const references = new Index<MaterialReference>();

/** A named surface, which the meshes of its scene share. */
export class Material extends SceneNode.with({
  kind: 'material',
  properties: {
    /** The name that a mesh gives as its `material`. */
    name: { type: 'string', required: true },
    /** How the surface reflects light. `flat` ignores lighting. */
    finish: { type: 'enum', values: FINISHES, default: 'matte', category: 'Appearance' },
    /** A CSS colour. It tints a `texture`. */
    color: { type: 'color', alias: 'fill' },
    /** From 0 for a mirror to 1 for chalk. By default, that of the finish. */
    roughness: { type: 'number', min: 0, max: 1, category: 'Appearance' },
    /** The URL or resource id of a picture that covers each mesh. */
    texture: { type: 'string' },
    /** The resource manager. By default, all locations are searched. */
    manager: { type: 'string', default: ANY_MANAGER },
  },
}) {
  /** @internal The nodes that have this material now. */
  readonly users = new Set<SceneNode>();
  #listedAs: unknown[] = [];
  #removals: (() => void)[] = [];

  /** A material has no place for a badge, so its users show its mark. */
  override get mark(): undefined {
    return undefined;
  }

  override get blank(): boolean {
    return false;
  }

  override validate(): string | undefined {
    const { name = '' } = this.props;
    if (name.startsWith('#')) return `name: a name has no "#". Write ${quote(name.slice(1))}.`;
    return finishNamed(name) && `name: ${quote(name)} is a built-in material. Choose another name.`;
  }

  override init(): void {
    this.#list();
  }

  override rebind(): void {
    this.#list();
  }

  override changed(name: string): void {
    if (name === 'name') this.#list();
  }

  override dispose(): void {
    this.#list();
  }

  /** @internal */
  override placementError(): string | undefined {
    return outside3DSceneMistake(this);
  }

  /** Lists the material under its present name and ancestors, and has the affected meshes look again. */
  #list(): void {
    const name = this.live ? this.props.name?.toLowerCase() : undefined;
    const ancestors = lineageOf(this.parent);
    const listedAs = [name, ...ancestors];
    if (listedAs.every((item, i) => item === this.#listedAs[i])) return;
    this.#listedAs = listedAs;
    for (const remove of this.#removals.splice(0)) remove();
    const affected = [...this.users];
    if (name && this.parent) {
      const siblings = [...materials.get(this.parent, name)];
      const message = `name: another material beside this one is named ${quote(name)}. Rename one of them.`;
      if (siblings.some(({ parent }) => parent === this.parent))
        queueMicrotask(() => this.#reportIfDuplicate(name, message));
      this.#removals = ancestors.map((ancestor) => materials.add(ancestor, name, this));
      for (const { node } of references.get(ancestors.at(-1)!, name)) affected.push(node);
    }
    for (const node of affected) markForUpdate(node);
  }

  /** The other material may have been on its way out, in the same batch. */
  #reportIfDuplicate(name: string, message: string): void {
    const others = this.live ? [...materials.get(this.parent!, name)] : [];
    if (others.some((other) => other !== this && other.parent === this.parent))
      this.report({ code: 'duplicate', message });
  }
}

/** Keeps a node linked to the nearest material that has the name which the node asks for. */
export class MaterialReference {
  material: Material | undefined;
  #remove: (() => void) | undefined;

  constructor(readonly node: SceneNode) {}

  /** The worst reading that decides how the material looks. */
  get mark(): Reading | undefined {
    return this.material && markOf(this.material);
  }

  /** Looks a name up. A built-in name, or none, ends the link. */
  resolve(text: string | undefined): void {
    const { node, material: before } = this;
    const name = node.live && node.parent && !finishNamed(text) ? text?.toLowerCase() : undefined;
    const ancestors = lineageOf(node);
    const root = ancestors.at(-1)!;
    this.#remove?.();
    this.#remove = name ? references.add(root, name, this) : undefined;
    this.material = name ? nearestMaterial(ancestors, name) : undefined;
    before?.users.delete(node);
    this.material?.users.add(node);
    node.setFault('(material)', name && !this.material ? unknownMaterial(text!, root) : undefined);
    if (this.material !== before) node.invalidate();
  }
}

/** In each ancestor, a child of that ancestor wins over a material that lies deeper. */
function nearestMaterial(ancestors: readonly SceneNode[], name: string): Material | undefined {
  for (const ancestor of ancestors) {
    const found = [...materials.get(ancestor, name)];
    if (found.length) return found.find(({ parent }) => parent === ancestor) ?? found[0];
  }
  return undefined;
}

function unknownMaterial(name: string, root: SceneNode): Problem {
  const hint =
    didYouMean(name.replace(/^#/, ''), [...FINISHES, ...materials.namesIn(root)]) ||
    ' Add that material to the scene.';
  const message = `material: ${quote(name)} is not one of ${FINISHES.join(', ')}, nor the name of a <cgi-material>.${hint}`;
  return { code: 'bad-value', message };
}
