// The browser's cache holds one whole version: a page, and the program that it names. A program's
// name has its hash in it, so a page never runs another's. Saves are elsewhere, in localStorage.
// Where the cache or service workers are denied, the game still plays online.
const offline = {
  name: `homeward ${new URL(".", location.href)}`,

  // program returns the kept program of that address, if there is one.
  async program(url) {
    try {
      return await caches.match(url, { cacheName: this.name });
    } catch {
      return undefined;
    }
  },

  // keep stores this version, and only then drops the one before. download is missing if it is kept already.
  async keep(url, download) {
    try {
      const registered = navigator.serviceWorker.register("worker.js");
      await Promise.all([registered, navigator.locks.request(this.name, () => this.replace(url, download))]);
      await navigator.serviceWorker.ready;
      document.body.dataset.offline = "ready";
      // An installed game asks that its saves are never cleared to make room. In a tab, asking may prompt.
      if (matchMedia("(display-mode: fullscreen), (display-mode: standalone)").matches) await navigator.storage.persist();
    } catch (error) {
      console.info("This version was not kept for playing offline:", error);
    }
  },

  async replace(url, download) {
    const page = await (await fetch(location.pathname)).text();
    if (!page.includes(url)) throw new Error("the site has another by now");
    const cache = await caches.open(this.name);
    if (download) await cache.put(url, download);
    else if (!(await cache.match(url))) throw new Error("another tab has replaced it");
    await cache.put("index.html", new Response(page, { headers: { "Content-Type": "text/html" } }));
    for (const kept of await cache.keys()) {
      if (kept.url.endsWith(".wasm") && !kept.url.endsWith(url)) await cache.delete(kept);
    }
  },
};
