import './controls.js';
import { define } from '../markup/define.js';
import { RecipeElement } from '../components/recipe/recipe-element.js';

define('cgi-recipe', RecipeElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-recipe': RecipeElement;
  }
}

export { RecipeElement };

// For a panel of your own that holds edits. See docs/recipes.md.
export { describeCommand } from '../kit/commands/command-status.js';
export type { Edit, Parameter } from '../kit/control/held-edits.js';
export {
  ParameterController,
  type ParameterControllerOptions,
} from '../kit/control/parameter-controller.js';
export { type CsvRecord, readRecords } from '../markup/tag-list/records.js';
export { qualityStatus } from '../nodes/status.js';
