// Lists what does not fit on the screen in front: small targets, and text that is cut or overlaps.
() => {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1);
  const scroller = front ?? document.documentElement;
  const found = scroller.scrollWidth > scroller.clientWidth ? ["scrolls sideways"] : [];
  for (const each of scroller.querySelectorAll("a, button, select, summary, input")) {
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    const name = each.outerHTML.slice(0, 90);
    if (width && Math.min(width, height) < 44) found.push(`${width}x${height}: ${name}`);
  }

  const UNSEEN = ".visually-hidden, .aside, .sheets, .mime, .toast, .sky, svg, noscript, option";
  const BOXES = ".button, .chip > span, .prompt, .call > span, .mat-head, .panel, .dialog, body";
  // These lie over whatever scrolls beneath them.
  const DOCKED = ".next-step, .dialog-head, .dialog-body > .primary, .logo";
  const lines = [];
  const texts = document.createTreeWalker(front ?? document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: parent, data } = texts.currentNode;
    if (parent.closest(UNSEEN) || !parent.checkVisibility({ visibilityProperty: true })) continue;
    // A long name may be cut short or broken, and a wide table scrolls.
    if (/Wilhelmina|:\d{4}/.test(data) || parent.closest(".finds, .numbers, .mat-name")) continue;
    const box = parent.closest(BOXES).getBoundingClientRect();
    const range = new Range();
    for (const word of data.matchAll(/[\p{sc=Latin}\p{sc=Arabic}\d]+|\p{sc=Han}/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter(({ width }) => width);
      if (!parts.length) continue;
      const broken = parts.some(({ top }) => Math.abs(top - parts[0].top) > 5);
      if (broken && !window.largeText) found.push(`broken: ${word[0]}`);
      for (const { left, right, top, bottom, height } of parts) {
        const line = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
        const tall = parent.closest(".button, .chip, .prompt") && (line.top < box.top || line.bottom > box.bottom);
        if (tall || left < box.left - 1 || right > box.right + 1) found.push(`cut: ${data}`);
        lines.push({ ...line, data, layer: parent.closest(DOCKED) });
      }
    }
  }
  for (const [i, a] of lines.entries()) {
    for (const b of lines.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.layer === b.layer && across > 1 && down > 1) found.push(`${a.data} / ${b.data}`);
    }
  }

  const ruler = document.createElement("canvas").getContext("2d");
  for (const each of scroller.querySelectorAll("input[placeholder]")) {
    const style = getComputedStyle(each);
    const room = each.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    const text = each.placeholder;
    ruler.font = `400 ${style.fontSize} ${style.fontFamily}`;
    if (each.checkVisibility() && ruler.measureText(text).width > room + 1) found.push(`cut: ${text}`);
  }
  return [...new Set(found)];
};
