import { busy } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $ } from "../kit/dom.js";
import { matchUrl } from "../matches/play/names.js";
import { chosenOptions, rememberOptions } from "../matches/play/options.js";

const form = $("#invite-form");
rememberOptions(form);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  busy($("[type=submit]", form), async () => {
    const match = await api.post("/matches", chosenOptions(form));
    location.assign(matchUrl(match.id));
  });
});
