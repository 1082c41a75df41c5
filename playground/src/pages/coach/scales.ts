/** The words for each rating's five steps, from 0 to 1. */
export const RATINGS = {
  challenge: ["Far too easy", "Easy", "About right", "Hard", "Far too hard"],
  enjoyment: ["Hated it", "A slog", "All right", "Good", "Loved it"],
  importance: ["Not at all", "A little", "Some", "A lot", "Hugely"],
};

export type Rating = keyof typeof RATINGS;
