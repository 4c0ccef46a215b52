import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback. `mails` fills with what it receives, parsed. */
export async function startMailServer(port = 0) {
  const mails = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, _session, done) {
      mails.push(await simpleParser(stream));
      done();
    },
  });
  const listener = server.listen(port, "127.0.0.1");
  await once(listener, "listening");
  return {
    url: `smtp://127.0.0.1:${listener.address().port}`,
    mails,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
