// The real solver, as `unjumble json`, so that these tests hold no word rules of their own.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { frozen } from "./chance.js";

export function startSolver(...flags) {
  const cwd = fileURLToPath(new URL("../../", import.meta.url));
  const command = ["-m", "solver", "json", ...flags];
  const child = spawn(process.env.PYTHON ?? "python3", command, { cwd, stdio: ["pipe", "pipe", 2] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const replies = new Map();
  return {
    async ask(request) {
      const line = JSON.stringify({ parts: true, budget: 2000, near: 1, ...request });
      if (!replies.has(line)) {
        child.stdin.write(`${line}\n`);
        replies.set(line, frozen(JSON.parse((await lines.next()).value)));
      }
      return replies.get(line);
    },
    stop: () => child.stdin.end(),
  };
}
