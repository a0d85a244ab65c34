export interface ModelRequest {
  purpose: 'rows' | 'action' | 'plan' | 'heal';
  system: string;
  user: string;
  maxTokens: number;
}

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Only where a price is configured. */
  cost?: number;
}

export interface ModelReply {
  text: string;
  truncated: boolean;
}

/** Both ends are plain JSON, because workers ask through the CLI. Throws `environment` when no answer can be had. */
export type AskModel = (request: ModelRequest) => Promise<ModelReply>;
