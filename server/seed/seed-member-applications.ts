import { memberDesignations } from "~/features/members/member-options";
import { addDays } from "~/lib/days";
import { searchTextOf } from "~/lib/search-text";
import { seal } from "~/platform/secrets";
import { addLogin, addPerson } from "./add-people";
import { homeAddress } from "./profiles";
import type { Staff } from "./seed-staff";
import type { Seeding } from "./seeding";

const stillWaiting = 4;

export function seedMemberApplications(seeding: Seeding, { admin }: Staff): void {
  const { rows, chance, calendar, identities, size, config, deeds } = seeding;
  const decided = calendar.spread(size.memberApplications - stillWaiting, { to: 7 });
  const days = [...decided, ...calendar.spread(stillWaiting, { from: 4 })];

  for (const [index, day] of days.entries()) {
    const id = index + 1;
    const person = identities.next();
    const { name, email, phone, locale } = person;
    const { address, city } = homeAddress(chance);
    const application = {
      id,
      name,
      email,
      phone,
      locale,
      whatsapp: phone,
      designation: chance.pick(Object.keys(memberDesignations)),
      address: `${address}, ${city}`,
      documentType: "pan" as const,
      searchText: searchTextOf(name, email, phone),
      createdAt: calendar.past(day),
    };
    // The fourth letter of a PAN is never X, and no bank has this code.
    const proofs = {
      aadhaarEnding: "0000",
      sealedDocumentNumber: seal(config, `XXXXX${phone.slice(-4)}X`),
      accountHolder: name,
      sealedAccountNumber: seal(config, `00${phone}`),
      ifsc: "XXXX0000000",
      bankName: "Sample Bank",
    };
    if (index >= decided.length) {
      rows.add("memberApplications", { ...application, ...proofs, status: "waiting" });
      continue;
    }

    const at = calendar.past(addDays(day, chance.between(1, 3)));
    if (chance.happens(0.4)) {
      rows.add("memberApplications", { ...application, status: "declined", decidedAt: at });
      deeds.push({ by: admin, at, operation: "decline-member-application", details: { id } });
      continue;
    }
    addPerson(seeding, person, at, { whatsapp: phone, address: application.address });
    const { personId } = addLogin(seeding, person, { role: "user", at });
    const approval = { status: "approved", grantedRole: "user", decidedAt: at, personId } as const;
    rows.add("memberApplications", { ...application, ...proofs, ...approval });
    const details = { id, personId, role: "user", linkLogin: false };
    deeds.push({ by: admin, at, operation: "approve-member-application", details });
  }
}
