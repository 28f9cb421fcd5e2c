// The privacy switch, the download and deleting the account.
import { onSubmit, onSwitch, onTap } from "../kit/actions.js";
import { api, apiUrl } from "../kit/api.js";
import { $, el } from "../kit/dom.js";
import { toast } from "../kit/toasts.js";

onSwitch($("#public"), async (wanted) => {
  await api.patch("/me", { public: wanted });
  return wanted ? "Your profile is public" : "Your profile is private";
});

// Fetched rather than linked, so that a long wait shows and a refusal isn't saved as the file.
onTap($("#download"), async () => {
  const response = await fetch(apiUrl("/me/download")).catch(() => null);
  if (!response?.ok) {
    const refusal = await response?.json().catch(() => null);
    return toast(refusal?.detail ?? "The download failed. Try again in a moment.", "error");
  }
  const download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  return el("a", { href: URL.createObjectURL(await response.blob()), download }).click();
});

onSubmit($("#deletion form"), async (values) => {
  await api.post("/me/delete", values);
  location.replace("/account?deleted");
});
