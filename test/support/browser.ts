import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { chromium, type Browser, type Page } from 'playwright-core';
import type { ApiClient } from './api-client.js';
import { eventually } from './eventually.js';

/** Runs if a page ever takes a name for markup, and then fails the test with a dialog. */
export const HOSTILE_NAME = '<img src=x onerror=alert(1)>';

const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 375, height: 740 };
const PROJECTOR = { width: 1920, height: 1080 };
/** The shell is the same engine without a browser's windows, and takes two fifths less CPU. */
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const found =
    process.env.CHROMIUM ??
    PROGRAMS.flatMap((program) => folders.map((folder) => path.join(folder, program))).find(
      (file) => fs.existsSync(file),
    );
  if (!found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return found;
}

function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ['--disable-gpu'] });
}

/** A server, and the key that the visitor's browser has stored for it. */
interface Site {
  api: ApiClient;
  key?: string;
  /** The other server that its pages may call. */
  calls?: ApiClient;
}

/** A user at a new browser profile. Whatever goes wrong in the background fails the test. */
export class Visitor {
  page!: Page;
  private complaints: string[] = [];
  private expectedErrors: string[] = [];

  constructor(private readonly site: Site) {}

  async open(address: string): Promise<Page> {
    await this.page.goto(new URL(address, this.site.api.origin).href);
    return this.page;
  }

  /** Chromium logs each refused request as an error. This lets those with one status pass. */
  expectRefusals(status: number): void {
    this.expectedErrors.push(`the server responded with a status of ${status}`);
  }

  /** The same for requests that get no answer. */
  expectOutage(): void {
    this.expectedErrors.push('net::ERR_');
  }

  /**
   * Checks the page as it stands at desktop width, and at phone width in the dark theme: axe finds
   * nothing serious, nothing overflows, and no name became markup. With SCREENSHOTS set to a
   * folder, it saves a picture of each there.
   */
  async review(name: string): Promise<void> {
    const { page } = this;
    await page.locator('.loading').first().waitFor({ state: 'detached' });
    await page.evaluate(AXE);
    for (const [device, size, colorScheme] of [
      ['phone', PHONE, 'dark'],
      ['desktop', DESKTOP, 'light'],
    ] as const) {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      // Or whatever sticks to the top would be pictured in the middle.
      await page.evaluate('scrollTo(0, 0)');
      // Lets whatever watches its own size draw itself again.
      await page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))',
      );
      if (process.env.SCREENSHOTS) {
        const file = path.join(process.env.SCREENSHOTS, `${name}-${device}.png`);
        await page.screenshot({ path: file, fullPage: true });
      }
      const overflow = await page.evaluate('document.documentElement.scrollWidth - innerWidth');
      expect({ name, device, overflow, violations: await this.seriousViolations() }).toEqual({
        name,
        device,
        overflow: 0,
        violations: [],
      });
    }
    expect(await page.locator('img[src="x"]').count()).toBe(0);
  }

  /** The same, and that on a projector the whole page is on the screen at once. */
  async reviewProjected(name: string): Promise<void> {
    const { page } = this;
    await this.review(name);
    await page.setViewportSize(PROJECTOR);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}-projector.png`) });
    }
    await eventually(async () =>
      expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(PROJECTOR.height),
    );
  }

  async arrive(browser: Browser): Promise<void> {
    this.complaints = [];
    this.expectedErrors = [];
    const { api, key, calls } = this.site;
    const stored = (value: string) => [{ name: 'scrimmage.key', value }];
    const context = await browser.newContext({
      viewport: DESKTOP,
      locale: 'en-GB',
      storageState: {
        cookies: [],
        origins: key ? [{ origin: api.origin, localStorage: stored(key) }] : [],
      },
    });
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => this.complaints.push(`Uncaught: ${error.error().stack}`));
    context.on('console', (message) => {
      const isExpected = this.expectedErrors.some((text) => message.text().includes(text));
      if (message.type() === 'error' && !isExpected) this.complaints.push(message.text());
    });
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== api.origin && origin !== calls?.origin) {
        this.complaints.push(`A request to another host: ${request.url()}`);
      }
    });
    context.on('dialog', (dialog) => {
      if (dialog.type() === 'alert') this.complaints.push(`An alert: ${dialog.message()}`);
      void dialog.accept();
    });
    this.page = await context.newPage();
  }

  /** What has gone wrong in the background since the last call. */
  takeComplaints(): string[] {
    return this.complaints.splice(0);
  }

  async leave(): Promise<void> {
    const complaints = this.takeComplaints();
    await this.page.context().close();
    expect(complaints).toEqual([]);
  }

  private async seriousViolations(): Promise<string[]> {
    const { violations }: any = await this.page.evaluate(
      "axe.run({ resultTypes: ['violations'] })",
    );
    return violations
      .filter(({ impact }: any) => ['serious', 'critical'].includes(impact))
      .map(({ id, nodes: [node] }: any) => `${id} at ${node.html}: ${node.failureSummary}`);
  }
}

/** One Chromium for the enclosing file or `describe`, and a new profile for each test. */
export function useVisitor(site: Site): Visitor {
  const visitor = new Visitor(site);
  let browser: Browser;
  beforeAll(async () => void (browser = await launchChromium()));
  beforeEach(() => visitor.arrive(browser));
  afterEach(() => visitor.leave());
  afterAll(() => browser?.close());
  return visitor;
}

/** People at browsers of their own, who stay for all the tests of the enclosing file. */
export function useVisitors(site: Site, count: number): Visitor[] {
  const visitors = Array.from({ length: count }, () => new Visitor(site));
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
    await Promise.all(visitors.map((visitor) => visitor.arrive(browser)));
  });
  afterEach(() => expect(visitors.flatMap((visitor) => visitor.takeComplaints())).toEqual([]));
  afterAll(() => browser?.close());
  return visitors;
}
