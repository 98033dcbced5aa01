// The real server, on a database of its own and with dist/ as its page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const path = name => fileURLToPath(new URL(`../../${name}`, import.meta.url));

export async function startServer(t, ...flags) {
  const folder = mkdtempSync(`${tmpdir()}/twenty48-`);
  const server = { url: "http://127.0.0.1:0/" };
  let running;
  server.start = async () => {
    const options = { cwd: folder, env: { RUST_LOG: "error" }, stdio: ["ignore", "pipe", "inherit"] };
    const program = process.env.TWENTY48_SERVER ?? path("target/debug/twenty48-server");
    running = spawn(program, ["--listen", new URL(server.url).host, "--web-root", path("dist"), ...flags], options);
    const failed = once(running, "exit").then(([status]) => Promise.reject(new Error(`the server ended: ${status}`)));
    const [line] = await Promise.race([once(createInterface(running.stdout), "line"), failed]);
    server.url = `${line.replace("Listening on ", "")}/`;
  };
  server.kill = () => running.kill("SIGKILL") && once(running, "exit");
  await server.start();
  t.after(async () => {
    await server.kill();
    rmSync(folder, { recursive: true });
  });
  return server;
}
