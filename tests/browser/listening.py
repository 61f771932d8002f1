"""A stand-in for a device's voices, since a headless browser has none.

Like WebKit, it drops all speech, with no event, until some is asked for while a real tap or key is
being handled.
"""

import json

VOICES = [
    {"name": "cloud", "lang": "en-US", "localService": False, "default": True},
    {"name": "device", "lang": "en-GB", "localService": True},
]
STAND_IN = """(voices) => {
    Object.assign(window, {said: [], voicesUsed: [], longWinded: false});
    let [allowed, gesture, queue] = [false, null, []];
    for (const type of ["touchend", "pointerup", "click", "keydown"]) {
        addEventListener(type, (event) => { if (event.isTrusted) gesture = event; }, true);
    }
    const start = () => {
        const [line] = queue;
        if (!line) return;
        const spoken = line.text.trim();
        if (spoken) said.push(spoken), voicesUsed.push(line.voice?.name);
        setTimeout(() => {
            if (queue[0] !== line) return;
            line.onstart?.();
            if (!(spoken && longWinded)) finishSpeaking();
        });
    };
    window.finishSpeaking = () => {
        const line = queue.shift();
        start();
        line?.onend?.();
    };
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(window, "speechSynthesis", {value: Object.assign(
        Object.defineProperties(new EventTarget(), {
            speaking: {get: () => queue.length > 0},
            pending: {get: () => queue.length > 1},
        }), {
        getVoices: () => voices,
        speak(line) {
            allowed ||= Boolean(gesture?.eventPhase);
            if (allowed && queue.push(line) === 1) start();
        },
        cancel() {
            for (const line of queue.splice(0)) setTimeout(() => line.onerror?.());
        },
    })});
}"""


def listen(page, voices=VOICES):
    """From the next load on, the page's `said` lists what has been spoken.

    A sentence ends at once; or, while `longWinded` is set, on `finishSpeaking()`.
    """
    page.add_init_script(f"({STAND_IN})({json.dumps(voices)})")


def said(page):
    return page.evaluate("said")


def hears(page, sentence):
    """Wait until this is the last thing said."""
    page.wait_for_function("(sentence) => said.at(-1) === sentence", arg=sentence)


def coached(page):
    """Wait for the coach, which is loaded after the deal."""
    page.locator(".mime").first.wait_for(state="attached")
