// Where the tables are. A back end answers the protocol in docs/protocol.md: the server over the
// network or, in the app, a worker on this device.

import * as network from "./network.js";

/**
 * @typedef {object} Request
 * @property {string} [token]
 * @property {string} [backend] which to ask. Left out, it is the one in use.
 * @property {string} [method]
 * @property {number} [seconds] how long to wait for the network
 * @property {boolean} [quiet] nobody is waiting for it, so no progress is shown
 *
 * @typedef {{code: string, message?: string, option?: string | null}} Refusal
 *
 * @typedef {object} Listener
 * @property {(message: any) => void} message
 * @property {() => void} lost the connection has dropped, and is being made again
 * @property {() => void} resting it has been put down until the page is next looked at
 * @property {(code: string) => void} gone it has ended for good, with this refusal
 *
 * @typedef {{send(text: string): void, close(): void}} Connection
 *
 * @typedef {object} Backend
 * @property {(path: string, body?: object | null, request?: Request) => Promise<Blob | Refusal>} request
 *   GET a route, or POST it if there is a body, which is sent as JSON unless it is a file
 * @property {(hello: string, listener: Listener, backend: string) => Connection} connect
 */

const app = document.querySelector("meta[name=trashcards-app]");

/** Whether this is the app that `trashcards site` builds, and not a server's page. */
export const inApp = app !== null;

/** In the app, the server for tables with other devices. Empty if there is none. */
export const serverUrl = app?.getAttribute("content") ?? "";

/** Whether there is any way from here to play with other devices. */
export const canInvite = !inApp || serverUrl !== "";

/** The back end on this device. Only the app fetches it. */
export const onDevice = () => import("./device/backend.js");

// A back end is named "device", "server" (the one that sent this page), or by its address.

/** The back end for a game on this device alone. */
export const NEAR = inApp ? "device" : "server";
/** The back end for a game with other devices. */
export const FAR = inApp ? serverUrl : "server";

/** The back end of the screen that is showing. */
export let backendInUse = NEAR;

/**
 * Put a screen's questions to this back end, so that a server's table never waits for Python.
 * @type {(name: string, signal: AbortSignal) => void}
 */
export function useBackend(name, signal) {
  backendInUse = name;
  signal.addEventListener("abort", () => {
    backendInUse = NEAR;
  });
}

/** @type {(name: string) => Promise<Backend>} */
export const backendNamed = async (name) => (name === "device" ? onDevice() : network);

// Python starts at once, so that it is ready for the tap on Play.
backendNamed(NEAR).catch(console.warn);
