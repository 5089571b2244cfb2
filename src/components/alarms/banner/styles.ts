import { css } from 'lit';
import { popupStyles, visuallyHidden } from '../../../kit/panel/styles.js';
import { twoLines } from '../alarm-panel.js';

/** The banner's height depends only on its width. Otherwise the page below it would move under the pointer. */
export const styles = css`
  :host {
    /* A container has no width of its own, so its neighbours could squeeze it to nothing. */
    min-width: min(280px, 100vw);
  }
  .banner {
    display: grid;
    grid-template-areas:
      'priority message summary button'
      'priority facts summary button';
    grid-template-rows: 22px 22px;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    padding: 8px 12px;
    border-radius: inherit;
  }
  .banner:has(.blink.alarm) {
    box-shadow: inset 0 0 0 2px var(--_alarm);
  }
  .banner:has(.blink.warning) {
    box-shadow: inset 0 0 0 2px var(--_warning);
  }
  .priority {
    grid-area: priority;
    margin-inline-end: 16px;
  }
  .message {
    grid-area: message;
    font-size: 16px;
    font-weight: 600;
    line-height: 21px;
  }
  .facts {
    grid-area: facts;
  }
  .summary {
    grid-area: summary;
    max-width: 45cqw;
    margin-inline-start: 16px;
  }
  .summary:first-child {
    grid-area: 1 / 1 / -1 / -1;
    max-width: none;
    margin: 0;
  }
  .summary > * {
    margin-inline-end: 8px;
  }
  .banner > button {
    grid-area: button;
    margin-inline-start: 8px;
  }
  ${popupStyles}
  [popover] {
    padding: 12px;
    max-width: min(560px, 100vw - 16px);
  }
  [popover] p {
    margin-bottom: 8px;
    font-size: 16px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  @container (width < 900px) {
    .banner {
      grid-template-areas:
        'priority message button'
        'priority facts button'
        'summary summary summary';
      grid-template-rows: 22px 22px 22px;
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
    .summary {
      max-width: none;
      margin: 0;
    }
  }
  @container (width < 560px) {
    .banner {
      grid-template-areas:
        'priority message message'
        'facts facts button'
        'summary summary button';
      grid-template-rows: 44px 22px 22px;
    }
    .message {
      ${twoLines}
    }
    .priority {
      margin-inline-end: 8px;
    }
    .priority span {
      ${visuallyHidden}
    }
  }
`;
