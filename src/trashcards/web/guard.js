// Says why the game cannot start: the browser is too old, or the page's files did not arrive.
// It is the first script, in ES5, so that any browser can parse it. README.md states the floors.

(function () {
  var inApp = !!document.querySelector("meta[name=trashcards-app]");
  var folder = document.getElementsByTagName("script")[0].src.replace(/[^/]*$/, "");
  // The app's page holds this script and its words, since any other file may have been dropped.
  var carried = document.querySelector("meta[name=trashcards-guard]");
  var delayed = false;
  var stopped = false;

  /** One feature from the oldest version of each browser: Safari 15.4, Chrome 108, Firefox 121. */
  function runsPage() {
    return (
      "HTMLDialogElement" in window &&
      CSS.supports("height", "1dvh") &&
      CSS.supports("selector(:has(*))")
    );
  }

  /** FormData began to check its second argument in Safari 16.4 and Chrome 112, as Pyodide needs. */
  function runsApp() {
    try {
      new FormData(document.createElement("form"), document.createElement("p"));
      return false;
    } catch (_) {
      return true;
    }
  }

  /** @type {(tag: string, text: string, parent: Element) => HTMLElement} */
  function add(tag, text, parent) {
    var element = document.createElement(tag);
    element.textContent = text;
    parent.appendChild(element);
    return element;
  }

  /** The browser's cache may hold a wrong answer for one of the app's files, and a reload keeps it. */
  function tryAgain() {
    var files = inApp ? performance.getEntriesByType("resource") : [];
    var asked = files.map(function (file) {
      return fetch(file.name, { cache: "reload" }).then(function (response) {
        return response.blob();
      });
    });
    var patience = new Promise(function (resolve) {
      setTimeout(resolve, 5000);
    });
    Promise.race([Promise.allSettled(asked), patience]).then(function () {
      location.reload();
    });
  }

  /** @type {(words: {title: string, text: string, button?: string}) => void} */
  function show(words) {
    var app = document.getElementById("app");
    if (!app) return void setTimeout(show, 50, words);
    var before = document.getElementById("guard");
    if (before) before.outerHTML = "";
    if (stopped) app.style.display = "none";
    else if (app.firstChild) return;
    // A start that is only delayed draws over this. Styled here, since the style sheets may be
    // missing or beyond this browser.
    var box = add("main", "", stopped ? document.body : app);
    box.id = "guard";
    box.setAttribute("role", "alert");
    box.setAttribute("dir", "auto");
    box.style.cssText =
      "display:block;max-width:26em;margin:2em auto;padding:1.5em;border-radius:1em;" +
      "background:#fffaf0;color:#1d3236;font:1.1em/1.4 sans-serif";
    add("h1", words.title, box).style.fontSize = "1.4em";
    add("p", words.text, box).style.margin = "1em 0";
    if (!words.button) return;
    var button = add("button", words.button, box);
    button.style.cssText = "padding:.7em 1.5em;font:inherit";
    button.onclick = tryAgain;
  }

  /** @type {(reason: string, language: string) => void} the reason is a key in guard.json */
  function explain(reason, language) {
    var all = carried && JSON.parse(carried.getAttribute("content") || "");
    if (all) return show((all[language] || all.en)[reason]);
    var request = new XMLHttpRequest();
    request.open("GET", folder + "words/" + language + "/guard.json");
    request.onreadystatechange = function () {
      if (request.readyState !== 4) return;
      if (request.status === 200) return show(JSON.parse(request.responseText)[reason]);
      if (language !== "en") return explain(reason, "en");
      if (!document.getElementById("guard")) show({ title: document.title, text: "", button: "↻" });
      setTimeout(explain, 2000, reason, "en");
    };
    request.send();
  }

  var ownLanguage = (navigator.language || "en").split("-")[0].toLowerCase();

  /** @param {string} reason */
  function stop(reason) {
    if (stopped) return;
    stopped = true;
    document.documentElement.setAttribute("data-stopped", reason);
    explain(reason, ownLanguage);
  }

  if (!runsPage()) stop(inApp ? "tooOldForApp" : "tooOld");
  else if (inApp && !runsApp()) stop("tooOldForApp");
  else if (inApp && !("WebAssembly" in window)) stop("noWebAssembly");

  addEventListener("startdelayed", function () {
    if (!stopped && !delayed) explain("cutShort", ownLanguage);
    delayed = true;
  });

  // What is added once the page is parsed belongs to a screen, which deals with its own failures.
  addEventListener(
    "error",
    function (event) {
      var tag = event.target;
      var sheet = tag instanceof HTMLLinkElement && tag.rel === "stylesheet";
      var wanted = sheet && !document.querySelector("#app > :not(#guard)");
      if (wanted || tag instanceof HTMLScriptElement) stop("cutShort");
    },
    true
  );
})();
