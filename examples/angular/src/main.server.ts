import {
  bootstrapApplication,
  type BootstrapContext,
  provideClientHydration,
} from '@angular/platform-browser';
import { provideServerRendering } from '@angular/ssr';
import { App } from './app';

const providers = [provideServerRendering(), provideClientHydration()];

export default (context: BootstrapContext) => bootstrapApplication(App, { providers }, context);
