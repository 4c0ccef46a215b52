import { Link2, Share2 } from "lucide-react";
import { useState } from "react";
import { socialNetworkNames } from "~/lib/social-networks";
import { m } from "~/paraglide/messages.js";
import { Menu } from "./menu";
import { useAbsoluteUrl } from "./page-meta";
import { SocialIcon } from "./social-links";

export function ShareMenu({ title, path }: { title: string; path: string }) {
  const url = useAbsoluteUrl()(path);
  const [copied, setCopied] = useState<boolean>();
  const [link, text] = [encodeURIComponent(url), encodeURIComponent(title)];
  const targets = [
    ["whatsapp", `https://wa.me/?text=${text}%20${link}`],
    ["twitter", `https://twitter.com/intent/tweet?url=${link}&text=${text}`],
    ["facebook", `https://www.facebook.com/sharer/sharer.php?u=${link}`],
    ["linkedin", `https://www.linkedin.com/sharing/share-offsite/?url=${link}`],
  ] as const;

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }

  return (
    <Menu
      label={
        <>
          <Share2 size={18} />
          {m.share()}
        </>
      }
      className="relative"
      buttonClassName="button-outline flex"
      panelClassName="right-0"
    >
      {targets.map(([network, href]) => (
        <a key={network} href={href} target="_blank" rel="noreferrer" className="menu-item">
          <SocialIcon network={network} />
          {socialNetworkNames[network]}
        </a>
      ))}
      <button type="button" onClick={copy} className="menu-item">
        <Link2 size={18} />
        <span aria-live="polite">{copied ? m.link_copied() : m.copy_link()}</span>
      </button>
      {copied === false && (
        <p role="alert" className="px-3 text-caption break-all text-quiet">
          {m.copy_by_hand()} <span className="select-all">{url}</span>
        </p>
      )}
    </Menu>
  );
}
