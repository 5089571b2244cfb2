// Renders the app on the server, into the built page.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { render } from 'svelte/server';
import App from './App.svelte';

const markup = render(App).body;
const page = readFileSync('dist/index.html', 'utf8');
copyFileSync('dist/index.html', 'dist/index.csr.html');
writeFileSync(
  'dist/index.html',
  page.replace('<div id="app">', (start) => start + markup),
);
