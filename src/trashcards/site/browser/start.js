// The app's first script: the served page's, and the service worker.

import "../../web/main.js";

navigator.serviceWorker?.register("sw.js");
