import net from 'node:net';
import readline from 'node:readline';
import { InputError, messageOf, StepError, type Failure, type Place } from '../support/errors.js';

/** An object's methods as they look from another process. Arguments and results must be plain JSON. */
export type Remote<Host> = {
  [Name in keyof Host]: Host[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

interface Call {
  id: number;
  method: string;
  /** Boxed, because JSON turns an undefined element into null. */
  args: { value?: unknown }[];
}

interface Answer {
  id: number;
  value?: unknown;
  error?: { message: string; failure?: Failure; input?: { place?: Place; hint?: string } };
}

export function onMessage<Message>(stream: NodeJS.ReadableStream, handle: (message: Message) => void): void {
  const lines = readline.createInterface({ input: stream, crlfDelay: Infinity });
  // A broken connection also closes, which is what both ends act on.
  lines.on('error', () => {});
  stream.on('error', () => {});
  lines.on('line', (line) => {
    const message = parse<Message>(line);
    if (message) handle(message);
  });
}

/** The last line of a killed process may be cut short. */
function parse<Message>(line: string): Message | undefined {
  try {
    return JSON.parse(line) as Message;
  } catch {
    return undefined;
  }
}

/** One line of JSON. The two Unicode separators are escaped, since newer versions of readline split on them. */
export function encode(message: unknown): string {
  return `${JSON.stringify(message).replace(/[\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`)}\n`;
}

/** Answers workers' calls with the methods of `host`. Returns the way to stop. */
export async function serveHost(address: string, host: object): Promise<() => void> {
  const sockets = new Set<net.Socket>();
  const server = net.createServer((socket) => {
    sockets.add(socket);
    onMessage<Call>(socket, async (call) => socket.write(encode(await answer(host, call))));
  });
  await new Promise<void>((resolve, reject) => server.once('error', reject).listen(address, resolve));
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}

async function answer(host: object, { id, method, args }: Call): Promise<Answer> {
  try {
    const handle = Reflect.get(host, method) as (...args: unknown[]) => unknown;
    const values = args.map(({ value }) => value);
    return { id, value: await handle.apply(host, values) };
  } catch (error) {
    const failure = error instanceof StepError ? error.failure : undefined;
    const input = error instanceof InputError ? { place: error.place, hint: error.hint } : undefined;
    return { id, error: { message: messageOf(error), failure, input } };
  }
}

/** Calls have no time limit: a model or a person may take minutes. */
export function connectTo<Host>(address: string): Remote<Host> {
  const socket = net.connect(address);
  const waiting = new Map<number, (answer: Answer) => void>();
  const gone = (id: number): Answer => ({
    id,
    error: { message: 'gen-e2e has stopped.', failure: { reason: 'environment', message: 'gen-e2e has stopped.' } },
  });
  let lastId = 0;
  onMessage<Answer>(socket, (reply) => waiting.get(reply.id)?.(reply));
  socket.on('close', () => waiting.forEach((settle, id) => settle(gone(id))));

  async function call(method: string, args: unknown[]): Promise<unknown> {
    const id = ++lastId;
    const { value, error } = await new Promise<Answer>((resolve) => {
      if (socket.destroyed) return resolve(gone(id));
      waiting.set(id, resolve);
      socket.write(encode({ id, method, args: args.map((value) => ({ value })) } satisfies Call));
    });
    waiting.delete(id);
    if (error) throw revive(error);
    return value;
  }

  return new Proxy({} as Remote<Host>, {
    // Without a `then`, the proxy is not mistaken for a promise.
    get: (_, method) => (method === 'then' ? undefined : (...args: unknown[]) => call(String(method), args)),
  });
}

function revive({ message, failure, input }: NonNullable<Answer['error']>): Error {
  if (failure) return new StepError(failure.reason, failure.message, failure);
  return input ? new InputError(message, input) : new Error(message);
}
