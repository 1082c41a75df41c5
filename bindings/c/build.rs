//! Names the shared library, so that a program looks for it by name and not where it was built.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let name = match std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "linux" | "android" | "freebsd" => "-soname,libcamarade_c.so",
        "macos" => "-install_name,@rpath/libcamarade_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-link-arg-cdylib=-Wl,{name}");
}
