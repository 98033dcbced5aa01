import start from "./twenty48-worker.js";

// A rejected promise stays inside a worker; an error reaches the page.
start().catch(reportError);
