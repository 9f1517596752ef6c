/// Every timing rule, as a synchronous value: events and instants in, a state and a deadline out.
///
/// Events only record what happened and when. Things appear in ``advance(to:)``, which the tracker
/// calls when it can really draw. So work that ends before the main actor hears of it shows
/// nothing, and the minimum counts from a true appearance. `LoadingRules+Messages.swift` has the
/// events that concern only messages.
package struct LoadingRules: Sendable {
  package var timing: LoadingTiming
  /// Whether the tracker is an item's in a group.
  let isItem: Bool
  /// Work that begins this soon after the last end continues the wait, even with a shorter linger.
  private let chainingGap: Duration
  var ledger = WorkLedger()
  private var showStack = ShowStack()
  var screen = ScreenLayers()
  /// The store pauses this, and makes it final, on behalf of the tracker's observers.
  var provisionalOutcome = ProvisionalOutcome()
  /// When the latest activity began.
  private(set) var lastBegin = Stamp.earliest

  /// What the tracker's own failures count as in its line, as of the router's last decision.
  var ownSource = MessageEntry.Source.askedFor
  var audience = MessageQueue.Audience()
  var retries = RetryWatch()
  /// What the tracker has yet to tell the HUDs to which it has passed failures on.
  var followUps: [FollowUp] = []

  /// The records of the tracker's windows, and the latest sign-out that has been acted on.
  var signOuts: (records: [SignOutRecord], latest: Stamp) = ([], .earliest)
  /// The activities that a sign-out has ended, until the store has let go of what they hold.
  var signedOutWork: [Ticket] = []

  package init(timing: LoadingTiming, isItem: Bool = false, chainingGap: Duration = .zero) {
    (self.timing, self.isItem, self.chainingGap) = (timing, isItem, chainingGap)
  }

  // MARK: Events

  /// - Parameters:
  ///   - job: What the work is known by, if it is a run that may be a retry.
  ///   - run: The activity of the run that the work is a step of.
  ///   - caller: When the run began whose work is calling. If that belongs to an account that has
  ///     signed out, the ticket is never open, so the work neither shows nor blocks anything.
  package mutating func begin(
    _ message: String?, isCancellable: Bool, retrying job: String? = nil, stepOf run: Ticket? = nil,
    calledBy caller: Stamp? = nil, at now: Duration
  ) -> Ticket {
    if signOuts.records.isOldWork(calledBy: caller) { return Ticket(stamp: .next(), slot: 0) }
    let wasIdle = ledger.isEmpty
    if wasIdle, !putOffOutcome(at: now), !continuesWait(at: now) { screen.wait.start = now }
    let ticket = ledger.open(message: message, isCancellable: isCancellable, stepOf: run)
    lastBegin = ticket.stamp
    retries.begin(ticket, job: job, wasIdle: wasIdle, at: now)
    return ticket
  }

  /// Returns whether the activity was open, as does the other `update`.
  package mutating func update(_ ticket: Ticket, message: String?) -> Bool {
    ledger.setMessage(message, of: ticket)
  }

  package mutating func update(_ ticket: Ticket, progress: Double?, isFollowed: Bool = false)
    -> Bool
  {
    ledger.setProgress(progress, of: ticket, isFollowed: isFollowed)
  }

  /// Ends an activity, and returns whether that changed anything.
  ///
  /// - Parameter run: The run that the activity is a step of. A step's failure can be taken back
  ///   until it is due, with `dropPendingFailure(of:)`.
  package mutating func end(
    _ ticket: Ticket, _ ending: WorkEnding, stepOf run: RunLabel? = nil, at now: Duration
  ) -> Bool {
    guard ledger.isOpen(ticket) else {
      return ending.disprovesSuccess && withdrawSuccess(of: ticket, at: now)
    }
    if ledger.isOnlyOpen(ticket) {
      let isFull = ending.isComplete && !ledger.isCancelling && !hasPendingFailure
      (screen.wait.lastEnd, retries.idleSince) = (now, now)
      screen.wait.lastWork = ledger.status
      if isFull, screen.wait.lastWork.progress != nil { screen.wait.lastWork.progress = 1 }
    }
    ledger.close(ticket, failed: !ending.isComplete)
    if ending.isComplete, !retries.isEmpty {
      apply(retries.followUps(onSuccessOf: ticket, isOneJob: isOneJob))
    }

    if let outcome = ending.outcome, outcome.isFailure || !hasPendingFailure {
      // An open step of an old account's run began long after the sign-out, and speaks for itself.
      let run = run.flatMap { signOuts.records.silences($0.stamp) ? nil : $0 }
      let message = Message(outcome, isFlash: false, of: ticket, in: run)
      screen.wait.outcome = message
      if outcome.isFailure, run == nil { screen.wait.failureOutsideRuns = message }
    } else if ending.disprovesSuccess, !hasPendingFailure {
      screen.wait.outcome = nil
    }
    if ledger.isEmpty, let outcome = screen.wait.outcome {
      provisionalOutcome.begin(before: screen, at: now)
      post(MessageEntry(outcome))
    }
    return true
  }

  /// Whether ending this activity would show a pending failure.
  func revealsPendingFailure(byEnding ticket: Ticket) -> Bool {
    ledger.isOnlyOpen(ticket) && hasPendingFailure
  }

  /// Forgets a step's failure if it is still pending.
  mutating func dropPendingFailure(of step: Ticket) {
    guard screen.wait.outcome?.activity == step else { return }
    screen.wait.outcome = screen.wait.failureOutsideRuns
  }

  package mutating func show(
    _ message: String?, host: ObjectIdentifier? = nil, calledBy caller: Stamp? = nil,
    at now: Duration
  ) {
    let ticket = begin(message, isCancellable: false, calledBy: caller, at: now)
    showStack.push(ticket, host: host)
  }

  /// Returns whether there was a show to end.
  package mutating func hide(
    _ outcome: LoadingOutcome? = nil, host: ObjectIdentifier? = nil, at now: Duration
  ) -> Bool {
    while let ticket = showStack.pop(for: host) {
      // A show that a sign-out has ended swallows its hide, but is not expected to have one for ever.
      if end(ticket, .finished(outcome), at: now) || signOuts.records.latest?.isRecent == true {
        return true
      }
    }
    return false
  }

  /// Ends every show of one host, and returns whether it had any.
  mutating func hideAll(of host: ObjectIdentifier, at now: Duration) -> Bool {
    let tickets = showStack.removeAll(of: host)
    for ticket in tickets { _ = end(ticket, .finished(nil), at: now) }
    return !tickets.isEmpty
  }

  /// Returns the activities to ask, oldest first.
  package mutating func cancel() -> [Ticket] { ledger.cancel() }

  /// - Parameter isSignOut: Whether to remember the shows, so that their hides say nothing, and to
  ///   keep what the run that signs out has already said.
  package mutating func reset(isSignOut: Bool = false) {
    ledger.removeAll()
    if !isSignOut { showStack = ShowStack() }
    let messages = screen.messages
    (screen, retries) = (ScreenLayers(), RetryWatch())
    provisionalOutcome.forget()
    guard isSignOut else { return }
    screen.messages = messages
    dropSignedOutWork()
  }

  /// Takes the outcome that has just become due off the screen, for a terminal to print instead.
  mutating func takeOutcomeForTerminal(at now: Duration) -> LoadingOutcome? {
    putOffOutcome(at: now) ? screen.wait.outcome.take()?.outcome : nil
  }

  /// Whether an activity has failed, and its failure is pending until the other work has ended.
  var hasPendingFailure: Bool { screen.wait.outcome?.isFailure == true }

  private mutating func putOffOutcome(at now: Duration) -> Bool {
    guard let earlierScreen = provisionalOutcome.putOff(at: now) else { return false }
    screen = earlierScreen
    return true
  }

  private mutating func withdrawSuccess(of ticket: Ticket, at now: Duration) -> Bool {
    if provisionalOutcome.message?.isSuccess(of: ticket) == true { _ = putOffOutcome(at: now) }
    guard screen.wait.outcome?.isSuccess(of: ticket) == true else {
      return changeMessages { $0.withdraw { $0.message.isSuccess(of: ticket) } }
    }
    screen.wait.outcome = nil
    return true
  }

  private func continuesWait(at now: Duration) -> Bool {
    guard let lastEnd = screen.wait.lastEnd else { return false }
    return screen.isSpinning || now < lastEnd + max(timing.linger, chainingGap)
  }

  // MARK: Time

  /// Appears or hides as is due, and returns the next instant at which to call this again.
  @discardableResult
  package mutating func advance(to now: Duration) -> Duration? {
    if !signOuts.records.isEmpty { catchUpWithSignOuts() }
    provisionalOutcome.makeFinalIfDue(at: now)
    let isLate = provisionalOutcome.hasMissedDrawing(at: now, hasOpenWork: hasOpenWork)
    if isLate { screen.messages.restartCurrent(at: now) }
    let retrySpinner = retries.isEmpty ? nil : followRetries(at: now, isDrawingLate: isLate)
    let hadMessage = screen.messages.current != nil
    let messageEnd = screen.messages.advance(
      to: now,
      MessageQueue.Conditions(
        timing: timing, visibleSince: screen.visibleSince, workStart: workStart,
        audience: audience))
    if hadMessage, screen.messages.current == nil {
      // Only work that is still open gets a spinner now, and that spinner gets a full minimum.
      (screen.wait.appearedAt, screen.visibleSince) = (nil, nil)
    }
    let waitChange = earlier(
      screen.wait.advance(to: now, timing: timing, isLoading: !ledger.isEmpty), retrySpinner)
    if !screen.isVisible {
      screen.visibleSince = nil
    } else if screen.visibleSince == nil, !messageCanBePutOff {
      screen.visibleSince = screen.messages.current?.shownAt ?? now
    }
    guard screen.messages.current != nil else {
      screen.interrupted = nil
      return waitChange
    }

    var minimumEnd = screen.interrupted.map { $0.appearedAt + timing.minimumDuration }
    if let end = minimumEnd, end <= now { (screen.interrupted, minimumEnd) = (nil, nil) }
    var drawing = provisionalOutcome.planDrawing(isHeldBack: messageCanBePutOff, at: now)
    // A failure in line is passed on as soon as it is final, so that it keeps its place there.
    if provisionalOutcome.message?.isFailure == true {
      drawing = provisionalOutcome.endOfFrame(at: now)
    }
    return earlier(earlier(messageEnd, waitChange), earlier(minimumEnd, drawing))
  }

  // MARK: State

  package var state: LoadingState {
    var state = LoadingState()
    state.isLoading = !ledger.isEmpty
    state.showsWork = screen.wait.appearedAt != nil
    state.canCancel = ledger.canCancel
    state.isCancelling = ledger.isCancelling
    if state.isLoading {
      state.work = ledger.status
    } else if state.showsWork {
      state.work = screen.wait.lastWork
    }
    guard var entry = screen.messages.current?.forState else { return state }
    entry.canBePutOff = messageCanBePutOff
    state.entry = entry
    if let interrupted = screen.interrupted, !state.showsWork {
      state.spinnerNeedsMoreTime = true
      if !state.isLoading { state.work = interrupted.work }
    }
    return state
  }

  var hasOpenWork: Bool { !ledger.isEmpty }
  /// When the open work began, or `nil` if none is open.
  var workStart: Duration? { ledger.isEmpty ? nil : screen.wait.start }
  func isOpen(_ ticket: Ticket) -> Bool { ledger.isOpen(ticket) }

  private var messageCanBePutOff: Bool {
    provisionalOutcome.exists && provisionalOutcome.message?.id == screen.messages.current?.serial
  }
}
