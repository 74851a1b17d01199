// Runs lolrun in a worker, one command at a time, so that the page stays alive and any run can be stopped.

import type { Reply, Request } from "./messages";
import type { Contents } from "./project";

export interface Outcome {
  /** Undefined if it was stopped. */
  status?: number;
  output: string;
  errors: string;
  /** What --html wrote. */
  page?: string;
  written: Map<string, Uint8Array>;
}

export class Engine {
  private worker?: Worker;
  private finish?: () => void;

  constructor(
    private readonly program: WebAssembly.Module,
    private readonly onBusyChange: () => void,
  ) {}

  get isBusy(): boolean {
    return this.finish !== undefined;
  }

  /** Stops the command that is running, if there is one, and runs this one. */
  run(files: Map<string, Contents>, words: string[]): Promise<Outcome> {
    this.stop();
    const worker = (this.worker ??= new Worker("worker.js", { type: "module" }));
    const outcome: Outcome = { output: "", errors: "", written: new Map() };
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.kind === "end") {
        Object.assign(outcome, { status: data.status, page: data.page, written: data.written });
        this.finish?.();
      } else {
        outcome[data.kind] += data.text;
      }
    };
    worker.onerror = () => {
      Object.assign(outcome, { status: 2, errors: "error: the browser could not start lolrun; reload the page\n" });
      this.stop();
    };
    worker.postMessage({ program: this.program, files, words } satisfies Request);
    return new Promise((resolve) => {
      this.finish = () => {
        this.finish = undefined;
        this.onBusyChange();
        resolve(outcome);
      };
      this.onBusyChange();
    });
  }

  stop(): void {
    if (this.worker && this.finish) {
      this.worker.onmessage = null;
      this.worker.terminate();
      this.worker = undefined;
      this.finish();
    }
  }
}
