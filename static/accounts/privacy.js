// The privacy switch, the download and deleting the account.
import { busy } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, el } from "../kit/dom.js";
import { readForm } from "../kit/forms.js";
import { toast } from "../kit/toasts.js";

$("#public")?.addEventListener("change", async ({ target }) => {
  const wanted = target.checked;
  const me = await busy(target, () => api.patch("/me", { public: wanted }));
  target.checked = me?.public ?? !wanted;
  if (me) toast(me.public ? "Your profile is public" : "Your profile is private");
});

// Fetched rather than linked, so that a long wait shows and a refusal isn't saved as the file.
$("#download").addEventListener("click", ({ currentTarget }) =>
  busy(currentTarget, async () => {
    const response = await fetch("/api/v1/me/download").catch(() => null);
    if (!response?.ok) {
      const refusal = await response?.json().catch(() => null);
      return toast(refusal?.detail ?? "The download failed. Try again in a moment.", "error");
    }
    const download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    return el("a", { href: URL.createObjectURL(await response.blob()), download }).click();
  }),
);

$("#deletion form").addEventListener("submit", (event) => {
  event.preventDefault();
  busy(event.submitter, async () => {
    await api.post("/me/delete", readForm(event.target));
    location.replace("/account?deleted");
  });
});
