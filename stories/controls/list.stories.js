import { unset } from '../arg-types.js';
import { attributes } from '../support.js';
import { bound, controlStories } from './device.js';

export default {
  ...controlStories(
    'list',
    'type="string"',
    '<template><b>{index + 1}</b> <span>{item}</span></template>',
  ),
  title: 'Controls/List',
  args: unset('label disabled row-height'),
};

export const Bound = {
  args: {
    label: 'Recipe',
    ...bound('recipe', 'Stout'),
    items: 'Lager, Stout, Porter, Wheat, Pale ale, Bock, Kölsch, Sour',
  },
};

export const TenThousand = {
  args: { label: 'Batch' },
  render: (args) => `<cgi-list id="batches" ${attributes(args)}></cgi-list>
<script type="module">
  document.querySelector('#batches').items = Array.from({ length: 10_000 }, (_, i) => i + 1);
</script>`,
};
