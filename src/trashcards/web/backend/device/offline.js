// The page's side of the service worker: whether the app is kept, and looking for a new version.

const SECONDS_TO_RETRY = 15;

/** Fires "change" when either field has. */
export const offline = Object.assign(new EventTarget(), {
  /** @type {"checking" | "fetching" | "ready" | "failed" | "impossible"} */
  state: "checking",
  /** @type {{prompt(): Promise<unknown>} | null} the browser's own way to install the app */
  offer: null,
});

/** @param {Partial<Pick<typeof offline, "state" | "offer">>} news */
export function announce(news) {
  Object.assign(offline, news).dispatchEvent(new Event("change"));
}

/** @type {(worker: ServiceWorker) => Promise<boolean>} whether it has every file */
const isWhole = (worker) =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(null, [port2]);
  });

/** @type {(worker: ServiceWorker) => Promise<void>} resolves once it is in charge, or has failed */
const settled = (worker) =>
  new Promise((resolve) => {
    const look = () => ["activated", "redundant"].includes(worker.state) && resolve();
    worker.addEventListener("statechange", look);
    look();
  });

/** Install the service worker if need be, and ask it whether every file is on the device. */
async function isKept() {
  const workers = navigator.serviceWorker;
  const registration = (await ours()) ?? (await workers.register("sw.js"));
  const first = registration.installing ?? registration.waiting;
  if (!registration.active && first) {
    announce({ state: "fetching" });
    await settled(first);
  }
  return !!registration.active && isWhole(registration.active);
}

/** Another site higher up on this host may have a service worker too. */
async function ours() {
  const found = await navigator.serviceWorker.getRegistration();
  const alive = found?.active ?? found?.installing ?? found?.waiting;
  return alive && found?.scope === new URL(".", location.href).href ? found : undefined;
}

export async function keepOnDevice() {
  addEventListener("beforeinstallprompt", (/** @type {any} */ offer) => {
    offer.preventDefault(); // or a banner would slide over the table
    announce({ offer });
  });
  try {
    await ours();
  } catch {
    // There are no service workers without https, or where storage is blocked.
    return announce({ state: "impossible" });
  }
  // The browser looks for a new version at each start, but a tablet may not start it for weeks.
  const look = async () => !document.hidden && (await ours())?.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);

  for (let seconds = SECONDS_TO_RETRY; !(await isKept().catch(() => false)); seconds *= 2) {
    announce({ state: "failed" });
    await new Promise((resolve) => {
      addEventListener("online", resolve, { once: true });
      setTimeout(resolve, seconds * 1000);
    });
  }
  announce({ state: "ready" });
}
