// Setup and the simulated radio over HTTP, for the black-box and browser suites.
import { startServer } from "./server";

export const HOME = { ssid: "Дом", password: "kot-begemot", pin: "4711" };

async function post({ url }, path, fields, headers) {
  const response = await fetch(`${url}${path}`, { method: "POST", body: new URLSearchParams(fields), headers });
  const isJson = response.headers.get("content-type") === "application/json";
  return { code: response.status, ...(isJson ? await response.json() : { text: await response.text() }) };
}

export const setUp = (server, action, fields = {}, headers = {}) =>
  post(server, `/api/wifi/${action}`, fields, headers);
export const simulate = (server, fields) => post(server, "/api/simulation", fields, {});
export const wifiStatus = async ({ url }) => (await fetch(`${url}/api/wifi`)).json();

/** A board out of its box, with a radio that does not keep a test waiting. */
export async function firstBoot(options = {}) {
  const server = await startServer({ size: "32x16", cooldown: 0, ...options, args: ["--first-boot"] });
  await simulate(server, { delay: 20 });
  return server;
}
