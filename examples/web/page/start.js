// Loads the page's modules. It is a plain script, since browsers run no module from a file, and say nothing of it.

if (location.protocol === "file:") document.body.dataset.state = "unserved";
else import("./page.js").catch(() => (document.body.dataset.state = "broken"));
