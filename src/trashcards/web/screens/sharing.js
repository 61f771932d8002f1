// Links for other devices, each with its QR code: an invitation, a seat, the settings, the site.

import { api, explain, getInfo } from "../core/api.js";
import { dialog, el, fill, svg, toast } from "../core/dom.js";
import { prefs } from "../core/prefs.js";
import { common } from "../words/common.js";
import { sharing as words } from "../words/together.js";
import { button } from "./page.js";
import { ask } from "./requests.js";
import { settingsRoute } from "./settings-link.js";

/**
 * @import {Child} from "../core/dom.js"
 * @import {TableLink} from "../core/link.js"
 * @import {Settings} from "../core/settings.js"
 * @import {Info, Seat} from "../core/types.js"
 */

/** The private ranges of IPv4, and the names that only a home network resolves. */
const AT_HOME = /^(10|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|\.(local|lan)$/;

/** @param {string} text */
function qrCode(text) {
  const code = svg("svg", { class: "qr", role: "img", "aria-label": words.qr });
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

/** @param {string} url */
function linkField(url) {
  /** @type {HTMLInputElement} */
  const field = el("input", {
    class: "text",
    readonly: true,
    value: url,
    "aria-label": words.link,
    onclick: () => field.select(),
  });
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      toast(words.copied);
    } catch {
      // Plain http has no clipboard API.
      field.focus();
      field.setSelectionRange(0, url.length);
      toast(document.execCommand("copy") ? words.copied : words.copyByHand);
    }
  };
  const send = () => navigator.share({ url }).catch(() => {});
  return el(
    "div",
    { class: "link-field" },
    field,
    button(words.copy, "copy", copy, "compact"),
    "share" in navigator && button(words.send, "share", send, "round"),
  );
}

/**
 * A route's link and QR code. While no other device can reach the server, the way to change that.
 * @param {string} route
 * @param {string} advice
 * @param {(base: string | null) => Child} [more]
 * @param {Info} [known]
 */
function linkCard(route, advice, more, known) {
  const card = el("div", { class: "stack link-card" }, el("p", { class: "soft" }, common.loading));
  /** @param {Info} info */
  const draw = ({ share_url: base, can_open_lan }) => {
    if (base) {
      fill(
        card,
        qrCode(base + route),
        el("p", null, advice),
        linkField(base + route),
        more?.(base),
        AT_HOME.test(new URL(base).hostname) && el("p", { class: "soft" }, words.sameWifi),
      );
      return;
    }
    const open = async () => {
      draw(await api("lan", {}));
      card.querySelector("button")?.focus({ preventScroll: true });
    };
    fill(
      card,
      el("p", null, words.onlyHere),
      can_open_lan && button(common.onPhone, "phone", open, "primary"),
      el("p", { class: "soft" }, can_open_lan ? words.opensLan : words.needsLan),
      more?.(null),
    );
  };
  if (known) draw(known);
  else getInfo().then(draw, (error) => fill(card, el("p", { role: "alert" }, explain(error))));
  return card;
}

/** @param {string} code */
export const invitation = (code) =>
  linkCard(`#/join/${code}`, words.scanToJoin, (base) =>
    el(
      "p",
      { class: "join-code" },
      el("small", null, base ? words.readOut(base.replace(/^http:\/\/|\/$/g, "")) : words.code),
      " ",
      el("b", null, `${code.slice(0, 4)} ${code.slice(4)}`),
    ),
  );

/** @param {TableLink} link */
export async function openInvite(link) {
  if (!link.table.code) await ask(link, { type: "invite" });
  const { code, locked } = link.table;
  const note = locked
    ? el("p", { class: "warning" }, words.locked)
    : el("p", { class: "soft" }, words.latecomers);
  if (code) dialog(words.inviteTitle, invitation(code), note);
}

/**
 * @param {TableLink} link
 * @param {Seat} seat
 */
export async function openSeatLink(link, seat) {
  const reply = await ask(link, { type: "seat_link", seat: seat.id });
  const route = `#/seat/${link.table.id}/${reply.ticket}`;
  const box = dialog(words.seatTitle(seat.label), linkCard(route, words.scanSeat));
  const stop = link.on("table", ({ table }) => {
    const holder = table.seats.find(({ id }) => id === seat.id)?.member;
    if (holder === seat.member) return;
    box.close();
    if (holder) toast(words.seatMoved);
  });
  box.addEventListener("close", stop);
}

export async function openOnPhone() {
  const info = await getInfo();
  const opened = info.share_url ? info : await api("lan", {});
  dialog(common.onPhone, linkCard("", words.scanToPlay, undefined, opened));
}

/** @param {Settings} settings */
export async function openShareSettings(settings) {
  const info = await getInfo();
  const route = settingsRoute(settings, prefs, info.presets.jacks);
  // Settings are worth a bookmark even on a computer that nothing else can reach.
  const here = (/** @type {string | null} */ base) =>
    !base && linkField(new URL(route, location.href).href);
  dialog(common.share, linkCard(route, words.scanSettings, here, info));
}
