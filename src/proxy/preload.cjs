// Sends Node's connections for GitHub's hosts to standin's proxy, whichever library opens them.
"use strict";

const tls = require("node:tls");

const [port, ...hosts] = (process.env.STANDIN_PROXY ?? "").split(" ");
const connect = tls.connect;

/**
 * @param {...any} args
 * @returns {tls.TLSSocket}
 */
tls.connect = (...args) => {
  /** @type {tls.ConnectionOptions | undefined} */
  const options = args.find((arg) => typeof arg === "object" && arg !== null);
  const host = typeof args[1] === "string" ? args[1] : options?.host;
  if (host === undefined || options?.socket || !hosts.includes(host.toLowerCase())) {
    return Reflect.apply(connect, tls, args);
  }
  const redirected = { ...options, servername: host, host: "127.0.0.1", port: Number(port) };
  return connect(redirected, args.find((arg) => typeof arg === "function"));
};
