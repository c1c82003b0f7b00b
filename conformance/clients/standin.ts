// standin's own commands, for the world that `run` has made.

import { execFileSync } from "node:child_process";

export const WORLD = String(process.env.STANDIN_WORLD);
export const REPO = { owner: "acme", repo: "webshop" };

export function standin(...args: string[]): string {
  return execFileSync(String(process.env.STANDIN), args, { encoding: "utf8" }).trim();
}
