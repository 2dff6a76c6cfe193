//! Packs `assets/` and the subset fonts into compressed blobs, so that the binary runs from any folder,
//! and sets up the link for sound.

#[path = "build/font.rs"]
mod font;
#[path = "build/sound.rs"]
mod sound;

use std::error::Error;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use nanoserde::SerBin;

/// Paths with forward slashes, each with its bytes. `content::files` reads the same shape.
type Pack = Vec<(String, Vec<u8>)>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=assets");
    println!("cargo:rerun-if-changed=build");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    sound::link(&out)?;

    let mut pack = Pack::new();
    for folder in ["data", "art", "maps"] {
        gather(&Path::new("assets").join(folder), folder, &mut pack)?;
    }
    pack.sort();
    fs::write(out.join("assets.pack"), compress(&pack.serialize_bin())?)?;

    let fonts = vec![font::subset("LibertinusSerif-Regular")?, font::subset("LibertinusSerif-Bold")?];
    fs::write(out.join("fonts.pack"), compress(&fonts.serialize_bin())?)?;
    Ok(())
}

/// LZMA packs the assets a fifth smaller than the gzip that a web host would use.
fn compress(bytes: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let options = LzmaOptions { dict_size: 2 << 20, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, Some(bytes.len() as u64))?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn gather(folder: &Path, prefix: &str, pack: &mut Pack) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        let path = format!("{prefix}/{name}");
        if entry.file_type()?.is_dir() {
            gather(&entry.path(), &path, pack)?;
        } else {
            pack.push((path, fs::read(entry.path())?));
        }
    }
    Ok(())
}
