export const behavior = (step, ...children) =>
  `<cgi-behavior ${step.replace(/^\S+/, 'type="$&"')}>${children.join('')}</cgi-behavior>`;

export const chain = (...steps) => steps.reduceRight((inner, step) => behavior(step, inner), '');

export const scene = (content, attributes = '') =>
  `<cgi-scene id="scene" width="120" height="120" ${attributes}>${content}</cgi-scene>`;

export const repeat = (attributes, template) =>
  `<cgi-repeat ${attributes}><template>${template}</template></cgi-repeat>`;

export const SQUARE = '<cgi-rect width="9" height="9" fill="red"></cgi-rect>';
