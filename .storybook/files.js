/** The files that snippets name, by the folder they are in. Storybook serves each at its root. */
export const FILES = {
  'arm.glb': 'demo',
  'belt.webm': 'stories/files',
  'cluster.css': 'demo',
  'cluster.csv': 'demo',
  'dairy-labels.csv': 'demo',
  'dairy.css': 'demo',
  'dairy.csv': 'demo',
  'de.json': 'stories/files',
  'labels.csv': 'stories/files',
  'robot.css': 'demo',
  'station.css': 'demo',
  'station.svg': 'demo',
  'tags.csv': 'stories/files',
};
