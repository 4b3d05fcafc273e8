// Starts the service worker, which keeps the whole site for use offline.

/** Does nothing over plain HTTP or where storage is blocked. The site then needs the network. */
export async function keepOffline() {
  if (!navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {});
  if (!registration) return;
  registration.active?.postMessage(document.documentElement.dataset.release);
  // Browsers look for a release when a page loads, and an installed app may stay loaded for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}
