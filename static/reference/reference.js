// Swagger UI, in the site's theme.
import { $ } from "../kit/dom.js";

const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function followTheme() {
  const { theme } = root.dataset;
  root.classList.toggle("dark-mode", theme === "dark" || (theme === "system" && systemDark.matches));
}

followTheme();
systemDark.addEventListener("change", followTheme);
document.addEventListener("preferences", followTheme);

window.SwaggerUIBundle({
  domNode: $("#reference"),
  url: $("#reference").dataset.schema,
  deepLinking: true,
  displayOperationId: true,
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
  // Without the cookie, a request acts as the token given to Authorize and never as the reader's own player.
  requestInterceptor: (request) => Object.assign(request, { credentials: "omit" }),
});
