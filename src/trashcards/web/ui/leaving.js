// Leaving one game for good, and forgetting them all.

import { inApp } from "../backend/backend.js";
import { toast } from "../base/dom.js";
import { useStyles } from "../base/load.js";
import { t, useWords } from "../base/words.js";
import { forgetHere } from "../saved/forgetting.js";
import { leaveTable, tellBackEnd, whenHeard } from "../saved/sync-tables.js";
import { entries, hasRequests, knownTable } from "../saved/table-keys.js";
import { confirmThen, grownUp } from "./page.js";

useWords("leaving");
useStyles("ui/forms.css");

/**
 * @param {string} id
 * @param {() => void} [left]
 */
export const askToLeave = async (id, left) =>
  (await grownUp()) &&
  confirmThen(
    {
      title: t("leaving.leave.title"),
      detail:
        knownTable(id)?.backend === "device"
          ? t("leaving.leave.detailInApp")
          : t("leaving.leave.detail"),
      yes: t("leaving.leave.yes"),
    },
    () => {
      // This device forgets the table at once; its back end hears when it can.
      leaveTable(id);
      left?.();
    },
  );

const onAServer = () =>
  !inApp || entries().some(({ backend }) => backend !== "device") || hasRequests();

export const askToForget = () =>
  confirmThen(
    {
      title: t("leaving.forget.title"),
      detail: !onAServer() ? t("leaving.forget.detailInApp") : t("leaving.forget.detail"),
      yes: t("leaving.forget.yes"),
    },
    async () => {
      const erased = await forgetHere();
      for (const open of document.querySelectorAll("dialog")) open.close();
      if (!erased) return toast(t("leaving.notErased"));
      const done = () => toast(t("leaving.forgotten"));
      if (await tellBackEnd()) return done();
      toast(!onAServer() ? t("leaving.notYetErased") : t("leaving.forgottenHere"));
      whenHeard(done);
    },
  );
