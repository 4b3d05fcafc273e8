// Lets the tests see, hold and fail a worker's jobs in the way that they do requests to a server.

/** Runs in the page. Each job waits for a request named after it, and fails if that does. */
export function mirrorJobs() {
  const { postMessage } = Worker.prototype;
  const { revokeObjectURL } = URL;
  const requests = new Map();
  window.jobsInHand = requests;
  URL.revokeObjectURL = (token) => {
    requests.get(token)?.abort();
    requests.delete(token);
    revokeObjectURL(token);
  };
  Worker.prototype.postMessage = function (job) {
    const { signal } = requests.set(job.token, new AbortController()).get(job.token);
    const headers = { "content-type": "application/json" };
    const pass = () => postMessage.call(this, job);
    fetch(`api/v1/${job.name}`, { method: "POST", headers, body: job.body, signal }).then(
      pass,
      () => (signal.aborted ? pass() : this.dispatchEvent(new Event("error"))),
    );
  };
}
