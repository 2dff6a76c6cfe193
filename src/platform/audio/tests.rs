//! Tests of what is synthesised and of what the mixer orders, with no device.

use std::collections::BTreeMap;

use super::mixer::{Clip, Mixer, Order, SLICE};
use super::synth::{self, EFFECT_PEAK, MUSIC_PEAK, Recording};
use super::tone::{RATE, peak, samples};
use super::{Audio, wav};
use crate::content::Content;
use crate::content::id::{MusicId, SoundId};
use crate::content::sound::{Cue, MusicDef};
use crate::content::testing::{bench, shipped};

const FRAME: f32 = 0.02;
const WAVES: [&str; 6] = ["sine", "triangle", "bell", "pluck", "pad", "noise"];

fn record(music: &MusicDef, slice: usize) -> Vec<f32> {
    let mut recording = Recording::new(music);
    std::iter::repeat_with(|| recording.advance(slice)).flatten().next().unwrap()
}

fn loudness(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

fn is_bounded(samples: &[f32], most: f32) -> bool {
    samples.iter().all(|sample| sample.abs() <= most * 1.0001)
}

/// A click is a bend at the seam that is sharper than those around it.
fn has_seam(piece: &[f32]) -> bool {
    let joined = [&piece[piece.len() - 200..], &piece[..200]].concat();
    let bends: Vec<f32> = joined.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]).collect();
    peak(&bends[198..200]) > 1.5 * peak(&bends[..198]).max(peak(&bends[200..]))
}

fn sound(id: &str, voices: &str) -> String {
    format!("[[sound]]\nid = '{id}'\nvoices = [{voices}]\n")
}

fn piece(id: &str, head: &str, part: &str) -> String {
    format!("[[music]]\nid = '{id}'\n{head}\nparts = [{{ {part} }}]\n")
}

/// Every cue is the same long, loud, low note, so that overlapping peaks add up. The pieces are `a` and `b`.
fn loud() -> Content {
    let sounds = Cue::ALL.iter().map(|cue| sound(cue.id(), "{ wave = 'sine', pitch = 50, hold = 0.5, decay = 0.5 }"));
    let part = "wave = 'sine', sustain = true, decay = 0, notes = 'A1:2'";
    bench(&sounds.chain(["a", "b"].map(|id| piece(id, "tempo = 60", part))).collect::<String>())
}

/// The orders from three seconds of frames.
fn listen(mixer: &mut Mixer, content: &Content, id: Option<&str>, volume: f32) -> Vec<Order> {
    (0..150).for_each(|_| mixer.advance(content, id, volume, FRAME));
    mixer.orders.drain(..).map(|(_, order)| order).collect()
}

fn volumes(orders: &[Order]) -> Vec<f32> {
    orders.iter().filter_map(|order| if let Order::SetVolume(volume) = order { Some(*volume) } else { None }).collect()
}

#[test]
fn every_cue_has_a_shipped_sound_that_is_audible_and_has_no_click() {
    let content = shipped();
    assert_eq!(content.sounds.iter().count(), Cue::ALL.len());
    for cue in Cue::ALL {
        let effect = synth::effect(&content.sounds[content.id::<SoundId>(cue.id())]);
        assert!(is_bounded(&effect, EFFECT_PEAK) && loudness(&effect) > 0.008, "{cue:?}");
        assert!(peak(&effect[..3]) < 0.002 && peak(&effect[effect.len() - 3..]) < 0.002, "{cue:?}");
    }
}

#[test]
fn the_title_every_act_and_its_bosses_have_a_piece_that_is_audible_throughout_and_has_no_seam() {
    let content = shipped();
    let of_bosses = content.acts.iter().filter_map(|(_, act)| Some(content.name(act.boss_music?)));
    for name in content.acts.iter().map(|(act, _)| content.name(act)).chain(of_bosses).chain(["title"]) {
        let piece = record(&content.music[content.id::<MusicId>(name)], SLICE);
        assert!((samples(30.0)..=samples(50.0)).contains(&piece.len()), "{name}");
        assert!(is_bounded(&piece, MUSIC_PEAK) && !has_seam(&piece), "{name}");
        assert!(piece.chunks_exact(samples(0.5)).all(|stretch| loudness(stretch) > 0.005), "{name}");
    }
}

#[test]
fn a_voice_waits_for_its_delay_and_glides_between_its_pitches() {
    let content = bench(&sound("a", "{ wave = 'sine', pitch = 400, glide = 800, delay = 1, hold = 2, decay = 0 }"));
    let effect = synth::effect(&content.sounds[content.id::<SoundId>("a")]);
    let hertz = |from: f32| {
        10 * effect[samples(from)..][..samples(0.1)].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count()
    };
    assert_eq!(hertz(0.8), 0);
    assert!(hertz(1.0).abs_diff(405) <= 10 && hertz(2.9).abs_diff(780) <= 10, "{} {}", hertz(1.0), hertz(2.9));
}

#[test]
fn tails_and_echoes_wrap_round_as_if_the_piece_had_just_been_played() {
    let head = "tempo = 60\necho = { delay = 0.7, strength = 0.6 }";
    let part = |notes: &str| format!("wave = 'bell', decay = 3, notes = '{notes}'");
    let content = bench(&(piece("once", head, &part("- A4")) + &piece("twice", head, &part("- A4 - A4"))));
    let [once, twice] = ["once", "twice"].map(|id| record(&content.music[content.id::<MusicId>(id)], SLICE));
    assert!(loudness(&once[..100]) > 0.005 && !has_seam(&once));
    assert!(once.iter().cycle().zip(&twice).all(|(a, b)| (a - b).abs() < 1e-3));
    assert_eq!(once, record(&content.music[content.id::<MusicId>("once")], 37), "slicing changes nothing");
}

#[test]
fn extreme_parameters_stay_bounded() {
    for wave in WAVES {
        for (pitch, glide, time, volume) in [(20, 8000, 4, 1), (8000, 20, 0, 1), (8000, 8000, 1, 1), (20, 20, 0, 0)] {
            let times = format!("attack = {time}, decay = {time}, volume = {volume}");
            let voice = format!("{{ wave = '{wave}', pitch = {pitch}, glide = {glide}, hold = {time}, {times} }},");
            let head = format!("tempo = 240\necho = {{ delay = {time}, strength = 0.6 }}");
            let part = format!("wave = '{wave}', sustain = true, {times}, notes = 'Cb1+B#7:0.25 -:3.75'");
            let content = bench(&(sound("a", &voice.repeat(2)) + &piece("a", &head, &part)));
            let effect = synth::effect(&content.sounds[content.id::<SoundId>("a")]);
            assert!(is_bounded(&effect, EFFECT_PEAK) && effect[0] == 0.0 && effect.last() == Some(&0.0), "{voice}");
            assert!(is_bounded(&record(&content.music[content.id::<MusicId>("a")], SLICE), MUSIC_PEAK), "{part}");
        }
    }
}

#[test]
fn the_loudest_possible_mix_stays_under_full_scale() {
    let (content, mut mixer) = (loud(), Mixer::default());
    let (mut loaded, mut mix) = (BTreeMap::new(), vec![0.0_f32; samples(6.0)]);
    for frame in 0..200 {
        Cue::ALL.iter().for_each(|&cue| mixer.play(&content, cue, 7.0));
        mixer.advance(&content, None, 1.0, FRAME);
        for (clip, order) in mixer.orders.drain(..) {
            match order {
                Order::Load(samples) => drop(loaded.insert(clip, samples)),
                Order::Play(volume) => {
                    let from_now = mix[frame * samples(FRAME)..].iter_mut();
                    from_now.zip(&loaded[&clip]).for_each(|(sum, sample)| *sum += sample.abs() * volume);
                }
                other => panic!("{other:?}"),
            }
        }
    }
    let worst_overshoot = peak(&wav::doubled(&[-1.0, 1.0, 1.0, -1.0], false));
    assert!((peak(&mix) + MUSIC_PEAK) * worst_overshoot < 1.0, "{}", peak(&mix));
    assert!(peak(&mix[samples(3.0)..]) > EFFECT_PEAK, "effects that end make room for more");
}

#[test]
fn an_effect_is_loaded_once_and_plays_once_a_frame() {
    let (content, mut mixer) = (loud(), Mixer::default());
    (0..3).for_each(|_| mixer.play(&content, Cue::Hit, 0.5));
    assert!(matches!(listen(&mut mixer, &content, None, 1.0)[..], [Order::Load(_), Order::Play(0.5)]));
    mixer.play(&content, Cue::Hit, 1.0);
    assert_eq!(mixer.orders, [(Clip::Effect(Cue::Hit), Order::Play(1.0))]);
}

#[test]
fn one_piece_fades_out_before_the_next_fades_in() {
    let (content, mut mixer) = (loud(), Mixer::default());
    let start = listen(&mut mixer, &content, Some("a"), 0.8);
    assert!(matches!(start[..], [Order::Load(_), Order::Play(0.0), .., Order::SetVolume(0.8)]));
    assert_eq!(listen(&mut mixer, &content, Some("a"), 0.5), [Order::SetVolume(0.5)]);

    let change = listen(&mut mixer, &content, Some("b"), 0.5);
    let (out, into) = change.split_at(change.iter().position(|order| *order == Order::Delete).unwrap());
    assert!(out.len() > 20 && volumes(out).len() == out.len() && volumes(out).is_sorted_by(|a, b| a > b));
    assert!(matches!(into, [_, Order::Load(_), Order::Play(0.0), .., Order::SetVolume(0.5)]));
    assert!(into.len() > 20 && volumes(into).is_sorted());

    assert_eq!(listen(&mut mixer, &content, Some("unknown"), 0.5).last(), Some(&Order::Delete));
}

#[test]
fn a_piece_recorded_on_another_thread_is_the_same_piece() {
    let (content, mut mixer) = (loud(), Mixer::threaded());
    while mixer.orders.is_empty() {
        mixer.advance(&content, Some("a"), 1.0, FRAME);
        std::thread::yield_now();
    }
    assert!(mixer.orders[0].1 == Order::Load(record(&content.music[content.id::<MusicId>("a")], SLICE)));
}

#[test]
fn forgetting_frees_every_clip_and_the_music_starts_afresh() {
    let (content, mut mixer) = (loud(), Mixer::default());
    mixer.play(&content, Cue::Gold, 1.0);
    listen(&mut mixer, &content, Some("a"), 1.0);
    mixer.forget();
    let orders = listen(&mut mixer, &content, Some("a"), 1.0);
    assert!(matches!(orders[..], [Order::Delete, Order::Delete, Order::Load(_), ..]));
    assert_eq!(listen(&mut mixer, &content, Some("a"), 0.0), [Order::Delete]);
}

#[test]
fn no_device_is_opened_while_there_is_nothing_to_hear() {
    let (content, mut audio) = (loud(), Audio::default());
    for volume in [0.0, -1.0, f32::NAN] {
        audio.play(&content, Cue::Hit, volume);
        (0..50).for_each(|_| audio.music(&content, Some("a"), volume, FRAME));
    }
    (0..50).for_each(|_| audio.music(&content, Some("unknown"), 1.0, FRAME));
    audio.play(&bench(""), Cue::Hit, 1.0);
    audio.forget();
    assert!(audio.device.is_none());
}

#[test]
fn the_desktop_is_given_a_wav_file_at_twice_the_rate() {
    let file = wav::for_device(&[0.5; 10], false);
    let number = |at: usize| u32::from_le_bytes(file[at..at + 4].try_into().unwrap());
    assert_eq!((number(4) as usize, number(24), number(40)), (file.len() - 8, 2 * RATE, 40));
    assert_eq!(file[44..], 16_383_i16.to_le_bytes().repeat(20));
}

#[test]
fn a_loop_fills_whole_blocks_of_the_mixer_and_joins_up() {
    let wave: Vec<f32> = (0..50_050).map(|index| (index as f32 / 50.0 * std::f32::consts::TAU).sin()).collect();
    let looped = super::wav::doubled(&wave, true);
    assert_eq!(looped.len() % if cfg!(windows) { 441 } else { 4096 }, 0);
    let steps = looped.iter().zip(looped.iter().cycle().skip(1)).map(|(a, b)| (a - b).abs());
    assert!(steps.fold(0.0, f32::max) < 0.07);
}

#[test]
fn a_recording_takes_the_place_of_a_sound_or_a_piece_at_its_own_pitch() {
    let (spec, mut file) = (
        hound::WavSpec {
            channels: 2,
            sample_rate: 48_000,
            bits_per_sample: 24,
            sample_format: hound::SampleFormat::Int,
        },
        std::io::Cursor::new(Vec::new()),
    );
    let mut writer = hound::WavWriter::new(&mut file, spec).unwrap();
    let tone = (0..96_000).map(|at| (at as f32 * 440.0 / 48_000.0 * std::f32::consts::TAU).sin() * 8e6);
    tone.flat_map(|sample| [sample as i32; 2]).for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    let mut mine = crate::content::testing::folder("mod", &[]);
    mine.files.extend(["hit", "title"].map(|id| (format!("sounds/{id}.wav"), file.get_ref().as_slice().into())));
    let ogg = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pocket-lantern/sounds/block.ogg")).unwrap();
    mine.files.insert("sounds/block.ogg".into(), ogg.into());
    let content = Content::load(&[crate::content::testing::bench_folder(), mine]).unwrap();

    let mut mixer = Mixer::default();
    [Cue::Hit, Cue::Block].into_iter().for_each(|cue| mixer.play(&content, cue, 1.0));
    (0..9).for_each(|_| mixer.advance(&content, Some("title"), 1.0, FRAME));
    let loaded = mixer.orders.iter().filter_map(|(_, order)| if let Order::Load(it) = order { Some(it) } else { None });
    let [hit, block, title] = loaded.collect::<Vec<_>>()[..] else { panic!("three clips are loaded") };
    for (clip, most) in [(hit, EFFECT_PEAK), (title, MUSIC_PEAK)] {
        let cycles = clip.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
        assert!(cycles == 880 && clip.len().abs_diff(samples(2.0)) <= 1 && (peak(clip) - most).abs() < 1e-3);
    }
    assert!(loudness(block) > 0.01 && is_bounded(block, EFFECT_PEAK));
}
