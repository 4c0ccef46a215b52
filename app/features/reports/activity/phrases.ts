/**
 * How an entry of the audit log reads after the name of who acted; `{}` is the person acted on.
 * Work on leads is left out, since their timeline tells it better, and so are looks at a record.
 */
export const phrases: Record<string, string> = {
  "create-student": "added {} as a student",
  "invite-staff": "invited {} to the staff",
  "set-roles": "changed the roles of {}",
  "suspend-account": "suspended {}",
  "restore-account": "restored the account of {}",
  "end-account-logins": "logged {} out everywhere",
  "reset-two-step": "reset two-step login for {}",
  "issue-reset-link": "made a password link for {}",
  "decide-role-request": "decided on the request of {} to teach or intern",
  "approve-member-application": "approved a member application",
  "decline-member-application": "declined a member application",
  "create-api-key": "made an API key",
  "revoke-api-key": "revoked an API key",
  "set-security-settings": "changed the security settings",
  "retry-outbox-job": "tried a failed mail again",
  "answer-support-request": "answered a support request from {}",
  "close-support-request": "closed a support request from {}",
  "save-content": "edited the site's content",
  "set-content-status": "changed what is published",
  "delete-content": "deleted some of the site's content",
  "remove-samples": "removed the samples",
  "decide-review": "decided on a review",
  "run-import": "started an import",
  "export-table": "exported a table",
  "post-notice": "posted a notice",
  "remove-notice": "removed a notice",
};
