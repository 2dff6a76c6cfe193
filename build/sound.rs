//! Decides whether this build has sound, as `cfg(sound)`, and lets it link with no `-dev` package.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// The name that a desktop has. Only the `-dev` package adds `libasound.so`, which is what the linker looks for.
const ALSA: &str = "libasound.so.2";

pub fn link(out: &Path) -> Result<(), Box<dyn Error>> {
    println!("cargo:rustc-check-cfg=cfg(sound, alsa)");
    println!("cargo:rerun-if-env-changed=WICKWARD_SILENT");
    let web = env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32";
    if web {
        // The page supplies quad-snd's functions when it loads the module.
        println!("cargo:rustc-link-arg=--import-undefined");
    }
    if env::var_os("WICKWARD_SILENT").is_some() {
        return Ok(());
    }
    let sound = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "linux" | "freebsd" | "dragonfly" => link_alsa(out)?,
        "windows" | "macos" => true,
        _ => web,
    };
    if sound {
        println!("cargo:rustc-cfg=sound");
    }
    Ok(())
}

fn link_alsa(out: &Path) -> Result<bool, Box<dyn Error>> {
    let Some(library) = find_alsa() else {
        println!("cargo:warning={ALSA} was not found, so this build is silent; see docs/sound.md");
        return Ok(false);
    };
    let folder = out.join("alsa");
    fs::create_dir_all(&folder)?;
    // A copy links as the original does, since the binary records the name inside it, and needs no symbolic link.
    fs::write(folder.join("libasound.so"), fs::read(&library)?)?;
    println!("cargo:rerun-if-changed={}", library.display());
    println!("cargo:rustc-link-search=native={}", folder.display());
    println!("cargo:rustc-cfg=alsa");
    Ok(true)
}

/// Asks the target's linker, which knows the right folders for its architecture.
fn find_alsa() -> Option<PathBuf> {
    let native = env::var_os("HOST") == env::var_os("TARGET");
    let linkers = env::var_os("RUSTC_LINKER").into_iter().chain(native.then(|| "cc".into()));
    let answers = linkers.filter_map(|linker| {
        let answer = Command::new(linker).arg(format!("-print-file-name={ALSA}")).output().ok()?;
        Some(PathBuf::from(String::from_utf8(answer.stdout).ok()?.trim()))
    });
    // The BSDs keep packages where their compiler does not look.
    let packaged = native.then(|| Path::new("/usr/local/lib").join(ALSA));
    answers.chain(packaged).find(|path| path.is_absolute() && path.is_file())
}
