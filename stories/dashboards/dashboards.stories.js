import cluster from '../../demo/cluster.html?raw';
import station from '../../demo/index.html?raw';
import robot from '../../demo/robot.html?raw';

// `npm run storybook` starts the demo with its broker. A static build has none, and shows the station and the robot offline.
const base = import.meta.env.STORYBOOK_DEMO_URL ?? 'site/';

const dashboard = (title, file, code) => ({
  render: () =>
    `<iframe title="${title}" src="${base}${file}" style="display: block; width: 100%; height: 900px; border: 0"></iframe>`,
  parameters: { layout: 'fullscreen', docs: { source: { code, language: 'html' } } },
});

export default { title: 'Dashboards' };

export const PumpStation = dashboard('Pump station', 'index.html', station);
export const VehicleCluster = dashboard('Vehicle cluster', 'cluster.html', cluster);
export const RobotCell = dashboard('Robot cell', 'robot.html', robot);
