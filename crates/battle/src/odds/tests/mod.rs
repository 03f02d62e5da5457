mod fights;
mod strikes;
