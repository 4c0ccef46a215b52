export { freePort, runCommand, startServer } from "../../scripts/run-pathshala.js";
