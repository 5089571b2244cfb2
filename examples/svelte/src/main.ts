import 'cgi-elements/dist/reserve.css';
import { hydrate, mount } from 'svelte';
import App from './App.svelte';

const target = document.querySelector('#app')!;

(target.hasChildNodes() ? hydrate : mount)(App, { target });
