// Renders the app on the server, into the built page.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { renderToString } from 'react-dom/server';
import { App } from './App';

const markup = renderToString(<App />);
const page = readFileSync('dist/index.html', 'utf8');
copyFileSync('dist/index.html', 'dist/index.csr.html');
writeFileSync(
  'dist/index.html',
  page.replace('<div id="app">', (start) => start + markup),
);
