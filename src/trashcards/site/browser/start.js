// The app's entry: the served page's script, and the service worker that keeps it on the device.

// With the first page, so that its words are there when the network is cut.
import "../../web/backend/device/progress.js";
import "../../web/main.js";
import { keepOnDevice } from "../../web/backend/device/offline.js";
import { loadPatiently } from "../../web/base/load.js";

/** Fetch what the first game needs, and resolve when it has come or has failed to. */
async function fetchFirstGame() {
  const { signal } = new AbortController();
  const [device] = await Promise.all([
    loadPatiently(() => import("../../web/backend/device/backend.js"), signal),
    loadPatiently(() => import("../../web/screens/game/game.js"), signal),
  ]);
  await device?.downloaded();
}

if (!document.documentElement.hasAttribute("data-stopped")) keepOnDevice(fetchFirstGame());
