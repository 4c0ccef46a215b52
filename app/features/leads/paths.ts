export const leadsPath = "/adminpannel/leads";
export const followUpsPath = "/adminpannel/follow-ups";
export const leadReportPath = `${leadsPath}/report`;
export const newLeadPath = `${leadsPath}/new`;

export const leadPath = (id: number) => `${leadsPath}/${id}`;
