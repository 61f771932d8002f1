/** Two sites under different paths of one host share the browser's storage, so names end with this. */
export const SITE_PATH = new URL(".", document.baseURI).pathname;
