import MeanwhileCore

/// What the app has done, and so what the user is owed. Instants are whole milliseconds.
///
/// It never works out what is on screen. Each message must have a text of its own.
struct Story {
  struct Message {
    let outcome: LoadingOutcome?
    let text: String
    let isFlash: Bool
    /// The work whose result this is.
    let work: Int?
    /// How many messages were given before this one.
    let order: Int

    var isFailure: Bool { outcome?.isFailure == true }
    func isSuccess(of id: Int) -> Bool { work == id && !isFailure }
  }

  let timing: Timing
  var work = OpenWork()
  /// When the app became busy, where chained work counts as one.
  private(set) var busySince = 0
  /// When the last work ended, unless a message has come since.
  private(set) var lastEnd: Int?

  /// The outcome that waits for the open work, and then for a frame in case more work follows.
  private(set) var outcome: Message?
  /// When that frame is over.
  private(set) var outcomeIsFinalAt: Int?
  /// The messages that are due and have not been drawn.
  var owed: [Message] = []
  /// The message that was on screen at the last look.
  var shown: Message?
  /// The messages that must not be drawn, each with the promise that this would break.
  private(set) var barred: [(text: String, promise: Promise)] = []

  /// Whether the app has taken a message away since the last look, which may empty the screen.
  var tookMessageAway = false
  /// Whether what is on screen may have started its time afresh since the last look.
  var mayHaveRestarted = false
  private(set) var messageCount = 0

  init(_ timing: Timing) {
    self.timing = timing
  }

  mutating func begin(_ item: OpenWork.Item, at now: Int, whileSpinning: Bool) {
    pass(to: now)
    let isChained = lastEnd.map { whileSpinning || now < $0 + timing.linger } ?? false
    if work.isEmpty, !isChained, outcomeIsFinalAt == nil { busySince = now }
    putOffOutcome()
    work.add(item)
  }

  mutating func end(_ id: Int, with given: LoadingOutcome? = nil, failed: Bool = false, at now: Int)
  {
    guard work.contains(id) else { return }
    work.remove(id, failed: failed || given?.isFailure == true, afterFailure: failureWaits)
    if let given {
      let message = makeMessage(given, text: given.message!, isFlash: false, work: id)
      if failureWaits, !message.isFailure {
        bar(message, .noSuccessAfterFailure)
      } else {
        bar(exchange(&outcome, with: message), .latestWins)
      }
    }
    guard work.isEmpty else { return }
    lastEnd = now
    if outcome != nil { outcomeIsFinalAt = now + Timing.frame }
  }

  /// Notes that work threw or that its run was cancelled, which disproves its success.
  mutating func abandon(_ id: Int, at now: Int) {
    pass(to: now)
    if outcome?.isSuccess(of: id) == true || (work.contains(id) && !failureWaits) {
      bar(outcome.take(), .noFalseSuccess)
      putOffOutcome()
    }
    takeAway(.noFalseSuccess) { $0.isSuccess(of: id) }
    end(id, failed: true, at: now)
  }

  mutating func flash(_ given: LoadingOutcome?, text: String, work id: Int? = nil) {
    keepOutcome()
    let message = makeMessage(given, text: text, isFlash: true, work: id)
    if message.isFailure, !failureWaits { bar(outcome.take(), .noSuccessAfterFailure) }
    makeDue(message)
  }

  /// Ends the latest show. A failure is not lost for want of one.
  mutating func hide(_ given: LoadingOutcome?, at now: Int) {
    if let id = work.latestShow { return end(id, with: given, at: now) }
    if let given, given.isFailure { flash(given, text: given.message!) }
  }

  mutating func dismiss() {
    keepOutcome()
    takeAway(.dismissedIsGone) { _ in true }
  }

  /// Whether the end of this work would show a failure that has been waiting for it.
  func failureWaits(onlyFor id: Int) -> Bool { failureWaits && work.items.map(\.id) == [id] }

  /// Notes time that was spent on drawing, which does not count towards an outcome's frame.
  mutating func spendOnDrawing(_ time: Int) { outcomeIsFinalAt? += time }

  mutating func pass(to now: Int) {
    if let outcomeIsFinalAt, outcomeIsFinalAt <= now { keepOutcome() }
  }

  /// Makes an outcome final before its frame is over, as a flash or an observer's new work does.
  mutating func keepOutcome() {
    guard outcomeIsFinalAt.take() != nil, let message = outcome.take() else { return }
    makeDue(message)
  }

  private var failureWaits: Bool { outcome?.isFailure == true }

  private mutating func putOffOutcome() {
    if outcomeIsFinalAt.take() != nil { mayHaveRestarted = true }
  }

  private mutating func makeDue(_ message: Message) {
    owed.removeAll { other in
      let isDisplaced = message.isFailure ? other.order < message.order : !other.isFailure
      let followsFailure = message.isFailure && !other.isFailure
      if isDisplaced {
        barred.append((other.text, followsFailure ? .noSuccessAfterFailure : .latestWins))
      }
      return isDisplaced
    }
    owed.append(message)
    if work.isEmpty { lastEnd = nil }
    // Such a message ends the spinner that it follows, although nobody sees it.
    if timing.outcome == 0 { (tookMessageAway, mayHaveRestarted) = (true, true) }
  }

  private mutating func takeAway(_ promise: Promise, where matches: (Message) -> Bool) {
    for message in owed + [shown].compactMap({ $0 }) where matches(message) {
      bar(message, promise)
      (tookMessageAway, mayHaveRestarted) = (true, true)
    }
    owed.removeAll(where: matches)
  }

  private mutating func bar(_ message: Message?, _ promise: Promise) {
    if let message { barred.append((message.text, promise)) }
  }

  private mutating func makeMessage(
    _ outcome: LoadingOutcome?, text: String, isFlash: Bool, work: Int?
  ) -> Message {
    messageCount += 1
    return Message(outcome: outcome, text: text, isFlash: isFlash, work: work, order: messageCount)
  }
}
