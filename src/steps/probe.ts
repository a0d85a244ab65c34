// Everything here runs in the page, and only in the live pass: a spec gets `settled` and nothing else.

export interface Shown {
  text: string;
  /** It stands in an alert, a status or a toast. */
  isNotice: boolean;
}

export interface Probe {
  /** Counts changes to the document and its shadow roots. */
  changes: number;
  /** Since the last action: short timers that were started, and text that appeared. */
  started: number;
  shown: Map<string, Shown>;
  /** When each pending timer is due. */
  timeouts: Map<number, number>;
  intervals: Set<number>;
  listeners: WeakMap<EventTarget, { type: string; listener: unknown }[]>;
  flush(): void;
}

export type Probed = typeof window & { __genE2e?: Probe };

export function installProbe(): void {
  const native = { setTimeout, setInterval, clearTimeout } as unknown as Window;
  const dirty = new Set<Element>();
  const probe: Probe = {
    changes: 0,
    started: 0,
    shown: new Map(),
    timeouts: new Map(),
    intervals: new Set(),
    listeners: new WeakMap(),
    flush() {
      for (const element of dirty) {
        if (!(element instanceof HTMLElement) || probe.shown.size > 200 || element.textContent.length > 500) continue;
        const { width, height } = element.getBoundingClientRect();
        const isSeen = width > 1 && height > 1;
        if (!isSeen || !element.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
        const notice = '[role=alert], [role=status], [aria-live], [class*=toast i], [id*=toast i], [class*=snack i]';
        const text = element.innerText.trim();
        if (text) probe.shown.set(text, { text, isNotice: element.closest(notice) !== null });
      }
      dirty.clear();
    },
  };
  Object.defineProperty(window, '__genE2e', { value: probe, configurable: true });

  const touch = (node: unknown): void => {
    const element = node instanceof Text ? node.parentElement : node;
    if (!(element instanceof Element) || dirty.size > 200) return;
    if (dirty.size === 0) native.setTimeout.call(window, probe.flush, 40);
    dirty.add(element);
  };
  const observer = new MutationObserver((records) => {
    probe.changes++;
    if (document.readyState === 'loading') return;
    for (const record of records) (record.type === 'childList' ? record.addedNodes : [record.target]).forEach(touch);
  });
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  observer.observe(document, everything);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (init) {
    const root = attachShadow.call(this, init);
    observer.observe(root, everything);
    return root;
  };
  for (const type of ['transitionend', 'animationend']) {
    const onEnd = (event: Event): void => {
      if (!/color|shadow|background|border|outline/.test((event as TransitionEvent).propertyName)) probe.changes++;
      touch(event.target);
    };
    addEventListener(type, onEnd, true);
  }

  const cancel = (id = 0): void => {
    probe.timeouts.delete(id);
    probe.intervals.delete(id);
    native.clearTimeout.call(window, id);
  };
  const timeout = (run: TimerHandler, delay = 0, ...args: unknown[]): number => {
    const id = native.setTimeout.call(window, run, delay, ...args);
    if (delay > 20) probe.timeouts.set(id, performance.now() + Number(delay));
    if (delay > 20 && delay <= 1500) probe.started++;
    return id;
  };
  const interval = (run: TimerHandler, delay = 0, ...args: unknown[]): number => {
    const id = native.setInterval.call(window, run, delay, ...args);
    if (delay <= 5000) probe.intervals.add(id);
    if (delay <= 500) probe.started++;
    return id;
  };
  Object.assign(window, { setTimeout: timeout, setInterval: interval, clearTimeout: cancel, clearInterval: cancel });

  const listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    if (this && /^(key|input|beforeinput)/.test(type)) {
      probe.listeners.set(this, [...(probe.listeners.get(this) ?? []), { type, listener }]);
    }
    listen.call(this, type, listener, options);
  };
}

export interface Pulse {
  /** Differs whenever the document, its address or its content does. */
  version: string;
  document: number;
  /** It started a short timer since the last action, or one keeps ticking. */
  usedTimers: boolean;
  /** Something may still happen within the horizon. */
  pending: boolean;
  /** The addresses in its script tags. */
  scripts: string[];
  shown: Shown[];
}

export function readProbe(horizon: number): Pulse {
  const probe = (window as Probed).__genE2e;
  probe?.flush();
  const now = performance.now();
  const dues = [...(probe?.timeouts.values() ?? [])].filter((due) => due > now - 100);
  const ticks = Boolean(probe?.intervals.size);
  const moves = document.getAnimations().some((animation) => animation.playState === 'running');
  return {
    version: `${performance.timeOrigin} ${location.href} ${probe?.changes}`,
    document: performance.timeOrigin,
    usedTimers: ticks || Boolean(probe?.started) || Reflect.get(window, '__shortTimers')?.size > 0,
    pending: ticks || moves || document.readyState !== 'complete' || dues.some((due) => due < now + horizon),
    scripts: [...document.scripts].map(({ src }) => src),
    shown: [...(probe?.shown.values() ?? [])],
  };
}

export interface Words {
  document: number;
  title: string;
  /** What a person can read. */
  text: string;
  /** What names each visible element. */
  names: string;
}

/** Starts a new count, just before an action, and returns all the words on the page. */
export function resetProbe(): Words {
  const probe = (window as Probed).__genE2e;
  probe?.flush();
  probe?.shown.clear();
  if (probe) probe.started = 0;
  const text = [document.body?.innerText ?? ''];
  const names: string[] = [];
  const named = '[aria-label], [placeholder], [title], [alt], input, textarea';
  const walk = (root: Document | ShadowRoot): void => {
    for (const element of root.querySelectorAll<HTMLInputElement>(named)) {
      if (!element.checkVisibility()) continue;
      for (const name of ['aria-label', 'placeholder', 'title', 'alt']) names.push(element.getAttribute(name) ?? '');
      if (/^(submit|button|reset)$/.test(element.type)) text.push(element.value);
    }
    // Neighbours with no space between them run together in `innerText`.
    for (const element of root.querySelectorAll(':not(:has(*), script, style), a, button, label')) {
      if (element.firstChild && element.checkVisibility()) names.push(element.textContent);
    }
    for (const { shadowRoot } of root.querySelectorAll('*')) {
      if (!shadowRoot) continue;
      for (const child of shadowRoot.children) if (child.checkVisibility()) text.push((child as HTMLElement).innerText);
      walk(shadowRoot);
    }
  };
  walk(document);
  return { document: performance.timeOrigin, title: document.title, text: text.join('\n'), names: names.join('\n') };
}
