//! Gives the engine the stack that a native main thread has. The linker's own is 1 MiB.

#[allow(clippy::disallowed_methods, reason = "a build script does not run in the browser")]
fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=-zstack-size={}", 8 << 20);
    }
}
