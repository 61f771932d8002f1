// The app's entry: the served page's script, and the service worker that keeps it on the device.

import "../../web/main.js";
import { keepOnDevice } from "../../web/backend/device/offline.js";

if (!document.documentElement.hasAttribute("data-stopped")) keepOnDevice();
