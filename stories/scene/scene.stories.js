import { elementStories } from '../support.js';

export default {
  ...elementStories(
    'cgi-scene',
    (given) => `<cgi-scene ${given}>
  <cgi-path d="M20 150H380" stroke="var(--cgi-track)" stroke-width="16"></cgi-path>
  <cgi-gauge x="40" width="140" height="140" label="Inlet" value="1.2" max="4"></cgi-gauge>
  <cgi-gauge x="220" width="140" height="140" label="Outlet" value="6.2" max="10"></cgi-gauge>
</cgi-scene>`,
  ),
  title: 'Scene/Scene',
};

export const WithInstruments = { args: { width: 400, height: 170, label: 'Pipe' } };
