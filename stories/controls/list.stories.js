import { controlStories } from './device.js';

export default {
  ...controlStories(
    'list',
    '',
    'Stout',
    '<template><b>{index + 1}</b> <span>{item}</span></template>',
  ),
  title: 'Controls/List',
};

export const Bound = {
  args: {
    label: 'Recipe',
    tag: 'list/a',
    items: 'Lager, Stout, Porter, Wheat, Pale ale, Bock, Kölsch, Sour',
  },
};
export const TenThousand = {
  args: { label: 'Batch' },
  render: ({ label }) =>
    `<cgi-list label="${label}" items="${Array.from({ length: 10_000 }, (_, i) => i + 1)}"></cgi-list>`,
};
