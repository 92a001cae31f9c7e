// Talking to pystylo. Every address is relative, and so carries the page's token.

const GONE = "pystylo has stopped. Start `pystylo gui` again in the same folder: all that was saved will be there.";

/** A refusal's `parts` are its words and the options that it names. */
export async function ask(path, method = "GET", content = undefined, signal = undefined) {
  const body = content instanceof Blob ? content : JSON.stringify(content);
  const keepalive = body?.length < 8000; // a short message is delivered even if the page is closing
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(path, { method, body, headers, keepalive, signal }).catch(() => null);
  signal?.throwIfAborted();
  if (!response || response.status === 403) throw new Error(GONE);
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(JSON.stringify(answer.error)), { parts: answer.error });
  return answer;
}

export const partsOf = (error) => error.parts ?? [error.message];
export const runPath = (name) => `runs/${encodeURIComponent(name)}`;

/** One kind of work, such as a question's. Starting it anew cancels the job before, and `onNews` hears of the latest. */
export class Work {
  status = { state: "idle" };
  #job = null; // the promise of the latest job's first status

  constructor(onNews) {
    this.onNews = onNews;
  }

  get working() {
    return this.status.state === "working";
  }

  /** `about` becomes part of each status. */
  start(begin, about = {}) {
    if (this.working && !this.status.isBorrowed) this.#stop();
    return this.follow(begin(), about);
  }

  async follow(job, about) {
    this.#job = job;
    const hear = (news) => job === this.#job && this.onNews((this.status = { ...about, ...news }));
    try {
      hear({ state: "working", task: "Starting" });
      const { id } = await job;
      hear({ ...this.status, id });
      while (job === this.#job && this.working) hear(await ask(`jobs/${id}`));
    } catch (error) {
      hear({ state: "failed", error: partsOf(error), isCutOff: !error.parts });
    }
  }

  cancel() {
    this.#stop();
    this.leave("cancelled");
  }

  /** Stop listening. The job itself goes on. */
  leave(state = "idle") {
    this.#job = null;
    this.onNews((this.status = { state }));
  }

  #stop() {
    this.#job?.then(({ id }) => ask(`jobs/${id}`, "DELETE")).catch(() => {});
  }
}

/** A function that saves changes in order, joining those that come while one is under way. */
export function saver(send, onSaved = () => {}) {
  let unsaved = null;
  let saving = null;
  addEventListener("pagehide", () => unsaved && send(unsaved));
  async function drain() {
    try {
      while (unsaved) {
        const sent = unsaved;
        await send(sent);
        if (unsaved === sent) unsaved = null;
      }
      onSaved();
    } finally {
      saving = null;
    }
  }
  return (changes) => {
    unsaved = { ...unsaved, ...changes };
    return (saving ??= drain());
  };
}
