// The manual's set-up for nginx, as it is written there.

import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { eventually, run, tempFolder } from "../support/command.ts";
import { startRoom } from "../support/serve.ts";
import { CLASSROOM_HOST, DESKTOP, findProgram, freePort, newProfile, openTab } from "./support.ts";

/** Gives the file of its certificate. */
async function startNginx(port, location, roomPort) {
  const folder = tempFolder();
  const [certificate, key] = ["fullchain.pem", "privkey.pem"].map((name) =>
    path.join(folder, name),
  );
  const request = `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=${CLASSROOM_HOST}`;
  const rest = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key];
  execFileSync("openssl", [...request.split(" "), ...rest], { stdio: "ignore" });

  const block = /```nginx\n(.*?)```/s
    .exec(fs.readFileSync("docs/serve.md", "utf8"))[1]
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/letsencrypt/live/games.example.org", folder)
    .replace("location /", `location ${location}`)
    .replace(":7450", `:${roomPort}`);
  const spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const settings = `daemon off; master_process off; pid nginx.pid; events {}
    http { access_log off; ${spools.join(" ")} ${block} }`;
  fs.writeFileSync(path.join(folder, "nginx.conf"), settings);
  const flags = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  const program = findProgram("NGINX", ["nginx"], ["/usr/sbin"]);
  // To nginx itself, that variable is a list of sockets.
  const nginx = spawn(program, flags, { stdio: "inherit", env: {} });
  onTestFinished(() => void nginx.kill("SIGKILL"));
  await eventually(() => fs.accessSync(path.join(folder, "nginx.pid")));
  return certificate;
}

test.each(["/", "/parlor/"])("a room at %s is reached through TLS", async (location) => {
  const port = await freePort();
  const room = await startRoom(["--public-url", `https://${CLASSROOM_HOST}:${port}${location}`]);
  const certificate = await startNginx(port, location, room.port);

  const tab = await openTab(await newProfile({ ...DESKTOP, ignoreHTTPSErrors: true }), room.link);
  await tab.waitFor(/name/i);
  await tab.page.keyboard.type("Ada\n");
  await tab.waitFor(/Open a table/i);

  const link = room.link.replace(CLASSROOM_HOST, "127.0.0.1");
  const play = (name) =>
    run(["join", link, "--name", name, "--game", "battleship", "--bot", "random", "--games", "1"], {
      env: { NODE_EXTRA_CA_CERTS: certificate },
    });
  const games = await Promise.all([play("Ping"), play("Pong")]);
  expect(games.map(({ stdout }) => /^(VICTORY|DEFEAT)!$/m.exec(stdout)?.[1]).sort()).toEqual([
    "DEFEAT",
    "VICTORY",
  ]);
  // They have left the lobby by now, but their game stays on the board.
  await tab.press("b");
  await tab.waitFor(/Ping beat Pong|Pong beat Ping/);
});
