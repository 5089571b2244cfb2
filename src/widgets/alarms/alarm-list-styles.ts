import { SPOKEN } from '../panel/look.js';
import { HEAD_HEIGHT, ROW_HEIGHT } from './row-window.js';

export const LIST_STYLES = `
:host { height: 420px; overflow: hidden }
.list { display: flex; flex-direction: column; height: 100% }
.toolbar { display: flex; flex-wrap: wrap; gap: 8px; padding: 8px 12px 0 }
.toolbar input { flex: 1 1 6em; width: 0 }
.toolbar label { display: flex; gap: 6px; align-items: center; color: var(--_muted) }
.summary { display: flex; flex: none; gap: 12px; align-items: center; height: 44px; padding: 0 12px; overflow: hidden; white-space: nowrap }
.summary .counts { flex: 1; min-width: 0 }
.summary button { border-color: var(--_alarm); color: var(--_alarm) }
.counts > * { margin-inline-end: 8px }
.outcome { flex: none; height: 24px; padding: 4px 12px }
.inline-time { display: none }
[role='grid'] { flex: 1; min-height: 0; overflow-y: auto; overflow-anchor: none; scrollbar-gutter: stable }
[role='row'] {
  display: grid; grid-template-columns: 88px 150px minmax(0, 1fr) 190px 216px;
  gap: 0 12px; align-items: center; padding: 0 12px; border-bottom: 1px solid var(--_track);
}
.head { position: sticky; top: 0; z-index: 1; background: var(--_surface) }
.head [role='row'] { height: ${HEAD_HEIGHT}px }
.head button { width: 100%; min-height: ${HEAD_HEIGHT - 1}px; padding: 0; border: 0; color: var(--_muted); font-size: 12px; text-align: start }
[aria-sort='ascending'] button::after { content: ' ▲' / '' }
[aria-sort='descending'] button::after { content: ' ▼' / '' }
.body { position: relative }
.body [role='row'] { position: absolute; inset-inline: 0; height: ${ROW_HEIGHT}px; contain: strict }
[role='gridcell'] { min-width: 0 }
[role='row']:has(.unseen) .message { font-weight: 600 }
.actions { display: grid; grid-template-columns: auto 88px; gap: 6px }
.actions button { padding: 0 6px; font-size: 13px }
@container (width < 940px) {
  [role='row'] { grid-template-columns: 88px minmax(0, 1fr) 150px 216px; gap: 0 8px }
  .body .time { display: none }
  .inline-time { display: inline }
  .head [role='row'] { grid-template-columns: 88px 80px minmax(0, 1fr) 150px 216px }
}
@container (width < 700px) {
  [role='row'] { grid-template-columns: 18px minmax(0, 3fr) minmax(0, 2fr) 150px; gap: 0 6px; padding: 0 8px; font-size: 12px }
  .head [role='row'] { display: flex; gap: 16px }
  .priority span { ${SPOKEN} }
  .actions { grid-template-columns: auto 60px; gap: 4px }
  .actions button { padding: 0; font-size: 11px; font-weight: 400 }
}`;
