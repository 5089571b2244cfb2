import 'cgi-elements';
import { Component, signal } from '@angular/core';
import { CGI_ELEMENTS } from 'cgi-elements/angular';

@Component({ selector: 'app-root', imports: [CGI_ELEMENTS], templateUrl: './app.component.html' })
export class App {
  protected readonly speed = signal<number | null>(40);
  protected readonly running = signal(true);
  protected readonly pumps = signal(['P1', 'P2', 'P3']);
  protected readonly shown = signal(true);
}
