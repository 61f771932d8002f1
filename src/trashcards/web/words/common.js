// Words that every screen needs.

export const common = {
  close: "Close",
};
