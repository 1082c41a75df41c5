//! Lays out the C package: headers, libraries, and files for CMake and pkg-config.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::cmd;

use crate::workspace::{Profile, Workspace};

const SOURCE: &str = "bindings/c";
/// Each library that some system has, and the folder that it belongs in.
const LIBRARIES: [(&str, &str); 7] = [
    ("libcamarade_c.a", "lib"),
    ("libcamarade_c.so", "lib"),
    ("libcamarade_c.dylib", "lib"),
    ("camarade_c.dll", "bin"),
    ("camarade_c.dll.lib", "lib"),
    ("camarade_c.lib", "lib"),
    ("libcamarade_c.dll.a", "lib"),
];

#[derive(clap::Args)]
pub struct Options {
    /// Take the libraries that are in this folder, as for another platform, and build none
    #[arg(long, value_name = "DIR")]
    from: Option<PathBuf>,
    /// Where to put the package, by default target/c
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn package(workspace: &Workspace, options: Options) -> Result<()> {
    let sh = &workspace.sh;
    if options.from.is_none() {
        cmd!(sh, "cargo build --release --package camarade-c").run()?;
    }
    let built = options.from.map_or(Ok(workspace.built(Profile::Release)), std::path::absolute)?;
    let out = options.out.map_or(Ok(workspace.target.join("c")), std::path::absolute)?;
    let has = |library: &str| built.join(library).exists();
    ensure!(LIBRARIES.iter().any(|it| has(it.0)), "{} has no C library", built.display());

    let copy = |file: &Path, folder: &str| -> Result<()> {
        Ok(sh.copy_file(file, sh.create_dir(out.join(folder))?)?)
    };
    for (library, folder) in LIBRARIES.into_iter().filter(|it| has(it.0)) {
        copy(&built.join(library), folder)?;
    }
    for header in sh.read_dir(format!("{SOURCE}/include"))? {
        copy(&header, "include")?;
    }
    for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
        copy(Path::new(licence), "share/doc/camarade")?;
    }
    // What the static library needs of each system.
    let system = match () {
        () if has("camarade_c.dll") => "-lkernel32 -lntdll -luserenv -lws2_32 -ldbghelp",
        () if has("libcamarade_c.dylib") => "-liconv",
        () => "-lpthread -ldl -lm",
    };
    for (file, folder) in [
        ("CamaradeConfig.cmake", "lib/cmake/Camarade"),
        ("CamaradeConfigVersion.cmake", "lib/cmake/Camarade"),
        ("camarade.pc", "lib/pkgconfig"),
    ] {
        let text = sh.read_file(format!("{SOURCE}/package/{file}"))?;
        let text = text.replace("@VERSION@", env!("CARGO_PKG_VERSION")).replace("@SYSTEM@", system);
        sh.write_file(out.join(folder).join(file), text)?;
    }
    println!("The package is in {}.", out.display());
    Ok(())
}
