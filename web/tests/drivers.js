// Debian's Firefox and WebKitGTK, each behind the same few WebDriver commands.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** Calls `attempt` until it gives something. */
export async function eventually(attempt, what) {
  let failure;
  for (const end = Date.now() + 180_000; Date.now() < end; await sleep(100)) {
    const result = await attempt().catch((error) => void (failure = error));
    if (result) return result;
  }
  throw new Error(`gave up on ${what}`, { cause: failure });
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a function that ends the program, with all that it has started. */
async function launch(home, program, words) {
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const child = spawn(program, words, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const ended = once(child, "exit");
  return async () => {
    process.kill(-child.pid);
    await ended;
  };
}

/** Debian has no geckodriver, but Firefox speaks Marionette: LENGTH:JSON over a socket. */
export async function firefox(home) {
  const port = await freePort();
  writeFileSync(join(home, "user.js"), `user_pref("marionette.port", ${port});`);
  const end = await launch(home, "firefox-esr", ["--headless", "--marionette", "--profile", home]);
  let socket;
  let received = Buffer.alloc(0);
  const read = async () => {
    for (;;) {
      const colon = received.indexOf(":");
      const stop = colon + 1 + Number(received.subarray(0, colon));
      if (colon > 0 && received.length >= stop) {
        const message = JSON.parse(received.subarray(colon + 1, stop));
        received = received.subarray(stop);
        return message;
      }
      await once(socket, "data");
    }
  };
  const send = async (name, parameters) => {
    const message = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await read();
    if (error) throw new Error(error.message);
    return result?.value;
  };
  return {
    async start() {
      await eventually(() => once((socket = connect(port, "127.0.0.1")), "connect"), "Firefox");
      socket.on("data", (bytes) => (received = Buffer.concat([received, bytes])));
      await read();
      await send("NewSession", {});
    },
    go: (url) => send("Navigate", { url }),
    run: (script, ...args) => send("ExecuteScript", { script, args }),
    reload: () => send("Refresh", {}),
    type: (element, text) => send("ElementSendKeys", { id: Object.values(element)[0], text }),
    click: (element) => send("ElementClick", { id: Object.values(element)[0] }),
    stop() {
      socket?.destroy();
      return end();
    },
  };
}

export async function webkit(home) {
  const port = await freePort();
  const end = await launch(home, "xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`]);
  let base = `http://127.0.0.1:${port}`;
  const send = async (path, body = {}) => {
    const response = await fetch(base + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  return {
    async start() {
      await eventually(() => fetch(`${base}/status`), "WebKitWebDriver");
      base += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
    },
    go: (url) => send("/url", { url }),
    run: (script, ...args) => send("/execute/sync", { script, args }),
    reload: () => send("/refresh"),
    type: (element, text) => send(`/element/${Object.values(element)[0]}/value`, { text }),
    click: (element) => send(`/element/${Object.values(element)[0]}/click`),
    stop: end,
  };
}
