// load downloads and runs the game. The game itself sets the body's data-state to "ready".
async function load({ program, content, languages }) {
  const query = new URLSearchParams(location.search);
  const wanted = [query.get("lang"), navigator.language.split("-")[0]];
  document.documentElement.lang = wanted.find((code) => languages.includes(code)) ?? languages[0];

  if (typeof WebAssembly !== "object") return fail("no-wasm");
  const probe = document.createElement("canvas").getContext("webgl2");
  if (!probe) return fail("no-webgl");
  probe.getExtension("WEBGL_lose_context")?.loseContext();

  const go = new Go();
  const progress = progressBar(program.size + content.size);
  const parts = new Map();
  const get = async (part) => {
    const response = counted((await offline.part(part.name)) ?? (await fetch(part.name)), part, progress);
    parts.set(part.name, response.clone());
    return response;
  };
  let compiled, archive;
  try {
    [compiled, archive] = await Promise.all([
      WebAssembly.instantiateStreaming(get(program), go.importObject),
      get(content).then((response) => response.arrayBuffer()),
    ]);
  } catch (error) {
    return fail("download", error.message);
  }
  offline.keep(parts);
  guardPlay();
  globalThis.homewardContent = new Uint8Array(archive);
  run(go, compiled.instance, flags(query));
}

// guardPlay keeps the browser's own habits out of the game.
function guardPlay() {
  // Safari zooms by gesture events, whatever touch-action says.
  for (const type of ["contextmenu", "gesturestart"]) {
    addEventListener(type, (event) => document.body.dataset.state === "ready" && event.preventDefault());
  }
  // The engine asks for gamepads on every frame, which throws in a frame that may not have them.
  try {
    navigator.getGamepads();
  } catch {
    navigator.getGamepads = () => [];
  }
}

// progressBar returns a function to tell of each so many bytes that arrive.
function progressBar(total) {
  const way = document.getElementById("way");
  let received = 0;
  return (bytes) => {
    received = Math.min(received + bytes, total);
    way.style.setProperty("--done", received / total);
    way.setAttribute("aria-valuenow", Math.floor((100 * received) / total));
  };
}

// counted checks a part against the size that the build recorded: Content-Length counts compressed
// bytes, if it is sent at all. The new Response also mends a host's wrong media type.
function counted(response, { name, size, type }, progress) {
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}: ${response.url}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      progress(chunk.length);
      stream.enqueue(chunk);
    },
    flush() {
      if (received !== size) throw new Error(`${name}: ${received} bytes instead of ${size}`);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": type } });
}

// flags turns a query into a command line. It leaves out other names, which hosts and shared links add.
function flags(query) {
  const switches = ["mute", "version"];
  const known = ["scene", "seed", "lang", "data", "size", "date", "level", ...switches];
  return [...query]
    .filter(([name]) => known.includes(name))
    .map(([name, value]) => (value === "" && switches.includes(name) ? `-${name}` : `-${name}=${value}`));
}

function run(go, instance, args) {
  const keptOutput = 16384;
  let output = "";
  const decoder = new TextDecoder();
  const write = fs.writeSync;
  fs.writeSync = (file, bytes) => {
    output = (output + decoder.decode(bytes, { stream: true })).slice(-keptOutput);
    return write(file, bytes);
  };

  go.argv = ["homeward", ...args];
  go.exit = (status) => {
    const started = document.body.dataset.state === "ready";
    if (status === 0) fail("ended", output);
    else if (started || args.length === 0 || /^goroutine \d/m.test(output)) fail("crashed", output);
    else fail("refused", output.split("\n")[0]);
  };
  // A trap or a full stack ends the program without an exit.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) fail("crashed", output + error.stack);
  });
  go.run(instance).catch((error) => fail("crashed", output + error.message));
}

// fail shows the message with an id, and the way on that suits it. Only the first failure counts.
function fail(id, detail = "") {
  if (document.body.dataset.state === "error") return;
  document.body.dataset.state = "error";
  document.querySelector("canvas")?.remove();
  document.getElementById(id).hidden = false;
  document.getElementById("detail").textContent = detail.trim();
  const button = document.getElementById(id === "refused" || id === "ended" ? "plain" : "reload");
  button.hidden = false;
  button.focus();
}
