// Tells each framework's checker about the elements, in terms of the shared types of markup.
import { elements } from './vocabulary.mjs';

const eachElement = (typeOf) =>
  elements
    .map(
      ({ tagName, description }) =>
        `    /** ${description} */\n    '${tagName}': ${typeOf(`'${tagName}'`)};`,
    )
    .join('\n');

export const reactTypes = `import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { ElementAttributes, ElementProperties, Listeners, Props, TagName } from './markup.js';

type KeysOf<Union> = Union extends unknown ? keyof Union : never;

/** JSX lets any unknown name with a hyphen pass, so those of other types are ruled out one by one. */
type Exclusive<Own, All = Own> = Own extends unknown
  ? Own & { [Name in Exclude<KeysOf<All> & \`\${string}-\${string}\`, keyof Own>]?: never }
  : never;

export type CgiProps<Tag extends TagName> = Props<
  DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]>,
  Exclusive<ElementAttributes[Tag]> & ElementProperties[Tag]
> &
  Listeners;

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
${eachElement((tag) => `CgiProps<${tag}>`)}
    }
  }
}
`;

export const svelteTypes = `import type { HTMLAttributes } from 'svelte/elements';
import type { ElementAttributes, ElementProperties, Listeners, Props, TagName } from './markup.js';

export type CgiProps<Tag extends TagName> = Props<
  HTMLAttributes<HTMLElementTagNameMap[Tag]>,
  ElementAttributes[Tag] & ElementProperties[Tag]
> &
  Listeners;

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
${eachElement((tag) => `CgiProps<${tag}>`)}
  }
}
`;

export const vueTypes = `import type { HTMLAttributes, PublicProps } from 'vue';
import type { ElementAttributes, ElementProperties, Listeners, Props, TagName } from './markup.js';

type Camel<Name> = Name extends \`\${infer Head}-\${infer Tail}\`
  ? \`\${Head}\${Capitalize<Camel<Tail>>}\`
  : Name;

/** vue-tsc takes an element for a component, and so looks its attributes up in camel case. */
type Camelized<Own> = { [Name in keyof Own as Camel<Name>]: Own[Name] };

type VueListeners = {
  [Name in keyof Listeners as Name extends \`on\${infer Event}\` ? Camel<\`on-\${Event}\`> : never]: Listeners[Name];
};

export type CgiProps<Tag extends TagName> = Props<
  HTMLAttributes & PublicProps & { slot?: string; part?: string },
  Camelized<ElementAttributes[Tag]> & ElementProperties[Tag]
> &
  VueListeners;

type Component<Tag extends TagName> = new () => HTMLElementTagNameMap[Tag] & {
  $props: CgiProps<Tag>;
  $slots: { default?(): unknown };
};

declare module 'vue' {
  interface GlobalComponents {
${eachElement((tag) => `Component<${tag}>`)}
  }
}
`;
