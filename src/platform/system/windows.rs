//! What miniquad leaves undone on Windows. `other.rs` says what each function is for.

#![expect(unsafe_code, reason = "calls into Windows")]

use std::cell::RefCell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::Ime::ImmDisableIME;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{GetActiveWindow, ReleaseCapture, SetCapture};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetSystemMetrics, MB_ICONERROR, MessageBoxW, SM_CXFULLSCREEN, SM_CYFULLSCREEN, WM_DROPFILES,
};

/// A command prints to the terminal that it was typed in, and no input method takes the game's keys.
pub fn start() {
    // SAFETY: neither takes a pointer. Both fail harmlessly, and streams that were redirected stay so.
    unsafe {
        AttachConsole(ATTACH_PARENT_PROCESS);
        ImmDisableIME(GetCurrentThreadId());
    }
}

pub fn alert(text: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<u16>>();
    let (text, title) = (wide(text), wide("Wickward"));
    // SAFETY: both strings end in a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), text.as_ptr(), title.as_ptr(), MB_ICONERROR);
        }
    }
}

thread_local! {
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub(super) fn dropped_files() -> Vec<PathBuf> {
    DROPPED.take()
}

/// Takes drops before miniquad can, which tells no one of them and aborts on a folder.
unsafe extern "system" fn hear_drops(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    if message != WM_DROPFILES {
        // SAFETY: these are the arguments that Windows has just given.
        return unsafe { DefSubclassProc(window, message, first, second) };
    }
    let (drop, mut path) = (first as HDROP, vec![0; 32_768]);
    // SAFETY: this message carries a drop's handle, which is freed last, and the length given is the buffer's.
    unsafe {
        for index in 0..DragQueryFileW(drop, u32::MAX, null_mut(), 0) {
            let length = DragQueryFileW(drop, index, path.as_mut_ptr(), path.len() as u32) as usize;
            DROPPED.with_borrow_mut(|dropped| dropped.push(OsString::from_wide(&path[..length]).into()));
        }
        DragFinish(drop);
    }
    0
}

pub(super) fn adopt_window() {
    unsafe extern "system" fn adopt(window: HWND, _: LPARAM) -> i32 {
        // SAFETY: Windows has just given this handle, of a window on this thread.
        unsafe { SetWindowSubclass(window, Some(hear_drops), 0, 0) };
        1
    }
    // SAFETY: the callback has the signature that is asked for, and reads nothing through its parameter.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(adopt), 0) };
}

pub(super) fn capture_mouse(on: bool) {
    // SAFETY: the handle is this thread's own active window, or null, which is allowed.
    unsafe { if on { _ = SetCapture(GetActiveWindow()) } else { _ = ReleaseCapture() } }
}

pub(super) fn largest_window() -> Option<(f32, f32)> {
    // SAFETY: it takes only a number.
    let side = |metric| unsafe { GetSystemMetrics(metric) } as f32;
    Some((side(SM_CXFULLSCREEN), side(SM_CYFULLSCREEN)))
}

pub(super) fn has_display() -> bool {
    true
}

pub(super) fn place_of(_: char, _: bool, code: Option<char>) -> Option<char> {
    code
}
