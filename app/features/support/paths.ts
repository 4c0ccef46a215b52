export const mySupportPath = "/account/support";
export const supportPath = "/adminpannel/support";

export const myRequestPath = (id: number) => `${mySupportPath}/${id}`;
export const requestPath = (id: number) => `${supportPath}/${id}`;
