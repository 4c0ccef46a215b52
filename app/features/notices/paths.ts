export const noticesPath = "/adminpannel/notices";
