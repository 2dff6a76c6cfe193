//! The calls to and from the page. `assets/web/host.js` is the other end.
//!
//! Text goes out as an address and a length. Bytes come back as an answer that the page holds until it is taken.

#![expect(unsafe_code, reason = "calls into JavaScript")]

const FOUND: u32 = 0;
const NOTHING: u32 = 1;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    // The page only reads through these addresses, and a wrong one cannot reach outside the module's memory.
    safe fn page_read(name: *const u8, name_length: usize) -> u32;
    safe fn page_names() -> u32;
    safe fn page_write(name: *const u8, name_length: usize, text: *const u8, text_length: usize) -> u32;
    safe fn page_remove(name: *const u8, name_length: usize) -> u32;
    safe fn page_mod_names() -> u32;
    safe fn page_read_mod(name: *const u8, name_length: usize) -> u32;
    safe fn page_write_mod(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
    safe fn page_mod_failure() -> u32;
    safe fn page_languages() -> u32;
    safe fn page_storage_fragile() -> u32;
    safe fn page_download(name: *const u8, name_length: usize, text: *const u8, text_length: usize);
    pub safe fn page_choose_file();
    safe fn page_copy(text: *const u8, text_length: usize);
    safe fn page_chosen_name() -> u32;
    safe fn page_take_chosen() -> u32;
    pub safe fn page_limit_files(most_bytes: usize);
    safe fn page_parameter(name: *const u8, name_length: usize) -> u32;
    safe fn page_fail(text: *const u8, text_length: usize);
    safe fn page_report(text: *const u8, text_length: usize);
    /// Asks the page to hold back the next frame.
    pub safe fn page_rest();
    safe fn page_left_full_screen() -> u32;
    /// The first is the density, and the next four are the insets.
    safe fn page_display(which: u32) -> f32;
    /// Below 0 once there is none left.
    safe fn page_pad_state() -> i32;
    safe fn page_reader_request() -> u32;
    safe fn page_reader_awake() -> u32;
    safe fn page_mirror(text: *const u8, text_length: usize);
    safe fn page_answer_length() -> usize;
    unsafe fn page_take_answer(into: *mut u8);
}

fn text(bytes: Vec<u8>) -> String {
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Any status but the two named ones is a failure, with its cause as the answer.
fn answer(status: u32) -> Result<Option<Vec<u8>>, String> {
    if status == NOTHING {
        return Ok(None);
    }
    let mut bytes = vec![0; page_answer_length()];
    // SAFETY: the page writes exactly the length that it has just given.
    unsafe { page_take_answer(bytes.as_mut_ptr()) };
    if status == FOUND { Ok(Some(bytes)) } else { Err(text(bytes)) }
}

pub fn read(name: &str) -> Result<Option<Vec<u8>>, String> {
    answer(page_read(name.as_ptr(), name.len()))
}

pub fn names() -> Result<Vec<String>, String> {
    Ok(text(answer(page_names())?.unwrap_or_default()).lines().map(str::to_owned).collect())
}

pub fn write(name: &str, text: &[u8]) -> Result<(), String> {
    answer(page_write(name.as_ptr(), name.len(), text.as_ptr(), text.len())).map(drop)
}

pub fn remove(name: &str) -> Result<(), String> {
    answer(page_remove(name.as_ptr(), name.len())).map(drop)
}

fn lines(status: u32) -> Vec<String> {
    text(answer(status).ok().flatten().unwrap_or_default()).lines().map(str::to_owned).collect()
}

pub fn mod_names() -> Vec<String> {
    lines(page_mod_names())
}

pub fn read_mod(name: &str) -> Option<Vec<u8>> {
    answer(page_read_mod(name.as_ptr(), name.len())).ok().flatten()
}

/// No bytes removes it. It is stored some time later.
pub fn write_mod(name: &str, bytes: &[u8]) {
    page_write_mod(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}

/// Why a mod could not be stored, if one could not since the last call.
pub fn mod_failure() -> Option<String> {
    lines(page_mod_failure()).pop()
}

pub fn languages() -> Vec<String> {
    lines(page_languages())
}

/// Whether the browser has yet to promise that it will keep the site's storage.
pub fn is_storage_fragile() -> bool {
    page_storage_fragile() != 0
}

pub fn download(name: &str, text: &[u8]) {
    page_download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

pub fn copy(text: &str) {
    page_copy(text.as_ptr(), text.len());
}

/// The file that the player has chosen or dropped since the last call, with its name.
pub fn chosen_file() -> Option<(String, Result<Vec<u8>, String>)> {
    let name = text(answer(page_chosen_name()).ok()??);
    Some((name, answer(page_take_chosen()).map(Option::unwrap_or_default)))
}

/// From the query of the page's address.
pub fn parameter(name: &str) -> Option<String> {
    answer(page_parameter(name.as_ptr(), name.len())).ok().flatten().map(text)
}

/// Stops the game, and shows why.
pub fn fail(cause: &str) {
    page_fail(cause.as_ptr(), cause.len());
}

/// Whether the browser has ended or refused full screen since the last call.
pub fn left_full_screen() -> bool {
    page_left_full_screen() != 0
}

/// Real pixels to a CSS pixel, and the CSS pixels that are hidden at the top, right, bottom and left.
pub fn display() -> (f32, [f32; 4]) {
    (page_display(0), [1, 2, 3, 4].map(|edge| page_display(edge)))
}

/// The buttons that are down after each change, oldest first.
pub fn next_pad_state() -> Option<u16> {
    page_pad_state().try_into().ok()
}

/// What a screen reader has asked of a widget, as `focus ID` or `press ID`, oldest first.
pub fn next_reader_request() -> Option<String> {
    answer(page_reader_request()).ok().flatten().map(text)
}

/// Whether anyone has used the page's elements or its keys, and so may be listening.
pub fn is_reader_awake() -> bool {
    page_reader_awake() != 0
}

pub fn mirror(json: &str) {
    page_mirror(json.as_ptr(), json.len());
}

#[unsafe(no_mangle)]
extern "C" fn wickward_report() {
    if let Some(report) = super::describe() {
        page_report(report.as_ptr(), report.len());
    }
}
