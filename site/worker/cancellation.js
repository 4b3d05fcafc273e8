// Tells a search that its page has left it.
//
// A busy worker receives no messages, and shared memory needs headers that a static host may not
// send. Terminating it loses its tables, and Chromium lets it run on for two seconds. But it can
// ask whether a blob's URL still exists, which involves no network.

const POLL_EVERY = 50;
/** If this cannot be read either, then a host's policy forbids asking, and nothing was revoked. */
const NEVER_REVOKED = URL.createObjectURL(new Blob());

let watched = { token: NEVER_REVOKED, nextPoll: 0, isRevoked: false };

/** @param {string} token */
export function watchToken(token) {
  watched = { token, nextPoll: performance.now() + POLL_EVERY, isRevoked: false };
}

/** The engine calls this about every millisecond. */
export function isCancelled() {
  if (!watched.isRevoked && performance.now() >= watched.nextPoll) {
    watched.isRevoked = !exists(watched.token) && exists(NEVER_REVOKED);
    watched.nextPoll = performance.now() + POLL_EVERY;
  }
  return watched.isRevoked;
}

/** @param {string} url */
function exists(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}
