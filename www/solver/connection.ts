/** The client's end of a worker: started when first needed, and replaced if it crashes. */
import type { FromWorker, JobKind, Jobs, ToWorker } from "./protocol.ts";

export interface Port {
  send(message: ToWorker): void;
  terminate(): void;
  /** Told when no job is left, on a platform where a waiting worker would keep the process alive. */
  idle?(): void;
}

/** Starts a worker that has been sent its wasm. Its failures arrive as `crashed` messages. */
export type Spawn = (receive: (message: FromWorker) => void) => Promise<Port>;

export interface JobControls<Progress> {
  /** Stops the job, which then resolves with what it has. */
  signal?: AbortSignal;
  /** If it throws, the job is stopped and rejects with what was thrown. */
  onProgress?: (progress: Progress) => void;
}

interface Pending {
  resolve(value: unknown): void;
  reject(error: Error): void;
  report(value: unknown): void;
}

export class Connection {
  private port?: Promise<Port>;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;
  private isRetiring = false;

  constructor(private readonly spawn: Spawn) {}

  run<Kind extends JobKind>(
    kind: Kind,
    input: Jobs[Kind]["input"],
    { signal, onProgress }: JobControls<Jobs[Kind]["progress"]> = {},
  ): Promise<Jobs[Kind]["output"]> {
    const id = ++this.lastId;
    const port = this.open();
    const send = (message: ToWorker): void => {
      port.then((open) => open.send(message)).catch((error) => this.pending.get(id)?.reject(error));
    };
    const stop = (): void => send({ type: "stop", id });
    return new Promise<Jobs[Kind]["output"]>((resolve, reject) => {
      const report = async (progress: Jobs[Kind]["progress"]): Promise<void> => {
        try {
          await onProgress?.(progress);
        } catch (error) {
          stop();
          reject(error);
        }
      };
      this.pending.set(id, { resolve, reject, report });
      send({ type: "start", id, kind, input });
      if (signal?.aborted) stop();
      signal?.addEventListener("abort", stop);
    }).finally(() => {
      this.pending.delete(id);
      if (this.isRetiring && this.pending.size === 0) this.close();
      port.then((open) => this.pending.size === 0 && open.idle?.()).catch(() => {});
      signal?.removeEventListener("abort", stop);
    });
  }

  /** Ends the worker and frees its memory. Unfinished jobs reject; a later job starts a new worker. */
  close(reason: Error = new DOMException("The solver was closed.", "AbortError")): void {
    this.port?.then((port) => port.terminate()).catch(() => {});
    this.port = undefined;
    this.isRetiring = false;
    for (const job of this.pending.values()) job.reject(reason);
  }

  private open(): Promise<Port> {
    if (this.port) return this.port;
    const port: Promise<Port> = this.spawn((message) => {
      if (this.port === port) this.receive(message);
    });
    port.catch((error) => this.close(error));
    this.port = port;
    return port;
  }

  private receive(message: FromWorker): void {
    if (message.type === "crashed") {
      this.close(new Error(`The solver stopped unexpectedly (${message.message}). Try again.`));
    } else if (message.type === "retire") {
      this.isRetiring = true;
    } else {
      const job = this.pending.get(message.id);
      if (message.type === "progress") job?.report(message.value);
      else if (message.type === "done") job?.resolve(message.value);
      else job?.reject(Object.assign(new Error(message.refusal.message), message.refusal));
    }
  }
}
