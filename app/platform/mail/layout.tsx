import { renderToStaticMarkup } from "react-dom/server";
import type { Mail } from "./queue-mail";

// Mail programs know neither style sheets nor variables, so the tokens are spelt out.
const styles = {
  page: { margin: 0, padding: 16, background: "#FBF9F4", color: "#181C2A" },
  card: {
    maxWidth: 560,
    margin: "0 auto",
    padding: 24,
    background: "#FFFFFF",
    border: "1px solid #E4DFD3",
    borderTop: "4px solid #F4AE2B",
    borderRadius: 12,
    font: "16px/1.55 system-ui, sans-serif",
  },
  sender: { margin: 0, color: "#22357F", fontWeight: 700 },
  subject: { margin: "8px 0 16px", fontSize: 22, lineHeight: 1.3 },
  label: { padding: "4px 16px 4px 0", color: "#4D5366", fontWeight: 400, verticalAlign: "top" },
  value: { padding: "4px 0", whiteSpace: "pre-wrap" },
  button: {
    display: "inline-block",
    padding: "12px 20px",
    borderRadius: 8,
    background: "#22357F",
    color: "#FFFFFF",
    fontWeight: 600,
    textDecoration: "none",
  },
} as const;

export function mailAsHtml({ sender, locale, subject, paragraphs, facts, action }: Mail): string {
  return `<!doctype html>${renderToStaticMarkup(
    <html lang={locale}>
      <body style={styles.page}>
        <div style={styles.card}>
          <p style={styles.sender}>{sender}</p>
          <h1 style={styles.subject}>{subject}</h1>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
          {facts && (
            <table>
              <tbody>
                {facts.map(({ label, value }) => (
                  <tr key={label}>
                    <th scope="row" align="left" style={styles.label}>
                      {label}
                    </th>
                    <td style={styles.value}>{value}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
          {action && (
            <p>
              <a href={action.url} style={styles.button}>
                {action.label}
              </a>
            </p>
          )}
        </div>
      </body>
    </html>,
  )}`;
}

export function mailAsText({ sender, paragraphs, facts, action }: Mail): string {
  const factLines = facts?.map(({ label, value }) => `${label}: ${value}`).join("\n");
  const link = action && `${action.label}: ${action.url}`;
  return [...paragraphs, factLines, link, sender].filter(Boolean).join("\n\n");
}
