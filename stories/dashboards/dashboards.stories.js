import cluster from '../../demo/cluster.html?raw';
import dairy from '../../demo/dairy.html?raw';
import station from '../../demo/index.html?raw';
import robot from '../../demo/robot.html?raw';

// `npm run storybook` starts the demo with its broker. A static build has none, and shows the station, the robot and the dairy offline.
const base = import.meta.env.STORYBOOK_DEMO_URL ?? 'site/';

const PAGE = '<!-- This is a whole page. Save it in the folder that has cgi.js and themes.css. -->';
const BROKER = `${PAGE}
<!-- It needs an MQTT broker at /mqtt, and shows that it is offline without one.
     In the cgi-elements repository, "npm start" serves it with a broker and a simulated plant. -->`;

const dashboard = (title, file, markup, setup) => ({
  render: () =>
    `<iframe title="${title}" src="${base}${file}" style="display: block; width: 100%; height: 900px; border: 0"></iframe>`,
  parameters: { layout: 'fullscreen', snippet: { setup, markup } },
});

export default { title: 'Dashboards' };

export const PumpStation = dashboard('Pump station', 'index.html', station, BROKER);
export const VehicleCluster = dashboard('Vehicle cluster', 'cluster.html', cluster, PAGE);
export const RobotCell = dashboard('Robot cell', 'robot.html', robot, BROKER);
export const Dairy = dashboard('Dairy', 'dairy.html', dairy, BROKER);
