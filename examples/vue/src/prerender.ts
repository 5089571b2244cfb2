// Renders the app on the server, into the built page.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createSSRApp } from 'vue';
import { renderToString } from 'vue/server-renderer';
import App from './App.vue';

const markup = await renderToString(createSSRApp(App));
const page = readFileSync('dist/index.html', 'utf8');
copyFileSync('dist/index.html', 'dist/index.csr.html');
writeFileSync(
  'dist/index.html',
  page.replace('<div id="app">', (start) => start + markup),
);
