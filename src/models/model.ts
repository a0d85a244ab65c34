export interface ModelRequest {
  /** `plan` goes to the planning model, where there is one. */
  purpose: 'rows' | 'action' | 'plan' | 'heal';
  /** The same from call to call, so that providers can cache it. */
  system: string;
  user: string;
  /** For the answer. A reasoning model gets room to think on top of it. */
  maxTokens: number;
  /** A PNG, in base64. */
  image?: string;
  /** The replies that make sense. A server that cannot enforce it answers freely, so replies are always checked. */
  shape?: ReplyShape;
}

export interface ReplyShape {
  /** In llama.cpp's GBNF. */
  grammar?: string;
  /** A strict JSON schema, for providers with structured output. */
  schema?: Record<string, unknown>;
  /** Asked in the request's place, where the server takes a grammar. */
  menu?: Menu;
}

/** A request as a multiple choice, which a small model answers better and sooner than it writes code. */
export interface Menu {
  system: string;
  user: string;
  /** What the model may say, and the reply that each stands for. */
  choices: { say: string; reply: string }[];
}

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** Only where a price is configured. */
  cost?: number;
}

export interface ModelReply {
  /** Without the model's thinking. Empty for a refusal. */
  text: string;
  truncated: boolean;
}

/** Both ends are plain JSON, because workers ask through the CLI. Throws `environment` when no answer can be had. */
export type AskModel = (request: ModelRequest) => Promise<ModelReply>;

/** The models of one run, with its meter. */
export interface Models {
  /** `account` says whom to charge: any text that identifies a scenario. */
  ask(request: ModelRequest, account?: string): Promise<ModelReply>;
  /** Of one account, or of the whole run. */
  usage(account?: string): Usage;
  /** Why no further call will be made: the budget is spent, or the provider refused the key or cannot be reached. */
  readonly stopped: { cause: 'budget' | 'provider'; message: string } | undefined;
}
