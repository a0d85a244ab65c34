/** What workers record of each test. Plain JSON, with no secret's value. */
export interface ProofOrders {
  screenshots: 'steps' | 'failures' | 'off';
  video: boolean;
  network: boolean;
  trace: boolean;
  root: string;
  /** The variables whose values are painted over in screenshots. */
  secrets: string[];
}

/** The names of attachments. A screenshot's is followed by the index of its step. */
export const SCREENSHOT = 'gen-e2e-screenshot-';
export const NETWORK = 'gen-e2e-network';

/** One request and its answer. */
export interface Exchange {
  startedAt: string;
  method: string;
  url: string;
  /** Playwright's resource type, or `api` for a request that a step sent itself. */
  type: string;
  requestHeaders: Record<string, string>;
  requestBody?: string;
  status?: number;
  responseHeaders?: Record<string, string>;
  ms?: number;
  error?: string;
}
