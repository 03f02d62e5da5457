//! A medieval wargame: a campaign of noble houses and a battle game of miniatures.
