import { Engine } from "./client";

/** How long a job may keep a newer one waiting. */
const PATIENCE_MS = 700;

type Job = (engine: Engine) => Promise<void>;

/** An engine for questions of which only the latest matters, as in a drag. */
export class Lane {
  readonly #engine = new Engine();
  #next: Job | undefined;
  #running = false;
  #deadline: ReturnType<typeof setTimeout> | undefined;

  /** Runs `job` next, in place of any that has not started. It must handle its own errors. */
  ask(job: Job): void {
    this.#next = job;
    if (this.#running) {
      this.#deadline ??= setTimeout(() => this.#engine.stop("a newer question came"), PATIENCE_MS);
    } else {
      void this.#run();
    }
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let job = this.#next; job; job = this.#next) {
      this.#next = undefined;
      await job(this.#engine).catch(reportError);
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
    }
    this.#running = false;
  }
}
