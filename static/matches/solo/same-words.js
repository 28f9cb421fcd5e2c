import { onTap } from "../../kit/actions.js";
import { $ } from "../../kit/dom.js";
import { goPlay } from "./player.js";

const button = $("#accept");
onTap(button, () => goPlay(`/same-words/${button.dataset.game}`));
