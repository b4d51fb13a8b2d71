// The browser's cache holds one whole version: a page, and the parts that it names. A part's name
// has its hash in it, so a page never gets another's. Saves are elsewhere, in localStorage.
// Where the cache or service workers are denied, the game still plays online.
const offline = {
  name: `homeward ${new URL(".", location.href)}`,

  // part returns what is kept of that name, if anything.
  async part(name) {
    try {
      return await caches.match(name, { cacheName: this.name });
    } catch {
      return undefined;
    }
  },

  // keep stores this version, given a response for each part's name, and only then drops the one before.
  async keep(parts) {
    try {
      const registered = navigator.serviceWorker.register("worker.js");
      await Promise.all([registered, navigator.locks.request(this.name, () => this.replace(parts))]);
      await navigator.serviceWorker.ready;
      document.body.dataset.offline = "ready";
      // An installed game asks that its saves are never cleared to make room. In a tab, asking may prompt.
      if (matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches) await navigator.storage.persist();
    } catch (error) {
      console.info("This version was not kept for playing offline:", error);
    }
  },

  async replace(parts) {
    const page = await (await fetch(location.pathname)).text();
    if (![...parts.keys()].every((name) => page.includes(name))) throw new Error("the site has another by now");
    const cache = await caches.open(this.name);
    for (const [name, response] of parts) {
      if (!(await cache.match(name))) await cache.put(name, response);
    }
    await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
    for (const kept of await cache.keys()) {
      const name = kept.url.split("/").pop();
      if (name !== "index.html" && !parts.has(name)) await cache.delete(kept);
    }
  },
};
