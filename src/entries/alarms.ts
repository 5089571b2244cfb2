import './tag.js';
import { define } from '../markup/define.js';
import { AlarmElement } from '../markup/alarm-element.js';
import { AlarmBannerElement } from '../components/alarms/banner/alarm-banner-element.js';
import { AlarmCountElement } from '../components/alarms/count/alarm-count-element.js';
import { AlarmListElement } from '../components/alarms/list/alarm-list-element.js';

define('cgi-alarm', AlarmElement);
define('cgi-alarm-list', AlarmListElement);
define('cgi-alarm-banner', AlarmBannerElement);
define('cgi-alarm-count', AlarmCountElement);

declare global {
  interface HTMLElementTagNameMap {
    'cgi-alarm': AlarmElement;
    'cgi-alarm-list': AlarmListElement;
    'cgi-alarm-banner': AlarmBannerElement;
    'cgi-alarm-count': AlarmCountElement;
  }
}

export { alarms, alarmsOf, type AlarmStore } from '../data/alarms/alarm-store.js';
export type { Alarm, AlarmState } from '../data/alarms/alarm.js';
export { AlarmBannerElement, AlarmCountElement, AlarmElement, AlarmListElement };
