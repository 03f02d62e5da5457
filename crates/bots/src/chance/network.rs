//! Layers of a small network in fixed point.

use serde::Deserialize;

/// What stands for 1 in a signal, and in a weight.
pub(super) const SIGNAL: i32 = 256;
const WEIGHT: i32 = 1024;
/// No signal passes this and no weight 4, so a sum of 128 products fits in 32 bits.
const MOST_SIGNAL: i32 = 16 * SIGNAL - 1;

pub(super) fn signals<const N: usize>(features: &[f64; N]) -> [i16; N] {
    features.map(|feature| ((feature * f64::from(SIGNAL)) as i32).clamp(-MOST_SIGNAL, MOST_SIGNAL) as i16)
}

pub(super) fn rectified(sum: i32) -> i16 {
    sum.clamp(0, MOST_SIGNAL) as i16
}

pub(super) fn number(signal: i32) -> f64 {
    f64::from(signal) / f64::from(SIGNAL)
}

#[derive(Deserialize)]
pub(super) struct Layer<const IN: usize, const OUT: usize> {
    /// Those of the first output, then of the second.
    weights: Vec<i16>,
    biases: Vec<i32>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    pub(super) fn sums(&self, signals: &[i16; IN]) -> [i32; OUT] {
        let mut sums = [0; OUT];
        for ((sum, weights), bias) in sums.iter_mut().zip(self.weights.as_chunks::<IN>().0).zip(&self.biases) {
            let products = weights.iter().zip(signals).map(|(&weight, &signal)| i32::from(weight) * i32::from(signal));
            *sum = (products.sum::<i32>() + WEIGHT / 2).div_euclid(WEIGHT) + bias;
        }
        sums
    }

    pub(super) fn pass(&self, signals: &[i16; IN]) -> [i16; OUT] {
        self.sums(signals).map(rectified)
    }

    #[cfg(test)]
    pub(super) fn is_whole(&self) -> bool {
        let are_small = self.weights.iter().all(|&weight| i32::from(weight).abs() <= 4 * WEIGHT);
        self.weights.len() == IN * OUT && self.biases.len() == OUT && IN <= 128 && are_small
    }
}
