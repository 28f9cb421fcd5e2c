import { busy } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $ } from "../kit/dom.js";

const join = $("#join");
join?.addEventListener("click", () =>
  busy(join, async () => location.assign(`/clubs/${(await api.post(`/club-invitations/${join.dataset.code}`)).id}`)),
);
