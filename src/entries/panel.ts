export { icon, type IconName } from '../kit/panel/icon.js';
export { baseStyles, visuallyHidden } from '../kit/panel/styles.js';
