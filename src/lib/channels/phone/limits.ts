export const MAX_REMARK_LENGTH = 1000;
export const MAX_PHOTOS = 40;
