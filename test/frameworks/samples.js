// Markup for each framework's checker. `name=[code]` is a binding, and `on:name=[code]` a listener.

export const RIGHT = [
  '<cgi-gauge id="a" aria-label="b" max="10" high-alarm=[9] stale-after="5s" value=[null]>',
  '<cgi-gauge variant="arc" start-up-sweep hidden=[false]>',
  '<cgi-switch checked=[true] on:cgi-command=[event.detail.status.length]>',
  '<cgi-rect touchable on:cgi-click=[event.detail.count.toFixed()]>',
  '<cgi-node on:cgi-my-own=[event.type.length]>',
  '<cgi-source type="mqtt" url="ws://plant" status-topic="a" credentials=[undefined]>',
  '<cgi-tag name="a" write-topic="b" min="0">',
  '<cgi-behavior type="map" from=[[0,1]] to="0 90">',
  '<cgi-behavior type="value" stale-after="never" value=[false]>',
  '<cgi-behavior type="on-entry">',
  '<cgi-repeat items=[[{id:1}]] as="pump">',
  '<cgi-behavior type="log-ping" label="a">',
];

export const WRONG = {
  'an unknown element': '<cgi-guage>',
  'an unknown property': '<cgi-gauge maximum=[1]>',
  'an unknown static attribute': '<cgi-gauge maximum="1">',
  'an unknown name with a hyphen': '<cgi-gauge high-alram=[1]>',
  'a value of the wrong type': '<cgi-gauge max=[true]>',
  'the same, with a hyphen': '<cgi-gauge high-alarm=[true]>',
  'text that is no number': '<cgi-gauge max="ten">',
  'an unknown choice': '<cgi-gauge variant="digital">',
  'an unknown field of an event': '<cgi-switch on:cgi-command=[event.detail.outcome]>',
  'an unknown behavior': '<cgi-behavior type="mapp">',
  "another behavior's attribute": '<cgi-behavior type="format" duration=[1]>',
  "another behavior's, with a hyphen": '<cgi-behavior type="format" stale-after=[1]>',
  'a missing attribute of a behavior': '<cgi-behavior type="map" from="0 1">',
  'a wrong value for a behavior': '<cgi-behavior type="interpolate" duration="soon">',
  "another source's attribute": '<cgi-source type="simulator" url=["a"]>',
};

export const OWN_BEHAVIOR = `import type {} from 'cgi-elements/markup';
declare module 'cgi-elements/markup' {
  interface BehaviorAttributes {
    'log-ping': { label?: string };
  }
}`;

const inBraces = {
  bind: (name, code) => `${name}={${code}}`,
  listen: (name, code) => `on${name}={(event) => ${code}}`,
};

/** How each writes a file of samples, and the mistakes that its checker can't see. */
export const DIALECTS = {
  react: {
    ...inBraces,
    file: 'Samples.tsx',
    around: (markup) => `export const samples = <>\n${markup}\n</>;`,
    misses: ['an unknown name with a hyphen'],
  },
  vue: {
    bind: (name, code) => `:${name}='${code}'`,
    listen: (name, code) => `@${name}='(event) => ${code}'`,
    file: 'Samples.vue',
    around: (markup) => `<script setup lang="ts"></script><template>\n${markup}\n</template>`,
    misses: [],
  },
  svelte: {
    ...inBraces,
    file: 'Samples.svelte',
    around: (markup) => `<script lang="ts"></script>\n${markup}`,
    misses: ['an unknown element'],
  },
  angular: {
    bind: (name, code) => `[${name}]='${code}'`,
    listen: (name, code) => `(${name})='$${code}'`,
    file: 'Samples.ts',
    around: (markup) =>
      `import { Component } from '@angular/core'; import { CGI_ELEMENTS } from 'cgi-elements/angular'; @Component({ imports: [CGI_ELEMENTS], template: \`\n${markup}\n\` }) export class Samples {}`,
    misses: ['an unknown static attribute'],
  },
};

/** Writes samples in a dialect, one on each line from the second on. */
export function write(samples, { bind, listen, around }) {
  const lines = samples.map(
    (sample) =>
      sample.replace(/(on:)?([\w-]+)=\[(\S*)\]/g, (_, on, name, code) =>
        (on ? listen : bind)(name, code),
      ) + `</${/[\w-]+/.exec(sample)}>`,
  );
  return around(lines.join('\n'));
}
