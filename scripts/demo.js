process.argv.splice(2, 0, "demo");
import("../bin/pathshala.js");
