import { busy } from "../../kit/actions.js";
import { $ } from "../../kit/dom.js";
import { goPlay } from "./player.js";

const button = $("#accept");
button.addEventListener("click", () => busy(button, () => goPlay(`/same-words/${button.dataset.game}`)));
