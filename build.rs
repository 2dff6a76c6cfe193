//! Packs `assets/` and the subset fonts into compressed blobs, so that the binary runs from any folder,
//! and sets up the link for sound.

#[path = "build/assets.rs"]
mod assets;
#[path = "build/font.rs"]
mod font;
#[path = "build/sound.rs"]
mod sound;
#[path = "build/svg.rs"]
mod svg;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use nanoserde::SerBin;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=build");
    println!("cargo:rerun-if-env-changed=WICKWARD_PACK");
    println!("cargo:rustc-check-cfg=cfg(packed, quick)");
    // The rules' forced inlining pays only in a build for speed. Elsewhere it costs compile time and download size.
    if env::var("OPT_LEVEL")? == "3" {
        println!("cargo:rustc-cfg=quick");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    sound::link(&out)?;

    if may_leave_the_checkout()? {
        println!("cargo:rerun-if-changed=assets");
        println!("cargo:rustc-cfg=packed");
        let folder = Path::new("assets");
        let mut game = assets::game(folder)?;
        if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
            // The desktop keeps its pictures readable, for `export-assets`.
            for (path, bytes) in game.iter_mut().filter(|(path, _)| path.ends_with(".svg")) {
                *bytes = svg::squeezed(std::str::from_utf8(bytes)?).map_err(|error| format!("{path}: {error}"))?.into();
            }
        }
        fs::write(out.join("assets.pack"), pack(game)?)?;
        fs::write(out.join("starter-mod.pack"), pack(assets::starter_mod(folder)?)?)?;
    }

    let fonts =
        ["LibertinusSerif-Regular", "LibertinusSerif-Bold"].map(|name| Ok((name.to_owned(), font::subset(name)?)));
    fs::write(out.join("fonts.pack"), pack(fonts.into_iter().collect::<Result<_, Box<dyn Error>>>()?)?)?;
    Ok(())
}

/// Any other build reads `assets/` as it starts, so that editing them compiles nothing.
fn may_leave_the_checkout() -> Result<bool, env::VarError> {
    // Cargo leaves the first in a package and the second in its own clone of a repository. It does not tell a build
    // script of `cargo install --debug --path`, which is what the variable is for.
    let fetched = ["Cargo.toml.orig", ".cargo-ok"].iter().any(|sign| Path::new(sign).exists());
    Ok(fetched
        || env::var_os("WICKWARD_PACK").is_some()
        || env::var("PROFILE")? == "release"
        || env::var("TARGET")? != env::var("HOST")?)
}

/// A list of the files' names and lengths, and then their bytes. LZMA packs that a fifth smaller than deflate, which a
/// download needs, but takes five times as long to unpack, which a launch would feel.
fn pack(files: assets::Pack) -> Result<Vec<u8>, Box<dyn Error>> {
    let list: Vec<(String, u32)> = files.iter().map(|(name, bytes)| (name.clone(), bytes.len() as u32)).collect();
    let bytes: Vec<u8> =
        list.serialize_bin().into_iter().chain(files.into_iter().flat_map(|(_, bytes)| bytes)).collect();
    if env::var("CARGO_CFG_TARGET_ARCH")? != "wasm32" {
        return Ok(miniz_oxide::deflate::compress_to_vec(&bytes, 9));
    }
    let options = LzmaOptions { dict_size: 2 << 20, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(&bytes)?;
    Ok(writer.finish()?)
}
