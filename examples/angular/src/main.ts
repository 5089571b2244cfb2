import { bootstrapApplication, provideClientHydration } from '@angular/platform-browser';
import { App } from './app';

const rendered = document.querySelector('app-root')!.hasChildNodes();

bootstrapApplication(App, { providers: rendered ? [provideClientHydration()] : [] }).catch(
  console.error,
);
