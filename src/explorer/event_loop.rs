//! Owns the app. It sleeps on one channel, drains it, and then draws once.

use std::{
    collections::VecDeque,
    io,
    sync::mpsc::{self, Receiver},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossterm::event::{self, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::{
    app::App,
    canvas::Drawn,
    event::{AppEvent, Effect, LoopMessage, Outbox},
    jobs::worker::Worker,
    save::{self, autosave},
    screen,
    terminal::Terminal,
};

/// A count that ends this soon is waited for, so that `counting…` doesn't flash on every key.
const GRACE: Duration = Duration::from_millis(30);

/// However fast input comes, the screen is drawn at least this often.
const LONGEST_DRAIN: Duration = Duration::from_millis(250);

/// On quitting, a save is given so long to finish. A longer one is abandoned, and leaves no file.
const LAST_SAVE: Duration = Duration::from_secs(1);

struct EventLoop {
    app: App,
    drawn: Drawn,
    worker: Worker,
    saver: Option<JoinHandle<()>>,
    autosaver: JoinHandle<()>,
    terminal: Terminal,
    outbox: Outbox,
    inbox: Receiver<LoopMessage>,
    /// Input that arrived while a count was being waited for.
    deferred: VecDeque<LoopMessage>,
    has_quit: bool,
    last_input: Option<event::Event>,
    /// Whether the screen lacks the result of the running job.
    is_waiting: bool,
    /// When to stop waiting for the running job. It is None after a wait has run out, until the
    /// worker is idle, so that a slow count delays only one frame.
    grace_ends: Option<Instant>,
    last_tick: Instant,
}

pub fn run(app: App, mouse: bool) -> io::Result<()> {
    let (sender, inbox) = mpsc::channel();
    let outbox = Outbox(sender);
    let terminal = Terminal::open(mouse, outbox.clone())?;
    let (counted, typed) = (outbox.clone(), outbox.clone());
    thread::Builder::new().name("input".into()).spawn(move || {
        let error = loop {
            match event::read() {
                Ok(input) => typed.wake(LoopMessage::Input(Ok(input))),
                Err(error) => break error,
            }
        };
        typed.wake(LoopMessage::Input(Err(error)));
    })?;
    let mut event_loop = EventLoop {
        worker: Worker::spawn(app.counter(), move |done| counted.send(AppEvent::Done(done)))?,
        app,
        drawn: Drawn::default(),
        saver: None,
        autosaver: autosave::spawn(outbox.clone())?,
        terminal,
        outbox,
        inbox,
        deferred: VecDeque::new(),
        has_quit: false,
        last_input: None,
        is_waiting: false,
        grace_ends: None,
        last_tick: Instant::now(),
    };
    event_loop.post_job();
    while !event_loop.has_quit {
        event_loop.turn()?;
    }
    let (saver, quit) = (&event_loop.saver, Instant::now());
    while saver.as_ref().is_some_and(|saver| !saver.is_finished()) && quit.elapsed() < LAST_SAVE {
        thread::sleep(GRACE);
    }
    Ok(())
}

impl EventLoop {
    /// Draws, sleeps until something happens, and deals with it all.
    fn turn(&mut self) -> io::Result<()> {
        self.await_job()?;
        self.update(AppEvent::Resized(self.terminal.size()?))?;
        let app = &self.app;
        self.terminal
            .set_selectable(app.overlay.as_ref().is_some_and(|overlay| overlay.is_selectable()))?;
        self.drawn = self.terminal.draw(|buffer| screen::draw(app, buffer))?;

        let mut next = self.deferred.pop_front().or_else(|| self.sleep());
        let started = Instant::now();
        while let Some(message) = next {
            self.handle(message)?;
            if self.has_quit || started.elapsed() > LONGEST_DRAIN {
                break;
            }
            next = self.deferred.pop_front().or_else(|| self.inbox.try_recv().ok());
        }
        Ok(())
    }

    fn sleep(&mut self) -> Option<LoopMessage> {
        let Some(pace) = self.app.pace() else {
            let message = self.inbox.recv().ok();
            self.last_tick = Instant::now();
            return message;
        };
        let due = (self.last_tick + pace).saturating_duration_since(Instant::now());
        Some(self.inbox.recv_timeout(due).unwrap_or_else(|_| {
            self.last_tick = Instant::now();
            LoopMessage::App(AppEvent::Tick)
        }))
    }

    /// Waits briefly for the running job. Other messages that come meanwhile are kept, in order.
    fn await_job(&mut self) -> io::Result<()> {
        while let Some(ends) = self.grace_ends.filter(|_| self.is_waiting) {
            let left = ends.checked_duration_since(Instant::now());
            match left.and_then(|left| self.inbox.recv_timeout(left).ok()) {
                Some(LoopMessage::App(done @ AppEvent::Done(_))) => self.update(done)?,
                Some(other) => self.deferred.push_back(other),
                None => self.grace_ends = None,
            }
        }
        Ok(())
    }

    fn handle(&mut self, message: LoopMessage) -> io::Result<()> {
        match message {
            LoopMessage::App(event) => self.update(event),
            LoopMessage::Resumed => self.terminal.resume(),
            // A window that shrank and grew again between two frames has lost cells, although
            // its size is the same.
            LoopMessage::Input(Ok(event::Event::Resize(..))) => self.terminal.forget_screen(),
            LoopMessage::Input(input) => {
                let input = input?;
                // Keys typed ahead mean what they would have meant typed slowly: ↑ then → moves
                // on the new dice. A key that is held down never waits.
                if self.last_input.replace(input.clone()).as_ref() != Some(&input) {
                    self.await_job()?;
                }
                self.translate(input).map_or(Ok(()), |event| self.update(event))
            }
        }
    }

    fn update(&mut self, event: AppEvent) -> io::Result<()> {
        for effect in self.app.update(event) {
            let (wording, outbox) = (self.app.session.wording(), self.outbox.clone());
            match effect {
                Effect::Quit => self.has_quit = true,
                Effect::Suspend => self.terminal.suspend()?,
                Effect::Copy(text) => self.terminal.copy(&text)?,
                Effect::Save(files) => self.saver = Some(save::spawn(files, wording, outbox)?),
                Effect::Autosave(change) => autosave::keep(change, wording, &self.autosaver),
                Effect::Open(request) => {
                    let open = move || outbox.send(AppEvent::Opened(request.serve()));
                    thread::Builder::new().name("open".into()).spawn(open)?;
                }
            }
        }
        self.post_job();
        Ok(())
    }

    fn post_job(&mut self) {
        let job = self.app.job();
        let was_waiting = std::mem::replace(&mut self.is_waiting, job.is_some());
        let is_new = self.worker.switch_to(job.or_else(|| self.app.idle_job()));
        if !was_waiting || (is_new && self.grace_ends.is_some()) {
            self.grace_ends = Some(Instant::now() + GRACE);
        }
    }

    fn translate(&self, input: event::Event) -> Option<AppEvent> {
        match input {
            event::Event::Paste(text) => Some(AppEvent::Paste(text)),
            event::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => self
                    .drawn
                    .target_at(Position::new(mouse.column, mouse.row))
                    .map(AppEvent::Click),
                MouseEventKind::ScrollDown => Some(AppEvent::Wheel(1)),
                MouseEventKind::ScrollUp => Some(AppEvent::Wheel(-1)),
                _ => None,
            },
            other => other.as_key_press_event().map(AppEvent::Key),
        }
    }
}
