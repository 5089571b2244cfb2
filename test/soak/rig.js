import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { connectDevice } from '../../scripts/plant/device.mjs';
import { serve, STRICT_POLICY } from '../../scripts/serve.mjs';
import { createBroker } from '../plant/brokers.js';
import { createCable } from '../plant/cable.js';

export const TIME_ZONE = 'Europe/Berlin';

const POLICY = `${STRICT_POLICY}; connect-src 'self' ws://127.0.0.1:*`;

/** A dashboard in a real page, on a cable to a real broker, and behind that a device that keeps a log. */
export class Rig {
  /** What the device last sent, by topic. */
  sent = new Map();
  /** The id of each command that reached the device. */
  received = [];
  /** What the page logged or threw. */
  complaints = [];
  /** By the clock that the page and the device share. */
  wall;
  #serial = 0;
  #folder;

  async open(browser, { file, device }, wall) {
    this.wall = wall;
    // The devices ask the wall clock, too.
    Date.now = () => this.wall;
    this.broker = await createBroker();
    this.cable = await createCable(this.broker.port);
    this.model = device?.();
    if (this.model) await this.startDevice();

    const viewport = { width: 1280, height: 800 };
    this.page = await browser.newPage({ viewport, timezoneId: TIME_ZONE, locale: 'en-US' });
    this.page.on('pageerror', (error) => this.complaints.push(error.stack));
    this.page.on('console', (message) => this.complaints.push(message.text()));
    await this.#serve(file);
    await this.page.goto(`${this.site.url}?wall=${wall}`);
    await this.draw();
    await this.call('prepare', this.model && this.#serialTopic);
    await this.reconnect();
  }

  async close() {
    await this.page?.close();
    await this.device?.client.endAsync(true);
    this.cable.close();
    await this.broker.stop();
    this.site.close();
    rmSync(this.#folder, { recursive: true });
  }

  call(name, ...args) {
    return this.page.evaluate(([method, list]) => window.soak[method](...list), [name, args]);
  }

  async leap(milliseconds) {
    this.wall = await this.call('leap', milliseconds);
  }

  /** Lets time pass in steps that are short enough for each of the link's timers to have its turn. */
  async wait(seconds) {
    for (let second = 0; second < seconds; second++) await this.leap(1000);
  }

  async draw() {
    await this.call('draw');
    this.wall = await this.call('wall');
  }

  async setWall(time) {
    await this.call('setWall', (this.wall = time));
  }

  async startDevice() {
    const { model } = this;
    const report = (publish) =>
      model.report((topic, value) => {
        this.sent.set(topic, { ...value });
        publish(topic, value);
      });
    const url = `ws://127.0.0.1:${this.broker.port}`;
    this.device = await connectDevice(url, { ...model, report }, { reconnectPeriod: 0 });
    this.device.client.on('message', (_, payload) => this.received.push(JSON.parse(payload).id));
    this.device.client.on('error', () => {});
  }

  /** Moves the plant on and reports, some times over, whether or not that can reach the page. */
  step(times) {
    for (let i = 0; i < times; i++) {
      this.model.step(this.model.interval / 1000);
      this.device.tell();
    }
  }

  /** The same, and waits until the page has heard it all. */
  async report(times) {
    if (!this.model) return;
    for (let heard = 0; heard !== this.received.length + 1;) {
      // A command that arrives meanwhile makes the device report once more.
      heard = this.received.length + 1;
      this.step(times);
      times = 0;
      this.device.client.publish(this.#serialTopic, `${++this.#serial}`, { retain: true });
      await this.call('heard', this.#serialTopic, this.#serial);
    }
  }

  /** Moves the clock on only while the page waits to dial. */
  async reconnect() {
    while ((await this.call('state')) !== 'online') {
      if (await this.call('dialling')) await pause(5);
      else await this.leap(500).then(() => pause(20));
    }
    await this.report(1);
  }

  /** The dashboard as it is, but for the way to its broker, and the harness ahead of the library. */
  async #serve(file) {
    const markup = readFileSync(`demo/${file}`, 'utf8')
      .replace('src="cgi.js"', 'src="harness.js"')
      .replace('url="/mqtt"', `url="ws://127.0.0.1:${this.cable.port}/"`);
    this.#folder = mkdtempSync(join(tmpdir(), 'cgi-soak-'));
    writeFileSync(join(this.#folder, 'index.html'), markup);
    this.site = await serve([this.#folder, 'demo', 'dist', 'test/soak/page', 'test/plant/page'], {
      headers: { 'Content-Security-Policy': POLICY },
    });
  }

  get #serialTopic() {
    return `${this.model.name}/serial`;
  }
}
