package dx3

// SpecialLoisExperience is what an S-Lois earns if it is intact at the end (9.13).
const SpecialLoisExperience = 5

// GMShare is the GM's experience, given the total of all the players (9.13).
func GMShare(total int) int { return total / 3 }
