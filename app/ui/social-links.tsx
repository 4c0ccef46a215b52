import { type SocialNetwork, socialNetworkNames } from "~/lib/social-networks";

export function SocialIcon({ network, size = 18 }: { network: SocialNetwork; size?: number }) {
  return (
    <svg aria-hidden="true" width={size} height={size} className="flex-none">
      <use href={`/icons/social.svg#${network}`} />
    </svg>
  );
}

interface SocialLinksProps {
  links: { network: SocialNetwork; url: string }[];
  className?: string;
  small?: boolean;
}

export function SocialLinks({ links, className = "", small }: SocialLinksProps) {
  return (
    <ul className={`flex flex-wrap ${className}`}>
      {links.map(({ network, url }) => (
        <li key={network}>
          <a
            href={url}
            target="_blank"
            rel="noreferrer"
            aria-label={socialNetworkNames[network]}
            className={small ? "icon-button size-8" : "icon-button"}
          >
            <SocialIcon network={network} size={small ? 14 : 20} />
          </a>
        </li>
      ))}
    </ul>
  );
}
