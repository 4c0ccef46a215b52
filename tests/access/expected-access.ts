// Who may call each operation. It is written out, not derived, so that a change of access has to be
// made twice: in the code, and here.

const admins = ["admin", "owner"];
const leadWorkers = ["counsellor", "admin", "owner"];
const staff = ["counsellor", "accountant", "admin", "owner"];
const loggedIn = ["user", "student", "intern", "teacher", ...staff];

/** A key's seat is named after its role. */
const withKeys = (roles) => [
  ...roles,
  ...roles.filter((role) => role !== "owner").map((role) => `${role} key`),
];

export const seats = ["visitor", ...loggedIn, "counsellor key", "accountant key", "admin key"];

const table = [
  // What the public pages show.
  [
    seats,
    `
    browse-posts browse-reviews get-about-page get-blog-feed get-catalogue-menu get-community-page
    get-brand get-company get-course get-founder get-free-download get-gallery get-home-page get-legal-page
    get-list-steps get-offering get-package get-post get-product get-ratings get-review get-stats
    get-template list-certifications list-content-pages list-courses list-products
    list-ready-made-websites list-reviews list-team list-template-categories search-courses
    search-products search-templates suggest-courses`,
  ],
  // The public forms, and the ways in.
  [
    seats,
    `
    prepare-enquiry send-enquiry send-contact-enquiry apply-for-membership
    sign-up sign-up-student sign-up-teacher log-in finish-log-in log-out get-my-login
    get-reset-options request-password-reset check-password-link reset-password accept-invitation
    check-setup-link set-up-site`,
  ],
  // One's own account.
  [
    loggedIn,
    `
    get-profile-header get-own-profile update-own-profile export-own-data check-erasure erase-person
    get-my-details become-student apply-to-teach get-my-settings save-my-preferences
    change-password change-login-phone change-email check-email-link confirm-email
    resend-email-confirmation list-my-sessions log-out-elsewhere get-my-two-step
    start-two-step turn-on-two-step turn-off-two-step renew-recovery-codes
    ask-for-help add-to-support-request list-my-support-requests get-my-support-request`,
  ],
  [
    withKeys(staff),
    `
    get-staff-member get-needs list-students list-student-profiles get-account
    get-notifications search-office get-recent-activity get-top-instructors get-student-figures
    list-support-requests get-support-request answer-support-request close-support-request
    list-notices post-notice pin-notice remove-notice`,
  ],
  [
    withKeys(leadWorkers),
    `
    create-student issue-reset-link get-account-profile correct-profile correct-login-phone
    list-leads get-lead get-lead-options list-follow-ups count-follow-ups
    get-lead-figures get-lead-report get-traffic-sources
    add-lead add-lead-note edit-lead merge-leads record-outcome split-lead take-lead`,
  ],
  [
    withKeys(admins),
    `
    reassign-leads export-lead-data erase-lead
    upload-import check-import run-import retry-import close-import get-import list-imports
    list-users list-user-profiles list-staff list-instructors invite-staff set-roles
    suspend-account restore-account end-account-logins reset-two-step
    list-role-requests count-role-requests decide-role-request
    list-member-applications get-member-application approve-member-application
    decline-member-application open-member-document reveal-member-number
    upload-picture upload-download search-icons
    list-all-reviews decide-review confirm-sample-review remove-sample-review
    list-content-kinds list-content get-content save-content set-content-status move-content
    delete-content start-preview list-samples confirm-sample remove-samples
    list-outbox retry-outbox-job list-audit-log export-table`,
  ],
  [admins, "list-api-keys create-api-key revoke-api-key"],
  [
    ["owner"],
    "get-security-settings set-security-settings get-go-live-checklist tick-go-live-task",
  ],
  // The command line and the server only.
  [[], "get-setup-link load-starter-content make-owner"],
];

export const expectedAccess = table.flatMap(([who, names]) =>
  names.match(/\S+/g).map((name) => ({ name, who })),
);
