import { formatPhone } from "~/lib/phone";

export function Contact({ phone, email }: { phone: string | null; email: string | null }) {
  return (
    <div className="min-w-0">
      {phone && <p className="whitespace-nowrap">{formatPhone(phone)}</p>}
      {email && <p className={phone ? "text-caption text-quiet" : undefined}>{email}</p>}
    </div>
  );
}
