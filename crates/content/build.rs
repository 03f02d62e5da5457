//! Rebuilds the crate when a built-in file is added or removed, which the compiler alone would not notice.

fn main() {
    println!("cargo::rerun-if-changed=../../content");
}
