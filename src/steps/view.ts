import { capture, type CaptureOptions } from '../page/capture.js';
import type { LiveSnapshot } from '../page/live-snapshot.js';
import type { PageNode } from '../page/node.js';
import type { Activity } from './activity.js';
import type { Events } from './events.js';

/** Snapshots of the current tab: one for each state of the page, taken only when someone looks. */
export class View {
  /** The page just before the last action, if anyone had looked at it. */
  before: LiveSnapshot | undefined;
  /** Newest first. A resolver may act on one that it took a few actions ago. */
  private recent: LiveSnapshot[] = [];
  private version: string | undefined;

  constructor(
    private readonly events: Events,
    private readonly activity: Activity,
    private readonly options: CaptureOptions,
  ) {}

  /** The newest snapshot, however old. */
  get last(): LiveSnapshot | undefined {
    return this.recent[0];
  }

  /** The newest snapshot, unless an action has been done since. */
  get current(): LiveSnapshot | undefined {
    return this.version === undefined ? undefined : this.last;
  }

  /** The snapshot that a node belongs to, if it is a recent one. */
  holding(node: PageNode): LiveSnapshot | undefined {
    return this.recent.find((snapshot) => snapshot.nodes[node.id] === node);
  }

  /** Call before an action. */
  leave(): void {
    this.before = this.current;
    this.version = undefined;
  }

  /** The page as it is now. Undefined if a native dialog gets in the way. */
  async read(): Promise<LiveSnapshot | undefined> {
    const { page, dialog } = this.events;
    if (dialog) return undefined;
    // The page answers in order, so after an action the capture need not wait for this.
    const pulse = this.activity.pulse();
    if (this.version !== undefined && (await pulse).version === this.version) return this.last;
    const snapshot = await this.events.unlessDialog(capture(page, this.options)).catch((error: unknown) => {
      if (page === this.events.page) throw error;
      return undefined;
    });
    // The tab has closed itself meanwhile.
    if (page !== this.events.page) return this.read();
    const { version } = await pulse;
    if (snapshot) [this.recent, this.version] = [[snapshot, ...this.recent.slice(0, 2)], version];
    return snapshot;
  }

  /** Waits until the page differs from the newest snapshot or raises a dialog, and says whether it did. */
  awaitChange(deadline: number): Promise<boolean> {
    return this.activity.until(({ version }) => version !== this.version || this.events.dialog !== undefined, deadline);
  }

  /** For what changes a page without touching its elements, such as scrolling. */
  forget(): void {
    this.version = undefined;
  }
}
