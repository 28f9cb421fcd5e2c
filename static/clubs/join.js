import { onTap } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $ } from "../kit/dom.js";

const join = $("#join");
onTap(join, async () => location.assign(`/clubs/${(await api.post(`/club-invitations/${join.dataset.code}`)).id}`));
