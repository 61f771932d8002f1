// Links for other devices, each with its QR code: an invitation, a seat, the settings, the site.

import { api, explain, getInfo, oneAtATime } from "../../backend/api.js";
import { inApp } from "../../backend/backend.js";
import { dialog, el, fill, svg, toast } from "../../base/dom.js";
import { useStyles } from "../../base/load.js";
import { t, useWords } from "../../base/words.js";
import { prefs } from "../../saved/prefs.js";
import { settingsRoute } from "../../saved/settings-link.js";
import { folded } from "../../ui/forms.js";
import { button } from "../../ui/page.js";
import { ask, follow } from "../../ui/requests.js";
import { askOwnName, saveOwnName } from "./own-name.js";

/**
 * @import {Child} from "../../base/dom.js"
 * @import {TableLink} from "../../backend/link.js"
 * @import {Settings} from "../../saved/next-game.js"
 * @import {Info, Seat} from "../../base/types.js"
 */

useWords("far", "sharing");
useStyles("ui/forms.css", "screens/devices/devices.css");

/** The private ranges of IPv4, and the names that only a home network resolves. */
const AT_HOME = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.(local|lan)$/;

/** @param {string} text */
export function qrCode(text) {
  const code = svg("svg", { class: "qr", role: "img", "aria-label": t("sharing.qr") });
  api("qr", { text }).then(
    ({ size, path }) => {
      code.setAttribute("viewBox", `0 0 ${size} ${size}`);
      code.append(svg("path", { d: path }));
    },
    // The link beside it still works.
    () => code.remove(),
  );
  return code;
}

/** A QR code that a tap makes as large as the screen, for a class to scan from the board. */
function enlargeable(/** @type {string} */ url) {
  const onclick = () => dialog(t("sharing.qr"), qrCode(url)).classList.add("whole-screen");
  return el("button", { class: "qr-button", "aria-label": t("far.enlarge"), onclick }, qrCode(url));
}

/** @param {string} url */
function linkField(url) {
  /** @type {HTMLInputElement} */
  const field = el("input", {
    class: "text",
    readonly: true,
    dir: "ltr",
    value: url,
    "aria-label": t("sharing.link"),
    onclick: () => field.select(),
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      toast(t("sharing.copied"));
    } catch {
      // Plain http has no clipboard API.
      field.focus();
      field.setSelectionRange(0, url.length);
      toast(document.execCommand("copy") ? t("sharing.copied") : t("sharing.copyByHand"));
    }
  };
  const send = () => navigator.share({ url }).catch(() => {});
  return el(
    "div",
    { class: "link-field" },
    field,
    button(t("sharing.copy"), "copy", copy, "compact"),
    "share" in navigator && button(t("sharing.send"), "share", send, "round"),
  );
}

/**
 * What to try when a phone on the same Wi-Fi cannot open the link.
 * @param {NonNullable<Info["other_addresses"]>} others
 * @param {(address: string) => unknown} use
 */
const troubleshooting = (others, use) =>
  folded(
    t("sharing.notLoading"),
    el("p", null, t("sharing.firewall")),
    others.length > 0 && el("p", null, t("sharing.otherAddresses")),
    ...others.map(({ address, adapter }) =>
      button(t("sharing.useAddress", { address, adapter }), null, () => use(address), "compact"),
    ),
  );

/**
 * A route's link and QR code. While no other device can reach the server, the way to change that.
 * @param {string} route
 * @param {string} advice
 * @param {(base: string | null) => Child} [more]
 * @param {Info} [known]
 */
function linkCard(route, advice, more, known) {
  const card = el(
    "div",
    { class: "stack link-card" },
    el("p", { class: "soft" }, t("common.loading")),
  );
  /** @param {string} [address] */
  const open = async (address) => {
    draw(await api(address ? `lan?address=${address}` : "lan", {}));
    card.querySelector("button")?.focus({ preventScroll: true });
    if (address) card.scrollIntoView({ block: "start" });
  };
  /** @param {Info} info */
  const draw = ({ share_url: base, can_open_lan, other_addresses: others = [] }) => {
    if (base) {
      const atHome = !inApp && AT_HOME.test(new URL(base).hostname);
      fill(
        card,
        enlargeable(base + route),
        el("p", null, advice),
        linkField(base + route),
        more?.(base),
        atHome && el("p", { class: "soft" }, t("sharing.sameWifi")),
        (atHome || others.length > 0) && troubleshooting(others, open),
      );
      return;
    }
    fill(
      card,
      el("p", null, t("sharing.onlyHere")),
      can_open_lan && button(t("common.onPhone"), "phone", () => open(), "primary"),
      el("p", { class: "soft" }, can_open_lan ? t("sharing.opensLan") : t("sharing.needsLan")),
      more?.(null),
    );
  };
  if (known) draw(known);
  else getInfo().then(draw, (error) => fill(card, el("p", { role: "alert" }, explain(error))));
  return card;
}

/** @param {string} code */
export const invitation = (code) =>
  linkCard(`#/join/${code}`, t("sharing.scanToJoin"), (base) =>
    el(
      "p",
      { class: "join-code" },
      el(
        "small",
        null,
        base
          ? t("sharing.readOut", { address: base.replace(/^http:\/\/|\/$/g, "") })
          : t("sharing.code"),
      ),
      " ",
      el("b", { dir: "ltr" }, `${code.slice(0, 4)} ${code.slice(4)}`),
    ),
  );

/** @param {TableLink} link */
export async function openInvite(link) {
  if (!link.table.code) await ask(link, { type: "invite" });
  const { code, locked } = link.table;
  const note = locked
    ? el("p", { class: "warning" }, t("sharing.locked"))
    : el("p", { class: "soft" }, t("sharing.latecomers"));
  if (!code) return;
  const box = dialog(t("sharing.inviteTitle"), askOwnName(link), invitation(code), note);
  follow(link, box).addEventListener(
    "close",
    oneAtATime(() => saveOwnName(link)),
  );
}

/**
 * @param {TableLink} link
 * @param {Seat} seat
 */
export async function openSeatLink(link, seat) {
  const reply = await ask(link, { type: "seat_link", seat: seat.id });
  const { seats, lasting_host } = link.table;
  const movesHost = seats.every(({ id, member }) => (member === lasting_host) === (id === seat.id));
  const route = `#/seat/${link.table.id}/${reply.ticket}`;
  const box = dialog(
    t("sharing.seatTitle", { name: seat.label }),
    movesHost && el("p", { class: "warning" }, t("far.movesHost")),
    linkCard(route, t("sharing.scanSeat")),
  );
  const stop = link.on("table", ({ table }) => {
    const holder = table.seats.find(({ id }) => id === seat.id)?.member;
    if (holder !== seat.member) box.close();
  });
  box.addEventListener("close", stop);
}

export async function openOnPhone() {
  const info = await getInfo();
  const opened = info.share_url ? info : await api("lan", {});
  dialog(t("common.onPhone"), linkCard("", t("sharing.scanToPlay"), undefined, opened));
}

/**
 * The address at which other devices get these settings, if any can reach this page.
 * @type {(settings: Settings, info: import("../../base/types.js").Info) => string | null}
 */
export function settingsAddress(settings, info) {
  const base = inApp ? new URL(".", location.href).href : info.share_url;
  return base && base + settingsRoute(settings, prefs, info.presets.jacks);
}

/** @param {Settings} settings */
export async function openShareSettings(settings) {
  const info = await getInfo();
  if (inApp) info.share_url = new URL(".", location.href).href;
  const route = settingsRoute(settings, prefs, info.presets.jacks);
  // Settings are worth a bookmark even on a computer that nothing else can reach.
  const here = (/** @type {string | null} */ base) =>
    !base && linkField(new URL(route, location.href).href);
  dialog(t("common.share"), linkCard(route, t("sharing.scanSettings"), here, info));
}
