// The service worker answers for the page when the host does not. The page itself fills the cache
// (offline.js), so this file is the same in every version.
const patienceMilliseconds = 4000;

addEventListener("install", () => skipWaiting());

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const isPage = [registration.scope, `${registration.scope}index.html`].includes(address);
  if (isPage && event.request.mode === "navigate") event.respondWith(page(event.request));
});

async function page(request) {
  const kept = await caches.match("index.html", { cacheName: `homeward ${registration.scope}` }).catch(() => undefined);
  const latest = fetch(request, { cache: "no-cache" });
  if (!kept) return latest;
  return Promise.race([
    latest.then((response) => (response.status >= 400 ? kept : response)).catch(() => kept),
    new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, kept)),
  ]);
}
